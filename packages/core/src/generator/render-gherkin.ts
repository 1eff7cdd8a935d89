import { formatLocation, type Location } from '../model/diagnostic.ts';
import type { Comment, DocString, Examples, NamedNode, ScenarioBody, Step, TableRow } from '../model/spec-model.ts';
import {
  getDefaultStepKeyword,
  getDefaultTitleKeyword,
  getStepRoleResolver,
  matchStepKeyword,
  parseTitleLine,
  type TitleKind,
} from '../parser/gherkin-keywords.ts';
import { createLine, createLines, indentLines, type LocatedLine } from './located-lines.ts';

export const INDENT = '  ';

export function renderTitle(kind: TitleKind, node: NamedNode, language: string): LocatedLine {
  return createLine(`${getDefaultTitleKeyword(kind, language)}: ${node.name}`.trimEnd(), node);
}

export function renderTags(tags: readonly NamedNode[]): LocatedLine[] {
  if (tags.length === 0) return [];
  return [...Map.groupBy(tags, formatLocation).values()].map((group) =>
    createLine(group.map((tag) => tag.name).join(' '), group[0] as NamedNode),
  );
}

/**
 * Renders the description `text`. A line that Gherkin would parse as a tag, comment, title or step is escaped with a
 * leading backslash.
 */
export function renderDescription(
  text: string,
  location: Location,
  language: string,
  precedesSteps: boolean,
): LocatedLine[] {
  return createLines(text, location).map((line) => {
    const trimmed = line.text.trim();
    const needsEscape =
      /^[@#]/.test(trimmed) ||
      parseTitleLine(trimmed, language) ||
      (precedesSteps && (trimmed.startsWith('|') || matchStepKeyword(trimmed, language)));
    return createLine(needsEscape ? `\\${trimmed}` : line.text.trimEnd(), line);
  });
}

const MAX_PADDED_CELL_WIDTH = 80;

/**
 * The characters to escape in a table cell. Gherkin parses both forms identically, but some runners unescape only `\|`,
 * so `minimal` escapes a backslash only where it would be misparsed.
 */
export const CELL_ESCAPE_PATTERNS = { full: /[\\|]/g, minimal: /\||\\(?=[\\|n\n]|$)/g };

function renderTable(rows: readonly TableRow[], escapePattern: RegExp): LocatedLine[] {
  const escapedRows = rows.map((row) =>
    row.cells.map((cell) => cell.replace(escapePattern, '\\$&').replaceAll('\n', '\\n')),
  );
  const columnWidths: number[] = [];
  for (const row of escapedRows) {
    row.forEach((cell, column) => {
      if (cell.length <= MAX_PADDED_CELL_WIDTH) columnWidths[column] = Math.max(columnWidths[column] ?? 0, cell.length);
    });
  }
  return rows.map((row, index) =>
    createLine(
      `${INDENT}|${escapedRows[index]?.map((cell, column) => ` ${cell.padEnd(columnWidths[column] ?? 0)} |`).join('')}`,
      row,
    ),
  );
}

function renderDocString(docString: DocString): LocatedLine[] {
  const { content, mediaType = '' } = docString;
  const containsQuoteDelimiter = /^\s*"""|\\"\\"\\"/m.test(content);
  const delimiter = containsQuoteDelimiter && !/^\s*```|\\`\\`\\`/m.test(content) ? '```' : '"""';
  const text = delimiter === '"""' ? content.replace(/^(\s*)"""/gm, '$1\\"\\"\\"') : content;
  return indentLines(
    [createLine(delimiter + mediaType, docString), ...createLines(text, docString), createLine(delimiter, docString)],
    INDENT,
  );
}

export function renderGherkinSteps(
  steps: readonly Step[],
  language: string,
  escapePattern = CELL_ESCAPE_PATTERNS.full,
): LocatedLine[] {
  const getRole = getStepRoleResolver(language);
  const lines: LocatedLine[] = [];
  for (const step of steps) {
    const isKeywordInLanguage = getRole(step.keyword) === step.role;
    lines.push(
      createLine((isKeywordInLanguage ? step.keyword : getDefaultStepKeyword(step.role, language)) + step.text, step),
    );
    const { table, docString } = step;
    if (!table && !docString) continue;
    const stepArguments = [table ? renderTable(table, escapePattern) : [], docString ? renderDocString(docString) : []];
    if (table?.[0] && docString && docString.line < table[0].line) stepArguments.reverse();
    for (const line of stepArguments.flat()) lines.push(line);
  }
  return lines;
}

function renderExamples(examples: Examples, language: string, escapePattern: RegExp): LocatedLine[] {
  return [
    createLine('', examples),
    ...renderTags(examples.tags),
    renderTitle('examples', examples, language),
    ...indentLines(renderDescription(examples.description, examples, language, true), INDENT),
    ...renderTable(examples.header ? [examples.header, ...examples.rows] : [], escapePattern),
  ];
}

/** Renders a scenario's steps and Examples, without indentation. */
export function renderBody(
  { steps, examples }: Pick<ScenarioBody, 'steps' | 'examples'>,
  language: string,
  escapePattern = CELL_ESCAPE_PATTERNS.full,
): LocatedLine[] {
  const lines = renderGherkinSteps(steps, language, escapePattern);
  return examples.length === 0
    ? lines
    : lines.concat(examples.flatMap((table) => renderExamples(table, language, escapePattern)));
}

export const renderComments = (comments: readonly Comment[]): LocatedLine[] =>
  comments.flatMap((comment) =>
    createLines(comment.text, comment).map((line) => createLine(`# ${line.text}`.trimEnd(), line)),
  );

/** Inserts each of `comments` into `lines`, above the line that followed it in the source. */
export function insertComments(lines: readonly LocatedLine[], comments: readonly Comment[]): LocatedLine[] {
  const pendingComments = renderComments(comments).sort((a, b) => b.line - a.line);
  const result: LocatedLine[] = [];
  for (const line of lines) {
    while ((pendingComments.at(-1)?.line ?? Infinity) < line.line) result.push(pendingComments.pop() as LocatedLine);
    result.push(line);
  }
  return result.concat(pendingComments.reverse());
}
