import { createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import { isSuccessfulRun, type RunResult } from '@specsource/core/testing/test-result';
import { isSandboxed } from '../platform/environment.ts';
import { NO_LOCATION } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';

/** Matches the errors that Node, Python, Go and Rust print when a port or a connection is denied. */
const NETWORK_DENIED_PATTERN =
  /\b(listen|connect|bind) EPERM|(socket|bind|listen|connect)[^\n]*operation not permitted|(socket|bind|listen|connect)[\s\S]{0,400}PermissionError: \[Errno 1\]|kind: PermissionDenied, message: "Operation not permitted"/i;

/** Reports the sandbox as the cause of a failing run, so that correct code is not rewritten to work around it. */
export function checkSandboxFailure({ environment }: ProjectContext, runResult: RunResult): Diagnostic[] {
  const texts = [
    runResult.output,
    ...runResult.runErrors.flatMap(({ message, hint = '' }) => [message, hint]),
    ...runResult.results.flatMap(({ message = '', log = '' }) => [message, log]),
  ];
  const isNetworkBlocked =
    isSandboxed(environment.variables) && texts.some((text) => /EPERM|not permitted|fetch failed/i.test(text));
  if (
    isSuccessfulRun(runResult) ||
    !(isNetworkBlocked || texts.some((text) => NETWORK_DENIED_PATTERN.test(text.slice(-8000))))
  )
    return [];
  const hint =
    'Leave the code as it is. Ask the user to allow network access, or to run this command outside the sandbox.';
  return [
    createWarning(
      'sandbox',
      'This sandbox forbids opening a port or a connection, and the tests need one.',
      NO_LOCATION,
      hint,
    ),
  ];
}
