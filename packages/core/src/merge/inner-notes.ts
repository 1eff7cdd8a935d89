// Inner notes are the text within a requirement that is neither its description nor a scenario: what stands between
// two scenarios, and the comments, link definitions and sub-sections above the first.

import { createLine, joinLines, type LocatedLine } from '../generator/located-lines.ts';
import { collapseWhitespace, createSource, isBlank, type Span } from '../model/source.ts';
import type { Requirement, Spec } from '../model/spec-model.ts';
import { listDroppedNameCandidates } from '../parser/delta-directives.ts';
import { parseBlocks } from '../parser/markdown-blocks.ts';
import { LINK_DEFINITION_PATTERN } from '../parser/markdown-links.ts';
import { isRuleMarker } from '../parser/rule-markers.ts';

export interface InnerNote {
  /** Without surrounding blank lines. */
  lines: LocatedLine[];
  /** The words of `lines`, without comment, quote and heading markers. */
  text: string;
  /** A sub-section's heading or a link definition's label, which identifies the note across edits. */
  title?: string;
  leadingBlankLines: LocatedLine[];
  /** Where the note is in its description or scenario: above it, below it, below its title, or below another line. */
  position: 'start' | 'end' | 'title' | { precedingText: string };
}

export const isBlankOrThematicBreak = (text: string): boolean => /^\s*(-{3,}|\*{3,}|_{3,})?\s*$/.test(text);

/** Removes the markup that differs between notations from the start and the end of each line of `text`. */
export const normalizeNoteText = (text: string): string =>
  collapseWhitespace(
    text
      .split('\n')
      .map((line) =>
        line
          .replace(/^(?:[\s>#]|<!--)+/, '')
          .trimEnd()
          .replace(/-->$/, ''),
      )
      .join(' '),
  ).trim();

function listCommentSpans(lines: readonly LocatedLine[], isInRange: (index: number) => boolean): Span[] {
  const spans: Span[] = [];
  lines.forEach(({ text }, index) => {
    if (!isInRange(index) || !/^\s*#/.test(text) || isRuleMarker(text)) return;
    const previousSpan = spans.at(-1);
    if (previousSpan?.end === index) previousSpan.end++;
    else spans.push({ start: index, end: index + 1 });
  });
  return spans;
}

/** Lists the notes in `lines` from index `start`. With `isDescription`, paragraphs and fences are not notes. */
function listMarkdownSpans(lines: readonly LocatedLine[], start: number, isDescription: boolean): Span[] {
  const candidateLines = lines.slice(start);
  if (!candidateLines.some(({ text }) => (isDescription ? /^\s*(<!--|[#[]|[-*_=]{3})/.test(text) : !isBlank(text))))
    return [];
  const spans: Span[] = [];
  let sectionSpan: Span | undefined;
  for (const block of parseBlocks(createSource('', joinLines(candidateLines)), [])) {
    const span = { start: start + block.start, end: start + block.end };
    const isParagraphOrFence =
      block.kind === 'fence' || (block.kind === 'text' && !LINK_DEFINITION_PATTERN.test(lines[span.start]?.text ?? ''));
    if (block.kind === 'heading') sectionSpan = span;
    if (sectionSpan && sectionSpan !== span) sectionSpan.end = span.end;
    else if (!isDescription || !isParagraphOrFence) spans.push(span);
  }
  return spans;
}

/**
 * Splits `lines`, a description or a scenario with the text that follows it, into its own lines and its notes.
 * `scenarioLineCount` is the length of the scenario in `lines`, and is absent for a description.
 */
export function extractNotes(
  lines: readonly LocatedLine[],
  notation: Spec['notation'],
  titleIndex: number,
  scenarioLineCount?: number,
): { ownLines: LocatedLine[]; notes: InnerNote[] } {
  const start = scenarioLineCount ?? titleIndex + 1;
  const spans =
    notation === 'rules'
      ? listCommentSpans(lines, (index) => index < titleIndex || index >= start)
      : listMarkdownSpans(lines, start, scenarioLineCount === undefined);
  const ownLines: LocatedLine[] = [];
  const extractedNotes = spans.map((span, spanIndex) => {
    const precedingLines = lines.slice(spans[spanIndex - 1]?.end ?? 0, span.start);
    const leadingBlankLines = precedingLines.splice(precedingLines.findLastIndex(({ text }) => !isBlank(text)) + 1);
    for (const line of precedingLines) ownLines.push(line);
    return { span, leadingBlankLines, precedingLine: ownLines.at(-1) };
  });
  for (const line of lines.slice(spans.at(-1)?.end ?? 0)) ownLines.push(line);
  const lastOwnLine = ownLines.findLast(({ text }) => !isBlank(text));
  const notes = extractedNotes.map(({ span, leadingBlankLines, precedingLine }): InnerNote => {
    const noteLines = lines.slice(span.start, span.end);
    let position: InnerNote['position'] = { precedingText: precedingLine?.text.trim() ?? '' };
    if (span.start < titleIndex) position = 'start';
    else if (precedingLine === lastOwnLine) position = 'end';
    else if (precedingLine === lines[titleIndex]) position = 'title';
    const titleMatch = notation === 'headings' ? /^\s*(?:#+(.+)|(\[[^\]]+\]:))/.exec(noteLines[0]?.text ?? '') : null;
    return {
      lines: noteLines,
      text: normalizeNoteText(joinLines(noteLines)),
      title: (titleMatch?.[1] ?? titleMatch?.[2])?.trim(),
      leadingBlankLines,
      position,
    };
  });
  return { ownLines, notes };
}

/** The inverse of `extractNotes`. If `ownLines` is empty, as for a dropped scenario, only the notes are returned. */
export function insertNotes(
  ownLines: readonly LocatedLine[],
  titleIndex: number,
  notes: readonly InnerNote[],
): LocatedLine[] {
  const endIndex = ownLines.findLastIndex(({ text }) => !isBlank(text)) + 1;
  const getInsertionIndex = ({ position }: InnerNote): number => {
    if (position === 'start') return 0;
    if (position === 'end') return endIndex;
    if (position === 'title') return Math.min(titleIndex + 1, endIndex);
    return ownLines.findIndex(({ text }) => text.trim() === position.precedingText) + 1 || endIndex;
  };
  const notesByIndex = Map.groupBy(notes, getInsertionIndex);
  const lines: LocatedLine[] = [];
  for (let index = 0; index <= ownLines.length; index++) {
    for (const { lines: noteLines, leadingBlankLines } of notesByIndex.get(index) ?? []) {
      const [firstLine] = noteLines;
      // Without a blank line, a paragraph would continue the previous one, and "---" would make that a heading.
      const needsBlankLine = firstLine && leadingBlankLines.length === 0 && !/^\s*(<!--|#)/.test(firstLine.text);
      if (lines.length > 0) lines.push(...(needsBlankLine ? [createLine('', firstLine)] : leadingBlankLines));
      for (const line of noteLines) lines.push(line);
    }
    lines.push(...ownLines.slice(index, index + 1));
  }
  return lines;
}

/** Whether paragraph `a` contains more than half of the words of `b`, and so may be a new version of it. */
export function isSimilarParagraph(a: string, b: string): boolean {
  const [wordsA, wordsB] = [a, b].map(
    (text) =>
      new Set(
        text
          .toLowerCase()
          .split(/[\s.,;:]+/)
          .filter(Boolean),
      ),
  ) as [Set<string>, Set<string>];
  return [...wordsB].filter((word) => wordsA.has(word)).length * 2 > wordsB.size;
}

/** The name of a note in a Drops line is this prefix, followed by the note's first words. */
export const NOTE_NAME_PREFIX = 'Note: ';

/** Whether `dropName`, the text of a Drops line, names the note with the text `noteText`. */
export function isNoteName(dropName: string, noteText: string): boolean {
  const [, quotedWords = ''] = /^note:(.*)$/i.exec(dropName) ?? [];
  const toComparable = (text: string): string => normalizeNoteText(text).replace(/[*_`\\]/g, '') || text.trim();
  return listDroppedNameCandidates(quotedWords)
    .map(toComparable)
    .some((words) => words !== '' && toComparable(noteText).startsWith(words));
}

export const createNoteDropMatcher =
  ({ drops }: Requirement) =>
  (noteText: string): boolean =>
    drops.some(({ name }) => isNoteName(name, noteText));
