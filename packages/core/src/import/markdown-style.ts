import type { Source } from '../model/source.ts';
import { ENGLISH, listGherkinLanguages, matchStepKeyword, parseTitleLine } from '../parser/gherkin-keywords.ts';
import type { Block } from '../parser/markdown-blocks.ts';
import { isTableRow, splitTableRow } from '../parser/markdown-table.ts';

export type MarkdownStyle = 'cucumber' | 'yadda';

export const LIST_ITEM = /^\s*[-*+]\s+/;
export const CUCUMBER_TAGS = /^\s*(`@[^`]+`\s*)+$/;
export const YADDA_EXAMPLES = /^(?:examples|where)\s*:/i;

const MAX_SAMPLED_LINES = 200;

const listHeadingTexts = (blocks: readonly Block[]): string[] =>
  blocks.flatMap((block) => (block.kind === 'heading' ? block.text : []));

const listTextLines = (source: Source, blocks: readonly Block[]): string[] =>
  blocks.flatMap((block) => (block.kind === 'text' ? source.lines.slice(block.start, block.end) : []));

/** Detects the language whose keywords match the most headings and steps. Neither Markdown style can declare one. */
export function detectMarkdownLanguage(source: Source, blocks: readonly Block[]): string {
  const headings = listHeadingTexts(blocks).slice(0, MAX_SAMPLED_LINES);
  const listItems = listTextLines(source, blocks)
    .filter((line) => LIST_ITEM.test(line))
    .slice(0, MAX_SAMPLED_LINES)
    .map((line) => line.replace(LIST_ITEM, ''));
  let best = { language: ENGLISH, score: 0 };
  for (const language of listGherkinLanguages()) {
    const titleCount = headings.filter((text) => parseTitleLine(text, language)).length;
    const score = titleCount && titleCount + listItems.filter((text) => matchStepKeyword(text, language)).length;
    if (score > best.score) best = { language, score };
  }
  return best.language;
}

export function hasFeatureHeadings(blocks: readonly Block[], language: string): boolean {
  const headings = listHeadingTexts(blocks);
  const isSpec = headings.some((text) => /^Requirement:/i.test(text));
  return !isSpec && headings.some((text) => parseTitleLine(text, language)?.kind.startsWith('scenario'));
}

/** Detects the style from syntax that only one of them has, such as `<column>` or `[column]`. Defaults to Cucumber. */
export function detectMarkdownStyle(source: Source, blocks: readonly Block[]): MarkdownStyle {
  const lines = listTextLines(source, blocks);
  const listItems = lines.filter((line) => LIST_ITEM.test(line));
  const cells = new Set(lines.flatMap((line) => (isTableRow(line) ? splitTableRow(line) : [])));
  const hasColumnPlaceholder = (placeholderPattern: RegExp): boolean =>
    listItems.some((item) => [...item.matchAll(placeholderPattern)].some(([, name = '']) => cells.has(name)));
  if (lines.some((line) => CUCUMBER_TAGS.test(line)) || hasColumnPlaceholder(/<([^<>]+)>/g)) return 'cucumber';
  const isYadda =
    hasColumnPlaceholder(/\[([^[\]]+)\]/g) ||
    lines.some((line) => /^\s*@[\w-]+\s*(=|$)/.test(line)) ||
    listItems.some((item) => /&(lt|gt|amp|quot|apos);/.test(item)) ||
    listHeadingTexts(blocks).some((text) => /^where\s*:\s*$/i.test(text));
  return isYadda ? 'yadda' : 'cucumber';
}
