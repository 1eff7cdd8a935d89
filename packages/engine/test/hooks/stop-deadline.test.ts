import { expect, onTestFinished, test, vi } from 'vitest';
import { installation } from '../../../../test/support/in-process.ts';
import { ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  createShop,
  createShopWithChange,
  INFINITE_LOOP,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';
import { checkAgentStop } from '../../src/hooks/check-agent-stop.ts';
import { createEnvironment } from '../../src/platform/environment.ts';
import { createShopWithCustomStep } from '../fixtures/custom-step.ts';

/** Returns a function that runs Claude Code's stop hook with a timeout. Its settings are outside `sandbox`. */
function createStopInvoker(sandbox) {
  const agentDirectory = new Sandbox();
  return async (timeout, env) => {
    const hooks = { Stop: [{ hooks: [{ command: 'spec hook claude stop', timeout }] }] };
    agentDirectory.write({ '.claude/settings.json': JSON.stringify({ hooks }) });
    const { stdout, stderr } = await sandbox.runSpec('hook claude stop', {
      input: '{}',
      env: { CLAUDE_PROJECT_DIR: agentDirectory.root, ...env },
    });
    expect(stderr).toBe('');
    return JSON.parse(stdout || '{}');
  };
}

const SLOW = { IS_SLOW: '1' };

test('the stop hook cancels a slow suite, records no result, and accepts a run from the shell', async () => {
  const sandbox = await createShopWithChange({
    files: { [STEPS]: `${STEP_CODE}if (process.env.IS_SLOW) { ${INFINITE_LOOP} }\n` },
  });
  const invokeStop = createStopInvoker(sandbox.write({ [CODE]: WITH_DISCOUNT }));
  const { decision, reason } = await invokeStop(1, SLOW);
  expect(decision).toBe('block');
  expect(reason).toMatch(/not proved yet[\s\S]*timeout of 1 s[\s\S]*Run "spec apply discount" in the shell/);
  expect(sandbox.has('openspec/.spec-state/verdicts.note')).toBe(false);

  // With a timeout of 600 s, a second run would outlast the test.
  expect(await invokeStop(600, SLOW)).toEqual({ systemMessage: expect.stringContaining('its work is not proved') });
  await sandbox.runSpec('apply discount');
  expect(await invokeStop(600, SLOW)).toEqual({});
});

test('the stop hook cancels slow checks, and does not repeat them on the same files', async () => {
  const sandbox = await createShop({
    config: 'acceptance:\n  checks: [node check.cjs]\n',
    files: { 'check.cjs': `if (process.env.IS_SLOW) { ${INFINITE_LOOP} }\n` },
  });
  const invokeStop = createStopInvoker(sandbox.append(CODE));
  expect((await invokeStop(0.001, SLOW)).reason).toContain('Run "spec test --specs" in the shell');
  await sandbox.expectSuccess('test --specs');
  expect((await invokeStop(1, SLOW)).reason).toContain('Run each command of acceptance.checks in the shell');
  expect(sandbox.has('openspec/.spec-state/checks.note')).toBe(false);
  expect(await invokeStop(600, SLOW)).toEqual({ systemMessage: expect.stringContaining('acceptance.checks') });
});

test('at the deadline, the After hooks run, and the scenarios that had passed are not recorded', async () => {
  const sandbox = await createShopWithCustomStep("() => { fs.writeFileSync('started.log', ''); return sleep(1e6); }", {
    supportCode: "After(({ pickle }) => fs.appendFileSync('after.log', pickle.name + ';'));",
  });
  sandbox.append(CODE);
  const timerSpy = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timerSpy.mockRestore());
  const environment = createEnvironment({ cwd: sandbox.root, variables: ENV, installation });
  const violation = checkAgentStop(environment, { conversationId: '' }, 600);
  await expect.poll(() => sandbox.has('started.log'), { timeout: 60_000 }).toBe(true);
  const [reachDeadline] = timerSpy.mock.calls.find(([, delayMs]) => delayMs === 570_000);
  reachDeadline();
  expect(await violation).toMatchObject({ diagnostics: [{ code: 'hook-timeout' }], wasRejected: false });
  expect(sandbox.read('after.log')).toBe('Two items;Custom step;');
  expect(sandbox.has('openspec/.spec-state/verdicts.note')).toBe(false);
});
