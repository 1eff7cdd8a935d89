// Invokes the agent hooks with Claude Code's payloads. Each function returns the denial reason or the advice, if any.
import { expect } from 'vitest';

export async function invokeHook(sandbox, event, payload) {
  const { status, stdout, stderr } = await sandbox.runSpec(`hook claude ${event}`, {
    input: JSON.stringify({ cwd: sandbox.root, ...payload }),
  });
  expect([status, stderr]).toEqual([0, '']);
  const reply = JSON.parse(stdout || '{}');
  return (
    reply.reason ?? reply.hookSpecificOutput?.permissionDecisionReason ?? reply.hookSpecificOutput?.additionalContext
  );
}

export const invokeWriteHook = (sandbox, file, event = 'pre-edit') =>
  invokeHook(sandbox, event, { tool_name: 'Write', tool_input: { file_path: sandbox.resolvePath(file), content: '' } });
export const invokeEditHook = (sandbox, file, from, to) =>
  invokeHook(sandbox, 'pre-edit', {
    tool_name: 'Edit',
    tool_input: { file_path: sandbox.resolvePath(file), old_string: from, new_string: to },
  });
export const invokeShellHook = (sandbox, command, event = 'pre-edit') =>
  invokeHook(sandbox, event, { tool_name: 'Bash', tool_input: { command } });
export const invokeStopHook = (sandbox) => invokeHook(sandbox, 'stop', {});
