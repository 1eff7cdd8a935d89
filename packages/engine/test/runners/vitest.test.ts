// Set VITEST_MODULES to another node_modules directory to run these tests with the vitest version installed there.
import { expect, test } from 'vitest';
import { createPackageRunnerProject } from '../../../../test/support/package-runner-project.ts';
import { failedWith, PASSED } from '../fixtures/runner-project.ts';

const createProject = (files) => createPackageRunnerProject('vitest', files, process.env.VITEST_MODULES);
const formatConfig = (options) => `export default ${JSON.stringify({ test: { globals: true, ...options } })};`;
const formatManifest = (scripts) => JSON.stringify({ scripts });

test('a missing or different snapshot fails its test, and no file changes, even with update: true', async () => {
  const sandbox = createProject({
    'vitest.config.mjs': formatConfig({ update: true, reporters: ['junit'], outputFile: 'junit.xml' }),
    'a.test.js': `test('inline', () => expect(8).toMatchInlineSnapshot('7'));
test('empty', () => expect(8).toMatchInlineSnapshot());
test('added', () => expect(8).toMatchSnapshot());
test('raw', () => expect('8').toMatchFileSnapshot('raw.txt'));
test('matching', () => { expect(7).toMatchSnapshot(); expect(process.env.CI).toBeUndefined(); });`,
    '__snapshots__/a.test.js.snap': 'exports[`obsolete 1`] = `1`;\r\nexports[`matching 1`] = `7`;\r\n',
  });
  const files = sandbox.readAllFiles();
  await sandbox.expectResults('a.test.js > ', {
    inline: failedWith('[Ss]napshot'),
    empty: failedWith('[Ss]napshot'),
    added: failedWith('[Ss]napshot'),
    raw: failedWith('[Ss]napshot'),
    matching: PASSED,
  });
  expect(sandbox.readAllFiles()).toEqual(files);
});

test('runs exactly the linked files of each project, and accepts an obsolete snapshot', async () => {
  const unlinkedSource = "test('unlinked', () => { require('node:fs').writeFileSync(process.env.MARKER, ''); });";
  const sandbox = createProject({
    'vitest.config.mjs': formatConfig({ projects: ['packages/*'] }),
    'packages/a/vitest.config.mjs': formatConfig({ env: { MARKER: 'ran' } }),
    'packages/a/a.test.js': "test('due', () => expect(7).toMatchSnapshot());",
    'packages/a/__snapshots__/a.test.js.snap': 'exports[`due 1`] = `7`;\nexports[`obsolete 1`] = `1`;\n',
    'packages/a/a.test.jsx': unlinkedSource,
    'packages/a/legacy/a.test.js': unlinkedSource,
  });
  const files = sandbox.readAllFiles();
  await sandbox.expectResults('packages/a/a.test.js > ', { due: PASSED });
  expect(sandbox.readAllFiles()).toEqual(files);
});

test('a failed hook fails the tests of its suite and no others', async () => {
  const sandbox = createProject({
    'vitest.config.mjs': formatConfig({}),
    'a.test.js': `describe('a', () => { afterAll(() => { throw new Error('unbalanced'); }); test('first', () => {}); describe('b', () => { test('nested', () => {}); }); });
describe('c', () => { beforeAll(() => { throw new Error('no ledger'); }); test('blocked', () => {}); });
test('outside', () => {});`,
  });
  await sandbox.expectResults('a.test.js > ', {
    'a > first': failedWith('unbalanced'),
    'a > b > nested': failedWith('unbalanced'),
    'c > blocked': failedWith('no ledger'),
    outside: PASSED,
  });
});

test('a failed unlinked test does not hide a failed global teardown', async () => {
  const sandbox = createProject({
    'vitest.config.mjs': formatConfig({ globalSetup: 'setup.mjs', dangerouslyIgnoreUnhandledErrors: true }),
    'setup.mjs': 'export function teardown() {}',
    'a.test.js':
      "test('due', () => { Promise.reject(new Error('ignored')); });\ntest('unlinked', () => expect(8).toBe(7));",
  });
  await sandbox.expectResults('a.test.js > ', { due: PASSED });
  sandbox.replace('setup.mjs', '{}', "{ console.error('leaked 2 connections'); process.exitCode = 1; }");
  await sandbox.expectResults('a.test.js > ', { due: failedWith('leaked 2 connections') });
});

test('uses the options and variables of the test script, and the default config for the files that it omits', async () => {
  const sandbox = createProject({
    'package.json': formatManifest({
      test: 'npm run unit',
      unit: 'DAYS=7 vitest watch --config unit.config.mjs -u --coverage -t absent --testTimeout 900 src',
    }),
    'unit.config.mjs': formatConfig({ include: ['*.unit.js'] }),
    'a.unit.js': "test('due', ({ task }) => expect([process.env.DAYS, task.timeout]).toEqual(['7', 900]));",
    'b.test.mjs': "import { test } from 'vitest';\ntest('other', () => {});",
  });
  expect(await sandbox.listTestIds()).toEqual(['a.unit.js > due', 'b.test.mjs > other']);
  await sandbox.expectResults('', { 'a.unit.js > due': PASSED, 'b.test.mjs > other': PASSED });
});

test('ignores the variables of a script for a special purpose', async () => {
  const sandbox = createProject({
    'package.json': formatManifest({ 'test:production': 'STAGE=production vitest --globals' }),
    'a.test.mjs':
      "import { expect, test } from 'vitest';\ntest('due', () => expect(process.env.STAGE).toBeUndefined());",
  });
  await sandbox.expectResults('a.test.mjs > ', { due: PASSED });
});

test('doctor loads the config, and runs neither a test nor the global setup', async () => {
  const sandbox = createProject({
    'vitest.config.mjs': formatConfig({ globalSetup: 'setup.mjs' }),
    'setup.mjs': "throw new Error('setup ran');",
  });
  expect(await sandbox.checkAvailability()).toEqual([]);
  sandbox.write({ 'vitest.config.mjs': "import 'missing-package';" });
  await sandbox.expectFailure('doctor', 'unit does not start', 'cannot load its config', 'missing-package');
});

test('each file runs only with the scripts whose filters or config select it', async () => {
  const formatSuiteTest = (name) =>
    `import { expect, test } from 'vitest';\ntest('due', () => expect(process.env.SUITE).toBe('${name}'));`;
  const sandbox = createProject({
    'package.json': formatManifest({
      test: 'SUITE=unit vitest run --coverage ./unit && SUITE=api vitest run api --exclude "**/slow.*"',
      'test:integration': 'SUITE=slow vitest run --coverage.provider v8 slow',
      'test:e2e': 'SUITE=e2e vitest run -c e2e.config.mjs',
    }),
    'e2e.config.mjs': formatConfig({ include: ['*.e2e.js'] }),
    'a.e2e.js': formatSuiteTest('e2e'),
    'api/a.test.js': formatSuiteTest('api'),
    'api/slow.test.js': formatSuiteTest('slow'),
    'unit/a.test.js': formatSuiteTest('unit'),
  });
  const ids = ['a.e2e.js', 'api/a.test.js', 'api/slow.test.js', 'unit/a.test.js'].map((file) => `${file} > due`);
  expect(await sandbox.listTestIds()).toEqual(ids);
  await sandbox.expectResults('', Object.fromEntries(ids.map((id) => [id, PASSED])));
});

test('each test runs only with the scripts whose name filters select it', async () => {
  const sandbox = createProject({
    'package.json': formatManifest({
      test: 'SUITE=fast vitest run -t fast && SUITE=slow vitest run --testNamePattern=slow',
      'test:e2e': 'SUITE=e2e vitest run -t e2e',
    }),
    'a.test.js': `import { expect, test } from 'vitest';
      for (const name of ['fast', 'slow', 'e2e']) test(name, () => expect(process.env.SUITE).toBe(name));
      test('fast and slow', () => expect(process.env.SUITE).toBe('fast'));
      test.skip('fast skip', () => {});
      test('unselected', () => {});`,
  });
  await sandbox.expectResults('a.test.js > ', {
    fast: PASSED,
    slow: PASSED,
    e2e: PASSED,
    'fast and slow': failedWith('slow'),
    'fast skip': /^skipped/,
    unselected: PASSED,
  });
});
