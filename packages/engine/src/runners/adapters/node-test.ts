import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import {
  getTestId,
  parseJsonLines,
  TEST_ID_SEPARATOR,
  type TestReport,
  type TestRow,
} from '@specsource/core/testing/links/test-report';
import { escapeGlob } from '../../platform/globbing.ts';
import { runScriptBuild } from '../linked/build-steps.ts';
import { applyTitleTemplates } from '../linked/javascript-adapter.ts';
import { createLinkedAdapter } from '../linked/linked-adapter.ts';
import { copyReporters, runWithReporter } from '../linked/reporters.ts';
import { assignRunErrors } from '../linked/run-errors.ts';
import {
  addProcessErrors,
  changeDirectory,
  type RunnerJob,
  toFileArgument,
  toProjectPath,
} from '../linked/runner-job.ts';
import { getDefaultCommand, listNodeTestCommands, type NodeTestCommand } from './node-test-command.ts';
import { planNodeTestRuns } from './node-test-files.ts';

/** The limit for the file arguments of one process. On Windows, a command line for a `.cmd` shim has 8,191 characters. */
const MAX_FILE_ARGS_LENGTH = path.sep === '\\' ? 5000 : 100_000;

/** These override a `command` setting and Node's config file. */
const OVERRIDE_ARGS = ['--no-test-update-snapshots', '--no-experimental-test-coverage', '--no-watch'];

/** The record that templates/reporters/node.cjs writes for a suite or parent test that failed by itself. */
interface FailedParentRecord {
  file: string;
  failedParent?: string[];
  message: string;
}

function splitIntoBatches(files: readonly string[]): string[][] {
  let totalLength = 0;
  const getBatchIndex = (file: string): number => {
    totalLength += file.length + ' "./"'.length;
    return Math.floor(totalLength / MAX_FILE_ARGS_LENGTH);
  };
  return [...Map.groupBy(files, getBatchIndex).values()];
}

/** Returns a failed row for each requested test that was never defined, because its parent threw before that. */
function createUndefinedTestRows(job: RunnerJob, report: TestReport, reportFile: string): TestRow[] {
  const parentRows = parseJsonLines<FailedParentRecord>(job.tempDirectory.readGeneratedText(reportFile) ?? '').flatMap(
    ({ file, failedParent, message }): TestRow[] =>
      failedParent ? [{ testFile: toProjectPath(job, file), path: failedParent, status: 'failed', message }] : [],
  );
  const reportedIds = new Set(report.rows.flatMap((row) => [getTestId(row), row.alias]));
  const unreportedIds = job.testIds?.filter((id) => !reportedIds.has(id)) ?? [];
  return applyTitleTemplates(job, { ...report, rows: parentRows }).rows.flatMap(({ alias: _alias, ...row }) => {
    const idPrefix = getTestId(row) + TEST_ID_SEPARATOR;
    return unreportedIds.flatMap((id) =>
      id.startsWith(idPrefix) ? { ...row, path: [...row.path, id.slice(idPrefix.length)] } : [],
    );
  });
}

/** Node treats each file argument as a glob, and expands braces even inside a character class. */
const toFileGlob = (job: RunnerJob, file: string): string =>
  `./${escapeGlob(toFileArgument(job, file).slice(2)).replace(/\[[{}]\]/g, '?')}`;

async function runFiles(
  job: RunnerJob,
  { args, env }: NodeTestCommand,
  files: readonly string[],
  reportFile: string,
): Promise<TestReport> {
  const reportersDirectory = copyReporters(job);
  const tempRoot = job.tempDirectory.toAbsolutePath('.');
  const command = [
    ...args,
    '--test',
    ...OVERRIDE_ARGS,
    ...(args.includes('--permission') ? [`--allow-fs-read=${tempRoot}`, `--allow-fs-write=${tempRoot}`] : []),
    `--require=${path.join(reportersDirectory, 'node-preload.cjs')}`,
    `--test-reporter=${pathToFileURL(path.join(reportersDirectory, 'node.cjs')).href}`,
    '--test-reporter-destination=stdout',
    ...files.map((file) => toFileGlob(job, file)),
  ];
  const { report, result } = await runWithReporter(job, command, {
    reportFile,
    isRecorded: true,
    env: { ...env, NODE_TEST_WORKER_ID: undefined, SPEC_TEST_LISTING: job.testIds ? undefined : '1' },
  });
  const titledReport = applyTitleTemplates(job, assignRunErrors(job, addProcessErrors(job, report, result), files));
  return { ...titledReport, rows: [...titledReport.rows, ...createUndefinedTestRows(job, titledReport, reportFile)] };
}

/** Runs `node --test` as the package's script does. Node has no list mode, so listing the tests also runs them. */
async function runJob(job: RunnerJob): Promise<TestReport[]> {
  const reports: TestReport[] = [];
  for (const { command, testFiles, scriptFiles } of await planNodeTestRuns(job)) {
    await runScriptBuild(job, command.buildSteps);
    // Without isolation, a test can depend on the hooks and state of any other file in the script.
    const isSingleProcess = /-test-isolation[= ]none\b/.test(command.args.join(' '));
    const batches = isSingleProcess ? [[...new Set([...scriptFiles, ...testFiles])]] : splitIntoBatches(testFiles);
    for (const files of batches)
      reports.push(await runFiles(changeDirectory(job, command.directory), command, files, `report-${reports.length}`));
  }
  return reports;
}

export const nodeTestAdapter = createLinkedAdapter({
  capabilities: { coverage: 'test', filtering: 'file' },
  detection: { markers: [{ fileName: /^package\.json$/, content: /\b(node|tsx)\b(\\.|[^"\\\n])*\s--test\b(?!-)/ }] },
  testFilePattern: SCRIPT_FILE_PATTERN,
  getVersionCommand: (target) => [...(listNodeTestCommands(target)[0] ?? getDefaultCommand(target)).args, '--version'],
  async loadConfig(job) {
    const [command] = listNodeTestCommands(job);
    // A config file can imply `--test`, which Node rejects together with `--eval`.
    if (!command || command.args.some((arg) => arg.includes('config-file'))) return undefined;
    return job.runCommand([...command.args, '--eval', 'process.exit(0)'], {
      env: command.env,
      directory: command.directory,
    });
  },
  listBuildSteps: (target) => listNodeTestCommands(target)[0]?.buildSteps ?? [],
  runJob,
});
