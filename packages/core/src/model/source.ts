import type { Location } from './diagnostic.ts';

export interface Source {
  file: string;
  /** The stored text, including its BOM and original line endings. */
  text: string;
  lines: string[];
  /** The original location of each line, for text produced by a merge. */
  origins?: Location[];
}

/**
 * A range of 0-based indexes into the lines of the source that a node was parsed from. `end` is exclusive. A node's
 * `file` and `line` give its original location, which differs when that source is the result of a merge.
 */
export interface Span {
  start: number;
  end: number;
}

export const BOM = '\uFEFF';
export const LINE_ENDING_PATTERN = /\r\n?|\n/g;

export const stripBom = (text: string): string => (text.startsWith(BOM) ? text.slice(1) : text);

export function createSource(file: string, text: string, origins?: Location[]): Source {
  const body = stripBom(text);
  const lines = body.includes('\r') ? body.split(LINE_ENDING_PATTERN) : body.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return { file, text, lines, origins };
}

export function getLineLocation(source: Source, index: number): Location {
  return source.origins?.[index] ?? { file: source.file, line: index + 1 };
}

export const getLine = (source: Source, index: number): string => source.lines[index] ?? '';

export const isBlank = (text: string): boolean => !/\S/.test(text);

/** Replaces each run of whitespace in `text` with one space, and trims the result. */
export const collapseWhitespace = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const getIndentWidth = (text: string): number => text.length - text.trimStart().length;

export function trimSpan(source: Source, { start, end }: Span): Span {
  while (end > start && isBlank(getLine(source, end - 1))) end--;
  while (start < end && isBlank(getLine(source, start))) start++;
  return { start, end };
}

export const getSpanText = (source: Source, span: Span): string => source.lines.slice(span.start, span.end).join('\n');

export function dedent(lines: readonly string[]): string[] {
  const commonIndent = lines.reduce(
    (min, line) => (isBlank(line) ? min : Math.min(min, getIndentWidth(line))),
    Infinity,
  );
  return lines.map((line) => line.slice(commonIndent));
}

export function stripHtmlComments(text: string): string {
  return text.includes('<!--') ? text.replace(/<!--[\s\S]*?(?:-->|$)/g, '') : text;
}
