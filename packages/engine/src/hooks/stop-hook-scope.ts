// Selects the changes whose scenarios must pass before an agent may stop.

import { ARCHIVE_DIRECTORY, CHANGES_DIRECTORY, parseSpecPath } from '@specsource/core/model/project-paths';
import { isChangeLock } from '@specsource/core/policy/guard/zones';
import type { Fingerprint } from '../execution/fingerprint.ts';
import { readLastPassingFingerprint } from '../execution/result-store.ts';
import { listChangedFiles } from '../git/diff.ts';
import { countCommitsSince, listBranchFiles } from '../git/history.ts';
import { listDefaultBranchTips } from '../git/refs.ts';
import { hasRequiredArtifacts } from '../guard/edit-violations.ts';
import { UncommittedWork } from '../guard/uncommitted-work.ts';
import { readState } from '../platform/state-store.ts';
import { mergeWithDependencies } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { mergeAndRecoverBases } from '../validation/bases/recover-bases.ts';
import { type InitialFingerprint, indexFinishedChanges } from './conversation-state.ts';

/** What indicates that the agent has implemented a change. */
interface WorkEvidence {
  /** The change that `spec apply` last ran for. */
  appliedChangeName: string | undefined;
  hasUncommittedCode: boolean;
  /** Whether a manifest, or code outside the project directory, was edited. Neither appears in the project's history. */
  hasOtherWork: boolean;
  /** Whether the code differs from the initial fingerprint. */
  hasNewCode: boolean;
}

/**
 * Lists the entries of `changes` that are being implemented: the code differs from the commit in which the change was
 * proposed.
 */
async function listChangesInProgress(
  work: UncommittedWork,
  changes: readonly StoredChange[],
  { appliedChangeName, hasUncommittedCode, hasOtherWork, hasNewCode }: WorkEvidence,
): Promise<StoredChange[]> {
  const { repository, status, policy } = work;
  const [lastArchiveCommit] = (status.head && (await repository?.listFileCommits(ARCHIVE_DIRECTORY))) || [];
  const activities = await Promise.all(
    changes.map(async (change) => {
      const history = (status.head && (await repository?.listFileCommits(change.directory))) || [];
      const isApplied = change.getStage() !== 'proposed' || change.name === appliedChangeName;
      // Code committed before the last archive belongs to that archived change, unless `change` is known to be in
      // progress.
      const predatesLastArchive =
        !isApplied &&
        lastArchiveCommit &&
        history.length > 0 &&
        (await repository?.listFileCommits(change.directory, lastArchiveCommit))?.length;
      const [latestCommit, proposalCommit] = [history[0], predatesLastArchive ? lastArchiveCommit : history.at(-1)];
      const committedFiles =
        repository && !hasUncommittedCode && proposalCommit && status.head
          ? await listChangedFiles(repository, proposalCommit, status.head)
          : [];
      const files = committedFiles
        .filter((file) => policy.classifyFile(file) === 'code')
        .map((file) => ({ file, isNew: false }));
      const changedCodeFiles =
        files.length > 0
          ? await policy.listSignificantFiles({ ...work.getChangeset(), files, parent: proposalCommit })
          : [];
      const ageInCommits = repository && latestCommit ? await countCommitsSince(repository, latestCommit) : Infinity;
      return {
        change,
        ageInCommits,
        isApplied,
        hasCode:
          hasUncommittedCode ||
          changedCodeFiles.length > 0 ||
          (isApplied && (hasOtherWork || (hasNewCode && history.length === 0))),
      };
    }),
  );
  const candidates = activities.filter(({ hasCode }) => hasCode).sort((a, b) => a.ageInCommits - b.ageInCommits);
  const appliedCandidates = candidates.filter(({ isApplied }) => isApplied);
  // Other proposals are expected to fail. Without an applied change, the code is attributed to the most recently
  // modified one.
  return (appliedCandidates.length > 0 ? appliedCandidates : candidates.slice(0, 1)).map(({ change }) => change);
}

/** Lists the names of the changes that the current branch modified. The set is empty on the main branch. */
async function listBranchChanges({ repository, status }: UncommittedWork): Promise<Set<string>> {
  const trunkTips = repository && status.head ? await listDefaultBranchTips(repository) : [];
  if (!repository || trunkTips.length === 0) return new Set();
  const committedFiles = await listBranchFiles(repository, CHANGES_DIRECTORY, trunkTips);
  const files = [...committedFiles, ...status.uncommitted.map(({ file }) => file)];
  return new Set(files.flatMap((file) => (isChangeLock(file) ? [] : (parseSpecPath(file)?.change ?? []))));
}

const isProvedLocally = ({ provesCapability }: ProjectContext, { capabilities }: StoredChange): boolean =>
  capabilities.length === 0 || capabilities.some(provesCapability);

/**
 * Lists the written changes, excluding unrelated ones: a change from the main branch when the current branch modifies
 * other changes, and a change that fails to merge and was not edited in this checkout.
 */
async function listRelevantChanges(
  originalContext: ProjectContext,
  work: UncommittedWork,
  initialFingerprint: InitialFingerprint | undefined,
  appliedChangeName: string | undefined,
): Promise<StoredChange[]> {
  const writtenChanges = originalContext.changes
    .listActive()
    .filter((change) => hasRequiredArtifacts(change) && isProvedLocally(originalContext, change));
  const branchChanges = writtenChanges.length > 0 ? await listBranchChanges(work) : new Set();
  if (branchChanges.size > 0)
    return writtenChanges.filter(({ name }) => branchChanges.has(name) || name === appliedChangeName);

  const uncommittedChanges = new Set(work.status.uncommitted.map(({ file }) => parseSpecPath(file)?.change));
  const isEdited = (change: StoredChange): boolean =>
    uncommittedChanges.has(change.name) ||
    change
      .listFiles()
      .some(
        (file) =>
          (originalContext.files.stat(`${change.directory}/${file}`)?.mtimeMs ?? 0) >
          (initialFingerprint?.startTimeMs ?? Infinity),
      );
  // Any team that shares a store may have started its changes.
  if (originalContext.store && writtenChanges.some(({ name }) => name === appliedChangeName))
    return writtenChanges.filter((change) => change.name === appliedChangeName || isEdited(change));
  const context = await mergeAndRecoverBases(originalContext, writtenChanges);
  const canMerge = ({ name }: StoredChange): boolean =>
    mergeWithDependencies(context, context.changes.require(name)).results.every(({ isMerged }) => isMerged);
  return writtenChanges.filter((change) => change.name === appliedChangeName || isEdited(change) || canMerge(change));
}

/** For each part of a `Fingerprint`, whether it differs from an earlier one. */
interface FingerprintDiff {
  code: boolean;
  tests: boolean;
  other: boolean;
}

const diffFingerprints = (previous: Fingerprint | undefined, current: Fingerprint): FingerprintDiff => ({
  code: (previous ?? current).code !== current.code,
  tests: (previous ?? current).tests !== current.tests,
  other: (previous ?? current).other !== current.other,
});

async function listImplementedChanges(
  context: ProjectContext,
  fingerprint: Fingerprint,
  initialFingerprint: InitialFingerprint | undefined,
): Promise<StoredChange[] | undefined> {
  const diff = diffFingerprints(initialFingerprint?.fingerprint, fingerprint);
  const hasReliableFingerprint = initialFingerprint !== undefined && !initialFingerprint.mayIncludeAgentEdits;
  if (hasReliableFingerprint && !diff.code && !diff.other) return undefined;

  const work = await UncommittedWork.load(context);
  const { classifyFile } = work.policy;
  const significantFiles = new Set(await work.policy.listSignificantFiles(work.getChangeset()));
  const uncommittedFiles = work.status.uncommitted.filter(({ file }) => significantFiles.has(file));
  const hasUncommittedKind = (...kinds: string[]): boolean =>
    uncommittedFiles.some(({ file }) => kinds.includes(classifyFile(file)));
  // A log or a screenshot that a run wrote to the tests zone is not a new test.
  const hasTestEdits = uncommittedFiles.some(
    ({ file, isNew }) => classifyFile(file) === 'tests' && (!isNew || /\.([cm]?[jt]sx?|py)$/.test(file)),
  );
  const hasSpecEdits = uncommittedFiles.some(({ file }) => {
    const path = parseSpecPath(file);
    return (
      path?.change !== undefined &&
      !path.isArchived &&
      (path.capability !== undefined || path.relativePath === 'proposal.md')
    );
  });
  // Without a reliable initial fingerprint, the uncommitted files are the best evidence of the agent's edits.
  if (!hasReliableFingerprint && !hasUncommittedKind('code') && (hasTestEdits || hasSpecEdits)) return undefined;

  const appliedChangeName = readState<string>(context.files, 'applying');
  const changes = await listRelevantChanges(context, work, initialFingerprint, appliedChangeName);
  const changesInProgress = await listChangesInProgress(work, changes, {
    appliedChangeName,
    hasUncommittedCode: hasUncommittedKind('code') && (diff.code || !hasReliableFingerprint),
    hasOtherWork:
      (diff.code && work.repository?.prefix !== '') ||
      (hasUncommittedKind('manifest') && !diff.tests && !hasSpecEdits && (diff.other || !hasReliableFingerprint)),
    hasNewCode: diff.code,
  });
  if (changesInProgress.length > 0 || diff.code || diff.other) return changesInProgress;
  const diffSinceLastPass = diffFingerprints(readLastPassingFingerprint(context), fingerprint);
  const hasNeutralEdits = uncommittedFiles.some(({ file }) => classifyFile(file) === 'neutral' && !parseSpecPath(file));
  return hasUncommittedKind('code', 'manifest') || hasNeutralEdits || diffSinceLastPass.code || diffSinceLastPass.other
    ? []
    : undefined;
}

/**
 * Lists the changes to prove in addition to the main specs. Returns `undefined` if the agent made no edit that needs
 * proof.
 */
export async function listChangesToProve(
  context: ProjectContext,
  fingerprint: Fingerprint,
  initialFingerprint: InitialFingerprint | undefined,
): Promise<StoredChange[] | undefined> {
  const implementedChanges = await listImplementedChanges(context, fingerprint, initialFingerprint);
  // Completing the last task declares the change finished, so it is proved regardless of other edits.
  const newlyFinishedChanges = [...(initialFingerprint ? indexFinishedChanges(context) : [])].flatMap(
    ([changeDigest, change]) =>
      !initialFingerprint?.finishedChangeDigests.includes(changeDigest) && hasRequiredArtifacts(change) ? change : [],
  );
  return newlyFinishedChanges.length > 0
    ? [...new Set([...newlyFinishedChanges, ...(implementedChanges ?? [])])]
    : implementedChanges;
}
