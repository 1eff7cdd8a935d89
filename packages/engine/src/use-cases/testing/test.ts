import path from 'node:path';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { memoize } from '@specsource/core/model/collections';
import { createError, type Diagnostic, hasErrors } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import type { Suite } from '@specsource/core/testing/build-suite';
import { listStepDefinitions, listUnusedDefinitions } from '@specsource/core/testing/step-definitions';
import type { TestCase } from '@specsource/core/testing/test-case';
import { isSuccessfulRun, type RunResult, type StepDefinition } from '@specsource/core/testing/test-result';
import { listMergedChanges, verifyRunSensitivity } from '../../changes/gate/gate-rules.ts';
import { listSkippedChanges, runRange } from '../../changes/gate/run-range.ts';
import type { GateSuite } from '../../changes/gate/superseded-scenarios.ts';
import { requireCompleteSuite, type SuiteScope } from '../../changes/load-suite.ts';
import { PullRequest } from '../../changes/range/pull-request.ts';
import { recordShardResults, runAndRecordTests, runAndRecordTestsByPriority } from '../../execution/run-and-record.ts';
import { runTestCases } from '../../execution/run-test-cases.ts';
import { selectTestCases, type TestSelection } from '../../execution/select-test-cases.ts';
import { encodeShardCoverage } from '../../execution/shard-coverage.ts';
import { computeShardFingerprint, type ShardFingerprint } from '../../execution/shard-fingerprint.ts';
import { computeTestCaseIds, mergeShardResults } from '../../execution/shard-results.ts';
import { createStepSuggestions, relocateStepAdvice, type StepSuggestion } from '../../execution/step-suggestions.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { recordOutputFiles } from '../../guard/working-tree.ts';
import { createOperationError, createUsageError, NO_LOCATION } from '../../platform/operation-error.ts';
import { getChangeResult, getHeadCommit } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { getScenarioRunner, getTestCaseKind, prestartStepSession } from '../../runners/adapters/registry.ts';
import type { RunnerSession } from '../../runners/runner.ts';
import { listChangedTestCases } from '../../verification/changed-scenarios.ts';
import { listChangesToVerify, verifyForCrossRepositoryArchive } from '../../verification/cross-repository-results.ts';

export interface SuiteOptions {
  /** Merges this change into the suite, even if it is only proposed. */
  change?: string;
  /** Runs only the main specs. */
  specs?: boolean;
  /** Merges in every active change. */
  all?: boolean;
}

export interface TestOptions extends SuiteOptions, TestSelection {
  /** Runs the scenarios that the commits after this revision must pass. */
  since?: string;
  parallel?: number;
  /** Reports for cucumber-js to write, such as `junit:reports/spec.xml`. */
  formats?: string[];
  /** Passes when there is no executable scenario. */
  allowEmpty?: boolean;
  /** Runs the changes' scenarios and the last failures first, and the remaining scenarios only if those pass. */
  likeliestFirst?: boolean;
  /** Combines and evaluates these outputs of `spec test --shard i/n --json` instead of running tests. */
  results?: string[];
}

export interface TestCommandResult {
  /** Whether the suite passed and is not empty. */
  ok: boolean;
  suite: SuiteResult;
  /** The number of scenarios and Examples rows in the suite, before filtering by tags, names and shard. */
  totalCount: number;
  hasUnmatchedSteps: boolean;
  /** The changes that `spec test` excludes by default because they are not started. */
  proposedChanges: string[];
  /** With `since`: the excluded changes and, if test files changed, how many Then definitions can fail. */
  range?: { notRun: string[]; assertionMutation?: { definitionCount: number; canFailCount: number } };
  /**
   * For shards: an id for each result in `suite`, and the tree and commit that a single shard ran against. With a
   * store, also the changes that the run attests and their scenarios that can fail.
   */
  sharding?: {
    ids: (string | undefined)[];
    tree?: ShardFingerprint;
    commit?: string;
    repository?: string;
    canFail?: string[];
    vouched?: string[];
    /** The result of `encodeShardCoverage`, for a single shard. */
    coverage?: string;
  };
  diagnostics: Diagnostic[];
}

export interface StepsResult {
  ok: boolean;
  /** The steps that have no definition, or more than one. */
  steps: StepSuggestion[];
  definitions: StepDefinition[];
  unused: StepDefinition[];
  diagnostics: Diagnostic[];
}

function resolveScope(
  { changes }: ProjectContext,
  { change, specs, all }: SuiteOptions,
  defaultScope: SuiteScope,
): SuiteScope {
  if ([change, specs, all].filter(Boolean).length > 1)
    throw createUsageError('Give only one of a change, --specs and --all.');
  if (change !== undefined) return [changes.require(change)];
  return specs ? 'none' : all ? 'all' : defaultScope;
}

function requireCapability(
  context: ProjectContext,
  capability: 'supportsDryRun' | 'supportsFormats',
  option: string,
): void {
  if (!getScenarioRunner(context, 'steps').adapter.capabilities[capability])
    throw createOperationError(
      'unsupported',
      `${option} needs cucumber-js, and this project has another runner.`,
      "Use that runner's own option.",
    );
}

function prepareReportFormats(context: ProjectContext, formats: readonly string[]): [string, string][] {
  const reports = formats.map((format): [string, string] => {
    const [, type, file] = /^(html|junit|message|json):(.+)$/.exec(format) ?? [];
    if (!type || !file)
      throw createUsageError(
        `Invalid --format value "${format}".`,
        'Write html:<file>, junit:<file> or message:<file>.',
      );
    return [type, path.resolve(context.environment.cwd, file)];
  });
  requireCapability(context, 'supportsFormats', '--format');
  recordOutputFiles(
    context,
    reports.map(([, file]) => file),
  );
  return reports;
}

/** Matches steps to their definitions without running them. */
export async function listSteps(project: Project, options: SuiteOptions): Promise<StepsResult> {
  const context = createProjectContext(project);
  await using stepSession = prestartStepSession(context);
  // The default scope is `all`, so that a definition used only by a proposed change is not reported as unused.
  const suite = await requireCompleteSuite(context, resolveScope(context, options, 'all'));
  requireCapability(context, 'supportsDryRun', '--steps');
  const runResult = await runTestCases(
    context,
    suite.testCases.filter((testCase) => getTestCaseKind(testCase) === 'steps'),
    { dryRun: true, stepSession },
  );
  const steps = createStepSuggestions(context, runResult);
  return {
    ok: steps.length + runResult.runErrors.length === 0,
    steps,
    definitions: listStepDefinitions(runResult),
    unused: listUnusedDefinitions(runResult),
    diagnostics: runResult.runErrors,
  };
}

function createEmptySuiteError(
  { changes, settings }: ProjectContext,
  { change }: TestOptions,
  { crossRepositoryCapabilities }: Suite,
): Diagnostic {
  if (crossRepositoryCapabilities.length > 0)
    return createError(
      'empty-suite',
      `Nothing runs here: ${truncateList(6, crossRepositoryCapabilities).join(', ')} must be proved by other repositories.`,
      NO_LOCATION,
      'Run the tests there, or pass --allow-empty.',
    );
  const { tags } = settings.get('acceptance');
  const proposedHint =
    changes.listActive().length > 0 && change === undefined
      ? ' A change that is only proposed runs with "spec test <change>".'
      : '';
  const hint = `Write one in a gherkin fence, link one to a test with "spec link", or pass --allow-empty.${proposedHint}${tags ? ` Only scenarios that match "${tags}" run.` : ''}`;
  return createError('empty-suite', 'There is no executable scenario, so nothing is proved.', NO_LOCATION, hint);
}

type RunnableSuite = Suite & Partial<GateSuite>;

async function runTestCommand(
  context: ProjectContext,
  options: TestOptions,
  stepSession?: RunnerSession,
): Promise<TestCommandResult> {
  const { shard, results, parallel, since } = options;
  // A shard's result may contain a replacement instead of the scenario that it supersedes.
  const getTestCaseIds = memoize(({ testCases, replacements = [] }: RunnableSuite) =>
    computeTestCaseIds([...new Set([...testCases, ...replacements.flatMap((replacement) => replacement.testCases)])]),
  );
  // With a store, the output of any run may be passed to another repository as proof.
  const isExportable = shard !== undefined || (context.store !== undefined && !results);
  const runOrigin = isExportable && {
    tree: await computeShardFingerprint(context),
    commit: await getHeadCommit(context),
    repository: context.getRepositoryName?.(),
  };
  const runOrCombineTests = async (suite: RunnableSuite, replacementTestCases?: TestCase[]): Promise<RunResult> => {
    const testCases = replacementTestCases ?? selectTestCases(suite.testCases, options);
    const formats =
      options.formats && !replacementTestCases ? prepareReportFormats(context, options.formats) : undefined;
    if (results)
      return recordShardResults(context, await mergeShardResults(context, getTestCaseIds(suite), testCases, results));
    // A failure of a superseded scenario must not defer the other scenarios.
    if (!options.likeliestFirst || formats || testCases !== suite.testCases || suite.replacements?.length)
      return runAndRecordTests(context, testCases, testCases === suite.testCases, {
        parallel,
        formats,
        stepSession,
      });
    const changeTestCases = listChangedTestCases(
      suite.mergeResult.results.map(({ change }) => change as StoredChange),
      suite,
    );
    return runAndRecordTestsByPriority(
      context,
      testCases,
      { priorityTestCases: changeTestCases },
      { parallel, stepSession },
    );
  };
  const coverageMaps: CoverageMap[] = [];
  const runSelectedTests: typeof runOrCombineTests = async (...args) => {
    const partialResult = await runOrCombineTests(...args);
    if (partialResult.coverage) coverageMaps.push(partialResult.coverage);
    return partialResult;
  };
  const pullRequest = since === undefined ? undefined : await PullRequest.open(context, since);
  const rangeRun = pullRequest && (await runRange(context, pullRequest, runSelectedTests));
  const suite = rangeRun?.suite ?? (await requireCompleteSuite(context, resolveScope(context, options, 'under way')));
  const runResult = rangeRun?.runResult ?? (await runSelectedTests(suite));
  const skippedChanges = rangeRun && listSkippedChanges(context, rangeRun);
  const touchedChanges = listMergedChanges(context, suite).filter((change) =>
    pullRequest?.listTouchedChanges().includes(change),
  );
  // The job that combines the shards may be unable to run tests, and each shard has already mutated its own Then steps.
  const sensitivity =
    rangeRun && !results ? await verifyRunSensitivity(context, touchedChanges, rangeRun, pullRequest) : undefined;
  const changesToAttest =
    context.store && !results && !options.likeliestFirst && isSuccessfulRun(runResult)
      ? listChangesToVerify(context, suite, options.change)
      : [];
  const attestation =
    changesToAttest.length > 0
      ? await verifyForCrossRepositoryArchive(context, changesToAttest, suite, runResult)
      : undefined;
  const proofDiagnostics = [...(sensitivity?.diagnostics ?? []), ...(attestation?.diagnostics ?? [])];
  const listTestCaseIds = (testCases: readonly TestCase[]): string[] =>
    testCases.map((testCase) => getTestCaseIds(suite).get(testCase) ?? '');
  const isAllSkipped =
    shard === undefined &&
    runResult.results.length > 0 &&
    runResult.results.every(({ isOptionalSkip }) => isOptionalSkip);
  const isEmpty = suite.testCases.length === 0 || isAllSkipped;
  const emptySuiteErrors =
    isEmpty && !options.allowEmpty && !skippedChanges?.length
      ? [
          isAllSkipped
            ? createError('empty-suite', 'Every scenario was skipped, so nothing is proved.', NO_LOCATION)
            : createEmptySuiteError(context, options, suite),
        ]
      : [];
  return {
    ok: isSuccessfulRun(runResult) && emptySuiteErrors.length === 0 && !hasErrors(proofDiagnostics),
    suite: createSuiteResult(suite, runResult),
    totalCount: suite.testCases.length,
    hasUnmatchedSteps: runResult.results.some(({ unmatchedSteps }) =>
      unmatchedSteps.some(({ status }) => status === 'undefined'),
    ),
    proposedChanges:
      (options.change ?? since ?? options.specs) === undefined
        ? context.changes
            .listActive()
            .flatMap((change) => (getChangeResult(suite.mergeResult, change) ? [] : change.name))
        : [],
    range: skippedChanges && { notRun: skippedChanges, assertionMutation: sensitivity?.assertionMutation },
    sharding:
      isExportable || results
        ? {
            ids: listTestCaseIds(runResult.results.map(({ testCase }) => testCase)),
            ...runOrigin,
            canFail: attestation && listTestCaseIds(attestation.canFail),
            vouched: attestation && changesToAttest.map(({ name }) => name),
            coverage:
              shard !== undefined && coverageMaps.length > 0
                ? await encodeShardCoverage(context, coverageMaps)
                : undefined,
          }
        : undefined,
    diagnostics: [
      ...suite.diagnostics,
      ...runResult.runErrors,
      ...(runResult.warnings ?? []),
      ...emptySuiteErrors,
      ...proofDiagnostics,
    ],
  };
}

/** Runs the main specs, merged with the changes in progress. */
export async function testProject(project: Project, options: TestOptions = {}): Promise<TestCommandResult> {
  if (options.results && options.shard !== undefined)
    throw createUsageError('--results combines all shards, so it cannot be used with --shard.');
  if (options.since !== undefined && (options.change !== undefined || options.specs || options.all))
    throw createUsageError(
      '--since chooses the changes itself, so it cannot be combined with a change, --specs or --all.',
    );
  const context = createProjectContext(project);
  await using stepSession = options.results ? undefined : prestartStepSession(context);
  return await runTestCommand(context, options, stepSession);
}

export const relocateStepsResult = createRelocator<StepsResult>({
  steps: relocateStepAdvice,
  definitions: { file: relocatePath },
  unused: { file: relocatePath },
  diagnostics: relocateDiagnostic,
});

export const relocateTestCommandResult = createRelocator<TestCommandResult>({
  suite: relocateSuiteResult,
  diagnostics: relocateDiagnostic,
});
