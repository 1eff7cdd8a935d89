import type { Case, DataCase } from '@specsource/core/model/case-model';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { evaluateDataCase } from '@specsource/core/testing/evaluate-case';
import type { TestCase } from '@specsource/core/testing/test-case';
import {
  createTestResult,
  createUnexecutedRunResult,
  type RunResult,
  type TestResult,
} from '@specsource/core/testing/test-result';
import { listCoverageKeys } from '../../project/test-case-digest.ts';
import { createCaseNormalizer, createUndefinedRunResult, getCaseTimeoutSeconds } from '../case-runs.ts';
import type { TestLabel } from '../recording/records.ts';
import type { RunnerAdapter, RunOptions, SessionContext } from '../runner.ts';
import { findLoadFailureLocation, findLocationInTrace, shortenStackTrace } from '../stack-traces.ts';
import { getTypeScriptVariables, getWorkerCommand } from '../step-files.ts';
import { STEPS_NOT_LOADED } from '../step-runs.ts';
import type { AdapterJob, AdapterMessage } from '../workers/adapter.ts';

async function runDataCases(
  { context, runProcess }: SessionContext,
  testCases: readonly TestCase[],
  { reportProgress, isMutationRun }: RunOptions,
): Promise<RunResult> {
  const timeoutSeconds = getCaseTimeoutSeconds(context);
  const { adapter } = context.settings.get('acceptance').cases;
  if (!adapter || !context.files.exists(adapter)) {
    const instruction = adapter
      ? `Write ${adapter}`
      : `Set acceptance.cases.adapter in ${context.settings.file} to a module`;
    return createUndefinedRunResult(
      testCases,
      `${instruction}, whose default export takes { given, when } and returns what the application gives.`,
    );
  }
  const normalizeOutput = createCaseNormalizer(context);
  const getDataCase = (testCase: TestCase): Case & DataCase => testCase.scenario.case as Case & DataCase;
  const testResults: TestResult[] = [];
  const runErrors: Diagnostic[] = [];
  let output = '';
  // A case that hangs or exits terminates the adapter process. The remaining cases run in a new process.
  while (testResults.length < testCases.length) {
    const jobTestCases = testCases.slice(testResults.length);
    const job: AdapterJob = {
      adapterFile: context.files.toAbsolutePath(adapter),
      timeoutSeconds: isMutationRun ? 0 : timeoutSeconds * 0.9,
      inputs: jobTestCases.map(getDataCase).map(({ given, when }) => ({ given, when })),
    };
    let [isLoaded, busySince] = [false, Date.now()];
    let crashTrace: string | undefined;
    const onMessage = (message: unknown): void => {
      const adapterMessage = message as AdapterMessage;
      const testCase = testCases[testResults.length];
      busySince = Date.now();
      isLoaded ||= adapterMessage?.spec === 'loaded';
      if (adapterMessage?.spec === 'crash') crashTrace ??= adapterMessage.trace;
      if (adapterMessage?.spec !== 'answer' || !testCase) return;
      const testResult =
        adapterMessage.trace === undefined
          ? evaluateDataCase(
              testCase,
              getDataCase(testCase),
              adapterMessage.json &&
                JSON.parse(adapterMessage.json, (_, value) =>
                  typeof value === 'string' ? normalizeOutput(value) : value,
                ),
            )
          : createTestResult(testCase, 'failed', adapterMessage.trace);
      testResults.push({ ...testResult, durationMs: adapterMessage.durationMs });
      reportProgress?.(1);
    };
    const options = {
      env: getTypeScriptVariables(context),
      stdin: JSON.stringify(job),
      timeoutSeconds,
      getBusySince: () => busySince,
      onMessage,
      recording: {
        listKeys: ([index]: TestLabel) =>
          jobTestCases.slice(Number(index), Number(index) + 1).flatMap(listCoverageKeys),
      },
    };
    const { exitCode, stdout, stderr, failure } = await runProcess(
      getWorkerCommand(context, 'adapter', [adapter]),
      options,
    );
    output += stdout + stderr;
    const reason = crashTrace === undefined ? failure : shortenStackTrace(context, crashTrace);
    if (!isLoaded) {
      const location = findLoadFailureLocation(context, crashTrace ?? '', stderr) ?? getFileLocation(adapter);
      return createUnexecutedRunResult(
        testCases,
        createError(STEPS_NOT_LOADED, `The adapter could not be loaded. ${reason ?? 'Its process exited.'}`, location),
        output,
      );
    }
    const crashedTestCase = testCases[testResults.length];
    if (crashedTestCase)
      testResults.push(
        createTestResult(crashedTestCase, 'failed', reason ?? 'The adapter process exited without a result.'),
      );
    else if (exitCode !== 0) {
      const location = findLocationInTrace(context, crashTrace ?? '') ?? getFileLocation(adapter);
      runErrors.push(
        createError(
          'run-failed',
          `The adapter failed after its last result. ${reason ?? `Its exit code was ${exitCode}.`}`,
          location,
        ),
      );
    }
  }
  return {
    results: testResults.map((testResult) => ({ ...testResult, definitions: [{ file: adapter, line: 1 }] })),
    runErrors,
    definitions: [],
    output,
  };
}

/** Passes each case to the module `acceptance.cases.adapter`, in a worker process. */
export const dataCasesAdapter: RunnerAdapter = {
  capabilities: { coverage: 'test', filtering: 'test' },
  openSession: (session) => ({ runTests: (testCases, options) => runDataCases(session, testCases, options) }),
};
