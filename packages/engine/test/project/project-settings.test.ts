import { test } from 'vitest';
import { CONFIG, createShop, createShopWithChange } from '../../../../test/support/shop.ts';

test('an invalid rule fails check, and other commands skip only that rule', async () => {
  const sandbox = await createShopWithChange({ config: 'rules:\n  specs:\n    - Kept\n    - Lost: here\n' });
  await sandbox.expectFailure('check', `${CONFIG}:5`);
  await sandbox.expectSuccess('instructions specs', '- Kept', 'warning');
});

test('an invalid setting fails only the commands that read it', async () => {
  const sandbox = await createShop({ config: 'guard:\n  neutrl: []\n' });
  await sandbox.expectFailure('check', `${CONFIG}:3`, '"neutral"');
  await sandbox.expectSuccess('list --specs');
});

test('a misspelled key gets a suggestion', async () => {
  const sandbox = await createShop({ config: 'aproval: required\n' });
  await sandbox.expectFailure('check --strict', '"approval"');
});
