import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createShopWithChange, SPEC } from '../../../../test/support/shop.ts';

test.each(['EPERM', 'EBUSY'])('a rename that fails transiently with %s is retried', async (code) => {
  const sandbox = await createShopWithChange();
  const { renameSync } = fs;
  const failedPaths = new Set();
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (failedPaths.has(from) || !from.startsWith(sandbox.root)) return renameSync(from, to);
    failedPaths.add(from);
    throw Object.assign(new Error(code), { code, syscall: 'rename' });
  });
  onTestFinished(() => spy.mockRestore());
  await sandbox.expectSuccess('archive --yes --skip-tests');
  expect(failedPaths).toContain(sandbox.resolvePath('openspec/changes/discount'));
  expect(sandbox.read(SPEC)).toContain('Ten items are cheaper');
});
