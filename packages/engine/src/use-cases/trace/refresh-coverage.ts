import type { CoverageIndex } from '@specsource/core/coverage/coverage-index';
import {
  formatScenarioName,
  getScenarioKey,
  getScenarioName,
  type TracedScenario,
} from '@specsource/core/coverage/traced-scenario';
import { createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import {
  createCoverageIndex,
  createRunCoverageIndex,
  getRecordedTreeDigest,
} from '../../coverage/load-coverage-index.ts';
import { createCurrentFailureMatcher } from '../../execution/result-store.ts';
import { runAndRecordTests } from '../../execution/run-and-record.ts';
import { throwIfErrors } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { TracedSuite } from './traced-suite.ts';

export interface RefreshedCoverage {
  index: CoverageIndex;
  /** The number of scenarios that had to run. */
  runCount: number;
  diagnostics: Diagnostic[];
}

function checkFailures(failedScenarios: readonly TracedScenario[]): Diagnostic[] {
  const names = truncateList(
    5,
    failedScenarios.map((scenario) => `"${formatScenarioName(scenario)}"`),
  );
  const subject = formatCount(failedScenarios.length, 'scenario fails', 'scenarios fail');
  return failedScenarios
    .slice(0, 1)
    .map(({ file, line }) =>
      createWarning(
        'failing-scenarios',
        `${subject}, so the answer lacks the code after each failure: ${names.join(', ')}.`,
        { file, line },
        'Run "spec test" to see the failures.',
      ),
    );
}

/** Runs those of `scenarios` that the map lacks for the tree `treeDigest`, and returns the index of the whole suite. */
export async function refreshCoverage(
  context: ProjectContext,
  suite: TracedSuite,
  scenarios: readonly TracedScenario[],
  treeDigest: string,
): Promise<RefreshedCoverage> {
  const storedIndex = createCoverageIndex(context, suite.scenarios, treeDigest);
  const staleKeys = new Set(
    scenarios.filter((scenario) => !storedIndex.getMeasurement(scenario).isRecorded).map(getScenarioKey),
  );
  if (staleKeys.size === 0) {
    const failureWarnings = checkFailures(scenarios.filter(createCurrentFailureMatcher(context, [treeDigest])));
    return { index: storedIndex, runCount: 0, diagnostics: [...suite.diagnostics, ...failureWarnings] };
  }
  const { testCases } = await suite.loadSuite();
  const staleTestCases = testCases.filter((testCase) => staleKeys.has(getScenarioKey(getScenarioName(testCase))));
  const runResult = await runAndRecordTests(context, staleTestCases, staleTestCases.length === testCases.length);
  const index = createRunCoverageIndex(context, suite.scenarios, runResult, treeDigest);
  // If a runner could not start, an empty answer would claim that nothing executes the code.
  if (!scenarios.some((scenario) => index.getMeasurement(scenario).isMeasured)) throwIfErrors(runResult.runErrors);
  const treeDigests = [treeDigest, getRecordedTreeDigest(runResult) ?? treeDigest];
  return {
    index,
    runCount: staleKeys.size,
    diagnostics: [
      ...suite.diagnostics,
      ...runResult.runErrors.map((error): Diagnostic => ({ ...error, severity: 'warning' })),
      ...checkFailures(scenarios.filter(createCurrentFailureMatcher(context, treeDigests))),
    ],
  };
}
