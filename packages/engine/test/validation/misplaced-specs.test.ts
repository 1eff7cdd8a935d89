import fs from 'node:fs';
import { describe, test } from 'vitest';
import {
  CODE,
  createShop,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatSpec,
  SPEC,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

describe('the check for misplaced specs', () => {
  test.each([
    'gifts/gifts.md',
    'gifts/README.md',
    'gifts.md',
    'gifts/spec.markdown',
    'gifts/spec',
    'basket/more.md',
    'gifts/gifts.feature',
  ])('reports a spec in %s', async (file) => {
    const sandbox = await createShop({ files: { [`openspec/specs/${file}`]: formatSpec(DISCOUNT) } });
    for (const commandLine of ['check', 'test']) await sandbox.expectFailure(commandLine, file, '[misplaced-spec]');
  });

  test('ignores notes and backups next to a spec', async () => {
    const sandbox = await createShop({
      files: { 'openspec/specs/basket/design.md': '# Design\nA list.\n', [`${SPEC}.orig`]: formatSpec(TOTAL) },
    });
    await sandbox.expectSuccess('check --strict');
  });

  test('reports a delta with another file name', async () => {
    const sandbox = await createShopWithChange({
      files: { [CODE]: WITH_DISCOUNT, 'openspec/changes/discount/specs/more.md': formatSpec(TOTAL) },
    });
    for (const commandLine of ['check', 'test discount'])
      await sandbox.expectFailure(commandLine, 'more.md', '[misplaced-delta]');
  });

  test.each(['changes/discount/delta.md', 'spec/gifts/spec.md', 'gifts/spec.md'])(
    'reports a spec or a delta in openspec/%s',
    async (file) => {
      const sandbox = await createShopWithChange({
        files: { [CODE]: WITH_DISCOUNT, [`openspec/${file}`]: formatDelta('ADDED', DISCOUNT) },
      });
      for (const commandLine of ['check', 'archive --yes'])
        await sandbox.expectFailure(commandLine, file, '[misplaced-');
    },
  );

  test('reports a capability behind a symbolic link', async () => {
    const sandbox = await createShop({ files: { 'elsewhere/spec.md': formatSpec(DISCOUNT) } });
    fs.symlinkSync(sandbox.resolvePath('elsewhere'), sandbox.resolvePath('openspec/specs/gifts'), 'junction');
    for (const commandLine of ['check', 'test']) await sandbox.expectFailure(commandLine, 'openspec/specs/gifts');
  });
});
