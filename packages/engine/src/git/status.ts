// The state of the index and the working tree.

import { execRecords, type GitTarget, tryExec } from './run-git.ts';

export interface ChangedFile {
  /** Relative to the project root. */
  file: string;
  /** Whether the file is absent from the previous commit. */
  isNew: boolean;
}

/** The members of `Repository` that limit a status to one project. */
interface StatusScope extends GitTarget {
  isShared?: (file: string) => boolean;
  toPathspecArgs(): string[];
  toProjectPaths(file: string): string[];
}

export interface WorkingTreeStatus {
  /** Absent before the first commit. */
  head?: string;
  /** Files that differ from HEAD, in the index or in the working tree. */
  uncommitted: ChangedFile[];
  staged: ChangedFile[];
  /** Files with unresolved conflicts from a merge, a rebase or a cherry-pick. */
  unmerged: string[];
}

interface StatusEntry {
  /** Relative to the project root. */
  file: string;
  kind: 'modified' | 'unmerged' | 'untracked' | 'ignored';
  /** git's status letter for the index, or `.` if it equals HEAD. Absent for an untracked or ignored file. */
  indexCode?: string;
}

const STATUS_KINDS: Record<string, StatusEntry['kind']> = {
  1: 'modified',
  u: 'unmerged',
  '?': 'untracked',
  '!': 'ignored',
};

/** Runs `git status` with `extraArgs` and parses its output. `head` requires `--branch`. */
async function readStatus(
  repository: StatusScope,
  extraArgs: readonly string[],
): Promise<{ head?: string; entries: StatusEntry[] }> {
  const args = ['--porcelain=v2', '-z', '--no-renames', '--untracked-files=all', ...extraArgs];
  const entries: StatusEntry[] = [];
  let head: string | undefined;
  for (const record of await execRecords(repository, 'status', ...args)) {
    head ??= /^# branch\.oid ([0-9a-f]+)$/.exec(record)?.[1];
    const [, ordinaryCode, unmergedCode, repositoryPath = ''] =
      /^(?:1 (.)\S(?: \S+){6}|u (.)\S(?: \S+){8}|[?!]) (.*)$/s.exec(record) ?? [];
    const kind = STATUS_KINDS[record.charAt(0)];
    if (kind)
      for (const file of repository.toProjectPaths(repositoryPath))
        entries.push({ file, kind, indexCode: ordinaryCode ?? unmergedCode });
  }
  return { head, entries };
}

/** @package */
export async function readWorkingTreeStatus(repository: StatusScope): Promise<WorkingTreeStatus> {
  const { head, entries } = await readStatus(repository, [
    '--branch',
    '--no-ahead-behind',
    '--ignore-submodules=untracked',
    ...(repository.isShared ? [] : repository.toPathspecArgs()),
  ]);
  const status: WorkingTreeStatus = { head, uncommitted: [], staged: [], unmerged: [] };
  for (const { file, kind, indexCode } of entries) {
    const changedFile = { file, isNew: indexCode === undefined || indexCode === 'A' };
    status.uncommitted.push(changedFile);
    if (kind === 'unmerged') status.unmerged.push(file);
    if (indexCode !== undefined && indexCode !== '.') status.staged.push(changedFile);
  }
  return status;
}

/** Lists the modified, untracked and ignored paths. A directory path has a trailing slash. */
export async function getWorkingTreeChanges(
  repository: StatusScope,
): Promise<{ modified: string[]; untracked: string[]; ignored: string[] }> {
  const { entries } = await readStatus(repository, ['--ignored=matching', '--ignore-submodules=all']);
  const listPaths = (...kinds: StatusEntry['kind'][]): string[] =>
    entries.flatMap(({ file, kind }) => (kinds.includes(kind) ? file : []));
  return {
    modified: listPaths('modified', 'unmerged'),
    untracked: listPaths('untracked'),
    ignored: listPaths('ignored'),
  };
}

/** Lists the project's ignored files and directories, without the contents of those directories. */
export async function listIgnoredPaths(repository: StatusScope): Promise<string[]> {
  const output = await tryExec(
    repository,
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  );
  return (output ?? '')
    .split('\0')
    .flatMap(repository.toProjectPaths)
    .map((file) => file.replace(/\/$/, ''));
}
