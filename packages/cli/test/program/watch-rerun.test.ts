import { expect, test, vi } from 'vitest';
import { createShop, SPEC } from '../../../../test/support/shop.ts';

test.each(['check', 'test'])('%s --watch runs again when a file is saved', async (command) => {
  const sandbox = await createShop();
  const { output } = sandbox.startProcess(`${command} --watch`);
  const waitForRuns = (count) => vi.waitUntil(() => output().split('Watching').length > count, { timeout: 60_000 });
  await waitForRuns(1);
  expect(output()).not.toMatch(/stale|failed/);
  sandbox.replace(SPEC, 'total is 10', 'total is 11');
  await waitForRuns(2);
  expect(output()).toMatch(/stale|failed/);
});
