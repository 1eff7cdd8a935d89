import { describe, expect, test } from 'vitest';
import { createRunnerProject, failedWith, formatManifest, PASSED, skippedWith } from '../fixtures/runner-project.ts';

const FILE = 'test/loan.test.js';
const PREFIX = `${FILE} > `;
const formatTests = (source) => `import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
const fail = (message) => () => { throw new Error(message); };
${source}\n`;
const createProject = (source, script, files) =>
  createRunnerProject('{ use: node }', {
    'package.json': formatManifest(typeof script === 'string' ? { test: script } : script),
    [FILE]: formatTests(source),
    ...files,
  });

describe.each(['process', 'none'])('with --test-isolation=%s', (isolation) => {
  const script = `node --test --test-isolation=${isolation}`;

  test('an expected failure or a test with no function does not pass', async () => {
    const project = createProject(
      `it('boolean', { expectFailure: true }, fail('a'));
      it('label', { expectFailure: 'known' }, fail('a'));
      it('matcher', { expectFailure: /a/ }, fail('a'));
      it('object', { expectFailure: { label: '', match: /a/ } }, fail('a'));
      it.expectFailure('method', fail('a'));
      it.expectFailure('unexpected pass', () => {});
      it('disabled', { expectFailure: false }, () => {});
      describe('suite', { expectFailure: true }, () => it('inherits', fail('a')));
      it('parent', (t) => t.test('subtest', { expectFailure: true }, fail('a')));
      it("isn't late", { timeout: 100 });
      const [alias, row] = [it, {}];
      alias('undefined', row.callback);
      it('outer', (t) => t.test('inner'));
      it({ name: 'options' }, () => {});`,
      script,
    );
    const [expectedFailure, noBody] = [skippedWith('expected to fail'), skippedWith('no body')];
    await project.expectResults(PREFIX, {
      boolean: expectedFailure,
      label: expectedFailure,
      matcher: expectedFailure,
      object: expectedFailure,
      method: expectedFailure,
      'unexpected pass': failedWith('expected to fail'),
      disabled: PASSED,
      'suite > inherits': expectedFailure,
      parent: expectedFailure,
      "isn't late": noBody,
      undefined: noBody,
      'outer > inner': noBody,
      options: PASSED,
    });
  });

  test('a failed hook fails only the tests in its scope', async () => {
    const project = createProject(
      `describe('before', () => { before(fail('setup')); it('a', () => {}); });
      describe('after', () => { after(fail('teardown')); describe('nested', () => it('a', () => {})); });
      describe('throws', () => { fail('definition')(); it('a', () => {}); });
      it('parent', async (t) => { t.after(fail('cleanup')); await t.test('a', () => {}); });
      it('sibling', () => {});`,
      script,
    );
    await project.expectResults(PREFIX, {
      'before > a': failedWith('setup'),
      'after > nested > a': failedWith('teardown'),
      'throws > a': failedWith('definition'),
      'parent > a': failedWith('cleanup'),
      sibling: PASSED,
    });
  });

  test('an early exit with code 0 fails the tests that passed before it', async () => {
    const source = "it('due', () => {});\nit('exits', () => new Promise(() => setTimeout(process.exit, 50, 0)));";
    await createProject(source, script).expectResults(PREFIX, { due: failedWith('without a complete report') });
  });

  test('a failed global teardown fails a test, even if an unlinked test also fails', async () => {
    const project = createProject(
      "it('due', () => {});\nit('other', fail('a'));",
      `${script} --test-global-setup=./setup.js`,
      {
        'setup.js': "export function globalTeardown() { throw new Error('teardown'); }",
      },
    );
    await project.expectResults(PREFIX, { due: failedWith('teardown') });
  });

  test('a file that does not load fails only its own tests, and --test-force-exit ends an open handle', async () => {
    const project = createProject("setInterval(() => {}, 1000);\nit('due', () => {});", `${script} --test-force-exit`, {
      'test/broken.test.js': formatTests("import './absent.js';"),
    });
    await project.expectResults('test/', {
      'loan.test.js > due': PASSED,
      'broken.test.js > due': failedWith('absent'),
    });
  });
});

test('the only option hides a test only under --test-only', async () => {
  const source = "it('due', { only: true }, () => {});\nit('late', fail('row'));";
  await createProject(source).expectResults(PREFIX, { due: PASSED, late: failedWith('row') });
  await createProject(source, 'node --test --test-only').expectResults(PREFIX, { due: PASSED, late: /^missing/ });
});

test('the options and variables of the test script apply', async () => {
  const options = [
    '--import "./test helpers/preload.js" --test-global-setup ./setup.js --test-timeout=200 --test-concurrency 2',
    "--test-skip-pattern='slow one' --test-reporter junit --test-reporter-destination junit.xml",
    '--test-update-snapshots --test-rerun-failures=state.json --test-shard=2/2 --watch',
    '--experimental-test-coverage --test-coverage-lines 100',
  ];
  const project = createProject(
    `it('variables', () => assert.deepEqual([process.env.A, process.env.B, process.env.C, process.env.SETUP, globalThis.isPreloaded], ['1', 'x y', '3', '1', true]));
    it('timeout', () => new Promise((resolve) => setTimeout(resolve, 600)));
    it('slow one', () => {});
    it('snapshot', (t) => t.assert.snapshot(7));`,
    {
      'test:only': 'node --test --test-only',
      test: 'echo start && export A=1 && NODE_OPTIONS=--test-reporter=dot npm run unit -- test 2>&1 | cat',
      unit: `cross-env B='x y' C=\${UNSET:-3} c8 node --test ${options.join(' ')}`,
    },
    {
      'test helpers/preload.js': 'globalThis.isPreloaded = true;',
      // The exclusive flag makes a second call fail.
      'setup.js': `import fs from 'node:fs';
        export function globalSetup() { fs.writeFileSync('lock', '', { flag: 'wx' }); process.env.SETUP = '1'; }
        export function globalTeardown() { fs.rmSync('lock'); }`,
      'test/[id] (a){b,c}.test.js': formatTests("it('due', () => assert.ok(process.env.SETUP));"),
    },
  );
  await project.expectResults('test/', {
    'loan.test.js > variables': PASSED,
    'loan.test.js > timeout': failedWith('timed out'),
    'loan.test.js > slow one': /^missing/,
    'loan.test.js > snapshot': failedWith('snapshot'),
    '[id] (a){b,c}.test.js > due': PASSED,
  });
  expect(project.runGit('status', '--porcelain')).toBe('');
});

test.each([
  ['a command setting', '{ use: node, command: [node, --test-update-snapshots] }'],
  ["Node's config file", '{ use: node }'],
])('%s does not make a run write a snapshot', async (_description, setting) => {
  const project = createRunnerProject(setting, {
    'package.json': formatManifest({ test: 'node --experimental-config-file=node.config.json --test' }),
    'node.config.json': '{ "test": { "test-update-snapshots": true, "test-reporter": ["dot"] } }',
    [FILE]: formatTests("it('snapshot', (t) => t.assert.snapshot(7));"),
  });
  await project.expectResults(PREFIX, { snapshot: failedWith('Cannot read snapshot') });
  expect(project.runGit('status', '--porcelain')).toBe('');
});

test('without isolation, a test sees the state of an unlinked file, and keeps its file when a helper defines it', async () => {
  const project = createProject(
    "import { define } from '../define.js';\ndefine('due', () => assert.ok(globalThis.isReady));",
    'node --test --test-isolation none',
    {
      'test/a.test.js': 'globalThis.isReady = true;',
      'define.js': "import { it } from 'node:test';\nexport const define = (...args) => it(...args);",
    },
  );
  await project.expectResults(PREFIX, { due: PASSED });
});

test('each file is listed and run with the script whose globs match it', async () => {
  const formatSuiteTest = (name) => formatTests(`it('due', () => assert.equal(process.env.SUITE, '${name}'));`);
  const project = createRunnerProject('{ use: node }', {
    'package.json': formatManifest({
      'test:api': 'SUITE=api node --test "checks/**/*.check.js"',
      test: 'SUITE=unit node --test unit/*.js',
    }),
    'unit/loan.js': formatSuiteTest('unit'),
    'checks/api/loan.check.js': formatSuiteTest('api'),
  });
  const expected = { 'checks/api/loan.check.js > due': PASSED, 'unit/loan.js > due': PASSED };
  expect(await project.listTestIds()).toEqual(Object.keys(expected));
  await project.expectResults('', expected);
});

test('a file that imports node:test through a helper is listed', async () => {
  const project = createRunnerProject('{ use: node }', {
    'package.json': formatManifest({}, { imports: { '#support/*': './support/*.js' } }),
    'test/helper.js': "export { it } from 'node:test';",
    'support/index.js': "export * from '../test/helper.js';",
    'test/relative.test.js': "import { it } from '../support/index.js';\nit('due', () => {});",
    'test/subpath.test.js': "import { it } from '#support/index';\nit('due', () => {});",
    'test/vitest.test.js': "import { it } from 'vitest';\nit('due', () => {});",
  });
  expect(await project.listTestIds()).toEqual(['test/relative.test.js > due', 'test/subpath.test.js > due']);
});

test('a tsx script runs TypeScript tests', async () => {
  const project = createProject('', 'tsx --test test/*.ts', {
    'test/loan.test.ts': formatTests("enum Days { Due = 7 }\nit('due', () => assert.ok(Days.Due));\nit('empty');"),
  });
  await project.expectResults('test/loan.test.ts > ', { due: PASSED, empty: skippedWith('no body') });
});

test('the availability check loads the modules that the script imports', async () => {
  const project = createProject('', 'node --import ./setup.js --test --test-force-exit');
  expect(await project.checkAvailability()).toMatchObject([{ hint: expect.stringContaining('setup.js') }]);
  expect(await project.write({ 'setup.js': '' }).checkAvailability()).toEqual([]);
});
