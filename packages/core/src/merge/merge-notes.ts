// Notes are the text after a requirement's last scenario: paragraphs, sub-sections, comments and link definitions.

import { createLine, joinParagraphs, type LocatedLine, sliceLines } from '../generator/located-lines.ts';
import { createWarning, type Diagnostic, formatLocation } from '../model/diagnostic.ts';
import { getLine, getLineLocation, getSpanText, isBlank, type Span, trimSpan } from '../model/source.ts';
import type { Note } from '../model/spec-model.ts';
import { getMarkdownKeyWithComments } from '../parser/markdown-key.ts';
import type { RequirementRef } from './change-model.ts';
import { createNoteDropMatcher, isSimilarParagraph } from './inner-notes.ts';
import { listEntryComments, listNewComments, renderComment } from './merge-comments.ts';
import { listInnerNotes } from './merge-units.ts';
import { shiftHeading } from './render-requirement.ts';
import { getRequirementStyle, parseFragmentLines, type RequirementStyle } from './requirement-fragment.ts';
import { matchScenarios } from './scenario-matching.ts';
import { createDeletion, createInsertion, type Edit, listGapsBetweenFences } from './source-edits.ts';
import { listTrailingCommentSpans } from './trailing-text.ts';

function renderNote({ spec, requirement }: RequirementRef, note: Note, depth: number): LocatedLine[] {
  const [first, ...rest] = sliceLines(spec.source, note.span);
  return first
    ? [note.key.startsWith('section') ? shiftHeading(first, depth - requirement.depth) : first, ...rest]
    : [];
}

/** Adds to the `lines` of an added requirement the comments above its Rule, or the notes below its heading. */
export function addNotes(ours: RequirementRef, lines: readonly LocatedLine[], style: RequirementStyle): LocatedLine[] {
  const { spec, requirement } = ours;
  if (spec.notation === 'headings') {
    const blocks = [
      ...requirement.notes.map((note) => ({ ...note.span, lines: renderNote(ours, note, style.depth) })),
      ...listEntryComments(ours).map((span) => ({ ...span, lines: renderComment(ours, span, style) })),
    ];
    return joinParagraphs([lines, ...blocks.sort((a, b) => a.start - b.start).map((block) => block.lines)]);
  }
  let start = requirement.span.start;
  while (/^\s*#/.test(getLine(spec.source, start - 1))) start--;
  const comments = sliceLines(spec.source, { start, end: requirement.span.start }).filter(
    ({ text }) => !/^\s*#\s*(@openspec|@drops|language:)/i.test(text),
  );
  const formatComment = (text: string): string =>
    style.notation === 'rules'
      ? ' '.repeat(style.depth) + text
      : `<!-- ${text.slice(1).trim().replaceAll('-->', '-- >')} -->`;
  return [...comments.map((line) => createLine(formatComment(line.text.trim()), line)), ...lines];
}

/**
 * Limits how many new paragraphs are checked for similarity, because each is compared with every existing paragraph.
 */
const MAX_COMPARED_PARAGRAPH_COUNT = 50;

export interface NoteVersions {
  ours: RequirementRef;
  base: RequirementRef;
  current: RequirementRef;
  /** The requirement's text before the change's first sync. Absent if the change was never synced. */
  unsynced?: string;
}

const isPlainNote = ({ key }: Note): boolean => key.startsWith('remark');

/**
 * Lists the plain paragraphs in a requirement's notes. A note that contains a fence is not split, because the fence may
 * contain blank lines.
 */
function listNoteParagraphs({ spec: { source }, requirement }: RequirementRef): (Span & { text: string })[] {
  return requirement.notes.filter(isPlainNote).flatMap(({ span }) => {
    const noteText = getSpanText(source, span);
    let start = span.start;
    return (/```|~~~/.test(noteText) ? [noteText] : noteText.split(/\n(?=[ \t]*\n)/)).flatMap((text) => {
      const paragraphSpan = trimSpan(source, { start, end: start + text.split('\n').length });
      start += text.split('\n').length;
      return paragraphSpan.start < paragraphSpan.end
        ? { ...paragraphSpan, text: getSpanText(source, paragraphSpan) }
        : [];
    });
  });
}

function listTrailingNotes(requirementRef: RequirementRef): (Span & { text: string })[] {
  const { spec, requirement } = requirementRef;
  return [
    ...listNoteParagraphs(requirementRef),
    ...requirement.notes.flatMap((note) =>
      isPlainNote(note) ? [] : { ...note.span, text: getSpanText(spec.source, note.span) },
    ),
    ...listTrailingCommentSpans(requirementRef).map((span) => ({ ...span, text: getSpanText(spec.source, span) })),
  ];
}

export const listTrailingNoteTexts = (requirementRef: RequirementRef): string[] =>
  listTrailingNotes(requirementRef).map(({ text }) => text);

/** Lists the texts of the notes that a Drops line can name. */
export const listNoteTexts = (requirementRef: RequirementRef): string[] => [
  ...listInnerNotes(requirementRef).map(({ text }) => text),
  ...listTrailingNoteTexts(requirementRef),
];

const addSemanticKey = (note: Span & { text: string }): Span & { text: string; key: string } => ({
  ...note,
  key: getMarkdownKeyWithComments(note.text),
});

const collectKeys = (notes: readonly { key: string }[]): Set<string> => new Set(notes.map(({ key }) => key));

const isEquivalentText = (a: string | undefined, b: string | undefined): boolean =>
  a === b || (a !== undefined && b !== undefined && getMarkdownKeyWithComments(a) === getMarkdownKeyWithComments(b));

/**
 * Appends new paragraphs, which have no heading to match by. A paragraph replaces only one that the same change synced
 * earlier.
 */
function mergeParagraphs({ ours, base, current, unsynced }: NoteVersions, diagnostics: Diagnostic[]): Edit[] {
  const ourParagraphs = listNoteParagraphs(ours).map(addSemanticKey);
  if (ourParagraphs.length === 0) return [];
  const currentParagraphs = listNoteParagraphs(current).map(addSemanticKey);
  const [ourKeys, baseKeys] = [collectKeys(ourParagraphs), collectKeys(listNoteParagraphs(base).map(addSemanticKey))];
  const knownKeys = baseKeys.union(collectKeys(currentParagraphs));
  const unsyncedKey = unsynced && getMarkdownKeyWithComments(unsynced);
  const replaceable = new Set(
    currentParagraphs.filter(
      ({ text, key }) =>
        baseKeys.has(key) && !ourKeys.has(key) && unsynced?.includes(text) === false && !unsyncedKey?.includes(key),
    ),
  );
  return ourParagraphs
    .filter(({ key }) => !knownKeys.has(key))
    .map(({ text, ...span }, index) => {
      const lines = sliceLines(ours.spec.source, span);
      const similar =
        index < MAX_COMPARED_PARAGRAPH_COUNT
          ? currentParagraphs.filter(
              (paragraph) => !ourKeys.has(paragraph.key) && isSimilarParagraph(text, paragraph.text),
            )
          : [];
      const replacedParagraph = similar.find((paragraph) => replaceable.delete(paragraph));
      if (replacedParagraph) return { start: replacedParagraph.start, end: replacedParagraph.end, lines };
      if (similar[0])
        diagnostics.push(
          createWarning(
            'similar-note',
            `This paragraph resembles the one at ${formatLocation(getLineLocation(current.spec.source, similar[0].start))}. The merge keeps both.`,
            getLineLocation(ours.spec.source, span.start),
            'To reword the existing paragraph, edit it in place and delete this paragraph.',
          ),
        );
      return createInsertion(currentParagraphs.at(-1)?.end ?? current.requirement.span.end, lines);
    });
}

/** Appends new comments above the sub-sections, because a comment below one would become a part of it. */
function mergeComments({ ours, base, current }: NoteVersions): Edit[] {
  const { notes, span } = current.requirement;
  const style = getRequirementStyle(current.spec, current.requirement);
  const insertionIndex = Math.max(
    notes.findLast(({ key }) => !key.startsWith('section'))?.span.end ?? span.end,
    listTrailingCommentSpans(current).at(-1)?.end ?? 0,
  );
  return listNewComments(ours, [base, current]).map((comment) =>
    createInsertion(insertionIndex, renderComment(ours, comment, style)),
  );
}

/**
 * Keeps the notes that the delta omits. A note with a heading replaces the note with the same key, unless another
 * change has edited that note.
 */
export function mergeNotes(versions: NoteVersions, body: readonly LocatedLine[], diagnostics: Diagnostic[]): Edit[] {
  const { ours, base, current } = versions;
  const getNoteText = ({ spec, requirement }: RequirementRef, key: string): string | undefined => {
    const note = requirement.notes.find((candidate) => candidate.key === key);
    return note && getSpanText(spec.source, note.span).replace(/^#+/, '#');
  };
  const { notes, span, depth } = current.requirement;
  // Insertions at the same index keep the order that they have in the delta.
  const edits = [...mergeParagraphs(versions, diagnostics), ...mergeComments(versions)].sort(
    (a, b) => (a.lines[0]?.line ?? 0) - (b.lines[0]?.line ?? 0),
  );
  for (const note of ours.requirement.notes.filter((candidate) => !isPlainNote(candidate))) {
    const [ourText, baseNoteText, theirText] = [ours, base, current].map((version) => getNoteText(version, note.key));
    if (ourText === baseNoteText || ourText === theirText) continue;
    if (theirText !== baseNoteText && [baseNoteText, theirText].some((text) => isEquivalentText(ourText, text)))
      continue;
    const currentNote = notes.find((candidate) => candidate.key === note.key);
    const lines = renderNote(ours, note, depth);
    const end = note.key.startsWith('section') ? (notes.at(-1)?.span.end ?? span.end) : span.end;
    edits.push(
      currentNote && isEquivalentText(theirText, baseNoteText)
        ? { ...currentNote.span, lines }
        : createInsertion(currentNote?.span.end ?? end, lines),
    );
  }
  // If the delta adds a scenario after a note, `body` contains the note, so the old copy is deleted.
  const newBodyText = `${body.map((line) => line.text).join('\n')}\n`;
  const oldBodyText = getSpanText(current.spec.source, span);
  for (const note of notes) {
    const noteBlock = `\n${getSpanText(current.spec.source, note.span)}\n`;
    if (
      newBodyText.includes(noteBlock) &&
      !oldBodyText.includes(noteBlock) &&
      !edits.some((edit) => edit.start === note.span.start)
    )
      edits.push(createDeletion(current.spec, note.span));
  }
  const isDropped = createNoteDropMatcher(ours.requirement);
  const droppedKeys = new Set(listTrailingNoteTexts(base).filter(isDropped).map(getMarkdownKeyWithComments));
  if (droppedKeys.size === 0) return edits;
  for (const text of listTrailingNoteTexts(ours)) droppedKeys.delete(getMarkdownKeyWithComments(text));
  for (const { key, ...noteSpan } of listTrailingNotes(current).map(addSemanticKey))
    if (droppedKeys.has(key) && !edits.some(({ start, end }) => start <= noteSpan.start && noteSpan.start < end))
      edits.push(createDeletion(current.spec, noteSpan));
  return edits;
}

/**
 * Returns `lines`, the new text of the Rule `current`, with the Markdown between the fences of `current` reinserted
 * above the scenario that followed it.
 */
export function insertFenceGaps(
  { spec, requirement }: RequirementRef,
  lines: readonly LocatedLine[],
  style: RequirementStyle,
): LocatedLine[] {
  const gaps = listGapsBetweenFences(spec, requirement.span);
  const merged = gaps.length > 0 ? parseFragmentLines(lines, style, spec) : undefined;
  const matches = matchScenarios(requirement.scenarios, merged?.requirement.scenarios ?? []);
  const mergedLines: LocatedLine[] = [];
  let cursor = 0;
  for (const gap of gaps) {
    const follower = requirement.scenarios.find((scenario) => scenario.titleIndex >= gap.end && matches.has(scenario));
    const match = follower && matches.get(follower);
    // The gaps stay in order, because each one closes the fence that the previous one opened.
    const index = Math.max(cursor, match && merged ? match.span.start - merged.requirement.span.start : lines.length);
    mergedLines.push(...lines.slice(cursor, index));
    mergedLines.length = mergedLines.findLastIndex(({ text }) => !isBlank(text)) + 1;
    let { start, end } = gap;
    while (start > requirement.span.start && isBlank(getLine(spec.source, start - 1))) start--;
    while (end < requirement.span.end && isBlank(getLine(spec.source, end))) end++;
    mergedLines.push(...sliceLines(spec.source, { start, end }));
    cursor = index;
  }
  return [...mergedLines, ...lines.slice(cursor)];
}
