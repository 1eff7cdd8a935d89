// Mutates every input and expected value of a scenario.

import { createError, createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import {
  createMutators,
  type Mutant,
  type MutationAssessment,
  type ScenarioMutator,
} from '@specsource/core/mutation/scenario-mutator';
import { createVacuousScenarioError } from '@specsource/core/mutation/then-usages';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { TestResult } from '@specsource/core/testing/test-result';
import type { ProjectContext } from '../project/project-context.ts';
import { mutateThenSteps } from './assertion-mutation.ts';
import { type MutantEntry, runMutantEntries } from './run-mutants.ts';

/** A feature file preserves scenario order, so each control runs after its own mutants. */
const createEntries = (
  mutator: ScenarioMutator,
  mutants: readonly Mutant[],
): (MutantEntry & { mutator: ScenarioMutator })[] =>
  [...Map.groupBy(mutants, ({ original }) => original)].flatMap(([original, group]) => [
    ...group.map((mutant) => ({ mutator, original, mutant })),
    ...(original.scenario.case?.kind === 'command' ? [] : [{ mutator, original }]),
  ]);

export interface MutationRunResult {
  assessments: MutationAssessment[];
  mutantCount: number;
  diagnostics: Diagnostic[];
}

function createAssessmentDiagnostics({ testCase: { sourceScenario }, result }: MutationAssessment): Diagnostic[] {
  if (result === 'vacuous') return [createVacuousScenarioError(sourceScenario)];
  if (result !== 'ignores-inputs') return [];
  const hint = 'Check that its steps pass their values on to the application.';
  return [
    createWarning('ignores-inputs', `"${sourceScenario.name}" passes whatever its inputs are.`, sourceScenario, hint),
  ];
}

/**
 * Applies the Then rules of `archive` to the vacuous `assessments`, because a correct Then also passes for other values
 * if it is negated, or its parameter only selects what is checked.
 */
async function confirmVacuousAssessments(
  context: ProjectContext,
  assessments: readonly MutationAssessment[],
  passingResults: readonly TestResult[],
  failedBefore: readonly TestCase[],
): Promise<MutationAssessment[]> {
  const suspects = new Set(
    assessments.flatMap(({ result, testCase }) => (result === 'vacuous' ? testCase.sourceScenario : [])),
  );
  const suspectResults = passingResults.filter(({ testCase }) => suspects.has(testCase.sourceScenario));
  const { vacuousScenarios, failedScenarios } = await mutateThenSteps(context, passingResults, {
    changedTestCases: suspectResults.map(({ testCase }) => testCase),
    failedBefore,
  });
  return assessments.map((assessment) => {
    const { sourceScenario } = assessment.testCase;
    if (!suspects.has(sourceScenario) || vacuousScenarios.has(sourceScenario)) return assessment;
    return { ...assessment, result: failedScenarios.has(sourceScenario) ? 'proved' : 'unproved' };
  });
}

/** Mutates the inputs and the expected values of the test cases of `passingResults`. */
export async function mutateTestCases(
  context: ProjectContext,
  passingResults: readonly TestResult[],
  { parallel, failedBefore = [] }: { parallel?: number; failedBefore?: readonly TestCase[] },
): Promise<MutationRunResult> {
  const mutators = createMutators(passingResults.map(({ testCase }) => testCase));
  const repeatabilityErrors = new Map<ScenarioMutator, Diagnostic>();
  let mutantCount = 0;
  for (const isFirstRound of [true, false]) {
    const entries = mutators.flatMap((mutator) =>
      repeatabilityErrors.has(mutator)
        ? []
        : createEntries(mutator, isFirstRound ? mutator.generateFirstRound() : mutator.generateSecondRound()),
    );
    const results = await runMutantEntries(context, entries, parallel);
    for (const [{ mutator, mutant, original }, { status, outcome, message = '' }] of results) {
      if (mutant) mutantCount++;
      if (mutant && (!mutant.site.isOmission || outcome === 'killed')) mutator.recordOutcome(mutant, outcome);
      if (mutant || status !== 'failed') continue;
      const errorMessage =
        `"${original.name}" passes once and fails when it is run again, so the results of its mutants are invalid. ${message}`.trim();
      repeatabilityErrors.set(
        mutator,
        createError('unrepeatable', errorMessage, original, 'Give each scenario a fresh state, in a Before hook.'),
      );
    }
  }
  const assessments = await confirmVacuousAssessments(
    context,
    mutators.filter((mutator) => !repeatabilityErrors.has(mutator)).map((mutator) => mutator.computeAssessment()),
    passingResults,
    failedBefore,
  );
  return {
    assessments,
    mutantCount,
    diagnostics: [...repeatabilityErrors.values(), ...assessments.flatMap(createAssessmentDiagnostics)],
  };
}
