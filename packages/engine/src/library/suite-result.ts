import type { SupersededScenario as InternalSupersededScenario } from '@specsource/core/testing/build-suite';
import type { TestStatus } from '@specsource/core/testing/test-result';
import type {
  ScenarioResult as InternalScenarioResult,
  SuiteResult as InternalSuiteResult,
} from '../execution/suite-result.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';

type ScenarioResultStatus =
  'passed' | 'failed' | 'undefined' | 'ambiguous' | 'pending' | 'skipped' | 'unknown' | 'missing';

/** The result of one scenario, or of one Examples row of an outline. */
export type ScenarioResult = {
  capability: string;
  requirement: string;
  name: string;
  file: string;
  line: number;
  status: ScenarioResultStatus;
  message?: string;
  /** The first step that did not pass, if the runner reports it. */
  step?: { text: string; file: string; line: number };
  /** Set when the scenario was skipped and `acceptance.optional` allows that. */
  isExcused?: boolean;
  /** The output, logs and text attachments of a scenario that did not pass. */
  log?: string;
  /** The paths of its other attachments, such as screenshots. */
  attached?: string[];
  /** The ids of the linked tests. */
  tests?: string[];
};

type SupersededScenario = {
  capability: string;
  requirement: string;
  name: string;
  file: string;
  line: number;
  supersededBy: string;
};

/** The result of one run of a suite. */
export type SuiteResult = {
  /** Whether every scenario passed and `faults` is empty. */
  isGreen: boolean;
  scenarios: ScenarioResult[];
  counts: Partial<Record<ScenarioResultStatus, number>>;
  /** The number of scenarios that passed through linked tests. */
  linked: number;
  /** The number of scenarios that did not run because those scheduled first did not pass. */
  deferred: number;
  /** Errors of the run as a whole. If there is any, nothing is proved. */
  faults: Diagnostic[];
  /** The number of scenarios and Examples rows that are prose, manual, excluded by tags, or optional and skipped. */
  unproved: number;
  /** The store's capabilities that other repositories prove. */
  foreign: string[];
  /** Whether `acceptance.tags` excluded a scenario or a row. */
  hasLeftOutTags: boolean;
  /** The scenarios that did not run because a started change replaces them. */
  leftOut: SupersededScenario[];
  /** The output of the runner and the steps. */
  output: string;
};

export const serializeScenarioResult = (result: InternalScenarioResult): ScenarioResult => ({
  capability: result.capability,
  requirement: result.requirement,
  name: result.name,
  file: result.file,
  line: result.line,
  status: result.status,
  message: result.message,
  step: result.step && { text: result.step.text, file: result.step.file, line: result.step.line },
  isExcused: result.isOptionalSkip,
  log: result.log,
  attached: result.attachmentFiles,
  tests: result.testIds,
});

export const serializeSupersededScenario = (scenario: InternalSupersededScenario): SupersededScenario => ({
  capability: scenario.capability,
  requirement: scenario.requirement,
  name: scenario.name,
  file: scenario.file,
  line: scenario.line,
  supersededBy: scenario.supersededBy,
});

/** The keys are `status` values, in order of first occurrence. A status that did not occur has no key. */
function serializeStatusCounts(counts: InternalSuiteResult['counts']): SuiteResult['counts'] {
  const publicCounts: SuiteResult['counts'] = {};
  for (const status of Object.keys(counts) as TestStatus[]) publicCounts[status] = counts[status];
  return publicCounts;
}

export const serializeSuiteResult = (suite: InternalSuiteResult): SuiteResult => ({
  isGreen: suite.isSuccessful,
  scenarios: suite.scenarios.map(serializeScenarioResult),
  counts: serializeStatusCounts(suite.counts),
  linked: suite.linkedCount,
  deferred: suite.deferredCount,
  faults: suite.runErrors.map(serializeDiagnostic),
  unproved: suite.unprovedCount,
  hasLeftOutTags: suite.hasTagExclusions,
  foreign: suite.crossRepositoryCapabilities,
  leftOut: suite.supersededScenarios.map(serializeSupersededScenario),
  output: suite.output,
});
