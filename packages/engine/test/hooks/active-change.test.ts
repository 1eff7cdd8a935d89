import { expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario, formatTotalDelta } from '../../../../test/support/branched-shop.ts';
import { invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import { CODE, createChangeFiles, DISCOUNT, formatDelta, getDeltaPath } from '../../../../test/support/shop.ts';

const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

test('the stop hook ignores an unrelated sealed proposal while a fix is in progress', async () => {
  const sandbox = await createBranchedShop();
  await sandbox.propose('discount', DISCOUNT_DELTA, { tasks: '- [ ] Build it\n' });
  await sandbox.expectSuccess('seal');
  sandbox.commit();
  sandbox.runGit('branch', '-f', 'main');
  await invokeWriteHook(sandbox, CODE);
  expect(await invokeStopHook(sandbox.append(CODE))).toContain('Ten items are cheaper');
  await sandbox
    .write(createChangeFiles('three', formatTotalDelta(formatPriceScenario(3))))
    .expectSuccess('apply three');
  expect(await invokeStopHook(sandbox)).toBeUndefined();
  await sandbox.append(CODE).expectSuccess('archive three');
  expect(await invokeStopHook(sandbox)).toBeUndefined();
});

test('a reworded delta requires another apply before a code edit, and a reformatted delta does not', async () => {
  const sandbox = await createBranchedShop();
  await sandbox.write(createChangeFiles('discount', DISCOUNT_DELTA)).expectSuccess('apply');
  expect(await invokeWriteHook(sandbox.append(getDeltaPath('discount'), '\n\n'), CODE)).toBeUndefined();
  expect(await invokeWriteHook(sandbox.replace(getDeltaPath('discount'), '45', '50'), CODE)).toContain('spec apply');
});
