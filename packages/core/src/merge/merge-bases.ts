import { normalizeName } from '../model/names.ts';
import type { Base, Bases } from '../model/requirement-base.ts';
import type { Requirement, Spec } from '../model/spec-model.ts';
import {
  type Change,
  findRequirement,
  getOriginalName,
  isRenameSource,
  listAlteredNames,
  type RequirementRef,
} from './change-model.ts';
import type { ChangeMergeResult, MergeResult } from './merge-changes.ts';
import { mergeModifiedRequirement } from './merge-modified.ts';
import { formatBaseText, getRequirementStyle } from './requirement-fragment.ts';

export interface BaseKey {
  capability: string;
  name: string;
}

export function listUnrecordedBases(change: Change, capabilities = change.capabilities): BaseKey[] {
  return capabilities.flatMap((capability) =>
    listAlteredNames(change.getDelta(capability))
      .filter(({ name }) => !change.getBases().get(capability)?.has(normalizeName(name)))
      .map(({ name }) => ({ capability, name })),
  );
}

export function updateBases(bases: Bases, updates: Iterable<readonly [BaseKey, Base | undefined]>): Bases {
  const result: Bases = new Map([...bases].map(([capability, entries]) => [capability, new Map(entries)]));
  for (const [{ capability, name }, base] of updates) {
    const entries = result.get(capability) ?? new Map<string, Base>();
    if (base) entries.set(normalizeName(name), base);
    else entries.delete(normalizeName(name));
    if (entries.size > 0) result.set(capability, entries);
    else result.delete(capability);
  }
  return result;
}

/** Finds the MODIFIED entry of `delta` for the requirement that was called `name` before the change. */
export const findModifiedEntry = (delta: Spec, name: string): Requirement | undefined =>
  delta.requirements.find(
    (entry) =>
      entry.operation === 'MODIFIED' && normalizeName(getOriginalName(delta, entry.name)) === normalizeName(name),
  );

/**
 * Creates a base from `base`, a version found in git. Records in `earlier` each version in `olderSpecs` that `delta`
 * would restore.
 */
export function inferBase(delta: Spec, name: string, base: RequirementRef, olderSpecs: readonly Spec[]): Base {
  const text = formatBaseText(base);
  const requirement = findModifiedEntry(delta, name);
  if (!requirement) return { text };
  const versions = new Map(
    olderSpecs
      .flatMap((spec) => findRequirement(spec, name) ?? [])
      .map((version) => [formatBaseText(version), version]),
  );
  versions.delete(text);
  const earlier = [...versions].flatMap(([olderText, version]) => {
    const target = { base, current: base, olderVersions: [version], isBaseUncertain: false, hasDiverged: true };
    const merged = mergeModifiedRequirement(
      { spec: delta, requirement },
      target,
      getRequirementStyle(base.spec, base.requirement),
    );
    return 'conflicts' in merged && merged.conflicts.length > 0 ? [olderText] : [];
  });
  return earlier.length > 0 ? { text, earlier } : { text };
}

/**
 * Returns the bases of a change after a sync. Each base is the delta's text, not the merged text, so that edits by
 * other changes remain on their side and survive when this change is merged again.
 */
export function computeSyncedBases({ change, effects }: ChangeMergeResult, { getSpec }: MergeResult): Bases {
  const updates = [...effects].flatMap(([capability, capabilityEffects]) =>
    capabilityEffects.flatMap(({ operation, entry, name, base }): [BaseKey, Base][] => {
      if (!entry || operation === 'REMOVED' || !findRequirement(getSpec(capability), name)) return [];
      if (operation === 'ADDED' && isRenameSource(entry.spec, name)) return [];
      const originalName = getOriginalName(entry.spec, entry.requirement.name);
      const previousBase = change.getBases().get(capability)?.get(normalizeName(originalName));
      const unsynced = previousBase?.synced ? previousBase.unsynced : base ? formatBaseText(base) : '';
      return [
        [
          { capability, name: originalName },
          { text: formatBaseText(entry), synced: true, unsynced },
        ],
      ];
    }),
  );
  return updateBases(change.getBases(), updates);
}
