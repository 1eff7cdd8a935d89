import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import { listBackgroundSteps } from '@specsource/core/model/spec-model';
import { createVacuousUsageError, isInertUsage } from '@specsource/core/mutation/then-usages';
import type { Suite } from '@specsource/core/testing/build-suite';
import type { TestCase } from '@specsource/core/testing/test-case';
import { getDefinitionKey } from '../mutation/assertion-mutation.ts';
import { listThenUsages } from '../mutation/list-then-usages.ts';
import { findTestFileEdits } from '../mutation/test-file-edits.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { listChangedTestCases } from './changed-scenarios.ts';

/** A contract or a Background may supply the Then step, and a `*` step may be one. */
const hasThenStep = (testCase: TestCase): boolean =>
  [...listBackgroundSteps(testCase), ...testCase.scenario.steps].some(
    ({ phase, role }) => phase === 'then' || role === 'any',
  );

/** Returns an error for each scenario of `testCases` that has steps, and no Then step. */
export function checkMissingThenSteps(testCases: readonly TestCase[]): Diagnostic[] {
  const scenarios = testCases
    .filter((testCase) => !testCase.link && !testCase.scenario.case && !hasThenStep(testCase))
    .map(({ sourceScenario }) => sourceScenario);
  return [...new Set(scenarios)].map((scenario) =>
    createError(
      'vacuous',
      `"${scenario.name}" has no Then step, so it checks nothing.`,
      scenario,
      'Add a Then step that states the expected result.',
    ),
  );
}

/**
 * Applies the Then rules that need no test run. It reports each scenario of `changes` that has no Then step, and each Then
 * definition without an assertion that such a scenario uses or that was edited since the default branch.
 */
export async function checkThenSteps(
  context: ProjectContext,
  changes: readonly StoredChange[],
  suite: Suite,
): Promise<Diagnostic[]> {
  const changedTestCases = new Set(listChangedTestCases(changes, suite));
  const edits = await findTestFileEdits(context);
  const testCases = edits.files.length > 0 ? suite.testCases : [...changedTestCases];
  const usages = listThenUsages(
    context,
    testCases.map((testCase) => ({ testCase, definitions: [] })),
  );
  const definitionErrors = [...Map.groupBy(usages, getDefinitionKey).values()].flatMap((group) => {
    const usage =
      group.find(({ testCase }) => changedTestCases.has(testCase)) ?? group.slice(0, 1).find(edits.isDefinitionEdited);
    return usage && isInertUsage(usage) ? createVacuousUsageError(usage) : [];
  });
  return [...checkMissingThenSteps([...changedTestCases]), ...definitionErrors];
}
