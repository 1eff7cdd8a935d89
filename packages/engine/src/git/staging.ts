// Modifies the index, and creates trees and commits from it.

import type { Repository } from './repository.ts';
import { runGit, tryExecLines } from './run-git.ts';

const formatNulSeparatedList = (files: readonly string[]): string => files.map((file) => `${file}\0`).join('');

/** Stages `files` as they are on disk, which also marks their conflicts as resolved. */
export async function stageFiles(repository: Repository, files: readonly string[]): Promise<void> {
  const input = formatNulSeparatedList(files.map(repository.toRepositoryPath));
  await runGit(repository, ['update-index', '--add', '--remove', '-z', '--stdin'], input);
}

/** `excludedPaths` are relative to the repository root. */
export async function stageProject(repository: Repository, excludedPaths: readonly string[]): Promise<void> {
  const excludePathspecs = excludedPaths.map((file) => `:(top,literal,exclude)${file}`);
  await runGit(repository, [
    'add',
    '-A',
    '--',
    repository.prefix ? repository.toPathspec('') : '.',
    ...excludePathspecs,
  ]);
}

/** Writes the index as a tree object and returns its ID, or `undefined` if the index has conflicts. */
export const writeIndexTree = async (repository: Repository): Promise<string | undefined> =>
  (await tryExecLines(repository, 'write-tree'))[0];

/**
 * Commits the staged content of `files`, running the repository's hooks, and returns the commit ID. Other staged files
 * stay staged.
 */
export async function commitFiles(repository: Repository, files: readonly string[], message: string): Promise<string> {
  const rootRepository = repository.toRootScope();
  const committedFiles = new Set(files.map(repository.toRepositoryPath));
  const otherPathspecs = (await rootRepository.getStatus()).staged.flatMap(({ file }) =>
    committedFiles.has(file) ? [] : rootRepository.toPathspec(file),
  );
  const stagedTree = (await runGit(repository, ['write-tree'])).toString().trim();
  // `commit --only` would read the files from disk, and so re-add a file that was just removed from the index.
  const resetOtherFiles = async (...source: string[]): Promise<void> => {
    const args = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', ...source];
    if (otherPathspecs.length > 0) await runGit(repository, args, formatNulSeparatedList(otherPathspecs));
  };
  await resetOtherFiles();
  try {
    await runGit(repository, ['commit', '--quiet', `--message=${message}`]);
  } finally {
    await resetOtherFiles(stagedTree);
  }
  return (await repository.resolveCommit('HEAD')) ?? '';
}
