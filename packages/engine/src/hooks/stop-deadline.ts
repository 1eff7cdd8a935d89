// Ends the stop hook's run before the agent kills the hook, and says how to prove the work without the hook.

import { createError } from '@specsource/core/model/diagnostic';
import { formatChangeCommand } from '../changes/blockers.ts';
import type { Deadline } from '../platform/environment.ts';
import { NO_LOCATION } from '../platform/operation-error.ts';
import { MAX_TIMER_DELAY_MS } from '../platform/processes/run-process.ts';
import type { StoredChange } from '../project/stored-change.ts';
import type { IncompleteWork } from './rejected-stops.ts';

export const HOOK_TIMEOUT_CODE = 'hook-timeout';

/** The most time that is reserved for start-up, the grace period of child processes, and the response. */
const MAX_RESERVED_MS = 30_000;

/** The abort reason of the stop hook's `Deadline`. It is no `OperationError`, so no runner turns it into a result. */
export class StopDeadlineError extends Error {
  readonly timeoutSeconds: number;

  constructor(timeoutSeconds: number) {
    super(`The stop hook is about to reach its timeout of ${timeoutSeconds} s.`);
    this.timeoutSeconds = timeoutSeconds;
  }
}

export function createStopDeadline(timeoutSeconds: number): Deadline & Disposable {
  const timeoutMs = timeoutSeconds * 1000;
  const reservedMs = Math.min(timeoutMs / 2, MAX_RESERVED_MS);
  const abortController = new AbortController();
  const timer = setTimeout(
    () => abortController.abort(new StopDeadlineError(timeoutSeconds)),
    Math.min(timeoutMs - reservedMs, MAX_TIMER_DELAY_MS),
  );
  return { signal: abortController.signal, gracePeriodMs: reservedMs / 3, [Symbol.dispose]: () => clearTimeout(timer) };
}

export type RunStage = 'suite' | 'checks';

/** Returns a command that stores a result for every scenario of the main specs merged with `changes`. */
function formatSuiteCommand(changes: readonly StoredChange[]): string {
  const [firstChange] = changes;
  if (!firstChange) return 'spec test --specs';
  if (changes.length === 1) return formatChangeCommand('apply', firstChange.name);
  return changes.some((change) => change.getStage() === 'proposed') ? 'spec test --all' : 'spec test';
}

/** Describes the `stage` that the deadline ended. `wasSuiteSkipped` is true if the suite had stored passes. */
export function createUnprovedWork(
  { timeoutSeconds }: StopDeadlineError,
  stage: RunStage,
  changes: readonly StoredChange[],
  wasSuiteSkipped: boolean,
): IncompleteWork {
  const [firstChange] = changes;
  // Only `spec apply` stores the result of the checks, and it needs a change.
  const command =
    stage === 'checks' && firstChange ? formatChangeCommand('apply', firstChange.name) : formatSuiteCommand(changes);
  const checksHint = wasSuiteSkipped
    ? "Run each command of acceptance.checks in the shell, and report the results. A person can raise the stop hook's timeout in the agent's settings."
    : "The suite has passed. Stop again, to give the checks all of the hook's time.";
  const hint =
    stage === 'checks' && !firstChange
      ? checksHint
      : `Run "${command}" in the shell and wait for it to finish, in the background if the shell's timeout is too short. The stop hook accepts its stored results while no file changes.`;
  const message = `The ${stage === 'suite' ? 'acceptance suite' : 'commands of acceptance.checks'} did not finish within the stop hook's timeout of ${timeoutSeconds} s, so the run was cancelled.`;
  return { diagnostics: [createError(HOOK_TIMEOUT_CODE, message, NO_LOCATION, hint)], command };
}
