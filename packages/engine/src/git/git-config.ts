// Values from git's configuration.

import type { Repository } from './repository.ts';
import { tryExec, tryExecLines } from './run-git.ts';

export const getUserName = async (repository: Repository): Promise<string | undefined> =>
  (await tryExec(repository, 'config', '--get', 'user.name'))?.trim() || undefined;

/** Each path is absolute or relative to the repository root. All worktrees share `gitCommonDirectory`. */
export async function getGitDirectories(
  repository: Repository,
): Promise<{ hooksDirectory: string; gitCommonDirectory: string }> {
  const [hooksDirectory = '.git/hooks', gitCommonDirectory = '.git'] = await tryExecLines(
    repository,
    'rev-parse',
    '--git-path',
    'hooks',
    '--git-common-dir',
  );
  return { hooksDirectory, gitCommonDirectory };
}
