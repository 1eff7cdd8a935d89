// Implements `RunnerAdapter` for a tool whose tests are linked to scenarios.

import { stripVTControlCharacters } from 'node:util';
import { isInsideProject } from '@specsource/core/config/schema-helpers';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { once } from '@specsource/core/model/collections';
import { createError, type Diagnostic, type Location } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { evaluateLinkedTest, indexTestReport } from '@specsource/core/testing/evaluate-linked-scenario';
import { getTestFile, TEST_ID_SEPARATOR, type TestReport } from '@specsource/core/testing/links/test-report';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { RunResult } from '@specsource/core/testing/test-result';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import { createOperationError, toDiagnostics } from '../../platform/operation-error.ts';
import { buildLocalBinPath } from '../../platform/processes/program-lookup.ts';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import { getScenarioTimeoutSeconds } from '../../project/context-queries.ts';
import { formatLinkCommand } from '../../project/link-targets.ts';
import { getLinkedTestCoverageKey } from '../../project/test-case-digest.ts';
import { createTestEnvironment } from '../../project/test-environment.ts';
import { checkExecutable } from '../check-executable.ts';
import type { ProcessRecording } from '../recording/run-recording.ts';
import type { RunnerAdapter, RunOptions, SessionContext, TestListing } from '../runner.ts';
import { type BuildStep, runBuildSteps } from './build-steps.ts';
import { createCoverageKeyLister } from './coverage-keys.ts';
import { locateTests } from './locate-tests.ts';
import { formatProcessOutput, MAX_OUTPUT_LINE_COUNT, removeQuotedLines } from './process-output.ts';
import type { RunnerJob, RunnerTarget } from './runner-job.ts';

interface LinkedTool extends Pick<RunnerAdapter, 'capabilities' | 'detection'> {
  /** Matches the files that can contain tests. Absent if the tool cannot filter. */
  testFilePattern?: RegExp;
  /** Returns a command that starts the tool and runs no test. If absent, only the executable is looked up. */
  getVersionCommand?(target: RunnerTarget): string[];
  /**
   * Makes the tool load the project's config, for `spec doctor`. It must not run, collect or compile tests. A nonzero
   * `exitCode` means that the config is invalid, so a project without tests must give 0. Returns `undefined` if there is
   * nothing to load.
   */
  loadConfig?(job: RunnerJob): Promise<ProcessResult | undefined>;
  /** Lists the build steps of the main command. They run before the test files are read, since they may write those. */
  listBuildSteps?(target: RunnerTarget): BuildStep[];
  /** Runs `job.testIds`, or lists the tests if that is absent. Returns one report for each process. */
  runJob(job: RunnerJob): Promise<TestReport[]>;
}

type JobRequest = Pick<RunnerJob, 'testFiles' | 'testIds' | 'expandedIds' | 'coverage'>;

const STARTUP_TIMEOUT_SECONDS = 60;
/** The multiple of the scenario timeout that applies to a listing, or to a command that runs all its tests. */
const FULL_RUN_TIMEOUT_MULTIPLIER = 5;
const MAX_TIMEOUT_MULTIPLIER = 30;

const getSettingLocation = ({ context, name }: SessionContext): Location =>
  context.settings.getConfig().yaml.getLocation(['acceptance', 'runners', name]);

const getLocalBinPath = ({ context }: SessionContext, directory: string): EnvironmentVariables =>
  buildLocalBinPath(createTestEnvironment(context), context.files.toAbsolutePath(directory));

/** Creates a job's `runCommand`. `onResult` receives the result of each process, including one that timed out. */
const createCommandRunner =
  (
    session: SessionContext,
    timeoutSeconds: number,
    onResult?: (result: ProcessResult) => void,
    recording?: ProcessRecording,
  ): RunnerJob['runCommand'] =>
  async (command, { directory = session.directory, env, shell, isRecorded } = {}) => {
    const result = await session.runProcess(command, {
      cwd: session.context.files.toAbsolutePath(directory),
      env: { ...getLocalBinPath(session, directory), NO_COLOR: '1', FORCE_COLOR: undefined, ...env },
      shell,
      recording: isRecorded ? recording : undefined,
      timeoutSeconds,
    });
    onResult?.(result);
    if (result.failure === undefined) return result;
    throw createOperationError(
      'run-failed',
      `${result.failure} ${result.timedOut ? 'If it needs longer, give it a "timeout".' : 'Install it, or give it a "command".'}`,
    );
  };

async function checkConfig(tool: LinkedTool, session: SessionContext): Promise<Diagnostic[]> {
  if (!tool.loadConfig) return [];
  const { context, setting, directory, name } = session;
  await using tempDirectory = await session.createTempDirectory();
  const runCommand = createCommandRunner(session, Math.max(setting.timeout ?? 0, STARTUP_TIMEOUT_SECONDS));
  const result = await tool.loadConfig({ context, setting, directory, tempDirectory, runCommand });
  if (!result || result.exitCode === 0) return [];
  const output = formatProcessOutput(context, result);
  return [
    createError(
      'run-failed',
      `The runner "${name}" cannot load its config.`,
      getSettingLocation(session),
      `${output}\nFix this error, then run "spec doctor" again.`.trim(),
    ),
  ];
}

async function checkAvailability(tool: LinkedTool, session: SessionContext): Promise<Diagnostic[]> {
  const [env, location] = [getLocalBinPath(session, session.directory), getSettingLocation(session)];
  if (!tool.getVersionCommand) return checkExecutable(session, session.setting.command ?? [], location, env);
  const { exitCode, failure, stderr } = await session.runProcess(tool.getVersionCommand(session), {
    env,
    timeoutSeconds: STARTUP_TIMEOUT_SECONDS,
  });
  if (exitCode === 0) return checkConfig(tool, session);
  const message = `The runner "${session.name}" does not start. ${failure ?? stderr.trim().split('\n', 1)[0]}`;
  return [createError('runner-missing', message, location, 'Install it, or give it a "command".')];
}

function getTimeoutSeconds(tool: LinkedTool, { context, setting }: SessionContext, { testIds }: JobRequest): number {
  const multiplier =
    tool.capabilities.filtering !== 'none' && testIds
      ? Math.min(testIds.length + 1, MAX_TIMEOUT_MULTIPLIER)
      : FULL_RUN_TIMEOUT_MULTIPLIER;
  return setting.timeout ?? getScenarioTimeoutSeconds(context) * multiplier;
}

/** Converts the `errors` that belong to no test file into diagnostics. These invalidate the runner's entire run. */
const toRunErrors = (session: SessionContext, errors: TestReport['errors']): Diagnostic[] =>
  errors.flatMap(({ testFile, message }) => {
    if (testFile !== undefined) return [];
    const [firstLine, ...otherLines] = message.split('\n');
    const hint = truncateList(MAX_OUTPUT_LINE_COUNT, otherLines).join('\n') || undefined;
    return createError(
      'run-failed',
      `The runner "${session.name}" failed. ${firstLine}`,
      getSettingLocation(session),
      hint,
    );
  });

/** Runs or lists tests. A timeout, a crash or a missing executable is returned in `errors`, not thrown. */
async function invokeTool(
  tool: LinkedTool,
  session: SessionContext,
  request: JobRequest,
): Promise<TestListing & { output: string }> {
  const { context, setting, directory } = session;
  const { files } = context;
  const { testFilePattern } = tool;
  const isCandidateFile = (file: string): boolean =>
    testFilePattern?.test(file) === true &&
    isInsideProject(file) &&
    (directory === '.' || file.startsWith(`${directory}/`));
  let output = '';
  const getKeyLister = once(() => createCoverageKeyLister(session, rows, request.testIds ?? []));
  const runCommand = createCommandRunner(
    session,
    getTimeoutSeconds(tool, session, request),
    ({ stdout, stderr }) => {
      output += stdout + stderr;
    },
    { listKeys: (label) => getKeyLister()(label) },
  );
  await using tempDirectory = await session.createTempDirectory();
  const runJob = async (): Promise<TestReport[]> => {
    if (!files.stat(directory)?.isDirectory())
      throw createOperationError('run-failed', `Directory ${directory} does not exist.`);
    if (testFilePattern && request.testFiles?.every((file) => !isCandidateFile(file))) return [];
    const runBuildCommand = createCommandRunner(session, getTimeoutSeconds(tool, session, {}));
    await runBuildSteps({ context, runCommand: runBuildCommand }, tool.listBuildSteps?.(session) ?? []);
    const testFiles =
      testFilePattern && request.testFiles?.filter((file) => isCandidateFile(file) && files.isFile(file));
    if (testFiles?.length === 0) return [];
    return tool.runJob({ ...request, context, setting, directory, tempDirectory, testFiles, runCommand });
  };
  const reports = await runJob().catch((error: unknown): TestReport[] => [
    { rows: [], errors: toDiagnostics(error).map(({ message }) => ({ message })), isComplete: false },
  ]);
  const errors = reports
    .flatMap((report) => report.errors)
    .map(({ testFile, message }) => ({ testFile, message: stripVTControlCharacters(message) }));
  const rows = reports.flatMap((report) => report.rows);
  return { rows, errors, runErrors: toRunErrors(session, errors), output };
}

async function runTests(
  tool: LinkedTool,
  session: SessionContext,
  testCases: readonly TestCase[],
  { recordsCoverage }: RunOptions,
): Promise<RunResult> {
  const getTestId = ({ link }: TestCase): string => link?.tests[0]?.id ?? '';
  const testIds = [...new Set(testCases.map(getTestId))];
  let coverage: CoverageMap | undefined;
  const { runErrors, output, ...report } = await invokeTool(tool, session, {
    testIds,
    testFiles: [...new Set(testIds.map(getTestFile))],
    coverage: recordsCoverage
      ? {
          getKey: (id) => getLinkedTestCoverageKey({ runner: session.name, id }),
          setMap(map) {
            coverage = map;
          },
        }
      : undefined,
  });
  const indexedReport = indexTestReport(report);
  const testLocations = await locateTests(
    session.context,
    testIds.map((id) => ({ id, path: indexedReport.rows.get(id)?.[0]?.path ?? id.split(TEST_ID_SEPARATOR).slice(1) })),
  );
  const results = testCases.map((testCase) => {
    const id = getTestId(testCase);
    const location = testLocations.get(id);
    return evaluateLinkedTest(
      testCase,
      id,
      indexedReport,
      location && { file: location.file, line: location.line },
      (testId) => formatLinkCommand(testCase, testId),
    );
  });
  // A failing test has its own message, so the runner's output is included only for a run error.
  return {
    results,
    runErrors,
    definitions: [],
    output: runErrors.length > 0 ? removeQuotedLines(output, runErrors) : '',
    coverage,
  };
}

export const createLinkedAdapter = (tool: LinkedTool): RunnerAdapter => ({
  capabilities: tool.capabilities,
  detection: tool.detection,
  checkAvailability: (session) => checkAvailability(tool, session),
  listTests: (session, testFiles, expandedIds) => invokeTool(tool, session, { testFiles, expandedIds }),
  openSession: (session) => ({ runTests: (testCases, options) => runTests(tool, session, testCases, options) }),
});
