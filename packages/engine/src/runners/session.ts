// The wrapper around every adapter. An adapter starts processes and creates directories only through its session, which
// applies timeouts, forwards termination signals, releases the resources, classifies failures and masks secrets.

import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { classifyFailure, type FailureKind } from '@specsource/core/model/failure-kind';
import type { TestCase } from '@specsource/core/testing/test-case';
import { combineRunResults, type RunResult, type TestResult } from '@specsource/core/testing/test-result';
import type { Environment } from '../platform/environment.ts';
import { writeFileWithParents } from '../platform/file-writes.ts';
import type { TextMasker } from '../platform/mask-secrets.ts';
import { toDiagnostics } from '../platform/operation-error.ts';
import { runProcess } from '../platform/processes/run-process.ts';
import { TempDirectory } from '../platform/processes/temp-directory.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createSecretMasker } from '../project/secret-masker.ts';
import { createTestEnvironment } from '../project/test-environment.ts';
import { maskReport, maskRunResult, maskTestListing } from './mask-output.ts';
import { RunRecording } from './recording/run-recording.ts';
import type { Runner, RunnerAdapter, RunnerSession, RunOptions, SessionContext } from './runner.ts';

/** Creates a directory that is deleted on disposal, or on a termination signal. Disposal is idempotent. */
function createTempDirectory({ signalCleanup }: Environment): TempDirectory & AsyncDisposable {
  const [tempDirectory, disposed] = [TempDirectory.create(), Promise.withResolvers<void>()];
  const deleted = signalCleanup.withResource({ release: () => tempDirectory.delete() }, () => disposed.promise);
  return Object.assign(tempDirectory, {
    [Symbol.asyncDispose]() {
      disposed.resolve();
      return deleted;
    },
  });
}

/** A test case that is unfinished crashed its process, unless that process timed out. */
function getFailureKind(
  { status, failureKind, isUnfinished, message = '' }: TestResult,
  hasProcessTimedOut: boolean,
): FailureKind | undefined {
  if (isUnfinished) return hasProcessTimedOut ? 'timeout' : 'error';
  return status === 'failed' ? (failureKind ?? classifyFailure(stripVTControlCharacters(message))) : undefined;
}

/** Has the runner write the reports in `options.formats` to a temporary directory, and saves masked copies. */
async function runWithMaskedReports(
  { createTempDirectory: createDirectory }: SessionContext,
  { formats, ...options }: RunOptions,
  maskText: TextMasker,
  runTests: (runOptions: RunOptions) => Promise<RunResult>,
): Promise<RunResult> {
  if (!formats?.length) return runTests(options);
  await using tempDirectory = await createDirectory();
  const runResult = await runTests({
    ...options,
    formats: formats.map(([type, file], index) => [
      type,
      tempDirectory.toAbsolutePath(`${index}/${path.basename(file)}`),
    ]),
  });
  for (const [index, [type, file]] of formats.entries())
    for (const name of tempDirectory.listNames(String(index))) {
      const text = tempDirectory.readBytes(`${index}/${name}`).toString();
      writeFileWithParents(path.join(path.dirname(file), name), maskReport(type, text, maskText));
    }
  return runResult;
}

const formatUnrecordedReason = (name: string, { capabilities }: RunnerAdapter): string =>
  capabilities.coverage === 'none'
    ? `The runner "${name}" records no coverage.`
    : `The runner "${name}" ran it in a process that could not be instrumented, or that ended early.`;

/** Opens a session of `runner` in its working directory. Declare the result with `await using`. */
export function openSession(context: ProjectContext, { adapter, ...runner }: Runner): RunnerSession {
  const environment = createTestEnvironment(context);
  const tempDirectories = new AsyncDisposableStack();
  const runningProcesses = new Map<AbortController, Promise<unknown>>();
  const timedOutTestCases = new Set<TestCase>();
  /** Set from the prestart of a worker, or else the start of a run that records, to the end of that run. */
  let runRecording: RunRecording | undefined;
  const startRecording = (): RunRecording =>
    (runRecording ??= new RunRecording(context, tempDirectories.use(createTempDirectory(environment))));
  const sessionContext: SessionContext = {
    ...runner,
    context,
    createTempDirectory: async () => tempDirectories.use(createTempDirectory(environment)),
    async runProcess(
      command,
      { cwd = context.files.toAbsolutePath(runner.directory), listTestCases, recording, ...options },
    ) {
      const abortController = new AbortController();
      const recorderVariables =
        recording && runRecording?.addProcess(command, { ...environment.variables, ...options.env }, recording);
      const env = { ...options.env, ...recorderVariables };
      const pendingResult = runProcess(environment, command, { ...options, env, cwd, signal: abortController.signal });
      runningProcesses.set(abortController, pendingResult);
      const result = await pendingResult;
      runningProcesses.delete(abortController);
      if (result.timedOut) for (const testCase of listTestCases?.() ?? []) timedOutTestCases.add(testCase);
      return result;
    },
  };
  const masker = createSecretMasker(context);
  const adapterSession = adapter.openSession(sessionContext);
  return {
    checkAvailability: async (testCases) =>
      (await adapter.checkAvailability?.(sessionContext, testCases).catch(toDiagnostics))?.map(masker.maskDiagnostic),
    async listTests(testFiles, expandedIds) {
      const recording = testFiles ? undefined : startRecording();
      const listing = await adapter.listTests?.(sessionContext, testFiles, expandedIds);
      runRecording = undefined;
      return {
        ...maskTestListing(listing ?? { rows: [], errors: [], runErrors: [] }, masker),
        coverage: recording?.resolve(combineRunResults([], []), ''),
      };
    },
    prestartWorker() {
      if (!adapterSession.prestartWorker) return;
      startRecording();
      adapterSession.prestartWorker();
    },
    async runTests(testCases, options) {
      timedOutTestCases.clear();
      const recording = options.recordsCoverage ? startRecording() : undefined;
      runRecording = recording;
      const runResult = await runWithMaskedReports(sessionContext, options, masker.maskText, (runOptions) =>
        adapterSession.runTests(testCases, runOptions),
      );
      runRecording = undefined;
      runResult.coverage = recording?.resolve(
        runResult,
        adapter.unrecordedReason ?? formatUnrecordedReason(runner.name, adapter),
      );
      for (const result of runResult.results)
        result.failureKind = getFailureKind(result, timedOutTestCases.has(result.testCase));
      return maskRunResult(runResult, masker);
    },
    async [Symbol.asyncDispose]() {
      // The first process to exit after the deadline ends the run, while the others are still in their grace period.
      if (environment.deadline?.signal.aborted) await Promise.allSettled(runningProcesses.values());
      for (const abortController of runningProcesses.keys()) abortController.abort();
      return tempDirectories.disposeAsync();
    },
  };
}
