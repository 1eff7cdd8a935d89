import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { DirectoryReader } from '../../src/platform/directory-reader.ts';
import { detectRunners } from '../../src/runners/adapters/detect-runners.ts';

const VITEST_MANIFEST = '{ "devDependencies": { "vitest": "5" } }';
const JEST_MANIFEST = '{ "devDependencies": { "jest": "30" } }';
const VITEST_WORKSPACE = {
  'package.json': VITEST_MANIFEST,
  'packages/a/vitest.config.ts': '',
  'packages/b/vite.config.ts': 'export default { test: {} };',
};
const formatRootConfig = (projects) => ({
  'vitest.config.ts': `export default { test: { projects: ${projects}, exclude: ['packages/*'] } };`,
});

test.each([
  ['a root without a config or tests', VITEST_WORKSPACE, ['packages/a', 'packages/b']],
  ['a root with tests of its own', { ...VITEST_WORKSPACE, 'test/a.test.ts': '' }, ['.', 'packages/a', 'packages/b']],
  [
    'a root config without projects',
    { ...VITEST_WORKSPACE, 'vitest.config.ts': '' },
    ['.', 'packages/a', 'packages/b'],
  ],
  ['projects that match every package', { ...VITEST_WORKSPACE, ...formatRootConfig("['./packages/*/']") }, ['.']],
  [
    'projects that name config files',
    { ...VITEST_WORKSPACE, ...formatRootConfig("['packages/*/vitest.config.{js,ts}']") },
    ['.', 'packages/b'],
  ],
  [
    'an excluded project',
    { ...VITEST_WORKSPACE, ...formatRootConfig("['packages/*', '!packages/a']") },
    ['.', 'packages/a'],
  ],
  [
    'a project in a comment',
    { ...VITEST_WORKSPACE, ...formatRootConfig("[\n// 'packages/a',\n'packages/b']") },
    ['.', 'packages/a'],
  ],
  [
    'inline projects',
    {
      ...VITEST_WORKSPACE,
      ...formatRootConfig("[{ test: { include: ['packages/**'] } }, { extends: './packages/b/vite.config.ts' }]"),
    },
    ['.', 'packages/a'],
  ],
  [
    'a workspace file',
    {
      ...VITEST_WORKSPACE,
      'vitest.workspace.ts':
        "import { defineWorkspace } from 'vitest/config';\nexport default defineWorkspace(['packages/*']);",
    },
    ['.'],
  ],
  ['a package without a config', { 'package.json': VITEST_MANIFEST, 'a/package.json': VITEST_MANIFEST }, ['.']],
  ['a vite config that is only for a build', { 'package.json': VITEST_MANIFEST, 'a/vite.config.ts': '' }, ['.']],
  [
    'a vite config in a package that uses vitest',
    { 'package.json': VITEST_MANIFEST, 'a/package.json': VITEST_MANIFEST, 'a/vite.config.ts': '' },
    ['a'],
  ],
  [
    'directories with the same runner name',
    { 'package.json': VITEST_MANIFEST, 'a-b/vitest.config.ts': '', 'a/b/vitest.config.ts': '' },
    ['a-b', 'a/b'],
  ],
  [
    'a jest key in a package.json',
    { 'package.json': JEST_MANIFEST, 'jest.config.js': '', 'a/package.json': '{ "jest": {} }' },
    ['.', 'a'],
  ],
  [
    'jest projects',
    { 'package.json': '{ "jest": { "projects": ["<rootDir>/a"] } }', 'a/jest.config.js': '', 'b/jest.config.js': '' },
    ['.', 'b'],
  ],
  ['nested Playwright configs', { 'playwright.config.ts': '', 'a/playwright.config.ts': '' }, ['.', 'a']],
  [
    'a package named tests',
    { 'a/tests/package.json': VITEST_MANIFEST, 'a/tests/b/package.json': JEST_MANIFEST },
    ['a/tests'],
  ],
  ['a cargo workspace', { 'Cargo.toml': '', 'a/Cargo.toml': '' }, ['.']],
])('detects the runner directories for %s', (_, files, expectedDirectories) => {
  const runners = detectRunners(new DirectoryReader(new Sandbox().write(files).root), Object.keys(files));
  expect(runners.map(([, { cwd = '.' }]) => cwd)).toEqual(expectedDirectories);
});
