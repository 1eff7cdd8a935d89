import { expect, test } from 'vitest';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { createChangeFiles, DISCOUNT, formatDelta } from '../../../../test/support/shop.ts';

const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

test('a backlog change is listed, but neither checked nor run', async () => {
  const sandbox = await createBranchedShop();
  sandbox.write(createChangeFiles('backlog/later', DISCOUNT_DELTA.replace('Then', 'Thn')));
  await sandbox.expectSuccess('list', 'later');
  for (const commandLine of ['check --strict', 'test', 'extract --check'])
    expect(await sandbox.expectSuccess(commandLine)).not.toContain('Ten items');
  await sandbox.expectFailure('apply later', 'backlog');
});
