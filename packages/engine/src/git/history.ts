// Queries of the commit history and the reflog.

import type { Repository } from './repository.ts';
import { execRecords, tryExec, tryExecLines } from './run-git.ts';
import type { ChangedFile } from './status.ts';

export interface Commit {
  id: string;
  subject: string;
  isRoot: boolean;
  files: ChangedFile[];
}

/** The times are Unix timestamps in seconds. */
interface DatedCommit {
  id: string;
  authorTime: number;
  commitTime: number;
}

/** Lists the non-merge commits that `revisionArgs` select, oldest first. */
async function listCommits(repository: Repository, ...revisionArgs: string[]): Promise<Commit[]> {
  const options = [
    '--reverse',
    '--no-merges',
    '--no-renames',
    '--no-relative',
    '--ignore-submodules=none',
    '--root',
    '--name-status',
    '-z',
    '--format=commit %H %P|%s',
  ];
  const records = (await execRecords(repository, 'log', ...options, ...revisionArgs, '--')).values();
  const commits: Commit[] = [];
  for (const record of records) {
    const [, id, parents, subject = ''] = /^\n?commit (\w+) ([^|]*)\|(.*)$/s.exec(record) ?? [];
    if (id) commits.push({ id, subject, isRoot: parents === '', files: [] });
    else
      for (const file of repository.toProjectPaths(record.trim() === '' ? '' : (records.next().value ?? '')))
        commits.at(-1)?.files.push({ file, isNew: record.trim() === 'A' });
  }
  return commits;
}

/** Lists the non-merge commits in `base..tip`, oldest first. */
export const listCommitsSince = (repository: Repository, base: string, tip = 'HEAD'): Promise<Commit[]> =>
  listCommits(repository, `${base}..${tip}`);

/** Lists the latest `count` non-merge commits that are reachable from `tip`, oldest first. */
export const listLatestCommits = (repository: Repository, tip: string, count: number): Promise<Commit[]> =>
  listCommits(repository, `-${count}`, tip);

/** Lists the non-merge commits among `ids`, oldest first. */
export const listCommitsById = async (repository: Repository, ids: readonly string[]): Promise<Commit[]> =>
  ids.length > 0 ? listCommits(repository, '--no-walk', ...ids) : [];

export const listParentCommits = (repository: Repository, commit: string): Promise<string[]> =>
  tryExecLines(repository, 'rev-parse', `${commit}^@`);

/** Returns the number of commits in `base..HEAD`, or NaN if `base` is unknown. */
export const countCommitsSince = async (repository: Repository, base: string): Promise<number> =>
  Number(await tryExec(repository, 'rev-list', '--count', `${base}..HEAD`));

/** Whether `base..HEAD` has a commit without parents. In a shallow clone, that is where the history is cut off. */
export const hasRootCommitSince = async (repository: Repository, base: string): Promise<boolean> =>
  (await tryExecLines(repository, 'rev-list', '--count', '--max-parents=0', `${base}..HEAD`))[0] !== '0';

/** Whether the tree of `revision` is also the tree of one of the latest `depth` commits reachable from `tip`. */
export async function isTreeInHistory(
  repository: Repository,
  revision: string,
  tip: string,
  depth: number,
): Promise<boolean> {
  const [treeId = ''] = await tryExecLines(repository, 'rev-parse', `${revision}^{tree}`);
  return (await tryExecLines(repository, 'log', '--format=%T', `-${depth}`, tip)).includes(treeId);
}

/**
 * Lists the latest `count` commits reachable from `tip` that changed `file`, merges included. `fileCount` is the total
 * number of files that a commit changed.
 */
export async function listFileCommitSizes(
  repository: Repository,
  file: string,
  tip: string,
  count: number,
): Promise<{ id: string; fileCount: number }[]> {
  const options = [
    '--format=%x00%H',
    '--name-only',
    '--no-renames',
    '--full-diff',
    '--full-history',
    '--diff-merges=first-parent',
  ];
  const log = await tryExec(repository, 'log', ...options, `-${count}`, tip, '--', repository.toPathspec(file));
  return (log?.split('\0').slice(1) ?? []).map((entry) => {
    const [id = '', ...changedFiles] = entry.split('\n').filter(Boolean);
    return { id, fileCount: changedFiles.length };
  });
}

/** Returns "<author time> <subject>" of `commit`, which a cherry-pick preserves. */
export const getCommitIdentity = async (repository: Repository, commit: string): Promise<string> =>
  (await tryExecLines(repository, 'log', '-1', '--format=%at %s', commit))[0] ?? '';

export const getCommitSubject = async (repository: Repository, commit: string): Promise<string> =>
  (await tryExecLines(repository, 'log', '-1', '--format=%s', commit))[0] ?? '';

/** Maps `getCommitIdentity` to the ID of the latest `count` commits that are reachable from `tips` but not from HEAD. */
export async function indexUnmergedCommitsByIdentity(
  repository: Repository,
  tips: readonly string[],
  count: number,
): Promise<Map<string, string>> {
  const lines =
    tips.length > 0 ? await tryExecLines(repository, 'log', '--format=%H %at %s', `-${count}`, ...tips, '^HEAD') : [];
  return new Map(lines.map((line) => [line.slice(line.indexOf(' ') + 1), line.split(' ', 1)[0] ?? '']));
}

/** Lists the files under `directory` changed by the commits that are reachable from HEAD but not from `excludedTips`. */
export async function listBranchFiles(
  repository: Repository,
  directory: string,
  excludedTips: readonly string[],
): Promise<string[]> {
  const args = ['HEAD', ...excludedTips.map((tip) => `^${tip}`), '--', repository.toPathspec(directory)];
  return (await execRecords(repository, 'log', '--format=', '--name-only', '-z', ...args)).flatMap(
    repository.toProjectPaths,
  );
}

/** Lists the parents of the latest `count` commits that changed the number of occurrences of `text` in `file`. */
export const listRevisionsBeforeTextChange = (
  repository: Repository,
  file: string,
  text: string,
  count: number,
): Promise<string[]> =>
  tryExecLines(repository, 'log', `-${count}`, '--format=%H^', `-S${text}`, '--', repository.toPathspec(file));

/**
 * Whether a project file that matches `glob` has a line that matches `pattern` at `base`, at HEAD or at a commit between
 * them. `pattern` must also be a valid POSIX extended regular expression.
 */
export async function hasMatchingLineSince(
  repository: Repository,
  base: string,
  glob: string,
  pattern: RegExp,
): Promise<boolean> {
  const pathspec = `:(top,glob)${repository.prefix.replace(/[*?[\\]/g, '\\$&')}${glob}`;
  const outputs = await Promise.all([
    tryExec(repository, 'grep', '-l', '-E', pattern.source, 'HEAD', base, '--', pathspec),
    tryExec(repository, 'log', '--format=%H', '--full-history', `-G${pattern.source}`, `${base}..HEAD`, '--', pathspec),
  ]);
  return outputs.some(Boolean);
}

async function listDatedCommits(repository: Repository, file: string, ...args: string[]): Promise<DatedCommit[]> {
  const lines = await tryExecLines(
    repository,
    'log',
    '--format=%H %at %ct',
    ...args,
    '--',
    repository.toPathspec(file),
  );
  return lines.map((line) => {
    const [id = '', authorTime, commitTime] = line.split(' ');
    return { id, authorTime: Number(authorTime), commitTime: Number(commitTime) };
  });
}

/** Finds the latest commit reachable from `tip` that changed `file`. */
export const findLatestFileCommit = async (
  repository: Repository,
  file: string,
  tip: string,
): Promise<DatedCommit | undefined> => (await listDatedCommits(repository, file, '-1', tip))[0];

/** Lists the commits on the first-parent chain of `tip` that changed `file`, newest first. */
export const listFirstParentFileCommits = (repository: Repository, file: string, tip: string): Promise<DatedCommit[]> =>
  listDatedCommits(repository, file, '--first-parent', tip);

/** Lists the commits of any ref or reflog entry that changed `file` and are not reachable from `tip`, oldest first. */
export const listFileCommitsOutside = (repository: Repository, file: string, tip: string): Promise<DatedCommit[]> =>
  listDatedCommits(repository, file, '--all', '--reflog', '--reverse', `^${tip}`);

/** Lists the reflog of HEAD, newest first. `timestamp` is the Unix time in seconds at which HEAD moved to `id`. */
export async function listReflogEntries(
  repository: Repository,
): Promise<{ id: string; timestamp: number; action: string }[]> {
  const lines = await tryExecLines(
    repository,
    'log',
    '--walk-reflogs',
    '--date=unix',
    '--format=%H %gd %gs',
    'HEAD',
    '--',
  );
  return lines.map((line) => {
    const [, id = '', timestamp, action = ''] = /^(\w+) .*?\{(\d+)\} (.*)$/.exec(line) ?? [];
    return { id, timestamp: Number(timestamp), action };
  });
}

/** Finds the commit or merge that added `file` to the first-parent history of `tip`. `file` may be a directory. */
export const findIntroducingCommit = async (
  repository: Repository,
  file: string,
  tip: string,
): Promise<string | undefined> =>
  (await tryExecLines(repository, 'rev-list', '--first-parent', tip, '--', repository.toPathspec(file))).at(-1);
