import { expect, test } from 'vitest';
import { createShop, DISCOUNT, formatSpec } from '../../../../test/support/shop.ts';

test('a spec that a sparse checkout omits is an error for check and test', async () => {
  const sandbox = await createShop({ files: { 'openspec/specs/gifts/spec.md': formatSpec(DISCOUNT) } });
  sandbox.runGit('sparse-checkout', 'set', '--no-cone', '/*', '!gifts*');
  for (const commandLine of ['check', 'test'])
    await sandbox.expectFailure(commandLine, 'openspec/specs/gifts/spec.md', 'sparse-checkout add');
  sandbox.runGit('sparse-checkout', 'set', '--no-cone', '/*', '!docs');
  await sandbox.expectSuccess('check');
});

test('a sparse checkout is rejected when git is not on the PATH', async () => {
  const sandbox = await createShop({ files: { 'openspec/specs/other/spec.md': formatSpec(DISCOUNT) } });
  const env = { PATH: '' };
  expect(await sandbox.runSpec('check', { env })).toMatchObject({ status: 0 });
  sandbox.runGit('sparse-checkout', 'set', '--no-cone', '/*', '!/openspec/specs/other/', '!other.feature');
  for (const commandLine of ['check', 'test'])
    expect(await sandbox.runSpec(commandLine, { env })).toMatchObject({
      status: 1,
      output: expect.stringContaining('requires git'),
    });
});
