import type { LocatedLine } from '@specsource/core/generator/located-lines';
import type { Diagnostic, Location } from '@specsource/core/model/diagnostic';
import { listScenarios } from '@specsource/core/model/spec-model';
import type { Suite, SupersededScenario } from '@specsource/core/testing/build-suite';
import { isMissingTestMessage } from '@specsource/core/testing/evaluate-linked-scenario';
import {
  isPassed,
  isSuccessfulRun,
  type RunResult,
  type TestResult,
  type TestStatus,
} from '@specsource/core/testing/test-result';
import { createRelocator, relocateDiagnostic, relocateHint, relocatePath } from '../project/relocator.ts';

/** The result of one scenario, or of one Examples row of an outline. */
export interface ScenarioResult extends Location {
  capability: string;
  requirement: string;
  name: string;
  status: TestStatus;
  message?: string;
  /** The first step that did not pass, if the runner reports it. */
  step?: LocatedLine;
  /** Set if the scenario was skipped and `acceptance.optional` allows that. */
  isOptionalSkip?: boolean;
  /** For a scenario that did not pass: the text that it printed, logged or attached. */
  log?: string;
  /** The paths of its non-text attachments, such as screenshots. */
  attachmentFiles?: string[];
  /** The ids of the linked tests. */
  testIds?: string[];
}

export interface SuiteResult {
  /** Whether every scenario passed and `runErrors` is empty. */
  isSuccessful: boolean;
  scenarios: ScenarioResult[];
  counts: Partial<Record<TestStatus, number>>;
  /** The number of passing scenarios that were proved by linked tests. */
  linkedCount: number;
  /** The number of test cases that did not run because the prioritized ones did not pass. */
  deferredCount: number;
  /** Errors of the run itself. Any such error invalidates all results. */
  runErrors: Diagnostic[];
  /**
   * The number of scenarios and Examples rows that are prose or manual, were excluded by tags, or were optional and
   * skipped.
   */
  unprovedCount: number;
  /** The store capabilities that other repositories prove. */
  crossRepositoryCapabilities: string[];
  /** Whether `acceptance.tags` excluded a scenario or an Examples row. */
  hasTagExclusions: boolean;
  /** The scenarios that did not run because a change in progress supersedes them. */
  supersededScenarios: SupersededScenario[];
  /** The stdout and stderr of the runner and the steps. */
  output: string;
}

function toScenarioResult({
  testCase,
  status,
  message,
  step,
  isOptionalSkip,
  log,
  attachmentPaths,
}: TestResult): ScenarioResult {
  const { spec, requirement, name, file, line } = testCase;
  return {
    capability: spec.capability,
    requirement: requirement?.name ?? '',
    name,
    file,
    line,
    status,
    message,
    step,
    isOptionalSkip,
    log,
    attachmentFiles: attachmentPaths,
    testIds: testCase.link?.tests.map(({ id }) => id),
  };
}

export function createSuiteResult(
  { unprovedCount, supersededScenarios, specs, crossRepositoryCapabilities }: Suite,
  runResult: RunResult,
): SuiteResult {
  const { results, runErrors, output } = runResult;
  const counts: SuiteResult['counts'] = {};
  const optionalSkips = results.filter(({ isOptionalSkip }) => isOptionalSkip);
  for (const { status, isOptionalSkip } of results) if (!isOptionalSkip) counts[status] = (counts[status] ?? 0) + 1;
  return {
    isSuccessful: isSuccessfulRun(runResult),
    scenarios: results.map(toScenarioResult),
    counts,
    linkedCount: results.filter((testResult) => testResult.testCase.link && isPassed(testResult)).length,
    deferredCount: runResult.deferredCount ?? 0,
    runErrors,
    unprovedCount: unprovedCount + optionalSkips.length,
    hasTagExclusions: specs.some(
      (spec) =>
        spec.runTagExpression &&
        listScenarios(spec).some(
          ({ scenario }) => scenario.isExcluded || scenario.examples.some(({ isExcluded }) => isExcluded),
        ),
    ),
    crossRepositoryCapabilities,
    supersededScenarios,
    output,
  };
}

export const relocateSuiteResult = createRelocator<SuiteResult>({
  scenarios: {
    file: relocatePath,
    step: { file: relocatePath },
    attachmentFiles: relocatePath,
    message: (message, relocation) => (isMissingTestMessage(message) ? relocateHint(message, relocation) : message),
  },
  runErrors: relocateDiagnostic,
  supersededScenarios: { file: relocatePath },
});
