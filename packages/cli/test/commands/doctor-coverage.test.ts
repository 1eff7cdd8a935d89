import { expect, test } from 'vitest';
import { COVERAGE_FILE } from '../../../../test/support/coverage.ts';
import { createLinkedProject } from '../../../../test/support/linked-project.ts';
import { SPEC } from '../../../../test/support/shop.ts';

const REPORT_SCRIPT = `import fs from 'node:fs';
fs.writeFileSync('report.xml', '<testsuite><testcase classname="A" name="adds"/><testcase classname="A" name="clears"/></testsuite>');
`;

test('groups the scenarios that are not measured by reason, and runs no test', async () => {
  const sandbox = await createLinkedProject(
    { command: ['node', 'report.mjs'], report: 'report.xml' },
    { 'report.mjs': REPORT_SCRIPT },
    ['adds', 'clears'],
  );
  expect((await sandbox.runJson('doctor')).coverage).toEqual({ measured: 0, notRun: 2, unmeasured: [] });
  await sandbox.expectSuccess('test');
  sandbox.remove('report.xml');
  const reason = 'The runner "unit" records no coverage.';
  expect((await sandbox.runJson('doctor')).coverage).toEqual({
    measured: 0,
    notRun: 0,
    unmeasured: [
      {
        reason,
        hint: expect.stringContaining('a runner that records coverage'),
        count: 2,
        example: { scenario: 'adds', file: SPEC, line: expect.any(Number) },
      },
    ],
  });
  await sandbox.expectSuccess('doctor', '0 of 2 scenarios measured', '2 not measured, such as "adds"', reason);
  expect(sandbox.has('report.xml')).toBe(false);
});

test('warns of a corrupt map and of a state directory that is not writable', async () => {
  const sandbox = await createLinkedProject(
    { use: 'node' },
    { 'a.test.mjs': "import { test } from 'node:test';\ntest('adds', () => {});\n" },
    ['adds'],
  );
  await sandbox.write({ [COVERAGE_FILE]: '1 x\n{' }).expectSuccess('doctor', '[invalid-coverage-map]', '1 not run yet');
  await sandbox.expectSuccess('test');
  expect(await sandbox.runJson('doctor')).toMatchObject({ coverage: { measured: 1 }, diagnostics: [] });
  sandbox.remove('openspec/.spec-state');
  sandbox.write({ 'openspec/.spec-state': '' });
  await sandbox.expectSuccess('test');
  await sandbox.expectSuccess('doctor', '[state-not-writable]');
});
