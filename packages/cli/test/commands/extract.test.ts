import { describe, expect, test } from 'vitest';
import {
  createShop,
  DISCOUNT,
  FEATURE,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';

describe('feature files', () => {
  test('are written, updated and removed by extract, and only compared by --check', async () => {
    const sandbox = await createShop({ spec: formatSpec(TOTAL, DISCOUNT) });
    await sandbox.replace(SPEC, '45', '40').expectFailure('extract --check', 'Ten items are cheaper');
    await sandbox.expectSuccess('extract', `wrote ${FEATURE}`);
    expect(sandbox.read(FEATURE)).toContain('the total is 40');
    await sandbox
      .write({ [SPEC]: formatSpec(formatRequirement('Total', formatProseScenario('Any'))) })
      .expectFailure('check', 'feature-orphaned');
    await sandbox.expectSuccess('extract', `removed ${FEATURE}`);
  });

  test('that a user wrote are neither reported as orphaned nor deleted', async () => {
    const sandbox = await createShop({ files: { 'features/specs/mine.feature': 'Feature: Mine\n' } });
    await sandbox.expectSuccess('check');
    expect(sandbox.has('features/specs/mine.feature')).toBe(true);
  });

  test('can be moved to another directory, or disabled', async () => {
    expect(
      (await createShop({ config: 'acceptance:\n  features: test/generated\n' })).has(
        'test/generated/specs/basket.feature',
      ),
    ).toBe(true);
    const sandbox = await createShop({ config: 'acceptance:\n  features: false\n' });
    await sandbox.expectSuccess('check');
    expect(sandbox.has('features')).toBe(false);
  });
});
