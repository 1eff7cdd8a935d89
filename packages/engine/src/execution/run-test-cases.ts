import { stripVTControlCharacters } from 'node:util';
import { createTagMatcher } from '@specsource/core/model/tag-expression';
import type { TestCase } from '@specsource/core/testing/test-case';
import { combineRunResults, type RunResult } from '@specsource/core/testing/test-result';
import type { ProjectContext } from '../project/project-context.ts';
import { getScenarioRunner, getTestCaseKind } from '../runners/adapters/registry.ts';
import type { RunnerSession, RunOptions } from '../runners/runner.ts';
import { checkSandboxFailure } from '../runners/sandbox-warning.ts';
import { openSession } from '../runners/session.ts';
import { shortenStackTrace } from '../runners/stack-traces.ts';
import { runLinkedTestCases } from './run-linked-test-cases.ts';

const MAX_LOG_LENGTH = 8000;

export interface TestRunOptions extends Omit<RunOptions, 'reportProgress'> {
  /** The result of `prestartStepSession`. The caller disposes of it. */
  stepSession?: RunnerSession;
}

/** Dispatches each of `testCases` to the runner for its kind. */
export async function runTestCases(
  context: ProjectContext,
  testCases: readonly TestCase[],
  { stepSession, ...options }: TestRunOptions = {},
): Promise<RunResult> {
  const { onProgress } = context.environment;
  let completedCount = 0;
  const reportProgress = (count: number): void => {
    completedCount = Math.min(completedCount + count, testCases.length);
    onProgress({
      kind: 'running',
      subject: options.isMutationRun ? 'mutants' : 'scenarios',
      done: completedCount,
      total: testCases.length,
    });
  };
  reportProgress(0);
  const runResults: RunResult[] = [];
  try {
    for (const [kind, group] of Map.groupBy(testCases, getTestCaseKind)) {
      if (kind === 'linked') {
        runResults.push(await runLinkedTestCases(context, group, { recordsCoverage: options.recordsCoverage }));
        reportProgress(group.length);
        continue;
      }
      await using newSessions = new AsyncDisposableStack();
      const session =
        (kind === 'steps' && stepSession) || newSessions.use(openSession(context, getScenarioRunner(context, kind)));
      runResults.push(await session.runTests(group, { ...options, reportProgress }));
    }
  } finally {
    onProgress({ kind: 'ran' });
  }
  const runResult = combineRunResults(testCases, runResults);
  runResult.output = stripVTControlCharacters(runResult.output);
  runResult.warnings = [...(runResult.warnings ?? []), ...checkSandboxFailure(context, runResult)];
  const { optional } = context.settings.get('acceptance');
  const maySkip = optional ? createTagMatcher(optional) : () => false;
  for (const testResult of runResult.results) {
    const { testCase, status, message, log, unmatchedSteps } = testResult;
    if (message && testCase.scenario.case?.kind !== 'command') testResult.message = shortenStackTrace(context, message);
    if (log) testResult.log = stripVTControlCharacters(log).slice(-MAX_LOG_LENGTH);
    if (status === 'skipped' && unmatchedSteps.length === 0 && maySkip(testCase.tags)) testResult.isOptionalSkip = true;
  }
  return runResult;
}
