// The stops that the stop hook has rejected, and their stored format.

import type { LocatedLine } from '@specsource/core/generator/located-lines';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import type { SupersededScenario } from '@specsource/core/testing/build-suite';
import { isFailure, type TestStatus } from '@specsource/core/testing/test-result';
import type { ScenarioResult, SuiteResult } from '../execution/suite-result.ts';
import { readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createSecretMasker } from '../project/secret-masker.ts';

/** The reasons why an agent's work is incomplete. */
export interface IncompleteWork {
  diagnostics: Diagnostic[];
  /** The failing run, truncated to `MAX_STORED_FAILURE_COUNT` failures. Absent if the suite could not run. */
  suite?: SuiteResult;
  /** The command that shows the remaining work. */
  command: string;
}

/** A rejected stop, with digests of the working tree and suite that it applies to. */
export interface RejectedStop extends IncompleteWork {
  stateDigests: string[];
}

const REJECTED_STOPS_STATE_NAME = 'refused-stops';
const MAX_STORED_REJECTION_COUNT = 21;
const MAX_STORED_FAILURE_COUNT = 10;
const MAX_STORED_OUTPUT_LENGTH = 2000;

/** The stored format of a `RejectedStop`. The keys of the record types must not change. */
interface RejectedStopRecord {
  states: string[];
  diagnostics: DiagnosticRecord[];
  suite?: RejectedSuiteRecord;
  command: string;
}

interface RejectedSuiteRecord {
  isGreen: boolean;
  scenarios: FailedScenarioRecord[];
  counts: Partial<Record<TestStatus, number>>;
  linked: number;
  deferred: number;
  faults: DiagnosticRecord[];
  unproved: number;
  hasLeftOutTags: boolean;
  foreign: string[];
  leftOut: SupersededScenarioRecord[];
  output: string;
}

interface FailedScenarioRecord {
  capability: string;
  requirement: string;
  name: string;
  file: string;
  line: number;
  status: TestStatus;
  message?: string;
  step?: StepRecord;
  isExcused?: boolean;
  log?: string;
  attached?: string[];
  tests?: string[];
}

interface DiagnosticRecord {
  code: string;
  severity: 'error' | 'warning';
  message: string;
  file: string;
  line: number;
  column?: number;
  hint?: string;
}

interface StepRecord {
  text: string;
  file: string;
  line: number;
}

interface SupersededScenarioRecord {
  capability: string;
  requirement: string;
  name: string;
  file: string;
  line: number;
  supersededBy: string;
}

// These three records have the same keys as their internal types, so one function serializes and parses each. Renaming
// an internal property is then a compile error.
const copyDiagnostic = ({ code, severity, message, file, line, column, hint }: Diagnostic): DiagnosticRecord => ({
  code,
  severity,
  message,
  file,
  line,
  column,
  hint,
});

const copyStep = ({ text, file, line }: LocatedLine): StepRecord => ({ text, file, line });

const copySupersededScenario = (scenario: SupersededScenario): SupersededScenarioRecord => ({
  capability: scenario.capability,
  requirement: scenario.requirement,
  name: scenario.name,
  file: scenario.file,
  line: scenario.line,
  supersededBy: scenario.supersededBy,
});

const serializeScenario = (scenario: ScenarioResult): FailedScenarioRecord => ({
  capability: scenario.capability,
  requirement: scenario.requirement,
  name: scenario.name,
  file: scenario.file,
  line: scenario.line,
  status: scenario.status,
  message: scenario.message,
  step: scenario.step && copyStep(scenario.step),
  isExcused: scenario.isOptionalSkip,
  log: scenario.log,
  attached: scenario.attachmentFiles,
  tests: scenario.testIds,
});

const parseScenario = (record: FailedScenarioRecord): ScenarioResult => ({
  capability: record.capability,
  requirement: record.requirement,
  name: record.name,
  file: record.file,
  line: record.line,
  status: record.status,
  message: record.message,
  step: record.step && copyStep(record.step),
  isOptionalSkip: record.isExcused,
  log: record.log,
  attachmentFiles: record.attached,
  testIds: record.tests,
});

const serializeSuite = (suite: SuiteResult): RejectedSuiteRecord => ({
  isGreen: suite.isSuccessful,
  scenarios: suite.scenarios.map(serializeScenario),
  counts: suite.counts,
  linked: suite.linkedCount,
  deferred: suite.deferredCount,
  faults: suite.runErrors.map(copyDiagnostic),
  unproved: suite.unprovedCount,
  hasLeftOutTags: suite.hasTagExclusions,
  foreign: suite.crossRepositoryCapabilities,
  leftOut: suite.supersededScenarios.map(copySupersededScenario),
  output: suite.output,
});

const parseSuite = (record: RejectedSuiteRecord): SuiteResult => ({
  isSuccessful: record.isGreen,
  scenarios: record.scenarios.map(parseScenario),
  counts: record.counts,
  linkedCount: record.linked,
  deferredCount: record.deferred,
  runErrors: record.faults.map(copyDiagnostic),
  unprovedCount: record.unproved,
  hasTagExclusions: record.hasLeftOutTags,
  crossRepositoryCapabilities: record.foreign,
  supersededScenarios: record.leftOut.map(copySupersededScenario),
  output: record.output,
});

const serializeRejectedStop = (rejection: RejectedStop): RejectedStopRecord => ({
  states: rejection.stateDigests,
  diagnostics: rejection.diagnostics.map(copyDiagnostic),
  suite: rejection.suite && serializeSuite(rejection.suite),
  command: rejection.command,
});

const parseRejectedStop = (record: RejectedStopRecord): RejectedStop => ({
  stateDigests: record.states,
  diagnostics: record.diagnostics.map(copyDiagnostic),
  suite: record.suite && parseSuite(record.suite),
  command: record.command,
});

/** Reduces `suite` to its first failures and the end of its output, which limits the size of the state file. */
export const truncateSuiteResult = (suite: SuiteResult): SuiteResult => ({
  ...suite,
  scenarios: suite.scenarios.filter(isFailure).slice(0, MAX_STORED_FAILURE_COUNT),
  output: suite.output.slice(-MAX_STORED_OUTPUT_LENGTH),
});

export const readRejectedStops = ({ files }: ProjectContext): RejectedStop[] =>
  (readState<RejectedStopRecord[]>(files, REJECTED_STOPS_STATE_NAME) ?? []).map(parseRejectedStop);

/** Masks the secrets in `work`, which an earlier version may have stored unmasked. */
export function maskIncompleteWork(
  context: ProjectContext,
  { diagnostics, suite, command }: IncompleteWork,
): IncompleteWork {
  const { maskText, maskDiagnostic, maskResult } = createSecretMasker(context);
  return {
    diagnostics: diagnostics.map(maskDiagnostic),
    suite: suite && {
      ...suite,
      scenarios: suite.scenarios.map(maskResult),
      runErrors: suite.runErrors.map(maskDiagnostic),
      output: maskText(suite.output),
    },
    command,
  };
}

/** Stores the last `MAX_STORED_REJECTION_COUNT` of `rejections`. */
export const writeRejectedStops = ({ files }: ProjectContext, rejections: readonly RejectedStop[]): void =>
  writeState(
    files,
    REJECTED_STOPS_STATE_NAME,
    rejections.slice(-MAX_STORED_REJECTION_COUNT).map(serializeRejectedStop),
  );
