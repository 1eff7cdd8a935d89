import type { LocatedLine } from '../generator/located-lines.ts';
import { memoize, once } from '../model/collections.ts';
import { isExecutable, listUnexecutedRows, type ScenarioRef, type Spec } from '../model/spec-model.ts';
import type { Suite } from '../testing/build-suite.ts';
import type { ResolvedLink } from '../testing/links/resolve-links.ts';
import { createLinkedTestCase, listTestCases, type TestCase } from '../testing/test-case.ts';
import { isFailure, isPassed, type StepDefinition, type TestResult, type TestStatus } from '../testing/test-result.ts';
import { createMergedTestCaseFinder, groupTestCasesByScenario } from './merged-test-cases.ts';

export const SCENARIO_STATES = ['proved', 'failing', 'stale', 'unrun', 'superseded', 'manual', 'prose'] as const;
export type ScenarioState = (typeof SCENARIO_STATES)[number];

export const SCENARIO_STATE_LABELS: Record<ScenarioState, string> = {
  proved: 'proved',
  failing: 'failing',
  stale: 'stale',
  unrun: 'not run',
  superseded: 'superseded',
  manual: 'manual',
  prose: 'prose',
};

export interface LastTestResult extends Pick<TestResult, 'isOptionalSkip' | 'log'> {
  status: TestStatus;
  recordedAt: string;
  message?: string;
  step?: LocatedLine;
  definitions: StepDefinition[];
  /** The files that the steps attached. `dataUrl` is set for an image that can be embedded in the page. */
  attachments?: { file: string; dataUrl?: string }[];
  /** The input that has changed since the run, if any. */
  staleReason?: 'scenario' | 'code';
}

export interface TestCaseStatus {
  testCase: TestCase;
  state: ScenarioState;
  lastResult?: LastTestResult;
}

/**
 * The current status of a scenario. An outline has one element of `results` per row, and `state` is their worst state.
 */
export interface ScenarioStatus {
  state: ScenarioState;
  results: TestCaseStatus[];
  /** The names of the active changes that replace or remove the scenario. */
  supersededBy: string[];
}

export type GetScenarioStatus = (scenarioRef: ScenarioRef) => ScenarioStatus;

function createTestCaseStatus(testCase: TestCase, lastResult: LastTestResult | undefined): TestCaseStatus {
  if (!lastResult) return { testCase, state: 'unrun' };
  if (lastResult.staleReason) return { testCase, lastResult, state: 'stale' };
  return {
    testCase,
    lastResult,
    state: isPassed(lastResult) ? 'proved' : isFailure(lastResult) ? 'failing' : 'unrun',
  };
}

const STATES_BY_SEVERITY: ScenarioState[] = ['failing', 'stale', 'unrun', 'proved'];

const getWorstState = (results: readonly TestCaseStatus[]): ScenarioState =>
  STATES_BY_SEVERITY.find((state) => results.some((result) => result.state === state)) ?? 'unrun';

/**
 * Returns a function that computes the status of a scenario from its last test results. It calls `getMergedSuite` only
 * if a scenario is not proved.
 */
export function createStatusResolver(
  getLastResult: (testCase: TestCase) => LastTestResult | undefined,
  getMergedSuite: () => Suite,
  findLink: (scenarioRef: ScenarioRef) => ResolvedLink | undefined,
): GetScenarioStatus {
  const getTestCasesByScenario = memoize((spec: Spec) => groupTestCasesByScenario(listTestCases(spec)));
  const getMergedTestCaseFinder = once(() => createMergedTestCaseFinder(getMergedSuite()));
  const computeStatus = (testCases: readonly TestCase[]): ScenarioStatus => {
    const results = testCases.map((testCase) => createTestCaseStatus(testCase, getLastResult(testCase)));
    return { state: getWorstState(results), results, supersededBy: [] };
  };

  const resolveFromResults: GetScenarioStatus = (scenarioRef) => {
    const { spec, scenario } = scenarioRef;
    const resolvedLink = isExecutable(scenario) || scenario.isExcluded ? undefined : findLink(scenarioRef);
    if (!isExecutable(scenario) && !resolvedLink)
      return { state: scenario.proof === 'prose' ? 'prose' : 'manual', results: [], supersededBy: [] };
    const unmergedStatus = computeStatus(
      resolvedLink ? [createLinkedTestCase(resolvedLink)] : (getTestCasesByScenario(spec).get(scenario) ?? []),
    );
    if (unmergedStatus.state === 'proved' || unmergedStatus.results.length === 0) return unmergedStatus;

    const { testCases, supersededBy } = getMergedTestCaseFinder()(scenarioRef);
    if (supersededBy.length > 0) return { ...unmergedStatus, state: 'superseded', supersededBy };
    if (unmergedStatus.state === 'failing') return unmergedStatus;
    const mergedStatus = computeStatus(testCases);
    return mergedStatus.state === 'unrun' ? unmergedStatus : mergedStatus;
  };
  return (scenarioRef) => {
    const status = resolveFromResults(scenarioRef);
    return status.state === 'proved' && listUnexecutedRows(scenarioRef.scenario).length > 0
      ? { ...status, state: 'manual' }
      : status;
  };
}

/** `linked` is the number of proved scenarios that are proved by linked tests. It is undefined if there are none. */
export type StatusCounts = Record<ScenarioState | 'total', number> & { linked?: number };

export function countStatuses(entries: Iterable<{ status: ScenarioStatus }>): StatusCounts {
  const counts: StatusCounts = {
    total: 0,
    proved: 0,
    failing: 0,
    stale: 0,
    unrun: 0,
    superseded: 0,
    manual: 0,
    prose: 0,
  };
  for (const { status } of entries) {
    counts[status.state]++;
    counts.total++;
    if (status.state === 'proved' && status.results[0]?.testCase.link) counts.linked = (counts.linked ?? 0) + 1;
  }
  return counts;
}

export function sumStatusCounts(countsList: readonly StatusCounts[]): StatusCounts {
  const sum = countStatuses([]);
  for (const counts of countsList)
    for (const [key, count] of Object.entries(counts) as [keyof StatusCounts, number][])
      sum[key] = (sum[key] ?? 0) + count;
  return sum;
}

export const listNonEmptyStates = (counts: StatusCounts): ScenarioState[] =>
  SCENARIO_STATES.filter((state) => counts[state] > 0);

/**
 * Formats how many of `provedCount` are proved by steps and by linked tests, since a link is weaker evidence than
 * steps. Returns an empty string if `linkedCount` is 0.
 */
export const formatProofBreakdown = (provedCount: number, linkedCount = 0): string =>
  linkedCount === 0
    ? ''
    : linkedCount === provedCount
      ? ' by linked tests'
      : ` (${provedCount - linkedCount} by steps, ${linkedCount} by linked tests)`;

export const formatStateCount = (counts: StatusCounts, state: ScenarioState): string =>
  `${counts[state]} ${SCENARIO_STATE_LABELS[state]}${state === 'proved' ? formatProofBreakdown(counts.proved, counts.linked) : ''}`;

/** Formats `counts` as, for example, "4 proved, 1 not run". */
export const formatStatusCounts = (counts: StatusCounts): string =>
  listNonEmptyStates(counts)
    .map((state) => formatStateCount(counts, state))
    .join(', ');

/** Rounds down, so that 100 means that all scenarios are proved. Superseded scenarios are excluded from the total. */
export const computeProvedPercentage = ({ proved, total, superseded }: StatusCounts): number =>
  total === superseded ? 0 : Math.floor((100 * proved) / (total - superseded));
