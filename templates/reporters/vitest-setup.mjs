// The first setup file of each vitest project, in a run that records coverage. The reporter adds it.
const NO_TIMEOUT = 0;

const listTitles = ({ name, suite }) => (suite && !suite.filepath ? [...listTitles(suite), name] : [name]);

/** An error here must not fail a test. The test is then reported as not measured. */
function ignoreErrors(callback) {
  try {
    callback();
  } catch {}
}

function registerHooks(recorder) {
  // This file is outside the project, so the name "vitest" would not resolve.
  const { afterAll, beforeAll, beforeEach } = globalThis.__vitest_index__;
  const { filepath, config } = globalThis.__vitest_worker__;
  // Without isolation, the modules that one test file loads stay cached for the worker's later files.
  recorder.startGroup(/^vm/.test(config.pool) ? filepath : undefined);
  beforeAll(() => recorder.startGroup(filepath), NO_TIMEOUT);
  // vitest kills the worker, so this is the last chance to write its coverage.
  afterAll(() => recorder.startGroup(), NO_TIMEOUT);
  // vitest parses a hook's parameter list, and would set up a fixture of the project that is named there.
  beforeEach(function startTest() {
    // biome-ignore lint/complexity/noArguments: vitest rejects a rest parameter.
    const [context] = arguments;
    ignoreErrors(() => {
      const label = [context.task.file.filepath, ...listTitles(context.task)];
      // These callbacks run after every `afterEach` hook, the first one last.
      context.onTestFinished(() => recorder.endTest(label), NO_TIMEOUT);
      recorder.startTest(label);
    });
  }, NO_TIMEOUT);
}

ignoreErrors(() => registerHooks(globalThis.process[Symbol.for('specsource.recorder')]));
