// The scenarios that a `CoverageIndex` joins with the coverage map, and their matches in a query.

import type { Location } from '../model/diagnostic.ts';
import type { TestCase } from '../testing/test-case.ts';

export interface ScenarioName {
  capability: string;
  /** Absent for a scenario outside any requirement. */
  requirement?: string;
  scenario: string;
}

/** A scenario as it is written: the rows of an outline and the tests of a link are combined. */
export interface TracedScenario extends ScenarioName, Location {
  /** The keys of the entries in the coverage map that together are its coverage. */
  coverageKeys: string[];
}

export interface ScenarioMatch {
  scenario: TracedScenario;
  /** Whether only module loading or a suite-level hook executed the code on the scenario's behalf. */
  isSetup: boolean;
}

export const getScenarioName = ({ spec, requirement, sourceScenario }: TestCase): ScenarioName => ({
  capability: spec.capability,
  requirement: requirement?.name,
  scenario: sourceScenario.name,
});

export const formatScenarioName = ({ capability, scenario }: ScenarioName): string => `${capability}#${scenario}`;

export const getRequirementKey = ({ capability, requirement = '' }: ScenarioName): string =>
  `${capability}\n${requirement}`;

export const getScenarioKey = (name: ScenarioName): string => `${getRequirementKey(name)}\n${name.scenario}`;

export const listTracedScenarios = (
  testCases: readonly TestCase[],
  listCoverageKeys: (testCase: TestCase) => string[],
): TracedScenario[] =>
  [...Map.groupBy(testCases, (testCase) => getScenarioKey(getScenarioName(testCase))).values()].map((rows) => {
    const firstRow = rows[0] as TestCase;
    const { file, line } = firstRow.sourceScenario;
    return { ...getScenarioName(firstRow), file, line, coverageKeys: [...new Set(rows.flatMap(listCoverageKeys))] };
  });
