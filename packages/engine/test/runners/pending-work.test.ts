import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  FULL_PRICE,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';
import { CUSTOM_REQUIREMENT, createShopWithCustomStep, formatCustomStepFile } from '../fixtures/custom-step.ts';

const START_SERVER =
  'const server = http.createServer((_, response) => setTimeout(() => response.end("late"), 100)).listen(0, "127.0.0.1");';
const FETCH_PAGE = 'fetch("http://127.0.0.1:" + server.address().port).then((response) => response.text())';

describe('unawaited asynchronous work', () => {
  // The last test needs a timer longer than MAX_TIMER_DELAY_SECONDS, so its command runs during the other tests.
  let longTimerResult;
  beforeAll(() => {
    const sandbox = new Sandbox(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'spec-test-'))))
      .linkPackages()
      .write({
        [SPEC]: formatSpec(TOTAL, CUSTOM_REQUIREMENT),
        [STEPS]: formatCustomStepFile("() => { setTimeout(() => assert.fail('too late'), 30_500); }"),
        [CODE]: `${FULL_PRICE}setTimeout(() => { throw new Error('a session expired'); }, 100_000);\n`,
      });
    const [program, ...args] = process.env.SPEC_EXECUTABLE ? [process.env.SPEC_EXECUTABLE] : [process.execPath, BIN];
    const { promise, resolve } = Promise.withResolvers();
    const child = execFile(program, [...args, 'test'], { cwd: sandbox.root, env: ENV }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, output: stdout + stderr }),
    );
    longTimerResult = promise;
    return async () => {
      child.kill();
      await promise;
      sandbox.remove('.');
    };
  });

  test.each([
    ['a promise', "() => { Promise.resolve().then(() => assert.fail('too late')); }"],
    ['a timer', "() => { setTimeout(() => assert.fail('too late'), 300); }"],
    ['a chain of delays', "() => { sleep(50).then(() => sleep(50)).then(() => assert.fail('too late')); }"],
    ['an interval', "() => { let round = 0; setInterval(() => assert.ok(++round < 5, 'too late'), 30); }"],
    ['a request to a listening server', `() => { ${FETCH_PAGE}.then((text) => assert.fail('too ' + text)); }`],
    ['a child process', "() => { execFile(process.execPath, ['-e', '0'], () => assert.fail('too late')); }"],
  ])('fails the run from %s, with or without --parallel', async (_, stepFunction) => {
    const sandbox = await createShopWithCustomStep(stepFunction, { supportCode: START_SERVER });
    const expectedError = `${sandbox.locateText(STEPS, 'a custom step')} error: AssertionError [ERR_ASSERTION]: too late`;
    for (const commandLine of ['test', 'test --parallel 2'])
      expect(await sandbox.expectFailure(commandLine, expectedError)).not.toContain('AfterAll');
  });

  test('fails the run after a long delay that starts late, or from a beforeExit listener', async () => {
    const delayedSandbox = await createShopWithCustomStep(
      "() => { sleep(20).then(() => sleep(5500)).then(() => assert.fail('too late')); }",
    );
    await delayedSandbox.expectFailure('test', 'too late');
    const listenerSandbox = await createShopWithCustomStep(
      "() => { process.once('beforeExit', () => sleep(50).then(() => assert.fail('too late'))); }",
    );
    await listenerSandbox.expectFailure('test', 'too late');
  });

  test('fails the run by setting the exit code in an exit listener', async () => {
    const sandbox = await createShopWithCustomStep("() => { process.on('exit', () => { process.exitCode = 3; }); }");
    await sandbox.expectFailure('test', 'exit code 3');
  });

  test('fails the run from the adapter of a data case', async () => {
    await new Sandbox()
      .write({
        [CONFIG]: 'acceptance:\n  cases:\n    adapter: adapter.mjs\n',
        [SPEC]: formatSpec(formatRequirement('Data', formatScenario('One', 'when: 1\nthen: 1', 'yaml case'))),
        'adapter.mjs': "export default () => { setTimeout(() => { throw new Error('too late'); }, 50); return 1; };",
      })
      .expectFailure('test', 'too late');
  });

  test('does not include a listening server, its idle connections or a one-hour timer', async () => {
    const sandbox = await createShopWithCustomStep(
      `async () => { await ${FETCH_PAGE}; setTimeout(() => {}, 3_600_000); }`,
      { supportCode: START_SERVER },
    );
    for (const commandLine of ['test', 'test --parallel 2'])
      expect(await sandbox.runJson(commandLine)).toMatchObject({ ok: true, diagnostics: [] });
  });

  test('is reported at its location when it delays the run', async () => {
    const sandbox = await createShopWithCustomStep('() => {}', { supportCode: 'setTimeout(() => {}, 3000);' });
    await sandbox.expectSuccess('test', `${sandbox.locateText(STEPS, '3000')} warning`, 'a timer');
  });

  test('is abandoned and reported when it never completes', async () => {
    const sandbox = await createShopWithCustomStep(
      "() => { spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']); }",
      { config: 'acceptance:\n  timeout: 3\n' },
    );
    await sandbox.expectSuccess('test', 'a child process', '[left-open]');
  });

  test("fails the run from a step's long timer, and does not wait for the application's", async () => {
    const { status, output } = await longTimerResult;
    expect(status, output).toBe(1);
    expect(output).toContain('too late');
  });
});
