import { listDeltas } from '@specsource/core/merge/change-model';
import { findChangedProseScenarios } from '@specsource/core/merge/proof-policy';
import { normalizeName } from '@specsource/core/model/names';
import type { Scenario } from '@specsource/core/model/spec-model';
import {
  computeScenarioDigests,
  type DigestedScenario,
  listChangedScenarios,
} from '@specsource/core/policy/verification/scenario-digests';
import type { Suite } from '@specsource/core/testing/build-suite';
import type { TestCase } from '@specsource/core/testing/test-case';
import { computeDigest } from '../platform/digest.ts';
import { getChangeResult } from '../project/context-queries.ts';
import type { StoredChange } from '../project/stored-change.ts';

/** Lists the scenarios that `change` adds or modifies, each with its test cases in `suite`. */
export function listChangedScenariosWithTestCases(
  change: StoredChange,
  suite: Suite,
): (DigestedScenario & { testCases: TestCase[] })[] {
  const result = getChangeResult(suite.mergeResult, change);
  const createKey = (...names: (string | undefined)[]): string =>
    names.map((name) => normalizeName(name ?? '')).join('\n');
  const testCasesByKey = Map.groupBy(suite.testCases, ({ spec, requirement, sourceScenario }) =>
    createKey(spec.capability, requirement?.name, sourceScenario.name),
  );
  // Another change may have renamed the requirement.
  const mergedNames = new Map([...result.effects.values()].flat().map(({ entry, name }) => [entry?.requirement, name]));
  const scenarios = computeScenarioDigests(listDeltas(change), computeDigest).map((candidate) => {
    const { capability, requirement, scenario } = candidate.record;
    const name =
      (candidate.scenarioRef?.requirement && mergedNames.get(candidate.scenarioRef.requirement)) ?? requirement;
    return {
      ...candidate,
      testCases: (candidate.scenarioRef && testCasesByKey.get(createKey(capability, name, scenario))) ?? [],
    };
  });
  const [changedStepScenarios, changedProseScenarios] = [
    new Set<DigestedScenario>(listChangedScenarios(scenarios, result)),
    findChangedProseScenarios(result),
  ];
  return scenarios.filter(
    (candidate) =>
      !suite.crossRepositoryCapabilities.includes(candidate.record.capability) &&
      (changedStepScenarios.has(candidate) ||
        (candidate.testCases[0]?.link && changedProseScenarios.has(candidate.scenarioRef?.scenario as Scenario))),
  );
}

/** Lists the test cases that `changes` add or modify. */
export const listChangedTestCases = (changes: readonly StoredChange[], suite: Suite): TestCase[] =>
  changes
    .flatMap((change) =>
      getChangeResult(suite.mergeResult, change)?.isMerged ? listChangedScenariosWithTestCases(change, suite) : [],
    )
    .flatMap(({ testCases }) => testCases);
