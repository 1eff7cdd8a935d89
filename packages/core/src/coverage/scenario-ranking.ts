// Ranks the scenarios that execute several parts of the code, and groups them by requirement.

import type { Location } from '../model/diagnostic.ts';
import { formatCount } from '../model/names.ts';
import type { CoverageIndex } from './coverage-index.ts';
import { getRequirementKey, type ScenarioMatch, type ScenarioName, type TracedScenario } from './traced-scenario.ts';

export interface RankedScenario extends ScenarioName, Location {
  /** Whether the scenario executes only parts that nearly all scenarios execute. */
  isShared: boolean;
  /** Whether only module loading or a suite-level hook executes the code on the scenario's behalf. */
  isSetup: boolean;
}

export interface UnmeasuredScenario extends ScenarioName, Location {
  reason: string;
}

/** A shorter list of shared and set-up scenarios is no longer than its summary. */
const MIN_SUMMARIZED_COUNT = 5;

const describeScenario = ({
  capability,
  requirement,
  scenario,
  file,
  line,
}: TracedScenario): ScenarioName & Location => ({
  capability,
  requirement,
  scenario,
  file,
  line,
});

/**
 * Combines `matchLists`, each of which has the ranked scenarios of one part of the code. The scenarios of the parts that
 * the fewest execute come first, then those of shared parts, and last those that match through their set-up.
 */
export function rankScenarios(
  index: CoverageIndex,
  matchLists: readonly (readonly ScenarioMatch[])[],
): RankedScenario[] {
  const directLists = matchLists
    .map((matches) => matches.filter(({ isSetup }) => !isSetup).map(({ scenario }) => scenario))
    .sort((a, b) => a.length - b.length);
  const rankedScenarios = new Map<TracedScenario, RankedScenario>();
  const addScenarios = (scenarios: readonly TracedScenario[], isSetup: boolean): void => {
    const isShared = index.isShared(scenarios);
    for (const scenario of scenarios)
      if (!rankedScenarios.has(scenario))
        rankedScenarios.set(scenario, Object.assign(describeScenario(scenario), { isShared, isSetup }));
  };
  for (const scenarios of directLists) addScenarios(scenarios, false);
  for (const matches of matchLists)
    addScenarios(
      matches.filter(({ isSetup }) => isSetup).map(({ scenario }) => scenario),
      true,
    );
  return [...rankedScenarios.values()];
}

export const listUnmeasuredScenarios = (
  index: CoverageIndex,
  scenarios: readonly TracedScenario[],
): UnmeasuredScenario[] =>
  scenarios.flatMap((scenario) => {
    const { isMeasured, reason = 'It has not run on this code.' } = index.getMeasurement(scenario);
    return isMeasured ? [] : { ...describeScenario(scenario), reason };
  });

export interface RequirementGroup {
  /** `capability#requirement`, or the capability for scenarios outside any requirement. */
  address: string;
  scenarios: RankedScenario[];
}

export interface ScenarioSummary {
  /** The particular scenarios by requirement, in the order of their ranks. */
  groups: RequirementGroup[];
  /** One sentence for the shared scenarios and one for the set-up ones, if there are enough to summarize. */
  notes: string[];
}

export function summarizeScenarios(scenarios: readonly RankedScenario[], listsAll = false): ScenarioSummary {
  const commonScenarios = scenarios.filter(({ isShared, isSetup }) => isShared || isSetup);
  const isSummarized = !listsAll && commonScenarios.length >= MIN_SUMMARIZED_COUNT;
  const listedScenarios = scenarios.filter(({ isShared, isSetup }) => !(isSummarized && (isShared || isSetup)));
  const groups = Array.from(Map.groupBy(listedScenarios, getRequirementKey).values(), (group) => {
    const { capability, requirement } = group[0] as RankedScenario;
    return { address: requirement === undefined ? capability : `${capability}#${requirement}`, scenarios: group };
  });
  const notes = Array.from(
    Map.groupBy(isSummarized ? commonScenarios : [], ({ isSetup }) => isSetup),
    ([isSetup, group]) => {
      const scenarioCount = formatCount(group.length, groups.length > 0 ? 'more scenario' : 'scenario');
      const requirementCount = formatCount(new Set(group.map(getRequirementKey)).size, 'requirement');
      return isSetup
        ? `Through module loading or set-up only: ${scenarioCount} of ${requirementCount}.`
        : `Through shared code, which nearly all scenarios execute: ${scenarioCount} of ${requirementCount}.`;
    },
  );
  return { groups, notes };
}
