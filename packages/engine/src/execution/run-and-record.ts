import type { TestCase } from '@specsource/core/testing/test-case';
import { combineRunResults, isSuccessfulRun, type RunResult } from '@specsource/core/testing/test-result';
import { withStateLock } from '../platform/writing/state-lock.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { saveAttachments } from './attachments.ts';
import { recordBuildOutput } from './build-output.ts';
import { storeCoverage } from './coverage-store.ts';
import type { Fingerprint } from './fingerprint.ts';
import { createLastFailureMatcher, createLastResultLookup, getCurrentFingerprint, recordRun } from './result-store.ts';
import { runTestCases, type TestRunOptions } from './run-test-cases.ts';
import { orderByPriority } from './select-test-cases.ts';

const runRecordedTestCases: typeof runTestCases = (context, testCases, options) =>
  runTestCases(context, testCases, { ...options, recordsCoverage: true });

async function saveRunResult(
  context: ProjectContext,
  runResult: RunResult,
  fingerprint: Fingerprint,
  isFullSuite: boolean,
): Promise<RunResult> {
  saveAttachments(context, runResult.results);
  await withStateLock(context.files, context.environment, () => {
    recordRun(context, runResult, fingerprint, isFullSuite);
    if (runResult.coverage) storeCoverage(context, runResult.coverage, fingerprint.treeDigest);
  });
  return runResult;
}

/**
 * Stores the coverage and the results in `runResult`, which combines shards, as if they had run in this checkout. Stores
 * nothing if a shard is invalid.
 */
export async function recordShardResults(context: ProjectContext, runResult: RunResult): Promise<RunResult> {
  if (runResult.runErrors.length > 0) return runResult;
  const fingerprint = await getCurrentFingerprint(context);
  await withStateLock(context.files, context.environment, () => {
    const getLastResult = createLastResultLookup(context, fingerprint);
    // A current result of this checkout has more details than a shard result, such as the step definitions.
    const results = runResult.results.filter(({ testCase, status }) => {
      const { storedResult, staleReason } = getLastResult(testCase);
      return status !== 'missing' && (staleReason !== undefined || storedResult?.status !== status);
    });
    recordRun(context, { ...runResult, results }, fingerprint, false);
    if (runResult.coverage) storeCoverage(context, runResult.coverage, fingerprint.treeDigest);
  });
  return runResult;
}

/** Runs `testCases`, and stores their results for the report and the stop hook. */
export async function runAndRecordTests(
  context: ProjectContext,
  testCases: readonly TestCase[],
  isFullSuite = true,
  options: TestRunOptions = {},
): Promise<RunResult> {
  if (testCases.length === 0) return combineRunResults([], []);
  using _buildOutput = await recordBuildOutput(context);
  // The fingerprint is computed first, so that an edit during the run makes the results stale.
  const fingerprint = await getCurrentFingerprint(context);
  return await saveRunResult(
    context,
    await runRecordedTestCases(context, testCases, options),
    fingerprint,
    isFullSuite,
  );
}

export interface PriorityOptions {
  /** The test cases that the changes in progress add or modify. */
  priorityTestCases: readonly TestCase[];
  /** Set if the work is incomplete regardless of the other results, so the full suite is not run. */
  isUnfinished?: boolean;
}

/**
 * Runs `priorityTestCases` and the last failures first, and the full suite only if they pass. The full run repeats them
 * in suite order, as `archive` does, because one scenario may leave state that breaks another.
 */
export async function runAndRecordTestsByPriority(
  context: ProjectContext,
  testCases: readonly TestCase[],
  { priorityTestCases, isUnfinished = false }: PriorityOptions,
  options: TestRunOptions = {},
): Promise<RunResult> {
  const [prioritySet, hasFailed] = [new Set(priorityTestCases), createLastFailureMatcher(context)];
  const [firstStage, remainingTestCases] = orderByPriority(
    testCases,
    (testCase) => prioritySet.has(testCase) || hasFailed(testCase),
  );
  if (remainingTestCases.length === 0 || (firstStage.length === 0 && !isUnfinished))
    return runAndRecordTests(context, testCases, true, options);
  using _buildOutput = await recordBuildOutput(context);
  const fingerprint = await getCurrentFingerprint(context);
  const firstStageResult = await runRecordedTestCases(context, firstStage, options);
  if (isSuccessfulRun(firstStageResult) && !isUnfinished)
    return await saveRunResult(context, await runRecordedTestCases(context, testCases, options), fingerprint, true);
  return await saveRunResult(
    context,
    { ...firstStageResult, deferredCount: remainingTestCases.length },
    fingerprint,
    false,
  );
}
