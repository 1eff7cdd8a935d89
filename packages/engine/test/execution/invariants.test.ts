import { describe, expect, test } from 'vitest';
import {
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';
import { createShopWithSteps, listStatuses } from '../fixtures/step-definitions.ts';

describe('an invariant', () => {
  const invariant = formatScenario('Never expensive', '@invariant\nGiven an empty basket\nThen the total is under 30');
  const step = "Then('the total is under {int}', function (limit) { assert.ok(total(this.count) < limit); });";
  const formatExpensiveScenario = (name) => formatScenario(name, formatPurchaseSteps(7, 35));

  test('is checked after the other scenarios of its requirement', async () => {
    const sandbox = await createShopWithSteps(
      step,
      formatSpec(
        formatRequirement('Small', invariant, formatExpensiveScenario('Inside')),
        formatRequirement('Large', formatExpensiveScenario('Outside')),
      ),
    );
    expect(await listStatuses(sandbox)).toEqual(['passed', 'failed', 'passed']);
    await sandbox.expectFailure('test', sandbox.locateText(SPEC, 'under 30'));
  });

  test('outside any requirement is checked across the capability', async () => {
    expect(
      await listStatuses(
        await createShopWithSteps(
          step,
          formatSpec(invariant, TOTAL, formatRequirement('Large', formatExpensiveScenario('Outside'))),
        ),
      ),
    ).toEqual(['passed', 'passed', 'failed']);
  });
});
