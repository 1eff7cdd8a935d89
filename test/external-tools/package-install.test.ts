// Installs the tarball of the committed repository, and uses it outside the checkout.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { testInstallation } from '../support/installed-package.ts';
import { REPOSITORY, Sandbox } from '../support/sandbox.ts';
import { CODE, createShopWithChange, SPEC, WITH_DISCOUNT } from '../support/shop.ts';
import { getTarballPath, runCommand } from '../support/user-shell.ts';

testInstallation('a tarball', getTarballPath);

test("the library's example runs against the installed package, and passes a type check", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(new Sandbox(REPOSITORY).read('docs/library.md'));
  const sandbox = await createShopWithChange({
    change: { tasks: '- [x] All\n' },
    files: { 'package.json': '{}', 'archive.mjs': example },
  });
  fs.unlinkSync(sandbox.resolvePath('node_modules'));
  runCommand(sandbox.root, 'npm', 'install', '-D', getTarballPath());
  expect(() => runCommand(sandbox.root, 'node', 'archive.mjs', 'discount')).toThrow(
    expect.objectContaining({ status: 1, stdout: expect.stringContaining('failed: Ten items are cheaper') }),
  );
  sandbox.write({ [CODE]: WITH_DISCOUNT });
  expect(runCommand(sandbox.root, 'node', 'archive.mjs', 'discount')).toMatch(
    /ADDED basket#Discount[\s\S]*Archived in openspec/,
  );
  expect(sandbox.read(SPEC)).toContain('Ten items are cheaper');

  const typeRoots = path.join(REPOSITORY, 'node_modules/@types');
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--types', 'node', '--typeRoots', typeRoots];
  const checkTypes = (text) =>
    runCommand(
      sandbox.write({ 'archive.mts': text }).root,
      path.join(REPOSITORY, 'node_modules/.bin/tsc'),
      ...options,
      'archive.mts',
    );
  checkTypes(example);
  expect(() => checkTypes(example.replace('suite.scenarios', 'suite.scenes'))).toThrow();
}, 600_000);

test('the lock file names no registry', () => {
  expect(new Sandbox(REPOSITORY).read('pnpm-lock.yaml')).not.toMatch(/tarball|resolution:.*https?:/);
});
