// Detects from the text of a delta that its author had read, or had missed, an edit to the main spec.

import { joinLines } from '../generator/located-lines.ts';
import { normalizeName } from '../model/names.ts';
import type { RequirementRef } from './change-model.ts';
import { createDropMatcher } from './merge-modified.ts';
import { listNotes, listParts, splitIntoUnits } from './merge-units.ts';

/** Returns the words of a requirement, each qualified by the scenario that contains it and by its occurrence count. */
function collectWords(requirementRef: RequirementRef): Set<string> {
  const units = splitIntoUnits(requirementRef);
  const words = [...listParts(units), ...listNotes(units)].flatMap((unit) => {
    const owner = unit === units.head ? '' : normalizeName(unit.name);
    const text = joinLines(unit.lines.filter((_, index) => index !== unit.titleIndex));
    return (text.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => `${owner}\n${word}`);
  });
  return new Set(
    [...Map.groupBy(words, (word) => word).values()].flatMap((group) => group.map((word, index) => `${word} ${index}`)),
  );
}

const collectScenarioNames = ({ requirement }: RequirementRef): Set<string> =>
  new Set(requirement.scenarios.map(({ name }) => normalizeName(name)));

function compareVersions(
  collectItems: (version: RequirementRef) => Set<string>,
  entry: RequirementRef,
  before: RequirementRef,
  after: RequirementRef,
): Record<'ours' | 'added' | 'deleted', Set<string>> {
  const [beforeItems, afterItems] = [collectItems(before), collectItems(after)];
  return {
    ours: collectItems(entry),
    added: afterItems.difference(beforeItems),
    deleted: beforeItems.difference(afterItems),
  };
}

/** Whether `entry`, a MODIFIED requirement, still has every word that the edit from `before` to `after` deleted. */
export function hasMissedEdit(entry: RequirementRef, before: RequirementRef, after: RequirementRef): boolean {
  const { ours, deleted } = compareVersions(collectWords, entry, before, after);
  return deleted.size > 0 && deleted.isSubsetOf(ours);
}

/**
 * Whether `entry`, a MODIFIED requirement, builds on the edit from `before` to `after`. It does if it has every word
 * that the edit added and none that it deleted, or if it uses a scenario's new title in place of the old one.
 */
export function hasAdoptedEdit(entry: RequirementRef, before: RequirementRef, after: RequirementRef): boolean {
  const names = compareVersions(collectScenarioNames, entry, before, after);
  const isDropped = createDropMatcher(entry.requirement);
  const usesNewTitle =
    !names.added.isDisjointFrom(names.ours) &&
    [...names.deleted].some((name) => !names.ours.has(name) && !isDropped(name));
  if (usesNewTitle || [...names.added].some(isDropped)) return true;
  const { ours, added, deleted } = compareVersions(collectWords, entry, before, after);
  // An edit that only deletes words is not evidence, because any rewrite of that text lacks them too.
  return added.size > 0 && added.isSubsetOf(ours) && deleted.isDisjointFrom(ours);
}
