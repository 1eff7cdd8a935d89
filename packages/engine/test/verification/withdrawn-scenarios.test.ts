import { describe, expect, test } from 'vitest';
import {
  CODE,
  createChangeFiles,
  createShop,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';
import { formatRowsScenario } from '../fixtures/examples-rows.ts';

test('making an executable scenario optional requires an approval', async () => {
  const taggedRequirement = formatRequirement(
    'Total',
    formatScenario('Two items', `@rare\n${formatPurchaseSteps(2, 10)}`),
  );
  const sandbox = await createShop({
    config: 'acceptance:\n  optional: "@rare"\n',
    files: createChangeFiles('hide', formatDelta('MODIFIED', taggedRequirement)),
  });
  await sandbox.expectFailure('archive hide', 'was executable');
});

describe('withdrawing an executable scenario', () => {
  const formatManualScenario = (name) => formatScenario(name, `@manual\n${formatPurchaseSteps(2, 10)}`);
  const expectApprovalRequired = async (sandbox, name) => {
    await sandbox.runSpec('extract');
    for (const commandLine of ['archive --yes', 'archive --yes --skip-tests', 'sync'])
      await sandbox.expectFailure(commandLine, name, 'spec approve discount');
    await sandbox.expectSuccess('approve', name);
    const { changes } = await sandbox.runJson('archive --yes --dry-run');
    expect(changes[0].receipt.withdrawn).toEqual([name]);
    await sandbox.expectSuccess('archive --yes', `No longer run, as approved: ${name}`);
  };

  test.each([
    ['tagged', formatDelta('MODIFIED', formatRequirement('Total', formatManualScenario('Two items')))],
    ['turned into prose', formatDelta('MODIFIED', formatRequirement('Total', formatProseScenario('Two items')))],
    [
      'dropped and added again',
      formatDelta('MODIFIED', formatRequirement('Total', '**Drops**: Two items\n', formatProseScenario('A pair'))),
    ],
    [
      'removed and added elsewhere',
      `${formatDelta('REMOVED', '### Requirement: Total\n')}\n${formatDelta('ADDED', formatRequirement('Sum', formatManualScenario('Two items')))}`,
    ],
  ])('requires an approval when it is %s', async (_, text) => {
    await expectApprovalRequired(
      await createShopWithChange({ text, change: { metadata: 'schema: spec-driven\n' } }),
      'Two items',
    );
  });

  test('requires an approval when it stops being an invariant', async () => {
    await expectApprovalRequired(
      await createShopWithChange({
        spec: formatSpec(TOTAL.replace('Given', '@invariant\nGiven')),
        text: formatDelta('MODIFIED', TOTAL),
      }),
      'Two items',
    );
  });

  test('requires an approval when only some rows are withdrawn', async () => {
    const spec = formatSpec(formatRequirement('Total', formatRowsScenario('| 1 | 5 |\n| 2 | 10 |')));
    await expectApprovalRequired(
      await createShopWithChange({
        spec,
        text: formatDelta('MODIFIED', formatRequirement('Total', formatRowsScenario('| 1 | 5 |', '| 2 | 10 |'))),
      }),
      'Rows',
    );
  });

  test.each(['Ten items are cheaper', 'Bulk'])(
    'requires an approval when it is sealed failing, made manual as "%s" and resealed twice',
    async (title) => {
      const sandbox = await createShopWithChange();
      await sandbox.expectSuccess('seal');
      sandbox
        .replace(getDeltaPath('discount'), 'Given', '@manual\nGiven')
        .replace(getDeltaPath('discount'), 'Ten items are cheaper', title);
      for (const commandLine of ['extract', 'seal', 'seal']) await sandbox.expectSuccess(commandLine);
      await expectApprovalRequired(sandbox, 'Ten items are cheaper');
    },
  );

  test('requires an approval when it is sealed failing and its failing row is made manual', async () => {
    const formatBulkDelta = (...args) => formatDelta('ADDED', formatRequirement('Bulk', formatRowsScenario(...args)));
    const sandbox = await createShopWithChange({ text: formatBulkDelta('| 1 | 5 |\n| 10 | 45 |') });
    await sandbox.expectSuccess('seal');
    sandbox.write({ [getDeltaPath('discount')]: formatBulkDelta('| 1 | 5 |', '| 10 | 45 |') });
    for (const commandLine of ['extract', 'seal']) await sandbox.expectSuccess(commandLine);
    await expectApprovalRequired(sandbox, 'Rows');
  });

  test('requires no approval for a scenario that never ran, or that is renamed and still runs', async () => {
    const sandbox = await createShopWithChange({
      text: formatDelta('ADDED', `${DISCOUNT}\n${formatManualScenario('By hand')}`),
    });
    await sandbox.expectSuccess('seal');
    sandbox.replace(getDeltaPath('discount'), 'Ten items are cheaper', 'Bulk');
    for (const commandLine of ['extract', 'seal']) await sandbox.expectSuccess(commandLine);
    await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('archive --yes');
  });
});
