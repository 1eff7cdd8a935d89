// On Windows without Git Bash, agents run hook commands in PowerShell.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { quoteShellArgument } from '../../packages/engine/src/platform/shell-quoting.ts';
import { BIN, ENV } from '../support/sandbox.ts';
import { createShop } from '../support/shop.ts';

const runPowerShell = (commandLine, options) =>
  spawnSync('pwsh', ['-NoProfile', '-Command', commandLine], {
    encoding: 'utf8',
    ...options,
    env: { ...ENV, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', ...options?.env },
  }).stdout;

test.each([
  ['claude', '.claude/settings.json', 'src'],
  ['codex', '.codex/hooks.json', 'src'],
  ['cursor', '.cursor/hooks.json', '.'],
  ['gemini', '.gemini/settings.json', '.'],
  ['copilot', '.github/hooks/spec.json', '.'],
])("%s's hook command runs in PowerShell", async (agent, settingsFile, workingDirectory) => {
  const sandbox = await createShop();
  fs.mkdirSync(sandbox.resolvePath('acceptance-tests/node_modules/.bin'), { recursive: true });
  fs.symlinkSync(BIN, sandbox.resolvePath('acceptance-tests/node_modules/.bin/spec'));
  await sandbox.expectSuccess(`init --tools ${agent}`);
  const [[entry]] = Object.values(JSON.parse(sandbox.read(settingsFile)).hooks);
  const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command: 'spec approve' } });
  const options = { cwd: sandbox.resolvePath(workingDirectory), env: { CLAUDE_PROJECT_DIR: sandbox.root }, input };
  expect(runPowerShell((entry.hooks?.[0] ?? entry).command, options)).toContain('"deny"');
});

test('PowerShell parses the quoted arguments of a hint to their original values', () => {
  const args = ['plain', 'two words', "it's", '@scope/a', '$HOME', 'a`b', '100%', 'a&b;c', 'l’été $1', '“so”'];
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => spy.mockRestore());
  const quotedArgs = args.map(quoteShellArgument).join(' ');
  spy.mockRestore();
  expect(JSON.parse(runPowerShell(`node -p "JSON.stringify(process.argv.slice(1))" ${quotedArgs}`))).toEqual(args);
});
