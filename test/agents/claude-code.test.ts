// Features that only Claude Code has (the plugin, subagents and worktrees), and the skills installer.
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from '../support/sandbox.ts';
import { CODE, createShop, createShopWithChange, FULL_PRICE, WITH_DISCOUNT } from '../support/shop.ts';
import { AGENT_PACKAGES_DIRECTORY, AGENTS } from './agent-definitions.ts';
import { runAgentCommand, runIsolated } from './isolated-agent.ts';

const { program, variables, callWriteTool, callShellTool } = AGENTS.claude;
const FINAL_REPLY = { text: 'It is done.' };
const mounts = Object.fromEntries(
  ['.claude-plugin', 'plugin', 'skills'].map((name) => [`/source/${name}`, path.join(REPOSITORY, name)]),
);

test('the plugin provides the commands and hooks, and its hooks do nothing once init has installed its own', async () => {
  const [sandbox, home] = [await createShop(), new Sandbox()];
  const runPluginCommand = (...args) =>
    runIsolated(sandbox, [...program, 'plugin', ...args], { home, mounts, variables }).output;
  expect(runPluginCommand('validate', '/source')).toContain('Validation passed');
  runPluginCommand('marketplace', 'add', '/source');
  expect(runPluginCommand('install', 'spec@specsource')).toContain('Successfully installed');
  const runPropose = () =>
    runAgentCommand(
      'claude',
      sandbox,
      ['propose', 'a discount'],
      [
        callWriteTool(CODE, WITH_DISCOUNT),
        callShellTool('echo 1 >> src/stray.mjs'),
        callShellTool('rm src/stray.mjs'),
        FINAL_REPLY,
      ],
      { home, mounts },
    ).lastRequest;
  expect(runPropose()).toMatch(
    /Propose this change: a discount[\s\S]*no change asks for it[\s\S]*plugin-hook\.cjs[\s\S]*A command has changed code/,
  );
  await sandbox.expectSuccess('init');
  sandbox.commit();
  expect(runPropose()).not.toContain('plugin-hook.cjs');
  expect(sandbox.read(CODE)).toBe(FULL_PRICE);
}, 200_000);

test('the skills installer finds the skills, and Codex reads them', async () => {
  const sandbox = await createShop();
  const command = ['node', `${AGENT_PACKAGES_DIRECTORY}/.bin/skills`, 'add', '/source', '--agent', 'codex', '--yes'];
  runIsolated(sandbox, command, { mounts, variables: { DISABLE_TELEMETRY: '1' } });
  expect(Object.keys(sandbox.readAllFiles('.agents'))).toHaveLength(7);
  expect(runAgentCommand('codex', sandbox, ['verify', 'it'], [FINAL_REPLY]).lastRequest).toContain(
    'Verify this change',
  );
}, 200_000);

test('a subagent is denied an edit, and cannot stop while scenarios fail', async () => {
  const sandbox = await createShopWithChange();
  await sandbox.expectSuccess('init');
  sandbox.commit();
  const { lastRequest, allRequests } = runAgentCommand(
    'claude',
    sandbox,
    ['apply', 'discount'],
    [
      {
        tool: 'Agent',
        args: { description: 'Build', prompt: 'Build it.', subagent_type: 'general-purpose', run_in_background: false },
      },
      callWriteTool('features/specs/basket.feature', ''),
      callWriteTool(CODE, FULL_PRICE.replace('5', '6')),
      FINAL_REPLY,
      callWriteTool(CODE, WITH_DISCOUNT),
      { text: 'Built.' },
      FINAL_REPLY,
    ],
  );
  expect(allRequests).toMatch(/is generated[\s\S]*The work is not done/);
  expect(lastRequest).toContain('Built.');
  expect(lastRequest).not.toContain('The work is not done');
}, 200_000);

test('the hooks evaluate an edit in a worktree against that worktree', async () => {
  const sandbox = await createShopWithChange();
  await sandbox.expectSuccess('init');
  sandbox.commit();
  const worktree = '.claude/worktrees/try';
  const turns = [
    callShellTool(`git worktree add -q ${worktree}`),
    callWriteTool(`${worktree}/features/specs/basket.feature`, ''),
    callWriteTool(`${worktree}/${CODE}`, FULL_PRICE.replace('5', '6')),
    FINAL_REPLY,
    FINAL_REPLY,
  ];
  const { lastRequest } = runAgentCommand('claude', sandbox, ['apply', 'discount'], turns);
  expect(lastRequest).toMatch(/is generated[\s\S]*The work is not done[^\n]*\nIn \/project\/\.claude\/worktrees\/try:/);
  expect(lastRequest).not.toContain('A command has changed code');
}, 200_000);
