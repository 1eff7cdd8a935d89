import path from 'node:path';
import { memoize } from '@specsource/core/model/collections';
import { isOutsideProject } from '@specsource/core/model/monorepo-paths';
import type { TestReport } from '@specsource/core/testing/links/test-report';
import {
  createJUnitTestReport,
  type JUnitReport,
  type JUnitRunOptions,
  parseJUnitReport,
} from '@specsource/core/testing/reports/junit/linked-tests';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import { expandPlaceholders } from '../../platform/processes/program-lookup.ts';
import { createLinkedAdapter } from '../linked/linked-adapter.ts';
import { listReportFiles } from '../linked/report-files.ts';
import { addProcessErrors, type RunnerJob, toProjectPath } from '../linked/runner-job.ts';

/** A runner in a container reports the paths of another checkout. Their longest suffix that exists here is the file. */
function findProjectFile(job: RunnerJob, absolutePath: string): string | undefined {
  const { files, repository } = job.context;
  const file = toProjectPath(job, absolutePath);
  // On Windows, `file` is absolute if it is on another drive.
  const isInCheckout = !path.isAbsolute(file) && !isOutsideProject(repository?.toRepositoryPath(file) ?? file);
  if (isInCheckout && path.isAbsolute(absolutePath)) return file;
  const segments = absolutePath.split(/[\\/]/).slice(1);
  return segments
    .flatMap((_, index) => [job.directory, '.'].map((base) => path.posix.join(base, ...segments.slice(index))))
    .find((candidate) => !isOutsideProject(candidate) && readOrDefault(() => files.isFile(candidate), false));
}

function createRunOptions(job: RunnerJob): JUnitRunOptions {
  const findFile = memoize((absolutePath: string) =>
    readOrDefault(() => findProjectFile(job, absolutePath), undefined),
  );
  return {
    testIds: job.testIds,
    toProjectPath: memoize((file: string) => toProjectPath(job, file)),
    findProjectFile: findFile,
    readSource: (file) => {
      const projectFile = findFile(file);
      return projectFile && job.context.files.tryReadText(projectFile);
    },
  };
}

async function runJob(job: RunnerJob): Promise<TestReport[]> {
  const { context, tempDirectory, setting, directory } = job;
  const [reportRoot, reportPath] =
    setting.report === undefined
      ? [tempDirectory, 'report']
      : [new DirectoryReader(context.files.toAbsolutePath(directory)), setting.report];
  const readReportMtimes = (): Map<string, number | undefined> =>
    new Map(listReportFiles(reportRoot, reportPath).map((file) => [file, reportRoot.stat(file)?.mtimeMs]));
  const previousMtimes = readReportMtimes();
  const result = await job.runCommand(
    expandPlaceholders(setting.command ?? [], { report: reportRoot.toAbsolutePath(reportPath), root: context.root }),
  );
  // A report with an unchanged mtime is from an earlier run, so it is ignored.
  const newReportFiles = [...readReportMtimes()].flatMap(([file, mtime]) =>
    previousMtimes.get(file) === mtime ? [] : file,
  );
  const reports: JUnitReport[] = [];
  const errors: TestReport['errors'] = [];
  for (const file of newReportFiles)
    try {
      reports.push(parseJUnitReport(reportRoot.readBytes(file)));
    } catch (caughtError) {
      errors.push({
        message: `The report ${file === 'report' ? '{report}' : file} is not JUnit XML. ${(caughtError as Error).message.split('\n', 1)[0]}`,
      });
    }
  if (newReportFiles.length === 0)
    errors.push({ message: `The runner wrote no report to ${setting.report ?? '{report}'}, so nothing is proved.` });
  // Only a failure that the runner reported explains its exit code. A test that passed on a retry does not, and no
  // failure explains a signal.
  const isExitExplained =
    result.exitCode !== null &&
    reports.some(
      ({ cases, suites }) => cases.some(({ status }) => status === 'failed') || suites.some(({ failure }) => failure),
    );
  const processReport = { rows: [], errors, isComplete: newReportFiles.length > 0 };
  return [
    { ...createJUnitTestReport(reports, createRunOptions(job)), isComplete: processReport.isComplete },
    isExitExplained ? processReport : addProcessErrors(job, processReport, result),
  ];
}

/** Runs any command that writes JUnit XML. Such a command cannot list or filter tests, so all its tests run. */
export const junitAdapter = createLinkedAdapter({ capabilities: { coverage: 'none', filtering: 'none' }, runJob });
