import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { createChangeFiles } from '../../../../test/support/shop.ts';

const UNSAFE_CHANGE_NAME = 'odd $(touch made) name';

function createProject() {
  return new Sandbox().write({
    'openspec/specs/basket/spec.md': '',
    'openspec/specs/sales/bulk/spec.md': '',
    ...createChangeFiles('discount'),
    ...createChangeFiles(UNSAFE_CHANGE_NAME),
    'openspec/changes/archive/2027-01-01-old/proposal.md': '',
    'other/openspec/specs/elsewhere/spec.md': '',
  });
}

async function listSuggestions(sandbox, commandLine) {
  const { kind, words } = JSON.parse(
    (await sandbox.runSpec('completion bash --suggest --json', { input: `${commandLine.replaceAll(' ', '\n')}\n` }))
      .stdout,
  );
  return words?.map(({ word }) => word) ?? kind;
}

test.each([
  ['ar', ['archive']],
  ['schema f', ['fork']],
  ['help im', ['import']],
  ['import --d', ['--dry-run']],
  ['import --dry-run --d', []],
  ['validate --conc', []],
  ['list --sort ', ['recent', 'name']],
  ['list --sort=n', ['name']],
  ['list --sort = ', ['recent', 'name']],
  ['completion ', ['bash', 'zsh', 'fish']],
  ['apply ', ['discount', UNSAFE_CHANGE_NAME]],
  ['apply discount ', []],
  ['archive discount ', [UNSAFE_CHANGE_NAME]],
  ['show --json ', ['discount', UNSAFE_CHANGE_NAME, 'basket', 'sales/bulk']],
  ['infer ', ['basket', 'sales/bulk']],
  ['infer basket --change d', ['discount']],
  ['propose x --add s', ['sales/bulk']],
  ['status --schema b', ['behavior-driven']],
  ['-C other infer ', ['elsewhere']],
  ['import a ', 'files'],
  ['-C ', 'folders'],
])('"spec %s" completes to %j', async (commandLine, expected) => {
  expect(await listSuggestions(createProject(), commandLine)).toEqual(expected);
});

test('outside a project, commands are suggested, but no change or capability names', async () => {
  const sandbox = new Sandbox();
  expect([await listSuggestions(sandbox, 'ini'), await listSuggestions(sandbox, 'show ')]).toEqual([['init'], []]);
});

test('an unsupported shell is a usage error', async () => {
  await new Sandbox().expectExitCode(2, 'completion tcsh', 'bash, zsh, fish');
});

// Each function returns a script that prints the shell's completions for `spec apply <word>`. zsh's completion builtins
// work only at an interactive prompt, so they are stubbed.
const COMPLETION_SCRIPTS = {
  bash: (word) =>
    `eval "$(spec completion bash)"; COMP_WORDS=(spec apply ${word}); COMP_CWORD=2; _spec_complete; eval "printf '%s\\n' \${COMPREPLY[*]}"`,
  zsh: (word) =>
    `compdef() { :; }; compset() { :; }; _describe() { print -rl -- \${\${(P)2}%:*} }; eval "$(spec completion zsh)"; words=(spec apply ${word}); CURRENT=3; PREFIX=${word}; _spec`,
  fish: (word) => `spec completion fish | source; complete -C 'spec apply ${word}' | string replace -r '\\t.*' ''`,
};

describe.each(Object.entries(COMPLETION_SCRIPTS))('in %s', (shell, formatScript) => {
  const isShellMissing = process.platform === 'win32' || spawnSync(shell, ['-c', 'true']).status !== 0;
  test.skipIf(isShellMissing)('change names are completed, and never evaluated', () => {
    const sandbox = createProject().write({ 'bin/spec': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n` });
    fs.chmodSync(sandbox.resolvePath('bin/spec'), 0o755);
    const env = { ...ENV, HOME: sandbox.root, PATH: sandbox.resolvePath('bin') + path.delimiter + process.env.PATH };
    const completeWord = (word) =>
      spawnSync(shell, ['-c', formatScript(word)], { cwd: sandbox.root, env, encoding: 'utf8' }).stdout;
    expect([completeWord('dis'), completeWord('od')]).toEqual(['discount\n', `${UNSAFE_CHANGE_NAME}\n`]);
    expect(sandbox.has('made')).toBe(false);
  });
});
