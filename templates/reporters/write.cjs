// spec's reporters write one JSON line for each row of a test, each error outside the tests, and the end of the run.
const { appendFileSync } = require('node:fs');

const reportFile = process.env.SPEC_TEST_REPORT;

exports.writeRecord = (record) => appendFileSync(reportFile, `${JSON.stringify(record)}\n`);
exports.formatError = (error) => String(error?.stack || error?.message || error?.value || error);
exports.RETRIED = { status: 'failed', message: 'It passed only on a retry.' };
exports.EXPECTED_TO_FAIL = { status: 'skipped', message: 'It is marked as expected to fail.' };
