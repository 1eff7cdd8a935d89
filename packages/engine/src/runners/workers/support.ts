// cucumber-js loads this before the project's step files, in each process or thread that runs scenarios.

import fs from 'node:fs';
import { createRequire } from 'node:module';
import { BroadcastChannel, isMainThread, threadId } from 'node:worker_threads';
import type * as Cucumber from '@cucumber/cucumber';
import { formatStackTrace, onFatalError } from './fatal-errors.ts';
import { trackPendingWork } from './pending-work.ts';
import { recorder } from './recorder.ts';

export interface SupportSettings {
  /** A file in the project's installation of cucumber-js. */
  api: string;
  /** The maximum wait for unawaited asynchronous work. */
  timeoutSeconds: number;
  /** The file that receives the `PendingWorkReport` after a long wait. */
  pendingWorkFile: string;
  /** The file to which a failed scenario's output is appended, as Cucumber attachment messages. */
  outputFile: string;
  /** The file that receives the `ThreadExitReport` if a worker thread exits early, or unawaited work throws. */
  threadExitFile: string;
  /** The project's step files. */
  files: string[];
}

export interface ThreadExitReport {
  /** The name of the scenario that the thread was running, if any. */
  scenarioName?: string;
  /** The stack trace of the uncaught error. Absent after a call to `process.exit`. */
  trace?: string;
}

const { api, timeoutSeconds, pendingWorkFile, outputFile, threadExitFile, files } = JSON.parse(
  process.env.SPEC_SUPPORT ?? '',
) as SupportSettings;
const { After, AfterAll, Before, BeforeAll, BeforeStep, AfterStep } = createRequire(api)(
  '@cucumber/cucumber',
) as typeof Cucumber;

recorder?.start();

// After Ctrl-C, the running step or Before hook fails and the remaining scenarios are skipped, so that the After hooks
// still run.
let isInterrupted = false;
let isStepRunning = false;
function interruptRun(): void {
  isInterrupted = true;
  // While a step is awaited, cucumber-js treats an uncaught error as that step's failure.
  setImmediate(() => {
    if (isStepRunning && process.listenerCount('uncaughtException') > 0) throw new Error('The run was interrupted.');
  });
}
// cucumber-js 13 runs parallel workers as threads, which receive no signals, so the main thread forwards them.
const signalChannel = new BroadcastChannel('spec:signal');
signalChannel.onmessage = interruptRun;
signalChannel.unref();
if (isMainThread)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => {
      interruptRun();
      signalChannel.postMessage(signal);
    });

// If one thread exits, cucumber-js terminates the others, and reports neither the thread's scenario nor its error. A
// terminated thread emits no "exit" event.
const threadExitReport: ThreadExitReport = {};
/** Several threads may write the report at once, so each renames its own file into place. */
function writeThreadExitReport(): void {
  const temporaryFile = `${threadExitFile}.${process.pid}.${threadId}`;
  fs.writeFileSync(temporaryFile, JSON.stringify(threadExitReport));
  fs.renameSync(temporaryFile, threadExitFile);
}
if (!isMainThread) {
  onFatalError((trace) => {
    threadExitReport.trace = trace;
  });
  process.on('exit', writeThreadExitReport);
}

const MAX_OUTPUT_LENGTH = 20_000;
let output = '';
for (const stream of [process.stdout, process.stderr]) {
  const originalWrite = stream.write.bind(stream) as (...args: unknown[]) => boolean;
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    output = (output + (typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString())).slice(-MAX_OUTPUT_LENGTH);
    return originalWrite(chunk, ...rest);
  };
}
// The first After hook to be defined is the last to run.
After(({ pickle, result, testCaseStartedId }) => {
  recorder?.endTest([pickle.name]);
  threadExitReport.scenarioName = undefined;
  if (result?.status !== 'FAILED' || output === '') return;
  const attachment = { testCaseStartedId, body: output, mediaType: 'text/plain', contentEncoding: 'IDENTITY' };
  fs.appendFileSync(outputFile, `${JSON.stringify({ attachment })}\n`);
});

// An application that the steps spawn must resolve its own tsconfig.json.
BeforeAll(() => {
  for (const name of JSON.parse(process.env.SPEC_STEPS_ONLY ?? '[]') as string[]) delete process.env[name];
});

Before({ name: 'spec: skip after Ctrl-C' }, ({ pickle }) => {
  recorder?.startTest([pickle.name]);
  threadExitReport.scenarioName = pickle.name;
  output = '';
  isStepRunning = !isInterrupted;
  return isInterrupted ? 'skipped' : undefined;
});
BeforeStep(() => {
  isStepRunning = true;
});
AfterStep(() => {
  isStepRunning = false;
});

// The first AfterAll hook to be defined is the last to run.
if (timeoutSeconds > 0) {
  const waitForPendingWork = trackPendingWork(files);
  AfterAll({ timeout: -1 }, async () => {
    isStepRunning = false;
    // cucumber-js reports an uncaught error as a failure of this hook, which the project does not define.
    process.once('uncaughtExceptionMonitor', (error) => {
      threadExitReport.trace = formatStackTrace(error);
      writeThreadExitReport();
    });
    const pendingWork = isInterrupted ? undefined : await waitForPendingWork(timeoutSeconds);
    if (pendingWork) fs.writeFileSync(pendingWorkFile, JSON.stringify(pendingWork));
  });
}
