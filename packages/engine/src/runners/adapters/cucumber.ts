import { once } from '@specsource/core/model/collections';
import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import { matchReportToTestCases } from '@specsource/core/testing/match-report';
import { parseRunnerReport } from '@specsource/core/testing/reports/parse-runner-report';
import { createRunnerInput, type RunnerInput } from '@specsource/core/testing/runner-input';
import type { RunnerReport } from '@specsource/core/testing/runner-report';
import { combineRunResults, createUnexecutedRunResult, type RunResult } from '@specsource/core/testing/test-result';
import { escapeGlob } from '../../platform/globbing.ts';
import { createOperationError, NO_LOCATION, readOrDefault } from '../../platform/operation-error.ts';
import { getWorkerPath, resolveModule } from '../../platform/processes/node-runtime.ts';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import type { TempDirectory } from '../../platform/processes/temp-directory.ts';
import { getScenarioTimeoutSeconds } from '../../project/context-queries.ts';
import { formatInstallHint } from '../../project/package-manager.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { AdapterSession, RunnerAdapter, RunOptions, SessionContext } from '../runner.ts';
import { findLoadFailureLocation, findLocationInTrace, shortenStackTrace } from '../stack-traces.ts';
import {
  formatTranspilerHint,
  getTypeScriptVariables,
  getWorkerCommand,
  groupByStepFiles,
  listStepFiles,
  type StepGroup,
} from '../step-files.ts';
import {
  checkStepFilesLoad,
  createScenarioKeyLister,
  formatTimeoutMessage,
  STEPS_NOT_LOADED,
  writeFeatures,
} from '../step-runs.ts';
import type { CucumberJob, CucumberMessage } from '../workers/cucumber.ts';
import type { PendingWorkReport } from '../workers/pending-work.ts';
import type { ThreadExitReport } from '../workers/support.ts';

const STEP_SCRIPT_PATTERN = /(?<!\.d)\.([cm]?[jt]s|[jt]sx)$/;

const getResolutionBaseFile = (files: readonly string[]): string =>
  files[0] ?? `${ACCEPTANCE_TESTS_DIRECTORY}/package.json`;

const MIN_CUCUMBER_MAJOR_VERSION = 10;

/** Resolves the API module of the project's cucumber-js. Throws if it is missing or its version is unsupported. */
export function requireCucumberApi(context: ProjectContext, files: readonly string[]): string {
  const resolveSubpath = (subpath: string): string | undefined =>
    resolveModule(context.files.toAbsolutePath(getResolutionBaseFile(files)), `@cucumber/cucumber/${subpath}`);
  const [apiPath, manifestPath] = [resolveSubpath('api'), resolveSubpath('package.json')];
  const createRunnerError = (message: string): Error =>
    createOperationError('runner-missing', message, formatInstallHint(context, '@cucumber/cucumber@latest'));
  if (!manifestPath) throw createRunnerError('The scenarios run with cucumber-js, which this project does not have.');
  const { version } = JSON.parse(context.files.readBytes(manifestPath).toString()) as { version: string };
  const cucumberMajor = Number.parseInt(version, 10);
  if (!apiPath || cucumberMajor < MIN_CUCUMBER_MAJOR_VERSION)
    throw createRunnerError(
      `This project has cucumber-js ${version}, and spec needs ${MIN_CUCUMBER_MAJOR_VERSION} or later.`,
    );
  return apiPath;
}

/** A process that loads cucumber-js and then waits for `job`. No project code runs before `job` is sent. */
type CucumberWorker = (
  job: CucumberJob,
  runnerInput: RunnerInput,
  onMessage: (message: CucumberMessage) => void,
) => Promise<ProcessResult>;

function startWorker({ context, runProcess }: SessionContext, stepFiles: readonly string[]): CucumberWorker {
  const apiPath = requireCucumberApi(context, stepFiles);
  const bufferedMessages: CucumberMessage[] = [];
  let handleMessage = (cucumberMessage: CucumberMessage): unknown => bufferedMessages.push(cucumberMessage);
  const pendingJob = Promise.withResolvers<CucumberJob>();
  /** Undefined while the worker waits for its job. */
  let busySince: number | undefined;
  let jobInput: RunnerInput = { features: [], titles: new Map() };
  const getKeyLister = once(() => createScenarioKeyLister(jobInput));
  const processResult = runProcess([...getWorkerCommand(context, 'cucumber', stepFiles), apiPath], {
    env: getTypeScriptVariables(context),
    message: pendingJob.promise,
    // The last hook waits up to the same timeout for unawaited work. The extra 0.5 s lets it report that.
    timeoutSeconds: getScenarioTimeoutSeconds(context) + 0.5,
    getBusySince: () => busySince ?? Date.now(),
    listTestCases: () => [...jobInput.titles.keys()],
    recording: { isDeferred: true, listKeys: (label) => getKeyLister()(label) },
    onMessage(rawMessage) {
      const cucumberMessage = rawMessage as CucumberMessage;
      if (cucumberMessage?.spec === 'progress') ({ busySince } = cucumberMessage);
      handleMessage(cucumberMessage);
    },
  });
  return (job, runnerInput, onMessage) => {
    [jobInput, handleMessage, busySince] = [runnerInput, onMessage, Date.now()];
    bufferedMessages.forEach(onMessage);
    pendingJob.resolve(job);
    return processResult;
  };
}

/**
 * Reports a step definition with an unknown parameter type. cucumber-js drops such a definition and reports its steps
 * as undefined.
 */
function checkUndefinedParameterType(
  context: ProjectContext,
  files: readonly string[],
  { undefinedParameterTypes, scenarios }: RunnerReport,
): Diagnostic | undefined {
  const [definition] = undefinedParameterTypes ?? [];
  if (!definition || !scenarios.some(({ steps }) => steps?.some(({ status }) => status === 'undefined')))
    return undefined;
  const locations = [definition.expression, `{${definition.name}}`].flatMap((text) =>
    files.flatMap((file) => {
      const line =
        context.files
          .readBytes(file)
          .toString()
          .split('\n')
          .findIndex((sourceLine) => sourceLine.includes(text)) + 1;
      return line > 0 ? { file, line } : [];
    }),
  );
  return createError(
    'undefined-parameter-type',
    `The step definition "${definition.expression}" uses the parameter type {${definition.name}}, which is not defined.`,
    locations[0] ?? getFileLocation(getResolutionBaseFile(files)),
    'Define it with defineParameterType, or use {int}, {float}, {word} or {string}.',
  );
}

function createOpenHandlesWarning(
  context: ProjectContext,
  { durationSeconds, openResources, trace = '' }: PendingWorkReport,
): Diagnostic {
  const traceLines = trace
    .split('\n')
    .filter((line) => !line.includes(getWorkerPath(context.environment.installation, 'support')));
  return createWarning(
    'left-open',
    `After the last scenario, the run waited ${formatCount(durationSeconds, 'second')} for ${openResources.join(' and ') || 'work'} that the steps or the application left open.`,
    findLocationInTrace(context, traceLines.join('\n')) ?? NO_LOCATION,
    'Await it in its step, close it in an After or AfterAll hook, or call unref() on it.',
  );
}

/** Resolves module `name` from the project, because cucumber-js would resolve it from its own directory. */
const resolvePreloadModule = ({ files }: ProjectContext, baseFile: string, name: string): string =>
  resolveModule(files.toAbsolutePath(name.startsWith('.') ? 'package.json' : baseFile), name) ?? name;

function createJob(
  context: ProjectContext,
  stepFiles: string[],
  runnerInput: RunnerInput,
  options: RunOptions,
  tempDirectory: TempDirectory,
): CucumberJob {
  const { world = {}, preload = [], loaders = [] } = context.settings.get('acceptance');
  // cucumber-js interprets every path as a glob.
  return {
    featureGlob: `${escapeGlob(writeFeatures(tempDirectory, runnerInput.features))}/*.feature`,
    stepGlobs: [getWorkerPath(context.environment.installation, 'support'), ...stepFiles].map(escapeGlob),
    stepFiles,
    support: {
      timeoutSeconds: options.isMutationRun ? 0 : getScenarioTimeoutSeconds(context),
      pendingWorkFile: tempDirectory.toAbsolutePath('left-open'),
      outputFile: tempDirectory.toAbsolutePath('printed'),
      threadExitFile: tempDirectory.toAbsolutePath('thread-exit'),
    },
    world,
    preload: preload.map((name) => resolvePreloadModule(context, getResolutionBaseFile(stepFiles), name)),
    loaders,
    messagesFile: tempDirectory.toAbsolutePath('messages.ndjson'),
    formats: options.formats ?? [],
    parallel: options.parallel && options.parallel > 1 && !options.dryRun ? options.parallel : 0,
    dryRun: options.dryRun ?? false,
  };
}

async function runStepGroup(
  { context, createTempDirectory }: SessionContext,
  runJob: CucumberWorker,
  { files: stepFiles, testCases }: StepGroup,
  options: RunOptions,
): Promise<RunResult> {
  await using tempDirectory = await createTempDirectory();
  const baseFile = getResolutionBaseFile(stepFiles);
  const runnerInput = createRunnerInput(testCases);
  const job = createJob(context, stepFiles, runnerInput, options, tempDirectory);
  let crash: Extract<CucumberMessage, { spec: 'crash' }> | undefined;
  let hasStarted = false;
  const { exitCode, stdout, stderr, timedOut } = await runJob(job, runnerInput, (message) => {
    hasStarted ||= message?.spec === 'progress';
    if (message?.spec === 'progress' && message.finishedCount > 0) options.reportProgress?.(message.finishedCount);
    if (message?.spec === 'crash') crash ??= message;
  });
  const output = stdout + stderr;
  if (crash?.isLoading) {
    const location = findLoadFailureLocation(context, crash.trace, stderr) ?? getFileLocation(crash.file ?? baseFile);
    return createUnexecutedRunResult(
      testCases,
      createError(
        STEPS_NOT_LOADED,
        `The steps could not be loaded. ${shortenStackTrace(context, crash.trace)}`,
        location,
        formatTranspilerHint(context, crash.trace),
      ),
      stdout,
    );
  }
  if (timedOut && !hasStarted)
    return createUnexecutedRunResult(
      testCases,
      createError(STEPS_NOT_LOADED, formatTimeoutMessage(context, 'Loading the steps'), getFileLocation(baseFile)),
      output,
    );

  const messages = tempDirectory.exists(job.messagesFile) ? tempDirectory.readBytes(job.messagesFile).toString() : '';
  const report: RunnerReport =
    messages === ''
      ? { scenarios: [], definitions: [], failure: 'The run stopped before it began.' }
      : parseRunnerReport(
          (tempDirectory.exists('printed') ? tempDirectory.readBytes('printed').toString() : '') + messages,
        );
  const parameterTypeError = checkUndefinedParameterType(context, stepFiles, report);
  if (parameterTypeError) return createUnexecutedRunResult(testCases, parameterTypeError, output);
  const threadExitJson = tempDirectory.readText('thread-exit');
  const threadExit = threadExitJson ? (JSON.parse(threadExitJson) as ThreadExitReport) : undefined;
  // The scenarios of the other threads were terminated, so they count as not run.
  if (threadExit)
    report.scenarios = report.scenarios.filter(
      ({ name, isUnfinished }) => !isUnfinished || name === threadExit.scenarioName,
    );
  const isInterrupted = report.scenarios.some(({ isUnfinished }) => isUnfinished);
  // If a worker process crashes, the cucumber-js summary throws on the unfinished scenario. That secondary crash is
  // ignored.
  const trace = threadExit?.trace ?? (isInterrupted && job.parallel > 0 ? undefined : crash?.trace);
  const failure = trace ?? report.failure;
  report.failure = failure && shortenStackTrace(context, failure);
  if (timedOut) report.failure = formatTimeoutMessage(context, isInterrupted ? 'It' : 'A BeforeAll or AfterAll hook');
  const location = findLocationInTrace(context, trace ?? crash?.trace ?? stderr) ?? getFileLocation(baseFile);
  const openHandlesJson = tempDirectory.readText('left-open');
  const warnings = openHandlesJson
    ? [createOpenHandlesWarning(context, JSON.parse(openHandlesJson) as PendingWorkReport)]
    : [];
  return { ...matchReportToTestCases(testCases, runnerInput, report, exitCode, location), warnings, output };
}

function openCucumberSession(session: SessionContext): AdapterSession {
  const { context } = session;
  let prestartedWorker: CucumberWorker | undefined;
  return {
    // Loading cucumber-js takes longer than parsing most projects.
    prestartWorker() {
      const { steps } = context.settings.get('acceptance');
      const stepFiles = Array.isArray(steps) ? listStepFiles(context, steps, STEP_SCRIPT_PATTERN) : [];
      // A startup error is ignored here. `runTests` throws the same error.
      if (stepFiles.length > 0) prestartedWorker = readOrDefault(() => startWorker(session, stepFiles), undefined);
    },
    async runTests(testCases, options) {
      const runResults: RunResult[] = [];
      for (const [groupIndex, group] of groupByStepFiles(context, testCases, STEP_SCRIPT_PATTERN).entries()) {
        const worker = prestartedWorker ?? startWorker(session, group.files);
        prestartedWorker = undefined;
        // Each process writes its own report: report.html, report.2.html and so on.
        const addGroupSuffix = (file: string): string =>
          groupIndex === 0 ? file : file.replace(/(\.[^./\\]*)?$/, `.${groupIndex + 1}$1`);
        const formats = options.formats?.map(([type, file]): [string, string] => [type, addGroupSuffix(file)]);
        runResults.push(await runStepGroup(session, worker, group, { ...options, formats }));
      }
      return combineRunResults(testCases, runResults);
    },
  };
}

export const cucumberAdapter: RunnerAdapter = {
  capabilities: { coverage: 'test', filtering: 'test', supportsDryRun: true, supportsFormats: true },
  checkAvailability: (session, testCases) => checkStepFilesLoad(openCucumberSession(session), testCases),
  openSession: openCucumberSession,
};
