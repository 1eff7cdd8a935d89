import { createError, type Diagnostic, type Location } from '@specsource/core/model/diagnostic';
import { matchReportToTestCases } from '@specsource/core/testing/match-report';
import { decodeReport } from '@specsource/core/testing/reports/decode-report';
import { parseRunnerReport } from '@specsource/core/testing/reports/parse-runner-report';
import { createRunnerInput } from '@specsource/core/testing/runner-input';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createUnexecutedRunResult, createUnfinishedError, type RunResult } from '@specsource/core/testing/test-result';
import type { EnvironmentVariables } from '../platform/environment.ts';
import { expandPlaceholders } from '../platform/processes/program-lookup.ts';
import { getScenarioTimeoutSeconds } from '../project/context-queries.ts';
import type { SessionContext } from './runner.ts';
import { findLocationInTrace, shortenStackTrace } from './stack-traces.ts';
import { createScenarioKeyLister, formatTimeoutMessage, STEPS_NOT_LOADED, writeFeatures } from './step-runs.ts';

interface FeatureCommand {
  command: readonly string[];
  location: Location;
  env?: EnvironmentVariables;
  /**
   * A directory to copy into the features directory. Its code writes the location of the running scenario to the file
   * SPEC_PROGRESS.
   */
  supportDirectory?: string;
  missingExecutableHint: string;
}

/** Runs a command that reads a directory of feature files and writes a report. */
export async function runFeatureCommand(
  { context, runProcess, createTempDirectory }: SessionContext,
  testCases: readonly TestCase[],
  { command, location, env, supportDirectory, missingExecutableHint }: FeatureCommand,
): Promise<RunResult> {
  await using tempDirectory = await createTempDirectory();
  const runnerInput = createRunnerInput(testCases);
  const featuresDirectory = writeFeatures(tempDirectory, runnerInput.features);
  if (supportDirectory) tempDirectory.copyDirectory(supportDirectory, featuresDirectory);
  // `reportPath` is unique to this run, so a stale report cannot be read.
  const reportPath = tempDirectory.toAbsolutePath('report');
  const argv = expandPlaceholders(command, { features: featuresDirectory, report: reportPath, root: context.root });
  const { exitCode, stdout, stderr, failure, timedOut } = await runProcess(argv, {
    env: {
      SPEC_FEATURES: featuresDirectory,
      SPEC_REPORT: reportPath,
      SPEC_WORLD: JSON.stringify(context.settings.get('acceptance').world ?? {}),
      SPEC_PROGRESS: tempDirectory.toAbsolutePath('progress'),
      ...env,
    },
    // Without progress reports, the timeout covers the whole run: one scenario timeout per test case, plus one for
    // loading.
    timeoutSeconds: getScenarioTimeoutSeconds(context) * (supportDirectory ? 1 : testCases.length + 1),
    getBusySince: () => tempDirectory.stat('progress')?.mtimeMs,
    listTestCases: () => testCases,
    recording: { listKeys: createScenarioKeyLister(runnerInput) },
  });
  const output = stdout + stderr;
  const createFailedRunResult = (runError: Diagnostic): RunResult =>
    createUnexecutedRunResult(testCases, runError, output);
  const [, name, line] = /([^\\/]+):(\d+)$/.exec(tempDirectory.readText('progress') ?? '') ?? [];
  const runningTestCase = runnerInput.features.find((feature) => feature.name === name)?.scenarioRefsByLine[
    Number(line) - 1
  ];
  if (runningTestCase) {
    const reason = timedOut ? formatTimeoutMessage(context, 'It') : 'Its process exited.';
    const runResult = createFailedRunResult(createUnfinishedError(runningTestCase, reason));
    return {
      ...runResult,
      results: runResult.results.map((testResult) => ({
        ...testResult,
        isUnfinished: testResult.testCase === runningTestCase,
      })),
    };
  }
  if (timedOut)
    return createFailedRunResult(
      createError(
        'run-failed',
        formatTimeoutMessage(
          context,
          supportDirectory ? 'Loading the steps, or a hook,' : 'For each of its scenarios, the runner',
        ),
        location,
      ),
    );
  if (failure) return createFailedRunResult(createError('runner-missing', failure, location, missingExecutableHint));
  const loadErrorLocation =
    supportDirectory && !tempDirectory.exists('progress') ? findLocationInTrace(context, output) : undefined;
  if (loadErrorLocation) {
    const cause = shortenStackTrace(
      context,
      output
        .trim()
        .split('\n')
        .findLast((outputLine) => /^\w/.test(outputLine)) ?? '',
    );
    return createFailedRunResult(
      createError(STEPS_NOT_LOADED, `The steps could not be loaded. ${cause}`, loadErrorLocation),
    );
  }

  const reportFiles = tempDirectory.stat('report')?.isDirectory()
    ? tempDirectory.listFilesRecursively('report').map((file) => `report/${file}`)
    : tempDirectory.listFilesRecursively('.').filter((file) => /^report(\.|$)/.test(file));
  const reports = reportFiles.map((file) => parseRunnerReport(decodeReport(tempDirectory.readBytes(file))));
  if (reports.length === 0)
    return createFailedRunResult(
      createError(
        'run-failed',
        'The runner wrote no report, so nothing is proved.',
        location,
        'It must write one to the path that replaces {report}.',
      ),
    );
  const mergedReport = {
    scenarios: reports.flatMap((report) => report.scenarios),
    definitions: reports.flatMap((report) => report.definitions),
    failure: reports.find((report) => report.failure)?.failure,
  };
  return { ...matchReportToTestCases(testCases, runnerInput, mergedReport, exitCode, location), output };
}
