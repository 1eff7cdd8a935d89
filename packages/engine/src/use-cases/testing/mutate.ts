import type { Diagnostic, Location } from '@specsource/core/model/diagnostic';
import { hasNegatedThen } from '@specsource/core/mutation/mutation-sites';
import type { MutationAssessment } from '@specsource/core/mutation/scenario-mutator';
import type { TestCase } from '@specsource/core/testing/test-case';
import { combineRunResults, isFailure, isSuccessfulRun, type RunResult } from '@specsource/core/testing/test-result';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import { recordVacuousTestCases } from '../../execution/result-store.ts';
import { runAndRecordTests } from '../../execution/run-and-record.ts';
import { selectTestCases, type TestCaseFilter } from '../../execution/select-test-cases.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { listUnreachedTestCases } from '../../mutation/run-mutants.ts';
import { mutateTestCases } from '../../mutation/scenario-mutation.ts';
import { createOperationError } from '../../platform/operation-error.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import { listChangedScenariosWithTestCases } from '../../verification/changed-scenarios.ts';
import { isCheckPassing } from '../checking/check.ts';

export interface MutateOptions extends TestCaseFilter {
  /** Mutates only the scenarios that this change adds or modifies. */
  change?: string;
  strict?: boolean;
  parallel?: number;
}

export interface MutatedScenario
  extends Location,
    Pick<MutationAssessment, 'result' | 'killedCount' | 'unmutatedCount'> {
  capability: string;
  requirement: string;
  name: string;
  /** The mutants with which the scenario still passed. `row` is the name of the mutated test case. */
  survivors: (Location & { role: string; from: string; to: string; row: string })[];
}

export interface MutateResult {
  ok: boolean;
  mutantCount: number;
  scenarios: MutatedScenario[];
  /** The run of the unmutated scenarios. Failing scenarios are not mutated. */
  baseline: SuiteResult;
  failingScenarioCount: number;
  diagnostics: Diagnostic[];
}

/** Runs `testCases` unmutated. If one terminates the runner process, the remaining ones run in a new process. */
async function runBaseline(
  context: ProjectContext,
  testCases: readonly TestCase[],
  parallel: number | undefined,
): Promise<RunResult> {
  const runResults: RunResult[] = [];
  for (
    let remaining = testCases;
    remaining.length > 0;
    remaining = listUnreachedTestCases(runResults.at(-1) as RunResult)
  )
    runResults.push(await runAndRecordTests(context, remaining, false, { parallel }));
  return combineRunResults(testCases, runResults);
}

function toMutatedScenario({
  testCase: { spec, requirement, sourceScenario },
  result,
  killedCount,
  survivors,
  unmutatedCount,
}: MutationAssessment): MutatedScenario {
  const survivingMutants = survivors.map(({ site, value, original }) => ({
    file: site.file,
    line: site.line,
    role: site.role,
    from: site.value,
    to: value,
    row: original.name,
  }));
  return {
    capability: spec.capability,
    requirement: requirement?.name ?? '',
    name: sourceScenario.name,
    file: sourceScenario.file,
    line: sourceScenario.line,
    result,
    killedCount,
    survivors: survivingMutants,
    unmutatedCount,
  };
}

/** Mutates each value of each scenario, to verify that the tests can fail. */
export async function mutateScenarios(project: Project, options: MutateOptions): Promise<MutateResult> {
  const context = createProjectContext(project);
  const change = options.change === undefined ? undefined : context.changes.require(options.change);
  const suite = await requireCompleteSuite(context, change ? [change] : 'under way');
  const changedTestCases =
    change && new Set(listChangedScenariosWithTestCases(change, suite).flatMap(({ testCases }) => testCases));
  const testCases = selectTestCases(
    suite.testCases.filter((testCase) => !testCase.link && (changedTestCases?.has(testCase) ?? true)),
    options,
  );
  if (testCases.length === 0)
    throw createOperationError(
      'empty-suite',
      `There is no executable scenario to mutate${change ? ` in "${change.name}"` : ''}.`,
    );

  const baseline = await runBaseline(context, testCases, options.parallel);
  const failingScenarios = new Set(baseline.results.filter(isFailure).map(({ testCase }) => testCase.sourceScenario));
  const passingResults = baseline.results.filter(
    ({ testCase, isOptionalSkip }) => !isOptionalSkip && !failingScenarios.has(testCase.sourceScenario),
  );
  const { assessments, mutantCount, diagnostics } = await mutateTestCases(context, passingResults, {
    parallel: options.parallel,
  });
  // Negative scenarios are not recorded as vacuous, because `spec archive` may exempt them based on their seal.
  if (change)
    recordVacuousTestCases(
      context,
      passingResults.flatMap(({ testCase }) => (hasNegatedThen(testCase.sourceScenario) ? [] : testCase)),
      diagnostics,
    );
  return {
    ok: isSuccessfulRun(baseline) && isCheckPassing(diagnostics, options.strict),
    mutantCount,
    scenarios: assessments.map(toMutatedScenario),
    baseline: createSuiteResult(suite, baseline),
    failingScenarioCount: failingScenarios.size,
    diagnostics: [...baseline.runErrors, ...diagnostics],
  };
}

export const relocateMutateResult = createRelocator<MutateResult>({
  scenarios: { file: relocatePath, survivors: { file: relocatePath } },
  baseline: relocateSuiteResult,
  diagnostics: relocateDiagnostic,
});
