// Needs Playwright in the tools directory, but no browser.

import { expect, test } from 'vitest';
import { failedWith, PASSED, skippedWith } from '../../packages/engine/test/fixtures/runner-project.ts';
import { createPackageRunnerProject } from '../support/package-runner-project.ts';
import { resolveToolPath } from '../support/tools.ts';

const createProject = (files) =>
  createPackageRunnerProject('playwright', files, resolveToolPath('javascript/node_modules'));
const formatConfig = (options) => `module.exports = ${JSON.stringify(options)};`;
const formatTestFile = (source) => `const { expect, test } = require('@playwright/test');\n${source}`;
const THROW = "{ throw new Error('unbalanced'); }";

test('a missing or different snapshot fails its test, and no file changes, even with updateSnapshots: all', async () => {
  const sandbox = createProject({
    'playwright.config.js': formatConfig({
      updateSnapshots: 'all',
      snapshotPathTemplate: '{arg}{ext}',
      reporter: [['junit', { outputFile: 'junit.xml' }]],
    }),
    'a.spec.js': formatTestFile(`test('changed', () => expect('8').toMatchSnapshot('days.txt'));
test('added', () => expect('8').toMatchSnapshot('added.txt'));
test('matching', () => expect('7').toMatchSnapshot('days.txt'));`),
    'days.txt': '7',
    'test-results/trace.txt': 'from an earlier run',
  });
  const files = sandbox.readAllFiles();
  await sandbox.expectResults('a.spec.js > ', {
    changed: failedWith('[Ss]napshot'),
    added: failedWith('[Ss]napshot'),
    matching: PASSED,
  });
  expect(sandbox.readAllFiles()).toEqual(files);
});

test('a failed hook fails the tests of its suite and no others', async () => {
  const sandbox = createProject({
    'a.spec.js': formatTestFile(`test('outside', () => {});
test.describe('a', () => { test.afterAll('balance', () => ${THROW}); test('first', () => {}); test.describe('b', () => { test('last', () => {}); }); });
test.describe('c', () => { test.beforeAll(() => ${THROW}); test('unlinked', () => {}); test('blocked', () => {}); });`),
    'b.spec.js': formatTestFile(
      "test.afterAll(() => expect.soft(8).toBe(7));\ntest('whole', () => {});\ntest('last', () => {});",
    ),
  });
  await sandbox.expectResults('', {
    'a.spec.js > a > first': failedWith('unbalanced'),
    'a.spec.js > c > blocked': failedWith('unbalanced'),
    'a.spec.js > outside': PASSED,
    'b.spec.js > whole': failedWith('toBe'),
  });
});

test.each([
  ['passes', '{}'],
  ['fails', THROW],
])('a failed teardown of a worker fixture fails the tests of that worker, whose last test %s', async (_, body) => {
  const sandbox = createProject({
    'a.spec.js':
      formatTestFile(`const ledgerTest = test.extend({ ledger: [async ({}, use) => { await use(1); ${THROW} }, { scope: 'worker' }] });
ledgerTest('inside', ({ ledger }) => {});
ledgerTest('last', ({ ledger }) => ${body});
test('outside', () => {});`),
  });
  await sandbox.expectResults('a.spec.js > ', { inside: failedWith('unbalanced'), outside: PASSED });
});

test.each(['setup', 'cleanup'])(
  'a failed %s project fails the projects that depend on it and no others',
  async (name) => {
    const projects = [
      { name: 'setup', testMatch: 'setup.js', teardown: 'cleanup' },
      { name: 'cleanup', testMatch: 'cleanup.js' },
      { name: 'a', testMatch: 'a.spec.js', dependencies: ['setup'] },
      { name: 'b', testMatch: 'b.spec.js' },
    ];
    const sandbox = createProject({
      'playwright.config.js': formatConfig({ projects }),
      'setup.js': formatTestFile("test('setup', () => {});"),
      'cleanup.js': formatTestFile("test('cleanup', () => {});"),
      'a.spec.js': formatTestFile("test('inside', () => {});"),
      'b.spec.js': formatTestFile("test('outside', () => {});"),
    });
    sandbox.replace(`${name}.js`, '{}', THROW);
    await sandbox.expectResults('', {
      'a.spec.js > inside': failedWith(`"${name}" failed.*unbalanced`),
      'b.spec.js > outside': PASSED,
    });
  },
);

test('a focused test passes and the others are skipped, with the config and project of the script', async () => {
  const sandbox = createProject({
    'package.json': JSON.stringify({
      scripts: { setup: 'playwright install', e2e: 'playwright test -c e2e.config.js --project a' },
    }),
    'e2e.config.js': formatConfig({ testMatch: '*.e2e.js', projects: [{ name: 'a' }, { name: 'b' }] }),
    'a.e2e.js': formatTestFile(
      "test.only('focused', () => expect(test.info().project.name).toBe('a'));\ntest('excluded', () => {});",
    ),
  });
  await sandbox.expectResults('a.e2e.js > ', { focused: PASSED, excluded: skippedWith('only') });
});

test('doctor accepts a project without tests, and rejects a config that does not load', async () => {
  const sandbox = createProject({
    'playwright.config.js': formatConfig({ globalSetup: './setup.js' }),
    'setup.js': THROW,
  });
  expect((await sandbox.runSpec('doctor')).output).toContain('unit starts');
  sandbox.write({ 'playwright.config.js': "require('missing-package');" });
  await sandbox.expectFailure('doctor', 'unit does not start', 'missing-package');
});

test('each test runs only with the scripts whose --grep selects it', async () => {
  const script = 'SUITE=fast playwright test --grep-invert slow && SUITE=slow playwright test -g slow';
  const sandbox = createProject({
    'package.json': JSON.stringify({ scripts: { test: script } }),
    'a.spec.js': `const { expect, test } = require('@playwright/test');
      for (const name of ['fast', 'slow']) test(name, () => expect(process.env.SUITE).toBe(name));`,
  });
  await sandbox.expectResults('a.spec.js > ', { fast: PASSED, slow: PASSED });
});
