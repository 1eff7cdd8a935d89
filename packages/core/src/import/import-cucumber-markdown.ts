import type { Errors } from '@cucumber/gherkin';
import type * as ast from '@cucumber/messages';
import { createError, createWarning, type Diagnostic } from '../model/diagnostic.ts';
import { loadGherkinLibrary } from '../model/libraries.cjs';
import { getLine, getLineLocation, isBlank, type Source } from '../model/source.ts';
import type { Comment } from '../model/spec-model.ts';
import { parseTitleLine } from '../parser/gherkin-keywords.ts';
import { isTableDelimiterRow, isTableRow } from '../parser/markdown-table.ts';
import { createSourceLocator, type Locator, normalizeDescription } from '../parser/parse-gherkin.ts';
import { createEmptyDraft, type Draft } from './draft.ts';
import {
  attachDraftComments,
  createDraftFromFeature,
  type DraftNode,
  getNodeLastLine,
  listDraftNodes,
  listNodeRows,
  listNodeTags,
} from './draft-nodes.ts';
import { recoverDroppedText } from './import-gherkin.ts';
import { CUCUMBER_TAGS, LIST_ITEM } from './markdown-style.ts';

function parseMarkdownGherkin(
  source: Source,
  language: string,
  locateLine: Locator,
  diagnostics: Diagnostic[],
): ast.GherkinDocument | undefined {
  const { AstBuilder, Errors, GherkinInMarkdownTokenMatcher, Parser } = loadGherkinLibrary();
  // The token matcher is stateful (it records that it matched a Feature), so each file needs a new instance.
  const parser = new Parser(new AstBuilder(() => ''), new GherkinInMarkdownTokenMatcher(language));
  try {
    return parser.parse(source.lines.join('\n'));
  } catch (caughtError) {
    if (!(caughtError instanceof Errors.GherkinException)) throw caughtError;
    const { location, message } = (caughtError.errors?.[0] ?? caughtError) as Errors.GherkinException;
    const reason = message
      .replace(/^\(.*?\): /, '')
      .replace(/^expected: .*?, got (.*)$/s, 'unexpected $1')
      .replace(/, expected: .*$/s, '');
    const hint = 'If the file is written for Yadda, add --style yadda.';
    diagnostics.push(
      createError(
        'gherkin-syntax',
        `Cucumber cannot parse this file: ${reason}.`,
        locateLine(location?.line ?? 1),
        hint,
      ),
    );
    return undefined;
  }
}

/** Returns the 1-based numbers of the lines that Cucumber's parser consumed. */
function collectParsedLines(source: Source, nodes: readonly DraftNode[]): Set<number> {
  const parsedLines = new Set<number>();
  for (const node of nodes) {
    const children = 'steps' in node ? [...node.steps, ...node.examples, ...listNodeRows(node)] : [];
    for (const { line } of [node, ...children]) parsedLines.add(line);
    for (const { line } of listNodeTags(node)) if (CUCUMBER_TAGS.test(getLine(source, line - 1))) parsedLines.add(line);
    for (const { line } of listNodeRows(node))
      if (isTableDelimiterRow(getLine(source, line))) parsedLines.add(line + 1);
    for (const { docString } of 'steps' in node ? node.steps : []) {
      if (!docString) continue;
      // A doc string with no lines and one with a single blank line both have empty content.
      const isEmpty = docString.content === '' && !isBlank(getLine(source, docString.line));
      const closingLine = docString.line + (isEmpty ? 0 : docString.content.split('\n').length) + 1;
      for (let line = docString.line; line <= closingLine; line++) parsedLines.add(line);
    }
  }
  return parsedLines;
}

function checkIgnoredLine(comment: Comment, previousLine: string, diagnostics: Diagnostic[]): void {
  if (LIST_ITEM.test(comment.text)) {
    const hint = 'Start it with a step keyword. If the file is written for Yadda, add --style yadda.';
    diagnostics.push(
      createWarning('not-a-step', 'Cucumber does not run this list item, so it is imported as text.', comment, hint),
    );
  } else if (isTableRow(comment.text) && !isTableRow(previousLine)) {
    const hint =
      'Indent a table by two spaces, and use no cell that contains only dashes. If the file is written for Yadda, add --style yadda.';
    diagnostics.push(
      createWarning('not-a-table', 'Cucumber does not parse this row, so it is imported as text.', comment, hint),
    );
  }
}

/**
 * Restores the prose that Cucumber's parser skips. Between steps it becomes a comment; elsewhere it becomes the
 * description of the heading above it.
 */
function recoverProse(draft: Draft, source: Source, hasTitleLine: boolean, diagnostics: Diagnostic[]): Comment[] {
  const nodes = listDraftNodes(draft);
  const parsedLines = collectParsedLines(source, hasTitleLine ? nodes : nodes.slice(1));
  const comments: Comment[] = [];
  nodes.forEach((node, index) => {
    const firstStepLine = 'steps' in node ? (node.steps[0]?.line ?? Infinity) : Infinity;
    const lastLine = getNodeLastLine(node);
    const proseLines: string[] = [];
    const endLine = nodes[index + 1]?.line ?? source.lines.length + 1;
    for (let line = index === 0 ? 1 : node.line; line < endLine; line++) {
      const comment = {
        text: parsedLines.has(line) ? '' : getLine(source, line - 1),
        ...getLineLocation(source, line - 1),
      };
      if ('steps' in node)
        checkIgnoredLine(comment, parsedLines.has(line - 1) ? '' : getLine(source, line - 2), diagnostics);
      if (line < firstStepLine || line > lastLine) proseLines.push(comment.text);
      else if (!isBlank(comment.text)) comments.push({ ...comment, text: comment.text.trim() });
    }
    node.description = normalizeDescription(proseLines.join('\n')).replace(/\n{3,}/g, '\n\n');
    for (const examples of 'steps' in node ? node.examples : []) examples.description = '';
  });
  return comments;
}

/** Parses Markdown with Gherkin (MDG) with Cucumber's own parser. */
export function readCucumberMarkdown(source: Source, language: string, diagnostics: Diagnostic[]): Draft | undefined {
  const locateLine = createSourceLocator(source);
  // Cucumber treats the first line without a tag as the Feature title. If that line is another title, such as a
  // Scenario's, insert a blank line above it so that it is not lost.
  const firstUntaggedLine = source.lines.find((line) => !/`@[^`]+`/.test(line)) ?? '';
  const kind = parseTitleLine(firstUntaggedLine.replace(/^#+\s/, ''), language)?.kind;
  const isUntitled = kind === undefined || kind === 'examples';
  const lineOffset = isUntitled || kind === 'feature' ? 0 : 1;
  const document = parseMarkdownGherkin(
    { ...source, lines: lineOffset ? ['', ...source.lines] : source.lines },
    language,
    (line) => locateLine(line - lineOffset),
    diagnostics,
  );
  if (!document) return undefined;
  if (!document.feature) return createEmptyDraft({ name: '', ...locateLine(1) }, 'cucumber-markdown', language);
  const draft = createDraftFromFeature({ ...document.feature, language }, 'cucumber-markdown', (line) =>
    locateLine(line - lineOffset),
  );
  const comments = recoverProse(draft, source, lineOffset === 0, diagnostics);
  if (isUntitled) setTitleFromFirstHeading(draft, firstUntaggedLine);
  attachDraftComments(draft, [...comments, ...recoverDroppedText(draft, source, diagnostics)]);
  return draft;
}

/**
 * For a file that does not start with `# Feature:`, sets `draft.name` from the first heading and keeps the other lines
 * in `draft.description`.
 */
function setTitleFromFirstHeading(draft: Draft, firstUntaggedLine: string): void {
  const lines = [firstUntaggedLine, ...draft.description.split('\n')];
  const headingIndex = lines.findIndex((line) => /^#{1,6}\s/.test(line));
  const text = lines[headingIndex]?.replace(/^#+\s+/, '') ?? '';
  draft.name = parseTitleLine(text, draft.language)?.name ?? text.trim();
  draft.description = lines
    .filter((_, index) => index !== headingIndex)
    .join('\n')
    .trim();
}
