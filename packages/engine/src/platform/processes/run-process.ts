import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { once } from '@specsource/core/model/collections';
import { type Environment, type EnvironmentVariables, isSandboxed } from '../environment.ts';
import { loadSpawnLibrary } from '../libraries.cjs';
import { createFileStreams, createPipeStreams, OutputBuffer } from './stdio.ts';

/** setTimeout fires immediately for a longer delay. */
export const MAX_TIMER_DELAY_MS = 2 ** 31 - 1;

export interface ProcessOptions {
  cwd: string;
  /** Overrides `Environment.variables`. An `undefined` value unsets the variable. */
  env?: EnvironmentVariables;
  stdin?: string;
  /** Sent over the IPC channel when it resolves. */
  message?: Promise<object>;
  /** Kills the process on abort. */
  signal?: AbortSignal;
  /** The timeout for one unit of work, measured from `getBusySince()`. */
  timeoutSeconds?: number;
  /** Returns the start time, in epoch ms, of the oldest unfinished unit of work. Defaults to the process start time. */
  getBusySince?: () => number | undefined;
  /** If true, losing any output fails the process. Otherwise only the tail of oversized output is kept. */
  requiresFullOutput?: boolean;
  /** Opens an IPC channel to a Node process. */
  onMessage?: (message: unknown) => void;
  /** Runs a user-supplied command line in a shell. The command line must be the only argument. */
  shell?: boolean;
  /** Receives the output of each stream in whole lines. */
  onOutput?: (text: string) => void;
}

export interface ProcessResult {
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** The reason why the process failed to spawn or was killed. */
  failure?: string;
  timedOut?: boolean;
}

/** Sends `signal` to `child` and its descendants. */
function killProcessTree(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    if (!child.pid) return;
    if (process.platform !== 'win32') process.kill(-child.pid, signal);
    // On Windows, Ctrl-C has already reached every process attached to the console.
    else if (child.exitCode === null && signal === 'SIGKILL')
      loadSpawnLibrary().spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  } catch {
    // The process group has already exited.
  }
}

function isProcessGroupAlive({ pid }: ChildProcess): boolean {
  try {
    return process.platform !== 'win32' && pid !== undefined && process.kill(-pid, 0);
  } catch {
    return false;
  }
}

/**
 * Spawns a watchdog shell that kills the child's process group if its stdin closes early, as it does when this process
 * is killed. Returns a function that stops the watchdog. Windows terminates child processes automatically.
 */
function startWatchdog({ pid }: ChildProcess): () => void {
  if (!pid || process.platform === 'win32') return () => {};
  const script = 'read -r line || kill -s KILL -- "-$0"';
  const watchdog = loadSpawnLibrary().spawn('/bin/sh', ['-c', script, String(pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => {}).stdin?.on('error', () => {});
  return () => watchdog.stdin?.end('\n');
}

/**
 * Spawns `program` with `args`, and resolves when it has exited. At `deadline` it terminates the process and rejects
 * with the signal's reason, so that no caller records or acts on a partial result.
 */
export function runProcess(
  { variables, signalCleanup, deadline }: Environment,
  [program = '', ...args]: readonly string[],
  {
    cwd,
    env: envOverrides,
    stdin = '',
    message,
    timeoutSeconds,
    getBusySince,
    requiresFullOutput,
    onMessage,
    onOutput,
    shell,
    signal,
  }: ProcessOptions,
): Promise<ProcessResult> {
  if (deadline?.signal.aborted) return Promise.reject(deadline.signal.reason);
  const env = { ...variables, ...envOverrides };
  if ([program, ...args, ...Object.entries(env).flat()].some((text) => text?.includes('\0')) || program === '') {
    return Promise.resolve({
      exitCode: null,
      stdout: '',
      stderr: '',
      failure:
        'Cannot start the process: the program name is empty, or an argument or environment variable contains a NUL character.',
    });
  }
  const onOutputLoss = (reason: string): unknown => requiresFullOutput && abortProcess(reason);
  const [stdout, stderr] = [new OutputBuffer(onOutputLoss, onOutput), new OutputBuffer(onOutputLoss, onOutput)];
  const streams = (isSandboxed(variables) ? createFileStreams : createPipeStreams)(stdin, stdout, stderr);
  // Under node:test, NODE_TEST_CONTEXT would make a child runner report to that parent instead of to this process.
  const child = loadSpawnLibrary().spawn(program, args, {
    cwd,
    env: { ...env, NODE_TEST_CONTEXT: undefined },
    shell,
    detached: process.platform !== 'win32',
    stdio: [...streams.stdio, ...(onMessage ? ['ipc' as const] : [])],
  });
  const result: ProcessResult = { exitCode: null, stdout: '', stderr: '' };
  const abortProcess = (failure: string): void => {
    result.failure ??= failure;
    killProcessTree(child);
  };
  const stopWatchdog = startWatchdog(child);
  const startTime = Date.now();
  let timeoutTimer: NodeJS.Timeout | undefined;
  const checkTimeout = (limitSeconds: number): void => {
    const remainingMs = (getBusySince?.() ?? startTime) + limitSeconds * 1000 - Date.now();
    if (remainingMs > 0)
      timeoutTimer = setTimeout(checkTimeout, Math.min(remainingMs, MAX_TIMER_DELAY_MS), limitSeconds);
    else {
      result.timedOut = true;
      abortProcess(`Process "${program}" timed out after ${limitSeconds} s.`);
    }
  };
  if (timeoutSeconds !== undefined) checkTimeout(timeoutSeconds);
  streams.connect(child);
  child.on('message', (childMessage) => onMessage?.(childMessage));
  signal?.addEventListener('abort', () => abortProcess(`Process "${program}" was cancelled.`));
  message?.then((value) => child.connected && child.send(value, () => {}));

  let isInterrupted = false;
  const exited = new Promise<ProcessResult>((resolve) => {
    const resolveResult = once(() => {
      streams.drain();
      for (const outputBuffer of [stdout, stderr]) outputBuffer.flush();
      resolve({ ...result, stdout: stdout.text, stderr: stderr.text });
    });
    const closed = new Promise((resolveClosed) => child.on('close', resolveClosed));
    child.on('error', ({ code, message: reason }: NodeJS.ErrnoException) => {
      result.failure = code === 'ENOENT' ? `There is no program "${program}".` : reason;
      resolveResult();
    });
    child.on('exit', async (exitCode) => {
      result.exitCode = exitCode;
      clearTimeout(timeoutTimer);
      // After an interrupt, the child's descendants may still be cleaning up.
      while (isInterrupted && isProcessGroupAlive(child)) await sleep(20);
      killProcessTree(child);
      // Output and IPC messages may still be pending. A process that left the process group may never close the
      // streams.
      closed.then(() => setImmediate(resolveResult));
      setTimeout(resolveResult, 1000).unref();
    });
  });
  const interrupt = (receivedSignal: NodeJS.Signals): Promise<unknown> => {
    isInterrupted = true;
    killProcessTree(child, receivedSignal);
    return exited;
  };
  let gracePeriodTimer: NodeJS.Timeout | undefined;
  const terminateAtDeadline = (): void => {
    interrupt('SIGTERM');
    gracePeriodTimer = setTimeout(() => {
      isInterrupted = false;
      killProcessTree(child);
    }, deadline?.gracePeriodMs);
  };
  deadline?.signal.addEventListener('abort', terminateAtDeadline);
  const release = (): void => {
    clearTimeout(timeoutTimer);
    clearTimeout(gracePeriodTimer);
    deadline?.signal.removeEventListener('abort', terminateAtDeadline);
    if (isInterrupted || (child.exitCode === null && child.signalCode === null)) killProcessTree(child);
    stopWatchdog();
    if (child.connected) child.disconnect();
    streams.close();
  };
  return signalCleanup.withResource({ interrupt, release }, async () => {
    const processResult = await exited;
    deadline?.signal.throwIfAborted();
    return processResult;
  });
}

/** Maps `items` through `callback`, with at most `concurrency` calls in progress. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  concurrency: number,
  callback: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const pendingEntries = items.entries();
  const runWorker = async (): Promise<void> => {
    for (const [index, item] of pendingEntries) results[index] = await callback(item);
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, runWorker));
  return results;
}
