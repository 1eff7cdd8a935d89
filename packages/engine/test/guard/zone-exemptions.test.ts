import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CODE, DISCOUNT, formatDelta, SPEC, STEPS, WITH_DISCOUNT } from '../../../../test/support/shop.ts';
import { createShopWithZones, installPreCommitHook } from '../fixtures/zoned-shop.ts';

async function createShopWithArchivedBranch() {
  const sandbox = await createShopWithZones('three');
  await sandbox.archiveAndCommit('discount', formatDelta('ADDED', DISCOUNT), WITH_DISCOUNT);
  sandbox.runGit('checkout', '-q', 'main');
  sandbox.runGit('checkout', '-qb', 'next');
  return sandbox;
}

test('a squash of single-zone commits is exempt, and so are its revert and its cherry-pick', async () => {
  const sandbox = await createShopWithArchivedBranch();
  sandbox.runGit('merge', '--squash', 'work');
  await sandbox.expectSuccess('guard --staged');
  sandbox.commit('Squash');
  await sandbox.expectSuccess('check --since main');
  sandbox.runGit('branch', '-qD', 'work');
  sandbox.runGit('branch', '-f', 'main');
  sandbox.write({ 'src/other.mjs': '' }).commit();
  sandbox.runGit('revert', '-n', 'main');
  await sandbox.expectSuccess('guard --staged');
  sandbox.commit('Take it back');
  await sandbox.expectCiSuccess();

  sandbox.runGit('checkout', '-qb', 'release', 'main~1');
  sandbox.runGit('branch', 'fork');
  sandbox.append(CODE, '// Ours.\n').commit();
  sandbox.expectGitConflict('cherry-pick', 'main');
  sandbox.write({ [CODE]: WITH_DISCOUNT }).runGit('add', '-A');
  await sandbox.expectSuccess('guard --staged');
  sandbox.runGit('-c', 'core.editor=true', 'cherry-pick', '--continue');
  await sandbox.expectSuccess('guard --since fork');
});

test('a squash of a mixed-zone commit is not exempt, nor is a revert with an extra edit', async () => {
  const sandbox = await createShopWithArchivedBranch();
  await sandbox.on('work', async () => sandbox.append(SPEC).append(CODE).commit('Mixed'));
  sandbox.runGit('merge', '--squash', 'work');
  await sandbox.expectFailure('guard --staged');
  sandbox.commit();
  sandbox.runGit('revert', '-n', 'HEAD');
  sandbox.append(CODE, '// And this.\n').runGit('add', '-A');
  await sandbox.expectFailure('guard --staged');
});

test.skipIf(process.platform === 'win32')(
  '--amend cannot mix zones, but a new commit can follow immediately',
  async () => {
    const sandbox = installPreCommitHook(await createShopWithZones('two'));
    sandbox.append(SPEC).runGit('commit', '-qam', 'Spec');
    sandbox.append(CODE);
    expect(() => sandbox.runGit('commit', '-qa', '--amend', '--no-edit')).toThrow('without --amend');
    sandbox.runGit('commit', '-qam', 'Code');
    sandbox.append(STEPS).runGit('commit', '-qa', '--amend', '--no-edit');
  },
);

test('an untracked file in a submodule is not code', async () => {
  const sandbox = await createShopWithZones('two');
  sandbox.runGit(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    '-q',
    Sandbox.create({ 'a.js': '' }).root,
    'vendor',
  );
  sandbox.commit();
  await sandbox.append(SPEC).write({ 'vendor/build.log': '' }).expectSuccess('guard');
  await sandbox.append('vendor/a.js').expectFailure('guard');
});
