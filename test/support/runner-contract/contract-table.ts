import { CARGO_ROW } from './cargo-row.ts';
import { COMMAND_CASES_ROW, DATA_CASES_ROW } from './case-rows.ts';
import { GO_ROW } from './go-row.ts';
import { JEST_ROW, JUNIT_ROW, MOCHA_ROW, NODE_ROW, PLAYWRIGHT_ROW, VITEST_ROW } from './javascript-rows.ts';
import { PYTEST_ROW } from './pytest-row.ts';
import { BEHAVE_ROW, CUCUMBER_ROW, EXTERNAL_COMMAND_ROW } from './step-rows.ts';

/**
 * One row for each key of `RUNNER_ADAPTERS`, in the order of docs/runners.md.
 *
 * Every row has:
 * - `cells`: one for each key of `SITUATION_HEADINGS`.
 * - `tool`: the real runner's name, version and command.
 * - `getFile(id)` and `formatSource(source)`: the path and the text of a variant's file.
 * - `files`: the other files of the project.
 * - `needsExternalTools`, if .ci/tools.sh installs the runner.
 *
 * A row for steps or cases has `createConfig(timeoutSeconds)` and `formatScenario(variant)`.
 *
 * A row for linked tests has:
 * - `setting`: its entry in `acceptance.runners`.
 * - `title`: the title of the linked test.
 * - `getUserArgs(file)`: the arguments with which a user runs `file`. They exclude the failing, unlinked test "other",
 *   so that the exit code is the result of the linked test.
 * - `listFailedFiles(output, sandbox)`, if one run of all files has a result for each. `getUserArgs` then runs them all.
 */
export const CONTRACT_TABLE = {
  node: NODE_ROW,
  vitest: VITEST_ROW,
  jest: JEST_ROW,
  mocha: MOCHA_ROW,
  playwright: PLAYWRIGHT_ROW,
  pytest: PYTEST_ROW,
  go: GO_ROW,
  cargo: CARGO_ROW,
  junit: JUNIT_ROW,
  'cucumber-js': CUCUMBER_ROW,
  behave: BEHAVE_ROW,
  steps: EXTERNAL_COMMAND_ROW,
  cases: COMMAND_CASES_ROW,
  'data-cases': DATA_CASES_ROW,
};
