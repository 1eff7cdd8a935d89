// Runs in a child process, because steps may exit, hang or print, and must share one instance of cucumber-js.

import fs from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import type * as Api from '@cucumber/cucumber/api';
import { formatStackTrace, onFatalError, throwUncaught } from './fatal-errors.ts';
import { flushAndExit, sendMessage } from './ipc-channel.ts';
import type { SupportSettings } from './support.ts';

export interface CucumberJob {
  featureGlob: string;
  /** Each glob matches exactly one file. */
  stepGlobs: string[];
  stepFiles: string[];
  messagesFile: string;
  formats: [string, string][];
  parallel: number;
  dryRun: boolean;
  world: Record<string, unknown>;
  preload: string[];
  loaders: string[];
  support: Omit<SupportSettings, 'api' | 'files'>;
}

export type CucumberMessage =
  /** `busySince` is the start time of the oldest running scenario, or the current time if none is running. */
  | { spec: 'progress'; finishedCount: number; busySince: number }
  | { spec: 'crash'; isLoading: boolean; trace: string; file?: string };

type Envelope = Parameters<NonNullable<Parameters<typeof Api.runCucumber>[2]>>[0];

// Captured early, because steps may install fake timers.
const { now } = Date;

/** Omitted from the messages file: test results do not need these keys, which contain every cell of every table. */
const OMITTED_KEYS = new Set(['argument', 'dataTable', 'docString', 'stepMatchArgumentsLists']);

/** Writes each message to `file` before the next step runs, because that step may never return. */
function createMessageRecorder(file: string): (envelope: Envelope) => void {
  const descriptor = fs.openSync(file, 'w');
  const startTimes = new Map<string, number>();
  /** Binary attachments, such as screenshots, which are written only if their scenario fails. */
  const pendingAttachments = new Map<string | undefined, Envelope[]>();
  const failedTestCaseIds = new Set<string>();
  let buffer = '';
  return (envelope) => {
    const { source, gherkinDocument, pickle, testCaseStarted, testCaseFinished, attachment, testStepFinished } =
      envelope;
    for (const part of [source, gherkinDocument, pickle]) if (part?.uri) part.uri = path.basename(part.uri);
    const hasOmittedKeys = gherkinDocument ?? pickle ?? envelope.testCase;
    if (testStepFinished?.testStepResult.status === 'FAILED') failedTestCaseIds.add(testStepFinished.testCaseStartedId);
    if (testCaseFinished) {
      const id = testCaseFinished.testCaseStartedId;
      if (failedTestCaseIds.has(id))
        for (const pendingEnvelope of pendingAttachments.get(id) ?? [])
          buffer += `${JSON.stringify(pendingEnvelope)}\n`;
      pendingAttachments.delete(id);
    }
    if (attachment?.contentEncoding === 'BASE64')
      pendingAttachments.set(attachment.testCaseStartedId, [
        ...(pendingAttachments.get(attachment.testCaseStartedId) ?? []),
        envelope,
      ]);
    else if (!source && !envelope.testStepStarted)
      buffer += `${JSON.stringify(envelope, hasOmittedKeys && ((key, value) => (OMITTED_KEYS.has(key) ? undefined : value)))}\n`;
    if (hasOmittedKeys || buffer === '') return;
    fs.writeFileSync(descriptor, buffer);
    buffer = '';
    if (testCaseStarted) startTimes.set(testCaseStarted.id, now());
    if (testCaseFinished) startTimes.delete(testCaseFinished.testCaseStartedId);
    if (testCaseStarted || testCaseFinished || envelope.testRunHookStarted || envelope.testRunStarted)
      sendMessage<CucumberMessage>({
        spec: 'progress',
        finishedCount: testCaseFinished ? 1 : 0,
        busySince: startTimes.values().next().value ?? now(),
      });
  };
}

/** Returns the first of `files` that fails to import. Earlier files are in the module cache and do not run again. */
async function findFirstUnloadableFile(files: readonly string[]): Promise<string | undefined> {
  for (const file of files) {
    try {
      await import(pathToFileURL(file).href);
    } catch {
      return file;
    }
  }
  return undefined;
}

async function runJob(): Promise<void> {
  const apiFile = process.argv[2] ?? '';
  const jobReceived = new Promise<CucumberJob>((resolve) => process.once('message', resolve));
  let isLoading = true;
  let importedStepFiles: string[] = [];
  try {
    const { loadConfiguration, loadSupport, runCucumber } = (await import(pathToFileURL(apiFile).href)) as typeof Api;
    const job = await jobReceived;
    process.env.SPEC_SUPPORT = JSON.stringify({
      ...job.support,
      api: apiFile,
      files: job.stepFiles,
    } satisfies SupportSettings);
    // Ignores the project's cucumber configuration, which could filter out scenarios, retry them or upload results.
    const { runConfiguration } = await loadConfiguration({
      file: false,
      provided: {
        format: job.formats,
        parallel: job.parallel,
        dryRun: job.dryRun,
        worldParameters: job.world as Api.IConfiguration['worldParameters'],
      },
    });
    runConfiguration.formats.publish = false;
    runConfiguration.sources.paths = [job.featureGlob];
    // A preloaded compiler only hooks files that are loaded with `require`.
    const usesRequire = (glob: string): boolean => job.preload.length > 0 && !/\.m[jt]s$/.test(glob);
    runConfiguration.support = {
      requireModules: job.preload,
      requirePaths: job.stepGlobs.filter(usesRequire),
      importPaths: job.stepGlobs.filter((glob) => !usesRequire(glob)),
      loaders: job.loaders,
    };
    importedStepFiles = job.preload.length > 0 ? [] : job.stepFiles;
    const support = await loadSupport(runConfiguration);
    isLoading = false;
    onFatalError((trace) => sendMessage<CucumberMessage>({ spec: 'crash', isLoading, trace }));
    const { success } = await runCucumber(
      { ...runConfiguration, support },
      // Without `env`, cucumber-js 11 starts its parallel workers with no environment variables.
      { stdout: new PassThrough().resume(), env: process.env },
      createMessageRecorder(job.messagesFile),
    );
    if (!success) process.exitCode = 1;
  } catch (error) {
    await sendMessage<CucumberMessage>({
      spec: 'crash',
      isLoading,
      trace: formatStackTrace(error),
      file: isLoading ? await findFirstUnloadableFile(importedStepFiles) : undefined,
    });
    if (isLoading && error instanceof SyntaxError) await throwUncaught(error);
    process.exitCode = 1;
  }
}

runJob().then(flushAndExit);
