// The host for a worker process of Playwright. A reporter cannot be the host: it is told of a test after that has started.
const { join } = require('node:path');
const { intercept, observe } = require('./intercept.cjs');

const WORKER_PATTERN = /^(.*[\\/]playwright)[\\/]lib[\\/](worker[\\/]workerProcessEntry|common[\\/]process)\.js$/;

/** Returns the prefix of the outermost suite that contains the test `label` and not the test before it. */
function getEnteredSuite(previousLabel, label) {
  const index = label.findIndex((title, titleIndex) => title !== previousLabel[titleIndex]);
  return label.slice(0, Math.max(Math.min(index + 1, label.length - 1), 1));
}

/** Playwright runs shared set-up as a part of the first test that needs it. This moves it to all the tests in its scope. */
function separateSetup(recorder, testInfo, label, enteredSuite) {
  const runRunnable = (invoke, { type, fixture } = {}) => {
    // Playwright's own fixtures have no location. A test-scoped one has a time slot only if it sets a timeout.
    const isWorkerFixture = fixture?.location && fixture.slot;
    const scope = isWorkerFixture ? [] : { beforeAll: enteredSuite, afterAll: label.slice(0, 1) }[type];
    if (!scope) return invoke();
    recorder.endTest(label);
    recorder.startSuiteHook(scope);
    return invoke().finally(() => recorder.startTest(label));
  };
  intercept(testInfo, '_runWithTimeout', (invoke, [runnable]) => runRunnable(invoke, runnable));
  // The same method in Playwright 1.50.
  intercept(testInfo, '_runAsStage', (invoke, [stage]) => runRunnable(invoke, stage?.runnable));
}

exports.watchPlaywrightTests = (recorder) => {
  const [, packageDirectory] = WORKER_PATTERN.exec(process.argv[1]) ?? [];
  if (!packageDirectory) return;
  let label = [];
  observe(process, 'send', ([{ params }]) => {
    if (params.method === 'testEnd') recorder.endTest(label);
    if (params.method !== 'testBegin') return;
    const testInfo = require(join(packageDirectory, 'test.js')).test.info();
    const previousLabel = label;
    label = [testInfo._requireFile ?? testInfo.file, ...testInfo.titlePath.slice(1)];
    // The modules that this file has loaded stay cached for the files after it.
    if (label[0] !== previousLabel[0]) recorder.startGroup();
    recorder.startTest(label);
    separateSetup(recorder, testInfo, label, getEnteredSuite(previousLabel, label));
  });
};
