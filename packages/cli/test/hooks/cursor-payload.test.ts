import { expect, test } from 'vitest';
import { invokeHook } from '../../../../test/support/hooks.ts';
import { CODE, createShop } from '../../../../test/support/shop.ts';

test("Claude Code's hooks ignore Cursor's edits when Cursor's hooks are installed", async () => {
  const sandbox = await createShop();
  const invokeCursorEditHook = () =>
    invokeHook(sandbox, 'pre-edit', {
      cursor_version: '2',
      tool_name: 'Write',
      tool_input: { file_path: sandbox.resolvePath(CODE) },
    });
  expect(await invokeCursorEditHook()).toContain('no change asks');
  await sandbox.expectSuccess('init --tools cursor');
  expect(await invokeCursorEditHook()).toBeUndefined();
});
