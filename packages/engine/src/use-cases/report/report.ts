import { type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { CHANGES_DIRECTORY, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import type { RangeSummary } from '@specsource/core/policy/range/scenario-changes';
import { combineReports, prefixRangeSummary } from '@specsource/core/report/combine-reports';
import { renderMarkdownReport } from '@specsource/core/report/markdown-summary';
import { renderHtmlReport } from '@specsource/core/report/page/render-page';
import type { Readiness } from '@specsource/core/report/readiness';
import { buildReport, type Report } from '@specsource/core/report/report-model';
import { isSuccessfulRun } from '@specsource/core/testing/test-result';
import { runRange } from '../../changes/gate/run-range.ts';
import { createSuiteRunner } from '../../changes/gate/superseded-scenarios.ts';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import { relocateRangeCoverage } from '../../changes/range/measure-range.ts';
import { PullRequest } from '../../changes/range/pull-request.ts';
import { runAcceptanceChecks } from '../../execution/acceptance-checks.ts';
import { runAndRecordTests } from '../../execution/run-and-record.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { recordOutputFiles } from '../../guard/working-tree.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { toDiagnostics } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import { PlanWriter } from '../../platform/writing/plan-writer.ts';
import { getProjectName, type Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { applyRelocation, createRelocation } from '../../project/relocation.ts';
import {
  createRelocator,
  type Relocation,
  relocateCommand,
  relocateDiagnostic,
  relocateDiagnostics,
  relocateFields,
  relocatePath,
} from '../../project/relocator.ts';
import { runInProjects } from '../projects/run-in-projects.ts';
import { loadPageScript, loadPageStyle } from './report-assets.ts';
import { excludeBaselineErrors } from './report-baseline.ts';
import { collectProjectCode } from './report-code.ts';
import { DEFAULT_REPORT_FILE, resolveReportDestination } from './report-destination.ts';
import { collectReportFacts } from './report-facts.ts';
import { measureStoredRange } from './report-range-coverage.ts';

export interface ReportOptions {
  /** The output file. By default, HTML is written to spec-report.html and Markdown is only returned. */
  out?: string;
  /** Runs the suite first. */
  run?: boolean;
  format?: 'html' | 'markdown';
  /** Starts the report with a summary of the commits after this revision. */
  since?: string;
}

export interface ReportResult {
  /** False only if a suite was run and failed. */
  ok: boolean;
  report: Report;
  text: string;
  file?: string;
  /** One for each project whose suite ran. */
  suites: SuiteResult[];
  runDiagnostics: Diagnostic[];
  /** The interrupted command whose writes were completed first. */
  recovered?: string;
}

type ReportRun = Pick<ReportResult, 'ok' | 'suites' | 'runDiagnostics'>;

/** An `OperationError` is treated as a failing run, so that the report is still written. */
async function runSuiteForReport(context: ProjectContext, pullRequest: PullRequest | undefined): Promise<ReportRun> {
  try {
    const rangeRun = pullRequest && (await runRange(context, pullRequest, createSuiteRunner(context)));
    const suite = rangeRun?.suite ?? (await requireCompleteSuite(context, 'under way'));
    const runResult = rangeRun?.runResult ?? (await runAndRecordTests(context, suite.testCases));
    // The results of the checks are recorded, and affect each change's readiness.
    if (isSuccessfulRun(runResult) && context.changes.listActive().length > 0) await runAcceptanceChecks(context);
    return {
      ok: isSuccessfulRun(runResult),
      suites: [createSuiteResult(suite, runResult)],
      runDiagnostics: [...suite.diagnostics, ...runResult.runErrors],
    };
  } catch (error) {
    return { ok: false, suites: [], runDiagnostics: toDiagnostics(error) };
  }
}

/** Reports are published, so symlinks must not expose files outside the spec directories. */
const createConfinedContext = (project: Project): ProjectContext =>
  createProjectContext(project, { confinedDirectories: [SPECS_DIRECTORY, CHANGES_DIRECTORY] });

type ReportData = ReportRun & { report: Report };

async function collectReportData(
  project: Project,
  { run, since, format }: ReportOptions,
  projectDirectory = '',
): Promise<ReportData> {
  const context = createConfinedContext(project);
  const pullRequest = since === undefined ? undefined : await PullRequest.open(context, since);
  const reportRun = run ? await runSuiteForReport(context, pullRequest) : { ok: true, suites: [], runDiagnostics: [] };
  const extraDiagnostics = [...reportRun.runDiagnostics, ...((await pullRequest?.computeDiagnostics()) ?? [])];
  // Only a run can have modified the files that `context` has cached.
  const currentContext = run ? context.reload() : context;
  const allFacts = await collectReportFacts(currentContext, projectDirectory);
  // A summary counts the same errors as `spec check`. The page of the whole project lists all of them.
  const isSummary = format === 'markdown' || pullRequest !== undefined;
  const facts = isSummary ? await excludeBaselineErrors(context, allFacts, pullRequest) : allFacts;
  const relocation = createRelocation(project, projectDirectory);
  const range = await pullRequest?.computeSummary();
  if (range && pullRequest && format === 'markdown') range.coverage = await measureStoredRange(context, pullRequest);
  const report = buildReport({
    ...facts,
    errors: applyRelocation([...extraDiagnostics.filter(isError), ...facts.errors], relocation, relocateDiagnostics),
    changes: facts.changes.map((change) => ({
      ...change,
      errors: applyRelocation(change.errors, relocation, relocateDiagnostics),
      readiness: applyRelocation(change.readiness, relocation, relocateReadiness),
    })),
    range: range && applyRelocation(prefixRangeSummary(projectDirectory, range), relocation, relocateRangeSummary),
  });
  const code = format === 'markdown' ? [] : await collectProjectCode(currentContext, report, relocation);
  return { ...reportRun, report: { ...report, code } };
}

/** Renders the report, and writes the output file with the writer of `project`. */
async function writeReport(
  project: Project,
  { out, run, format = 'html' }: ReportOptions,
  collectData: () => Promise<ReportData>,
): Promise<ReportResult> {
  const { installation } = project.environment;
  const hasOutputFile = format === 'html' || out !== undefined;
  // Reject an invalid destination before a long run.
  if (hasOutputFile) resolveReportDestination(createConfinedContext(project), out);
  const buildResult = async (): Promise<ReportResult> => {
    const reportData = await collectData();
    const { report } = reportData;
    return {
      ...reportData,
      text:
        format === 'html'
          ? renderHtmlReport(report, loadPageStyle(installation), loadPageScript(installation))
          : renderMarkdownReport(report),
    };
  };
  if (!hasOutputFile) return buildResult();
  // Run the suite before acquiring the write lock, so that other commands do not wait for it.
  const prebuiltResult = run ? await buildResult() : undefined;
  return PlanWriter.runExclusively(project, async (writer) => {
    const destination = resolveReportDestination(createConfinedContext(project), out);
    const result = prebuiltResult ?? (await buildResult());
    const command = `spec report --format ${format}${out === undefined ? '' : ` --out ${quoteShellArgument(out)}`}`;
    writer.applyPlan({ steps: [{ ...destination, text: result.text }], command });
    return { ...result, file: destination.file, recovered: writer.recoveredPlan?.command };
  });
}

/** Generates an HTML page or a Markdown summary of the specs, their test results and the changes. */
export const generateReport = (project: Project, options: ReportOptions): Promise<ReportResult> =>
  writeReport(project, options, () => collectReportData(project, options));

/** Same as `generateReport`, but combines the projects in `directories`. */
export async function generateMonorepoReport(
  environment: Environment,
  directories: readonly string[],
  options: ReportOptions,
): Promise<ReportResult> {
  const rootDirectory = new DirectoryReader(environment.cwd);
  const outputFile = options.out ?? (options.format === 'markdown' ? undefined : DEFAULT_REPORT_FILE);
  const collectData = async (): Promise<ReportData> => {
    const collectProjectData = (project: Project, directory: string): Promise<ReportData> => {
      if (outputFile) recordOutputFiles(createProjectContext(project), [rootDirectory.toAbsolutePath(outputFile)]);
      return collectReportData(project, options, directory);
    };
    const projectRuns = await runInProjects(environment, directories, collectProjectData, relocateReportResult, {
      concurrency: options.run ? 1 : undefined,
    });
    const [projectData, projectErrors] = [
      projectRuns.flatMap(({ result }) => result ?? []),
      projectRuns.flatMap((projectRun) => projectRun.errorDiagnostics ?? []),
    ];
    const heading = { project: getProjectName(rootDirectory), generatedAt: environment.now().toISOString() };
    return {
      ok: projectErrors.length === 0 && projectData.every(({ ok }) => ok),
      report: combineReports(
        heading,
        projectData.map(({ report }) => report),
        projectErrors,
      ),
      suites: projectData.flatMap(({ suites }) => suites),
      runDiagnostics: [...projectErrors, ...projectData.flatMap(({ runDiagnostics }) => runDiagnostics)],
    };
  };
  const result = await writeReport(
    { root: rootDirectory.toAbsolutePath(directories[0] ?? '.'), environment },
    { ...options, out: outputFile },
    collectData,
  );
  return { ...result, file: result.file && outputFile };
}

const relocateRangeSummary = createRelocator<RangeSummary>({
  scenarios: { file: relocatePath },
  codeWithoutChange: relocatePath,
  coverage: relocateRangeCoverage,
});

const relocateReadiness = createRelocator<Readiness>({ command: relocateCommand });

/** One project's part of a report, before the parts are joined and rendered. */
export type ProjectReport = Omit<ReportResult, 'text'>;

/** Skips `report`, whose contents are relocated before it is built. */
export const relocateReportResult = <Result extends ProjectReport>(result: Result, relocation: Relocation): Result =>
  relocateFields<ProjectReport>(result, relocation, {
    file: relocatePath,
    suites: relocateSuiteResult,
    runDiagnostics: relocateDiagnostic,
  }) as Result;
