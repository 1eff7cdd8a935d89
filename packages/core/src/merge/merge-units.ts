import { joinLines, type LocatedLine } from '../generator/located-lines.ts';
import { once } from '../model/collections.ts';
import type { Location } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import { getLine, type Span } from '../model/source.ts';
import type { Background, Scenario } from '../model/spec-model.ts';
import { getInlineKey, getMarkdownKeyWithComments } from '../parser/markdown-key.ts';
import type { RequirementRef } from './change-model.ts';
import { extractNotes, type InnerNote, isBlankOrThematicBreak } from './inner-notes.ts';
import { getRequirementLines } from './requirement-fragment.ts';
import { getBodyKey, isProseBody } from './semantic-keys.ts';

/** A unit of a requirement that is merged independently: its description, its Background, a scenario or a note. */
export interface MergeUnit extends Location {
  name: string;
  lines: LocatedLine[];
  /** The index in `lines` of the title line. */
  titleIndex: number;
  /** A comparison key for the text, ignoring name and layout. */
  contentKey: string;
  /** Returns a key that also ignores what a formatter may rewrite. It parses the text, so compare `contentKey` first. */
  getSemanticKey: () => string;
}

/** Whether `a` and `b` differ at most in name and formatting, or are both absent. */
export const isEquivalentUnit = (a: MergeUnit | undefined, b: MergeUnit | undefined): boolean =>
  a && b ? a.contentKey === b.contentKey || a.getSemanticKey() === b.getSemanticKey() : a === b;

/** Whether the names of `a` and `b` differ at most in formatting, or both units are absent. */
export const hasEquivalentName = (a: MergeUnit | undefined, b: MergeUnit | undefined): boolean =>
  a && b ? a.name === b.name || getInlineKey(normalizeName(a.name)) === getInlineKey(normalizeName(b.name)) : a === b;

export interface NoteUnit extends MergeUnit, InnerNote {}

/** A description, a Background or a scenario. Its `lines` exclude its `notes`. */
export interface PartUnit extends MergeUnit {
  notes: NoteUnit[];
}

/** Creates the unit of `body`, or of the requirement's description if `body` is absent. */
function createPartUnit(requirementRef: RequirementRef, span: Span, body?: Background): PartUnit {
  const { spec, requirement } = requirementRef;
  const { notation, source } = spec;
  const node = body ?? requirement;
  const countLinesBefore = (end: number): number =>
    getRequirementLines(requirementRef, { start: span.start, end }).length;
  const allLines = getRequirementLines(requirementRef, span);
  const sourceTitleIndex = countLinesBefore(node.titleIndex);
  const { ownLines: lines, notes } = extractNotes(
    allLines,
    notation,
    sourceTitleIndex,
    body && countLinesBefore(body.span.end),
  );
  const titleIndex = lines.indexOf(allLines[sourceTitleIndex] as LocatedLine);
  const isIndentationSignificant = notation === 'headings' && body?.form !== 'fence';
  const texts = lines.flatMap(({ text }, index) =>
    index === titleIndex || isBlankOrThematicBreak(text) ? [] : isIndentationSignificant ? text.trimEnd() : text.trim(),
  );
  const verbatimContent = [body?.steps.map((step) => step.docString?.content), body?.case];
  const isOutline = /outline|template/i.test(getLine(source, node.titleIndex).split(':', 1)[0] ?? '');
  const contentKey = JSON.stringify([texts, verbatimContent, isOutline]);
  const getSemanticKey = (): string =>
    JSON.stringify([
      getMarkdownKeyWithComments(joinLines(lines.toSpliced(titleIndex, 1))),
      // A step definition receives some text as written, including what is only formatting in Markdown.
      body && !isProseBody({ spec, body }) && getBodyKey({ spec, body }),
      isOutline,
    ]);
  return {
    name: node.name,
    file: node.file,
    line: node.line,
    lines,
    titleIndex,
    contentKey,
    getSemanticKey: notation === 'rules' ? () => contentKey : once(getSemanticKey),
    notes: notes.map((note) => {
      const { file, line } = note.lines[0] ?? node;
      const noteKey = note.lines.map(({ text }) => (notation === 'rules' ? text.trim() : text.trimEnd())).join('\n');
      return {
        ...note,
        name: '',
        file,
        line,
        titleIndex: -1,
        contentKey: noteKey,
        getSemanticKey: once(() => (notation === 'rules' ? noteKey : getMarkdownKeyWithComments(noteKey))),
      };
    }),
  };
}

export interface RequirementUnits {
  head: PartUnit;
  background?: PartUnit;
  scenarios: Map<Scenario, PartUnit>;
}

export function splitIntoUnits(requirementRef: RequirementRef): RequirementUnits {
  const { requirement } = requirementRef;
  const { background, scenarios, span } = requirement;
  const getEndBefore = (next: Background | undefined): number => next?.span.start ?? span.end;
  return {
    head: createPartUnit(requirementRef, { start: span.start, end: getEndBefore(background ?? scenarios[0]) }),
    background:
      background &&
      createPartUnit(requirementRef, { start: background.span.start, end: getEndBefore(scenarios[0]) }, background),
    scenarios: new Map(
      scenarios.map((scenario, index) => [
        scenario,
        createPartUnit(
          requirementRef,
          { start: scenario.span.start, end: getEndBefore(scenarios[index + 1]) },
          scenario,
        ),
      ]),
    ),
  };
}

export const listParts = ({ head, background, scenarios }: RequirementUnits): PartUnit[] => [
  head,
  ...(background ? [background] : []),
  ...scenarios.values(),
];

export const listNotes = (units: RequirementUnits): NoteUnit[] => listParts(units).flatMap(({ notes }) => notes);

export const listInnerNotes = (requirementRef: RequirementRef): NoteUnit[] => listNotes(splitIntoUnits(requirementRef));

/** Lists the inner notes of `before` that `after` does not repeat. */
export function listOmittedNotes(before: RequirementRef, after: RequirementRef): NoteUnit[] {
  const notes = listInnerNotes(before);
  const repeatedNotes = Map.groupBy(notes.length > 0 ? listInnerNotes(after) : [], ({ text }) => text);
  return notes.filter(({ text }) => !repeatedNotes.get(text)?.pop());
}

/** Whether `a` and `b`, which must be in the same style, differ at most in formatting and in the requirement's name. */
export function hasSameContent(a: RequirementRef, b: RequirementRef): boolean {
  const [unitsA, unitsB] = [splitIntoUnits(a), splitIntoUnits(b)];
  const areEqual = (listUnits: (units: RequirementUnits) => MergeUnit[], isEqual = isEquivalentUnit): boolean => {
    const [listA, listB] = [listUnits(unitsA), listUnits(unitsB)];
    return listA.length === listB.length && listA.every((unit, index) => isEqual(unit, listB[index]));
  };
  return (
    areEqual(({ scenarios }) => [...scenarios.values()], hasEquivalentName) &&
    areEqual(listParts) &&
    areEqual((units) => listNotes(units).filter(({ contentKey }) => !isBlankOrThematicBreak(contentKey)))
  );
}
