import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { installation } from '../../../../test/support/in-process.ts';
import { ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG } from '../../../../test/support/shop.ts';
import { DirectoryReader } from '../../src/platform/directory-reader.ts';
import { detectPackageManager, formatLaunchCommand } from '../../src/project/package-manager.ts';
import { renderWorkflow } from '../../src/scaffold/ci-workflow.ts';

const WORKFLOW = '.github/workflows/spec.yml';

/** Renders the workflow's job for the project at `prefix`, in a repository with `files`. */
function renderJob(files, { prefix = '', tools = [], projectDirectories = [] } = {}) {
  const repository = new Sandbox().write({ '.git/HEAD': '', [prefix + CONFIG]: '', ...files });
  const project = {
    environment: { installation },
    repository: { root: repository.root, prefix },
    files: new DirectoryReader(repository.resolvePath(prefix)),
  };
  return { ...parse(renderWorkflow(project, tools, projectDirectories)).jobs.spec, project };
}

const listSetupInputs = ({ steps }, language) =>
  steps.filter(({ uses }) => uses?.includes(`/setup-${language}@`)).map((step) => step.with);

const formatManifest = (fields) => ({ 'package.json': JSON.stringify(fields) });
const formatDevEngines = (devEngines) => formatManifest({ devEngines });
const formatPyProject = (constraint) => ({ 'pyproject.toml': `[project]\nrequires-python = "${constraint}"\n` });
const POETRY_TABLE = '[tool.poetry.dependencies]\npython = "^3.11"\n';

test('the workflow sets up the Python version that the project declares', async () => {
  const sandbox = Sandbox.create({ '.python-version': '3.13\n' });
  await sandbox.expectSuccess('init --stack python --tools none --no-hooks');
  const readInputs = () => listSetupInputs(parse(sandbox.read(WORKFLOW)).jobs.spec, 'python');
  expect(readInputs()).toEqual([{ 'python-version-file': '.python-version' }]);
  await sandbox.write({ '.python-version': 'cpython@3.10\n' }).expectSuccess('init --tools none --no-hooks');
  expect(readInputs()).toEqual([{ 'python-version': '3.10' }]);
});

test.each([
  [{}, '3.x'],
  [{ '.python-version': '# Default first\r\n3.10\r\n3.13\r\n' }, '3.10'],
  [{ '.python-version': '\uFEFF3.13t\n' }, { file: '.python-version' }],
  [{ '.python-version': 'cpython-3.13.1-linux-x86_64-gnu' }, '3.13.1'],
  [{ '.python-version': 'pypy3.10-7.3.17' }, 'pypy3.10'],
  [{ '.python-version': '3.12/envs/shop' }, '3.12'],
  [{ '.python-version': 'shop-env', ...formatPyProject('>=3.11') }, { file: 'pyproject.toml' }],
  [{ '.python-version': '3.13"\n- run: echo' }, '3.x'],
  [{ '.tool-versions': 'nodejs 26\npython 3.13.1\n', ...formatPyProject('>=3.9') }, { file: '.tool-versions' }],
  [{ '.tool-versions': 'python 3.13.1 3.12.8 # Both\n' }, '3.13.1'],
  [{ '.tool-versions': 'nodejs 26\n' }, '3.x'],
  [formatPyProject('>=3.10, <3.13'), { file: 'pyproject.toml' }],
  [formatPyProject('~=3.10'), '^3.10'],
  [formatPyProject('~= 3.10.2'), '~3.10.2'],
  [formatPyProject('==3.13.*'), '3.13.*'],
  [formatPyProject('>=3.8,!=3.9.*,<=3.12'), '>=3.8 <=3.12.0'],
  [formatPyProject('newest'), '3.x'],
  [{ 'pyproject.toml': POETRY_TABLE }, { file: 'pyproject.toml' }],
  [{ 'pyproject.toml': `[project]\nname = "shop"\n${POETRY_TABLE}` }, '^3.11'],
  [{ 'pyproject.toml': '[project' }, '3.x'],
  [{ 'setup.cfg': '[options]\npython_requires = >=3.10,<3.12\n' }, '>=3.10 <3.12'],
])('with %j, setup-python gets %j', (files, expected) => {
  const expectedInputs = expected.file ? { 'python-version-file': expected.file } : { 'python-version': expected };
  const job = renderJob(files, { tools: [{ name: 'python', directory: '.' }] });
  expect(listSetupInputs(job, 'python')).toEqual([expectedInputs]);
});

test("a version file's path is relative to the repository root, and stays text", () => {
  const prefix = `a: $& \${{ b }}/`;
  const tools = ['python', 'go'].map((name) => ({ name, directory: '.' }));
  const job = renderJob({ '.python-version': '3.13', [`${prefix}go.mod`]: 'go 1.26' }, { prefix, tools });
  const escapedDirectory = `a: $& \${{ '\${{' }} b }}`;
  expect(job.defaults.run['working-directory']).toBe(escapedDirectory);
  expect(listSetupInputs(job, 'python')).toEqual([{ 'python-version-file': '.python-version' }]);
  expect(listSetupInputs(job, 'go')).toEqual([{ 'go-version-file': `${escapedDirectory}/go.mod` }]);
});

test.each([
  [{}, { 'go-version': 'stable' }],
  [{ 'go.mod': 'module shop\n' }, { 'go-version': 'stable' }],
  [{ 'go.mod': 'go 1.9\n', 'api/go.mod': 'go 1.25\n' }, { 'go-version-file': 'api/go.mod' }],
  [{ 'go.mod': 'go 1.24\ntoolchain go1.26.1\n', 'api/go.mod': 'go 1.25\n' }, { 'go-version-file': 'go.mod' }],
  [{ 'go.work': 'go 1.26\n', 'go.mod': 'go 1.26\n' }, { 'go-version-file': 'go.work' }],
  [{ 'member/go.mod': 'go 1.26\n' }, { 'go-version-file': 'member/go.mod' }],
])('with %j, setup-go gets %j', (files, expected) => {
  const job = renderJob(files, { tools: [{ name: 'go', directory: './api/cart' }], projectDirectories: ['member/'] });
  expect(listSetupInputs(job, 'go')).toEqual([expected]);
});

test.each([
  [{ '.nvmrc': 'v22\n' }, [26]],
  [{ '.nvmrc': 'v28.1\n' }, [28]],
  [formatManifest({ engines: { node: '>=27' } }), [27]],
  [formatDevEngines({ runtime: { name: 'node' } }), [26]],
  [formatDevEngines({ runtime: { name: 'node', version: '>=20' } }), [26]],
  [formatDevEngines({ runtime: { name: 'node', version: '26.1.0' } }), ['26.1.0']],
  [formatDevEngines({ runtime: { name: 'node', version: '^24 || ^28' } }), ['^28']],
  [formatDevEngines({ runtime: { name: 'node', version: '>=24 <26.3' } }), ['>=24.0.0 <26.3.0-0 >=26.0.0']],
  [formatDevEngines({ runtime: { name: 'node', version: '^24' } }), ['^24', 26]],
  [formatDevEngines({ runtime: { name: 'node', version: '^24', onFail: 'warn' } }), [26]],
  [formatDevEngines({ runtime: { name: 'node', version: '"\nrun: echo' } }), [26]],
  [{ 'package.json': '{' }, [26]],
])('with %j, setup-node gets the versions %j', (files, expected) => {
  expect(listSetupInputs(renderJob(files), 'node').map((inputs) => inputs['node-version'])).toEqual(expected);
});

test.each([
  [{ 'package-lock.json': '' }, []],
  [{ 'bun.lockb': '' }, [{ 'bun-version': 'latest' }]],
  [formatManifest({ packageManager: 'bun@1.5.0' }), [{ 'bun-version-file': 'package.json' }]],
  [formatDevEngines({ runtime: { name: 'bun', version: '^1.4' } }), [{ 'bun-version': '^1.4' }]],
])('with %j, setup-bun gets %j', (files, expected) => {
  expect(listSetupInputs(renderJob(files), 'bun')).toEqual(expected);
});

test.each([
  [{ 'pnpm-lock.yaml': '' }, 'npx --no -- spec'],
  [{ 'yarn.lock': '' }, 'yarn spec'],
  [formatDevEngines({ packageManager: { name: 'pnpm' } }), 'pnpm exec spec'],
  [formatDevEngines({ runtime: { name: 'bun' } }), 'bun run spec'],
])('with %j, agents start spec with "%s"', (files, expected) => {
  expect(formatLaunchCommand(renderJob(files).project.files, 'spec')).toBe(expected);
});

describe.skipIf(process.platform === 'win32')('the Install step', () => {
  const INSTALL_COREPACK = 'npm install --global --prefix temp/corepack corepack@latest';

  test.each([
    [{}, 'npm', ['npm install']],
    [{ 'package-lock.json': '', ...formatManifest({ packageManager: 'yarn@1.22.22' }) }, 'npm', ['npm ci']],
    [{ 'bun.lock': '' }, 'bun', ['bun install --frozen-lockfile']],
    [
      { 'bun.lockb': '', 'yarn.lock': '', ...formatManifest({ packageManager: 'bun@1.5.0' }) },
      'bun',
      ['bun install --frozen-lockfile'],
    ],
    [formatDevEngines({ runtime: { name: 'bun' } }), 'bun', ['bun install']],
    [formatDevEngines({ runtime: { name: 'deno' } }), 'npm', ['npm install (forced)']],
    [formatManifest({ packageManager: 'pnpm@12.0.0+sha512.0' }), 'pnpm', [INSTALL_COREPACK, 'corepack pnpm install']],
    [
      { 'package-lock.json': '', ...formatDevEngines({ packageManager: { name: 'yarn' } }) },
      'yarn',
      [INSTALL_COREPACK, 'corepack yarn install'],
    ],
    [
      {
        'pnpm-lock.yaml': '',
        ...formatDevEngines({ packageManager: [{ name: 'npm' }, { name: 'pnpm', version: '^12' }] }),
      },
      'pnpm',
      [INSTALL_COREPACK, 'corepack pnpm@^12 install --frozen-lockfile'],
    ],
    [
      { 'package-lock.json': '', ...formatDevEngines({ packageManager: { name: 'npm', version: '>=12 <13' } }) },
      'npm',
      ['npm install --global --prefix temp/npm npm@>=12 <13', 'npm ci'],
    ],
  ])('of a workspace member with %j above it uses %s', (files, expectedManager, expectedCommands) => {
    const { steps, project } = renderJob({ 'shop/package.json': '{}', ...files }, { prefix: 'shop/' });
    const runner = new Sandbox();
    const logCommand = `echo "$(basename "$0") $*\${npm_config_force:+ (forced)}" >> "${runner.resolvePath('log')}"`;
    for (const [name, command] of [
      ['git', `echo "${project.repository.root}"`],
      ...['npm', 'corepack', 'bun'].map((program) => [program, logCommand]),
    ])
      fs.writeFileSync(runner.resolvePath(name), `#!/bin/sh\n${command}\n`, { mode: 0o755 });
    execFileSync('bash', ['-e', '-c', steps.find(({ name }) => name === 'Install').run], {
      cwd: project.files.root,
      stdio: 'ignore',
      env: { PATH: `${runner.root}:${ENV.PATH}`, RUNNER_TEMP: 'temp', GITHUB_PATH: runner.resolvePath('path') },
    });
    expect(runner.read('log').trim().split('\n')).toEqual(expectedCommands);
    expect(detectPackageManager(project.files)).toBe(expectedManager);
  });
});
