import { once } from '@specsource/core/model/collections';
import { expandExamples, type Scenario, type ScenarioRef } from '@specsource/core/model/spec-model';
import { fillPlaceholders } from '@specsource/core/testing/test-case';

/** The scenarios of the linted file, and the other scenarios of the spec after that file is merged. */
export interface LintScenarioScope {
  fileScenarios: readonly ScenarioRef[];
  /** Lists every scenario, with `fileScenarios` last. */
  listAll(): ScenarioRef[];
  /**
   * Lists the scenarios whose last step before the first Then equals that of another scenario. Only these can be
   * duplicates or contradictions.
   */
  listWithSharedAction(): ScenarioRef[];
}

function getLastStepBeforeThen({ steps }: Scenario): string {
  let text = '';
  for (const step of steps) {
    if (step.phase === 'then') break;
    text = step.text;
  }
  return text;
}

function listActions(scenario: Scenario): string[] {
  const action = getLastStepBeforeThen(scenario);
  return expandExamples(scenario).map(({ rowScenario }) => fillPlaceholders(action, rowScenario));
}

export function createLintScenarioScope(
  fileScenarios: readonly ScenarioRef[],
  listOtherScenarios: () => readonly ScenarioRef[],
): LintScenarioScope {
  const getOtherScenarios = once(listOtherScenarios);
  const listWithSharedAction = (): ScenarioRef[] => {
    const countsByAction = new Map<string, number>();
    for (const { scenario } of fileScenarios)
      for (const action of listActions(scenario)) countsByAction.set(action, (countsByAction.get(action) ?? 0) + 1);
    const matchingOthers = getOtherScenarios().filter(({ scenario }) =>
      scenario.examples.length === 0
        ? countsByAction.has(getLastStepBeforeThen(scenario))
        : listActions(scenario).some((action) => countsByAction.has(action)),
    );
    for (const { scenario } of matchingOthers)
      for (const action of listActions(scenario)) countsByAction.set(action, 2);
    return matchingOthers.concat(
      fileScenarios.filter(({ scenario }) => listActions(scenario).some((action) => countsByAction.get(action) !== 1)),
    );
  };
  return {
    fileScenarios,
    listAll: () => getOtherScenarios().concat(fileScenarios),
    listWithSharedAction: once(listWithSharedAction),
  };
}
