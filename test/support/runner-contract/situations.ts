// The columns of the contract table, and the constructors of its cells.

/** The heading of each situation in docs/runners.md. */
export const SITUATION_HEADINGS = {
  pass: 'Pass',
  fail: 'Fail',
  skip: 'Skip',
  todo: 'Todo',
  expectedFailure: 'Expected failure',
  retry: 'Pass on retry',
  rows: 'Failed row',
  failedHook: 'Failed hook',
  loadError: 'Load error',
  earlyExit: 'Early exit',
  timeout: 'Timeout',
};

/** The reasons for which a scenario does not pass although the user's command does. docs/runners.md must state each. */
export const EXEMPTIONS = {
  skip: 'the test, or a part of it, is skipped',
  todo: 'the test is a todo',
  emptyTest: 'the test executes nothing, as with no function, or a fuzz target with no seed',
  expectedFailure: 'the test is expected to fail',
  retry: 'the test passes only on a retry',
  successfulExit: 'the process exits with code 0 before its tests finish',
  threadException: 'another thread raises an exception, which pytest reports only as a warning',
};

/** The cell for a situation that the runner has no feature for. Any other cell maps the names of variants to them. */
export const UNSUPPORTED = Symbol('unsupported');

/**
 * Creates a variant: one source file, and the `status` of its scenario. `$ID` in `source` is the variant's id.
 *
 * `options`:
 * - `hasRunError`: the run also has an error that invalidates all its results.
 * - `isIsolated`: the variant affects other files, so it needs its own run. `hasRunError` implies this.
 * - `exemption`: one of `EXEMPTIONS`, or `false` if the user's command fails. Defaults to that of the situation.
 * - `message`: a pattern for the failure's message, or for the run error.
 * - `title`: the title of the linked test. Defaults to the row's.
 * - `examples`: the values of the scenario's Examples rows.
 * - `files`: more files for the project.
 * - `timeoutSeconds`: the timeout that the project's config gives `spec`. It implies `isIsolated`.
 */
export const createVariant = (status, source, options = {}) => ({ status, source, ...options });

/** Lists the variants of `row`. An `id` is valid as a file name and as an identifier. */
export const listVariants = (row) =>
  Object.entries(row.cells).flatMap(([situation, cell]) =>
    Object.entries(cell === UNSUPPORTED ? {} : cell).map(([name, variant]) => ({
      id: name.toLowerCase().replaceAll(/\W+/g, '_'),
      name,
      situation,
      title: row.title,
      exemption: variant.status !== 'passed' && EXEMPTIONS[situation],
      ...variant,
    })),
  );
