import { expect, test } from 'vitest';
import { CODE, createShop, SPEC } from '../../../../test/support/shop.ts';

test.each([
  ['copilot', (text) => ({ additionalContext: text })],
  ['cursor', (text) => ({ additional_context: text })],
  ['gemini', (text) => ({ hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext: text } })],
])('under "zones: warn", %s gets the warning after the tool call that caused it', async (agent, createResponse) => {
  const sandbox = await createShop({ config: 'guard:\n  zones: warn\n  require_change: false\n' });
  const invokeHook = async (event, path, oldString, newString) => {
    const toolInput = { path, old_string: oldString, new_string: newString };
    const input = JSON.stringify({ cwd: sandbox.root, session_id: 'a', tool_name: 'edit', tool_input: toolInput });
    return JSON.parse((await sandbox.runSpec(`hook ${agent} ${event}`, { input })).stdout || '{}');
  };
  const requirementEdit = [SPEC, 'total is 10', 'total is 11'];
  expect(await invokeHook('pre-edit', ...requirementEdit)).toEqual({});
  sandbox.replace(...requirementEdit);
  expect(await invokeHook('post-edit', CODE, '5', '6')).toEqual({});
  expect(await invokeHook('post-edit', ...requirementEdit)).toEqual(
    createResponse(expect.stringContaining('is the source of truth')),
  );

  const purposeEdit = [SPEC, 'about to buy', 'going to buy'];
  expect(await invokeHook('pre-edit', ...purposeEdit)).toEqual({});
  sandbox.replace(...purposeEdit);
  expect(await invokeHook('post-edit', ...purposeEdit)).toEqual({});
});
