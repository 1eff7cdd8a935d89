// The rows of the runners of linked JavaScript tests.
import { createVariant, EXEMPTIONS, UNSUPPORTED } from './situations.ts';

const FAIL = 'assert.equal(1, 2);';
const formatDelay = (delayMs) => `new Promise((resolve) => setTimeout(resolve, ${delayMs}))`;
const LATE_FAILURE = `setTimeout(() => { ${FAIL} }, 10);`;
const TIMEOUT_OPTIONS = { message: /timed out|exceeded/i };
const ISOLATED = { isIsolated: true };
const EMPTY_TEST = { exemption: EXEMPTIONS.emptyTest };
const RUN_ERROR = { hasRunError: true };
const ROW_OPTIONS = { title: 'row 2' };
const SUITE_OPTIONS = { title: 'shop > due' };

/** Returns the sources that all these runners accept. `it` is the name of the test function. */
function createSources(it) {
  const passingTest = `${it}('due', () => {});`;
  const failingTest = `${it}('due', () => { ${FAIL} });`;
  const unlinkedTest = `${it}('other', () => { ${FAIL} });`;
  const formatRows = (values) => `for (const n of ${values}) ${it}(\`row \${n}\`, () => assert.ok(n < 3));`;
  return {
    passingTest,
    failingTest,
    pass: `${unlinkedTest}\n${passingTest}`,
    duplicateTitle: `${passingTest}\n${failingTest}`,
    passingRows: formatRows('[1, 2]'),
    failingRows: formatRows('[1, 2, 3]'),
    skip: `${it}.skip('due', () => {});`,
    missingImport: `import './absent.js';\n${passingTest}`,
    syntaxError: `${passingTest}\nconst = ;`,
    earlyExit: `${passingTest}\n${it}('due', async () => { await ${formatDelay(50)}; process.exit(0); });`,
    lateError: `${unlinkedTest}\n${it}('due', () => { ${LATE_FAILURE} });\n${it}('waits', () => ${formatDelay(200)});`,
    formatFailedSuiteHook: (hook) => `describe('shop', () => {\n${passingTest}\n${hook}(() => { ${FAIL} });\n});`,
    formatFailedHook: (hook) => `${unlinkedTest}\n${passingTest}\n${hook}(() => { ${FAIL} });`,
  };
}

const IT = createSources('it');
const PLAYWRIGHT = createSources('test');
const FLAKY_CALLBACK = '() => assert.ok(attemptCount++)';
const formatFlakyTest = (text) => `let attemptCount = 0;\n${text}`;

/** Merges `cells` into the cells that all these runners share. */
function createCells(sources, cells) {
  const sharedCells = {
    pass: {
      'passing test': createVariant('passed', sources.pass),
      'passing rows': createVariant('passed', sources.passingRows, ROW_OPTIONS),
    },
    fail: {
      'failed assertion': createVariant('failed', sources.failingTest),
      'duplicate title': createVariant('failed', sources.duplicateTitle),
    },
    skip: { 'skip modifier': createVariant('skipped', sources.skip) },
    rows: { 'failed row': createVariant('failed', sources.failingRows, ROW_OPTIONS) },
    loadError: {
      'missing import': createVariant('failed', sources.missingImport),
      'syntax error': createVariant('failed', sources.syntaxError),
    },
  };
  for (const [situation, cell] of Object.entries(cells))
    sharedCells[situation] = cell === UNSUPPORTED ? cell : { ...sharedCells[situation], ...cell };
  return sharedCells;
}

const createLoadErrorCell = (status, sources, options) => ({
  'missing import': createVariant(status, sources.missingImport, options),
  'syntax error': createVariant(status, sources.syntaxError, options),
});

const createRow = (imports, row) => ({
  title: 'due',
  getFile: (id) => `test/${id}.test.js`,
  formatSource: (source) => `import assert from 'node:assert/strict';\n${imports}\n${source}\n`,
  ...row,
  files: { 'package.json': '{ "type": "module" }', ...row.files },
});

/** vitest and jest write the same JSON report. */
const JSON_REPORT_FILE = 'report.json';
const JSON_REPORT_ARGS = ['--bail=0', '--testNamePattern=^(?!other)', `--outputFile=${JSON_REPORT_FILE}`];
const listFailedJsonFiles = (_output, sandbox) =>
  JSON.parse(sandbox.read(JSON_REPORT_FILE)).testResults.flatMap(({ name, status }) =>
    status === 'failed' ? name : [],
  );

const NODE_TEST = {
  tool: { name: 'Node', version: '26', command: ['node'] },
  getUserArgs: () => ['--test', '--test-skip-pattern=^other$', '--test-reporter=spec'],
  listFailedFiles: (output) => [...output.matchAll(/^test at (.+):\d+:\d+$/gm)].map(([, file]) => file),
};
const NODE_IMPORTS = "import { after, afterEach, describe, it } from 'node:test';";
const EXPECTED_FAILURE_TEST = `it('due', { expectFailure: true }, () => { ${FAIL} });`;
const NODE_CELLS = {
  fail: { 'late error': createVariant('failed', IT.lateError) },
  skip: {
    'skipped subtest': createVariant('skipped', "it('due', (t) => t.test('part', { skip: true }));"),
    'skip at run time': createVariant('skipped', "it('due', (t) => t.skip());"),
  },
  todo: {
    'todo modifier': createVariant('skipped', "it.todo('due', () => {});"),
    'no function': createVariant('skipped', "it('due');", EMPTY_TEST),
    'options and no function': createVariant('skipped', "it('due', { timeout: 100 });", EMPTY_TEST),
  },
  expectedFailure: {
    'expectFailure option': createVariant('skipped', EXPECTED_FAILURE_TEST),
    'expectFailure modifier': createVariant('skipped', `it.expectFailure('due', () => { ${FAIL} });`),
  },
  retry: UNSUPPORTED,
  rows: {
    'failed row without only': createVariant(
      'failed',
      `for (const n of [2, 3]) it(\`row \${n}\`, { only: n === 2 }, () => assert.ok(n < 3));`,
      ROW_OPTIONS,
    ),
  },
  failedHook: {
    'after hook': createVariant('failed', IT.formatFailedHook('after')),
    'afterEach hook': createVariant('failed', IT.formatFailedHook('afterEach')),
  },
  earlyExit: { 'process exit': createVariant('failed', IT.earlyExit, { exemption: EXEMPTIONS.successfulExit }) },
  timeout: {
    'test timeout': createVariant('failed', `it('due', { timeout: 20 }, () => ${formatDelay(200)});`, TIMEOUT_OPTIONS),
  },
};

export const NODE_ROW = createRow(NODE_IMPORTS, {
  ...NODE_TEST,
  setting: { use: 'node' },
  cells: createCells(IT, NODE_CELLS),
});

const SNAPSHOT_VARIANT = createVariant('failed', "it('due', () => { expect(8).toMatchInlineSnapshot(); });", {
  message: /snapshot/i,
});

export const VITEST_ROW = createRow("import { afterAll, expect, it } from 'vitest';", {
  tool: { name: 'vitest', version: '5.1', command: ['node', 'node_modules/vitest/vitest.mjs'] },
  getUserArgs: () => ['run', '--reporter=json', ...JSON_REPORT_ARGS],
  listFailedFiles: listFailedJsonFiles,
  setting: { use: 'vitest' },
  // Without isolation, vitest starts one process for each core instead of one for each file.
  files: { 'vitest.config.js': 'export default { test: { bail: 1, isolate: false } };' },
  cells: createCells(IT, {
    fail: { 'late error': createVariant('failed', IT.lateError, ISOLATED), 'missing snapshot': SNAPSHOT_VARIANT },
    todo: { 'todo modifier': createVariant('skipped', "it.todo('due');") },
    expectedFailure: { 'fails modifier': createVariant('skipped', `it.fails('due', () => { ${FAIL} });`) },
    retry: { 'retry option': createVariant('failed', formatFlakyTest(`it('due', { retry: 2 }, ${FLAKY_CALLBACK});`)) },
    failedHook: { 'afterAll hook': createVariant('failed', IT.formatFailedHook('afterAll')) },
    earlyExit: { 'process exit': createVariant('failed', IT.earlyExit) },
    timeout: {
      'test timeout': createVariant('failed', `it('due', () => ${formatDelay(200)}, 20);`, TIMEOUT_OPTIONS),
    },
  }),
});

const JEST_COMMAND = ['node', '--experimental-vm-modules', 'node_modules/jest/bin/jest.js'];

export const JEST_ROW = createRow("import { jest } from '@jest/globals';", {
  needsExternalTools: true,
  tool: { name: 'jest', version: '30.5', command: JEST_COMMAND },
  getUserArgs: () => ['--json', ...JSON_REPORT_ARGS],
  listFailedFiles: listFailedJsonFiles,
  setting: { use: 'jest', command: JEST_COMMAND },
  files: { 'package.json': '{ "jest": { "bail": 1, "transform": {} }, "type": "module" }' },
  cells: createCells(IT, {
    fail: {
      // jest attributes an error to whichever test is running, so only an error after the last test is late.
      'late error': createVariant(
        'failed',
        `it('other', () => { ${FAIL} });\nit('due', () => { ${LATE_FAILURE} });\nafterAll(() => ${formatDelay(200)});`,
        ISOLATED,
      ),
      'missing snapshot': SNAPSHOT_VARIANT,
    },
    todo: { 'todo modifier': createVariant('skipped', "it.todo('due');") },
    expectedFailure: { 'failing modifier': createVariant('skipped', `it.failing('due', () => { ${FAIL} });`) },
    retry: {
      retryTimes: createVariant('failed', formatFlakyTest(`jest.retryTimes(2);\nit('due', ${FLAKY_CALLBACK});`)),
    },
    failedHook: { 'afterAll hook': createVariant('failed', IT.formatFailedHook('afterAll')) },
    earlyExit: {
      'process exit': createVariant('missing', IT.earlyExit, { ...RUN_ERROR, exemption: EXEMPTIONS.successfulExit }),
    },
    timeout: {
      'test timeout': createVariant('failed', `it('due', () => ${formatDelay(200)}, 20);`, TIMEOUT_OPTIONS),
    },
  }),
});

export const PLAYWRIGHT_ROW = createRow("import { test } from '@playwright/test';", {
  needsExternalTools: true,
  tool: { name: 'Playwright', version: '1.66', command: ['node', 'node_modules/@playwright/test/cli.js'] },
  getUserArgs: (file) => ['test', '--grep-invert=other$', file],
  setting: { use: 'playwright' },
  files: { 'playwright.config.js': 'export default { retries: 1, maxFailures: 1 };' },
  cells: createCells(PLAYWRIGHT, {
    fail: {
      // Playwright rejects a duplicate title when it loads the file.
      'duplicate title': createVariant('missing', PLAYWRIGHT.duplicateTitle, RUN_ERROR),
      'late error': createVariant(
        'failed',
        `test('due', () => { ${LATE_FAILURE} });\ntest.afterAll(() => ${formatDelay(200)});`,
      ),
    },
    skip: { 'skipped step': createVariant('skipped', "test('due', () => test.step.skip('part', () => {}));") },
    todo: { 'fixme modifier': createVariant('skipped', "test.fixme('due', () => {});") },
    expectedFailure: { 'fail modifier': createVariant('skipped', `test.fail('due', () => { ${FAIL} });`) },
    retry: { 'retries setting': createVariant('failed', "test('due', () => assert.ok(test.info().retry));") },
    failedHook: {
      'afterAll hook': createVariant('failed', `${PLAYWRIGHT.passingTest}\ntest.afterAll(() => { ${FAIL} });`),
      'afterAll hook after an unlinked test': createVariant(
        'failed',
        `${PLAYWRIGHT.passingTest}\ntest('last', () => {});\ntest.afterAll(() => { ${FAIL} });`,
      ),
    },
    loadError: createLoadErrorCell('missing', PLAYWRIGHT, RUN_ERROR),
    earlyExit: { 'process exit': createVariant('failed', "test('due', () => process.exit(0));") },
    timeout: {
      'test timeout': createVariant(
        'failed',
        `test('due', () => { test.setTimeout(20); return ${formatDelay(2000)}; });`,
        TIMEOUT_OPTIONS,
      ),
    },
  }),
});

export const MOCHA_ROW = createRow('', {
  tool: { name: 'mocha', version: '12.0', command: ['node', 'node_modules/mocha/bin/mocha.js'] },
  getUserArgs: (file) => ['--grep=^other$', '--invert', file],
  setting: { use: 'mocha' },
  files: { '.mocharc.json': '{ "bail": true }' },
  cells: createCells(IT, {
    fail: { 'late error': createVariant('failed', IT.lateError, ISOLATED) },
    skip: { 'skip at run time': createVariant('skipped', "it('due', function () { this.skip(); });") },
    todo: { 'no function': createVariant('skipped', "it('due');", EMPTY_TEST) },
    expectedFailure: UNSUPPORTED,
    retry: { retries: createVariant('failed', formatFlakyTest(`it('due', ${FLAKY_CALLBACK}).retries(2);`)) },
    // A hook outside any suite would apply to every file.
    failedHook: Object.fromEntries(
      ['after', 'afterEach'].map((hook) => [
        `${hook} hook`,
        createVariant('failed', IT.formatFailedSuiteHook(hook), SUITE_OPTIONS),
      ]),
    ),
    // mocha loads and runs all files in one process.
    loadError: createLoadErrorCell('failed', IT, ISOLATED),
    earlyExit: {
      'process exit': createVariant('failed', IT.earlyExit, { ...ISOLATED, exemption: EXEMPTIONS.successfulExit }),
    },
    timeout: {
      'test timeout': createVariant('failed', `it('due', () => ${formatDelay(200)}).timeout(20);`, TIMEOUT_OPTIONS),
    },
  }),
});

/** A JUnit report has no title templates, so rows are recognized by an index in brackets. */
const formatIndexedRows = (values) => `for (const n of ${values}) it(\`rows[\${n}]\`, () => assert.ok(n < 3));`;

export const JUNIT_ROW = createRow(NODE_IMPORTS, {
  ...NODE_TEST,
  setting: { command: ['node', '--test', '--test-reporter=junit', '--test-reporter-destination={report}'] },
  cells: createCells(IT, {
    pass: { 'passing rows': createVariant('passed', formatIndexedRows('[1, 2]'), { title: 'rows' }) },
    todo: { 'todo modifier': NODE_CELLS.todo['todo modifier'] },
    // The report does not distinguish this test from one that passed.
    expectedFailure: { 'expectFailure option': createVariant('passed', EXPECTED_FAILURE_TEST) },
    retry: UNSUPPORTED,
    rows: { 'failed row': createVariant('failed', formatIndexedRows('[1, 2, 3]'), { title: 'rows' }) },
    failedHook: {
      ...NODE_CELLS.failedHook,
      // The report omits this failure, so the exit code is the only evidence.
      'after hook of a suite': createVariant('passed', IT.formatFailedSuiteHook('after'), {
        ...SUITE_OPTIONS,
        ...RUN_ERROR,
      }),
    },
    // The report omits the test that did not finish.
    earlyExit: {
      'exit during the test': createVariant('missing', `it('due', () => process.exit(0));`, {
        exemption: EXEMPTIONS.successfulExit,
      }),
      'exit after a test with the same title': createVariant('passed', IT.earlyExit),
    },
    timeout: NODE_CELLS.timeout,
  }),
});
