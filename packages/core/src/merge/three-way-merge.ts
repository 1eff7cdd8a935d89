import { createLine, joinParagraphs, type LocatedLine } from '../generator/located-lines.ts';
import type { Location } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import { type AlignedUnits, alignNotes, alignScenarios } from './align-units.ts';
import type { RequirementRef } from './change-model.ts';
import { type InnerNote, insertNotes, isBlankOrThematicBreak } from './inner-notes.ts';
import {
  hasEquivalentName,
  isEquivalentUnit,
  listNotes,
  type MergeUnit,
  type NoteUnit,
  splitIntoUnits,
} from './merge-units.ts';
import { renameTitle } from './source-edits.ts';

export interface MergeConflict extends Location {
  /** The conflicting unit, such as `the scenario "First"`. */
  subject: string;
  reason: string;
  /** The scenario's name in each version. Empty for a description or a Background. */
  scenarioNames: string[];
  isBackground: boolean;
}

export interface ThreeWayMergeInput {
  base: RequirementRef;
  /** The change's version. */
  ours: RequirementRef;
  /** The main spec's version. */
  theirs: RequirementRef;
  /** Versions older than `base`. Restoring one may be an unintended result of a rebase. */
  olderVersions: RequirementRef[];
  /** Whether the change's author may have seen, and intended to revert, the edits to the main spec since `base`. */
  isBaseUncertain: boolean;
  /** Whether the change has a Drops line for the scenario `name`. */
  isDropped: (name: string) => boolean;
  /** Whether to keep the note with the text `noteText` if `ours` omits it. By default, an omission deletes a note. */
  keepsOmittedNote?: (noteText: string) => boolean;
}

export function renderConflictBlock(
  ours: readonly LocatedLine[],
  theirs: readonly LocatedLine[],
  location: Location,
): LocatedLine[] {
  const [open, middle, close] = ['<<<<<<< this change', '=======', '>>>>>>> source of truth'].map((text) =>
    createLine(text, location),
  ) as [LocatedLine, LocatedLine, LocatedLine];
  return [open, ...trimTrailingSeparators(ours), middle, ...trimTrailingSeparators(theirs), close];
}

const trimTrailingSeparators = (lines: readonly LocatedLine[]): LocatedLine[] =>
  lines.slice(0, lines.findLastIndex(({ text }) => !isBlankOrThematicBreak(text)) + 1);

const BACKGROUND_SUBJECT = 'the Background';
const CONFLICT = Symbol('both sides changed it');

type UnitComparator = (a: MergeUnit | undefined, b: MergeUnit | undefined) => boolean;

const hasSameText: UnitComparator = (a, b) => a?.contentKey === b?.contentKey;
const hasSameName: UnitComparator = (a, b) => (a && normalizeName(a.name)) === (b && normalizeName(b.name));

/** Tries `comparators` in order, so an edit to the formatting is kept unless the other side has also made an edit. */
function selectSide(
  { base, ours, theirs }: AlignedUnits<MergeUnit>,
  comparators: readonly UnitComparator[],
): MergeUnit | undefined | typeof CONFLICT {
  for (const isEqual of comparators) {
    if (isEqual(ours, base) || isEqual(ours, theirs)) return theirs;
    if (isEqual(theirs, base)) return ours;
  }
  return CONFLICT;
}

/**
 * Merges one requirement. All `versions` must be in the same style. A conflict keeps both sides between conflict
 * markers.
 */
export function mergeThreeWay(versions: ThreeWayMergeInput): { lines: LocatedLine[]; conflicts: MergeConflict[] } {
  const units = {
    base: splitIntoUnits(versions.base),
    ours: splitIntoUnits(versions.ours),
    theirs: splitIntoUnits(versions.theirs),
  };
  const olderVersionUnits = versions.olderVersions.map(splitIntoUnits);
  const conflicts: MergeConflict[] = [];

  const mergeUnit = (
    subject: string,
    aligned: AlignedUnits<MergeUnit>,
    olderUnits: readonly (MergeUnit | undefined)[],
    mergesName = true,
  ): LocatedLine[] => {
    const { base, ours, theirs } = aligned;
    const body = selectSide(aligned, [hasSameText, isEquivalentUnit]);
    const title = mergesName ? selectSide(aligned, [hasSameName, hasEquivalentName]) : body && (theirs ?? body);
    const restoresOlderVersion =
      ours &&
      body === ours &&
      olderUnits.some((unit) => isEquivalentUnit(unit, ours)) &&
      !isEquivalentUnit(ours, theirs);
    const isUncertain = versions.isBaseUncertain && !isEquivalentUnit(theirs, base) && !isEquivalentUnit(theirs, ours);
    if (body !== CONFLICT && title !== CONFLICT && !restoresOlderVersion && !isUncertain && !body === !title) {
      return body && title
        ? body.lines.map((line, index) => (index === body.titleIndex ? renameTitle(line, body.name, title.name) : line))
        : [];
    }
    let reason = 'this change and the source of truth each changed it';
    if (restoresOlderVersion || (isUncertain && ours && isEquivalentUnit(ours, base)))
      reason = 'this change restores an earlier version of it, possibly unintentionally';
    else if (isUncertain)
      reason = 'it has changed in the source of truth since this change was written, and no base was recorded';
    else if (!theirs) reason = 'this change edits it, and the source of truth has dropped it';
    else if (!ours) reason = 'this change drops it, and the source of truth has edited it';
    else if (!base) reason = 'this change and the source of truth each added it, differently';
    const { file, line } = ours ?? units.ours.head;
    const isBackground = subject === BACKGROUND_SUBJECT;
    const scenarioNames = mergesName && !isBackground ? [base, ours, theirs].flatMap((unit) => unit?.name ?? []) : [];
    conflicts.push({ subject, reason, file, line, scenarioNames, isBackground });
    return renderConflictBlock(ours?.lines ?? [], theirs?.lines ?? [], { file, line });
  };

  const alignUnit = (key: 'head' | 'background'): AlignedUnits => ({
    base: units.base[key],
    ours: units.ours[key],
    theirs: units.theirs[key],
  });
  const [head, background, scenarios] = [alignUnit('head'), alignUnit('background'), alignScenarios(units)];
  const listAlignedNotes = alignNotes([...new Set([head, background, ...scenarios.merged, ...scenarios.base])]);
  const olderNotes = olderVersionUnits.flatMap(listNotes);

  const mergeNote = (aligned: AlignedUnits<NoteUnit>): InnerNote[] => {
    const { base, ours, theirs } = aligned;
    const note = ours ?? theirs;
    if (!note) return [];
    if (!ours && versions.keepsOmittedNote?.((base ?? note).text)) return [note];
    if (!ours && !base && versions.keepsOmittedNote) return [];
    const lines = mergeUnit(`the note "${note.text.split(' ', 8).join(' ')}"`, aligned, olderNotes, false);
    return lines.length > 0 ? [{ ...note, lines }] : [];
  };
  const addNotes = (part: AlignedUnits, lines: readonly LocatedLine[]): LocatedLine[] =>
    insertNotes(lines, (part.ours ?? part.theirs)?.titleIndex ?? 0, listAlignedNotes(part).flatMap(mergeNote));

  const olderHeads = olderVersionUnits.map((olderUnits) => olderUnits.head);
  const olderBackgrounds = olderVersionUnits.map((olderUnits) => olderUnits.background);
  const groups = [
    addNotes(head, mergeUnit('the description', head, olderHeads, false)),
    addNotes(background, mergeUnit(BACKGROUND_SUBJECT, background, olderBackgrounds)),
  ];
  const olderScenarios = olderVersionUnits.flatMap((olderUnits) => [...olderUnits.scenarios.values()]);
  // Above the first scenario, a paragraph would become part of the description, so it goes below that scenario.
  const deferredNotes: LocatedLine[][] = [];
  let isInDescription = groups[1]?.length === 0;
  for (const aligned of scenarios.merged) {
    const name = (aligned.ours ?? aligned.theirs)?.name ?? '';
    const olderUnits = olderScenarios.filter((unit) => normalizeName(unit.name) === normalizeName(name));
    const isDroppedAddition = !aligned.base && !aligned.ours && versions.isDropped(name);
    const ownLines = isDroppedAddition ? [] : mergeUnit(`the scenario "${name}"`, aligned, olderUnits);
    const lines = addNotes(aligned, ownLines);
    if (ownLines.length > 0) {
      groups.push(lines, ...deferredNotes.splice(0));
      isInDescription = false;
    } else if (isInDescription && !/^\s*(#|<!--)/.test(lines[0]?.text ?? '')) deferredNotes.push(lines);
    else groups.push(lines);
  }
  return { lines: trimTrailingSeparators(joinParagraphs([...groups, ...deferredNotes])), conflicts };
}
