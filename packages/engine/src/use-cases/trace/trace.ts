import type { ExecutedFunction } from '@specsource/core/coverage/coverage-index';
import { findFunctionIndex } from '@specsource/core/coverage/model/source-outline';
import {
  describeUnexecutedRanges,
  type RangeCoverage,
  type UnexecutedRange,
} from '@specsource/core/coverage/range-coverage';
import {
  listUnmeasuredScenarios,
  type RankedScenario,
  rankScenarios,
  type UnmeasuredScenario,
} from '@specsource/core/coverage/scenario-ranking';
import type { ScenarioMatch } from '@specsource/core/coverage/traced-scenario';
import { createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { listScenarios } from '@specsource/core/model/spec-model';
import { listImplementedChanges } from '../../changes/range/default-range.ts';
import { measureRange, relocateRangeCoverage } from '../../changes/range/measure-range.ts';
import { PullRequest } from '../../changes/range/pull-request.ts';
import { createUnmeasuredFilePredicate } from '../../coverage/unmeasured-files.ts';
import { getCurrentFingerprint } from '../../execution/result-store.ts';
import { computeFileDigest } from '../../platform/digest.ts';
import { createUsageError } from '../../platform/operation-error.ts';
import { computeStateSignature } from '../../platform/state-store.ts';
import { parseScenarioAddress } from '../../project/link-targets.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { type Relocator, relocateDiagnostic, relocateFields, relocatePath } from '../../project/relocator.ts';
import { refreshCoverage } from './refresh-coverage.ts';
import { createUnknownTargetError, type FileTarget, resolveFileTarget, selectScenarios } from './trace-target.ts';
import { computeSpecsDigest, loadTracedSuite, type TracedSuite } from './traced-suite.ts';

export interface TraceOptions {
  /** A file with an optional `:line`, or a capability with an optional `#scenario` or `#requirement`. */
  target?: string;
  /** Traces the code that has changed after this revision, instead of `target`. */
  since?: string;
}

interface TraceBase {
  /** The number of scenarios that ran, because the map lacked them. */
  runCount: number;
  diagnostics: Diagnostic[];
}

export interface FileTrace extends TraceBase, FileTarget {
  kind: 'file';
  /** The function that contains `line`. */
  functionName?: string;
  scenarios: RankedScenario[];
  /** False if the file is source code whose execution no scenario could have recorded. */
  isMeasured: boolean;
  /** Empty if `line` is given. */
  unexecuted: UnexecutedRange[];
  unmeasuredScenarios: UnmeasuredScenario[];
}

export interface ScenarioTrace extends TraceBase {
  kind: 'scenario';
  address: string;
  functions: ExecutedFunction[];
  /** The other application files that the scenarios load or read. */
  files: string[];
  isMeasured: boolean;
  unmeasuredScenarios: UnmeasuredScenario[];
}

export interface RangeTrace extends TraceBase {
  kind: 'range';
  since: string;
  coverage: RangeCoverage;
}

export type TraceResult = FileTrace | ScenarioTrace | RangeTrace;

async function traceFile(context: ProjectContext, target: FileTarget, treeDigest: string): Promise<FileTrace> {
  const { file, line } = target;
  const suite = await loadTracedSuite(context);
  const { index, runCount, diagnostics } = await refreshCoverage(context, suite, suite.scenarios, treeDigest);
  const isUnmeasured = await createUnmeasuredFilePredicate(index, context.repository, [file]);
  const isMeasured = index.isApplicationFile(file) && !isUnmeasured(file);
  const outline = index.getOutline(file);
  if (!index.isApplicationFile(file))
    diagnostics.push(
      createWarning(
        'not-application-code',
        'This file is a spec, a test, test support, configuration or a dependency, so it is not traced.',
        getFileLocation(file),
        'For the code of a scenario, run "spec trace <capability>#<scenario>".',
      ),
    );
  // A nested function's first line is also a statement of its parent, but a query for that line means the function.
  const declaredIndex =
    outline?.functions.findLastIndex(
      (candidate) => candidate.line === line && !candidate.isAnonymous && candidate.endLine > line,
    ) ?? -1;
  const listMatches = (): ScenarioMatch[] => {
    if (line === undefined) return index.listFileScenarios(file);
    return declaredIndex < 0 ? index.listLineScenarios(file, line) : index.listFunctionScenarios(file, declaredIndex);
  };
  const matches = listMatches();
  // Nearly all scenarios may use a file, and each of its functions still be particular to a few.
  const splitsByFunction = line === undefined && index.isShared(matches.map(({ scenario }) => scenario));
  const functionMatches = (splitsByFunction ? (outline?.functions ?? []) : []).map((_, functionIndex) =>
    index.listFunctionScenarios(file, functionIndex),
  );
  return {
    kind: 'file',
    ...target,
    functionName: line === undefined ? undefined : outline?.functions[findFunctionIndex(outline, line)]?.name,
    scenarios: rankScenarios(index, [...functionMatches, matches]),
    isMeasured,
    unexecuted: line === undefined && isMeasured ? describeUnexecutedRanges(index, file) : [],
    unmeasuredScenarios: listUnmeasuredScenarios(index, suite.scenarios),
    runCount,
    diagnostics,
  };
}

/** Loads the suite that has `address`. A proposed change is merged in only if the default suite lacks the address. */
async function loadSuiteWithAddress(context: ProjectContext, address: string): Promise<TracedSuite> {
  const suite = await loadTracedSuite(context);
  if (selectScenarios(suite.scenarios, address).length > 0) return suite;
  const [capability] = parseScenarioAddress(address);
  const changes = context.changes.listActive().filter((change) => change.capabilities.includes(capability));
  return changes.length > 0 ? loadTracedSuite(context, changes) : suite;
}

/** Traces an `address` that has no executable scenario. Throws if it has no prose or manual one either. */
async function traceUnexecutable(context: ProjectContext, suite: TracedSuite, address: string): Promise<ScenarioTrace> {
  const scenarios = (await suite.loadSuite()).specs.flatMap(listScenarios).map(({ spec, requirement, scenario }) => ({
    capability: spec.capability,
    requirement: requirement?.name,
    scenario: scenario.name,
    file: scenario.file,
    line: scenario.line,
    reason: 'It has no steps that run, and no linked test.',
  }));
  const unmeasuredScenarios = selectScenarios(scenarios, address);
  if (unmeasuredScenarios.length === 0) throw await createUnknownTargetError(context, address, scenarios);
  const { diagnostics } = suite;
  return {
    kind: 'scenario',
    address,
    functions: [],
    files: [],
    isMeasured: false,
    unmeasuredScenarios,
    runCount: 0,
    diagnostics,
  };
}

async function traceScenarios(context: ProjectContext, address: string, treeDigest: string): Promise<ScenarioTrace> {
  const suite = await loadSuiteWithAddress(context, address);
  const scenarios = selectScenarios(suite.scenarios, address);
  if (scenarios.length === 0) return traceUnexecutable(context, suite, address);
  const { index, runCount, diagnostics } = await refreshCoverage(context, suite, scenarios, treeDigest);
  const functions = index.listFunctions(scenarios);
  const functionFiles = new Set(functions.map(({ file }) => file));
  const unmeasuredScenarios = listUnmeasuredScenarios(index, scenarios);
  return {
    kind: 'scenario',
    address,
    functions,
    files: index
      .listUsedFiles(scenarios)
      .flatMap(({ file, access, isSetup }) => (isSetup || access === 'list' || functionFiles.has(file) ? [] : file)),
    isMeasured: unmeasuredScenarios.length === 0,
    unmeasuredScenarios,
    runCount,
    diagnostics,
  };
}

async function traceRange(context: ProjectContext, since: string, treeDigest: string): Promise<RangeTrace> {
  const pullRequest = await PullRequest.open(context, since);
  const suite = await loadTracedSuite(context, listImplementedChanges(pullRequest));
  const { index, runCount, diagnostics } = await refreshCoverage(context, suite, suite.scenarios, treeDigest);
  return { kind: 'range', since, coverage: await measureRange(context, index, pullRequest), runCount, diagnostics };
}

/** Answers from the coverage map, after it has run the scenarios that are missing from it or stale in it. */
export async function traceProject(project: Project, { target, since }: TraceOptions): Promise<TraceResult> {
  if (!target === (since === undefined))
    throw createUsageError(
      'Give either a file, a capability or --since.',
      'Examples: "spec trace src/cart.ts:12", "spec trace cart" and "spec trace --since main".',
    );
  const context = createProjectContext(project);
  const fileTarget = target ? resolveFileTarget(context, target) : undefined;
  // git reads the working tree while the specs are digested.
  const [{ treeDigest }, specsDigest] = await Promise.all([
    getCurrentFingerprint(context),
    Promise.try(computeSpecsDigest, context),
  ]);
  if (since !== undefined) return traceRange(context, since, treeDigest);
  // The last answer is reused while the code, the specs and the stored runs are unchanged. git may ignore the target.
  const targetKey = fileTarget ? [fileTarget, computeFileDigest(context.files, fileTarget.file)] : target;
  const versionKey = JSON.stringify([targetKey, treeDigest, specsDigest, computeStateSignature(context.files)]);
  const getOrStore = (result?: TraceResult): TraceResult | undefined =>
    context.getOrCompute('trace answer', '', () => result, versionKey);
  const cachedResult = getOrStore();
  if (cachedResult) return cachedResult;
  const result = await (fileTarget
    ? traceFile(context, fileTarget, treeDigest)
    : traceScenarios(context, target ?? '', treeDigest));
  if (result.runCount === 0) getOrStore(result);
  return result;
}

export const relocateTraceResult: Relocator<TraceResult> = (result, relocation) => {
  const [diagnostics, located] = [relocateDiagnostic, { file: relocatePath }];
  if (result.kind === 'range')
    return relocateFields(result, relocation, { coverage: relocateRangeCoverage, diagnostics });
  const commonFields = { unmeasuredScenarios: located, diagnostics };
  return result.kind === 'file'
    ? relocateFields(result, relocation, { ...commonFields, ...located, scenarios: located, unexecuted: located })
    : relocateFields(result, relocation, { ...commonFields, functions: located, files: relocatePath });
};
