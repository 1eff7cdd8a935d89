import { memoizeWeak } from '../model/collections.ts';
import { normalizeName } from '../model/names.ts';
import type { Bases } from '../model/requirement-base.ts';
import type { NamedNode, Rename, Requirement, Spec } from '../model/spec-model.ts';

export interface Change {
  name: string;
  directory: string;
  /** The change's directory after the merge: in the archive, unless the change is only synced. */
  finalDirectory: string;
  capabilities: string[];
  getDelta(capability: string): Spec;
  getBases(): Bases;
  /** Whether a capability that loses its last requirement is deleted. */
  canRetireCapabilities(): boolean;
}

/** The merge's read-only view of a project. Files are read on demand. */
export interface SpecTree {
  getMainSpec(capability: string): Spec | undefined;
  exists(file: string): boolean;
  /** Returns the active change whose directory contains `file`. */
  findChangeByFile(file: string): Change | undefined;
  /** Lists the active changes that have a delta for `capability`. */
  listChangesByCapability(capability: string): Change[];
  /** Lists the renames in `capability`: those of archived changes, oldest first, then those of active changes. */
  listRenames(capability: string): Rename[];
}

/** A requirement and the spec that contains it. */
export interface RequirementRef {
  spec: Spec;
  requirement: Requirement;
}

export const listDeltas = (change: Change): Spec[] =>
  change.capabilities.map((capability) => change.getDelta(capability));

const getRequirementsByName = memoizeWeak(
  (spec: Spec) => new Map(spec.requirements.map((requirement) => [normalizeName(requirement.name), requirement])),
);

export function findRequirement(spec: Spec | undefined, name: string): RequirementRef | undefined {
  const requirement = spec && getRequirementsByName(spec).get(normalizeName(name));
  return requirement && { spec, requirement };
}

/** Maps each rename to the requirement's original name, following chains (A to B, then B to C). */
const traceRenames = memoizeWeak((delta: Spec) => {
  const [originsByName, originsByRename] = [new Map<string, string>(), new Map<Rename, string>()];
  for (const rename of delta.renames) {
    const origin = originsByName.get(normalizeName(rename.from)) ?? rename.from;
    originsByRename.set(rename, origin);
    originsByName.set(normalizeName(rename.to), origin);
  }
  return { originsByName, originsByRename };
});

/** Returns the name that the requirement `name` had before the renames in `delta`. */
export const getOriginalName = (delta: Spec, name: string): string =>
  traceRenames(delta).originsByName.get(normalizeName(name)) ?? name;

export const getRenameOrigin = (delta: Spec, rename: Rename): string =>
  traceRenames(delta).originsByRename.get(rename) ?? rename.from;

/**
 * Lists `name`, then each name that a chain of `renames` leads to from it, breadth first and in the order of `renames`.
 * All are normalized.
 */
export function listRenameChain(renames: readonly Rename[], name: string): string[] {
  const names = new Set([normalizeName(name)]);
  for (const currentName of names)
    for (const { from, to } of renames) if (normalizeName(from) === currentName) names.add(normalizeName(to));
  return [...names];
}

/** Lists the existing requirements that `delta` modifies, removes or renames, by their original names. */
export function listAlteredNames(delta: Spec): NamedNode[] {
  const renamed = delta.renames.map((rename) => ({
    name: getRenameOrigin(delta, rename),
    file: rename.file,
    line: rename.line,
  }));
  const changed = delta.requirements
    .filter(({ operation }) => operation === 'MODIFIED' || operation === 'REMOVED')
    .map(({ name, file, line }) => ({ name: getOriginalName(delta, name), file, line }));
  return [...new Map([...renamed, ...changed].map((named) => [normalizeName(named.name), named])).values()];
}

/** Lists the names that `delta` introduces by adding or renaming a requirement. */
export function listCreatedNames(delta: Spec): NamedNode[] {
  return [
    ...delta.requirements.filter(({ operation }) => operation === 'ADDED'),
    ...delta.renames.map(({ to, file, line }) => ({ name: to, file, line })),
  ];
}

/**
 * Whether `delta` renames the requirement called `name`. If so, a base stored under `name` belongs to the renamed
 * requirement.
 */
export const isRenameSource = (delta: Spec, name: string): boolean =>
  delta.renames.some(({ from }) => normalizeName(from) === normalizeName(name));

export const wasSynced = (change: Change, delta: Spec, name: string): boolean =>
  change
    .getBases()
    .get(delta.capability)
    ?.get(normalizeName(getOriginalName(delta, name)))?.synced === true && !isRenameSource(delta, name);
