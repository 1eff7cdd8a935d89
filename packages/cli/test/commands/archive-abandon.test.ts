import { expect, test } from 'vitest';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { DISCOUNT, formatDelta, formatSpec, getDeltaPath, SPEC, TOTAL } from '../../../../test/support/shop.ts';

const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

test('an abandoned change is archived unmodified, even if it is invalid', async () => {
  const sandbox = await createBranchedShop();
  await sandbox.propose('discount', DISCOUNT_DELTA, { tasks: '- [ ] Build it\n' });
  const before = sandbox.replace(getDeltaPath('discount'), 'Then', 'Thn').read(getDeltaPath('discount'));
  await sandbox.expectExitCode(2, 'archive --abandon');
  await sandbox.expectSuccess('archive discount --abandon');
  expect(Object.values(sandbox.readAllFiles('openspec/changes/archive'))).toContain(before);
  expect([sandbox.read(SPEC), sandbox.has('features/changes')]).toEqual([formatSpec(TOTAL), false]);
  await sandbox.expectSuccess('check --strict --since main');
  await sandbox.expectFailure('propose back --revert discount');
});
