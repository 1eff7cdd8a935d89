// Converts the JUnit reports of one run to the report model of linked tests.

import { classifyFailure } from '../../../model/failure-kind.ts';
import { SCRIPT_FILE_PATTERN } from '../../../model/project-paths.ts';
import { getTestFile, getTestId, TEST_ID_SEPARATOR, type TestReport, type TestRow } from '../../links/test-report.ts';
import { decodeReport } from '../decode-report.ts';
import { formatRunFailure, type JUnitCase, type JUnitDocument, parseJUnitDocument } from '../junit-xml.ts';
import { createContainerFailureFinder } from './container-failures.ts';
import { groupIndexedRows } from './indexed-rows.ts';
import { findMochaHookFailure } from './mocha-hooks.ts';
import { createPlaywrightHookFinder } from './playwright-hooks.ts';
import { findPytestTeardownFailure } from './pytest-teardowns.ts';
import { getLegacyTestAddress, getTestAddress, type PathResolver } from './test-ids.ts';

export interface JUnitReport extends JUnitDocument {
  /** The same cases decoded as UTF-8, as in the ids that earlier versions stored, if the report has another encoding. */
  legacyCases?: JUnitCase[];
}

export interface JUnitRunOptions extends PathResolver {
  /** Returns the text of a file that a stack frame names, if it is a project file. */
  readSource(file: string): string | undefined;
  /** The ids of the linked tests. Absent for a listing. */
  testIds?: readonly string[];
}

type Outcome = Pick<TestRow, 'status' | 'message' | 'failureKind' | 'inHook'>;

/** Throws if `bytes` are not XML. */
export function parseJUnitReport(bytes: Buffer): JUnitReport {
  const [text, utf8Text] = [decodeReport(bytes), bytes.toString()];
  const document = parseJUnitDocument(text);
  try {
    return text === utf8Text ? document : { ...document, legacyCases: parseJUnitDocument(utf8Text).cases };
  } catch {
    // Earlier versions rejected this report, so they stored none of its ids.
    return document;
  }
}

function getOutcome({ status, failure, isRetried, propertyNames, className }: JUnitCase): Outcome {
  if (status === 'passed' && isRetried) return { status: 'failed', message: 'The test passed only on a retry.' };
  // Playwright writes the annotation of `test.fail` as a property of a passed case.
  if (status === 'passed' && propertyNames.includes('fail') && SCRIPT_FILE_PATTERN.test(className))
    return { status: 'skipped', message: 'It is marked as expected to fail.' };
  return {
    status,
    message: failure?.message,
    // `message` omits the class of the exception. Some runners write a generic `type`, or none.
    failureKind: /[A-Z]\w*(Error|Exception|Failure)$/.test(failure?.type ?? '')
      ? classifyFailure(`${failure?.type}: ${failure?.message}`)
      : undefined,
  };
}

const createHookOutcome = (message: string): Outcome => ({
  status: 'failed',
  message,
  failureKind: 'error',
  inHook: true,
});

/** Gives each indexed row that did not fail the outcome of a sibling that failed or was skipped. */
function applySiblingOutcomes(cases: readonly JUnitCase[], outcomes: Map<JUnitCase, Outcome>): void {
  for (const group of groupIndexedRows(cases)) {
    const findSibling = (status: Outcome['status']): JUnitCase | undefined =>
      group.find((testCase) => outcomes.get(testCase)?.status === status);
    const sibling = findSibling('failed') ?? findSibling('skipped');
    const outcome = sibling && outcomes.get(sibling);
    if (!outcome) continue;
    const message = `The row "${sibling.name}" of this test did not pass. ${outcome.message ?? ''}`.trim();
    const failureKind = outcome.failureKind ?? classifyFailure(outcome.message ?? '');
    for (const testCase of group)
      if (testCase !== sibling && outcomes.get(testCase)?.status !== 'failed')
        outcomes.set(testCase, { ...outcome, message, failureKind });
  }
}

/**
 * Fails the tests in the scope of each failed hook, and deletes from `outcomes` the cases that represent only a hook.
 * Returns an error for each of those cases, and for each failure of the whole run.
 */
function applyHookFailures(
  reports: readonly JUnitReport[],
  outcomes: Map<JUnitCase, Outcome>,
  options: JUnitRunOptions,
): TestReport['errors'] {
  const errors: TestReport['errors'] = [];
  const findContainerFailure = createContainerFailureFinder([...outcomes.keys()]);
  const findPlaywrightHookFailure = createPlaywrightHookFinder(options.readSource);
  const failTests = (scope: readonly JUnitCase[], message: string): void => {
    const outcome = createHookOutcome(`A hook or fixture of this test failed. ${message}`.trim());
    for (const testCase of scope)
      if (outcomes.has(testCase) && outcomes.get(testCase)?.status !== 'failed') outcomes.set(testCase, outcome);
  };
  for (const { cases, suites } of reports) {
    for (const { failure, cases: suiteCases } of suites) {
      if (failure && suiteCases.length > 0) failTests(suiteCases, failure.message);
      else if (failure) errors.push({ message: formatRunFailure(failure.message) });
    }
    for (const failedCase of cases.filter(({ status }) => status === 'failed')) {
      const hookFailure =
        findMochaHookFailure(failedCase, cases) ??
        findPytestTeardownFailure(failedCase, cases) ??
        findContainerFailure(failedCase) ??
        findPlaywrightHookFailure(failedCase);
      if (!hookFailure) continue;
      const { scope, isAttributedToTest, className } = hookFailure;
      const message = `${failedCase.name.trim()}\n${failedCase.failure?.message ?? ''}`.trim();
      if (scope !== 'run') failTests(scope, message);
      if (isAttributedToTest) continue;
      outcomes.delete(failedCase);
      const { testFile } = getTestAddress({ ...failedCase, className: className ?? failedCase.className }, options);
      errors.push(scope === 'run' ? { message: formatRunFailure(message) } : { testFile, message });
    }
  }
  return errors;
}

/** Creates a failed row for each of `testIds` that is not in `rows`, if a hook of its file or class failed. */
function createUnreportedRows(testIds: readonly string[], { rows, errors }: Omit<TestReport, 'isComplete'>): TestRow[] {
  const reportedIds = new Set(rows.flatMap((row) => [getTestId(row), row.alias]));
  const errorsByFile = Map.groupBy(errors, ({ testFile }) => testFile);
  return testIds.flatMap((id) => {
    const testFile = getTestFile(id);
    const [error] = errorsByFile.get(testFile) ?? errorsByFile.get(testFile.replace(/\$.*/, '')) ?? [];
    if (!error || reportedIds.has(id)) return [];
    const outcome = createHookOutcome(`The test did not run. ${error.message}`);
    return { testFile, path: id.split(TEST_ID_SEPARATOR).slice(1), ...outcome };
  });
}

export function createJUnitTestReport(
  reports: readonly JUnitReport[],
  options: JUnitRunOptions,
): Omit<TestReport, 'isComplete'> {
  const outcomes = new Map(reports.flatMap(({ cases }) => cases).map((testCase) => [testCase, getOutcome(testCase)]));
  for (const { cases } of reports) applySiblingOutcomes(cases, outcomes);
  const errors = applyHookFailures(reports, outcomes, options);
  const rows = reports.flatMap(({ cases, legacyCases }) =>
    cases.flatMap((testCase, index): TestRow[] => {
      const outcome = outcomes.get(testCase);
      if (!outcome) return [];
      const row = { ...getTestAddress(testCase, options), ...outcome, durationMs: testCase.durationMs };
      const alias = getTestId(getLegacyTestAddress(legacyCases?.[index] ?? testCase, options));
      return [alias === getTestId(row) ? row : { ...row, alias, isLegacyAlias: true }];
    }),
  );
  if (!options.testIds) return { rows, errors };
  // An error with a `testFile` would fail every test of that file, including those outside the hook's scope.
  return {
    rows: [...rows, ...createUnreportedRows(options.testIds, { rows, errors })],
    errors: errors.filter(({ testFile }) => testFile === undefined),
  };
}
