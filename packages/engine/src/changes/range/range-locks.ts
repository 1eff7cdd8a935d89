import { type Lock, parseLock } from '@specsource/core/config/lock-file';
import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { BACKLOG_DIRECTORY, LOCK_FILE, stripDatePrefix } from '@specsource/core/model/project-paths';
import { isChangeLock } from '@specsource/core/policy/guard/zones';
import type { Repository } from '../../git/repository.ts';
import type { RangeContents } from '../../guard/commit-range.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import type { ProjectContext } from '../../project/project-context.ts';

/** Reads the lock files that the range modifies, as of its start commit. */
export async function readInitialLocks(
  repository: Repository,
  { mergeBase, files }: RangeContents,
): Promise<Map<string, Lock>> {
  const lockFiles = files.filter(isChangeLock);
  const texts = await repository.readFilesAtRevisions(lockFiles.map((file) => [mergeBase, file]));
  return new Map(
    lockFiles.flatMap((file, index) => (texts[index] === undefined ? [] : [[file, parseLock(file, texts[index], [])]])),
  );
}

const getChangeName = (lockFile: string): string => stripDatePrefix(lockFile.split('/').at(-2) ?? '');

/**
 * Reports the approvals that exist at the start of the range and not at its end, following moves of the change
 * directories.
 */
export function checkLostApprovals(
  { files, changes }: ProjectContext,
  contents: RangeContents,
  initialLocks: ReadonlyMap<string, Lock>,
): Diagnostic[] {
  const currentApprovals = contents.files.filter(isChangeLock).map((file) => ({
    name: getChangeName(file),
    approval: parseLock(file, readOrDefault(() => files.readText(file), undefined) ?? '', []).approval,
  }));
  const retainedApprovalKeys = new Set(
    currentApprovals.flatMap(({ name, approval }) => (approval ? [name, approval.at] : [])),
  );
  const directories = [...changes.listActive(), ...changes.listArchived().toReversed()]
    .map(({ directory }) => directory)
    .concat(changes.listBacklog().map((name) => `${BACKLOG_DIRECTORY}/${name}`));
  return [...initialLocks].flatMap(([file, { approval, receipt }]) => {
    const name = getChangeName(file);
    if (!approval || retainedApprovalKeys.has(name) || retainedApprovalKeys.has(approval.at)) return [];
    const changeDirectory = directories.find(
      (directory) =>
        getChangeName(`${directory}/`) === name &&
        contents.files.some((changedFile) => changedFile.startsWith(`${directory}/`)),
    );
    const coverageText = `It covered ${
      truncateList(
        10,
        approval.scenarios.map(({ scenario }) => `"${scenario}"`),
      ).join(', ') || 'no scenario'
    }.`;
    if (changeDirectory)
      return createError(
        'approval-lost',
        `The approval of "${name}" was removed. ${coverageText}`,
        getFileLocation(`${changeDirectory}/${LOCK_FILE}`),
        `Restore the lock file from git, or have a person run "spec approve ${quoteShellArgument(name)}".`,
      );
    return receipt
      ? []
      : createWarning(
          'approval-lost',
          `"${name}" was approved, and has been deleted. ${coverageText}`,
          getFileLocation(file),
          `"spec archive ${quoteShellArgument(name)} --abandon" keeps a record of it.`,
        );
  });
}
