// Distinguishes the archived changes that a commit range reverts from those whose directories it only deletes.

import { EMPTY_LOCK, type Lock, parseBases, wasMerged } from '@specsource/core/config/lock-file';
import {
  ARCHIVE_DIRECTORY,
  getMainSpecPath,
  LOCK_FILE,
  parseSpecPath,
  stripDatePrefix,
} from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import type { Spec } from '@specsource/core/model/spec-model';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import type { CapabilityRange, ReplayStep } from '@specsource/core/policy/range/replay';
import { isDeltaReverted } from '@specsource/core/policy/range/reverted-delta';
import { listCommitsSince } from '../../git/history.ts';
import type { Repository } from '../../git/repository.ts';
import type { RangeContents } from '../../guard/commit-range.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { invertArchivedDelta } from './invert-archived-delta.ts';

export interface Revert {
  /** The name of the deleted archive directory. */
  name: string;
  /** The inverse of each merged delta. */
  steps: ReplayStep[];
}

export interface RevertsInput {
  repository: Repository;
  contents: RangeContents;
  initialLocks: ReadonlyMap<string, Lock>;
  /** The names of the archive directories that the range deleted or replaced. */
  removedNames: readonly string[];
  /** The undated names of the changes that the range made active or archived again. */
  restoredNames: ReadonlySet<string>;
  capabilities: readonly Omit<CapabilityRange, 'reverted'>[];
}

/** Lists the names of the archive directories that a commit of `git revert` modifies after `mergeBase`. */
async function listGitRevertedNames(repository: Repository, mergeBase: string): Promise<Set<string | undefined>> {
  const commits = (await listCommitsSince(repository, mergeBase)).filter(({ subject }) => /^Revert "/.test(subject));
  const paths = commits.flatMap(({ files }) => files.map(({ file }) => parseSpecPath(file)));
  return new Set(paths.flatMap((path) => (path?.isArchived ? path.change : [])));
}

/** Lists the reverts among `removedNames`, newest archive first. */
export async function findReverts(
  context: ProjectContext,
  { repository, contents: { mergeBase, files }, initialLocks, removedNames, restoredNames, capabilities }: RevertsInput,
): Promise<Revert[]> {
  if (removedNames.length === 0) return [];
  const getLock = (name: string): Lock => initialLocks.get(`${ARCHIVE_DIRECTORY}/${name}/${LOCK_FILE}`) ?? EMPTY_LOCK;
  const getArchiveTime = (name: string): string => getLock(name).receipt?.at ?? name;
  const deltaPathsByName = Map.groupBy(
    files.flatMap((file) => {
      const { isArchived, change, capability } = parseSpecPath(file) ?? {};
      return isArchived && capability !== undefined ? { file, change, capability } : [];
    }),
    ({ change }) => change,
  );
  const editedFiles = new Set(files);
  const rangesByCapability = new Map(capabilities.map((range) => [range.capability, range]));
  const gitRevertedNames = await listGitRevertedNames(repository, mergeBase);
  // These deltas apply after the inverse of a newer archive, so they determine the final text of their requirements.
  const laterDeltas: Spec[] = capabilities.flatMap(({ archived, synced }) =>
    [...archived, ...synced].map(({ delta }) => delta),
  );

  const reverts: Revert[] = [];
  for (const name of removedNames.toSorted((a, b) => (getArchiveTime(a) < getArchiveTime(b) ? -1 : 1))) {
    const lock = getLock(name);
    const deltaPaths = wasMerged(lock) ? (deltaPathsByName.get(name) ?? []) : [];
    const isSpecEdited = ({ capability }: { capability: string }): boolean =>
      editedFiles.has(getMainSpecPath(capability));
    const isRestored = restoredNames.has(stripDatePrefix(name));
    if (!isRestored && !gitRevertedNames.has(name) && !deltaPaths.some(isSpecEdited)) continue;

    const archivedChange = { directory: `${ARCHIVE_DIRECTORY}/${name}`, getBases: () => parseBases(lock) };
    const texts = await repository.readFilesAtRevisions(deltaPaths.map(({ file }) => [mergeBase, file]));
    const [steps, outcomes]: [ReplayStep[], (boolean | undefined)[]] = [[], []];
    for (const [index, { file, capability }] of deltaPaths.entries()) {
      const identity = context.specReader.getIdentity(capability, 'delta');
      const delta = parseSpec(createSource(file, texts[index] ?? ''), identity);
      const inverse = await invertArchivedDelta(context, archivedChange, delta, mergeBase, []);
      const currentSpec = context.mainSpecs.getSpec(capability);
      const range = rangesByCapability.get(capability) ?? { startSpec: currentSpec, endSpec: currentSpec };
      outcomes.push(isDeltaReverted(delta, inverse.delta, range, laterDeltas));
      if (isSpecEdited({ capability })) steps.push({ change: name, ...inverse });
    }
    // The conflicts of `git revert` may be resolved to any text, so its commit is evidence by itself.
    if (gitRevertedNames.has(name) || (!outcomes.includes(false) && (isRestored || outcomes.includes(true)))) {
      reverts.push({ name, steps });
      laterDeltas.push(...steps.map(({ delta }) => delta));
    }
  }
  return reverts.reverse();
}
