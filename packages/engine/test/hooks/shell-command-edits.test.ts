import { expect, test } from 'vitest';
import { invokeHook, invokeShellHook } from '../../../../test/support/hooks.ts';
import { CODE, createShop } from '../../../../test/support/shop.ts';

test('code that a shell command modifies without a change is reported once, unless it was already modified', async () => {
  const sandbox = (await createShop()).append(CODE);
  await invokeShellHook(sandbox, 'ls');
  expect(await invokeShellHook(sandbox, 'ls', 'post-edit')).toBeUndefined();
  sandbox.append(CODE).write({ 'vite.config.js': '' });
  expect(await invokeShellHook(sandbox, 'sed -i …', 'post-edit')).toContain(
    `A command has changed code (${CODE}), and no change asks for it`,
  );
  expect(await invokeShellHook(sandbox, 'ls', 'post-edit')).toBeUndefined();
});

test('the stop hook checks a worktree that a shell command refers to', async () => {
  const sandbox = await createShop();
  sandbox.runGit('worktree', 'add', '-q', '.claude/worktrees/w');
  const command = 'cd .claude/worktrees/w && sed -i s/5/6/ src/basket.mjs';
  await invokeHook(sandbox, 'pre-edit', { session_id: 'in-a-worktree', tool_name: 'Bash', tool_input: { command } });
  sandbox.replace(`.claude/worktrees/w/${CODE}`, '5', '6');
  expect(await invokeHook(sandbox, 'stop', { session_id: 'in-a-worktree' })).toContain('failed: Two items');
});
