import path from 'node:path';
import { memoize, once } from '@specsource/core/model/collections';
import { isOutsideProject } from '@specsource/core/model/monorepo-paths';
import { CHANGES_DIRECTORY } from '@specsource/core/model/project-paths';
import { DirectoryReader, findAncestorDirectory, findProjectRoot, toPosixPath } from '../platform/directory-reader.ts';
import type { EnvironmentVariables } from '../platform/environment.ts';
import { execRecords, runGit, tryExec, tryExecLines } from './run-git.ts';
import { readWorkingTreeStatus, type WorkingTreeStatus } from './status.ts';

export interface IndexEntry {
  file: string;
  mode: string;
  blob: string;
  isSubmodule: boolean;
  /** Whether git skips the working tree file, as in a sparse checkout or after `--assume-unchanged`. */
  isAssumedUnchanged: boolean;
}

/** The hash algorithm of a repository's object IDs. */
export type ObjectFormat = 'sha1' | 'sha256';

/** Returns the root of the working tree that contains `startDirectory`. */
export const findRepositoryRoot = (startDirectory: string): string | undefined =>
  findAncestorDirectory(startDirectory, ['.git']);

/** Parses the stdout of `git cat-file --batch`. A missing object gives `undefined`. */
export function parseBatchOutput(output: Buffer, objectCount: number): (string | undefined)[] {
  let cursor = 0;
  return Array.from({ length: objectCount }, () => {
    const contentStart = output.indexOf(10, cursor) + 1;
    const size = /^\w+ \w+ (\d+)\n$/.exec(output.toString('utf8', cursor, contentStart))?.[1];
    cursor = size === undefined ? contentStart : contentStart + Number(size) + 1;
    return size === undefined ? undefined : output.toString('utf8', contentStart, cursor - 1);
  });
}

/**
 * A repository as seen from one project, which may be in a subdirectory of it. Converts paths, resolves revisions and
 * reads files. The other operations are functions in this directory that take a `Repository`.
 */
export class Repository {
  readonly root: string;
  /** The project root relative to the repository root: empty, or with a trailing slash. */
  readonly prefix: string;
  readonly variables: EnvironmentVariables;
  /** Selects the files outside the project that count as part of it. `file` is relative to the repository root. */
  readonly isShared: ((file: string) => boolean) | undefined;

  private constructor(
    root: string,
    prefix: string,
    variables: EnvironmentVariables,
    isShared?: (file: string) => boolean,
  ) {
    this.root = root;
    this.prefix = prefix;
    this.variables = variables;
    this.isShared = isShared;
  }

  /** `root` must be the root of a working tree. */
  static open(root: string, variables: EnvironmentVariables): Repository {
    return new Repository(root, '', variables);
  }

  static findEnclosing(projectRoot: string, variables: EnvironmentVariables): Repository | undefined {
    const repositoryRoot = findRepositoryRoot(projectRoot);
    return repositoryRoot === undefined
      ? undefined
      : new Repository(
          repositoryRoot,
          repositoryRoot === projectRoot ? '' : `${toPosixPath(path.relative(repositoryRoot, projectRoot))}/`,
          variables,
        );
  }

  /** Returns a view of the entire repository, with paths relative to its root. */
  toRootScope = (): Repository => new Repository(this.root, '', this.variables);

  /**
   * Returns a view that also includes the files outside the project that belong to no project, or to the store at
   * `storeRoot`. Their paths start with `../`.
   */
  withSharedFiles(storeRoot: string | undefined): Repository {
    const findOwningProject = memoize((directory: string) => findProjectRoot(path.join(this.root, directory)));
    const isShared = (file: string): boolean => {
      const owner = findOwningProject(path.dirname(file));
      // The specs of a deleted or moved project are not shared code.
      return owner === undefined ? !/(^|\/)openspec\//.test(file) && !file.endsWith('/') : owner === storeRoot;
    };
    return this.prefix === '' ? this : new Repository(this.root, this.prefix, this.variables, isShared);
  }

  /** Unsets GIT_INDEX_FILE, because in a git hook it names the outer repository's index. */
  openSubmodule = (directory: string): Repository =>
    new Repository(path.join(this.root, directory), '', { ...this.variables, GIT_INDEX_FILE: undefined });

  /** Throws if git rejects the repository itself, for example because another user owns it. */
  readonly assertUsable: () => Promise<unknown> = once(() => runGit(this, ['rev-parse', '--git-dir']));

  /** Converts `file` from project-relative to repository-relative. */
  toRepositoryPath = (file: string): string =>
    isOutsideProject(file) ? path.posix.join(this.prefix, file) : this.prefix + file;

  toPathspec = (file: string): string => `:(top,literal)${this.toRepositoryPath(file)}`;

  /** Returns the arguments that limit a command to `directory`, which is relative to the project root. */
  toPathspecArgs = (directory = ''): string[] => (this.prefix + directory ? ['--', this.toPathspec(directory)] : []);

  toProjectPaths = (file: string): string[] => {
    if (file === '') return [];
    if (file.startsWith(this.prefix)) return [file.slice(this.prefix.length)];
    return this.isShared?.(file) ? [path.posix.relative(`/${this.prefix}`, `/${file}`)] : [];
  };

  /** Returns a cache key that changes whenever a commit, a checkout or a fetch changes the history. */
  readonly getHistoryKey = once(
    async () => (await tryExec(this, 'rev-parse', '--is-shallow-repository', 'HEAD', '--all')) ?? '',
  );

  /** Returns the commit ID of `revision`. */
  async resolveCommit(revision: string): Promise<string | undefined> {
    return revision.startsWith('-')
      ? undefined
      : (await tryExecLines(this, 'rev-parse', '--verify', `${revision}^{commit}`))[0];
  }

  /** Reads `file` at `commit`, or from the index if `commit` is empty. */
  readFileAtCommit(commit: string, file: string): Promise<string | undefined> {
    return tryExec(this, 'cat-file', 'blob', `${commit}:${this.toRepositoryPath(file)}`);
  }

  /** Batch form of `readFileAtCommit`. `revision` is a commit, or `:1`, `:2` or `:3` for a conflict stage. */
  async readFilesAtRevisions(
    requests: readonly (readonly [revision: string, file: string])[],
  ): Promise<(string | undefined)[]> {
    if (requests.length === 0) return [];
    return parseBatchOutput(
      await runGit(this, ['cat-file', '--batch'], this.formatBatchInput(requests)),
      requests.length,
    );
  }

  /** Formats the stdin of `git cat-file --batch`. */
  formatBatchInput = (requests: readonly (readonly [revision: string, file: string])[]): string =>
    requests.map(([revision, file]) => `${revision}:${this.prefix}${file.replaceAll('\n', ' ')}\n`).join('');

  findMergeBase = async (a: string, b: string): Promise<string | undefined> =>
    (await tryExecLines(this, 'merge-base', a, b))[0];

  async listDirectoriesAtCommit(commit: string, directory: string): Promise<string[]> {
    return (
      (await tryExec(
        this,
        'ls-tree',
        '-z',
        '-d',
        '--name-only',
        '--full-tree',
        `${commit}:${this.prefix}${directory}`,
      )) ?? ''
    )
      .split('\0')
      .filter(Boolean);
  }

  /** Lists the project's files at `commit`, with their blob IDs. */
  async listBlobsAtCommit(commit: string): Promise<{ file: string; blob: string }[]> {
    return (await execRecords(this, 'ls-tree', '-r', '-z', '--full-tree', commit)).flatMap((record) => {
      const [, blob = '', repositoryPath = ''] = /^\d+ \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
      return this.toProjectPaths(repositoryPath).map((file) => ({ file, blob }));
    });
  }

  /** Lists the commits that changed `file`, which may be a directory, newest first. */
  listFileCommits = (file: string, from = 'HEAD'): Promise<string[]> =>
    tryExecLines(this, 'rev-list', from, '--', this.toPathspec(file));

  private readonly listRenameRecords = memoize((commit: string) => {
    const options = ['-r', '-z', '--no-commit-id', '--name-status', '--find-renames', '--diff-filter=R'];
    return execRecords(this, 'diff-tree', ...options, commit, '--', this.toPathspec(CHANGES_DIRECTORY));
  });

  /** Returns the previous path of `file`, if `commit` renamed it. */
  async findRenameSource(commit: string, file: string): Promise<string | undefined> {
    const records = await this.listRenameRecords(commit);
    const targetIndex = records.findIndex((record, index) => index % 3 === 2 && record === this.prefix + file);
    return this.toProjectPaths(records[targetIndex - 1] ?? '')[0];
  }

  /**
   * Whether the checkout may be sparse or have submodules, determined without running git. In a linked worktree, .git
   * is a file.
   */
  mayBePartialCheckout(): boolean {
    const repositoryFiles = new DirectoryReader(this.root);
    return (
      repositoryFiles.exists('.git/info/sparse-checkout') ||
      repositoryFiles.exists('.gitmodules') ||
      repositoryFiles.isFile('.git')
    );
  }

  getObjectFormat = async (): Promise<ObjectFormat> =>
    (await tryExecLines(this, 'rev-parse', '--show-object-format'))[0] === 'sha256' ? 'sha256' : 'sha1';

  isShallow = async (): Promise<boolean> =>
    (await tryExecLines(this, 'rev-parse', '--is-shallow-repository'))[0] === 'true';

  /** Whether the parents of `commit` are missing because the clone is shallow. */
  readonly isShallowBoundary = memoize(async (commit: string): Promise<boolean> => {
    const [shallow, ...parents] = await tryExecLines(this, 'rev-parse', '--is-shallow-repository', `${commit}^@`);
    return shallow === 'true' && parents.length === 0;
  });

  /** A rename is reported as both its source and its destination. */
  getStatus = (): Promise<WorkingTreeStatus> => readWorkingTreeStatus(this);

  /** Lists the index entries under `directory`, which is relative to the project root. */
  async listIndexEntries(directory = ''): Promise<IndexEntry[]> {
    const pathspecArgs = this.toPathspecArgs(directory);
    return (await execRecords(this, 'ls-files', '-z', '--stage', '-v', ...pathspecArgs)).flatMap((record) => {
      const [, tag = '', mode = '', blob = '', repositoryPath = ''] =
        /^(\S) (\d{6}) (\w+) \d\t(.*)$/s.exec(record) ?? [];
      return this.toProjectPaths(repositoryPath).map((file) => ({
        file,
        mode,
        blob,
        isSubmodule: mode === '160000',
        isAssumedUnchanged: /[Sa-z]/.test(tag),
      }));
    });
  }

  /** Lists the project's tracked and untracked files, except ignored ones. `glob` filters them. */
  async listFiles(glob?: string): Promise<string[]> {
    const pathspecArgs = glob ? ['--', `:(top,glob)${glob}`] : this.toPathspecArgs();
    const records = await execRecords(
      this,
      'ls-files',
      '-z',
      '--others',
      '--cached',
      '--exclude-standard',
      ...pathspecArgs,
    );
    return [...new Set(records.flatMap(this.toProjectPaths))];
  }

  isIgnored = async (file: string): Promise<boolean> =>
    Boolean(await tryExec(this, 'check-ignore', '--', `./${this.toRepositoryPath(file)}`));
}
