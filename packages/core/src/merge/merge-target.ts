import { normalizeName } from '../model/names.ts';
import type { Spec } from '../model/spec-model.ts';
import { type Change, findRequirement, listRenameChain, type RequirementRef, type SpecTree } from './change-model.ts';
import { formatBaseText, parseFragment } from './requirement-fragment.ts';
import { getBehaviorKey, matchScenarios } from './scenario-matching.ts';

/** The base and current versions of a requirement that a delta alters. */
export interface MergeTarget {
  base?: RequirementRef;
  olderVersions: RequirementRef[];
  current?: RequirementRef;
  /** Whether the change's author may have seen a version newer than `base`. */
  isBaseUncertain: boolean;
  /** Whether the requirement in the main spec differs, or may differ, from `base`. */
  hasDiverged: boolean;
}

/** Counts the scenarios that `a` and `b` share. A modified scenario counts as 0.5. */
function computeSimilarity(a: RequirementRef, b: RequirementRef): number {
  const pairs = [...matchScenarios(a.requirement.scenarios, b.requirement.scenarios)];
  return pairs.reduce(
    (sum, [scenarioA, scenarioB]) =>
      sum + (scenarioA.name === scenarioB.name && getBehaviorKey(scenarioA) === getBehaviorKey(scenarioB) ? 1 : 0.5),
    0,
  );
}

/** Finds the requirement formerly called `name` in `targetSpec`, by following the renames of other changes. */
function followRenames(tree: SpecTree, targetSpec: Spec, name: string): RequirementRef | undefined {
  const [, ...laterNames] = listRenameChain(tree.listRenames(targetSpec.capability).toReversed(), name);
  return laterNames.map((laterName) => findRequirement(targetSpec, laterName)).find(Boolean);
}

/**
 * Finds the base and current versions of requirement `name`. `targetSpec` is the main spec with the preceding changes
 * merged. If no base is recorded, the base is the requirement's text on disk.
 */
export function findMergeTarget(tree: SpecTree, change: Change, targetSpec: Spec, name: string): MergeTarget {
  const recordedBase = change.getBases().get(targetSpec.capability)?.get(normalizeName(name));
  const matchByName = findRequirement(targetSpec, name);
  const onDisk = findRequirement(tree.getMainSpec(targetSpec.capability), name);
  const text = recordedBase?.text ?? (onDisk && onDisk.spec !== targetSpec ? formatBaseText(onDisk) : undefined);
  const olderVersions = (recordedBase?.earlier ?? []).flatMap(
    (olderText) => parseFragment(olderText, targetSpec) ?? [],
  );
  const isBaseUncertain = recordedBase?.doubtful === true;
  if (text === undefined || (matchByName && formatBaseText(matchByName) === text))
    return {
      base: matchByName,
      olderVersions,
      isBaseUncertain,
      current: matchByName,
      hasDiverged: olderVersions.length > 0,
    };

  const base = parseFragment(text, targetSpec);
  const similarity = base && matchByName ? computeSimilarity(base, matchByName) : -1;
  if (!base || similarity === base.requirement.scenarios.length)
    return { base: base ?? matchByName, olderVersions, isBaseUncertain, current: matchByName, hasDiverged: true };
  // Another requirement may have reused `name` after a rename.
  const renamed = followRenames(tree, targetSpec, name);
  const current =
    renamed && (base.requirement.scenarios.length === 0 || computeSimilarity(base, renamed) > Math.max(similarity, 0))
      ? renamed
      : matchByName;
  return { base, olderVersions, isBaseUncertain, current, hasDiverged: true };
}
