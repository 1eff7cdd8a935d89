import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG, createShop } from '../../../../test/support/shop.ts';
import { AGENT_HOOKS, readStopTimeoutSeconds } from '../../src/scaffold/agent-hooks.ts';

test.each([
  ['claude', '.claude/settings.json'],
  ['codex', '.codex/hooks.json'],
])(
  "%s's hook command has no shell expansions, and finds its project from a subdirectory",
  async (agent, settingsFile) => {
    const repository = Sandbox.create({});
    const sandbox = new Sandbox(repository.resolvePath("it's $HOME & 100%")).write({
      [CONFIG]: '',
      'package.json': '{}',
      'src/a.js': '',
    });
    fs.mkdirSync(sandbox.resolvePath('node_modules/.bin'), { recursive: true });
    fs.symlinkSync(BIN, sandbox.resolvePath('node_modules/.bin/spec'));
    await sandbox.expectSuccess(`init --tools ${agent}`);
    sandbox.runGit('init', '-q', 'src');
    const { command } = JSON.parse(sandbox.read(settingsFile)).hooks.PreToolUse[0].hooks[0];
    expect(command).toMatch(/^node -e "[^"$`%!]*" [\w -]+$/);
    const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command: 'spec approve' } });
    const env = { ...ENV, CLAUDE_PROJECT_DIR: sandbox.root };
    expect(
      spawnSync(command, { shell: true, cwd: sandbox.resolvePath('src'), env, input, encoding: 'utf8' }).stdout,
    ).toContain('"deny"');
  },
);

test("init adds str_replace_editor to Copilot's matcher, unless the user has edited the matcher", async () => {
  const settingsFile = '.github/hooks/spec.json';
  const createEntries = (event, matcher) => [
    { command: 'lint', matcher },
    { command: `spec hook copilot ${event}`, matcher },
  ];
  const legacyMatcher = 'edit|create|apply_patch|bash|powershell';
  const hooks = {
    preToolUse: createEntries('pre-edit', legacyMatcher),
    postToolUse: createEntries('post-edit', 'edit'),
  };
  const sandbox = Sandbox.create({ [CONFIG]: '', [settingsFile]: JSON.stringify({ version: 1, hooks }) });
  await sandbox.expectSuccess('init --tools copilot');
  const { preToolUse, postToolUse } = JSON.parse(sandbox.read(settingsFile)).hooks;
  expect(preToolUse.map(({ matcher }) => matcher)).toEqual([
    legacyMatcher,
    'edit|create|str_replace_editor|apply_patch|bash|powershell',
  ]);
  expect(postToolUse).toEqual(hooks.postToolUse);
});

test.each([
  ['claude', undefined, false, 600],
  ['opencode', undefined, false, 600],
  ['claude', { Stop: { timeout: 3600 }, SubagentStop: { timeout: 90 } }, false, 3600],
  ['claude', { Stop: { timeout: 3600 }, SubagentStop: { timeout: 90 } }, true, 90],
  ['codex', { Stop: { timeout: 45 } }, true, 45],
  ['cursor', { stop: { timeout: 45 } }, false, 45],
  ['gemini', { AfterAgent: { timeout: 45_000 } }, false, 45],
  ['gemini', { AfterAgent: {} }, false, 60],
  ['copilot', { agentStop: { timeout: 90, timeoutSec: 45 } }, false, 45],
  ['copilot', { agentStop: { timeoutSec: 'never' } }, false, 30],
])("%s's stop timeout with the handlers %j and isSubagent %s is %i s", (agent, handlers, isSubagent, expected) => {
  const sandbox = new Sandbox();
  const createEntry = (handler) => (['cursor', 'copilot'].includes(agent) ? handler : { hooks: [handler] });
  const events = Object.entries(handlers ?? {}).map(([event, fields]) => [
    event,
    [
      { command: 'lint', timeout: 1 },
      { command: `spec hook ${agent} stop`, ...fields },
    ].map(createEntry),
  ]);
  if (handlers) sandbox.write({ [AGENT_HOOKS[agent].file]: JSON.stringify({ hooks: Object.fromEntries(events) }) });
  expect(readStopTimeoutSeconds({ cwd: sandbox.resolvePath('src'), variables: {} }, agent, isSubagent)).toBe(expected);
});

test("init replaces the first release's hook commands, and preserves an edited one", async () => {
  const formatLegacyCommand = (event) =>
    `node "\${CLAUDE_PROJECT_DIR:-.}/openspec/.spec-hook.cjs" hook claude ${event}`;
  const createHookEntry = (command) => [{ hooks: [{ type: 'command', command }] }];
  const hooks = {
    PreToolUse: createHookEntry(formatLegacyCommand('pre-edit')),
    Stop: createHookEntry(`nice ${formatLegacyCommand('stop')}`),
  };
  const sandbox = (await createShop()).write({ '.claude/settings.json': JSON.stringify({ hooks }) });
  await sandbox.expectSuccess('init');
  expect(JSON.parse(sandbox.read('.claude/settings.json')).hooks).toMatchObject({
    PreToolUse: createHookEntry(expect.stringMatching(/^node -e .* hook claude pre-edit$/)),
    Stop: hooks.Stop,
  });
});
