import type { Location } from '../model/diagnostic.ts';
import { getLine, getLineLocation, isBlank, type Source, type Span } from '../model/source.ts';

/** A line of output, with its source location. */
export interface LocatedLine extends Location {
  text: string;
}

export const createLine = (text: string, location: Location): LocatedLine => ({
  text,
  file: location.file,
  line: location.line,
});

export const createLines = (text: string, location: Location): LocatedLine[] =>
  text === '' ? [] : text.split('\n').map((lineText) => createLine(lineText, location));

export const indentLines = (lines: readonly LocatedLine[], indent: string): LocatedLine[] =>
  lines.map((line) => (line.text === '' ? line : createLine(indent + line.text, line)));

export const joinLines = (lines: readonly LocatedLine[]): string =>
  lines.length === 0 ? '' : `${lines.map((line) => line.text).join('\n')}\n`;

export function sliceLines(source: Source, { start, end }: Span): LocatedLine[] {
  const lines: LocatedLine[] = [];
  for (let index = start; index < end; index++)
    lines.push(createLine(getLine(source, index), getLineLocation(source, index)));
  return lines;
}

/** Concatenates `groups`, with one blank line between non-empty groups. */
export function joinParagraphs(groups: readonly (readonly LocatedLine[])[]): LocatedLine[] {
  const lines: LocatedLine[] = [];
  for (const group of groups) {
    const [first] = group;
    if (first && lines.length > 0 && !isBlank(lines.at(-1)?.text ?? '')) lines.push(createLine('', first));
    for (const line of group) lines.push(line);
  }
  return lines;
}

/** Wraps `lines` in a code fence with more backticks than any line starts with, so that no line closes it early. */
export function wrapInFence(lines: readonly LocatedLine[], info: string, location: Location): LocatedLine[] {
  const maxBacktickCount = lines.reduce((max, line) => Math.max(max, /^\s*(`*)/.exec(line.text)?.[1]?.length ?? 0), 2);
  const marker = '`'.repeat(maxBacktickCount + 1);
  return [createLine(marker + info, location), ...lines, createLine(marker, lines.at(-1) ?? location)];
}
