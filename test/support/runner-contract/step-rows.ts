// The rows of the runners of Gherkin steps. A variant defines the step `$ID <number>`.
import { formatScenario } from '../shop.ts';
import { createVariant, UNSUPPORTED } from './situations.ts';

const STEPS_DIRECTORY = 'acceptance-tests/step-definitions';
const RUN_ERROR = { hasRunError: true };

const formatStepScenario = ({ id, examples }) =>
  formatScenario(
    id,
    examples
      ? `Then ${id} <n>\nExamples:\n${['n', ...examples].map((cell) => `| ${cell} |`).join('\n')}`
      : `Then ${id} 1`,
  );

const formatCucumberStep = (body, options = '{}') => `Then('$ID {int}', ${options}, async (n) => { ${body} });`;
const FLAKY_CUCUMBER_STEP = `let attemptCount = 0;\n${formatCucumberStep('assert.ok(attemptCount++);')}`;

export const CUCUMBER_ROW = {
  tool: { name: 'cucumber-js', version: '13.3', command: ['node', 'node_modules/@cucumber/cucumber/bin/cucumber.js'] },
  createConfig: () => ({}),
  formatScenario: formatStepScenario,
  getFile: (id) => `${STEPS_DIRECTORY}/${id}.mjs`,
  formatSource: (source) =>
    `import assert from 'node:assert/strict';\nimport { After, AfterAll, Then } from '@cucumber/cucumber';\n${source}\n`,
  files: { 'cucumber.json': '{ "default": { "retry": 1 } }' },
  cells: {
    pass: {
      'passing step': createVariant('passed', formatCucumberStep('')),
      'passing rows': createVariant('passed', formatCucumberStep('assert.ok(n < 3);'), { examples: [1, 2] }),
    },
    fail: { 'failed assertion': createVariant('failed', formatCucumberStep('assert.equal(n, 2);')) },
    skip: { 'skipped step': createVariant('skipped', formatCucumberStep("return 'skipped';")) },
    todo: { 'pending step': createVariant('pending', formatCucumberStep("return 'pending';")) },
    expectedFailure: UNSUPPORTED,
    retry: { 'retry setting': createVariant('failed', FLAKY_CUCUMBER_STEP) },
    rows: { 'failed row': createVariant('failed', formatCucumberStep('assert.ok(n < 3);'), { examples: [1, 3] }) },
    failedHook: {
      'After hook': createVariant(
        'failed',
        `${formatCucumberStep('')}\nAfter(({ pickle }) => assert.notEqual(pickle.name, '$ID'));`,
      ),
      'AfterAll hook': createVariant('passed', `${formatCucumberStep('')}\nAfterAll(() => assert.fail());`, RUN_ERROR),
    },
    loadError: { 'missing import': createVariant('missing', "import './absent.mjs';", RUN_ERROR) },
    earlyExit: { 'process exit': createVariant('missing', formatCucumberStep('process.exit(0);'), RUN_ERROR) },
    timeout: {
      'step timeout': createVariant('failed', formatCucumberStep('await new Promise(() => {});', '{ timeout: 20 }'), {
        message: /timed out/,
      }),
    },
  },
};

/** The external command is the cucumber-js CLI, which reads cucumber.json. */
export const EXTERNAL_COMMAND_ROW = {
  ...CUCUMBER_ROW,
  createConfig: () => ({
    acceptance: {
      command: [
        ...CUCUMBER_ROW.tool.command,
        '{features}',
        `--import=${STEPS_DIRECTORY}/*.mjs`,
        '--format="message":"{report}"',
      ],
    },
  }),
  // The runner's last attempt is the scenario's result.
  cells: { ...CUCUMBER_ROW.cells, retry: { 'retry setting': createVariant('passed', FLAKY_CUCUMBER_STEP) } },
};

const formatBehaveStep = (body) => `@then("$ID {n:d}")\ndef _(context, n):\n    ${body}`;
const BEHAVE_HOOKS = `from behave.contrib.scenario_autoretry import patch_scenario_with_autoretry

def before_feature(context, feature):
    for scenario in feature.walk_scenarios():
        if scenario.name == "autoretry":
            patch_scenario_with_autoretry(scenario, max_attempts=2)

def after_scenario(context, scenario):
    assert scenario.name != "after_scenario_hook"

def after_all(context):
    assert not getattr(context.config, "fails_after_all", False)
`;

export const BEHAVE_ROW = {
  needsExternalTools: true,
  tool: { name: 'behave', version: '1.3', command: ['behave'] },
  createConfig: (timeout) => ({ stack: 'python', acceptance: { timeout } }),
  formatScenario: formatStepScenario,
  getFile: (id) => `${STEPS_DIRECTORY}/${id}.py`,
  formatSource: (source) =>
    `import os, time\nfrom behave import then\nfrom behave.api.pending_step import StepNotImplementedError\n\n${source}\n`,
  files: { 'acceptance-tests/support/environment.py': BEHAVE_HOOKS },
  cells: {
    pass: {
      'passing step': createVariant('passed', formatBehaveStep('pass')),
      'passing rows': createVariant('passed', formatBehaveStep('assert n < 3'), { examples: [1, 2] }),
    },
    fail: { 'failed assertion': createVariant('failed', formatBehaveStep('assert n == 2')) },
    skip: { 'skipped scenario': createVariant('skipped', formatBehaveStep('context.scenario.skip()')) },
    todo: { 'pending step': createVariant('pending', formatBehaveStep('raise StepNotImplementedError')) },
    expectedFailure: UNSUPPORTED,
    retry: {
      autoretry: createVariant(
        'failed',
        `attempts = []\n${formatBehaveStep('attempts.append(n); assert len(attempts) > 1')}`,
      ),
    },
    rows: { 'failed row': createVariant('failed', formatBehaveStep('assert n < 3'), { examples: [1, 3] }) },
    failedHook: {
      'after_scenario hook': createVariant('failed', formatBehaveStep('pass')),
      'after_all hook': createVariant('passed', formatBehaveStep('context.config.fails_after_all = True'), RUN_ERROR),
    },
    loadError: { 'missing import': createVariant('missing', 'import absent', RUN_ERROR) },
    earlyExit: { 'process exit': createVariant('missing', formatBehaveStep('os._exit(0)'), RUN_ERROR) },
    timeout: {
      'scenario timeout': createVariant('missing', formatBehaveStep('time.sleep(60)'), {
        ...RUN_ERROR,
        timeoutSeconds: 3,
        message: /acceptance\.timeout/,
      }),
    },
  },
};
