import { type CoverageMap, mergeCoverageMaps } from '../coverage/model/coverage-map.ts';
import type { LocatedLine } from '../generator/located-lines.ts';
import { createError, type Diagnostic, type Location } from '../model/diagnostic.ts';
import type { FailureKind } from '../model/failure-kind.ts';
import type { TestCase } from './test-case.ts';

export const TEST_STATUSES = [
  'passed',
  'failed',
  'ambiguous',
  'undefined',
  'pending',
  'skipped',
  'unknown',
  'missing',
] as const;
export type TestStatus = (typeof TEST_STATUSES)[number];

export const parseTestStatus = (reported: unknown): TestStatus =>
  TEST_STATUSES.find((status) => status === String(reported).toLowerCase()) ?? 'unknown';

export interface StepDefinition extends Location {
  pattern?: string;
}

/** A step that has no definition, or more than one. */
export interface UnmatchedStep extends LocatedLine {
  status: 'undefined' | 'ambiguous';
  /** The step's text without its keyword, and with the values of its Examples row substituted. */
  stepText: string;
  snippet?: string;
  definitions: StepDefinition[];
}

/** A binary attachment of a step, such as a screenshot. */
export interface Attachment {
  mediaType: string;
  /** Base64-encoded. */
  body: string;
}

export interface TestResult {
  testCase: TestCase;
  status: TestStatus;
  /** Set if the test case failed or is unfinished. Absent in a result that was read from a file. */
  failureKind?: FailureKind;
  /** Absent if the runner reports no duration. */
  durationMs?: number;
  message?: string;
  /** The first step that did not pass, if the runner reports it. */
  step?: LocatedLine;
  inHook?: boolean;
  /**
   * Set when the test case was skipped and `acceptance.optional` allows that. It then counts as unproved, not as a
   * failure.
   */
  isOptionalSkip?: boolean;
  /** If the test case did not pass: its output, logs and text attachments. */
  log?: string;
  attachments?: Attachment[];
  /** The paths of the saved attachments, relative to the project root. */
  attachmentPaths?: string[];
  /** Whether the run ended while this test case was running. */
  isUnfinished?: boolean;
  unmatchedSteps: UnmatchedStep[];
  /** The step definitions that the test case used, if the runner reports them. */
  definitions: StepDefinition[];
}

/** The result of running a list of test cases, for any runner. */
export interface RunResult {
  results: TestResult[];
  /** Errors of the run as a whole. A run with any such error proves nothing. */
  runErrors: Diagnostic[];
  /** Diagnostics that do not affect any test result. */
  warnings?: Diagnostic[];
  /** The number of test cases that were not run, because those that ran first did not pass. */
  deferredCount?: number;
  /** Every step definition that was loaded. */
  definitions: StepDefinition[];
  /** The output of the runner and the steps. */
  output: string;
  /** What the tests executed, if the run recorded that. */
  coverage?: CoverageMap;
}

export const createTestResult = (
  testCase: TestCase,
  status: TestStatus,
  message?: string,
  step?: LocatedLine,
): TestResult => ({
  testCase,
  status,
  message,
  step,
  unmatchedSteps: [],
  definitions: [],
});

/** Sums the known durations of `parts`. Returns `undefined` if none is known. */
export const sumDurations = (parts: readonly Pick<TestResult, 'durationMs'>[]): number | undefined =>
  parts.reduce<number | undefined>(
    (sum, { durationMs }) => (durationMs === undefined ? sum : (sum ?? 0) + durationMs),
    undefined,
  );

export const createUnfinishedError = (testCase: TestCase, reason: string): Diagnostic =>
  createError('run-failed', `"${testCase.name}" did not finish. ${reason}`, testCase);

export const isPassed = (result: { status: TestStatus }): boolean => result.status === 'passed';

export const isFailure = (result: Pick<TestResult, 'status' | 'isOptionalSkip'>): boolean =>
  !isPassed(result) && !result.isOptionalSkip;

export const isSuccessfulRun = (runResult: RunResult): boolean =>
  runResult.runErrors.length === 0 && !runResult.deferredCount && !runResult.results.some(isFailure);

export const createUnexecutedRunResult = (
  testCases: readonly TestCase[],
  runError: Diagnostic,
  output = '',
): RunResult => ({
  results: testCases.map((testCase) => createTestResult(testCase, 'missing')),
  runErrors: [runError],
  definitions: [],
  output,
});

export function combineRunResults(testCases: readonly TestCase[], runResults: readonly RunResult[]): RunResult {
  const resultsByTestCase = new Map(
    runResults.flatMap((runResult) => runResult.results).map((result) => [result.testCase, result]),
  );
  const coverageMaps = runResults.flatMap((runResult) => runResult.coverage ?? []);
  return {
    results: testCases.map((testCase) => resultsByTestCase.get(testCase) ?? createTestResult(testCase, 'missing')),
    runErrors: runResults.flatMap((runResult) => runResult.runErrors),
    warnings: runResults.flatMap((runResult) => runResult.warnings ?? []),
    definitions: runResults.flatMap((runResult) => runResult.definitions),
    output: runResults.map((runResult) => runResult.output).join(''),
    coverage: coverageMaps.length > 1 ? mergeCoverageMaps(coverageMaps) : coverageMaps[0],
  };
}
