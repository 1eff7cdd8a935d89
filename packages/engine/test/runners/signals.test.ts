import fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { formatSpec, INFINITE_LOOP } from '../../../../test/support/shop.ts';
import { CUSTOM_REQUIREMENT, createShopWithCustomStep } from '../fixtures/custom-step.ts';

describe.skipIf(process.platform === 'win32')('on a signal', () => {
  const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 30_000 });
  const startAndWaitForPid = async (sandbox, commandLine = 'test') => {
    const specProcess = sandbox.startProcess(commandLine);
    await waitUntil(() => sandbox.has('pid') && sandbox.read('pid') !== '');
    return specProcess;
  };
  const WRITE_PID = "fs.writeFileSync('pid', String(process.pid));";

  test.each(['test', 'test --parallel 2'])(
    'SIGINT runs the cleanup hooks of %s, and records no result',
    async (commandLine) => {
      const supportCode =
        "After(() => fs.appendFileSync('log', 'after ')); AfterAll(() => fs.appendFileSync('log', 'all '));";
      const sandbox = await createShopWithCustomStep(`async () => { ${WRITE_PID} await sleep(600_000); }`, {
        supportCode,
        spec: formatSpec(CUSTOM_REQUIREMENT),
      });
      const { child, ended } = await startAndWaitForPid(sandbox, commandLine);
      child.kill('SIGINT');
      await ended;
      expect(sandbox.read('log')).toContain('after all');
      expect([child.signalCode, (await sandbox.runJson('view')).counts.unrun]).toEqual(['SIGINT', 1]);
    },
  );

  test('SIGINT during a Before hook runs the cleanup hooks', async () => {
    const supportCode = `import { Before } from '@cucumber/cucumber';\nBefore({ timeout: -1 }, async () => { ${WRITE_PID} await sleep(600_000); }); After(() => fs.writeFileSync('log', ''));`;
    const sandbox = await createShopWithCustomStep('() => {}', { supportCode });
    const { child, ended } = await startAndWaitForPid(sandbox);
    child.kill('SIGINT');
    await ended;
    expect(sandbox.has('log')).toBe(true);
  });

  test.each(['SIGKILL', 'SIGTERM'])('the worker exits after a %s', async (signal) => {
    const sandbox = await createShopWithCustomStep(`() => { ${WRITE_PID} ${INFINITE_LOOP} }`);
    const pid = (await startAndWaitForPid(sandbox)).child.kill(signal) && Number(sandbox.read('pid'));
    const hasExited = () => {
      try {
        process.kill(pid, 0);
        // In a container without an init process, the worker may remain a zombie.
        return fs.existsSync(`/proc/${pid}/stat`) && fs.readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
      } catch {
        return true;
      }
    };
    expect(await waitUntil(hasExited)).toBe(true);
  });
});
