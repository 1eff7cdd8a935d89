import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { createVacuousScenarioError } from '@specsource/core/mutation/then-usages';
import { createSealedFailureMatcher } from '@specsource/core/policy/verification/seal-checks';
import type { Suite } from '@specsource/core/testing/build-suite';
import type { RunResult } from '@specsource/core/testing/test-result';
import { createLinkedFailureMatcher, recordVacuousTestCases } from '../execution/result-store.ts';
import { mutateThenSteps } from '../mutation/assertion-mutation.ts';
import { findTestFileEdits } from '../mutation/test-file-edits.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { listChangedScenariosWithTestCases } from './changed-scenarios.ts';
import { checkApplicationUsage, listScenariosToCheck } from './check-application-usage.ts';
import { checkMissingThenSteps } from './check-then-steps.ts';
import type { ChangedScenario } from './sensitivity-overrides.ts';

export interface SensitivityResult {
  /** Errors for scenarios and Then definitions that check nothing, and warnings for those that were not measured. */
  diagnostics: Diagnostic[];
  /** For each change, the scenarios that have no recorded failure and failed under no mutant. */
  neverFailed: Map<StoredChange, string[]>;
  /** The scenarios that break a rule, and for which a person has overridden it. */
  overridden: ChangedScenario[];
  /** The counts of the examined Then definitions and of those that can fail. Present if test files were edited. */
  assertionMutation?: { definitionCount: number; canFailCount: number };
}

/**
 * Applies every sensitivity rule to `suite`, whose `runResult` must be successful. The rules cover the scenarios that `changes`
 * add or modify, and the test files edited since the revision `since`, including uncommitted edits. `since` defaults to
 * the default branch. `archivedScenarios` are those that the range adds through archived changes.
 */
export async function verifySensitivity(
  context: ProjectContext,
  changes: readonly StoredChange[],
  suite: Suite,
  runResult: RunResult,
  since?: string,
  archivedScenarios: readonly ChangedScenario[] = [],
): Promise<SensitivityResult> {
  const hasLinkedTestFailed = createLinkedFailureMatcher(context);
  const scenarios = changes.flatMap((change) => {
    const hasSealedFailure = createSealedFailureMatcher(change.getLock().seal);
    return listChangedScenariosWithTestCases(change, suite).map(({ record, testCases }) => ({
      change,
      name: record.scenario,
      testCases,
      hasFailed: hasSealedFailure(record) || testCases.some(hasLinkedTestFailed),
    }));
  });
  const changedTestCases = scenarios.flatMap(({ testCases }) => testCases).filter(({ link }) => !link);
  const edits = await findTestFileEdits(context, since);
  const { diagnostics, failedScenarios, vacuousScenarios, ...counts } = await mutateThenSteps(
    context,
    runResult.results,
    {
      changedTestCases,
      failedBefore: scenarios.flatMap(({ testCases, hasFailed }) => (hasFailed ? testCases : [])),
      edits,
    },
  );
  const missingThenErrors = checkMissingThenSteps(changedTestCases);
  recordVacuousTestCases(context, changedTestCases, [
    ...missingThenErrors,
    ...vacuousScenarios.values().map(createVacuousScenarioError),
  ]);
  const neverFailed = new Map(changes.map((change): [StoredChange, string[]] => [change, []]));
  for (const { change, name, testCases, hasFailed } of scenarios)
    if (!hasFailed && !testCases.some(({ sourceScenario }) => failedScenarios.has(sourceScenario)))
      neverFailed.get(change)?.push(name);
  const usage = await checkApplicationUsage(
    context,
    [...listScenariosToCheck(changes, suite), ...archivedScenarios],
    runResult,
  );
  return {
    diagnostics: [...missingThenErrors, ...diagnostics, ...usage.diagnostics],
    overridden: usage.overridden,
    neverFailed,
    assertionMutation: edits.files.length > 0 ? counts : undefined,
  };
}
