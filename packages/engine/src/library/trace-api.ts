import type { RangeCoverage as InternalRangeCoverage, UnexecutedRange } from '@specsource/core/coverage/range-coverage';
import type {
  UnmeasuredScenario as InternalUnmeasuredScenario,
  RankedScenario,
} from '@specsource/core/coverage/scenario-ranking';
import type { TraceResult as InternalTraceResult } from '../use-cases/trace/trace.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';

export type TraceOptions = {
  /** A file with an optional `:line`, or a capability with an optional `#scenario` or `#requirement`. */
  target?: string;
  /** Traces the code that has changed after this revision, instead of `target`. */
  since?: string;
};

type ScenarioLocation = { capability: string; requirement?: string; scenario: string; file: string; line: number };

type TracedScenario = ScenarioLocation & {
  /** Whether the scenario executes only the part of the code that nearly all scenarios execute. */
  isShared: boolean;
  /** Whether only module loading or a suite-level hook executes the code on the scenario's behalf. */
  isSetup: boolean;
};

type UnmeasuredScenario = ScenarioLocation & { reason: string };

type LineRange = { file: string; line: number; endLine: number; function?: string };

type TracedFunction = {
  file: string;
  name: string;
  line: number;
  endLine: number;
  /** The number of scenarios in the map that execute the function. */
  scenarioCount: number;
  isShared: boolean;
  isSetup: boolean;
};

export type RangeCoverage = {
  /** The scenarios that execute or read changed code, most particular first. */
  scenarios: TracedScenario[];
  /** The changed lines that no scenario executes. */
  unexecuted: LineRange[];
  changedLineCount: number;
  executedLineCount: number;
  unmeasuredFiles: string[];
  unmeasuredScenarios: UnmeasuredScenario[];
};

type TraceAnswer = {
  /** The number of scenarios that ran, because the map lacked them. */
  runCount: number;
} & (
  | {
      kind: 'file';
      file: string;
      line?: number;
      /** The function that contains `line`. */
      function?: string;
      scenarios: TracedScenario[];
      isMeasured: boolean;
      /** Empty if `line` is given. */
      unexecuted: LineRange[];
      unmeasuredScenarios: UnmeasuredScenario[];
    }
  | {
      kind: 'scenario';
      /** Those that the fewest scenarios execute come first. */
      functions: TracedFunction[];
      /** The other application files that the scenarios load or read. */
      files: string[];
      isMeasured: boolean;
      unmeasuredScenarios: UnmeasuredScenario[];
    }
  | ({ kind: 'range'; since: string } & RangeCoverage)
);

export type TraceResult = TraceAnswer & { ok: boolean; diagnostics: Diagnostic[] };

const serializeLocation = (scenario: RankedScenario | InternalUnmeasuredScenario): ScenarioLocation => ({
  capability: scenario.capability,
  requirement: scenario.requirement,
  scenario: scenario.scenario,
  file: scenario.file,
  line: scenario.line,
});

const serializeScenario = (scenario: RankedScenario): TracedScenario =>
  Object.assign(serializeLocation(scenario), { isShared: scenario.isShared, isSetup: scenario.isSetup });

const serializeUnmeasuredScenario = (scenario: InternalUnmeasuredScenario): UnmeasuredScenario =>
  Object.assign(serializeLocation(scenario), { reason: scenario.reason });

const serializeLineRange = ({ file, line, endLine, functionName }: UnexecutedRange): LineRange => ({
  file,
  line,
  endLine,
  function: functionName,
});

export const serializeRangeCoverage = (coverage: InternalRangeCoverage): RangeCoverage => ({
  scenarios: coverage.scenarios.map(serializeScenario),
  unexecuted: coverage.unexecuted.map(serializeLineRange),
  changedLineCount: coverage.changedLineCount,
  executedLineCount: coverage.executedLineCount,
  unmeasuredFiles: coverage.unmeasuredFiles,
  unmeasuredScenarios: coverage.unmeasuredScenarios.map(serializeUnmeasuredScenario),
});

export function serializeTraceAnswer(result: InternalTraceResult): TraceAnswer {
  const { runCount } = result;
  if (result.kind === 'range')
    return { kind: 'range', since: result.since, ...serializeRangeCoverage(result.coverage), runCount };
  const commonFields = {
    isMeasured: result.isMeasured,
    unmeasuredScenarios: result.unmeasuredScenarios.map(serializeUnmeasuredScenario),
    runCount,
  };
  if (result.kind === 'file')
    return {
      kind: 'file',
      file: result.file,
      line: result.line,
      function: result.functionName,
      scenarios: result.scenarios.map(serializeScenario),
      unexecuted: result.unexecuted.map(serializeLineRange),
      ...commonFields,
    };
  const functions = result.functions.map(({ file, name, line, endLine, scenarioCount, isShared, isSetup }) => ({
    file,
    name,
    line,
    endLine,
    scenarioCount,
    isShared,
    isSetup,
  }));
  return { kind: 'scenario', functions, files: result.files, ...commonFields };
}

export const serializeTraceResult = (result: InternalTraceResult): TraceResult => ({
  ok: true,
  ...serializeTraceAnswer(result),
  diagnostics: result.diagnostics.map(serializeDiagnostic),
});
