import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createShop, FEATURE } from '../../../../test/support/shop.ts';

const LOCK_FILE = 'openspec/.spec-write/lock-1-the-name-it-had';

test('a write lock from another host is waited for until its mtime is stale', async () => {
  const sandbox = (await createShop()).write({ [LOCK_FILE]: '' });
  sandbox.remove(FEATURE);
  const { ended, output } = sandbox.startProcess('extract');
  await vi.waitFor(() => expect(output()).toContain('Waiting for another spec command'), 20_000);
  expect(sandbox.has(FEATURE)).toBe(false);
  const staleTime = new Date(Date.now() - 31_000);
  fs.utimesSync(sandbox.resolvePath(LOCK_FILE), staleTime, staleTime);
  expect(await ended).toBe(0);
  expect(sandbox.has(FEATURE)).toBe(true);
});
