import fs from 'node:fs';
import { onTestFinished, test, vi } from 'vitest';
import { createShopWithChange } from '../../../../test/support/shop.ts';

test.each([
  ['linux', 'my change', "'my change'"],
  ['win32', 'my change', '"my change"'],
  ['win32', "it's $5", "'it''s $5'"],
])('a hint on %s quotes %j as %s', async (platform, name, quotedName) => {
  const sandbox = await createShopWithChange();
  fs.renameSync(sandbox.resolvePath('openspec/changes/discount'), sandbox.resolvePath(`openspec/changes/${name}`));
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  await sandbox.expectSuccess('status', `spec check ${quotedName} --fix`);
});
