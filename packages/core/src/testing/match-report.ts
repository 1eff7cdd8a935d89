import { createLine, type LocatedLine } from '../generator/located-lines.ts';
import { createError, type Diagnostic, type Location } from '../model/diagnostic.ts';
import { formatCount, formatQuotedList } from '../model/names.ts';
import { listBackgroundSteps } from '../model/spec-model.ts';
import type { RunnerFeature, RunnerInput } from './runner-input.ts';
import type { ReportedScenario, ReportedStep, RunnerReport } from './runner-report.ts';
import { fillPlaceholders, type TestCase } from './test-case.ts';
import { createTitleMatcher, type TitleMatch } from './test-case-titles.ts';
import {
  createTestResult,
  createUnfinishedError,
  isPassed,
  type RunResult,
  sumDurations,
  type TestResult,
  type UnmatchedStep,
} from './test-result.ts';

function evaluateScenario(
  testCase: TestCase,
  { steps, status, message, isUnfinished }: ReportedScenario,
  feature: RunnerFeature | undefined,
): TestResult {
  if (!steps) return createTestResult(testCase, status ?? 'unknown', message);
  const getSourceLine = (step: ReportedStep): LocatedLine | undefined => {
    const line = step.line === undefined ? undefined : feature?.lines[step.line - 1];
    return line && createLine(fillPlaceholders(line.text.trim(), testCase.scenario), line);
  };
  const failedStep =
    steps.find((step) => step.status !== 'passed' && step.status !== 'skipped') ??
    steps.find((step) => step.status !== 'passed');
  const executedStepCount = steps.filter((step) => step.line !== undefined).length;
  const expectedStepCount = listBackgroundSteps(testCase).length + testCase.scenario.steps.length;
  let result = createTestResult(testCase, status ?? 'passed', message);
  // behave reports a failed hook only in the scenario's own status.
  const failedOutsideSteps = status === 'failed' && (!failedStep || failedStep.status === 'skipped');
  if (failedOutsideSteps) result = createTestResult(testCase, 'failed', 'The scenario failed outside its steps.');
  else if (failedStep)
    result = createTestResult(testCase, failedStep.status, failedStep.message, getSourceLine(failedStep));
  else if (executedStepCount < expectedStepCount)
    result = createTestResult(testCase, 'missing', `Only ${executedStepCount} of its ${expectedStepCount} steps ran.`);

  if (isUnfinished)
    result = createTestResult(
      testCase,
      'missing',
      'The run ended during this scenario.',
      failedStep && getSourceLine(failedStep),
    );
  result.isUnfinished = isUnfinished;
  result.inHook = failedOutsideSteps || (failedStep !== undefined && failedStep.line === undefined);
  result.definitions = steps.flatMap((step) => step.definitions ?? []);
  result.unmatchedSteps = steps.flatMap((step): UnmatchedStep[] => {
    const { status: kind, stepText = '', snippet, definitions = [] } = step;
    if (kind !== 'undefined' && kind !== 'ambiguous') return [];
    return [
      { ...(getSourceLine(step) ?? createLine(stepText, testCase)), status: kind, stepText, snippet, definitions },
    ];
  });
  return result;
}

/**
 * Whether the reported `steps` match those of `testCase`. A scenario in another feature file may have the same title.
 */
function hasMatchingSteps(testCase: TestCase, { steps = [] }: ReportedScenario): boolean {
  const expectedSteps = [...listBackgroundSteps(testCase), ...testCase.scenario.steps];
  return steps
    .filter(({ line }) => line !== undefined)
    .every(({ stepText }, index) => {
      const text = expectedSteps[index]?.text;
      return (
        stepText === undefined ||
        (text !== undefined && [text, fillPlaceholders(text, testCase.scenario)].includes(stepText))
      );
    });
}

const MAX_LISTED_TEST_COUNT = 8;

/**
 * Reports `unmatchedTests`. If a scenario is missing from the report, all of them are listed as the likely cause.
 * Otherwise only failed tests are listed, so that a run that failed in the runner does not pass here.
 */
function checkUnmatchedTests(
  unmatchedTests: readonly ReportedScenario[],
  results: readonly TestResult[],
  location: Location,
): Diagnostic[] {
  const hasFailed = ({ status, steps }: ReportedScenario): boolean =>
    [{ status }, ...(steps ?? [])].some((reported) => reported.status === 'failed');
  const hasMissingScenario = results.some(({ status }) => status === 'missing');
  const names = [
    ...new Set(
      (hasMissingScenario ? unmatchedTests : unmatchedTests.filter(hasFailed)).map(({ name }) =>
        String(name).slice(0, 200),
      ),
    ),
  ];
  if (names.length === 0) return [];
  const nameList =
    formatQuotedList(names.slice(0, MAX_LISTED_TEST_COUNT)) +
    (names.length > MAX_LISTED_TEST_COUNT ? ` and ${names.length - MAX_LISTED_TEST_COUNT} more` : '');
  const hint =
    "Run the features in {features}, and name each test by its scenario's title, alone or after its own feature and rule.";
  return [
    createError(
      'unmatched-tests',
      `The report has ${formatCount(names.length, hasMissingScenario ? 'test' : 'failed test')} that matched no scenario: ${nameList}.`,
      location,
      hint,
    ),
  ];
}

/**
 * Converts `report` to one result for each of `testCases`, including those that it omits. If the report lists steps, a
 * test case passes only if every step passed. Errors of the whole run are reported at `location`.
 */
export function matchReportToTestCases(
  testCases: readonly TestCase[],
  runnerInput: RunnerInput,
  report: RunnerReport,
  exitCode: number | null,
  location: Location,
): Omit<RunResult, 'output'> {
  const featuresByName = new Map(runnerInput.features.map((feature) => [feature.name, feature]));
  const featuresByTestCase = new Map(
    runnerInput.features.flatMap((feature) => feature.scenarioRefsByLine.map((owner) => [owner, feature] as const)),
  );
  const matchTitle = createTitleMatcher(runnerInput.titles);
  const matchStep = ({ qualifiedName = '' }: ReportedScenario): TitleMatch | undefined => {
    const match = matchTitle(qualifiedName);
    return match?.isStep ? match : undefined;
  };
  const resultsByTestCase = new Map<TestCase, TestResult>();
  const reportedStepCounts = new Map<TestCase, number>();
  const unmatchedTests: ReportedScenario[] = [];
  for (const reportedScenario of report.scenarios) {
    const feature = featuresByName.get(String(reportedScenario.uri).split(/[\\/]/).at(-1) ?? '');
    let testCase = feature?.scenarioRefsByLine[(reportedScenario.line ?? 0) - 1];
    const match = testCase ? undefined : (matchTitle(String(reportedScenario.name)) ?? matchStep(reportedScenario));
    if (match && hasMatchingSteps(match.testCase, reportedScenario)) testCase = match.testCase;
    if (!testCase) {
      unmatchedTests.push(reportedScenario);
      continue;
    }
    if (match?.isStep) reportedStepCounts.set(testCase, (reportedStepCounts.get(testCase) ?? 0) + 1);
    const previousResult = resultsByTestCase.get(testCase);
    if (previousResult && !isPassed(previousResult) && previousResult.status !== 'skipped') continue;
    const result = evaluateScenario(testCase, reportedScenario, featuresByTestCase.get(testCase));
    result.durationMs = sumDurations(reportedScenario.steps ?? [reportedScenario]);
    if (!isPassed(result))
      resultsByTestCase.set(testCase, {
        ...result,
        log: reportedScenario.log,
        attachments: reportedScenario.attachments,
      });
    else if (!previousResult) resultsByTestCase.set(testCase, result);
  }
  const results = testCases.map((testCase) => {
    const [result, executedStepCount, expectedStepCount] = [
      resultsByTestCase.get(testCase) ?? createTestResult(testCase, 'missing'),
      reportedStepCounts.get(testCase),
      testCase.scenario.steps.length,
    ];
    return isPassed(result) && executedStepCount !== undefined && executedStepCount < expectedStepCount
      ? createTestResult(testCase, 'missing', `Only ${executedStepCount} of its ${expectedStepCount} steps ran.`)
      : result;
  });

  const unfinishedTestCase = results.find(({ isUnfinished }) => isUnfinished)?.testCase;
  const exitReason = exitCode === null ? 'a signal' : `exit code ${exitCode}`;
  const failure =
    report.failure ??
    (exitCode !== 0 && results.every((result) => isPassed(result) || result.status === 'skipped')
      ? `The runner ended with ${exitReason}.`
      : undefined);
  const runErrors = checkUnmatchedTests(unmatchedTests, results, location);
  if (unfinishedTestCase)
    runErrors.unshift(
      createUnfinishedError(unfinishedTestCase, failure ?? 'Its process ended, as after a call to process.exit.'),
    );
  else if (failure) runErrors.unshift(createError('run-failed', failure, location));
  return { results, runErrors, definitions: report.definitions };
}
