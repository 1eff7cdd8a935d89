import { findDefaultBranch } from '../../git/default-branch.ts';
import type { Repository } from '../../git/repository.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { PullRequest } from './pull-request.ts';

/**
 * Returns the revision at which a range starts by default: the default branch, or else HEAD. Returns `undefined` outside
 * git and before the first commit.
 */
export async function findDefaultRevision(repository: Repository | undefined): Promise<string | undefined> {
  if (!repository || !(await repository.resolveCommit('HEAD'))) return undefined;
  return (await findDefaultBranch(repository)) ?? 'HEAD';
}

/** Opens the range after `since`, or after the default revision. Returns `undefined` if there is neither. */
export async function openDefaultRange(context: ProjectContext, since?: string): Promise<PullRequest | undefined> {
  const revision = since ?? (await findDefaultRevision(context.repository));
  return revision === undefined ? undefined : PullRequest.open(context, revision);
}

/** Lists the changes that the range modifies together with code. A proposal without code is expected to fail. */
export const listImplementedChanges = ({ contents, listTouchedChanges }: PullRequest): StoredChange[] =>
  contents.codeFiles.length > 0 ? listTouchedChanges() : [];
