// Operations on a checkout other than the project's, such as a store. Writes use simple-git. Queries call git directly,
// because simple-git takes 14 ms to load and waits 50 ms after a command that prints nothing.

import type { SimpleGit, SimpleGitOptions } from 'simple-git';
import { DirectoryReader } from '../platform/directory-reader.ts';
import type { EnvironmentVariables } from '../platform/environment.ts';
import { loadSimpleGitLibrary } from '../platform/libraries.cjs';
import { Repository } from './repository.ts';
import { createGitFailureError, createGitMissingError, type GitError, tryExecLines } from './run-git.ts';

/**
 * Variables that describe the caller's repository, as in a git hook, or that change how git interprets paths. Like git
 * when it enters a submodule, this keeps GIT_CONFIG_PARAMETERS and GIT_CONFIG_COUNT.
 */
const REPOSITORY_VARIABLE_PATTERN =
  /^GIT_(DIR|(IMPLICIT_)?WORK_TREE|COMMON_DIR|(INDEX|GRAFT|SHALLOW)_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|CONFIG|(INTERNAL_SUPER_)?PREFIX|NAMESPACE|\w+_PATHSPECS)$/;

export interface CheckoutStatus {
  hasCommits: boolean;
  hasUncommittedChanges: boolean;
  hasRemote: boolean;
  originUrl?: string;
  /** Commit counts relative to the last fetched upstream. Absent if the branch has no upstream. */
  drift?: { ahead: number; behind: number };
}

/**
 * simple-git rejects git's environment variables, and the settings in them, unless they are listed. `variables` is the
 * user's own environment and not project input, so all of it is listed.
 */
const createClient = (root: string, variables: EnvironmentVariables, errors: SimpleGitOptions['errors']): SimpleGit =>
  loadSimpleGitLibrary()
    .simpleGit({
      baseDir: root,
      errors,
      allowEnvironment: Object.keys(variables),
      allowConfig: Object.entries(variables).flatMap(([name, key]) => (/^GIT_CONFIG_KEY_\d+$/.test(name) && key) || []),
      // The first permits GIT_CONFIG_PARAMETERS. Without the second, the checkout's hooks could not abbreviate options.
      unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
      // The default starts a 50 ms timer when git exits, which delays the exit of this process.
      completion: { onClose: true, onExit: false },
    })
    .env(variables);

export class ExternalCheckout {
  private readonly root: string;
  private readonly variables: EnvironmentVariables;

  private constructor(root: string, variables: EnvironmentVariables) {
    this.root = root;
    this.variables = Object.fromEntries(
      Object.entries(variables).filter(
        ([name, value]) => value !== undefined && !REPOSITORY_VARIABLE_PATTERN.test(name),
      ),
    );
  }

  /** Returns `undefined` unless `root` is the root of a working tree. */
  static open(root: string, variables: EnvironmentVariables): ExternalCheckout | undefined {
    return new DirectoryReader(root).exists('.git') ? new ExternalCheckout(root, variables) : undefined;
  }

  /** Creates a repository in the existing directory `root`. */
  static async initialize(root: string, variables: EnvironmentVariables): Promise<ExternalCheckout> {
    const checkout = new ExternalCheckout(root, variables);
    await checkout.runTask('init', (git) => git.init());
    return checkout;
  }

  /** Throws a `GitError` that names `subcommand` if git exits with a non-zero code. */
  private async runTask<Result>(subcommand: string, task: (git: SimpleGit) => Promise<Result>): Promise<Result> {
    // simple-git converts an error of another class to a string, so the original is kept here.
    let failure: GitError | undefined;
    const git = createClient(this.root, this.variables, (error, { exitCode, stdErr, stdOut }) => {
      if (exitCode === 0) return error;
      const output = Buffer.concat([...stdErr, ...stdOut])
        .toString()
        .trim();
      failure = output.startsWith('Error: spawn git ENOENT')
        ? createGitMissingError()
        : createGitFailureError(subcommand, output || `exit code ${exitCode}`);
      return failure;
    });
    try {
      return await task(git);
    } catch (error) {
      throw failure ?? createGitFailureError(subcommand, (error as Error).message);
    }
  }

  private openRepository = (): Repository => Repository.open(this.root, this.variables);

  hasCommits = async (): Promise<boolean> => (await this.openRepository().resolveCommit('HEAD')) !== undefined;

  getOriginUrl = async (): Promise<string | undefined> =>
    (await tryExecLines(this.openRepository(), 'remote', 'get-url', 'origin'))[0];

  async getStatus(): Promise<CheckoutStatus> {
    const repository = this.openRepository();
    const [{ head, uncommitted }, remotes, originUrl, [counts]] = await Promise.all([
      repository.getStatus(),
      tryExecLines(repository, 'remote'),
      this.getOriginUrl(),
      tryExecLines(repository, 'rev-list', '--left-right', '--count', 'HEAD...@{upstream}'),
    ]);
    const [ahead = 0, behind = 0] = counts?.split('\t').map(Number) ?? [];
    return {
      hasCommits: head !== undefined,
      hasUncommittedChanges: uncommitted.length > 0,
      hasRemote: remotes.length > 0,
      originUrl,
      drift: counts === undefined ? undefined : { ahead, behind },
    };
  }

  /** Commits `paths` as they are on disk, running the checkout's hooks. Other staged files stay staged. */
  async commitPaths(paths: readonly string[], message: string): Promise<void> {
    // Without `--verbose`, git prints nothing and simple-git waits.
    await this.runTask('add', (git) => git.add(['--verbose', '--', ...paths]));
    await this.runTask('commit', (git) => git.commit(message, ['--', ...paths]));
  }
}
