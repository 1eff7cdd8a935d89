import { expect, test } from 'vitest';
import { checkSandboxFailure } from '../../src/runners/sandbox-warning.ts';

test.each([
  ['Error: listen EPERM: operation not permitted 127.0.0.1', ['sandbox']],
  ['Compilation failure', []],
])('a run error with the hint "%s" gives the warnings %j', (hint, expectedCodes) => {
  const runErrors = [{ severity: 'error', code: 'run-failed', message: 'The runner "jvm" failed.', hint }];
  const warnings = checkSandboxFailure({ environment: { variables: {} } }, { output: '', results: [], runErrors });
  expect(warnings.map(({ code }) => code)).toEqual(expectedCodes);
});
