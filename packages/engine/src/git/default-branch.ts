import { hasRootCommitSince } from './history.ts';
import type { Repository } from './repository.ts';
import { tryExecLines } from './run-git.ts';

/** In order of precedence. A remote branch comes first, because a local one may be behind it. */
const DEFAULT_BRANCH_REFS = [
  'refs/remotes/origin/HEAD',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
  'refs/heads/main',
  'refs/heads/master',
];

/** Returns the short name of the default branch, if the clone has its merge base with HEAD and all later commits. */
export async function findDefaultBranch(repository: Repository): Promise<string | undefined> {
  const format = '--format=%(refname) %(if)%(symref)%(then)%(symref:short)%(else)%(refname:short)%(end)';
  const lines = await tryExecLines(repository, 'for-each-ref', format, ...DEFAULT_BRANCH_REFS);
  const shortNames = new Map(lines.map((line) => line.split(' ') as [string, string]));
  for (const name of DEFAULT_BRANCH_REFS.flatMap((ref) => shortNames.get(ref) ?? [])) {
    if (!(await repository.findMergeBase(name, 'HEAD'))) continue;
    if (!(await repository.isShallow()) || !(await hasRootCommitSince(repository, name))) return name;
  }
  return undefined;
}
