// Creates the recorder of this process or thread, and connects it to Node's built-in modules.
const { realpathSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const threads = require('node:worker_threads');
const { restoreVariables, watchChildProcesses } = require('./child-processes.cjs');
const { watchCucumberScenarios } = require('./cucumber.cjs');
const { intercept } = require('./intercept.cjs');
const { watchMochaTests } = require('./mocha.cjs');
const { watchNetwork } = require('./network.cjs');
const { watchNodeTests } = require('./node-test.cjs');
const { watchPlaywrightTests } = require('./playwright.cjs');
const { Recorder, THREAD_SETTINGS_KEY } = require('./recorder.cjs');
const { restoreThreadOptions, watchWorkerThreads } = require('./worker-threads.cjs');

const RECORDER_KEY = Symbol.for('specsource.recorder');

/** These programs only start or compile other programs. */
const LAUNCHER_PATTERN = /[\\/]node_modules[\\/](npm|pnpm|yarn|corepack|tsx|typescript|cross-env|dotenv-cli)[\\/]/;
/** In these programs a host starts the recorder, so that the runner itself loads at full speed. */
const RUNNER_PATTERN = /[\\/]node_modules[\\/](vitest|tinypool)[\\/]/;

function shouldStartAtOnce({ hasHost, test, isDeferred, isParentStarted }) {
  if (isDeferred) return false;
  if (!threads.isMainThread) return true;
  // The parent process of `node --test` only starts the test files, and has no inspector.
  if (process.execArgv.includes('--test') && !/isolation[= ]none/.test(process.execArgv.join(' '))) return false;
  const entryFile = realpathSync.native(process.argv[1] ?? '.');
  if (LAUNCHER_PATTERN.test(entryFile)) return false;
  return hasHost || isParentStarted || test !== undefined || !RUNNER_PATTERN.test(entryFile);
}

function install(settings) {
  const recorder = new Recorder(settings);
  Object.defineProperty(process, RECORDER_KEY, { value: recorder.createHostInterface() });
  if (threads.isMainThread) restoreVariables(recorder, settings);
  else restoreThreadOptions();
  watchChildProcesses(recorder);
  watchWorkerThreads(recorder);
  watchNetwork(recorder);
  watchNodeTests(process[RECORDER_KEY]);
  if (!settings.hasHost && !settings.test) {
    watchMochaTests(process[RECORDER_KEY]);
    watchPlaywrightTests(process[RECORDER_KEY]);
    if (process.env.SPEC_FEATURES) watchCucumberScenarios(process[RECORDER_KEY]);
  }
  // A listener would run before the application's own, and would be visible to it.
  intercept(process, 'emit', (invoke, [eventName]) => {
    if (eventName !== 'exit') return invoke();
    try {
      return invoke();
    } finally {
      recorder.finish();
    }
  });
  syncBuiltinESMExports();
  let startsAtOnce = true;
  try {
    startsAtOnce = shouldStartAtOnce(settings);
  } catch {
    // The argument is not a file, as with `node --eval`, or lacks its extension.
  }
  if (startsAtOnce) process[RECORDER_KEY].start();
  if (settings.test) process[RECORDER_KEY].startTest(settings.test);
}

const settings = threads.isMainThread
  ? JSON.parse(process.env.SPEC_COVERAGE)
  : threads.getEnvironmentData(THREAD_SETTINGS_KEY);
if (settings && !process[RECORDER_KEY] && !threads.isInternalThread) install(settings);
