import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { createShop, createShopWithChange } from '../../../../test/support/shop.ts';

test.each([
  'status nope',
  'show nope',
  'apply nope',
  'test nope',
  'archive nope',
  'sync nope',
  'rebase nope',
  'seal nope',
  'approve nope',
  'mutate nope',
  'check nope',
  'validate nope',
])('%s --json prints one JSON document', async (commandLine) => {
  const { status, stdout } = await (await createShop()).runSpec(`${commandLine} --json`);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, diagnostics: [{ severity: 'error' }] }]);
});

test('exits with 2 on a usage error, and suggests the closest name', async () => {
  const sandbox = await createShopWithChange();
  await sandbox.expectExitCode(2, 'archve', '"archive"');
  await sandbox.expectExitCode(2, 'check --strcit', '--strict');
  await sandbox.expectExitCode(2, 'test --parallel none');
  await sandbox.expectFailure('apply discont', '"discount"');
  expect((await sandbox.runJson('propose')).diagnostics[0].code).toBe('usage');
});

test('finds the project from a subdirectory, and with -C', async () => {
  const sandbox = await createShop();
  await new Sandbox(sandbox.resolvePath('src')).expectSuccess('list --specs', 'basket');
  await new Sandbox().expectSuccess(['-C', sandbox.root, 'list', '--specs'], 'basket');
  await new Sandbox().expectFailure('list', 'spec init');
});

test('an unknown name gets a suggestion only when one is close, and otherwise the list of choices', async () => {
  const sandbox = await createShopWithChange();
  await sandbox.expectFailure('show discont', 'Did you mean "discount"?');
  expect(await sandbox.expectFailure('show zzz', 'The choices are "basket", "discount".')).not.toContain(
    'Did you mean',
  );
  await sandbox.expectFailure('status zzz', 'The only choice is "discount".');
});
