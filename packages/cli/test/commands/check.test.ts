import { expect, test } from 'vitest';
import {
  createProseProject,
  createShop,
  createShopWithChange,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';

test('warns of a change that contradicts the main specs, and asks which fact differs', async () => {
  const sandbox = await createShopWithChange({
    text: formatDelta('ADDED', formatRequirement('Sale', formatScenario('Half price', formatPurchaseSteps(2, 5)))),
  });
  await sandbox.expectSuccess(
    'check discount',
    `${sandbox.locateText(getDeltaPath('discount'), 'Then')} warning`,
    sandbox.locateText(SPEC, 'Then'),
    'Which fact tells them apart?',
  );
});

test('does not report a modified scenario as contradicting its previous version', async () => {
  expect(
    await (
      await createShopWithChange({
        text: formatDelta(
          'MODIFIED',
          formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 5))),
        ),
      })
    ).listDiagnosticCodes(),
  ).toEqual([]);
});

test('accepts a prose scenario without a When, and the same steps in two requirements', async () => {
  const stateScenario = '#### Scenario: Empty\n- **GIVEN** a new basket\n- **THEN** it holds nothing\n';
  expect(
    await createProseProject(
      formatSpec(
        formatRequirement('One', stateScenario),
        formatRequirement('Two', stateScenario.replace('Empty', 'Bare')),
      ),
    ).listDiagnosticCodes(),
  ).toEqual([]);
});

test('--fix corrects the spec and extracts features, and is idempotent', async () => {
  const sandbox = await createShop();
  sandbox.write({
    [SPEC]: formatSpec(TOTAL)
      .replace('# Basket\n\n', '')
      .replace('## Req', '## ADDED Req')
      .replace('Two', 'Some')
      .replaceAll('\n', '\r\n'),
  });
  await sandbox.expectSuccess('check --fix --strict');
  expect(sandbox.read(SPEC)).toBe(
    formatSpec(TOTAL).replace('Basket', 'basket Specification').replace('Two', 'Some').replaceAll('\n', '\r\n'),
  );
  expect((await sandbox.runJson('check --fix')).fixed).toEqual([]);
});

test('--fix reports a file that it removed', async () => {
  const sandbox = await createShop();
  sandbox.remove('openspec/specs/basket');
  await sandbox.expectSuccess('check --fix', 'removed features/specs/basket.feature');
});
