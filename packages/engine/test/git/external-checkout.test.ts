import fs from 'node:fs';
import { expect, test } from 'vitest';
import { ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { ExternalCheckout } from '../../src/git/external-checkout.ts';

const createEmptyDirectory = () => new Sandbox().write({ 'a.txt': 'a\n' });

async function commitFile(sandbox, variables) {
  const checkout = await ExternalCheckout.initialize(sandbox.root, variables);
  await checkout.commitPaths(['a.txt'], 'Add a file');
  return checkout;
}

test("ignores the GIT_DIR and GIT_INDEX_FILE of the calling repository's hook", async () => {
  const [caller, store] = [Sandbox.create({ 'b.txt': 'b\n' }), createEmptyDirectory()];
  caller.runGit('add', '-A');
  const [GIT_DIR, GIT_INDEX_FILE] = [caller.resolvePath('.git'), caller.resolvePath('.git/index')];
  const callerIndex = fs.readFileSync(GIT_INDEX_FILE);
  const checkout = await commitFile(store, { ...ENV, GIT_DIR, GIT_INDEX_FILE });
  expect(fs.readFileSync(GIT_INDEX_FILE)).toEqual(callerIndex);
  expect(store.runGit('ls-files').trim()).toBe('a.txt');
  expect(await checkout.getStatus()).toEqual({ hasCommits: true, hasUncommittedChanges: false, hasRemote: false });
});

test("keeps the user's identity, config files and config variables", async () => {
  const [store, home] = [createEmptyDirectory(), new Sandbox().write({ config: '[init]\ndefaultBranch = trunk\n' })];
  const checkout = await commitFile(store, {
    ...ENV,
    EDITOR: 'vi',
    GIT_AUTHOR_NAME: 'Ada',
    GIT_CONFIG_GLOBAL: home.resolvePath('config'),
    GIT_CONFIG_PARAMETERS: "'remote.backup.url'='../backup'",
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'core.hooksPath',
    GIT_CONFIG_VALUE_0: home.resolvePath('hooks'),
  });
  expect(store.runGit('log', '--format=%an %D').trim()).toBe('Ada HEAD -> trunk');
  expect(await checkout.getStatus()).toMatchObject({ hasRemote: true, originUrl: undefined });
});

test('reports the origin, the drift and the uncommitted files of a clone', async () => {
  const [origin, clone] = [createEmptyDirectory(), new Sandbox()];
  await commitFile(origin, ENV);
  clone.runGit('clone', '-q', origin.root, '.');
  origin.append('a.txt').commit();
  clone.append('a.txt').runGit('fetch', '-q');
  expect(await ExternalCheckout.open(clone.root, ENV).getStatus()).toEqual({
    hasCommits: true,
    hasUncommittedChanges: true,
    hasRemote: true,
    originUrl: origin.root,
    drift: { ahead: 0, behind: 1 },
  });
});

test('throws a system error if a hook fails without output, or if git is not on the PATH', async () => {
  const store = createEmptyDirectory();
  const checkout = await ExternalCheckout.initialize(store.root, ENV);
  fs.mkdirSync(store.resolvePath('.git/hooks'), { recursive: true });
  fs.writeFileSync(store.resolvePath('.git/hooks/pre-commit'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  await expect(checkout.commitPaths(['a.txt'], 'Add a file')).rejects.toMatchObject({
    syscall: 'git',
    message: 'git commit failed: exit code 1',
  });
  await expect(ExternalCheckout.open(store.root, { PATH: store.root }).getOriginUrl()).rejects.toMatchObject({
    syscall: 'git',
    message: 'This command requires git, which is not on the PATH.',
  });
});
