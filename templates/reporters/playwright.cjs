const { EXPECTED_TO_FAIL, formatError, RETRIED, writeRecord } = require('./write.cjs');

const hasSkippedStep = ({ steps, annotations }) =>
  annotations?.some(({ type }) => type === 'skip') || steps.some(hasSkippedStep);

function getOutcome(test, scopeError) {
  const outcome = test.outcome();
  if (scopeError && outcome !== 'unexpected' && test.expectedStatus !== 'skipped')
    return { status: 'failed', message: scopeError, inHook: true };
  if (outcome === 'flaky') return RETRIED;
  if (outcome === 'expected' && test.results.some(hasSkippedStep)) return { status: 'skipped' };
  if (outcome === 'expected') return test.expectedStatus === 'passed' ? { status: 'passed' } : EXPECTED_TO_FAIL;
  const error = test.results.at(-1)?.error;
  return outcome === 'skipped' ? { status: 'skipped' } : { status: 'failed', message: error && formatError(error) };
}

/** Lists the suites that contain `node`, from the innermost to the root. */
const listAncestors = ({ parent }) => (parent ? [parent, ...listAncestors(parent)] : []);

const isSameLocation = (a, b) => a.file === b?.file && a.line === b.line && a.column === b.column;

/**
 * Playwright reports a failed `beforeAll`, `afterAll` or worker fixture on one test only. Returns each such error in
 * `result` with its scope, which is a suite or a worker index.
 */
function listScopeErrors(test, result) {
  const suiteHooks = listAncestors(test).flatMap((suite) =>
    suite._hooks.filter(({ type }) => type.endsWith('All')).map(({ location }) => ({ suite, location })),
  );
  // The top-level steps are "Before Hooks", "After Hooks" and, after a failure, "Worker Cleanup".
  return result.steps
    .filter(({ category }) => category === 'hook')
    .flatMap(({ steps }) => steps)
    .flatMap(({ category, location, error, parent }) => {
      if (!error) return [];
      if (category === 'fixture')
        return parent.title === 'Worker Cleanup' ? [[result.workerIndex, formatError(error)]] : [];
      const hook = suiteHooks.find((candidate) => isSameLocation(candidate.location, location));
      return hook ? [[hook.suite, formatError(error)]] : [];
    });
}

/** Returns the error of the first failed project among the transitive dependencies and teardowns of `project`. */
function findDependencyError(project, errorsByProjectName, projects) {
  const names = new Set([project.name]);
  for (const name of names) {
    const { dependencies = [], teardown } = projects.find((candidate) => candidate.name === name) ?? {};
    for (const dependency of teardown ? [...dependencies, teardown] : dependencies) names.add(dependency);
  }
  const failedName = [...names].slice(1).find((name) => errorsByProjectName.has(name));
  return failedName && `The required project "${failedName}" failed.\n${errorsByProjectName.get(failedName)}`;
}

module.exports = class Reporter {
  /** The first error of each suite and each worker index. */
  #errorsByScope = new Map();
  #errorsByProjectName = new Map();

  #addScopeError(scope, message) {
    if (!this.#errorsByScope.has(scope)) this.#errorsByScope.set(scope, message);
  }

  #findScopeError(test) {
    const scopes = [...listAncestors(test), ...test.results.map(({ workerIndex }) => workerIndex)];
    return scopes.map((scope) => this.#errorsByScope.get(scope)).find(Boolean);
  }

  onBegin(config, suite) {
    this.projects = config.projects;
    this.suite = suite;
  }

  onTestEnd(test, result) {
    for (const [scope, message] of listScopeErrors(test, result)) this.#addScopeError(scope, message);
  }

  /** `workerInfo` is set for an error in the teardown of a worker fixture. */
  onError(error, workerInfo) {
    if (!workerInfo) return writeRecord({ error: formatError(error) });
    this.#addScopeError(workerInfo.workerIndex, formatError(error));
    this.#errorsByProjectName.set(workerInfo.project.name, formatError(error));
  }

  onEnd() {
    const projectSuites = this.suite?.suites ?? [];
    for (const projectSuite of projectSuites) {
      const failedTest = projectSuite.allTests().find((test) => !test.ok());
      if (failedTest)
        this.#errorsByProjectName.set(projectSuite.title, getOutcome(failedTest).message ?? failedTest.title);
    }
    for (const projectSuite of projectSuites) {
      const dependencyError = findDependencyError(projectSuite.project(), this.#errorsByProjectName, this.projects);
      for (const file of projectSuite.suites)
        for (const test of file.allTests())
          writeRecord({
            file: file.location.file,
            // A title path starts with the root, the project and the file.
            path: test.titlePath().slice(3),
            durationMs: test.results.at(-1)?.duration,
            ...getOutcome(test, this.#findScopeError(test) ?? dependencyError),
          });
    }
    writeRecord({ end: true });
  }
};
