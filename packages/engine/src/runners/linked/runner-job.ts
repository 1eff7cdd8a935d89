import path from 'node:path';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import type { TestReport } from '@specsource/core/testing/links/test-report';
import { listProjectFiles } from '../../guard/working-tree.ts';
import { toPosixPath } from '../../platform/directory-reader.ts';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import type { TempDirectory } from '../../platform/processes/temp-directory.ts';
import type { SessionContext } from '../runner.ts';
import { formatProcessOutput } from './process-output.ts';

export type RunnerTarget = Pick<SessionContext, 'context' | 'setting' | 'directory'>;

/** One invocation of a runner from `acceptance.runners`. */
export interface RunnerJob extends RunnerTarget {
  tempDirectory: TempDirectory;
  /** The files that contain the requested tests, relative to the project root. Absent if all tests are requested. */
  testFiles?: string[];
  /** The ids of the tests to run. Absent for a listing, which runs no test if the runner supports listing. */
  testIds?: string[];
  /** In a listing, the ids of the tests whose rows are needed even if that requires running them. */
  expandedIds?: string[];
  /** Present if the run records coverage. For a tool that builds its own map instead of loading a recorder. */
  coverage?: { getKey(testId: string): string; setMap(map: CoverageMap): void };
  /** Runs `command`. Throws an `OperationError` if the executable is missing or the process times out. With `isRecorded`, the process records coverage if the run does. */
  runCommand(
    command: readonly string[],
    options?: { directory?: string; env?: EnvironmentVariables; shell?: boolean; isRecorded?: boolean },
  ): Promise<ProcessResult>;
}

/** Returns a copy of `job` whose commands and relative paths use `directory`, to which a script has changed. */
export const changeDirectory = (job: RunnerJob, directory = job.directory): RunnerJob => ({
  ...job,
  directory,
  runCommand: (command, options) => job.runCommand(command, { directory, ...options }),
});

/** Converts `file`, as reported by a runner, to a path relative to the project root. */
export const toProjectPath = ({ context: { files }, directory }: RunnerTarget, file: string): string => {
  const absolutePath = path.resolve(files.toAbsolutePath(directory), file);
  return files.isInsideRoot(absolutePath)
    ? toPosixPath(path.relative(files.getRealPath('.'), files.getRealPath(absolutePath)))
    : files.toRelativePath(absolutePath);
};

/** Converts `file` to a runner argument. The "./" prefix prevents it from being parsed as an option. */
export const toFileArgument = ({ directory }: RunnerJob, file: string): string =>
  `./${path.posix.relative(`/${directory}`, `/${file}`)}`;

export const listJobFiles = async ({ context, directory, testFiles }: RunnerJob): Promise<string[]> =>
  testFiles ??
  (await listProjectFiles(context)).filter(
    (file) => (directory === '.' || file.startsWith(`${directory}/`)) && context.files.isFile(file),
  );

/**
 * Adds an error to `report` for each of `testFiles` if the process ended early, or failed without reporting a cause.
 */
export function addProcessErrors(
  { context }: RunnerJob,
  report: TestReport,
  result: ProcessResult,
  testFiles: readonly (string | undefined)[] = [undefined],
): TestReport {
  const { exitCode } = result;
  const hasReportedFailure = report.errors.length > 0 || report.rows.some(({ status }) => status === 'failed');
  if (report.isComplete && (exitCode === 0 || hasReportedFailure)) return report;
  const reason = report.isComplete ? 'failed outside its tests' : 'ended without a complete report';
  const output = formatProcessOutput(context, result);
  const message =
    `The runner ${reason}, ${exitCode === null ? 'killed by a signal' : `with exit code ${exitCode}`}.\n${output}`.trim();
  return { ...report, errors: [...report.errors, ...testFiles.map((testFile) => ({ testFile, message }))] };
}
