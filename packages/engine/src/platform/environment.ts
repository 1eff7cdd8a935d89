import { findInstallation, type Installation } from './installation.ts';
import { SignalCleanup } from './signal-cleanup.ts';

/** A progress event of a running operation, passed to `Environment.onProgress`. */
export type Progress =
  | { kind: 'running'; subject: 'scenarios' | 'mutants'; done: number; total: number }
  | { kind: 'ran' }
  /** Another command holds the project's write lock. `holder` is the path of its lock file. */
  | { kind: 'waiting'; holder: string }
  | { kind: 'attempt'; number: number; limit: number }
  | { kind: 'agent-output'; text: string };

export type EnvironmentVariables = Record<string, string | undefined>;

/** The time limit of a whole operation. `runProcess` enforces it. */
export interface Deadline {
  /** Aborts when the time limit is reached. */
  signal: AbortSignal;
  /** The time that a child process has to exit after SIGTERM, before it is killed. */
  gracePeriodMs: number;
}

/** An operation's inputs from outside the project. */
export interface Environment {
  /** The base directory for relative paths in options. */
  cwd: string;
  variables: EnvironmentVariables;
  /** The ID or path of the requested store. */
  store?: string;
  installation: Installation;
  signalCleanup: SignalCleanup;
  /** Set while one command runs in several projects. Backs `ProjectContext.getOrComputeShared`. */
  sharedCache?: Map<string, unknown>;
  deadline?: Deadline;
  now(): Date;
  onProgress(progress: Progress): void;
}

/** Creates an `Environment` from the current process, with `overrides` applied. */
export const createEnvironment = (overrides: Partial<Environment>): Environment => ({
  cwd: overrides.cwd ?? process.cwd(),
  variables: overrides.variables ?? process.env,
  store: overrides.store,
  installation: overrides.installation ?? findInstallation(),
  signalCleanup: overrides.signalCleanup ?? new SignalCleanup(),
  now: overrides.now ?? (() => new Date()),
  onProgress: overrides.onProgress ?? (() => {}),
});

/** Whether the process runs in Codex's sandbox, which denies most socket system calls. */
export const isSandboxed = (variables: EnvironmentVariables): boolean =>
  variables.CODEX_SANDBOX_NETWORK_DISABLED === '1';

/** The user's data and config directories, each of which contains an `openspec` directory of OpenSpec's. */
export const getUserDataDirectory = ({ XDG_DATA_HOME, LOCALAPPDATA, HOME }: EnvironmentVariables): string | undefined =>
  XDG_DATA_HOME || LOCALAPPDATA || (HOME && `${HOME}/.local/share`);
export const getUserConfigDirectory = ({ XDG_CONFIG_HOME, APPDATA, HOME }: EnvironmentVariables): string | undefined =>
  XDG_CONFIG_HOME || APPDATA || (HOME && `${HOME}/.config`);
