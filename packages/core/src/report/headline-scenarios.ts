// The report headline counts the scenarios of the main specs with the changes in progress applied.

import { normalizeName } from '../model/names.ts';
import type { ScenarioRef } from '../model/spec-model.ts';
import type { ChangeStage } from '../parser/tasks.ts';
import { listScenariosToProve, type RequirementComparison } from './change-comparison.ts';
import type { ScenarioStatus } from './scenario-status.ts';

interface CountedScenario {
  status: ScenarioStatus;
}

interface ComparedChange {
  stage: ChangeStage;
  comparisons: RequirementComparison[];
}

const getScenarioKey = (capability: string, requirement: string, scenario: string): string =>
  [capability, normalizeName(requirement), normalizeName(scenario)].join('\n');

/**
 * A proposed change counts as in progress from its first run, regardless of the result, so that a failure can never
 * raise the proved percentage.
 */
export const isInProgress = ({ stage, comparisons }: ComparedChange): boolean =>
  stage !== 'proposed' ||
  listScenariosToProve(comparisons).some(({ status }) => status.results.some(({ lastResult }) => lastResult));

export function listHeadlineScenarios(
  mainScenarios: readonly (ScenarioRef & CountedScenario)[],
  changes: readonly ComparedChange[],
): CountedScenario[] {
  const replacedKeys = new Set<string>();
  const [changedScenarios, unchangedScenarios] = [[] as CountedScenario[], new Map<string, CountedScenario>()];
  for (const { capability, operation, name, formerName, scenarios } of changes
    .filter(isInProgress)
    .flatMap(({ comparisons }) => comparisons))
    for (const entry of scenarios) {
      const key = getScenarioKey(
        capability,
        operation ? (formerName ?? name) : '',
        entry.formerName ?? entry.scenario.name,
      );
      if (entry.diffKind === 'unchanged') unchangedScenarios.set(key, entry);
      else if (entry.diffKind !== 'added') replacedKeys.add(key);
      if (entry.diffKind !== 'unchanged' && entry.diffKind !== 'removed') changedScenarios.push(entry);
    }
  const remaining = mainScenarios.flatMap((entry): CountedScenario | [] => {
    const key = getScenarioKey(entry.spec.capability, entry.requirement?.name ?? '', entry.scenario.name);
    // A failing scenario still counts, even if an active change replaces it.
    if (replacedKeys.has(key)) return entry.status.state === 'failing' ? entry : [];
    return (entry.status.state === 'superseded' && unchangedScenarios.get(key)) || entry;
  });
  return [...remaining, ...changedScenarios].filter(({ status }) => status.state !== 'superseded');
}
