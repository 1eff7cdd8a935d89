// Compares commits, trees and the working tree.

import { computeDigest } from '../platform/digest.ts';
import type { Repository } from './repository.ts';
import { execRecords, tryExec, tryExecLines } from './run-git.ts';

/** Lists the files that differ between the commits `from` and `to`. */
export async function listChangedFiles(repository: Repository, from: string, to: string): Promise<string[]> {
  if (from === to) return [];
  const records = await execRecords(repository, 'diff-tree', '-r', '--name-only', '--no-renames', '-z', from, to);
  return records.flatMap(repository.toProjectPaths);
}

/** Lists the files of the entire repository that differ between `commit` and the working tree, relative to its root. */
export async function listFilesChangedSince(repository: Repository, commit: string): Promise<string[]> {
  const options = [
    '--name-only',
    '-z',
    '--no-renames',
    '--no-relative',
    '--no-ext-diff',
    '--ignore-submodules=untracked',
  ];
  const lists = await Promise.all([
    execRecords(repository, 'diff', ...options, commit, '--'),
    execRecords(repository, 'ls-files', '-z', '--others', '--exclude-standard'),
  ]);
  return [...new Set(lists.flat())].filter((file) => file !== '');
}

/** Whether a tracked file named `fileName`, in any subdirectory of the repository, differs from HEAD. */
export const hasEditedFileNamed = async (repository: Repository, fileName: string): Promise<boolean> =>
  (await tryExecLines(repository, 'diff', '--name-only', 'HEAD', '--', `*/${fileName}`)).length > 0;

/** Computes a digest of the project's lines that differ between the trees `from` and `to`, ignoring line numbers. */
export async function computePatchDigest(repository: Repository, from: string, to: string): Promise<string> {
  const options = ['-r', '-p', '-U0', '--no-renames', '--no-textconv'];
  const patch = await tryExec(repository, 'diff-tree', ...options, from, to, ...repository.toPathspecArgs());
  return computeDigest((patch ?? from + to).replace(/^(index |@@).*\n/gm, ''));
}
