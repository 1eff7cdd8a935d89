import { diffLines } from '../../merge/requirement-diff.ts';
import { type Html, type HtmlContent, html } from './html.ts';

const MIN_SIMILARITY_RATIO = 0.4;

const tokenizeLine = (line: string): string[] => line.match(/[\p{L}\p{N}]+|\s+|./gu) ?? [];

/**
 * Highlights the tokens that differ between `before` and `after`, unless their similarity is below
 * `MIN_SIMILARITY_RATIO`.
 */
function highlightTokenDiff(before: string, after: string): [HtmlContent, HtmlContent] {
  const tokens = diffLines(tokenizeLine(before), tokenizeLine(after));
  const commonLength = tokens.reduce((sum, token) => sum + (token.startsWith(' ') ? token.trim().length : 0), 0);
  if (commonLength < MIN_SIMILARITY_RATIO * Math.min(before.length, after.length)) return [before, after];
  const renderSide = (sign: string): HtmlContent =>
    tokens.map((token) =>
      token.startsWith(sign) ? html`<mark>${token.slice(1)}</mark>` : token.startsWith(' ') && token.slice(1),
    );
  return [renderSide('-'), renderSide('+')];
}

/** Renders the output of `diffLines`. */
export function renderDiffBlock(lines: readonly string[]): Html {
  const contents: HtmlContent[] = lines.map((line) => line.slice(1));
  let removedIndexes: number[] = [];
  let pairedCount = 0;
  lines.forEach((line, index) => {
    if (line.startsWith('+')) {
      const removedIndex = removedIndexes[pairedCount++];
      if (removedIndex !== undefined)
        [contents[removedIndex], contents[index]] = highlightTokenDiff(
          lines[removedIndex]?.slice(1) ?? '',
          line.slice(1),
        );
      return;
    }
    if (pairedCount > 0 || line.startsWith(' ')) [removedIndexes, pairedCount] = [[], 0];
    if (line.startsWith('-')) removedIndexes.push(index);
  });
  return html`<div class="diff">${lines.map((line, index) => {
    if (line.startsWith('+')) return html`<ins>${contents[index]}</ins>\n`;
    return line.startsWith('-') ? html`<del>${contents[index]}</del>\n` : html`<span>${contents[index]}</span>\n`;
  })}</div>`;
}
