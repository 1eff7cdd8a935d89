// Queries on a `ProjectContext` that several operations share.

import { DEFAULT_SCENARIO_TIMEOUT_SECONDS } from '@specsource/core/config/setting-schemas';
import { sortWithDependencies } from '@specsource/core/merge/change-dependencies';
import { type Change, listDeltas } from '@specsource/core/merge/change-model';
import { type ChangeMergeResult, type MergeResult, mergeChanges } from '@specsource/core/merge/merge-changes';
import { isSpecOrGeneratedFile } from '@specsource/core/model/monorepo-paths';
import { formatSuggestion } from '@specsource/core/model/names';
import { parseSpecPath, SPEC_FILE } from '@specsource/core/model/project-paths';
import type { Spec } from '@specsource/core/model/spec-model';
import type { ArchiveEntry } from '@specsource/core/report/requirement-history';
import { DirectoryReader } from '../platform/directory-reader.ts';
import { createOperationError, createUsageError, readOrDefault } from '../platform/operation-error.ts';
import { normalizePathArgument } from './change-collection.ts';
import type { ProjectContext } from './project-context.ts';
import type { StoredChange } from './stored-change.ts';

export type ItemType = 'change' | 'spec';

export type Item = { type: 'change'; change: StoredChange } | { type: 'spec'; capability: string };

/** Resolves `name`, a name or a path, to a change or a capability. Throws if it is unknown or ambiguous. */
export function requireItem({ changes, mainSpecs }: ProjectContext, name: string, type?: ItemType): Item {
  const change = type === 'spec' ? undefined : changes.find(name);
  const normalizedName = normalizePathArgument(name).replace(`/${SPEC_FILE}`, '');
  const path = parseSpecPath(`${normalizedName}/${SPEC_FILE}`);
  const capability = path?.change === undefined ? (path?.capability ?? normalizedName) : normalizedName;
  const isSpec = type !== 'change' && mainSpecs.has(capability);
  if (change && isSpec)
    throw createUsageError(`"${name}" is both a change and a capability.`, 'Add --type change or --type spec.');
  if (change) return { type: 'change', change };
  if (isSpec) return { type: 'spec', capability };
  if (type !== 'spec' && changes.listBacklog().includes(name)) return { type: 'change', change: changes.require(name) };
  const names = [
    ...(type === 'spec' ? [] : changes.listNames()),
    ...(type === 'change' ? [] : mainSpecs.listCapabilities()),
  ];
  throw createOperationError(
    'unknown-item',
    `There is no ${type === 'spec' ? 'capability' : (type ?? 'change or capability')} "${name}".`,
    formatSuggestion(name, names),
  );
}

/** Merges `change` together with the changes that it depends on. */
export const mergeWithDependencies = ({ tree }: ProjectContext, change: StoredChange): MergeResult =>
  mergeChanges(tree, sortWithDependencies(tree, [change]));

/** Returns one change's result within a merge. Compares directories, because the merge may come from `withPlan`. */
export const getChangeResult = ({ results }: MergeResult, { directory }: Change): ChangeMergeResult =>
  results.find(({ change }) => change.directory === directory) as ChangeMergeResult;

/** The commit ID is only displayed or recorded, so a git failure is ignored. */
export const getHeadCommit = async ({ repository }: ProjectContext): Promise<string | undefined> =>
  repository?.resolveCommit('HEAD').catch(() => undefined);

export const getScenarioTimeoutSeconds = ({ settings }: ProjectContext): number =>
  settings.get('acceptance').timeout ?? DEFAULT_SCENARIO_TIMEOUT_SECONDS;

/** Lists the main specs, except a store's capabilities that other repositories prove. */
export const listOwnedSpecs = ({ mainSpecs, store, provesCapability }: ProjectContext): Spec[] =>
  mainSpecs
    .listCapabilities()
    .flatMap((capability) => (!store || provesCapability(capability) ? (mainSpecs.getSpec(capability) ?? []) : []));

export const toArchiveEntry = (change: StoredChange): ArchiveEntry => ({
  directory: change.name,
  deltas: listDeltas(change),
  getBases: change.getBases,
  proposal: readOrDefault(() => change.readProposal(), undefined),
  receipt: change.getLock().receipt,
});

/** Converts the project-relative `file` to its path in the store, if it is one of the store's spec files. */
export function toStoreSpecPath({ root, store }: ProjectContext, file: string): string | undefined {
  const storePath =
    store && new DirectoryReader(store.root).toRelativePath(new DirectoryReader(root).toAbsolutePath(file));
  return storePath !== undefined && isSpecOrGeneratedFile(storePath) ? storePath : undefined;
}
