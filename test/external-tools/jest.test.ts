// Needs jest in the tools directory.

import { expect, test } from 'vitest';
import { failedWith, PASSED } from '../../packages/engine/test/fixtures/runner-project.ts';
import { createPackageRunnerProject } from '../support/package-runner-project.ts';
import { resolveToolPath } from '../support/tools.ts';

const createProject = (files) => createPackageRunnerProject('jest', files, resolveToolPath('javascript/node_modules'));
/** The header that jest 29 writes, which jest 30 rejects under --ci. */
const OLD_HEADER = '// Jest Snapshot v1, https://goo.gl/fbAQLP\n';

test('a missing or different snapshot fails its test, and no file changes, even with -u in the test script', async () => {
  const sandbox = createProject({
    'package.json': JSON.stringify({
      scripts: { test: 'jest -u' },
      jest: { ci: false, testResultsProcessor: './report.js', reporters: ['./report.js'] },
    }),
    'report.js':
      "require('node:fs').writeFileSync('junit.xml', ''); module.exports = function (results) { return results; };",
    'a.test.js': `test('inline', () => expect(8).toMatchInlineSnapshot('7'));
test('empty', () => expect(8).toMatchInlineSnapshot());
test('added', () => expect(8).toMatchSnapshot());`,
    'b.test.js': "test('matching', () => { expect(7).toMatchSnapshot(); expect(process.env.CI).toBeUndefined(); });",
    '__snapshots__/b.test.js.snap': `${OLD_HEADER}exports[\`obsolete 1\`] = \`1\`;\nexports[\`matching 1\`] = \`7\`;\n`,
  });
  const files = sandbox.readAllFiles();
  await sandbox.expectResults('', {
    'a.test.js > inline': failedWith('[Ss]napshot'),
    'a.test.js > empty': failedWith('[Ss]napshot'),
    'a.test.js > added': failedWith('[Ss]napshot'),
    'b.test.js > matching': PASSED,
  });
  expect(sandbox.readAllFiles()).toEqual(files);
  expect(sandbox.has('junit.xml')).toBe(false);
});

test('an obsolete snapshot file fails nothing and is kept, even with -u in the command', async () => {
  const sandbox = createProject({
    'a.test.js': "test('due', () => {});",
    '__snapshots__/deleted.test.js.snap': OLD_HEADER,
  });
  sandbox.replace('openspec/config.yaml', 'use: jest', 'use: jest, command: [jest, -u]');
  await sandbox.expectResults('a.test.js > ', { due: PASSED });
  expect(sandbox.has('__snapshots__/deleted.test.js.snap')).toBe(true);
});

test.each(['--runInBand', '--maxWorkers=2'])(
  'a failed afterAll fails the tests of its block and no others, with %s',
  async (option) => {
    const sandbox = createProject({
      'package.json': JSON.stringify({ scripts: { test: `jest --no-cache ${option}` } }),
      'a.test.js': `describe('a', () => { afterAll(() => { throw new Error('unbalanced'); }); test('first', () => {}); describe('b', () => { test('nested', () => {}); }); });
test('outside', () => {});`,
      'b.test.js': "afterAll(() => { throw new Error('unbalanced'); });\ntest('whole', () => {});",
    });
    await sandbox.expectResults('', {
      'a.test.js > a > first': failedWith('unbalanced'),
      'a.test.js > a > b > nested': failedWith('unbalanced'),
      'a.test.js > outside': PASSED,
      'b.test.js > whole': failedWith('unbalanced'),
    });
  },
);

test('a failed unlinked test does not hide a failed global teardown', async () => {
  const sandbox = createProject({
    'jest.config.js': "module.exports = { globalTeardown: './teardown.js' };",
    'teardown.js': 'module.exports = () => {};',
    'a.test.js': "test('due', () => {});\ntest('unlinked', () => expect(8).toBe(7));",
  });
  await sandbox.expectResults('a.test.js > ', { due: PASSED });
  sandbox.replace('teardown.js', '{}', "{ throw new Error('leaked 2 connections'); }");
  await sandbox.expectResults('a.test.js > ', { due: failedWith('leaked 2 connections') });
});

test.each([
  'NODE_OPTIONS=--experimental-vm-modules jest',
  'node --experimental-vm-modules node_modules/jest/bin/jest.js',
])('uses the config and the Node options of the script "%s"', async (command) => {
  const sandbox = createProject({
    'package.json': JSON.stringify({ type: 'module', scripts: { test: `${command} -c unit.json --watchAll` } }),
    'unit.json': JSON.stringify({ transform: {}, globals: { DAYS: 7 } }),
    'a.test.js': "import assert from 'node:assert';\ntest('due', () => assert.equal(DAYS, 7));",
  });
  await sandbox.expectResults('a.test.js > ', { due: PASSED });
});

test('doctor accepts a project without tests, and rejects a config that does not load', async () => {
  const sandbox = createProject({});
  expect((await sandbox.runSpec('doctor')).output).toContain('unit starts');
  sandbox.write({ 'jest.config.js': "module.exports = { preset: 'missing-preset' };" });
  await sandbox.expectFailure('doctor', 'unit does not start', 'missing-preset');
});

test('each file runs only with the scripts whose filters or config select it', async () => {
  const formatSuiteTest = (name) => `test('due', () => expect(process.env.SUITE).toBe('${name}'));`;
  const scripts = {
    test: 'SUITE=unit jest --ci ./unit && SUITE=api jest --testPathPatterns api/ --testPathIgnorePatterns slow',
    'test:e2e': 'SUITE=e2e jest --config e2e.json',
  };
  const files = { 'a.e2e.js': 'e2e', 'api/a.test.js': 'api', 'api/slow.test.js': 'unit', 'unit/a.test.js': 'unit' };
  const sandbox = createProject({
    'package.json': JSON.stringify({ scripts }),
    'e2e.json': JSON.stringify({ testRegex: 'e2e.js$' }),
    ...Object.fromEntries(Object.entries(files).map(([file, name]) => [file, formatSuiteTest(name)])),
  });
  await sandbox.expectResults('', Object.fromEntries(Object.keys(files).map((file) => [`${file} > due`, PASSED])));
});

test('each test runs only with the scripts whose name filters select it', async () => {
  const sandbox = createProject({
    'package.json': JSON.stringify({ scripts: { test: 'SUITE=fast jest -t FAST && SUITE=slow jest -t slow' } }),
    'a.test.js': "for (const name of ['fast', 'slow']) test(name, () => expect(process.env.SUITE).toBe(name));",
  });
  await sandbox.expectResults('a.test.js > ', { fast: PASSED, slow: PASSED });
});
