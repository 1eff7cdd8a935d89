/**
 * Normalizes what a formatter may change in `text`: whitespace, bullets, thematic breaks, table delimiter rows,
 * escapes, and the style of quotes and emphasis.
 */
export const normalizeFormatting = (text: string): string =>
  text
    .replace(/^[ \t>]*(?:[-*+]|\d+[.)])[ \t]|^[ \t|:*_-]+$|`{3,}|~{3,}/gm, '')
    .replace(/[\s\\]/g, '')
    .replace(/,(?=[\]}])/g, '')
    .replaceAll('_', '*')
    .replaceAll("'", '"');

/** Like `normalizeFormatting`, but also removes link targets and footnote labels, which a merge may rewrite. */
export const normalizeFormattingAndLinks = (text: string): string =>
  normalizeFormatting(text.replace(/\]\([^)]*\)|\[\^[^\]]*\]/g, ']'));
