// Computes the result of a linked scenario from the reports of its tests' runners.

import type { Location } from '../model/diagnostic.ts';
import { classifyFailure } from '../model/failure-kind.ts';
import { findClosestName } from '../model/names.ts';
import { SUSPECT_LINK_HINT, SUSPECT_LINK_MESSAGE } from './links/link-diagnostics.ts';
import { getTestFile, getTestId, TEST_ID_SEPARATOR, type TestReport, type TestRow } from './links/test-report.ts';
import type { TestCase } from './test-case.ts';
import { createTestResult, isPassed, sumDurations, type TestResult } from './test-result.ts';

/** One runner's report, with `rows` keyed by test id and `errors` keyed by test file. */
interface IndexedTestReport {
  rows: ReadonlyMap<string, TestRow[]>;
  errors: ReadonlyMap<string | undefined, TestReport['errors']>;
}

/** A row's `alias` is a second key for all the rows of its test, or for that row alone if it is deselected. */
export function indexTestReport({ rows, errors }: Pick<TestReport, 'rows' | 'errors'>): IndexedTestReport {
  const rowsById = Map.groupBy(rows, getTestId);
  for (const [id, testRows] of rowsById) {
    const selectedRows = testRows.filter(({ isDeselected }) => !isDeselected);
    if (selectedRows.length > 0) rowsById.set(id, selectedRows);
  }
  for (const row of rows) {
    if (!row.alias) continue;
    if (row.isLegacyAlias) rowsById.getOrInsert(row.alias, []).push(row);
    else rowsById.getOrInsert(row.alias, row.isDeselected ? [row] : (rowsById.get(getTestId(row)) ?? []));
  }
  return { rows: rowsById, errors: Map.groupBy(errors, ({ testFile }) => testFile) };
}

const STATUSES_BY_SEVERITY = ['failed', 'missing', 'skipped'] as const;

const MISSING_TEST_MESSAGE = 'The runner has no such test.';

/** Whether `message`, of a linked scenario's result, names a command to run. */
export const isMissingTestMessage = (message: string): boolean => message.includes(MISSING_TEST_MESSAGE);

const MESSAGES_BY_STATUS = {
  failed: 'The test failed.',
  missing: 'The test did not finish.',
  skipped: 'The test was skipped, so it proves nothing.',
};

/** Formats the command that links the scenario to the test `testId`, or to a placeholder if that is absent. */
type LinkCommandFormatter = (testId?: string) => string;

function formatMissingTestMessage(
  id: string,
  { rows }: IndexedTestReport,
  formatLinkCommand: LinkCommandFormatter,
): string {
  const idPrefix = getTestFile(id) + TEST_ID_SEPARATOR;
  const titles = [...rows.keys()].flatMap((otherId) =>
    otherId.startsWith(idPrefix) ? otherId.slice(idPrefix.length) : [],
  );
  const nearest = findClosestName(id.slice(idPrefix.length), titles);
  const hint =
    nearest === undefined ? '"spec link --list" lists the available tests.' : `The nearest is "${idPrefix}${nearest}".`;
  const command = formatLinkCommand(nearest === undefined ? undefined : idPrefix + nearest);
  return `${MISSING_TEST_MESSAGE} ${hint} If it was renamed or moved, run "${command}".`;
}

function findTestFailure(
  id: string,
  report: IndexedTestReport,
  formatLinkCommand: LinkCommandFormatter,
): Pick<TestResult, 'status' | 'message' | 'inHook' | 'failureKind'> | undefined {
  const rows = report.rows.get(id) ?? [];
  const [worstRow] = STATUSES_BY_SEVERITY.flatMap(
    (status) =>
      rows.findLast((row) => row.status === status && row.message) ?? rows.find((row) => row.status === status) ?? [],
  );
  const [fileError] = report.errors.get(getTestFile(id)) ?? [];
  if (fileError && worstRow?.status !== 'failed')
    return { status: 'failed', message: fileError.message, inHook: true, failureKind: 'error' };
  if (rows.length === 0)
    return {
      status: 'missing',
      message: report.errors.has(undefined)
        ? 'The test did not run.'
        : formatMissingTestMessage(id, report, formatLinkCommand),
    };
  if (!worstRow || worstRow.status === 'passed') return undefined;
  const detail =
    worstRow.status === 'failed'
      ? worstRow.message || MESSAGES_BY_STATUS.failed
      : `${MESSAGES_BY_STATUS[worstRow.status]} ${worstRow.message ?? ''}`;
  return {
    status: worstRow.status,
    message: `${worstRow.alias && !worstRow.isLegacyAlias ? `${worstRow.alias}\n` : ''}${detail.trim()}`,
    inHook: worstRow.inHook,
    failureKind: worstRow.failureKind ?? classifyFailure(detail),
  };
}

/** Test `id` passes if every one of its rows ran and passed. `location` is its position in the source, if known. */
export function evaluateLinkedTest(
  testCase: TestCase,
  id: string,
  report: IndexedTestReport,
  location: Location | undefined,
  formatLinkCommand: LinkCommandFormatter,
): TestResult {
  const result: TestResult = {
    ...createTestResult(testCase, 'passed'),
    durationMs: sumDurations(report.rows.get(id) ?? []),
    definitions: location ? [{ ...location, pattern: id }] : [],
  };
  const failure = findTestFailure(id, report, formatLinkCommand);
  if (!failure) return result;
  return {
    ...result,
    ...failure,
    ...(location ? { step: { ...location, text: id } } : { message: `${id}\n${failure.message}` }),
  };
}

/** Returns a copy of `testCase` for each of its linked tests. The tests of a suspect link do not run. */
export function splitLinkedTestCase(testCase: TestCase): TestCase[] {
  const { link } = testCase;
  return link && !link.isSuspect ? link.tests.map((test) => ({ ...testCase, link: { ...link, tests: [test] } })) : [];
}

/** A linked scenario passes if all `results`, one for each of its tests, passed. */
export function combineLinkedResults(testCase: TestCase, results: readonly TestResult[]): TestResult {
  if (testCase.link?.isSuspect)
    return createTestResult(testCase, 'undefined', `The scenario ${SUSPECT_LINK_MESSAGE}\n${SUSPECT_LINK_HINT}`);
  const worstResult = results.find(({ status }) => status === 'failed') ?? results.find((result) => !isPassed(result));
  return {
    ...(worstResult ?? createTestResult(testCase, 'passed')),
    testCase,
    durationMs: sumDurations(results),
    definitions: results.flatMap(({ definitions }) => definitions),
  };
}
