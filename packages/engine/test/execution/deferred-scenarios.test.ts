import { expect, test, vi } from 'vitest';
import { invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CODE, createShopWithChange, STEP_CODE, STEPS, WITH_DISCOUNT } from '../../../../test/support/shop.ts';

/** `takeRunLog()` returns the first word of each scenario name that has run since the previous call. */
async function createShopWithRunLog() {
  const log = new Sandbox().write({ ran: '' });
  const steps = `${STEP_CODE}import fs from 'node:fs';\nimport { Before } from '@cucumber/cucumber';\nBefore(({ pickle }) => fs.appendFileSync(${JSON.stringify(log.resolvePath('ran'))}, pickle.name.slice(0, 4)));`;
  const sandbox = await createShopWithChange({ change: { tasks: '- [x] All\n' }, files: { [STEPS]: steps } });
  const takeRunLog = () => {
    const text = log.read('ran').trim();
    log.write({ ran: '' });
    return text;
  };
  return { sandbox, takeRunLog };
}

test('after two failing attempts, the whole suite runs only at the passing apply and at archive', async () => {
  const { sandbox, takeRunLog } = await createShopWithRunLog();
  await invokeWriteHook(sandbox, CODE);
  for (const rate of [4, 4.2]) {
    sandbox.write({ [CODE]: WITH_DISCOUNT.replace('4.5', rate) });
    expect(await sandbox.runJson('apply')).toMatchObject({ deferred: 1, scenarios: [{ status: 'failed' }] });
    expect(await invokeStopHook(sandbox)).toContain('1 more will run once this part passes');
  }
  expect(takeRunLog()).not.toContain('Two');
  await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('apply', '2 passed', 'Next: archive');
  expect([await invokeStopHook(sandbox), takeRunLog()]).toEqual([undefined, 'Ten Two Ten']);
  await sandbox.expectSuccess('archive');
  expect(takeRunLog().match(/Two/g)).toHaveLength(1);
});

test('a scenario that the change breaks fails apply, and runs first afterwards', async () => {
  const { sandbox, takeRunLog } = await createShopWithRunLog();
  sandbox.write({ [CODE]: 'export const total = (count) => count * 4.5;' });
  expect(await sandbox.expectSuccess('apply', 'failed: Two items')).not.toContain('Next: archive');
  sandbox.write({
    'openspec/specs/more/spec.md': sandbox.read('openspec/specs/basket/spec.md').replace('Two items', 'More'),
  });
  takeRunLog();
  await sandbox.append(CODE).expectSuccess('apply', '1 more will run');
  expect(takeRunLog()).toBe('Two Ten');
});

test('test --watch defers the main specs until the change passes', async () => {
  const { sandbox, takeRunLog } = await createShopWithRunLog();
  const { output } = sandbox.startProcess('test --watch');
  await vi.waitFor(() => expect(output()).toContain('Watching'), 30_000);
  expect(takeRunLog()).toBe('Ten');
  sandbox.write({ [CODE]: WITH_DISCOUNT });
  await vi.waitFor(() => expect(output()).toContain('2 passed'), 30_000);
});

test('an order-dependent failure is reported by apply, as it is by archive', async () => {
  const statefulCode =
    'let calls = 0;\nexport const total = (count) => (calls++ === 0 && count >= 10 ? 45 : count * 5);';
  const sandbox = (await createShopWithChange()).write({ [CODE]: statefulCode });
  for (const _ of [1, 2]) await sandbox.expectSuccess('apply', '1 passed, 1 failed');
});
