import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { ENV, REPOSITORY, Sandbox } from './support/sandbox.ts';
import { CODE, createShop } from './support/shop.ts';

const repository = new Sandbox(REPOSITORY);

test('the source runs a suite under plain Node, without a build', async () => {
  const sandbox = await createShop();
  const args = [repository.resolvePath('packages/cli/src/program/main.ts'), 'test'];
  const runSource = () =>
    spawnSync(process.execPath, args, { cwd: sandbox.root, env: { ...ENV, NODE_OPTIONS: '' }, encoding: 'utf8' });
  expect(runSource()).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed') });
  sandbox.replace(CODE, '* 5', '* 6');
  expect(runSource()).toMatchObject({ status: 1, stdout: expect.stringContaining('1 failed') });
});

test('source maps resolve a stack trace to the source file', async () => {
  const sandbox = await createShop();
  sandbox.write({ 'bug.cjs': "require('node:fs').readdirSync = () => { throw new Error('a bug'); };" });
  const { stderr } = sandbox.runProcess('list --specs', {
    preload: sandbox.resolvePath('bug.cjs'),
    env: { NODE_OPTIONS: '--enable-source-maps' },
  });
  expect(stderr).toMatch(/a bug[\s\S]*engine.src.platform.file-system\.ts:\d+/);
});

test('the build is reproducible in a directory of any name', () => {
  const copy = new Sandbox(new Sandbox().resolvePath('commander'));
  for (const name of ['package.json', 'scripts', 'templates', 'tsconfig.json'])
    fs.cpSync(repository.resolvePath(name), copy.resolvePath(name), { recursive: true });
  for (const name of ['packages', 'node_modules'])
    fs.symlinkSync(repository.resolvePath(name), copy.resolvePath(name), 'junction');
  expect(spawnSync(process.execPath, ['scripts/build.mjs'], { cwd: copy.root }).status).toBe(0);
  for (const file of ['dist/spec.cjs', 'dist/main.cjs'])
    expect(copy.read(file) === repository.read(file), file).toBe(true);
});
