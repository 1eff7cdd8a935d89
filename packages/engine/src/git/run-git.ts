// Spawns git directly. Only this directory may import these functions; others call a named operation.

import type { ExecFileOptionsWithBufferEncoding } from 'node:child_process';
import type { EnvironmentVariables } from '../platform/environment.ts';

/** Environment variables that would select another repository or change how git interprets the arguments. */
const UNSAFE_VARIABLE_PATTERN = /^GIT_(DIR|WORK_TREE|COMMON_DIR|PREFIX|NAMESPACE|\w+_PATHSPECS)$/;

/** Overrides user settings that would change the output that is parsed. */
const CONFIG_OVERRIDES = [
  'i18n.logOutputEncoding=UTF-8',
  'log.showSignature=false',
  'log.follow=false',
  'color.ui=false',
  'diff.autoRefreshIndex=true',
];

/** git exited with an error or could not be spawned. `syscall` classifies this as a system error rather than a bug. */
export class GitError extends Error {
  readonly syscall = 'git';
}

export const createGitMissingError = (): GitError =>
  new GitError('This command requires git, which is not on the PATH.');

export const createGitFailureError = (subcommand: string | undefined, output: string): GitError =>
  new GitError(`git ${subcommand} failed: ${output}`);

/** The working tree and the environment in which git runs. */
export interface GitTarget {
  root: string;
  variables: EnvironmentVariables;
  /** Throws if git rejects the repository itself, for example because another user owns it. */
  assertUsable(): Promise<unknown>;
}

function createInvocation(
  { root: cwd, variables }: GitTarget,
  args: readonly string[],
): { gitArgs: readonly string[]; options: ExecFileOptionsWithBufferEncoding } {
  const env = Object.fromEntries(Object.entries(variables).filter(([name]) => !UNSAFE_VARIABLE_PATTERN.test(name)));
  // A commit is made on the user's behalf, so `CONFIG_OVERRIDES` does not apply.
  const gitArgs =
    args[0] === 'commit'
      ? args
      : ['--no-optional-locks', ...CONFIG_OVERRIDES.flatMap((setting) => ['-c', setting]), ...args];
  return { gitArgs, options: { cwd, env, maxBuffer: Infinity, windowsHide: true, encoding: 'buffer' } };
}

/**
 * Runs git synchronously with `input` as stdin. Returns its stdout, or `undefined` on any failure.
 * @package
 */
export function tryRunGitSync(target: GitTarget, args: readonly string[], input = ''): Buffer | undefined {
  const { gitArgs, options } = createInvocation(target, args);
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { status, stdout } = spawnSync('git', gitArgs, { ...options, encoding: 'buffer', input: Buffer.from(input) });
  return status === 0 ? stdout : undefined;
}

/**
 * Runs git with `input` as stdin and returns its stdout. Throws a `GitError` on failure.
 * @package
 */
export function runGit(target: GitTarget, args: readonly string[], input?: string): Promise<Buffer> {
  const { gitArgs, options } = createInvocation(target, args);
  return new Promise((resolve, reject) => {
    const child = process
      .getBuiltinModule('node:child_process')
      .execFile('git', gitArgs, options, (error, stdout, stderr) => {
        if (!error) resolve(stdout);
        else if (error.code === 'ENOENT') reject(createGitMissingError());
        else
          reject(
            createGitFailureError(args[0], `${stderr}${args[0] === 'commit' ? stdout : ''}`.trim() || error.message),
          );
      });
    child.stdin?.on('error', () => {}).end(input);
  });
}

/**
 * Returns git's stdout, or `undefined` if the command fails, for example on an unknown revision.
 * @package
 */
export async function tryExec(target: GitTarget, ...args: string[]): Promise<string | undefined> {
  try {
    return (await runGit(target, args)).toString();
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    await target.assertUsable();
    return undefined;
  }
}

/** @package */
export async function tryExecLines(target: GitTarget, ...args: string[]): Promise<string[]> {
  return ((await tryExec(target, ...args)) ?? '').split('\n').filter((line) => line !== '');
}

/**
 * Splits stdout at NUL. Throws on failure, because an empty result would mean "nothing changed".
 * @package
 */
export async function execRecords(target: GitTarget, ...args: string[]): Promise<string[]> {
  return (await runGit(target, args)).toString().split('\0');
}
