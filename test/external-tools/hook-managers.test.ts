// The git guard under real hook managers, after each has reinstalled its hooks.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BIN, Sandbox } from '../support/sandbox.ts';
import { CODE, createProseProject, formatProseScenario, formatRequirement, formatSpec, SPEC } from '../support/shop.ts';
import { resolveToolPath } from '../support/tools.ts';
import { createCommandRunner, USER_ENV } from '../support/user-shell.ts';

const JAVASCRIPT_TOOLS_BIN = resolveToolPath('javascript/node_modules/.bin');
const USER_HOOK_COMMAND = 'touch .git/own-hook-ran';

function createProject(files) {
  const [sandbox, bin] = [
    createProseProject(formatSpec(formatRequirement('Total', formatProseScenario('Any'))), { [CODE]: '', ...files }),
    new Sandbox(),
  ];
  fs.symlinkSync(BIN, bin.resolvePath('spec'));
  const variables = {
    PATH: [bin.root, JAVASCRIPT_TOOLS_BIN, USER_ENV.PATH].join(path.delimiter),
    PRE_COMMIT_HOME: bin.resolvePath('cache'),
  };
  return [sandbox, (commandLine) => createCommandRunner(variables)(sandbox.root, 'bash', '-c', commandLine)];
}

function expectGuarded(sandbox, runShell) {
  expect(runShell('spec doctor')).toContain('git live');
  runShell('git add -A && git commit -m Adopt');
  sandbox.append(SPEC).append(CODE);
  expect(() => runShell('git commit -am Mixed')).toThrow(/mixes spec and code/);
  runShell('spec commit -m Split');
  expect(sandbox.has('.git/own-hook-ran')).toBe(true);
}

test.each([
  ['lefthook install', { 'lefthook.yml': `pre-commit:\n  commands:\n    own:\n      run: ${USER_HOOK_COMMAND}\n` }],
  ['lefthook install', { 'lefthook.toml': `[[pre-commit.jobs]]\nrun = "${USER_HOOK_COMMAND}"\n` }],
  [
    'pre-commit install --overwrite',
    {
      '.pre-commit-config.yaml': `repos:\n- repo: local\n  hooks:\n  - { id: own, name: own, entry: ${USER_HOOK_COMMAND}, language: system, pass_filenames: false }\n`,
    },
  ],
  [
    'simple-git-hooks',
    { 'package.json': JSON.stringify({ 'simple-git-hooks': { 'pre-commit': `false || ${USER_HOOK_COMMAND}` } }) },
  ],
  ['husky', { '.husky/pre-commit': `${USER_HOOK_COMMAND}\n` }],
])('the guard still runs after "%s"', (installCommand, files) => {
  const [sandbox, runShell] = createProject(files);
  expect(runShell('spec init').includes('not active yet')).toBe(installCommand !== 'simple-git-hooks');
  runShell(`${installCommand} && ${installCommand}`);
  expectGuarded(sandbox, runShell);
});

test('doctor detects that a later husky install disabled the guard, and init restores it', () => {
  const [sandbox, runShell] = createProject({ 'package.json': '{}' });
  runShell('spec init && husky init');
  sandbox.write({ '.husky/pre-commit': `${USER_HOOK_COMMAND}\n` });
  expect(() => runShell('spec doctor')).toThrow(/\.husky\/pre-commit does not run the guard/);
  runShell('spec init');
  expectGuarded(sandbox, runShell);
});

test.each(['javascript', 'playwright'])(
  "the files that init writes for the %s stack pass Prettier's and ESLint's defaults",
  (stack) => {
    const [sandbox, runShell] = createProject({
      'package.json': '{ "scripts": { "test": "node --test" } }\n',
      'openspec/changes/stale/proposal.md': '## Why\n\nOld.\n',
    });
    sandbox.runGit('rm', '-q', 'openspec/config.yaml');
    const { written } = JSON.parse(runShell(`spec init --tools all --stack ${stack} --json`));
    expect(written).toContain('openspec/baseline.yaml');
    expect(runShell(`prettier --list-different --ignore-unknown --ignore-path /dev/null ${written.join(' ')}`)).toBe(
      '',
    );
    sandbox.write({
      'eslint.config.cjs': `module.exports = [require(${JSON.stringify(path.join(JAVASCRIPT_TOOLS_BIN, '../@eslint/js'))}).configs.recommended];`,
    });
    expect(runShell('eslint --max-warnings 0 openspec/.spec-hook.cjs acceptance-tests')).toBe('');
  },
);
