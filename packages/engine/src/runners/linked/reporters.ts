// Shared by the runners that load a reporter from templates/reporters.

import path from 'node:path';
import { memoize } from '@specsource/core/model/collections';
import { parseReporterOutput, type TestReport } from '@specsource/core/testing/links/test-report';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import { type RunnerJob, toProjectPath } from './runner-job.ts';

/** Copies the reporters to the job's temporary directory, and returns the absolute path of the copy. */
export function copyReporters({ context, tempDirectory }: RunnerJob): string {
  tempDirectory.copyDirectory(
    path.join(context.environment.installation.directory, 'templates', 'reporters'),
    'reporters',
  );
  return tempDirectory.toAbsolutePath('reporters');
}

interface ReporterOptions {
  env?: EnvironmentVariables;
  /** The name of the report file. Each process of a job needs its own. */
  reportFile?: string;
  /** The file of every reported test and error, for a reporter that writes no file names. */
  testFile?: string;
  /** Defaults to true, except for a listing. */
  isRecorded?: boolean;
}

/** Runs `command`, which must load a reporter, and parses the report. */
export async function runWithReporter(
  job: RunnerJob,
  command: readonly string[],
  { env, reportFile = 'report', testFile, isRecorded = job.testIds !== undefined }: ReporterOptions = {},
): Promise<{ report: TestReport; result: ProcessResult }> {
  const { tempDirectory } = job;
  const result = await job.runCommand(command, {
    env: { SPEC_TEST_REPORT: tempDirectory.toAbsolutePath(reportFile), ...env },
    isRecorded,
  });
  const resolveTestFile = memoize(
    (file: string | undefined) => testFile ?? (file ? toProjectPath(job, file) : undefined),
  );
  const text = tempDirectory.exists(reportFile) ? tempDirectory.readBytes(reportFile).toString() : '';
  return { report: parseReporterOutput(text, resolveTestFile), result };
}
