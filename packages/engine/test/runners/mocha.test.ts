import { describe, expect, test } from 'vitest';
import { DirectoryReader } from '../../src/platform/directory-reader.ts';
import { detectRunners } from '../../src/runners/adapters/detect-runners.ts';
import { createRunnerProject, failedWith, formatManifest, PASSED, skippedWith } from '../fixtures/runner-project.ts';

const FILE = 'test/loan.js';
const PREFIX = `${FILE} > `;
const TEMPLATE = `\${days}`;
const PASSING_TEST = "it('due', () => {});";
const formatTests = (source) => `import assert from 'node:assert/strict';
const fail = (message) => () => { throw new Error(message); };
${source}\n`;
const createProject = (source, config = {}, files = {}) =>
  createRunnerProject('{ use: mocha }', {
    '.mocharc.json': JSON.stringify(config),
    [FILE]: formatTests(source),
    ...files,
  });

describe.each([false, true])('with parallel: %s', (parallel) => {
  const config = { parallel, jobs: 2, bail: true };

  test('only a test that ran and passed, with all its hooks, passes', async () => {
    const project = createProject(
      `it('fails', fail('assertion'));
      it('passes', () => {});
      it('no function');
      it.skip('skip', () => {});
      it('skip at run time', function () { this.skip(); });
      let attemptCount = 0;
      it('retry', function () { this.retries(2); assert.ok(attemptCount++); });
      it('timeout', function (done) { this.timeout(10); });
      it('asynchronous failure', (done) => { setTimeout(fail('callback')); });
      for (const days of [1, 2]) it(\`passing row \${days}\`, () => {});
      for (const days of [1, 2]) it(\`failing row \${days}\`, () => assert.equal(days, 1));
      for (const hook of [before, beforeEach, afterEach, after])
        describe(['before', 'beforeEach', 'afterEach', 'after'].find((name) => globalThis[name] === hook), () => {
          hook(fail('hook'));
          it('first', () => {});
          describe('nested', () => it('second', () => {}));
        });
      for (const days of [1, 2]) describe(\`suite row \${days}\`, () => { before(() => assert.equal(days, 1)); it('a', () => {}); });
      describe('sibling', function () { this.bail(true); it('fails', fail('a')); it('passes', () => {}); });`,
      config,
      { 'test/unlinked.js': "it('exits', () => process.exit(1));" },
    );
    const hookResults = ['before', 'beforeEach', 'afterEach', 'after'].flatMap((hook) =>
      ['first', 'nested > second'].map((title) => [`${hook} > ${title}`, failedWith('hook')]),
    );
    await project.expectResults(PREFIX, {
      fails: failedWith('assertion'),
      passes: PASSED,
      'no function': skippedWith(''),
      skip: skippedWith(''),
      'skip at run time': skippedWith(''),
      retry: failedWith('only on a retry'),
      timeout: failedWith('Timeout of 10ms'),
      'asynchronous failure': failedWith('callback'),
      [`passing row ${TEMPLATE}`]: PASSED,
      [`failing row ${TEMPLATE}`]: failedWith('failing row 2'),
      [`suite row ${TEMPLATE} > a`]: failedWith('suite row 2'),
      ...Object.fromEntries(hookResults),
      'sibling > passes': PASSED,
    });
  });

  test('a late error fails the test that caused it', async () => {
    const project = createProject(
      `it('passes', () => {});
      it('during the run', () => { setTimeout(fail('first'), 5); });
      it('waits', (done) => { setTimeout(done, 100); });`,
      config,
    );
    await project.expectResults(PREFIX, {
      passes: PASSED,
      'during the run': failedWith('first'),
    });
  });

  test.each([
    ['a load error', "import './absent.js';", '', 'absent'],
    ['an early exit', "it('exits', () => process.exit(0));", '', '(without a complete report|exitCode)'],
    ['a root hook', '', "export const mochaHooks = { afterAll() { throw new Error('root'); } };", 'root'],
    ['a global setup', '', "export function mochaGlobalSetup() { throw new Error('setup'); }", 'setup'],
    [
      'a global teardown',
      "it('other', fail('a'));",
      "export const mochaGlobalTeardown = () => Promise.reject(new Error('teardown'));",
      'teardown',
    ],
  ])('%s fails a passing test', async (_description, source, setupSource, message) => {
    const project = createProject(
      PASSING_TEST + source,
      { ...config, require: 'setup.js' },
      { 'setup.js': setupSource },
    );
    await project.expectResults(PREFIX, { due: failedWith(message) });
  });
});

test('an error after the run fails the test that caused it', async () => {
  const project = createProject(`${PASSING_TEST}\nit('late', () => { setTimeout(fail('timer'), 100); });`);
  await project.expectResults(PREFIX, { due: PASSED, late: failedWith('timer') });
});

test('a test or row that .only excludes does not pass', async () => {
  const project = createProject(
    `it.only('due', () => {});\nfor (const days of [1, 2]) (days === 1 ? it.only : it)(\`row \${days}\`, () => {});`,
  );
  await project.expectResults(PREFIX, { due: PASSED, [`row ${TEMPLATE}`]: skippedWith('.only') });
});

test("the config, the test script and an unlinked file's root hook apply", async () => {
  const project = createProject(
    `suite('loan', () => {
      test('due', () => assert.deepEqual([process.env.MODE, globalThis.days, globalThis.isReady], ['a b', 7, true]));
      test('slow', () => {});
    });`,
    { spec: 'test/*.js', 'node-option': ['import=tsx'], reporter: 'xunit', 'reporter-option': ['output=out.xml'] },
    {
      'package.json': formatManifest({
        lint: 'eslint mocha',
        test: 'MODE="a b" nyc mocha -u tdd --require ./setup.ts -R dot --bail -w --grep slow --invert',
        'test:api': 'mocha --no-config api',
      }),
      'setup.ts': 'enum Days { Due = 7 }\nglobalThis.days = Days.Due;',
      'test/root.js': 'suiteSetup(() => { globalThis.isReady = true; });',
      'api/loan.js': PASSING_TEST,
      'other/loan.js': "test('due', () => {});",
    },
  );
  expect(await project.listTestIds()).toEqual(['api/loan.js > due', `${PREFIX}loan > due`]);
  await project.expectResults('', {
    [`${PREFIX}loan > due`]: PASSED,
    [`${PREFIX}loan > slow`]: /^missing/,
    'api/loan.js > due': PASSED,
    'other/loan.js > due': PASSED,
  });
  expect(project.runGit('status', '--porcelain')).toBe('');
});

test('listing runs no test, hook or global fixture', async () => {
  const project = createProject(
    "before(() => process.exit(1));\nit('due', () => process.exit(1));",
    { require: 'setup.js', parallel: true, jobs: 2 },
    { 'setup.js': 'export const mochaGlobalSetup = () => process.exit(1);' },
  );
  expect(await project.listTestIds()).toEqual([`${PREFIX}due`]);
});

test('the availability check loads the config and its modules, and no test file', async () => {
  const project = createProject('process.exit(1);', { require: './setup.js' });
  expect(await project.checkAvailability()).toMatchObject([{ hint: expect.stringContaining('setup.js') }]);
  expect(await project.write({ 'setup.js': '' }).checkAvailability()).toEqual([]);
  expect(await project.write({ '.mocharc.json': '{' }).checkAvailability()).toMatchObject([
    { hint: expect.stringContaining('.mocharc.json') },
  ]);
});

test.each([
  ['package.json', '{ "devDependencies": { "mocha": "12" } }', true],
  ['package.json', '{ "scripts": { "test": "nyc mocha" } }', true],
  ['.mocharc.yml', 'ui: tdd', true],
  ['package.json', '{ "keywords": ["mocha"], "devDependencies": { "@types/mocha": "10" } }', false],
])('detection of %s with %s is %s', (file, text, isDetected) => {
  const { root } = createProject('', {}, { [file]: text });
  expect(detectRunners(new DirectoryReader(root), [file])).toEqual(isDetected ? [['mocha', { use: 'mocha' }]] : []);
});

test('a test runs in every command of the test script that loads its file', async () => {
  const project = createProject(
    `${PASSING_TEST}\nit('days', () => assert.equal(process.env.DAYS, '7'));`,
    {},
    {
      'package.json': formatManifest({ test: 'DAYS=7 mocha && DAYS=8 mocha', 'test:other': 'mocha --require absent' }),
    },
  );
  await project.expectResults(PREFIX, { due: PASSED, days: failedWith("'8'") });
});
