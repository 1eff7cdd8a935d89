import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  createShop,
  DISCOUNT,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';
import { createShopWithSteps, formatSingleScenarioSpec, listStatuses } from '../fixtures/step-definitions.ts';

test('acceptance.env and acceptance.world are passed to the steps under --parallel', async () => {
  const steps = `${STEP_CODE}Then('all is set', function () { assert.deepEqual([process.env.MODE, this.parameters], ['7', { host: 'a', port: null }]); });`;
  const config = 'acceptance:\n  env: { MODE: 7 }\n  world: { host: a, port: null }\n';
  const sandbox = await createShop({
    spec: formatSpec(formatRequirement('Set', formatScenario('Set', `${formatPurchaseSteps(1, 5)}\nAnd all is set`))),
    config,
    files: { [STEPS]: steps },
  });
  await sandbox.expectSuccess('test --parallel 2');
});

test('cucumber-js 9 is reported as an unsupported version', async () => {
  const [version, reason] = ['9.6.0', 'needs 10 or later'];
  const directory = 'acceptance-tests/node_modules/@cucumber/cucumber';
  await (await createShop())
    .write({ [`${directory}/package.json`]: JSON.stringify({ version }), [`${directory}/api.js`]: '' })
    .expectFailure('test', `cucumber-js ${version}`, reason);
});

test('a cucumber-js that resolves only through NODE_PATH counts as not installed', async () => {
  const sandbox = await createShop();
  fs.unlinkSync(sandbox.resolvePath('node_modules'));
  const { output } = sandbox
    .write({ 'pnpm-lock.yaml': '' })
    .runProcess('test', { env: { NODE_PATH: `${REPOSITORY}/node_modules` } });
  expect(output).toContain('pnpm add -D @cucumber/cucumber');
});

describe('a run that is not a complete pass fails', () => {
  test.each([
    ['skipped', "Given('a custom step', () => 'skipped');"],
    ['pending', "Given('a custom step', () => 'pending');"],
    ['undefined', ''],
    ['ambiguous', "Given('a custom step', () => {}); Given(/a custom step/, () => {});"],
    ['missing', "Given('a custom step', () => process.exit(0));"],
    ['missing', "Given('a custom step', { timeout: -1 }, () => new Promise(() => {}));"],
    ['missing', "Given('a custom step', () => process.kill(process.pid, 'SIGKILL'));"],
    ['skipped', "Given('a custom step', () => {}); Before(() => 'skipped');"],
    ['failed', "Given('a custom step', () => {}); After(() => { throw new Error('late'); });"],
    ['passed', "Given('a custom step', () => {}); AfterAll(() => { throw new Error('late'); });"],
    ['passed', "Given('a custom step', () => {}); AfterAll(() => process.exit(0));"],
  ])('%s: %s', async (status, code) => {
    expect(
      await (
        await createShopWithSteps(code, formatSingleScenarioSpec(`Given a custom step\n${formatPurchaseSteps(1, 5)}`))
      ).runJson('test'),
    ).toMatchObject({
      ok: false,
      scenarios: [{ status }],
    });
  });

  test('a step file that fails to load is reported at its location', async () => {
    const sandbox = await createShopWithSteps('nonsense();');
    await sandbox.expectFailure('test', `${STEPS}:8`, 'could not be loaded');
  });
});

test('step output is excluded from the JSON, and an active interval does not hang the run', async () => {
  const sandbox = await createShopWithSteps("console.log('{chatter'); setInterval(() => {}, 1000);");
  expect((await sandbox.runJson('test')).ok).toBe(true);
  // The interval delays each run by the grace period, and the next assertion does not depend on it.
  await sandbox.replace(STEPS, 'setInterval(() => {}, 1000);', '').expectSuccess('test', '{chatter');
});

test('--parallel gives the same results, and writes the three report formats', async () => {
  const sandbox = await createShop({ spec: formatSpec(TOTAL, DISCOUNT) });
  expect(
    await listStatuses(
      sandbox,
      'test --parallel 2 --format html:out/a.html --format junit:out/a.xml --format message:out/a.ndjson',
    ),
  ).toEqual(['passed', 'failed']);
  for (const file of ['a.html', 'a.xml', 'a.ndjson'])
    expect(sandbox.read(`out/${file}`)).toContain('Ten items are cheaper');
});

test('tables, doc strings, backgrounds and other languages are passed to the steps unchanged', async () => {
  const frenchScenario =
    '#### Scénario : Un panier\n\n```gherkin\nSoit la liste\n  | a\\|b | c\\\\d |\nAlors le texte\n  """json\n   \\"\\"\\" #1\n  """\n```\n';
  const spec = formatSpec(
    formatRequirement(
      'Total',
      '#### Background\n\n```gherkin\nGiven an empty basket\n```\n',
      formatScenario('English', 'When 1 items are added\nThen the total is 5'),
      frenchScenario,
    ),
  );
  const sandbox = await createShopWithSteps(
    `Given('la liste', (table) => assert.deepEqual(table.raw(), [['a|b', 'c\\\\d']])); Then('le texte', (text) => assert.equal(text, ' """ #1'));`,
    spec,
  );
  expect(await listStatuses(sandbox)).toEqual(['passed', 'passed']);
});

test('a missing cucumber-js is reported with its install command', async () => {
  const sandbox = new Sandbox().write({ [SPEC]: formatSpec(TOTAL), [STEPS]: STEP_CODE });
  // Node reads NODE_PATH when it starts.
  expect(sandbox.runProcess('test', { env: { NODE_PATH: '' } }).output).toContain('npm install -D @cucumber/cucumber');
});
