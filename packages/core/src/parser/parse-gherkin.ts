import type { Errors } from '@cucumber/gherkin';
import type * as ast from '@cucumber/messages';
import { memoize } from '../model/collections.ts';
import { createError, type Diagnostic, type Location } from '../model/diagnostic.ts';
import { loadGherkinLibrary } from '../model/libraries.cjs';
import { dedent, getLineLocation, type Source } from '../model/source.ts';
import type { Comment, NamedNode, ScenarioBody, Step, StepPhase, TableRow } from '../model/spec-model.ts';
import { ENGLISH, getStepRoleResolver, resolvePhase } from './gherkin-keywords.ts';

/** Maps a 1-based `line` of the Gherkin parser's input to its source location. */
export type Locator = (line: number) => Location;

/** Returns the locator for a parser whose input is all of `source`. Lines outside `source` are clamped to it. */
export const createSourceLocator =
  (source: Source): Locator =>
  (line) =>
    getLineLocation(source, Math.max(0, Math.min(line, source.lines.length) - 1));

const getParser = memoize(
  (language: string) =>
    new (loadGherkinLibrary().Parser)(
      new (loadGherkinLibrary().AstBuilder)(() => ''),
      new (loadGherkinLibrary().GherkinClassicTokenMatcher)(language),
    ),
);

export function parseGherkin(
  text: string,
  language: string,
  locateLine: Locator,
  diagnostics: Diagnostic[],
): ast.GherkinDocument | undefined {
  try {
    return getParser(language).parse(text);
  } catch (caughtError) {
    if (!(caughtError instanceof loadGherkinLibrary().Errors.GherkinException)) throw caughtError;
    for (const parseError of caughtError.errors ?? [caughtError]) {
      const { location, message } = parseError as Errors.GherkinException;
      diagnostics.push(
        toSyntaxDiagnostic(message.replace(/^\(.*?\): /, ''), locateLine(location?.line ?? 1), language),
      );
    }
    return undefined;
  }
}

export function createInvalidStepError(line: string, location: Location, language: string): Diagnostic {
  const keywords = language === ENGLISH ? 'Given, When, Then, And or But' : `a keyword of the language "${language}"`;
  const hint = `Start a step with ${keywords} and keep it on one line. Start a comment with #.`;
  return createError('gherkin-syntax', `"${line.trim()}" is not a step here, so it would not run.`, location, hint);
}

function toSyntaxDiagnostic(message: string, location: Location, language: string): Diagnostic {
  const unexpectedLine = /, got '(.*)'$/s.exec(message)?.[1];
  if (unexpectedLine !== undefined) return createInvalidStepError(unexpectedLine, location, language);
  if (message.startsWith('inconsistent cell count')) {
    const hint = 'Give each row the same number of cells, and end it with |. Write a | inside a cell as \\|.';
    return createError('gherkin-syntax', 'This row has a different number of cells from the first.', location, hint);
  }
  if (!message.startsWith('unexpected end of file')) return createError('gherkin-syntax', `${message}.`, location);
  const cause = message.includes('#DocStringSeparator, #Other')
    ? 'A doc string is never closed.'
    : 'Nothing follows the last tag.';
  return createError('gherkin-syntax', `Unexpected end of the Gherkin text. ${cause}`, location);
}

export const toTags = (tags: readonly ast.Tag[], locateLine: Locator): NamedNode[] =>
  tags.map((tag) => ({ name: tag.name, ...locateLine(tag.location.line) }));

export const toComments = (comments: readonly ast.Comment[], locateLine: Locator): Comment[] =>
  comments.map((comment) => ({ text: comment.text.trim().slice(1).trim(), ...locateLine(comment.location.line) }));

export const normalizeDescription = (text: string): string => text && dedent(text.split('\n')).join('\n').trim();

const toRow = (row: ast.TableRow, locateLine: Locator): TableRow => ({
  cells: row.cells.map((cell) => cell.value),
  ...locateLine(row.location.line),
});

function toSteps(steps: readonly ast.Step[], language: string, locateLine: Locator): Step[] {
  const getRole = getStepRoleResolver(language);
  let phase: StepPhase | undefined;
  return steps.map(({ keyword, text, location, dataTable, docString }) => {
    const role = getRole(keyword) ?? 'any';
    phase = resolvePhase(role, phase);
    const { file, line } = locateLine(location.line);
    const step: Step = { keyword, role, phase, text, file, line };
    if (dataTable) step.table = dataTable.rows.map((row) => toRow(row, locateLine));
    if (docString)
      step.docString = {
        content: docString.content,
        mediaType: docString.mediaType,
        ...locateLine(docString.location.line),
      };
    return step;
  });
}

export function toBody(node: ast.Scenario | ast.Background, language: string, locateLine: Locator): ScenarioBody {
  const isScenario = 'examples' in node;
  return {
    form: 'fence',
    language,
    tags: isScenario ? toTags(node.tags, locateLine) : [],
    description: normalizeDescription(node.description),
    steps: toSteps(node.steps, language, locateLine),
    examples: (isScenario ? node.examples : []).map((examples) => ({
      name: examples.name,
      ...locateLine(examples.location.line),
      tags: toTags(examples.tags, locateLine),
      description: normalizeDescription(examples.description),
      header: examples.tableHeader && toRow(examples.tableHeader, locateLine),
      rows: examples.tableBody.map((row) => toRow(row, locateLine)),
    })),
    comments: [],
    unparsedLines: [],
  };
}

export const parseLanguageDeclaration = (line: string): string | undefined =>
  /^\s*#\s*language\s*:\s*([\w-]+)\s*$/.exec(line)?.[1];

export const createUnknownLanguageError = (language: string, location: Location): Diagnostic =>
  createError(
    'gherkin-syntax',
    `Gherkin has no language "${language}".`,
    location,
    'Use one of its codes, such as en, fr or zh-CN.',
  );

/** Reports text after a row's last `|`. Gherkin drops it silently, so a forgotten final `|` would lose a cell. */
export function checkRowEnds(
  node: ast.Scenario | ast.Background,
  lines: readonly string[],
  locateLine: Locator,
  diagnostics: Diagnostic[],
): void {
  const checkRow = (row: ast.TableRow | undefined): void => {
    const text = row && lines[row.location.line - 1];
    const trailingText = text?.slice(text.lastIndexOf('|') + 1).trim();
    if (!row || !trailingText || trailingText.startsWith('#')) return;
    diagnostics.push(
      createError(
        'unfinished-row',
        `"${trailingText}" follows the last | and would be ignored.`,
        locateLine(row.location.line),
        'End the row with |.',
      ),
    );
  };
  for (const step of node.steps) step.dataTable?.rows.forEach(checkRow);
  for (const examples of 'examples' in node ? node.examples : [])
    [examples.tableHeader, ...examples.tableBody].forEach(checkRow);
}
