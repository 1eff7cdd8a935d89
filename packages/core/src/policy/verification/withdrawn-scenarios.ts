// A withdrawal makes a scenario manual or prose after it was executable, in the main spec or at a seal. It requires
// approval.

import type { Seal } from '../../config/lock-file.ts';
import { listDeltas } from '../../merge/change-model.ts';
import type { ChangeMergeResult } from '../../merge/merge-changes.ts';
import { countExecutableRows, listScenarioVersions, listWithdrawnScenarios } from '../../merge/proof-policy.ts';
import { createWarning, type Diagnostic } from '../../model/diagnostic.ts';
import { normalizeNameLoosely } from '../../model/names.ts';
import {
  isExecutable,
  listScenarios,
  listUnexecutedRows,
  type NamedNode,
  type Scenario,
  type ScenarioRef,
} from '../../model/spec-model.ts';

type WithdrawnRecord = NonNullable<Seal['withdrawn']>[number];

/** Pairs each scenario that ran at `seal` with the manual or prose scenario that has replaced it. */
export function listWithdrawalsSinceSeal(
  { change, effects }: ChangeMergeResult,
  seal: Seal | undefined,
): { sealed: WithdrawnRecord; current: Scenario }[] {
  if (!seal) return [];
  const scenarioRefs = listDeltas(change).flatMap(listScenarios);
  const preexistingScenarios = new Set(
    [...effects.values()]
      .flat()
      .flatMap(listScenarioVersions)
      .flatMap(({ scenario, previous }) => (previous ? scenario : [])),
  );
  const isInRequirement = ({ spec, requirement }: ScenarioRef, sealed: WithdrawnRecord): boolean =>
    spec.capability === sealed.capability && (requirement?.name ?? '') === sealed.requirement;
  const withdrawn = [...seal.scenarios.filter(({ link }) => !link), ...(seal.withdrawn ?? [])].flatMap(
    ({ capability, requirement, scenario, rows }) => {
      const sealed = { capability, requirement, scenario, rows };
      const sameNameRefs = scenarioRefs.filter(
        (scenarioRef) => normalizeNameLoosely(scenarioRef.scenario.name) === normalizeNameLoosely(scenario),
      );
      // If no scenario has that name, it may have been renamed, so any new non-executable scenario is a candidate.
      const candidates =
        sameNameRefs.length > 0
          ? sameNameRefs
          : scenarioRefs.filter(
              (scenarioRef) =>
                !isExecutable(scenarioRef.scenario) &&
                !preexistingScenarios.has(scenarioRef.scenario) &&
                !seal.unproved?.includes(scenarioRef.scenario.name),
            );
      const current = (candidates.find((scenarioRef) => isInRequirement(scenarioRef, sealed)) ?? candidates[0])
        ?.scenario;
      const isStillExecuted =
        current &&
        isExecutable(current) &&
        (listUnexecutedRows(current).length === 0 || countExecutableRows(current) >= (rows ?? 0));
      return current && !isStillExecuted ? { sealed, current } : [];
    },
  );
  return [
    ...new Map(
      withdrawn.map((withdrawal) => [JSON.stringify({ ...withdrawal.sealed, rows: undefined }), withdrawal]),
    ).values(),
  ];
}

/** Lists the withdrawn scenarios, each with its name when last executable and its current location. */
export function listWithdrawals(result: ChangeMergeResult, seal: Seal | undefined): NamedNode[] {
  const withdrawn = [
    ...listWithdrawnScenarios([...result.effects.values()].flat()).map(({ previous, current }) => ({
      name: previous.name,
      current,
    })),
    ...listWithdrawalsSinceSeal(result, seal).map(({ sealed, current }) => ({ name: sealed.scenario, current })),
  ].map(({ name, current: { file, line } }) => ({ name, file, line }));
  return [...new Map(withdrawn.map((withdrawal) => [JSON.stringify(withdrawal), withdrawal])).values()];
}

export const NO_LONGER_PROVED = 'no-longer-proved';

export const createUnapprovedWithdrawalWarning = (withdrawn: NamedNode, change: string): Diagnostic =>
  createWarning(
    NO_LONGER_PROVED,
    `"${withdrawn.name}" was executable, and this change removes it from the suite, entirely or in part.`,
    withdrawn,
    `Make it executable again, or have a person run "spec approve ${change}" before the change is merged.`,
  );
