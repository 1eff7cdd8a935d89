// Pairs the scenarios and the notes of three versions of a requirement.

import { normalizeName } from '../model/names.ts';
import type { Scenario } from '../model/spec-model.ts';
import { getInlineKey } from '../parser/markdown-key.ts';
import { isSimilarParagraph } from './inner-notes.ts';
import type { MergeUnit, NoteUnit, PartUnit, RequirementUnits } from './merge-units.ts';
import { matchScenarios } from './scenario-matching.ts';

export interface AlignedUnits<Unit extends MergeUnit = PartUnit> {
  base?: Unit;
  ours?: Unit;
  theirs?: Unit;
}

type Side = 'ours' | 'theirs';

/** Returns the union of `ourOrder` and `theirOrder`, in their order unless ours has reordered `baseOrder`. */
function mergeOrders<Item>(baseOrder: readonly Item[], ourOrder: readonly Item[], theirOrder: readonly Item[]): Item[] {
  const [baseSet, ourSet] = [new Set(baseOrder), new Set(ourOrder)];
  const retainedByOurs = baseOrder.filter((item) => ourSet.has(item));
  const isReorderedByOurs = ourOrder
    .filter((item) => baseSet.has(item))
    .some((item, index) => item !== retainedByOurs[index]);
  const [primaryOrder, secondaryOrder] = isReorderedByOurs ? [ourOrder, theirOrder] : [theirOrder, ourOrder];

  // An item that is only in `secondaryOrder` is inserted before the item that follows it there.
  const primarySet = new Set(primaryOrder);
  const insertionsBefore = new Map<Item, Item[]>();
  let pendingInsertions: Item[] = [];
  for (const item of secondaryOrder) {
    if (!primarySet.has(item)) pendingInsertions.push(item);
    else if (pendingInsertions.length > 0) {
      insertionsBefore.set(item, pendingInsertions);
      pendingInsertions = [];
    }
  }
  return [...primaryOrder.flatMap((item) => [...(insertionsBefore.get(item) ?? []), item]), ...pendingInsertions];
}

/** Aligns the scenarios of the three versions. `merged` is in the order of the result, and `base` in that of the base. */
export function alignScenarios(
  units: Record<keyof AlignedUnits, RequirementUnits>,
): Record<'base' | 'merged', AlignedUnits[]> {
  const alignedByBase = new Map(
    [...units.base.scenarios].map(([scenario, base]): [Scenario, AlignedUnits] => [scenario, { base }]),
  );
  const addedByName = new Map<string, AlignedUnits>();
  const alignSide = (side: Side): AlignedUnits[] => {
    const scenarios = [...units[side].scenarios.keys()];
    const origins = new Map(
      [...matchScenarios([...alignedByBase.keys()], scenarios)].map(([baseScenario, sideScenario]) => [
        sideScenario,
        alignedByBase.get(baseScenario),
      ]),
    );
    return scenarios.map((scenario) => {
      const sameNameAddition = addedByName.get(normalizeName(scenario.name));
      const aligned = origins.get(scenario) ?? (sameNameAddition && !sameNameAddition[side] ? sameNameAddition : {});
      if (!aligned.base) addedByName.set(normalizeName(scenario.name), aligned);
      aligned[side] = units[side].scenarios.get(scenario);
      return aligned;
    });
  };
  const [theirOrder, ourOrder, base] = [alignSide('theirs'), alignSide('ours'), [...alignedByBase.values()]];
  return { base, merged: mergeOrders(base, ourOrder, theirOrder) };
}

/** Limits the similarity search for one note, which would otherwise make the alignment quadratic. */
export const MAX_CANDIDATE_COUNT = 50;

export const isEditOf = (note: NoteUnit, original: NoteUnit): boolean =>
  note.title === undefined
    ? original.title === undefined && isSimilarParagraph(note.text, original.text)
    : getInlineKey(note.title) === getInlineKey(original.title ?? '');

/**
 * Aligns the notes of `parts`, and returns those that belong to each part in the result. A note matches one with the
 * same text, preferably in the same part, or else a similar one in the same part.
 */
export function alignNotes(parts: readonly AlignedUnits[]): (part: AlignedUnits) => AlignedUnits<NoteUnit>[] {
  const partIndexes = new Map<NoteUnit | undefined, number>();
  const listVersionNotes = (version: keyof AlignedUnits): NoteUnit[] =>
    parts.flatMap((part, partIndex) => {
      for (const note of part[version]?.notes ?? []) partIndexes.set(note, partIndex);
      return part[version]?.notes ?? [];
    });
  const alignedByNote = new Map<NoteUnit, AlignedUnits<NoteUnit>>(
    listVersionNotes('base').map((base) => [base, { base }]),
  );
  const getPartKey = (note: NoteUnit): string => String(partIndexes.get(note));

  for (const side of ['theirs', 'ours'] as const) {
    const notes = listVersionNotes(side);
    const matchNotes = (getKey: (note: NoteUnit) => string, matchesEdits = false): void => {
      const unmatchedNotes = notes.filter((candidate) => !alignedByNote.has(candidate));
      if (unmatchedNotes.length === 0) return;
      const candidatesByKey = Map.groupBy(
        [...alignedByNote].filter(
          ([original, aligned]) => !aligned[side] && (!matchesEdits || aligned.base === original),
        ),
        ([original]) => getKey(original),
      );
      for (const note of unmatchedNotes) {
        const [, aligned] =
          candidatesByKey
            .get(getKey(note))
            ?.values()
            .filter(([, candidate]) => !candidate[side])
            .take(MAX_CANDIDATE_COUNT)
            .find(([original]) => !matchesEdits || isEditOf(note, original)) ?? [];
        if (aligned) alignedByNote.set(note, Object.assign(aligned, { [side]: note }));
      }
    };
    matchNotes((note) => `${getPartKey(note)} ${note.text}`);
    matchNotes((note) => note.text);
    matchNotes((note) => note.getSemanticKey());
    matchNotes(getPartKey, true);
    for (const note of notes) alignedByNote.getOrInsert(note, { [side]: note });
  }

  return (part) => {
    const listAligned = (version: keyof AlignedUnits): AlignedUnits<NoteUnit>[] =>
      (part[version]?.notes ?? []).flatMap((note) => alignedByNote.get(note) ?? []);
    return mergeOrders(listAligned('base'), listAligned('ours'), listAligned('theirs')).filter(
      ({ base, ours, theirs }) => {
        const isMovedByOurs = ours && partIndexes.get(ours) !== partIndexes.get(base);
        return parts[partIndexes.get(isMovedByOurs ? ours : (theirs ?? ours)) ?? -1] === part;
      },
    );
  };
}
