import { expect, test } from 'vitest';
import {
  CODE,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

test('apply advances through step definitions, seal, code and tasks to archive', async () => {
  const sandbox = await createShopWithChange({
    text: formatDelta(
      'ADDED',
      formatRequirement(
        'Discount',
        formatScenario('Ten items are cheaper', formatPurchaseSteps(10, 45).replace('total is', 'total was')),
      ),
    ),
  });
  const output = await sandbox.expectSuccess(
    'apply',
    'Next: define the steps',
    'page objects',
    'Mock nothing',
    "scenario's own values",
  );
  expect(output).toMatch(/closest existing step: the total is \{int\} .*\n.*the total was \{int\}/);
  sandbox.replace(getDeltaPath('discount'), 'total was', 'total is');
  expect((await sandbox.runJson('apply')).next).toBe('seal');
  await sandbox.expectSuccess('extract --check');
  await sandbox.expectSuccess('seal');
  await sandbox.expectSuccess(
    'apply',
    'make these scenarios pass',
    sandbox.locateText(getDeltaPath('discount'), 'Then the total'),
  );
  await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('apply', 'tick these tasks', '- [ ] Code');
  await sandbox.write({ 'openspec/changes/discount/tasks.md': '- [x] All\n' }).expectSuccess('apply', 'Next: archive');
  await sandbox.expectSuccess('archive');
  expect([sandbox.read(SPEC), sandbox.has('features/changes')]).toEqual([formatSpec(TOTAL, DISCOUNT), false]);
  await sandbox.expectSuccess('check --strict');
});

test('without application code, apply and seal ask for a skeleton', async () => {
  const sandbox = await createShopWithChange();
  sandbox.remove(CODE);
  await sandbox.expectSuccess('apply', 'empty skeleton');
  await sandbox.expectFailure('seal', STEPS, 'empty skeleton', 'could not be loaded');
});
