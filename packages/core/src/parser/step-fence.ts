import { createError, type Diagnostic } from '../model/diagnostic.ts';
import { getLine, getLineLocation, type Source } from '../model/source.ts';
import { createEmptyBody, type ScenarioBody } from '../model/spec-model.ts';
import {
  ENGLISH,
  getDefaultTitleKeyword,
  isGherkinLanguage,
  listGherkinLanguages,
  matchStepKeyword,
  parseTitleLine,
} from './gherkin-keywords.ts';
import type { Fence } from './markdown-blocks.ts';
import {
  checkRowEnds,
  createInvalidStepError,
  createUnknownLanguageError,
  type Locator,
  parseGherkin,
  parseLanguageDeclaration,
  toBody,
  toComments,
} from './parse-gherkin.ts';

/**
 * Parses the `fences` under one scenario heading. Their language is the declared one, or is detected from their steps.
 */
export function parseStepFences(
  source: Source,
  fences: readonly Fence[],
  headingLanguage: string,
  diagnostics: Diagnostic[],
): ScenarioBody {
  const lineIndexes: number[] = [];
  for (const { content } of fences)
    for (let index = content.start; index < content.end; index++) lineIndexes.push(index);
  const declarationIndex = lineIndexes.find((index) => parseLanguageDeclaration(getLine(source, index)));
  if (
    declarationIndex !== undefined &&
    declarationIndex <= (lineIndexes[countPreambleLines(source, lineIndexes)] ?? Infinity)
  ) {
    const language = parseLanguageDeclaration(getLine(source, declarationIndex)) ?? ENGLISH;
    if (isGherkinLanguage(language))
      return parseInLanguage(
        language,
        source,
        lineIndexes.filter((index) => index !== declarationIndex),
        diagnostics,
      );
    diagnostics.push(createUnknownLanguageError(language, getLineLocation(source, declarationIndex)));
    return createEmptyBody('fence', ENGLISH);
  }
  const englishDiagnostics: Diagnostic[] = [];
  const body = parseInLanguage(ENGLISH, source, lineIndexes, englishDiagnostics);
  if (englishDiagnostics.length === 0) return body;
  const lines = lineIndexes.map((index) => getLine(source, index).trimStart());
  return parseInLanguage(detectLanguage(lines, headingLanguage), source, lineIndexes, diagnostics);
}

function detectLanguage(lines: readonly string[], preferredLanguage: string): string {
  const sampleLines = lines.slice(0, 50);
  let best = { language: ENGLISH, score: 0 };
  for (const language of [ENGLISH, preferredLanguage, ...listGherkinLanguages()]) {
    const roles = sampleLines.flatMap((line) => matchStepKeyword(line, language)?.role ?? []);
    const score = roles.some((role) => role !== 'and' && role !== 'but') ? roles.length : 0;
    if (score > best.score) best = { language, score };
  }
  return best.language;
}

/** Counts the tag, comment and blank lines at the start of the fence. */
function countPreambleLines(source: Source, lineIndexes: readonly number[]): number {
  const firstStatementIndex = lineIndexes.findIndex((index) => /^\s*[^\s@#]/.test(getLine(source, index)));
  return firstStatementIndex < 0 ? lineIndexes.length : firstStatementIndex;
}

function parseInLanguage(
  language: string,
  source: Source,
  lineIndexes: readonly number[],
  diagnostics: Diagnostic[],
): ScenarioBody {
  const preambleLength = countPreambleLines(source, lineIndexes);
  const lines = [`${getDefaultTitleKeyword('feature', language)}:`];
  for (const index of lineIndexes) lines.push(getLine(source, index));
  lines.splice(preambleLength + 1, 0, `${getDefaultTitleKeyword('scenario', language)}:`);
  const locateLine: Locator = (line) =>
    getLineLocation(source, lineIndexes[line > preambleLength + 2 ? line - 3 : line - 2] ?? lineIndexes.at(-1) ?? 0);

  const document = parseGherkin(lines.join('\n'), language, locateLine, diagnostics);
  const [firstChild, secondChild] = document?.feature?.children ?? [];
  if (!document || !firstChild?.scenario) return createEmptyBody('fence', language);
  const unexpectedNode = secondChild?.scenario ?? secondChild?.rule ?? secondChild?.background;
  if (unexpectedNode) {
    const hint =
      'A fence under a scenario heading may contain only steps. Give each scenario its own heading and fence.';
    diagnostics.push(
      createError(
        'gherkin-syntax',
        `"${unexpectedNode.keyword}:" is not allowed in a scenario's fence.`,
        locateLine(unexpectedNode.location.line),
        hint,
      ),
    );
  }
  // Gherkin reads a mistyped first step, or a step below `Examples:`, as a description.
  for (const { description, location } of [firstChild.scenario, ...firstChild.scenario.examples]) {
    const text = description.trim().split('\n', 1)[0]?.trim();
    if (!text) continue;
    const textLocation = locateLine(
      lines.findIndex((line, index) => index >= location.line && line.trim() === text) + 1,
    );
    const hint = 'The heading already names the scenario: keep only its steps in the fence.';
    diagnostics.push({
      ...createInvalidStepError(text, textLocation, language),
      ...(parseTitleLine(text, language) && { hint }),
    });
  }
  checkRowEnds(firstChild.scenario, lines, locateLine, diagnostics);
  const body = toBody(firstChild.scenario, language, locateLine);
  body.description = '';
  body.comments = toComments(document.comments, locateLine);
  return body;
}
