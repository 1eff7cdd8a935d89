import { createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { isOutsideProject } from '@specsource/core/model/monorepo-paths';
import { parseSpecPath } from '@specsource/core/model/project-paths';
import { RESOLVE_HINT } from '@specsource/core/parser/conflict-markers';
import { groupFilesByZone, ZONE_GROUPS_BY_RULE, type Zone } from '@specsource/core/policy/guard/zones';
import { getInProgressOperation } from '../../git/in-progress-operation.ts';
import { isHeadDetached } from '../../git/refs.ts';
import { commitFiles, stageFiles, stageProject } from '../../git/staging.ts';
import { requireRepository } from '../../guard/commit-range.ts';
import { UncommittedWork } from '../../guard/uncommitted-work.ts';
import { listOutputFiles } from '../../guard/working-tree.ts';
import type { ZonePolicy } from '../../guard/zone-policy.ts';
import { toPosixPath } from '../../platform/directory-reader.ts';
import { createOperationError, createUsageError, NO_LOCATION, toDiagnostics } from '../../platform/operation-error.ts';
import { listOrphanedFeatureTargets, planFeatureWrites } from '../../project/feature-files.ts';
import { isStoreFile, type Project, toSpecProject } from '../../project/project.ts';
import { createProjectContext, withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import { createSecretMasker } from '../../project/secret-masker.ts';
import { createLocalPathFinder } from './local-paths.ts';

export interface CommitResult {
  ok: boolean;
  /** In creation order. The list ends before the first rejected commit. */
  commits: { id: string; zones: Zone[]; files: string[]; store?: string }[];
  /**
   * The files that remain uncommitted, relative to the repository root: files outside the project, a hook's edits,
   * and untracked dependency directories and `.env` files.
   */
  remaining: string[];
  diagnostics: Diagnostic[];
}

interface PlannedCommit {
  zones: Zone[];
  files: string[];
}

function splitByZone(files: readonly string[], { classifyFile, rule }: ZonePolicy): PlannedCommit[] {
  const zoneFiles = groupFilesByZone(files, classifyFile);
  const plannedCommits = ZONE_GROUPS_BY_RULE[rule]
    .map((zones) => ({
      zones: zones.filter((zone) => zoneFiles.has(zone)),
      files: zones.flatMap((zone) => zoneFiles.get(zone) ?? []),
    }))
    .filter((plannedCommit) => plannedCommit.files.length > 0);
  const [firstCommit = { zones: [], files: [] }] = plannedCommits;
  // Neutral files under a spec path, such as a change's tasks, join the first commit. Other neutral files join the
  // last, with the code.
  for (const file of files.filter((candidate) => classifyFile(candidate) === 'neutral'))
    (parseSpecPath(file) ? firstCommit : (plannedCommits.at(-1) ?? firstCommit)).files.push(file);
  return plannedCommits.length > 0 ? plannedCommits : [firstCommit];
}

/** With `fileFilter`, only the matching files are committed. */
async function commitByZone(
  project: Project,
  message: string,
  fileFilter?: (file: string) => boolean,
): Promise<CommitResult> {
  const context = createProjectContext(project);
  const repository = requireRepository(context).withSharedFiles(context.store?.root);
  const [initialWork, { isMerge, pickedCommit }] = await Promise.all([
    UncommittedWork.load(context),
    getInProgressOperation(repository),
  ]);
  const [unmergedFile] = initialWork.status.unmerged;
  if (unmergedFile !== undefined)
    throw createOperationError(
      'conflict-marker',
      'This file has an unresolved git conflict.',
      RESOLVE_HINT,
      getFileLocation(unmergedFile),
    );
  if (isMerge)
    throw createOperationError(
      'git-busy',
      'A merge is in progress, and it must be one commit.',
      'Finish it with "git commit".',
    );
  if (pickedCommit && (await repository.resolveCommit('CHERRY_PICK_HEAD')))
    throw createOperationError(
      'git-busy',
      'A cherry-pick is in progress.',
      'Finish it with "git cherry-pick --continue".',
    );

  // Remove the orphaned feature files of changes that were deleted or moved to the backlog.
  await withWriteLock(project, (currentContext, writer) =>
    writer.applyPlan({
      steps: planFeatureWrites(currentContext, listOrphanedFeatureTargets(currentContext), []),
      command: 'spec extract',
    }),
  );

  const reportFiles = ['spec-report.html', ...listOutputFiles(context)];
  const trackedFiles = new Set((await repository.listIndexEntries()).map(({ file }) => file));
  const excludedFiles: string[] = [];
  for (const file of reportFiles)
    if (!trackedFiles.has(file) && context.files.exists(file) && !(await repository.isIgnored(file)))
      excludedFiles.push(file);
  const uncommittedFiles = initialWork.status.uncommitted.map(({ file }) => file);
  const findLocalPath = await createLocalPathFinder(repository, uncommittedFiles.map(repository.toRepositoryPath));
  const editedFiles = uncommittedFiles.filter((file) => !findLocalPath(repository.toRepositoryPath(file)));
  // A staged deletion is not excluded, because git rejects an ignored path even in an exclude pathspec.
  const localPaths = new Set(
    initialWork.status.uncommitted.flatMap(
      ({ file, isNew }) => (isNew && findLocalPath(repository.toRepositoryPath(file))) || [],
    ),
  );
  await (fileFilter
    ? stageFiles(repository, editedFiles.filter(fileFilter))
    : stageProject(repository, [...excludedFiles.map(repository.toRepositoryPath), ...localPaths])
  ).catch((error: unknown) => {
    if (!/index\.lock.*(read-only|not permitted)/i.test(toDiagnostics(error)[0]?.message ?? '')) throw error;
    throw createOperationError(
      'sandbox',
      'This sandbox does not let git write.',
      'No commit is needed to go on. Ask the user to run this command.',
    );
  });
  await stageFiles(repository, editedFiles.filter(isOutsideProject));
  const { policy, status } = await UncommittedWork.load(context);
  const files = status.staged.map(({ file }) => file).filter(fileFilter ?? Boolean);

  const plannedCommits = files.length > 0 ? splitByZone(files, policy) : [];
  const [subject, ...body] = message.trim().split('\n');
  const commits: CommitResult['commits'] = [];
  const diagnostics: Diagnostic[] = [];
  for (const plannedCommit of plannedCommits) {
    const commitMessage = [
      plannedCommits.length > 1 ? `${subject} (${plannedCommit.zones.join(' and ')})` : subject,
      ...body,
    ].join('\n');
    try {
      commits.push({ ...plannedCommit, id: await commitFiles(repository, plannedCommit.files, commitMessage) });
    } catch (error) {
      const hint = 'Fix the error and run the command again. It continues with the remaining files, which are staged.';
      diagnostics.push(
        ...toDiagnostics(error).map((diagnostic) => ({
          ...createSecretMasker(context).maskDiagnostic(diagnostic),
          code: 'commit-refused',
          hint,
        })),
      );
      break;
    }
  }
  const remaining = (await repository.toRootScope().getStatus()).uncommitted
    .map(({ file }) => findLocalPath(file) ?? file)
    .filter((file) => !excludedFiles.includes(file.slice(repository.prefix.length)));
  return { ok: diagnostics.length === 0, commits, remaining: [...new Set(remaining)], diagnostics };
}

/**
 * Commits all uncommitted work, one zone at a time, running the repository's git hooks. The store is committed first.
 */
export async function commitWork(project: Project, { message }: { message: string }): Promise<CommitResult> {
  if (message.trim() === '') throw createUsageError('The commit message is empty.');
  const { store, repository, specRepository } = createProjectContext(project);
  const hasSeparateStoreRepository = store && specRepository && specRepository.root !== repository?.root;
  const storeResult = hasSeparateStoreRepository
    ? await commitByZone(toSpecProject(project), message, (file) => isStoreFile(store, file))
    : undefined;
  const storeCommits = (storeResult?.commits ?? []).map((storeCommit) => ({ ...storeCommit, store: store?.id }));
  if (storeResult && !storeResult.ok) return { ...storeResult, commits: storeCommits };
  const projectResult = await commitByZone(project, message);
  if (projectResult.ok && projectResult.commits.length + storeCommits.length === 0)
    throw createOperationError('nothing-to-commit', 'There is nothing to commit.');
  const isDetached = storeCommits.length > 0 && specRepository && (await isHeadDetached(specRepository));
  const hint = `Run "git switch -c <branch>" in ${toPosixPath(store?.root ?? '')}, and push it before this repository.`;
  const detachedWarnings = isDetached
    ? [createWarning('detached-store', "The store's commit is on no branch.", NO_LOCATION, hint)]
    : [];
  return {
    ...projectResult,
    commits: [...storeCommits, ...projectResult.commits],
    diagnostics: [...projectResult.diagnostics, ...detachedWarnings],
  };
}

export const relocateCommitResult = createRelocator<CommitResult>({
  commits: { files: relocatePath },
  diagnostics: relocateDiagnostic,
});
