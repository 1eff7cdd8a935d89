import { memoize, memoizeWeak } from '../model/collections.ts';
import { createWarning, type Diagnostic } from '../model/diagnostic.ts';
import { formatQuotedList, normalizeName, normalizeNameLoosely } from '../model/names.ts';
import type { NamedNode, Spec } from '../model/spec-model.ts';
import {
  type Change,
  findRequirement,
  listAlteredNames,
  listCreatedNames,
  listDeltas,
  type SpecTree,
} from './change-model.ts';
import { type MergeResult, mergeChanges } from './merge-changes.ts';
import { findMergeTarget } from './merge-target.ts';

export interface ChangeDependency {
  /** The change that provides the requirement. */
  change: Change;
  capability: string;
  /** The requirement's name, and its location in the dependent change's delta. */
  requirement: NamedNode;
}

const getCreatedKeys = memoizeWeak(
  (delta: Spec) => new Set(listCreatedNames(delta).map(({ name }) => normalizeName(name))),
);

/** Lists the dependencies of `change`: the changes that add a requirement which it modifies, removes or renames. */
export function listDependencies(tree: SpecTree, change: Change): ChangeDependency[] {
  return listDeltas(change).flatMap((delta) => {
    const { capability } = delta;
    const mainSpec = tree.getMainSpec(capability);
    return listAlteredNames(delta).flatMap((requirement) => {
      if (findRequirement(mainSpec, requirement.name)) return [];
      const createsRequirement = (otherChange: Change): boolean =>
        otherChange !== change && getCreatedKeys(otherChange.getDelta(capability)).has(normalizeName(requirement.name));
      const provider = tree.listChangesByCapability(capability).find(createsRequirement);
      const renamedTarget = provider && mainSpec && findMergeTarget(tree, change, mainSpec, requirement.name).current;
      return provider && !renamedTarget ? [{ change: provider, capability, requirement }] : [];
    });
  });
}

/** Returns `changes` and their transitive dependencies in topological order, dependencies first. */
export function sortWithDependencies(tree: SpecTree, changes: readonly Change[]): Change[] {
  const visited = new Set<Change>();
  const ordered: Change[] = [];
  const visitChange = (change: Change): void => {
    if (visited.has(change)) return;
    visited.add(change);
    for (const dependency of listDependencies(tree, change)) visitChange(dependency.change);
    ordered.push(change);
  };
  changes.forEach(visitChange);
  return ordered;
}

/** Merges the dependencies of `change` into the main specs. `change` itself is merged into the result. */
export const mergeDependencies = (tree: SpecTree, change: Change): MergeResult =>
  mergeChanges(tree, sortWithDependencies(tree, [change]).slice(0, -1));

export interface Overlap {
  capability: string;
  requirement: NamedNode;
  /** All active changes that reference the requirement, including the queried change. */
  changes: Change[];
}

const listReferencedNames = (change: Change, capability: string): NamedNode[] => {
  const delta = change.getDelta(capability);
  return [
    ...new Map(
      [...listCreatedNames(delta), ...listAlteredNames(delta)].map((named) => [
        normalizeNameLoosely(named.name),
        named,
      ]),
    ).values(),
  ];
};

/** Lists the loosely normalized names of the requirements in the delta of `change` for `capability`. */
export const listReferencedKeys = (change: Change, capability: string): string[] =>
  listReferencedNames(change, capability).map(({ name }) => normalizeNameLoosely(name));

/**
 * Returns a function that finds the requirements that a change shares with other active changes. A caller that caches
 * results can override `listKeys` and `memoizeLookup`.
 */
export function createOverlapFinder(
  tree: SpecTree,
  listKeys = listReferencedKeys,
  memoizeLookup = memoize,
): (change: Change) => Overlap[] {
  const getChangesByKey = memoizeLookup((capability: string) => {
    const references = tree
      .listChangesByCapability(capability)
      .flatMap((change) => listKeys(change, capability).map((key) => ({ change, key })));
    return new Map(
      [...Map.groupBy(references, ({ key }) => key)].map(([key, group]) => [key, group.map(({ change }) => change)]),
    );
  });
  return (change) =>
    change.capabilities.flatMap((capability) =>
      listReferencedNames(change, capability).flatMap((requirement) => {
        const changes = getChangesByKey(capability).get(normalizeNameLoosely(requirement.name)) ?? [];
        return changes.length > 1 ? [{ capability, requirement, changes }] : [];
      }),
    );
}

const MAX_LISTED_CHANGE_COUNT = 4;

export function createRelationWarnings(
  change: Change,
  dependencies: readonly ChangeDependency[],
  overlaps: readonly Overlap[],
): Diagnostic[] {
  const isDependency = ({ requirement }: Overlap): boolean =>
    dependencies.some(
      (dependency) =>
        dependency.requirement.file === requirement.file && dependency.requirement.name === requirement.name,
    );
  return [
    ...dependencies.map(({ change: otherChange, requirement }) =>
      createWarning(
        'depends-on-change',
        `"${requirement.name}" comes from the change "${otherChange.name}", so "${change.name}" depends on it.`,
        requirement,
        `Archive "${otherChange.name}" first, or both together.`,
      ),
    ),
    ...overlaps
      .filter((overlap) => !isDependency(overlap))
      .map(({ requirement, changes }) => {
        const otherNames = changes
          .slice(0, MAX_LISTED_CHANGE_COUNT + 1)
          .filter((otherChange) => otherChange !== change)
          .slice(0, MAX_LISTED_CHANGE_COUNT)
          .map(({ name }) => name);
        const unlistedCount = changes.length - 1 - otherNames.length;
        const message = `"${requirement.name}" is changed by "${change.name}" and also by ${formatQuotedList(otherNames)}${unlistedCount > 0 ? ` and ${unlistedCount} more` : ''}.`;
        return createWarning(
          'overlap',
          message,
          requirement,
          'Edits to different scenarios merge. Two edits to one scenario will conflict.',
        );
      }),
  ];
}
