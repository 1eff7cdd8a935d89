import { test } from 'vitest';
import { createShopWithChange, formatSpec } from '../../../../test/support/shop.ts';
import { GIFTS } from '../fixtures/prose-changes.ts';

test.each([
  [
    'stray-bullet',
    {
      spec: formatSpec(GIFTS).replace(
        '## Requirements',
        '## Background\n- **GIVEN** a shop\n- some stock\n\n## Requirements',
      ),
    },
  ],
  ['feature-not-generated', { spec: formatSpec(GIFTS), files: { 'features/specs/basket.feature': 'Feature: Mine\n' } }],
  ['capability-case', { change: { capability: 'Basket' } }],
])('check reports %s, the error that archive would fail with', async (code, options) => {
  const sandbox = await createShopWithChange(options);
  for (const commandLine of ['check discount', 'archive --yes --skip-tests'])
    await sandbox.expectFailure(commandLine, `[${code}]`);
});
