import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { createShop, STEPS } from '../../../../test/support/shop.ts';

test('a command whose bundle chunks were replaced reports that spec was updated', async () => {
  const [sandbox, partialInstallation] = [await createShop(), new Sandbox()];
  for (const name of ['spec.cjs', 'main.cjs'])
    fs.cpSync(path.join(path.dirname(BIN), name), partialInstallation.resolvePath(`dist/${name}`));
  const { status, stderr } = spawnSync(process.execPath, [partialInstallation.resolvePath('dist/spec.cjs'), 'check'], {
    cwd: sandbox.root,
    env: ENV,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^spec was updated .*\n$/) });
});

test('the output is the same with a corrupt or unwritable compile cache', async () => {
  const [sandbox, cache] = [await createShop(), new Sandbox()];
  const runList = (cacheDirectory) =>
    sandbox.runProcess('list --specs', { env: { XDG_CACHE_HOME: cacheDirectory } }).stdout;
  const expectedOutput = runList(cache.root);
  for (const file of Object.keys(cache.readAllFiles())) cache.write({ [file]: cache.read(file).slice(0, 4000) });
  expect([runList(cache.root), runList(sandbox.resolvePath(STEPS))]).toEqual([expectedOutput, expectedOutput]);
});
