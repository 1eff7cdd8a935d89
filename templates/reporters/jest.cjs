const { EXPECTED_TO_FAIL, formatError, RETRIED, writeRecord } = require('./write.cjs');

function getOutcome({ status, failing, invocations, failureMessages, ancestorTitles }, suiteErrors = []) {
  if (status !== 'passed') return status === 'failed' ? { status, message: failureMessages[0] } : { status: 'skipped' };
  const suiteError = suiteErrors.find(({ suitePath }) =>
    suitePath.every((title, index) => title === ancestorTitles[index]),
  );
  if (suiteError) return { status: 'failed', message: suiteError.message, inHook: true };
  return failing ? EXPECTED_TO_FAIL : invocations > 1 ? RETRIED : { status };
}

module.exports = class Reporter {
  constructor() {
    process.on('uncaughtExceptionMonitor', (error) => writeRecord({ error: formatError(error) }));
  }

  // The option --testRunner would discard each project's own value, which the wrapper needs.
  onTestFileStart({ context }) {
    const { config } = context;
    if (!config.wrappedTestRunner)
      context.config = {
        ...config,
        testRunner: require.resolve('./jest-test-runner.cjs'),
        wrappedTestRunner: config.testRunner,
      };
  }

  onRunComplete(_contexts, { testResults, runExecError }) {
    for (const { testFilePath: file, testExecError, failureMessage, suiteErrors, testResults: tests } of testResults) {
      if (testExecError) writeRecord({ file, error: failureMessage || formatError(testExecError) });
      for (const test of tests)
        writeRecord({
          file,
          path: [...test.ancestorTitles, test.title],
          durationMs: test.duration ?? undefined,
          ...getOutcome(test, suiteErrors),
        });
    }
    if (runExecError) writeRecord({ error: formatError(runExecError) });
  }
};
