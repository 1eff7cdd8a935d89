import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { listTestCoverage } from '../../../../../test/support/coverage.ts';
import { REPOSITORY } from '../../../../../test/support/sandbox.ts';
import { createShop, formatRequirement, formatScenario, formatSpec, STEPS } from '../../../../../test/support/shop.ts';
import { SHOP } from './project.ts';

const SPEC_TEXT = formatSpec(
  formatRequirement(
    'Total',
    formatScenario('Shipping', 'When getShipping is called\nThen nothing fails'),
    formatScenario('Points', 'When getPoints is called\nThen nothing fails'),
  ),
);

const YADDA_SETUP = `import fs from 'node:fs';
import Yadda from 'yadda';
import * as shop from './src/shop.mjs';
const library = Yadda.localisation.English.library()
  .when('$name is called', (name) => { shop[name](20); })
  .then('nothing fails', () => {});
const yadda = Yadda.createInstance(library);
const [file] = fs.globSync(process.env.SPEC_FEATURES + '/*');
const feature = new Yadda.parsers.FeatureParser().parse(fs.readFileSync(file, 'utf8').replace(/^ *Rule:.*\\n(.+\\n)*/gm, ''));
`;

/** Writes a report in which every scenario passed. */
const WRITE_REPORT = `const rows = feature.scenarios.map(({ title }) => '<testcase name="' + title + '"/>');
fs.writeFileSync(process.env.SPEC_REPORT, '<testsuite>' + rows.join('') + '</testsuite>');
`;

// A sandbox has cucumber-js as one bundle, in which the host finds no module to intercept.
const CUCUMBER_COMMAND = [
  path.join(REPOSITORY, 'node_modules/@cucumber/cucumber/bin/cucumber.js'),
  '{features}',
  `--import=${STEPS}`,
  '--format="message":"{report}"',
];
const CUCUMBER_STEPS = `import { Then, When } from '${pathToFileURL(path.join(REPOSITORY, 'node_modules/@cucumber/cucumber/lib/wrapper.mjs'))}';
import * as shop from '../../src/shop.mjs';
When('{word} is called', (name) => { shop[name](20); });
Then('nothing fails', () => {});
`;

async function recordScenarios(nodeArgs, source) {
  const sandbox = await createShop({
    spec: SPEC_TEXT,
    config: `acceptance:\n  command: ${JSON.stringify(['node', ...nodeArgs])}\n`,
    files: { 'src/shop.mjs': SHOP, 'run.mjs': YADDA_SETUP + source, [STEPS]: CUCUMBER_STEPS },
  });
  await sandbox.expectSuccess('test', '2 passed');
  return listTestCoverage(sandbox);
}

test.each([
  [
    'Yadda under node:test',
    ['--test-reporter=junit', '--test-reporter-destination={report}', 'run.mjs'],
    `import { test } from 'node:test';
for (const { title, steps } of feature.scenarios) test('Scenario: ' + title, () => yadda.run(steps));`,
  ],
  [
    'Yadda under mocha, with a test for each step',
    ['node_modules/mocha/bin/mocha.js', 'run.mjs', '--reporter=xunit', '--reporter-option=output={report}'],
    `describe(feature.title, () => {
  for (const { title, steps } of feature.scenarios)
    describe(title, () => { for (const step of steps) it(step, () => yadda.run(step)); });
});`,
  ],
  ['cucumber-js', CUCUMBER_COMMAND, ''],
  ['cucumber-js with workers', [...CUCUMBER_COMMAND, '--parallel=2'], ''],
])('acceptance.command records each scenario of %s', async (_name, nodeArgs, source) => {
  const scenarios = await recordScenarios(nodeArgs, source);
  expect(scenarios.map(({ functions, unmeasuredReason }) => unmeasuredReason ?? functions.join()).sort()).toEqual([
    'getPoints',
    'getShipping',
  ]);
});

test('the scenarios of a command without a known test runner are not measured', async () => {
  const source = `for (const { steps } of feature.scenarios) yadda.run(steps);\n${WRITE_REPORT}`;
  const expected = { functions: [], unmeasuredReason: expect.stringMatching(/^acceptance\.command did not run it as/) };
  expect(await recordScenarios(['run.mjs'], source)).toMatchObject([expected, expected]);
});
