// Detects a merge, cherry-pick, rebase, squash or amend that is in progress.

import path from 'node:path';
import { DirectoryReader } from '../platform/directory-reader.ts';
import type { Environment } from '../platform/environment.ts';
import type { Repository } from './repository.ts';
import { tryExecLines } from './run-git.ts';

export interface InProgressOperation {
  isMerge: boolean;
  /** The commit that a cherry-pick or a rebase is applying. */
  pickedCommit?: string;
  /** The commits of a `merge --squash`. */
  squashedCommits: string[];
}

export async function getInProgressOperation(repository: Repository): Promise<InProgressOperation> {
  const gitPathArgs = ['SQUASH_MSG', 'rebase-merge', 'rebase-apply'].flatMap((name) => ['--git-path', name]);
  const [[squashMessageFile = '', ...rebaseDirectories], mergeHead, cherryPickHead, rebaseHead] = await Promise.all([
    tryExecLines(repository, 'rev-parse', ...gitPathArgs),
    ...['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REBASE_HEAD'].map((name) => repository.resolveCommit(name)),
  ]);
  const repositoryFiles = new DirectoryReader(repository.root);
  return {
    isMerge: mergeHead !== undefined,
    // REBASE_HEAD can remain after the rebase has finished.
    pickedCommit:
      cherryPickHead ??
      (rebaseDirectories.some((directory) => repositoryFiles.exists(directory)) ? rebaseHead : undefined),
    squashedCommits: repositoryFiles.isFile(squashMessageFile)
      ? (repositoryFiles
          .readBytes(squashMessageFile)
          .toString()
          .match(/(?<=^commit )[0-9a-f]{40,64}\b/gm) ?? [])
      : [],
  };
}

/** Returns the command line of the nearest ancestor git process, if `ps` reports one. */
function findParentGitCommandLine(): string | undefined {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  for (let [pid, depth] = [String(process.ppid), 0]; depth < 8; depth++) {
    const { stdout } = spawnSync('ps', ['-ww', '-o', 'ppid=', '-o', 'args=', '-p', pid], { encoding: 'utf8' });
    const [, parentPid, commandLine = ''] = /^\s*(\d+)\s+(.*)/s.exec(stdout ?? '') ?? [];
    if (parentPid === undefined) return undefined;
    if (/^git(\.exe)?$/.test(path.basename(commandLine.split(' ', 1)[0] ?? ''))) return commandLine;
    pid = parentPid;
  }
  return undefined;
}

/**
 * Whether `git commit --amend` invoked the pre-commit hook. git does not report this, but it passes GIT_AUTHOR_DATE to
 * the hook. That equals the author date of HEAD only for an amend, or when both commits are made in the same second.
 */
export async function isAmending(repository: Repository, { variables, now }: Environment): Promise<boolean> {
  const authorDate = /^@?(\d+) /.exec(variables.GIT_AUTHOR_DATE ?? '')?.[1];
  if (authorDate === undefined) return false;
  const matchesHeadDate = (await tryExecLines(repository, 'log', '-1', '--format=%at', 'HEAD'))[0] === authorDate;
  const commandLine = findParentGitCommandLine();
  if (commandLine === undefined) return matchesHeadDate && now().getTime() / 1000 - Number(authorDate) > 60;
  return / --am(e(nd?)?)?(\s|$)/.test(commandLine) && (matchesHeadDate || / --(reset-author|date)/.test(commandLine));
}
