import { expect, test } from 'vitest';
import { CODE, createShop, STEPS } from '../../../../test/support/shop.ts';

test('the guard checks every commit regardless of i18n.logOutputEncoding', async () => {
  const sandbox = await createShop();
  sandbox.append(CODE).append(STEPS).commit('Mixed');
  sandbox.runGit('config', 'i18n.logOutputEncoding', 'UTF-16');
  await sandbox.expectFailure('guard --since HEAD^', '("Mixed")');
});

test("a repository that fails git's ownership check is reported, and safe.directory can be set in the environment", async () => {
  const sandbox = await createShop();
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1' };
  expect(await sandbox.runSpec('guard --since HEAD^', { env })).toMatchObject({
    status: 1,
    output: expect.stringContaining('safe.directory'),
  });
  const safeDirectoryEnv = {
    ...env,
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'safe.directory',
    GIT_CONFIG_VALUE_0: sandbox.root,
  };
  expect(await sandbox.runSpec('guard --since HEAD^', { env: safeDirectoryEnv })).toMatchObject({
    status: 0,
    output: expect.stringContaining('Checked 1 commit'),
  });
});
