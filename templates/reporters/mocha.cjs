// The reporter for mocha's main process and, under `--parallel`, for each file in a worker.
const { AsyncLocalStorage } = require('node:async_hooks');
const { readFileSync, realpathSync } = require('node:fs');
const { formatError, RETRIED, writeRecord } = require('./write.cjs');

const EXCLUDED_BY_ONLY = { status: 'skipped', message: 'Another test or suite is marked with ".only".' };

const { files } = JSON.parse(readFileSync(process.env.SPEC_TEST_REQUEST, 'utf8'));
const requestedFiles = files && new Set(files.map((file) => realpathSync(file)));
const isRequestedByFile = new Map();
const isRequested = ({ file }) =>
  !requestedFiles ||
  (file && isRequestedByFile.getOrInsertComputed(file, () => requestedFiles.has(realpathSync(file))));

const listSuites = (suite) => [suite, ...suite.suites.flatMap(listSuites)];
const listTests = (suite) => listSuites(suite).flatMap(({ tests }) => tests);
const toFailure = (error) => ({ status: 'failed', message: formatError(error) });

function writeRow(test, outcome) {
  if (isRequested(test)) writeRecord({ file: test.file, path: test.titlePath(), ...outcome });
}

/** mocha attributes an uncaught error to the running test. This storage has the test that started the failed work. */
const originStorage = new AsyncLocalStorage();
let isRunning = false;

function recordUncaughtError(error) {
  const origin = originStorage.getStore();
  if (origin) writeRow(origin, toFailure(error));
  return origin;
}

// Between runs, no listener of mocha reports an uncaught error.
process.on('uncaughtExceptionMonitor', (error) => {
  if (!isRunning && !recordUncaughtError(error)) writeRecord({ error: formatError(error) });
});

/** Records the errors of global fixtures, which mocha only prints. */
const wrapFixtures = (fixtures = []) =>
  fixtures.map(
    (fixture) =>
      async function runFixture() {
        originStorage.enterWith(undefined);
        try {
          await fixture.call(this);
        } catch (error) {
          writeRecord({ error: formatError(error) });
          throw error;
        }
      },
  );

/** Removes the tests that were not requested from the run, and writes a row for each of the others. */
function reportTests(runner, { grep, invert }) {
  const matchesGrep = (test) => !grep || grep.test(test.fullTitle()) !== Boolean(invert);
  // mocha applies `.only` before the "start" event, by removing the other tests from their suites.
  const definedTests = new Set(listTests(runner.suite));
  const [outcomes, hookFailures] = [new Map(), new Map()];
  let [selectedTests, abortFailure] = [];
  const setOutcome = (test, outcome) => {
    const originalTest = test.retriedTest() ?? test;
    if (outcomes.get(originalTest)?.status !== 'failed')
      outcomes.set(originalTest, { ...outcome, durationMs: test.duration });
  };
  const findHookFailure = (suite) => suite && (hookFailures.get(suite) ?? findHookFailure(suite.parent));
  const getOutcome = (test) => {
    const outcome = outcomes.get(test);
    if (outcome && outcome.status !== 'passed') return outcome;
    if (!selectedTests.has(test)) return EXCLUDED_BY_ONLY;
    return findHookFailure(test.parent) ?? outcome ?? abortFailure ?? { status: 'missing' };
  };
  const rootSuite = runner.suite;

  runner.on('start', () => {
    selectedTests = new Set(listTests(rootSuite));
    for (const suite of listSuites(rootSuite)) {
      suite.bail(false);
      suite.tests = suite.tests.filter(isRequested);
    }
  });
  runner.on('test', (test) => originStorage.enterWith(test));
  runner.on('hook', (hook) => originStorage.enterWith(/^"\w+ each"/.test(hook.title) ? runner.test : undefined));
  runner.on('hook end', () => originStorage.enterWith(runner.test));
  runner.on('pass', (test) => setOutcome(test, test.currentRetry() > 0 ? RETRIED : { status: 'passed' }));
  runner.on('pending', (test) => setOutcome(test, { status: 'skipped' }));
  runner.on('retry', (_test, error) => error.uncaught && recordUncaughtError(error));
  runner.on('fail', (runnable, error) => {
    const failure = toFailure(error);
    if (error.uncaught) {
      abortFailure ??= { ...failure, message: `An uncaught error ended the run.\n${failure.message}` };
      recordUncaughtError(error);
    }
    if (runnable.type === 'test') setOutcome(runnable, failure);
    else hookFailures.getOrInsert(runnable.parent, { ...failure, message: `${runnable.title}: ${failure.message}` });
  });
  runner.on('end', () => {
    selectedTests ??= definedTests;
    for (const test of definedTests.union(selectedTests)) if (matchesGrep(test)) writeRow(test, getOutcome(test));
  });
}

module.exports = class Reporter {
  constructor(runner, options) {
    this.isWorker = options.isWorker;
    isRunning = true;
    runner.on('end', () => {
      isRunning = false;
    });
    if (options.dryRun) options.enableGlobalSetup = options.enableGlobalTeardown = false;
    options.globalSetup = wrapFixtures(options.globalSetup);
    options.globalTeardown = wrapFixtures(options.globalTeardown);
    if (!runner.isParallelMode()) {
      reportTests(runner, options);
      return;
    }
    runner.workerReporter(__filename);
    // The workers write their own rows, so this is a file that did not load or a worker that exited.
    runner.on('fail', ({ file }, error) => writeRecord({ file, error: formatError(error) }));
  }

  done(failureCount, callback) {
    if (!this.isWorker) writeRecord({ end: true });
    callback(this.isWorker ? { failureCount, events: [] } : failureCount);
  }
};
