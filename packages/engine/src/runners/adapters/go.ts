import path from 'node:path';
import { getGoParentId } from '@specsource/core/testing/links/native-test-ids';
import { getTestId, type TestReport, type TestRow } from '@specsource/core/testing/links/test-report';
import { mapConcurrently } from '../../platform/processes/run-process.ts';
import { getCpuCount } from '../../platform/processes/temp-directory.ts';
import { createLinkedAdapter } from '../linked/linked-adapter.ts';
import { addProcessErrors, listJobFiles, type RunnerJob, type RunnerTarget } from '../linked/runner-job.ts';
import { RecordedFiles } from '../recording/recorded-files.ts';
import { buildGoCoverage, type GoPackageCoverage } from './go-coverage.ts';
import { type DeclaredGoTest, parseGoTestOutput, toPlainGoOutput } from './go-output.ts';
import { type GoTestBinary, listTestBinaries } from './go-packages.ts';
import { type GoRecordingArgs, type GoRun, runWithRecording } from './go-recording.ts';

/** The value that disables each flag that would omit a requested test, run something else or write to the project. */
const DISABLED_FLAG_VALUES: Record<string, string> = {
  failfast: 'false',
  c: 'false',
  n: 'false',
  artifacts: 'false',
  list: '',
  bench: '',
  fuzz: '',
  o: '',
  blockprofile: '',
  coverprofile: '',
  cpuprofile: '',
  memprofile: '',
  mutexprofile: '',
  trace: '',
};

/** The flags that select source files, and that `go list` also accepts. */
const LIST_FLAGS = ['tags', 'mod', 'modfile'];
/** The same for those that take no separate value, and set a build tag. */
const BOOLEAN_TAG_FLAGS = ['race', 'msan', 'asan'];

const COMMENT_OR_LITERAL_PATTERN = /\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const TEST_DECLARATION_PATTERN = /^func\s+((?:Test|Fuzz|Example)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\(/u;

interface GoTest extends DeclaredGoTest {
  hasRunCall: boolean;
}

/** The flags in effect, by name. The value of a flag without "=" is the next argument. */
type GoFlags = ReadonlyMap<string, string | undefined>;

interface GoRecorder {
  getBinary(directory: string): GoTestBinary | undefined;
  recordedFiles: RecordedFiles;
}

const toMissingRow = ({ testFile, name }: GoTest): TestRow => ({ testFile, path: [name], status: 'missing' });

/** Returns the command that starts `go`: the part of the runner's `command` before "test". */
const getGoCommand = ({ setting: { command = [] } }: RunnerTarget): string[] =>
  command.indexOf('test') > 0 ? command.slice(0, command.indexOf('test')) : ['go'];

/** Splits the runner's `command` at "-args", after which `go test` parses no flag. Package patterns are removed. */
function splitTestCommand({ setting: { command = ['go', 'test'] } }: RunnerTarget): [string[], string[]] {
  const argsIndex = command.findIndex((arg) => /^--?args$/.test(arg));
  const endIndex = argsIndex < 0 ? command.length : argsIndex;
  const isPackagePattern = (arg: string, index: number): boolean =>
    /^(\.|[^-].*\/\.\.\.)$/.test(arg) &&
    !/^--?(coverpkg|run|skip|bench|fuzz|list|outputdir)$/.test(command[index - 1] ?? '');
  return [command.slice(0, endIndex).filter((arg, index) => !isPackagePattern(arg, index)), command.slice(endIndex)];
}

/** Reads the flags from GOFLAGS, which `go env -w` can also set, and from the runner's `command`. */
async function readGoFlags(job: RunnerJob): Promise<GoFlags> {
  const { stdout } = await job.runCommand([...getGoCommand(job), 'env', 'GOFLAGS']);
  const defaultArgs = [...stdout.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
  const args = [...defaultArgs, ...splitTestCommand(job)[0].slice(getGoCommand(job).length)];
  return new Map(
    args.flatMap((arg, index) => {
      const [, name, value = args[index + 1]] = /^--?(?:test\.)?(\w+)(?:=(.*))?$/s.exec(arg) ?? [];
      return name ? [[name, value] as const] : [];
    }),
  );
}

function listDeclaredTests(testFile: string, source: string): GoTest[] {
  return source
    .replace(COMMENT_OR_LITERAL_PATTERN, '')
    .split(/^(?=func\b)/m)
    .flatMap((declaration) => {
      const name = TEST_DECLARATION_PATTERN.exec(declaration)?.[1];
      return name && name !== 'TestMain'
        ? { testFile, name, hasRunCall: /\.Run\(\s*[^,]*,\s*func\b/.test(declaration) }
        : [];
    });
}

function getNoSubtestMessage({ name, hasRunCall }: GoTest, flags: GoFlags): string | undefined {
  if (name.startsWith('Fuzz'))
    return `The fuzz target ran no seed. Add one with f.Add, or as a file in testdata/fuzz/${name}.`;
  const skipPattern = flags.get('skip');
  return hasRunCall && skipPattern?.includes('/') ? `-skip=${skipPattern} excludes all its subtests.` : undefined;
}

const getListCommand = (job: RunnerJob, flags: GoFlags): string[] => [
  ...getGoCommand(job),
  'list',
  '-e',
  ...LIST_FLAGS.flatMap((name) => (flags.has(name) ? `-${name}=${flags.get(name)}` : [])),
  ...BOOLEAN_TAG_FLAGS.flatMap((name) => (flags.has(name) ? `-${name}=${flags.get(name) !== 'false'}` : [])),
];

/**
 * Lists the files that build tags exclude from the package in `directory`. An included file may have a test of the same
 * name.
 */
async function listExcludedGoFiles(
  job: RunnerJob,
  directory: string,
  tests: readonly GoTest[],
  flags: GoFlags,
): Promise<string[]> {
  const hasConstraint = (file: string): boolean =>
    /_\w+_test\.go$/.test(file) || /^\/\/\s*(go:build|\+build)/m.test(job.context.files.readText(file) ?? '');
  if (![...new Set(tests.map(({ testFile }) => testFile))].some(hasConstraint)) return [];
  const command = [...getListCommand(job, flags), '-f={{join .IgnoredGoFiles "\\n"}}', '.'];
  return (await job.runCommand(command, { directory })).stdout.split(/\r?\n/);
}

async function runGoTest(
  job: RunnerJob,
  directory: string,
  tests: readonly GoTest[],
  flags: GoFlags,
  recordingArgs?: GoRecordingArgs,
): Promise<GoRun> {
  const [command, binaryArgs] = splitTestCommand(job);
  const result = await job.runCommand(
    [
      ...command,
      '-json',
      // Without -count, go may return cached results.
      `-count=${Number(flags.get('count')) || 1}`,
      ...Object.entries(DISABLED_FLAG_VALUES).flatMap(([name, value]) => (flags.has(name) ? `-${name}=${value}` : [])),
      `-run=^(${[...new Set(tests.map(({ name }) => name))].join('|')})$`,
      ...(recordingArgs?.buildArgs ?? []),
      '.',
      ...(recordingArgs ? ['-args', ...recordingArgs.binaryArgs, ...binaryArgs.slice(1)] : binaryArgs),
    ],
    { directory, env: recordingArgs?.env },
  );
  const report = parseGoTestOutput(
    result.stdout,
    tests.map((test) => ({ ...test, noSubtestMessage: getNoSubtestMessage(test, flags) })),
  );
  const testFiles = [...new Set(tests.map(({ testFile }) => testFile))];
  return {
    report: addProcessErrors(job, report, { ...result, stdout: toPlainGoOutput(result.stdout) }, testFiles),
    hasStartedTests: result.stdout.includes('"Action":"run"'),
  };
}

/** `recorder` is absent if the run does not record coverage. */
async function runPackage(
  job: RunnerJob,
  directory: string,
  tests: GoTest[],
  flags: GoFlags,
  recorder?: GoRecorder,
): Promise<{ reports: TestReport[]; coverage?: GoPackageCoverage }> {
  const excludedFiles = await listExcludedGoFiles(job, directory, tests, flags);
  const { excluded = [], included = [] } = Object.groupBy(tests, ({ testFile }) =>
    excludedFiles.includes(path.posix.basename(testFile)) ? 'excluded' : 'included',
  );
  const message = 'A build constraint excludes its file. Add the tag to the runner\'s "command" with -tags.';
  const excludedReport = {
    rows: excluded.map((test) => ({ ...toMissingRow(test), message })),
    errors: [],
    isComplete: true,
  };
  if (included.length === 0) return { reports: [excludedReport] };
  const runTests = (recordingArgs?: GoRecordingArgs): Promise<GoRun> =>
    runGoTest(job, directory, included, flags, recordingArgs);
  if (!recorder) return { reports: [(await runTests()).report, excludedReport] };
  const { report, recording } = await runWithRecording(
    job,
    { directory, flags, binary: recorder.getBinary(directory), binaryArgs: splitTestCommand(job)[1] },
    recorder.recordedFiles,
    runTests,
  );
  return { reports: [report, excludedReport], coverage: { tests: included, recording } };
}

/** Runs one process for each package. Lists the tests by parsing the source files, which requires no build. */
async function runJob(job: RunnerJob): Promise<TestReport[]> {
  // go ignores a file whose name starts with "_" or ".".
  const files = (await listJobFiles(job)).filter(
    (file) => /(^|\/)[^_./][^/]*_test\.go$/.test(file) && !/(^|\/)(vendor|testdata)\//.test(file),
  );
  const requestedIds = new Set((job.testIds ?? job.expandedIds)?.map((id) => getGoParentId(id) ?? id));
  const { requested = [], other = [] } = Object.groupBy(
    files.flatMap((file) => listDeclaredTests(file, job.context.files.readText(file) ?? '')),
    (test) => (requestedIds.has(getTestId(toMissingRow(test))) ? 'requested' : 'other'),
  );
  const listing = { rows: other.map(toMissingRow), errors: [], isComplete: true };
  if (requested.length === 0) return [listing];
  const flags = await readGoFlags(job);
  const packages = Map.groupBy(requested, ({ testFile }) => path.posix.dirname(testFile));
  const { files: projectFiles, repository } = job.context;
  const recorder = job.coverage && {
    getBinary: await listTestBinaries(job, getListCommand(job, flags), [...packages.keys()]),
    recordedFiles: new RecordedFiles(projectFiles.getRealPath('.'), projectFiles.getRealPath(repository?.root ?? '.')),
  };
  const results = await mapConcurrently([...packages], getCpuCount(), ([directory, tests]) =>
    runPackage(job, directory, tests, flags, recorder),
  );
  job.coverage?.setMap(
    buildGoCoverage(
      job,
      results.flatMap(({ coverage }) => coverage ?? []),
      job.coverage.getKey,
    ),
  );
  return [...results.flatMap(({ reports }) => reports), listing];
}

export const goAdapter = createLinkedAdapter({
  capabilities: { coverage: 'test', filtering: 'test' },
  detection: { markers: [{ fileName: /^go\.mod$/ }] },
  testFilePattern: /_test\.go$/,
  getVersionCommand: (target) => [...getGoCommand(target), 'version'],
  // This parses GOFLAGS, go.work and go.mod.
  loadConfig: (job) => job.runCommand([...getGoCommand(job), 'list', '-m']),
  runJob,
});
