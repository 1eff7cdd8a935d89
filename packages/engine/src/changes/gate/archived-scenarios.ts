import { listDeltas } from '@specsource/core/merge/change-model';
import { formatLocation } from '@specsource/core/model/diagnostic';
import { normalizeName } from '@specsource/core/model/names';
import { listScenarios } from '@specsource/core/model/spec-model';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { ChangedScenario } from '../../verification/sensitivity-overrides.ts';
import type { PullRequest } from '../range/pull-request.ts';

const createKey = (...names: string[]): string => names.map(normalizeName).join('\n');

/** Lists the scenarios among `testCases` that the range added or changed by archiving a change. */
export async function listArchivedScenarios(
  pullRequest: PullRequest,
  testCases: readonly TestCase[],
): Promise<ChangedScenario[]> {
  // If several changes have a scenario, the last one gave it its wording.
  const changesByKey = new Map(
    pullRequest
      .listArchivedChanges()
      .flatMap((change) =>
        listDeltas(change).flatMap((delta) =>
          listScenarios(delta).map(({ scenario }) => [createKey(delta.capability, scenario.name), change] as const),
        ),
      ),
  );
  if (changesByKey.size === 0) return [];
  // A scenario that an active change modifies again is checked with that change.
  const testCasesByLocation = Map.groupBy(testCases, ({ sourceScenario }) => formatLocation(sourceScenario));
  return (await pullRequest.listMainSpecScenarioChanges()).flatMap((scenarioChange) => {
    const { kind, capability, name } = scenarioChange;
    const change = changesByKey.get(createKey(capability, name));
    const rows = testCasesByLocation.get(formatLocation(scenarioChange));
    return change && rows && (kind === 'added' || kind === 'changed') ? { change, testCases: rows } : [];
  });
}
