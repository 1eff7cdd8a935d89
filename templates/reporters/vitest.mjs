import fs, { copyFileSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const { EXPECTED_TO_FAIL, formatError, RETRIED, writeRecord } = createRequire(import.meta.url)('./write.cjs');

// Captured before the recorder starts, which would take each test file for a dependency of every test.
const { statSync } = fs;

const STATUS_BY_STATE = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' };
/** Other pools run the tests in another runtime, which has no recorder. */
const NODE_POOLS = ['forks', 'threads', 'vmForks', 'vmThreads'];
const EMPTY_SUITE_PATTERN = /^No test found in suite/;
const OBSOLETE_SNAPSHOT_PATTERN = /^Obsolete snapshots found/;

/** Vitest matches a file filter as a substring of each path. A filter that names a file must select only that file. */
function matchFiltersExactly({ specifications }) {
  // Vitest 2 has no such object.
  if (!specifications) return;
  const globTestSpecifications = specifications.globTestSpecifications.bind(specifications);
  specifications.globTestSpecifications = async (filters = []) => {
    const matches = await globTestSpecifications(filters);
    const files = new Set(
      filters
        .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
        .map((file) => realpathSync.native(file)),
    );
    return files.size > 0 ? matches.filter(({ moduleId }) => files.has(realpathSync.native(moduleId))) : matches;
  };
}

/**
 * With updates disabled, Vitest still rewrites a snapshot file that has an obsolete entry. So each test file gets a
 * copy of its snapshot file, in the temporary directory that holds this reporter.
 */
function redirectSnapshotFiles({ snapshot }) {
  const resolvePath = snapshot.resolvePath.bind(snapshot);
  let copyCount = 0;
  snapshot.resolvePath = (testFile, context) => {
    const file = resolve(context?.config.root ?? '.', resolvePath(testFile, context));
    // Browser mode denies access to files outside the project.
    if (!existsSync(file) || context?.config.browser?.name) return file;
    const copy = join(dirname(fileURLToPath(import.meta.url)), 'snapshots', String(copyCount++), basename(file));
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(file, copy);
    return copy;
  };
}

function getOutcome({ mode, fails, result }, suiteError) {
  if (suiteError && result?.state !== 'fail')
    return { status: 'failed', message: formatError(suiteError), inHook: true };
  if (result?.state === 'pass' && fails) return EXPECTED_TO_FAIL;
  if (result?.state === 'pass' && result.retryCount > 0) return RETRIED;
  return {
    status: STATUS_BY_STATE[result?.state] ?? STATUS_BY_STATE[mode] ?? 'missing',
    message: result?.errors?.map(formatError)[0],
  };
}

function installRecorder({ config: rootConfig, projects }) {
  const recorder = process[Symbol.for('specsource.recorder')];
  if (!recorder) return;
  for (const config of [rootConfig, ...projects.map((project) => project.config)]) {
    // Vitest 5 appends source maps to the modules only for a debugger. Earlier versions always do.
    if (config.inspector) config.inspector.openInMainProcess = true;
    // Global set-up may start the application in this process. Parallel setup files may load it before ours has run,
    // and the workers of a process that records do so from their start.
    if (config.globalSetup?.length > 0 || config.sequence?.setupFiles === 'parallel') recorder.start();
  }
  // Vite denies the short form of a Windows path, which the temporary directory may have.
  const setupFile = realpathSync.native(new URL('vitest-setup.mjs', import.meta.url)).replaceAll('\\', '/');
  for (const project of projects) {
    const { config } = project;
    const allowedPaths = (project.vite ?? project.server)?.config.server.fs.allow;
    if (!allowedPaths || !NODE_POOLS.includes(config.pool) || config.browser?.enabled) continue;
    // In a DOM environment, Vite loads only these paths.
    allowedPaths.push(setupFile);
    config.setupFiles = [setupFile, ...config.setupFiles];
  }
}

export default class Reporter {
  #isDone = false;
  #config;
  #ignoredErrorPatterns = [EMPTY_SUITE_PATTERN];

  onInit(vitest) {
    this.#config = vitest.config;
    const { snapshotOptions } = vitest.config;
    // An obsolete snapshot is an error only if the project's own run disables updates, as it does in CI.
    if (snapshotOptions.updateSnapshot !== 'none') this.#ignoredErrorPatterns.push(OBSOLETE_SNAPSHOT_PATTERN);
    // Vitest 3 has no option for this, other than the CI variable, which the tests would see.
    snapshotOptions.updateSnapshot = 'none';
    redirectSnapshotFiles(vitest);
    matchFiltersExactly(vitest);
    installRecorder(vitest);
  }

  /** An error of a suite, such as a failed `afterAll`, fails the tests of that suite and no others. */
  #reportTask(task, file, path, suiteError) {
    if (!task.tasks)
      return writeRecord({ file, path, durationMs: task.result?.duration, ...getOutcome(task, suiteError) });
    const errors = (task.result?.errors ?? []).filter(
      ({ message }) => !this.#ignoredErrorPatterns.some((pattern) => pattern.test(message)),
    );
    const isFile = path.length === 0;
    if (isFile) for (const error of errors) writeRecord({ file, error: formatError(error) });
    for (const child of task.tasks)
      this.#reportTask(child, file, [...path, child.name], isFile ? undefined : (errors[0] ?? suiteError));
  }

  // Vitest 3 calls both of these, earlier versions only the first, and later ones only the second.
  onFinished(files = [], errors = []) {
    if (this.#isDone) return;
    this.#isDone = true;
    for (const file of files) this.#reportTask(file, file.filepath, []);
    const runErrors = this.#config.dangerouslyIgnoreUnhandledErrors ? [] : errors;
    for (const error of runErrors) writeRecord({ error: formatError(error) });
    // The records have every failure so far. After this reset, a nonzero exit code means that global teardown failed.
    if (files.some(({ result }) => result?.state === 'fail')) process.exitCode = 0;
    process.once('exit', (exitCode) => writeRecord({ end: exitCode === 0 || runErrors.length > 0 }));
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(
      modules.map(({ task }) => task),
      errors,
    );
  }
}
