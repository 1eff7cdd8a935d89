import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CONFIG,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
} from '../../../../test/support/shop.ts';

const formatOutline = (name, steps, rows) =>
  formatScenario(name, `${steps}\nExamples:\n${rows}`).replace('Scenario:', 'Scenario Outline:');
const SCENARIO_SPEC = formatSpec(formatRequirement('Selling', formatScenario('Plain pass', formatPurchaseSteps(1, 5))));
const OUTLINE_SPEC = formatSpec(
  formatRequirement(
    'Selling',
    formatOutline('<n> items cost <sum>', formatPurchaseSteps('<n>', '<sum>'), '| n | sum |\n| 3 | 15 |'),
  ),
);
const COPY_SCRIPT =
  "const fs = require('fs'); fs.copyFileSync('report', process.env.SPEC_REPORT); fs.cpSync(process.env.SPEC_FEATURES, 'received', { recursive: true });";

const createProjectWithReport = (report, spec = SCENARIO_SPEC) =>
  new Sandbox().write({
    [CONFIG]: 'acceptance:\n  command: [node, copy.cjs]\n',
    [SPEC]: spec,
    'copy.cjs': COPY_SCRIPT,
    report,
  });
const formatJunitReport = (...names) =>
  `<testsuite>${names.map((name) => `<testcase name="${name}"/>`).join('')}</testsuite>`;
const STEP_TEST_NAMES = formatPurchaseSteps(1, 5)
  .split('\n')
  .map((step) => `Feature: basket > Rule: Selling > Scenario: Plain pass > ${step}`);

describe('a JUnit test', () => {
  test.each([
    [['Plain pass'], SCENARIO_SPEC],
    [['basket › Selling › Plain pass'], SCENARIO_SPEC],
    [['basket Plain pass'], SCENARIO_SPEC],
    [['Selling - Plain pass'], SCENARIO_SPEC],
    [['test_plain_pass'], SCENARIO_SPEC],
    [STEP_TEST_NAMES, SCENARIO_SPEC],
    [['3 items cost 15'], OUTLINE_SPEC],
    [['test_items_cost_15'], OUTLINE_SPEC],
    [['basket › Selling › 3 items cost 15 › Example #1'], OUTLINE_SPEC],
    [['3 items cost 15 - Examples - Example #1.1'], OUTLINE_SPEC],
  ])('named %j proves its scenario', async (names, spec) => {
    await createProjectWithReport(formatJunitReport(...names), spec).expectSuccess('test', '1 passed');
  });

  test.each([
    'CSV parser > Plain pass',
    'CSV parser: Plain pass',
    'Buying - Plain pass',
    'basket › Buying › Plain pass',
    'Plain pass > with a coupon',
    'Plain pass[other]',
  ])('named "%s" proves nothing, and is reported', async (name) => {
    await createProjectWithReport(formatJunitReport(name)).expectFailure('test', 'missing: Plain pass', `"${name}"`);
  });

  test.each([
    [
      '<testsuites><testsuite name="CSV parser"><testcase classname="test" name="Plain pass"/></testsuite></testsuites>',
      'CSV parser > Plain pass',
    ],
    [formatJunitReport(...STEP_TEST_NAMES.slice(0, 2)), 'Only 2 of its 3 steps'],
    ['<testsuite><testcase name="Plain pass" status="failed"/></testsuite>', 'failed: Plain pass'],
    ['<testsuite><testcase name="Plain pass"/><error message="Teardown broke"/></testsuite>', 'Teardown broke'],
    [
      '<testsuite><testcase name="Plain pass"/><testcase name="after all"><failure/></testcase></testsuite>',
      '"after all"',
    ],
  ])('in the report %s fails the run', async (report, text) => {
    await createProjectWithReport(report).expectFailure('test', text);
  });
});

test("an outline's row is passed to the runner as a scenario, with its title substituted and minimal escaping", async () => {
  const steps = 'Given <n> of\n| \\d+ | a\\\\nb | <n> |';
  const sandbox = createProjectWithReport(
    formatJunitReport('3 items'),
    formatSpec(formatRequirement('Selling', formatOutline('<n> items', steps, '| n |\n| 3 |'))),
  );
  await sandbox.expectSuccess('test');
  expect(sandbox.read('received/0001-basket.feature')).toContain(
    'Scenario: 3 items\n      Given 3 of\n        | \\d+ | a\\\\nb | 3 |\n',
  );
});

describe('Cucumber JSON', () => {
  const formatCucumberReport = (lines, stepFields = {}) =>
    JSON.stringify([
      {
        uri: 'other.feature',
        elements: [
          {
            name: 'Plain pass',
            steps: lines
              .split('\n')
              .map((line) => ({ name: line.replace(/^\w+ /, ''), result: { status: 'passed' }, ...stepFields })),
          },
        ],
      },
    ]);

  test('from another feature matches only with the same steps', async () => {
    await createProjectWithReport(formatCucumberReport(formatPurchaseSteps(1, 5))).expectSuccess('test');
    await createProjectWithReport(formatCucumberReport(formatPurchaseSteps(1, 6))).expectFailure(
      'test',
      'missing: Plain pass',
    );
  });

  test('from pytest-bdd is rejected', async () => {
    await createProjectWithReport(
      formatCucumberReport(formatPurchaseSteps(1, 5), { match: { location: '' } }),
    ).expectFailure('test', 'pytest-bdd', '--junitxml');
  });
});
