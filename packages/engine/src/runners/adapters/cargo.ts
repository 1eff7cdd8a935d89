import {
  getTestFile,
  getTestId,
  TEST_ID_SEPARATOR,
  type TestReport,
  type TestRow,
} from '@specsource/core/testing/links/test-report';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import { createLinkedAdapter } from '../linked/linked-adapter.ts';
import { formatProcessOutput } from '../linked/process-output.ts';
import { addProcessErrors, type RunnerJob } from '../linked/runner-job.ts';
import { createRustRow, parseSummaries, parseTestLog, parseTestNames } from './cargo-output.ts';
import { type CargoTarget, listCargoTargets, runCargoMetadata } from './cargo-targets.ts';

/** The name of the single test of a target whose harness cannot list tests. */
const MAIN_TEST_NAME = 'main';

/** Matches the source of a custom harness that implements `--list`. Any other harness would run its tests instead. */
const LIST_SUPPORT_PATTERN = /libtest\w*_mimic|datatest_stable|"--list"/;

const TEST_ENV = {
  RUST_TEST_NOCAPTURE: '0',
  // insta and expect-test would write snapshots.
  INSTA_UPDATE: 'no',
  UPDATE_EXPECT: undefined,
};

const createReport = (rows: TestRow[], isComplete = true): TestReport => ({ rows, errors: [], isComplete });

const listRequestedIds = ({ testIds = [] }: RunnerJob, { testFile }: CargoTarget): string[] =>
  testIds.filter((id) => getTestFile(id) === testFile);

async function runTarget(job: RunnerJob, { command }: CargoTarget, args: readonly string[]): Promise<ProcessResult> {
  const result = await job.runCommand([...command, ...args], { env: TEST_ENV });
  return { ...result, stderr: result.stderr.replace('warning: `--logfile` is deprecated', '') };
}

/** Returns the report for a `result` in which cargo did not start the test binary, or `undefined` if it did. */
function reportBuildFailure(job: RunnerJob, target: CargoTarget, result: ProcessResult): TestReport | undefined {
  const { testFile, requiredFeatures } = target;
  if (result.exitCode === 0 || /^error: (test|bench) failed/m.test(result.stderr)) return undefined;
  if (!/^error: target .* requires the features/m.test(result.stderr))
    return addProcessErrors(job, createReport([], false), result, [testFile]);
  // `cargo test` omits such a target, so it has no tests to list.
  const message = `Its target has required-features. Add --features=${requiredFeatures.join()} to the runner's "command".`;
  return createReport(
    listRequestedIds(job, target).map((id) => ({
      testFile,
      path: id.split(TEST_ID_SEPARATOR).slice(1),
      status: 'skipped',
      message,
    })),
  );
}

/** Runs the `main` function of a `harness = false` target, whose exit code is its result. */
async function runMainFunction(job: RunnerJob, target: CargoTarget): Promise<TestReport> {
  const row = createRustRow(target.testFile, MAIN_TEST_NAME, 'missing');
  if (!job.testIds) return createReport([row]);
  const result = await runTarget(job, target, []);
  const status = result.exitCode === 0 ? 'passed' : 'failed';
  return (
    reportBuildFailure(job, target, result) ??
    createReport([{ ...row, status, message: formatProcessOutput(job.context, result) }])
  );
}

/** Runs the test `name` in its own process. The summary line distinguishes a test that passed from an ignored one. */
async function runSingleTest(job: RunnerJob, target: CargoTarget, name: string): Promise<TestRow> {
  const result = await runTarget(job, target, [name, '--exact']);
  const { passed, failed, skipped } = parseSummaries(result.stdout).at(-1) ?? {};
  if (result.exitCode !== 0 || failed)
    return { ...createRustRow(target.testFile, name, 'failed'), message: formatProcessOutput(job.context, result) };
  return createRustRow(target.testFile, name, skipped ? 'skipped' : passed ? 'passed' : 'missing');
}

/** Lists the tests of `target`, and runs each requested one in its own process. */
async function listAndRunTests(job: RunnerJob, target: CargoTarget): Promise<TestReport> {
  const result = await runTarget(job, target, ['--list', '--format', 'terse']);
  const requestedIds = new Set(job.testIds);
  const listedRows = new Map(
    parseTestNames(result.stdout).map((name) => [name, createRustRow(target.testFile, name, 'missing')]),
  );
  for (const row of listedRows.values()) if (row.alias && requestedIds.has(row.alias)) requestedIds.add(getTestId(row));
  const rows: TestRow[] = [];
  for (const [name, row] of listedRows) {
    rows.push(requestedIds.has(getTestId(row)) ? await runSingleTest(job, target, name) : row);
  }
  return (
    reportBuildFailure(job, target, result) ?? addProcessErrors(job, createReport(rows), result, [target.testFile])
  );
}

/** Runs all the tests of `target` in one process, as `cargo test` does. */
async function runLibtest(job: RunnerJob, target: CargoTarget, logFile: string): Promise<TestReport> {
  const { tempDirectory } = job;
  // On stable Rust, --logfile is the only channel for results that the output of a test cannot reach.
  const result = await runTarget(job, target, [`--logfile=${tempDirectory.toAbsolutePath(logFile)}`, '--color=never']);
  // A target runner, such as an emulator or a container, may have no access to `logFile`.
  if (!tempDirectory.exists(logFile)) return reportBuildFailure(job, target, result) ?? listAndRunTests(job, target);
  const report = parseTestLog(tempDirectory.readBytes(logFile).toString(), result.stdout, target.testFile);
  return addProcessErrors(job, report, result, [target.testFile]);
}

function runCustomHarness(job: RunnerJob, target: CargoTarget): Promise<TestReport> {
  const mainId = target.testFile + TEST_ID_SEPARATOR + MAIN_TEST_NAME;
  const supportsListing =
    LIST_SUPPORT_PATTERN.test(job.context.files.readText(target.testFile) ?? '') ||
    listRequestedIds(job, target).some((id) => id !== mainId);
  return supportsListing ? listAndRunTests(job, target) : runMainFunction(job, target);
}

/** A test id consists of the target's root file, such as src/lib.rs, followed by the test's module path. */
async function runJob(job: RunnerJob): Promise<TestReport[]> {
  const metadataResult = await runCargoMetadata(job);
  if (metadataResult.exitCode !== 0) return [addProcessErrors(job, createReport([], false), metadataResult)];
  const reports: TestReport[] = [];
  for (const [index, target] of listCargoTargets(job, metadataResult.stdout).entries()) {
    if (job.testFiles && !job.testFiles.includes(target.testFile)) continue;
    if (!target.usesLibtest) reports.push(await runCustomHarness(job, target));
    else reports.push(await (job.testIds ? runLibtest(job, target, `log-${index}`) : listAndRunTests(job, target)));
  }
  return reports;
}

export const cargoAdapter = createLinkedAdapter({
  capabilities: { coverage: 'none', filtering: 'file' },
  detection: { markers: [{ fileName: /^Cargo\.toml$/ }] },
  testFilePattern: /\.rs$/,
  getVersionCommand: ({ setting }) => [setting.command?.[0] ?? 'cargo', 'version'],
  loadConfig: runCargoMetadata,
  runJob,
});
