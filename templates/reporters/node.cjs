// The reporter for `node --test`. It runs in the parent process, unless `--test-isolation=none` leaves only one.
const { resolve } = require('node:path');
const { getTestContext } = require('node:test');
const { entryFiles } = require('./node-preload.cjs');
const { EXPECTED_TO_FAIL, formatError, writeRecord } = require('./write.cjs');

const MAX_STDERR_LENGTH = 1500;
const isSingleProcess = process.env.NODE_TEST_WORKER_ID !== undefined;
const isListing = process.env.SPEC_TEST_LISTING !== undefined;

// If a global teardown fails, Node sets the exit code and reports nothing.
for (const eventName of ['uncaughtExceptionMonitor', 'unhandledRejection'])
  process.on(eventName, (error) => {
    if (!getTestContext()) writeRecord({ error: formatError(error) });
  });

const isSet = (directive) => directive !== undefined && directive !== false;
const formatFailure = (error) => formatError(error.cause ?? error);

function getOutcome({ skip, todo, expectFailure, details: { error } }, subtestRows) {
  if (isSet(skip) || isSet(todo)) return { status: 'skipped', message: typeof skip === 'string' ? skip : undefined };
  if (error) return { status: 'failed', message: formatFailure(error) };
  if (isSet(expectFailure)) return EXPECTED_TO_FAIL;
  const skippedRow = subtestRows.find(({ status }) => status === 'skipped');
  return skippedRow ? { status: 'skipped', message: skippedRow.message } : { status: 'passed' };
}

/** The results of one test file. */
class FileReport {
  rows = [];
  /** The tests that have started, by nesting level. */
  ancestors = [];
  stderr = '';
  hasTests = false;
  isComplete = isSingleProcess;
  exitError;

  startTest({ name, nesting }) {
    this.ancestors[nesting] = { name, firstRowIndex: this.rows.length };
  }

  endTest(file, data) {
    const { name, nesting, details } = data;
    const path = [...this.ancestors.slice(0, nesting).map((ancestor) => ancestor.name), name];
    const subtestRows = this.rows.slice(this.ancestors[nesting].firstRowIndex);
    const outcome = getOutcome(data, subtestRows);
    const failureType = details.error?.failureType;
    if (isSet(data.skip) || isSet(data.todo)) for (const row of subtestRows) row.status = 'skipped';
    else if (details.error && failureType !== 'subtestsFailed') {
      // A hook applies to every test in its scope. Any other error is the cause only of the cancelled subtests.
      for (const row of subtestRows)
        if (row.isCancelled || (failureType === 'hookFailed' && row.status === 'passed')) Object.assign(row, outcome);
      writeRecord({ file, failedParent: path, message: outcome.message });
    }
    const isCancelled = outcome.status === 'failed' && failureType === 'cancelledByParent';
    if (details.type !== 'suite')
      this.rows.push({ file, path, durationMs: details.duration_ms, isCancelled, ...outcome });
  }

  write(file) {
    for (const row of this.rows) writeRecord(row);
    // A listed file may be a helper that defines no test.
    if (!this.exitError && (this.isComplete || (isListing && !this.hasTests))) return;
    const reason = this.isComplete ? 'failed outside its tests' : 'ended without a complete report';
    const { exitCode, signal } = this.exitError ?? {};
    const exit = signal ? `, killed by ${signal}` : exitCode ? `, with exit code ${exitCode}` : '';
    writeRecord({ file, error: `The runner ${reason}${exit}.\n${this.stderr.trim()}`.trim() });
  }
}

/** Under `--test-isolation=none`, Node reports a file that has no test or does not load as a test of that name. */
const isFilePlaceholder = ({ name, file, nesting, line, column }) =>
  nesting === 0 && line === 1 && column === 1 && resolve(name) === file;

module.exports = async function* reportEvents(events) {
  const reports = new Map();
  const getReport = (file) => reports.getOrInsertComputed(file, () => new FileReport());
  for await (const { type, data } of events) {
    const { entryFile, details } = data;
    const isResult = type === 'test:pass' || type === 'test:fail';
    if (type === 'test:stderr') {
      const report = getReport(resolve(data.file));
      report.stderr = (report.stderr + data.message).slice(-MAX_STDERR_LENGTH);
    } else if (type === 'test:diagnostic') {
      // node:test reports an error that is thrown after its test has ended only as a diagnostic.
      if (/generated asynchronous activity/.test(data.message)) writeRecord({ file: entryFile, error: data.message });
    } else if (!entryFile && !isSingleProcess) {
      // The parent process has a test for each file. It passes if the child exits with 0, even before its tests end.
      if (type === 'test:enqueue') getReport(data.file);
      if (type === 'test:fail') getReport(data.file).exitError = details.error;
    } else if (isResult && !details.type) {
      // A top-level `after` hook failed.
      writeRecord({ file: entryFile, error: formatFailure(details.error) });
    } else if (isResult && isSingleProcess && isFilePlaceholder(data)) {
      if (details.error) writeRecord({ file: data.file, error: formatFailure(details.error) });
    } else {
      const report = getReport(entryFile);
      if (type === 'test:enqueue') report.hasTests = true;
      if (type === 'test:summary') report.isComplete = true;
      if (type === 'test:start') report.startTest(data);
      if (isResult) report.endTest(entryFile ?? entryFiles.get(data.testId) ?? data.file, data);
    }
  }
  for (const [file, report] of reports) report.write(file);
  writeRecord({ end: true });
  yield '';
};
