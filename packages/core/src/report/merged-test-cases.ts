import { memoize } from '../model/collections.ts';
import { formatLocation } from '../model/diagnostic.ts';
import type { Scenario, ScenarioRef } from '../model/spec-model.ts';
import { getScenarioSemanticKey } from '../policy/verification/scenario-digests.ts';
import type { Suite } from '../testing/build-suite.ts';
import type { TestCase } from '../testing/test-case.ts';

/** The test cases that run for a scenario after active changes are merged, or else the changes that supersede it. */
export interface MergedTestCases {
  testCases: TestCase[];
  supersededBy: string[];
}

export const groupTestCasesByScenario = (testCases: readonly TestCase[]): Map<Scenario, TestCase[]> =>
  Map.groupBy(testCases, ({ sourceScenario }) => sourceScenario);

/**
 * Returns a function that finds the test cases of a scenario in the merged suite. A change may keep a scenario but
 * rename its requirement or add an invariant; test results are then recorded for the merged form.
 */
export function createMergedTestCaseFinder({
  testCases,
  supersededScenarios,
  mergeResult,
}: Suite): (scenarioRef: ScenarioRef) => MergedTestCases {
  const mergedResults = mergeResult.results.filter((result) => result.isMerged);
  const mainSpecNames = new Map<string, string>();
  const getMainSpecName = (capability: string, name: string): string =>
    mainSpecNames.get(`${capability}\n${name}`) ?? name;
  for (const [capability, effects] of mergedResults.flatMap((result) => [...result.effects])) {
    for (const { operation, name, before } of effects)
      if (operation === 'RENAMED' && before)
        mainSpecNames.set(`${capability}\n${name}`, getMainSpecName(capability, before.requirement.name));
  }

  const getLocationKey = (scenarioRef: ScenarioRef): string =>
    `${formatLocation(scenarioRef.scenario)}\n${getScenarioSemanticKey(scenarioRef)}`;
  const getNameKey = (scenarioRef: ScenarioRef, requirementName: string): string =>
    [scenarioRef.spec.capability, requirementName, scenarioRef.scenario.name, getScenarioSemanticKey(scenarioRef)].join(
      '\n',
    );
  const testCasesByKey = new Map<string, TestCase[]>();
  const changedCapabilities = new Set([
    ...mergeResult.capabilities.keys(),
    ...supersededScenarios.map(({ capability }) => capability),
  ]);
  for (const [scenario, group] of groupTestCasesByScenario(
    testCases.filter(({ spec }) => changedCapabilities.has(spec.capability)),
  )) {
    const scenarioRef = { ...(group[0] as TestCase), scenario };
    testCasesByKey.set(getLocationKey(scenarioRef), group);
    testCasesByKey.set(
      getNameKey(scenarioRef, getMainSpecName(scenarioRef.spec.capability, scenarioRef.requirement?.name ?? '')),
      group,
    );
  }
  const supersedingChanges = new Map(
    supersededScenarios.map((excludedScenario) => [formatLocation(excludedScenario), excludedScenario.supersededBy]),
  );
  const listChangesToCapability = memoize((capability: string) =>
    mergedResults.filter(({ effects }) => effects.has(capability)).map(({ change }) => change.name),
  );

  return (scenarioRef) => {
    const { spec, requirement, scenario } = scenarioRef;
    if (!changedCapabilities.has(spec.capability)) return { testCases: [], supersededBy: [] };
    const supersedingChange = supersedingChanges.get(formatLocation(scenario));
    if (supersedingChange !== undefined) return { testCases: [], supersededBy: [supersedingChange] };
    const isMainSpec = spec.kind === 'truth' && !spec.source.origins;
    // A MODIFIED requirement's scenarios are located in the delta, so fall back to matching by name.
    const matchingTestCases =
      testCasesByKey.get(getLocationKey(scenarioRef)) ??
      (isMainSpec ? testCasesByKey.get(getNameKey(scenarioRef, requirement?.name ?? '')) : undefined);
    // If a scenario of a main spec is not found, a change has modified its Background or tags.
    return {
      testCases: matchingTestCases ?? [],
      supersededBy: !matchingTestCases && isMainSpec ? listChangesToCapability(spec.capability) : [],
    };
  };
}
