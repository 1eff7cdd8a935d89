import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { CODE, createShopWithChange, FEATURE, getDeltaPath, STEPS } from '../../../../test/support/shop.ts';

test.each([
  ['outside a project', 'hook claude stop', '{}'],
  ['on a payload that is not JSON', 'hook claude pre-edit', 'oops'],
  ['on a payload with no file', 'hook copilot pre-edit', '[]'],
  ['for an unknown agent', 'hook nobody stop', '{}'],
  ['with no arguments', 'hook', ''],
])('%s, a hook prints a warning and allows the action', async (_, commandLine, input) => {
  expect(await new Sandbox().runSpec(commandLine, { input })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('the action proceeds'),
  });
});

describe.skipIf(process.platform === 'win32')('the hook commands that init installs', () => {
  /** Installs spec in the project's acceptance-tests directory only; it is not on the PATH. */
  async function createInitializedShop(tools) {
    const sandbox = await createShopWithChange();
    fs.mkdirSync(sandbox.resolvePath('acceptance-tests/node_modules/.bin'), { recursive: true });
    fs.symlinkSync(BIN, sandbox.resolvePath('acceptance-tests/node_modules/.bin/spec'));
    await sandbox.expectSuccess(`init --tools ${tools}`);
    sandbox.commit();
    return sandbox;
  }

  const formatPatch = (file) =>
    `*** Begin Patch\n*** Add File: notes.md\n+a\n*** Update File: ${file}\n@@\n-a\n+b\n*** End Patch`;
  const AGENT_PROTOCOLS = {
    claude: {
      settingsFile: '.claude/settings.json',
      events: ['PreToolUse', 'PostToolUse', 'Stop'],
      createEditPayload: (sandbox, file) => ({
        cwd: sandbox.root,
        tool_name: 'NotebookEdit',
        tool_input: { notebook_path: sandbox.resolvePath(file) },
      }),
      createShellPayload: (command) => ({ tool_name: 'Bash', tool_input: { command } }),
      denyResponse: { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny' } },
      blockStopResponse: { decision: 'block' },
    },
    codex: {
      settingsFile: '.codex/hooks.json',
      events: ['PreToolUse', 'PostToolUse', 'Stop'],
      createEditPayload: (sandbox, file) => ({
        cwd: sandbox.root,
        tool_name: 'apply_patch',
        tool_input: { command: formatPatch(file) },
      }),
      createShellPayload: (command) => ({ tool_name: 'Bash', tool_input: { command } }),
      denyResponse: { hookSpecificOutput: { permissionDecision: 'deny' } },
      blockStopResponse: { decision: 'block' },
    },
    cursor: {
      settingsFile: '.cursor/hooks.json',
      events: ['preToolUse', 'postToolUse', 'stop'],
      createEditPayload: (sandbox, file) => ({
        workspace_roots: [sandbox.root],
        tool_name: 'Write',
        tool_input: { path: file },
      }),
      createShellPayload: (command) => ({ tool_name: 'Shell', tool_input: { command } }),
      denyResponse: { permission: 'deny', agent_message: expect.any(String) },
      blockStopResponse: { followup_message: expect.any(String) },
    },
    gemini: {
      settingsFile: '.gemini/settings.json',
      events: ['BeforeTool', 'AfterTool', 'AfterAgent'],
      createEditPayload: (sandbox, file) => ({
        cwd: sandbox.root,
        tool_name: 'write_file',
        tool_input: { file_path: file, content: '' },
      }),
      createShellPayload: (command) => ({ tool_name: 'run_shell_command', tool_input: { command } }),
      denyResponse: { decision: 'deny' },
      blockStopResponse: { decision: 'deny' },
    },
    copilot: {
      settingsFile: '.github/hooks/spec.json',
      events: ['preToolUse', 'postToolUse', 'agentStop'],
      createEditPayload: (sandbox, file) => ({
        cwd: sandbox.root,
        toolName: 'edit',
        toolArgs: JSON.stringify({ path: sandbox.resolvePath(file) }),
      }),
      createShellPayload: (command) => ({ toolName: 'bash', toolArgs: { command } }),
      denyResponse: { permissionDecision: 'deny' },
      blockStopResponse: { decision: 'block' },
    },
  };

  test.each(Object.entries(AGENT_PROTOCOLS))(
    'respond to %s in its own protocol',
    async (agentId, {
      settingsFile,
      events: [preEditEvent, postEditEvent, stopEvent],
      createEditPayload,
      createShellPayload,
      denyResponse,
      blockStopResponse,
    }) => {
      const sandbox = await createInitializedShop(agentId);
      const runInstalledHook = (event, payload) => {
        const [entry] = JSON.parse(sandbox.read(settingsFile)).hooks[event];
        const toolName = payload.tool_name ?? payload.toolName;
        if (toolName) expect(entry.matcher.split('|')).toContain(toolName);
        const { status, stdout, stderr } = spawnSync((entry.hooks?.[0] ?? entry).command, {
          shell: true,
          cwd: sandbox.root,
          env: ENV,
          input: JSON.stringify(payload),
          encoding: 'utf8',
        });
        expect([status, stderr]).toEqual([0, '']);
        return JSON.parse(stdout || '{}');
      };
      expect(runInstalledHook(preEditEvent, createEditPayload(sandbox, CODE))).toEqual({});
      expect(runInstalledHook(preEditEvent, createEditPayload(sandbox, FEATURE))).toMatchObject(denyResponse);
      expect(runInstalledHook(preEditEvent, createShellPayload('spec approve'))).toMatchObject(denyResponse);
      expect(runInstalledHook(stopEvent, {})).toEqual({});
      sandbox.append(CODE);
      expect(runInstalledHook(stopEvent, {})).toMatchObject(blockStopResponse);
      sandbox.replace(getDeltaPath('discount'), 'Then', 'Thne');
      expect(
        JSON.stringify(runInstalledHook(postEditEvent, createEditPayload(sandbox, getDeltaPath('discount')))),
      ).toContain('Thne');
    },
  );

  test('make git reject a mixed-zone commit, with -a too, and accept a single-zone commit', async () => {
    const sandbox = (await createInitializedShop('none')).append(CODE).append(STEPS);
    expect(() => sandbox.runGit('commit', '-am', 'Mixed')).toThrow(/mixes tests and code/);
    sandbox.runGit('commit', '-m', 'Only code', CODE);
    expect(sandbox.runGit('status', '--porcelain')).toBe(`M ${STEPS}`);
  });

  test.each([
    ['is not executable', '#!/bin/sh\n', 0o644],
    ['has no interpreter', '#!/nowhere/node\n', 0o755],
    ['is killed', '#!/bin/sh\nkill -9 $$\n', 0o755],
  ])('fail with an error when spec %s', async (_, script, mode) => {
    const sandbox = await createInitializedShop('claude');
    const executablePath = sandbox.resolvePath('acceptance-tests/node_modules/.bin/spec');
    fs.unlinkSync(executablePath);
    fs.writeFileSync(executablePath, script, { mode });
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['openspec/.spec-hook.cjs', 'hook', 'claude', 'stop'],
      { cwd: sandbox.root, encoding: 'utf8' },
    );
    expect([status, JSON.parse(stdout).systemMessage]).toEqual([1, stderr.trim()]);
    expect(stderr).toContain('could not be started');
    expect(() => sandbox.runGit('commit', '--allow-empty', '-m', 'Unjudged')).toThrow(/could not be started/);
  });

  test('allow the action when spec is not installed', async () => {
    const sandbox = await createInitializedShop('claude');
    sandbox.remove('acceptance-tests/node_modules');
    sandbox.remove('node_modules');
    const { status, stderr } = spawnSync(process.execPath, ['openspec/.spec-hook.cjs', 'hook', 'claude', 'stop'], {
      cwd: sandbox.root,
      env: { PATH: path.dirname(sandbox.root) },
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([0, expect.stringContaining('not installed')]);
  });
});
