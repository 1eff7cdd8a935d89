import { createLine, type LocatedLine, sliceLines } from '../generator/located-lines.ts';
import type { Location } from '../model/diagnostic.ts';
import {
  BOM,
  createSource,
  getLine,
  getLineLocation,
  isBlank,
  LINE_ENDING_PATTERN,
  type Source,
  type Span,
} from '../model/source.ts';
import type { Spec } from '../model/spec-model.ts';

/** Replaces the lines of a span. */
export interface Edit extends Span {
  lines: LocatedLine[];
}

/**
 * Applies `edits` to `source`. Unedited lines keep their bytes and origin. New lines use the file's first line ending.
 */
export function applyEdits(source: Source, edits: readonly Edit[]): Source {
  const lineEndings = source.text.match(LINE_ENDING_PATTERN) ?? [];
  const defaultLineEnding = lineEndings[0] ?? '\n';
  const chunks: string[] = [];
  const origins: Location[] = [];
  let cursor = 0;
  const copyLinesUntil = (end: number): void => {
    for (; cursor < end; cursor++) {
      chunks.push(getLine(source, cursor), lineEndings[cursor] ?? defaultLineEnding);
      origins.push(getLineLocation(source, cursor));
    }
  };
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    copyLinesUntil(edit.start);
    for (const { text, file, line } of edit.lines) {
      chunks.push(text, defaultLineEnding);
      origins.push({ file, line });
    }
    cursor = Math.max(cursor, edit.end);
  }
  copyLinesUntil(source.lines.length);
  if (lineEndings.length < source.lines.length) chunks.pop();
  return createSource(source.file, (source.text.startsWith(BOM) ? BOM : '') + chunks.join(''), origins);
}

export function createInsertion(index: number, lines: readonly LocatedLine[]): Edit {
  return { start: index, end: index, lines: lines[0] ? [createLine('', lines[0]), ...lines] : [] };
}

/** Lists the Markdown spans between rule fences within `span`. That text belongs to no requirement. */
export function listGapsBetweenFences(spec: Spec, span: Span): Span[] {
  if (spec.notation !== 'rules') return [];
  const { fences } = spec;
  let [low, high] = [0, fences.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((fences[middle]?.end ?? 0) > span.start) high = middle;
    else low = middle + 1;
  }
  const gaps: Span[] = [];
  for (; (fences[low + 1]?.start ?? Infinity) < span.end; low++)
    gaps.push({ start: fences[low]?.end ?? 0, end: fences[low + 1]?.start ?? 0 });
  return gaps;
}

export function createReplacement(spec: Spec, span: Span, lines: readonly LocatedLine[]): Edit {
  return {
    ...span,
    lines: [...lines, ...listGapsBetweenFences(spec, span).flatMap((gap) => sliceLines(spec.source, gap))],
  };
}

export function createDeletion(spec: Spec, span: Span): Edit {
  let { start } = span;
  while (start > 0 && isBlank(getLine(spec.source, start - 1))) start--;
  return { ...createReplacement(spec, span, []), start };
}

/** Replaces `oldName` with `newName` in the title `line`. */
export function renameTitle(line: LocatedLine, oldName: string, newName: string): LocatedLine {
  if (oldName === newName) return line;
  const index = oldName === '' ? line.text.length : line.text.lastIndexOf(oldName);
  const text =
    index < 0
      ? line.text.replace(/[:：].*/, () => `: ${newName}`)
      : line.text.slice(0, index) + newName + line.text.slice(index + oldName.length);
  return createLine(text, line);
}
