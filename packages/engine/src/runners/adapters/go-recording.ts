// Records the coverage of each top-level Go test in the one `go test` run that gives the results.

import path from 'node:path';
import { parseGoMetadata } from '@specsource/core/coverage/go-metadata';
import type { TestReport } from '@specsource/core/testing/links/test-report';
import { computeDigest } from '../../platform/digest.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import { createTestEnvironment } from '../../project/test-environment.ts';
import type { RunnerJob } from '../linked/runner-job.ts';
import type { RecordedFiles } from '../recording/recorded-files.ts';
import type { GoTestBinary } from './go-packages.ts';
import { GO_REASONS } from './go-reasons.ts';
import { type GoSegment, OBSERVED_PACKAGES, parseGoSegments } from './go-segments.ts';

const OWN_COVERAGE_PATTERN = /\btesting\.Cover(Mode|age)\b|\bGOCOVERDIR\b|-test\.(gocoverdir|coverprofile)\b/;
const RAW_PROCESS_PATTERN = /\b(os|syscall)\.(StartProcess|ForkExec)\b/;
/** Matches code that can observe the instrumentation: through allocations, the call stack or the binary's own arguments. */
const INTROSPECTION_PATTERN =
  /\b(AllocsPer(Run|Op)|ReadMemStats|os\.(Args|Executable)|runtime\.(Callers?|Stack)|debug\.Stack)\b/;

interface GoPackageRun {
  directory: string;
  binary: GoTestBinary | undefined;
  flags: ReadonlyMap<string, string | undefined>;
  /** The user's arguments for the test binary. */
  binaryArgs: readonly string[];
}

/** The additions to a `go test` command that make it record. */
export interface GoRecordingArgs {
  buildArgs: string[];
  binaryArgs: string[];
  env: EnvironmentVariables;
}

export interface GoRun {
  report: TestReport;
  hasStartedTests: boolean;
}

interface GoRecording extends GoRecordingArgs {
  /** Whether the test binary has initialized the recorder. */
  hasStarted(): boolean;
  /** Whether the instrumentation could be the cause of a failure. */
  isObservable(): boolean;
  /** Returns `undefined` if the output is missing or invalid. */
  readSegments(recordedFiles: RecordedFiles): GoSegment[] | undefined;
}

function findUnmeasuredReason(
  { context }: RunnerJob,
  { flags, binaryArgs }: GoPackageRun,
  testSource: string,
): string | undefined {
  // With -race the counters are atomic, so they synchronize goroutines. They also slow a loop by orders of magnitude.
  if (flags.has('race') && flags.get('race') !== 'false') return GO_REASONS.race;
  if (flags.has('overlay')) return GO_REASONS.overlay;
  // `go test -cover` replaces GOCOVERDIR.
  if (createTestEnvironment(context).variables.GOCOVERDIR || OWN_COVERAGE_PATTERN.test(`${binaryArgs} ${testSource}`))
    return GO_REASONS.ownCoverage;
  return RAW_PROCESS_PATTERN.test(testSource) ? GO_REASONS.childProcess : undefined;
}

function readSegments(
  recordedFiles: RecordedFiles,
  outputFiles: DirectoryReader,
  { localPackages }: GoTestBinary,
): GoSegment[] | undefined {
  try {
    const [segmentsText, testLog] = [`${outputFiles.readBytes('segments')}`, `${outputFiles.readBytes('testlog')}`];
    // A binary without counters writes no metadata.
    const metadataFile = outputFiles.listNames('.').find((name) => name.startsWith('covmeta.'));
    const metadata = metadataFile ? parseGoMetadata(outputFiles.readBytes(metadataFile)) : [];
    // The binary writes its log and its metadata after the last test.
    return testLog === ''
      ? undefined
      : parseGoSegments(recordedFiles, { segmentsText, testLog, metadata, localPackages });
  } catch {
    return undefined;
  }
}

/** Writes the recorder for the package in `run.directory`. Returns the reason instead if its run must not record. */
function prepareGoRecording(job: RunnerJob, run: GoPackageRun): GoRecording | string {
  const { context, tempDirectory } = job;
  const { directory, binary, flags } = run;
  const readSources = (isIncluded: (file: string) => boolean): string =>
    (binary?.localPackages ?? [])
      .flatMap(({ sourceFiles }) => sourceFiles.filter(isIncluded))
      .map((file) => context.files.tryReadText(file))
      .join('\n');
  const testSource = readSources((file) => file.endsWith('_test.go'));
  const unmeasuredReason = findUnmeasuredReason(job, run, testSource);
  if (unmeasuredReason || !binary) return unmeasuredReason ?? GO_REASONS.build;
  const outputDirectory = `go-${computeDigest(directory)}`;
  const outputFiles = new DirectoryReader(tempDirectory.toAbsolutePath(outputDirectory));
  const template = new DirectoryReader(context.environment.installation.directory).readText(
    'templates/recorders/go/recorder.go',
  );
  tempDirectory.writeFile(
    path.posix.join(outputDirectory, 'recorder.go'),
    template?.replace(/^package \w+/m, `package ${binary.packageName}`) ?? '',
  );
  const overlay = { Replace: { 'zz_specsource_recorder_test.go': outputFiles.toAbsolutePath('recorder.go') } };
  tempDirectory.writeFile(path.posix.join(outputDirectory, 'overlay.json'), JSON.stringify(overlay));
  const patterns = new Set([
    ...binary.localPackages.map(({ modulePath, importPath }) => (modulePath ? `${modulePath}/...` : importPath)),
    ...OBSERVED_PACKAGES.filter((importPath) => binary.importPaths.has(importPath)),
  ]);
  return {
    buildArgs: [
      `-overlay=${outputFiles.toAbsolutePath('overlay.json')}`,
      // In the mode `set`, a counter would change only in the first test that executes its block.
      `-covermode=${flags.get('covermode') === 'atomic' ? 'atomic' : 'count'}`,
      `-coverpkg=${[...patterns]}`,
    ],
    binaryArgs: [`-test.gocoverdir=${outputFiles.root}`, `-test.testlogfile=${outputFiles.toAbsolutePath('testlog')}`],
    env: { SPEC_GO_SEGMENTS: outputFiles.toAbsolutePath('segments') },
    hasStarted: () => outputFiles.exists('segments'),
    isObservable: () => INTROSPECTION_PATTERN.test(readSources(() => true)),
    readSegments: (recordedFiles) => readSegments(recordedFiles, outputFiles, binary),
  };
}

/**
 * Calls `runTests` with the arguments that make it record. Calls it again without them only if the test binary did not
 * start, or if it failed and can observe the instrumentation. `recording` is the segments, or why there are none.
 */
export async function runWithRecording(
  job: RunnerJob,
  run: GoPackageRun,
  recordedFiles: RecordedFiles,
  runTests: (recordingArgs?: GoRecordingArgs) => Promise<GoRun>,
): Promise<{ report: TestReport; recording: GoSegment[] | string }> {
  const runPlainTests = async (): Promise<TestReport> => (await runTests()).report;
  const recording = prepareGoRecording(job, run);
  if (typeof recording === 'string') return { report: await runPlainTests(), recording };
  const { report, hasStartedTests } = await runTests(recording);
  const hasFailed = report.errors.length > 0 || report.rows.some(({ status }) => status === 'failed');
  if (hasFailed && !hasStartedTests && !recording.hasStarted())
    return { report: await runPlainTests(), recording: GO_REASONS.build };
  return {
    report: hasFailed && recording.isObservable() ? await runPlainTests() : report,
    recording: recording.readSegments(recordedFiles) ?? GO_REASONS.incomplete,
  };
}
