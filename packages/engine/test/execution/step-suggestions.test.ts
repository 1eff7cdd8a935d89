import { expect, test } from 'vitest';
import {
  createChangeFiles,
  createShop,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  STEPS,
} from '../../../../test/support/shop.ts';
import { createShopWithSteps, formatSingleScenarioSpec } from '../fixtures/step-definitions.ts';

test('apply and test --steps list the existing step definitions when a step is undefined', async () => {
  const sandbox = await createShop({
    files: createChangeFiles(
      'gift',
      formatDelta(
        'ADDED',
        formatRequirement('Gift', formatScenario('Gift', `${formatPurchaseSteps(1, 5)}\nAnd it is wrapped`)),
      ),
    ),
  });
  await sandbox.expectSuccess('apply', 'These steps exist', `{int} items are added  ${STEPS}:5`);
  await sandbox.expectFailure('test --steps', `defined: an empty basket  ${STEPS}:4`);
});

test('--steps lists undefined, ambiguous and unused steps, and runs none', async () => {
  const sandbox = await createShopWithSteps(
    "Given('never used', () => {}); Given(/empty basket/, () => {}); BeforeAll(() => process.exit(3));",
    formatSingleScenarioSpec(`${formatPurchaseSteps(1, 5)}\nAnd it is wrapped`),
  );
  const steps = await sandbox.runJson('test --steps');
  expect(steps).toMatchObject({
    ok: false,
    undefined: [{ sentence: 'it is wrapped' }],
    ambiguous: [{ sentence: 'an empty basket' }],
    unused: [{ pattern: 'never used', file: STEPS }],
  });
});
