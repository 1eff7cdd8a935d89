// Wraps the project's `testRunner`, to record coverage, keep snapshot files unchanged and find the scope of a failed `afterAll`.
const { listTitles, recorder, recordTestEvent } = require('./jest-coverage.cjs');
const { formatError } = require('./write.cjs');

const MATCHERS_KEY = Symbol.for('$$jest-matchers-object');

recorder?.watchContexts();

/** With updates disabled, jest still rewrites a snapshot file that has an obsolete entry. */
function makeSnapshotsReadOnly(environment) {
  const { snapshotState } = environment.global[MATCHERS_KEY].state;
  snapshotState._updateSnapshot = 'none';
  snapshotState.save = () => ({ deleted: false, saved: false });
}

/** Jest reports a failed `afterAll` as an error of the whole file. This moves it to the tests of its `describe` block. */
function attributeHookError({ hook, describeBlock, error }, state, errorsBySuite) {
  if (hook.type !== 'afterAll' || !describeBlock.parent) return;
  const index = state.unhandledErrors.findIndex((entry) => Array.isArray(entry) && entry[1] === hook.asyncError);
  if (index === -1) return;
  state.unhandledErrors.splice(index, 1);
  errorsBySuite.push({ suitePath: listTitles(describeBlock), message: formatError(error) });
}

module.exports = async function runTestFile(globalConfig, config, environment, ...otherArgs) {
  const exported = require(config.wrappedTestRunner);
  const runWrapped = exported.default ?? exported;
  if (!config.wrappedTestRunner.includes('jest-circus'))
    return runWrapped(globalConfig, config, environment, ...otherArgs);
  const [, testFile] = otherArgs;
  const suiteErrors = [];
  const handleTestEvent = environment.handleTestEvent?.bind(environment);
  environment.handleTestEvent = (event, state) => {
    if (event.name === 'run_start') makeSnapshotsReadOnly(environment);
    if (event.name === 'hook_failure') attributeHookError(event, state, suiteErrors);
    if (recorder) recordTestEvent(testFile, event, state);
    return handleTestEvent?.(event, state);
  };
  // In the mode "none", jest rejects a snapshot file whose header is from an older version. Outside CI it accepts one.
  const updateSnapshot = process.env.CI ? 'none' : 'new';
  recorder?.startGroup(testFile);
  try {
    const result = await runWrapped({ ...globalConfig, updateSnapshot }, config, environment, ...otherArgs);
    return Object.assign(result, { suiteErrors });
  } finally {
    recorder?.startGroup();
  }
};
