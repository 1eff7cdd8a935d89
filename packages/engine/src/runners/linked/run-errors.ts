import type { TestReport } from '@specsource/core/testing/links/test-report';
import type { RunnerJob } from './runner-job.ts';

/**
 * Assigns each error that has no file, such as a failed global teardown, to all of `testFiles`, which fails their
 * tests. A listing of all tests keeps such an error as a run error.
 */
export const assignRunErrors = (job: RunnerJob, report: TestReport, testFiles: readonly string[]): TestReport => ({
  ...report,
  errors: report.errors.flatMap((error) =>
    error.testFile === undefined && job.testFiles ? testFiles.map((testFile) => ({ ...error, testFile })) : error,
  ),
});
