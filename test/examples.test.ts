import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ENV, REPOSITORY, Sandbox } from './support/sandbox.ts';

test('the demo succeeds, and one cycle takes 6 calls and under 15 kB of output', () => {
  const output = execFileSync(process.execPath, ['scripts/demo.mjs'], { cwd: REPOSITORY, env: ENV, encoding: 'utf8' });
  const [, callCount, kilobytes] = /took (\d+) calls, and ([\d.]+) kB/.exec(output).map(Number);
  expect(callCount).toBe(6);
  expect(kilobytes).toBeLessThan(15);
});

test('the PollCast example passes a strict check, and has no vacuous scenario', async () => {
  const sandbox = Sandbox.fromExample('pollcast');
  await sandbox.expectSuccess('check --strict');
  await sandbox.expectSuccess('mutate --strict', '5 can fail');
});

test('the Yadda example under node:test has a result for each row, and supports mutation', async () => {
  const sandbox = Sandbox.fromExample('yadda');
  await sandbox.expectSuccess('check --strict');
  await sandbox.expectSuccess('mutate', '0 vacuous');
  sandbox.replace('shipping.mjs', '>=', '>');
  expect((await sandbox.runJson('test')).scenarios.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
});
