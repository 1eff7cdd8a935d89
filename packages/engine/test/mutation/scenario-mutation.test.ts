import { describe, expect, test } from 'vitest';
import {
  CODE,
  createShop,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  STEP_CODE,
  STEPS,
} from '../../../../test/support/shop.ts';
import { ASSERTION, replaceAssertion } from '../fixtures/assertion-step.ts';

const listMutationResults = async (sandbox, commandLine = 'mutate') =>
  (await sandbox.runJson(commandLine)).scenarios.map(({ result }) => result);
const formatSingleScenarioSpec = (steps) => formatSpec(formatRequirement('Total', formatScenario('Only', steps)));

describe('mutate', () => {
  test('steps with real assertions are proved, and the working tree stays clean', async () => {
    const sandbox = await createShop();
    await sandbox.expectSuccess('mutate --strict', '1 can fail');
    expect(sandbox.runGit('status', '--porcelain')).toBe('');
  });

  test.each([
    ['an empty step', ''],
    ['a swallowed error', `try { ${ASSERTION} } catch {}`],
    ['a value compared with itself', 'assert.equal(expected, expected);'],
    ['a hard-coded expectation', 'assert.equal(total(this.count), 10);'],
  ])('%s is vacuous', async (_, body) => {
    const sandbox = await createShop({ files: replaceAssertion(body) });
    await sandbox.expectSuccess('test');
    await sandbox.expectFailure('mutate', '[vacuous]', `survived: ${sandbox.locateText(SPEC, 'Then the total')}`);
  });

  test('a hard-coded return value is reported as ignoring its inputs', async () => {
    const sandbox = await createShop({ files: { [CODE]: 'export const total = () => 10;\n' } });
    await sandbox.expectSuccess('mutate', '[ignores-inputs]');
    await sandbox.expectFailure('mutate --strict');
  });

  test('a mutant that no longer matches its step definition is not counted as killed', async () => {
    const sandbox = await createShop({
      spec: formatSingleScenarioSpec('Given an empty basket\nThen it is "fine"'),
      files: { [STEPS]: `${STEP_CODE}Then(/^it is "fine"$/, () => {});` },
    });
    expect(await listMutationResults(sandbox)).toEqual(['unproved']);
  });

  test('an inequality and a negation are not reported as vacuous', async () => {
    const spec = formatSpec(
      formatRequirement(
        'Total',
        formatScenario('Bound', formatPurchaseSteps(2, 'at least 3')),
        formatScenario('Negation', 'When "fig" is chosen\nThen "kiwi" is not chosen'),
      ),
    );
    const steps = `${STEP_CODE}Then('the total is at least {int}', function (minimum) { assert.ok(total(this.count) >= minimum); });
When('{string} is chosen', function (item) { this.item = item; });
Then('{string} is not chosen', function (item) { assert.notEqual(this.item, item); });`;
    expect(await listMutationResults(await createShop({ spec, files: { [STEPS]: steps } }))).toEqual([
      'proved',
      'proved',
    ]);
  });

  test('cells, doc strings and Examples are mutated', async () => {
    const outline = `#### Scenario Outline: Rows\n\n\`\`\`gherkin\n${formatPurchaseSteps('<count>', '<total>')}\nExamples:\n| count | total |\n| 1 | 5 |\n\`\`\`\n`;
    const spec = formatSpec(
      formatRequirement(
        'Total',
        formatScenario('Table', 'Then the list is\n| item |\n| fig |'),
        formatScenario('Text', 'Then the note is\n"""\n{"a": 1}\n"""'),
        outline,
      ),
    );
    const steps = `${STEP_CODE}Then('the list is', (table) => table.hashes()[0].item.length);\nThen('the note is', (text) => { JSON.parse(text); });`;
    expect(await listMutationResults(await createShop({ spec, files: { [STEPS]: steps } }))).toEqual([
      'vacuous',
      'vacuous',
      'proved',
    ]);
  });

  test('a data case is mutated like a scenario with steps', async () => {
    const spec = formatSpec(
      formatRequirement('Total', formatScenario('Data', 'when: { count: 2 }\nthen: { total: 10 }', 'yaml case')),
    );
    const config = 'acceptance:\n  cases:\n    adapter: adapter.mjs\n';
    const mutateWithAdapter = async (total) =>
      listMutationResults(
        await createShop({
          spec,
          config,
          files: { 'adapter.mjs': `export default ({ when }) => ({ total: ${total} });` },
        }),
      );
    expect([await mutateWithAdapter('when.count * 5'), await mutateWithAdapter('10')]).toEqual([
      ['proved'],
      ['ignores-inputs'],
    ]);
  });

  test('a failing baseline, or steps that pass only once, prove nothing', async () => {
    const failing = await createShop({ spec: formatSingleScenarioSpec(formatPurchaseSteps(2, 11)) });
    await failing.expectFailure('mutate', 'baseline fails');
    const stateful = await createShop({
      files: replaceAssertion('globalThis.runs = (globalThis.runs ?? 0) + 1; assert.equal(globalThis.runs, 1);'),
    });
    await stateful.expectFailure('mutate', '[unrepeatable]');
  });

  test.each([
    ['fails', ''],
    ['exits the process', 'if (count === 7) process.exit(0);'],
  ])('a scenario that %s does not block the others', async (_, statement) => {
    const spec = formatSpec(
      formatRequirement(
        'Total',
        formatScenario('Failing', formatPurchaseSteps(7, 11)),
        formatScenario('Passing', formatPurchaseSteps(2, 10)),
      ),
    );
    const sandbox = await createShop({
      spec,
      files: { [STEPS]: STEP_CODE.replace('this.count += count;', `${statement} this.count += count;`) },
    });
    expect(await sandbox.runJson('mutate')).toMatchObject({
      ok: false,
      scenarios: [{ name: 'Passing', result: 'proved' }],
    });
  });

  test('a large table is sampled up to the limit, in each column and including its last row', async () => {
    const rows = Array.from({ length: 400 }, (_, index) => `| item${index} | ${index} |`).join('\n');
    const steps = `${STEP_CODE}Then('the list is', (table) => assert.equal(table.raw().at(-1)[1], '399'));`;
    const sandbox = await createShop({
      spec: formatSingleScenarioSpec(`Then the list is\n| name | count |\n${rows}`),
      files: { [STEPS]: steps },
    });
    expect(await sandbox.runJson('mutate')).toMatchObject({
      mutants: 50,
      scenarios: [{ result: 'proved', killed: 1, untried: 750 }],
    });
  });

  test('a surviving mutant is shown with the mutated part', async () => {
    const sandbox = await createShop({
      spec: formatSingleScenarioSpec(`Then the note is "${'a long way '.repeat(9)}home"`),
      files: { [STEPS]: `${STEP_CODE}Then('the note is {string}', (_) => {});` },
    });
    await sandbox.expectFailure('mutate', 'way home" as "…', 'way homex"');
  });

  test('a mutant that exits the process does not prevent the remaining mutants from running', async () => {
    const sandbox = await createShop({
      files: {
        [STEPS]: STEP_CODE.replace(
          'this.count += count;',
          'if (count === 3) process.exit(0); this.count += count;',
        ).replace(ASSERTION, ''),
      },
    });
    await sandbox.expectFailure('mutate', '[vacuous]');
  });
});
