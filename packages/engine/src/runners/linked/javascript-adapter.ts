// Shared by the runners of JavaScript tests.

import path from 'node:path';
import { memoize } from '@specsource/core/model/collections';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import { getTestFile, getTestId, type TestReport, type TestRow } from '@specsource/core/testing/links/test-report';
import { createSourceTitleResolver } from '@specsource/core/testing/links/test-source';
import { findAncestorDirectory, toPosixPath } from '../../platform/directory-reader.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import type { RunnerAdapter, RunnerDetection } from '../runner.ts';
import { runScriptBuild } from './build-steps.ts';
import { createLinkedAdapter } from './linked-adapter.ts';
import { copyReporters, runWithReporter } from './reporters.ts';
import { assignRunErrors } from './run-errors.ts';
import { addProcessErrors, changeDirectory, type RunnerJob, type RunnerTarget, toFileArgument } from './runner-job.ts';
import {
  listScriptInvocations,
  type ScriptedTool,
  type ScriptInvocation,
  type ScriptInvocations,
} from './script-invocations.ts';

/** Lists tests as skipped, in a runner that has no option for listing. */
export const MATCH_NO_TEST_ARG = '--testNamePattern=^no test has this name$';

/** A file filter that selects nothing. */
export const MATCH_NO_FILE_ARG = 'no-test-file-has-this-name';

/**
 * Gives each row of a parameterized JavaScript test the title template from its source file. The row's own id becomes
 * its `alias`.
 */
export function applyTitleTemplates({ context }: RunnerJob, report: TestReport): TestReport {
  const getTitleResolver = memoize((testFile: string) =>
    createSourceTitleResolver(readOrDefault(() => context.files.readText(testFile), undefined) ?? ''),
  );
  const rows = report.rows.map((row) => {
    const templateRow = { ...row, path: row.path.map(getTitleResolver(row.testFile)) };
    return getTestId(templateRow) === getTestId(row) ? row : { ...templateRow, alias: getTestId(row) };
  });
  return { ...report, rows };
}

/** A test file, with forward slashes. `relativePath` is relative to the runner's directory. */
export interface FilteredFile {
  relativePath: string;
  absolutePath: string;
}

/** Matches `filter` as a case-insensitive regular expression. An invalid one matches every file, as it does in jest. */
export function matchesRegExpFilter(filter: string, { relativePath, absolutePath }: FilteredFile): boolean {
  try {
    const pattern = new RegExp(filter.replace(/^(\.|<rootDir>)\//, '^'), 'i');
    return pattern.test(relativePath) || pattern.test(absolutePath);
  } catch {
    return true;
  }
}

/** A runner that is an npm package and loads a reporter. */
interface PackageTool extends ScriptedTool {
  detection: RunnerDetection;
  /**
   * The arguments must make the runner continue after a failure, because that test may not be linked to a scenario. They
   * must also prevent it from writing snapshots and reports into the project.
   */
  getArgs(reportersDirectory: string, outputDirectory: string): string[];
  /** The arguments that list the tests without running them. */
  listArgs: string[];
  /** The arguments that load the config and select no test file. */
  loadConfigArgs: string[];
  /** Returns the arguments that restrict the run to `files`. */
  getFileArgs(files: string[]): string[];
  /** Whether a positional argument selects `file`. */
  matchesInclude(filter: string, file: FilteredFile): boolean;
  /** Whether the value of an option in `scriptOptions.excludes` matches `file`. */
  matchesExclude?(filter: string, file: FilteredFile): boolean;
  /** Whether a name filter selects the test with `titles`. Absent if the runner does not report the other tests. */
  matchesTestName?(pattern: string, titles: readonly string[]): boolean;
  /** Whether a run omits the tests that `.only` excludes from its report, instead of reporting them as skipped. */
  omitsUnfocusedTests?: boolean;
}

const DEFAULT_INVOCATION: ScriptInvocation = { envLoaderArgs: [], args: [], env: {}, selectsFiles: false };

/** Returns the runner's `command` setting, or else the command that starts `executable` from an installed package. */
export const getPackageCommand = ({ context, setting, directory }: RunnerTarget, executable: string): string[] =>
  setting.command ??
  (findAncestorDirectory(context.files.toAbsolutePath(directory), ['.pnp.cjs'])
    ? ['yarn', 'run', '--binaries-only', executable]
    : [executable]);

/** A `command` in the runner's setting replaces the package's scripts. */
const listInvocations = (tool: PackageTool, target: RunnerTarget): ScriptInvocations =>
  target.setting.command ? { primary: [], secondary: [] } : listScriptInvocations(target, tool);

function matchesFilters(
  tool: PackageTool,
  job: RunnerJob,
  { filters, directory }: ScriptInvocation,
  testFile: string,
): boolean {
  if (!filters) return true;
  const file = {
    relativePath: path.posix.normalize(toFileArgument(changeDirectory(job, directory), testFile)),
    absolutePath: toPosixPath(job.context.files.toAbsolutePath(testFile)),
  };
  return (
    (filters.includes.length === 0 || filters.includes.some((filter) => tool.matchesInclude(filter, file))) &&
    !filters.excludes.some((filter) => tool.matchesExclude?.(filter, file))
  );
}

const buildCommand = (
  tool: PackageTool,
  target: RunnerTarget,
  { envLoaderArgs, command, args }: ScriptInvocation,
): string[] => [
  ...envLoaderArgs,
  ...(command ?? getPackageCommand(target, tool.executable)),
  ...(tool.subcommand ? [tool.subcommand] : []),
  ...args,
];

async function loadConfig(tool: PackageTool, job: RunnerJob): Promise<ProcessResult | undefined> {
  const { primary } = listInvocations(tool, job);
  for (const invocation of primary.length > 0 ? primary : [DEFAULT_INVOCATION]) {
    const result = await job.runCommand([...buildCommand(tool, job, invocation), ...tool.loadConfigArgs], {
      env: invocation.env,
      directory: invocation.directory,
    });
    if (result.exitCode !== 0) return result;
  }
  return undefined;
}

async function runInvocation(
  tool: PackageTool,
  job: RunnerJob,
  invocation: ScriptInvocation,
  reportFile: string,
): Promise<TestReport> {
  const { context, tempDirectory, testIds, testFiles } = job;
  const command = [
    ...buildCommand(tool, job, invocation),
    ...tool.getArgs(copyReporters(job), tempDirectory.toAbsolutePath('output')),
    ...(invocation.nameFilters ?? []).flatMap(({ option, pattern }) =>
      option.startsWith('--') ? `${option}=${pattern}` : [option, pattern],
    ),
    ...(testIds ? [] : tool.listArgs),
    ...(testFiles ? tool.getFileArgs(testFiles.map((file) => toFileArgument(job, file))) : []),
  ];
  const run = await runWithReporter(job, command, { env: invocation.env, reportFile });
  const checkedReport = addProcessErrors(job, run.report, run.result);
  // An error after tests have run, such as a failed global teardown, fails those tests.
  const executedFiles = testIds ? [...new Set(run.report.rows.map(({ testFile }) => testFile))] : [];
  const report = executedFiles.length > 0 ? assignRunErrors(job, checkedReport, executedFiles) : checkedReport;
  const mayHaveFocusedTest = (file: string): boolean => /\.only\b/.test(context.files.readText(file) ?? '');
  if (!tool.omitsUnfocusedTests || !testIds || !testFiles?.some(mayHaveFocusedTest)) return report;
  const listing = await runInvocation(tool, { ...job, testIds: undefined }, invocation, `${reportFile}-listing`);
  const reportedIds = new Set(report.rows.map(getTestId));
  const omittedRows = listing.rows
    .filter((row) => !reportedIds.has(getTestId(row)))
    .map((row): TestRow => ({ ...row, status: 'skipped', message: 'Another test is marked with ".only".' }));
  return { ...report, rows: [...report.rows, ...omittedRows] };
}

/** Lists, in order of precedence, the invocations for the files that no primary invocation runs. */
function listFallbackInvocations({ primary, secondary }: ScriptInvocations): ScriptInvocation[] {
  const [firstInvocation] = primary;
  const unfilteredInvocations = primary.flatMap((invocation) =>
    invocation.filters ? { ...invocation, filters: undefined } : [],
  );
  const usesDefaultConfig = primary.some(({ selectsFiles }) => !selectsFiles);
  return [
    ...secondary.filter(({ filters }) => filters),
    ...(firstInvocation ? unfilteredInvocations : [DEFAULT_INVOCATION]),
    ...secondary.filter(({ filters }) => !filters),
    ...(firstInvocation && !usesDefaultConfig ? [DEFAULT_INVOCATION] : []),
  ];
}

/** Runs each file with every primary invocation that selects it, or else with the first fallback that does. */
async function runInvocations(
  tool: PackageTool,
  job: RunnerJob,
  invocations: ScriptInvocations,
  reportName: string,
): Promise<TestReport[]> {
  const reports: TestReport[] = [];
  const reportedFiles = new Set<string | undefined>();
  // A listing of all files ignores the filters, so invocations that differ only in those share one process.
  const reportsByCommand = new Map<string, TestReport>();
  for (const invocation of [...invocations.primary, ...listFallbackInvocations(invocations)]) {
    const isPrimary = invocations.primary.includes(invocation);
    if (!isPrimary && reportedFiles.has(undefined)) break;
    const isSelected = (file: string): boolean =>
      (isPrimary || !reportedFiles.has(file)) && matchesFilters(tool, job, invocation, file);
    const testFiles = job.testFiles?.filter(isSelected);
    if (testFiles?.length === 0) continue;
    const key = JSON.stringify({ ...invocation, filters: undefined, testFiles });
    await runScriptBuild(job, invocation.buildSteps ?? []);
    const report =
      reportsByCommand.get(key) ??
      (await runInvocation(
        tool,
        changeDirectory({ ...job, testFiles }, invocation.directory),
        invocation,
        `${reportName}-${reports.length}`,
      ));
    reportsByCommand.set(key, report);
    const rows = report.rows.filter(({ testFile }) => isSelected(testFile));
    // A fallback's config also finds files that are not written for it, so its errors in a listing are ignored.
    const ignoresErrors =
      !job.testIds &&
      invocations.primary.length > 0 &&
      !isPrimary &&
      (invocation.selectsFiles || invocation === DEFAULT_INVOCATION);
    const errors = report.errors.filter(
      ({ testFile }) => !ignoresErrors && (testFile === undefined || isSelected(testFile)),
    );
    for (const { testFile } of [...rows, ...errors]) reportedFiles.add(testFile);
    const isDeselected = ({ status, path: titles }: TestRow): boolean =>
      status === 'skipped' &&
      invocation.nameFilters?.some(({ pattern }) => tool.matchesTestName?.(pattern, titles) === false) === true;
    reports.push(applyTitleTemplates(job, { ...report, rows: rows.filter((row) => !isDeselected(row)), errors }));
  }
  return reports;
}

const selectsOwnFiles = ({ filters, selectsFiles }: ScriptInvocation): boolean => filters !== undefined || selectsFiles;

const removeNameFilters = ({ primary, secondary }: ScriptInvocations): ScriptInvocations => ({
  primary: primary.map((invocation) => ({ ...invocation, nameFilters: undefined })),
  secondary: secondary.filter(selectsOwnFiles).map((invocation) => ({ ...invocation, nameFilters: undefined })),
});

/**
 * Runs each test with the commands whose name filters select it. Any other test runs with another script whose name
 * filter selects it, or else without those filters.
 */
async function runJob(tool: PackageTool, job: RunnerJob): Promise<TestReport[]> {
  const invocations = listInvocations(tool, job);
  const { primary, secondary } = invocations;
  const unfilteredInvocations = removeNameFilters(invocations);
  if (!job.testIds || ![...primary, ...secondary].some(({ nameFilters }) => nameFilters))
    return runInvocations(tool, job, unfilteredInvocations, 'report');
  const reports = await runInvocations(tool, job, { primary, secondary: secondary.filter(selectsOwnFiles) }, 'report');
  const fallbacks = [
    ...secondary.flatMap((invocation) => (invocation.nameFilters ? { primary: [invocation], secondary: [] } : [])),
    unfilteredInvocations,
  ];
  for (const [index, fallback] of fallbacks.entries()) {
    const reportedIds = new Set(reports.flatMap(({ rows }) => rows.flatMap((row) => [getTestId(row), row.alias])));
    const failedFiles = new Set(reports.flatMap(({ errors }) => errors.map(({ testFile }) => testFile)));
    const testIds = new Set(job.testIds.filter((id) => !reportedIds.has(id) && !failedFiles.has(getTestFile(id))));
    const remainingFiles = new Set(testIds.values().map(getTestFile));
    const testFiles = job.testFiles?.filter((file) => remainingFiles.has(file));
    if (failedFiles.has(undefined) || !testFiles?.length) break;
    const fallbackJob = { ...job, testIds: [...testIds], testFiles };
    for (const report of await runInvocations(tool, fallbackJob, fallback, `fallback-${index}`))
      reports.push({
        ...report,
        rows: report.rows.filter((row) => testIds.has(getTestId(row)) || testIds.has(row.alias ?? '')),
      });
  }
  return reports;
}

export const createPackageAdapter = (tool: PackageTool): RunnerAdapter =>
  createLinkedAdapter({
    capabilities: { coverage: 'test', filtering: 'file' },
    detection: tool.detection,
    testFilePattern: SCRIPT_FILE_PATTERN,
    getVersionCommand: (target) => [...getPackageCommand(target, tool.executable), '--version'],
    loadConfig: (job) => loadConfig(tool, job),
    listBuildSteps: (target) => listInvocations(tool, target).primary[0]?.buildSteps ?? [],
    runJob: (job) => runJob(tool, job),
  });
