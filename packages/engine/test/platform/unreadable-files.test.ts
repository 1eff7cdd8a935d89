import { test } from 'vitest';
import { createShop, formatSpec, SPEC, TOTAL } from '../../../../test/support/shop.ts';

test('a file that is too large or in UTF-16 is rejected with its path', async () => {
  const sandbox = await createShop();
  await sandbox.write({ [SPEC]: 'x'.repeat(16 * 1024 * 1024 + 1) }).expectFailure('check', SPEC, '16 MB');
  await sandbox.write({ [SPEC]: Buffer.from(formatSpec(TOTAL), 'utf16le') }).expectFailure('check', SPEC, 'UTF-8');
  await sandbox.expectFailure('test', SPEC);
});
