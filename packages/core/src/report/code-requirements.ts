// The report's requirements as the coverage map sees them, and the code of each.

import type { CoverageIndex } from '../coverage/coverage-index.ts';
import { type RequirementCode, summarizeRequirementCode } from '../coverage/requirement-code.ts';
import { getScenarioKey, listTracedScenarios, type TracedScenario } from '../coverage/traced-scenario.ts';
import type { TestCase } from '../testing/test-case.ts';
import type { ScenarioStatus } from './scenario-status.ts';

/** A requirement of a main spec or of a change, or the scenarios of a capability outside any requirement. */
export interface RequirementLink {
  /** The anchor on the page. */
  id: string;
  /** `capability#requirement`, or only the capability. */
  address: string;
  change?: string;
}

export interface ReportedRequirement extends RequirementLink {
  statuses: ScenarioStatus[];
}

export interface RequirementCodeEntry extends RequirementLink, RequirementCode {
  /** Whether any of its scenarios was recorded on an earlier working tree. */
  isStale: boolean;
}

const isCurrent = ({ results }: ScenarioStatus): boolean =>
  results.every(({ lastResult }) => lastResult && !lastResult.staleReason);

/** Converts the scenarios of `requirements` to those of a `CoverageIndex`, and relates the two. */
export class TracedRequirements {
  /** A scenario that a change leaves as it is belongs to the first requirement that has it. */
  private readonly owners = new Map<TracedScenario, { link: RequirementLink; isCurrent: boolean }>();
  private readonly scenariosByLink = new Map<RequirementLink, TracedScenario[]>();

  constructor(requirements: readonly ReportedRequirement[], listCoverageKeys: (testCase: TestCase) => string[]) {
    const scenariosByKey = new Map<string, TracedScenario>();
    for (const { statuses, ...link } of requirements)
      for (const status of statuses) {
        const testCases = status.state === 'superseded' ? [] : status.results.map(({ testCase }) => testCase);
        for (const candidate of listTracedScenarios(testCases, listCoverageKeys)) {
          const scenario = scenariosByKey.getOrInsert(
            `${getScenarioKey(candidate)}\n${candidate.coverageKeys}`,
            candidate,
          );
          this.owners.getOrInsert(scenario, { link, isCurrent: isCurrent(status) });
          this.scenariosByLink.getOrInsert(link, []).push(scenario);
        }
      }
  }

  listScenarios(): TracedScenario[] {
    return [...this.owners.keys()];
  }

  readonly getRequirement = (scenario: TracedScenario): RequirementLink =>
    this.owners.get(scenario)?.link as RequirementLink;

  isStale(index: CoverageIndex, scenario: TracedScenario): boolean {
    return !this.owners.get(scenario)?.isCurrent && index.getMeasurement(scenario).isRecorded;
  }

  /** `mapPath` converts a path in `index` to the path that the report shows. */
  listCodeEntries(index: CoverageIndex, mapPath: (file: string) => string): RequirementCodeEntry[] {
    return Array.from(this.scenariosByLink, ([link, scenarios]) => {
      const code = summarizeRequirementCode(index, scenarios);
      return {
        ...link,
        ...code,
        functions: code.functions.map((executed) => ({ ...executed, file: mapPath(executed.file) })),
        isStale: scenarios.some((scenario) => this.isStale(index, scenario)),
      };
    });
  }
}
