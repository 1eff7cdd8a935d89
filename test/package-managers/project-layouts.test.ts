// Installs the package with each package manager as docs/install.md says, and runs the workflow's steps in a fresh
// clone.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from '../support/sandbox.ts';
import { CODE, CONFIG, FULL_PRICE, formatSpec, SPEC, STEP_CODE, STEPS, TOTAL } from '../support/shop.ts';
import { resolveToolPath } from '../support/tools.ts';
import { createBinDirectory, createCommandRunner, getTarballPath, runCommand } from '../support/user-shell.ts';
import { runWorkflow } from '../support/workflow.ts';

const PNPM = { packageManager: 'pnpm@12.31.0' };
const YARN = { packageManager: 'yarn@4.19.0' };
const NPM_DEV_ENGINES = { devEngines: { packageManager: { name: 'npm', version: '^12' } } };
const PNPM_DEV_ENGINES = { devEngines: { packageManager: { name: 'pnpm', version: '^12' } } };
const WORKSPACES = { workspaces: ['packages/*'] };
const MEMBER_DIRECTORY = 'packages/shop';

const LAYOUTS = {
  'npm 12': ['npm', {}, '.'],
  'an npm workspace': ['npm', WORKSPACES, MEMBER_DIRECTORY],
  pnpm: ['pnpm', PNPM, '.'],
  'a pnpm workspace': ['pnpm', PNPM, MEMBER_DIRECTORY],
  "Yarn's Plug'n'Play": ['yarn', YARN, '.'],
  'npm 12 in devEngines': ['npm', NPM_DEV_ENGINES, '.'],
  'pnpm in devEngines': ['pnpm', PNPM_DEV_ENGINES, MEMBER_DIRECTORY],
  'a Yarn workspace': ['yarn', { ...YARN, ...WORKSPACES }, MEMBER_DIRECTORY],
};

test.each(Object.keys(LAYOUTS))(
  'with %s, the scenarios, the git hook and the workflow work',
  (layout) => {
    const [manager, manifest, projectDirectory] = LAYOUTS[layout];
    const repository = new Sandbox().write({
      [`${projectDirectory}/package.json`]: '{ "name": "shop" }',
      'package.json': JSON.stringify({ private: true, ...manifest }),
      '.gitignore': 'node_modules\n.yarn\n.pnp.*\n',
      ...(manager === 'pnpm' && projectDirectory !== '.' && { 'pnpm-workspace.yaml': 'packages: [packages/*]\n' }),
    });
    repository.runGit('init', '-q');
    const sandbox = new Sandbox(repository.resolvePath(projectDirectory)).write({
      [SPEC]: formatSpec(TOTAL),
      [STEPS]: STEP_CODE,
      [CODE]: FULL_PRICE,
    });
    fs.copyFileSync(getTarballPath(), sandbox.resolvePath('specsource-0.tgz'));

    // Node does not include corepack, so the workflow gets a PATH without it, and must install it.
    // It must also install an npm that devEngines names.
    const npmDirectories = layout.startsWith('npm 12') ? [resolveToolPath('npm/node_modules/.bin')] : [];
    const workflowDirectories = [...(manifest.devEngines ? [] : npmDirectories), createBinDirectory(/^corepack$/).root];
    const workflowVariables = { PATH: workflowDirectories.join(path.delimiter) };
    const variables = {
      PATH: [resolveToolPath('corepack/node_modules/.bin'), ...npmDirectories, workflowVariables.PATH].join(
        path.delimiter,
      ),
    };
    const runShell = (commandLine) =>
      createCommandRunner(variables)(
        sandbox.root,
        'bash',
        '-c',
        manager === 'npm' ? commandLine : `corepack ${commandLine}`,
      );
    if (layout.startsWith('npm 12')) expect(runShell('npm --version')).toMatch(/^12\./);
    const [, installCommand, specCommand] = new RegExp(`^\\| ${manager}[^|]*\\| \`(.*)\` \\| \`(.*)\` \\|`, 'im').exec(
      new Sandbox(REPOSITORY).read('docs/install.md'),
    );
    runShell(installCommand.replace(/specsource-[\d.]+\.tgz/, 'specsource-0.tgz'));
    expect(runShell(`${specCommand} init --tools claude`)).not.toMatch(/need more packages|devDependencies/);
    expect(runShell(`${specCommand} test`)).toContain('1 passed');
    expect(runShell(`${specCommand} doctor`)).toContain('git live, claude live');
    const commitAll = () =>
      createCommandRunner(variables)(repository.root, 'bash', '-c', 'git add -A && git commit -m Work');
    commitAll();
    sandbox.append(SPEC).append(CODE);
    expect(commitAll).toThrow(/mixes spec and code/);
    repository.runGit('reset', '--hard');
    sandbox.append(CODE);
    commitAll();

    const clone = new Sandbox();
    clone.runGit('clone', '-q', repository.root, '.');
    const workflow = `.github/workflows/${fs.readdirSync(clone.resolvePath('.github/workflows'))[0]}`;
    runCommand(clone.root, 'actionlint', workflow);
    expect(runWorkflow(clone, workflow, workflowVariables).join()).toBe('');
    clone.replace(`${projectDirectory}/${CODE}`, '* 5', '* 6');
    expect(runWorkflow(clone, workflow, workflowVariables)).toEqual([
      expect.stringMatching(/^Verify: [\s\S]*Two items/),
    ]);
  },
  600_000,
);

test('the workflow with every setup action passes actionlint', async () => {
  const sandbox = Sandbox.create({
    [CONFIG]: 'acceptance:\n  runners:\n    a: { use: go }\n    b: { use: pytest }\n',
    'package.json': JSON.stringify({ devEngines: { runtime: { name: 'node', version: '^24' } } }),
    'bun.lock': '',
    'go.mod': 'go 1.26\n',
    '.python-version': '3.13\n',
  });
  await sandbox.expectSuccess('init');
  expect(sandbox.read('.github/workflows/spec.yml').match(/uses: \S+setup-/g)).toHaveLength(5);
  expect(runCommand(sandbox.root, 'actionlint')).toBe('');
});

test.each(['python', 'playwright'])('the workflow for the %s stack passes actionlint', async (stack) => {
  const sandbox = Sandbox.create({});
  await sandbox.expectSuccess(`init --stack ${stack}`);
  expect(runCommand(sandbox.root, 'actionlint')).toBe('');
});
