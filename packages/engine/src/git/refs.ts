// Branches and linked worktrees.

import type { Repository } from './repository.ts';
import { tryExec, tryExecLines } from './run-git.ts';

/**
 * Lists the tip commits of the local and remote default branches (HEAD, main, master), except the checked-out branch.
 */
export async function listDefaultBranchTips(repository: Repository): Promise<string[]> {
  const refPatterns = ['HEAD', 'main', 'master'].flatMap((name) => [`refs/remotes/*/${name}`, `refs/heads/${name}`]);
  const lines = await tryExecLines(repository, 'for-each-ref', '--format=%(HEAD)%(objectname)', ...refPatterns);
  return [...new Set(lines.flatMap((line) => (line.startsWith('*') ? [] : line.trim())))];
}

/** Lists the tip commits of the `count` most recent local and remote branches that are not merged into HEAD. */
export function listUnmergedBranchTips(repository: Repository, count: number): Promise<string[]> {
  const options = ['--sort=-committerdate', `--count=${count}`, '--no-merged=HEAD', '--format=%(objectname)'];
  return tryExecLines(repository, 'for-each-ref', ...options, 'refs/heads', 'refs/remotes');
}

export const isHeadDetached = async (repository: Repository): Promise<boolean> =>
  !(await tryExec(repository, 'symbolic-ref', '--quiet', 'HEAD'));

/** Lists the root directories of the main worktree and the linked worktrees, with forward slashes. */
export const listWorktreeRoots = async (repository: Repository): Promise<string[]> =>
  (await tryExecLines(repository, 'worktree', 'list', '--porcelain')).flatMap(
    (line) => /^worktree (.*)/s.exec(line)?.[1] ?? [],
  );
