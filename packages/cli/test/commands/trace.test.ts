import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COVERAGE_FILE } from '../../../../test/support/coverage.ts';
import { createMonorepo } from '../../../../test/support/multi-project.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  createChangeFiles,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  STEPS,
} from '../../../../test/support/shop.ts';
import {
  addUntakenBranch,
  createTracedShop,
  PRICE_REQUIREMENTS,
  PRICES,
  PRICES_CODE,
} from '../../../../test/support/traced-shop.ts';

const TOTAL_NAMES = ['One item', 'Two items', 'Ten items'];
const SHIPPING_NAMES = ['One parcel', 'Two parcels'];

const listNames = ({ scenarios }) => scenarios.map(({ scenario }) => scenario);
const listFunctionNames = ({ functions }) => functions.map(({ name }) => name);

describe('a file', () => {
  test('lists the scenarios that execute a line', async () => {
    const sandbox = await createTracedShop();
    const traceText = (text) => sandbox.runJson(['trace', sandbox.locateText(PRICES, text)]);
    expect(await traceText('count * 4.5')).toMatchObject({
      ok: true,
      function: 'getTotal',
      runCount: 5,
      scenarios: [{ capability: 'basket', requirement: 'Total', scenario: 'Ten items', file: SPEC }],
    });
    expect(await traceText('count >= 10')).toMatchObject({ runCount: 0, scenarios: { length: 3 } });
    expect(listNames(await traceText('// Ten items'))).toEqual(TOTAL_NAMES);
    expect(listNames(await traceText('function getShipping'))).toEqual(SHIPPING_NAMES);
    expect(listNames(await traceText('const UNIT_PRICE'))).toHaveLength(5);
    expect(listNames(await sandbox.runJson('trace src/rates.json'))).toEqual(SHIPPING_NAMES);
    expect(listNames(await sandbox.runJson(['trace', PRICES]))).toEqual([...SHIPPING_NAMES, ...TOTAL_NAMES]);
    await sandbox.expectSuccess('trace src/basket.mjs', 'No scenario executes src/basket.mjs.');
    expect(await sandbox.listDiagnosticCodes(['trace', STEPS])).toEqual(['not-application-code']);

    for (const args of [
      [`./${PRICES}:12`],
      ['src\\prices.mjs:12:5'],
      [`${sandbox.resolvePath(PRICES)}:12`],
      ['prices.mjs:12', '-C', 'src'],
    ])
      expect(await sandbox.runJson(['trace', ...args])).toMatchObject({ file: PRICES, scenarios: { length: 1 } });

    sandbox.write({ [COVERAGE_FILE]: sandbox.read(COVERAGE_FILE).slice(0, -20) });
    expect(await traceText('count * 4.5')).toMatchObject({ runCount: 5, scenarios: { length: 1 } });
  });

  test('answers despite a failing scenario, and says so', async () => {
    const sandbox = (await createTracedShop()).replace(PRICES, '4.5', '4');
    for (const runCount of [5, 0])
      expect(await sandbox.runJson(`trace ${PRICES}:12`)).toMatchObject({
        ok: true,
        runCount,
        scenarios: [{ scenario: 'Ten items' }],
        diagnostics: [{ code: 'failing-scenarios', message: expect.stringContaining('basket#Ten items') }],
      });
  });
});

describe('a scenario', () => {
  test('lists its functions, most specific first, and runs only what it needs', async () => {
    const sandbox = await createTracedShop();
    const result = await sandbox.runJson(['trace', 'basket#One parcel']);
    expect(result).toMatchObject({ isMeasured: true, runCount: 1, files: ['src/rates.json'] });
    expect(listFunctionNames(result).sort()).toEqual(['getShipping', 'round']);
    expect(await sandbox.runJson('trace basket')).toMatchObject({
      runCount: 4,
      functions: [
        { file: PRICES, name: 'getShipping', line: 17, scenarioCount: 2, isShared: false },
        { name: 'getTotal', scenarioCount: 3 },
        { name: 'round', scenarioCount: 5, isShared: true },
      ],
    });
    expect(await sandbox.expectSuccess('trace basket#Total', 'getTotal', '1 shared or set-up function')).not.toContain(
      'round',
    );
    await sandbox.expectSuccess('trace basket#Total --verbose', 'round');
  });

  test('may be an outline in a change, or prose', async () => {
    const outline = formatScenario(
      'Both',
      'When 1 items are bought\nThen the <subject> is <amount>\n\nExamples:\n  | subject | amount |\n  | total | 5 |\n  | fee | 2 |',
    );
    const sandbox = await createTracedShop({
      spec: formatSpec(...PRICE_REQUIREMENTS, formatRequirement('Look', formatProseScenario('Pretty'))),
      files: createChangeFiles('both', formatDelta('ADDED', formatRequirement('Both', outline)), {
        tasks: '- [ ] Do\n',
      }),
    });
    expect(listFunctionNames(await sandbox.runJson('trace basket#Both')).sort()).toEqual([
      'getShipping',
      'getTotal',
      'round',
    ]);
    expect(await sandbox.runJson('trace basket#Pretty')).toMatchObject({ ok: true, isMeasured: false, functions: [] });
  });
});

test('an unknown target is an error with the nearest name', async () => {
  const sandbox = await createTracedShop();
  await sandbox.expectFailure('trace src/price.mjs:3', 'There is no file', `Did you mean "${PRICES}"?`);
  await sandbox.expectFailure(`trace ${PRICES}:21`, 'the file has 20 lines');
  await sandbox.expectFailure('trace baskt', 'Did you mean "basket"?');
  await sandbox.expectFailure(['trace', 'basket#Ten itms'], 'Did you mean "Ten items"?');
  await sandbox.expectFailure('trace src', 'is a directory');
  await sandbox.expectFailure('trace --since mian', 'Unknown git revision');
  await sandbox.expectExitCode(2, 'trace', 'Give either');
  await sandbox.expectExitCode(2, 'trace basket --since main', 'Give either');
  expect(sandbox.has(COVERAGE_FILE)).toBe(false);
});

test('a cached suite is not used after a spec is edited', async () => {
  const sandbox = await createTracedShop();
  const traceLine = () => JSON.parse(sandbox.runProcess(`trace ${PRICES}:12 --json`).stdout);
  const firstResult = traceLine();
  expect(traceLine()).toEqual({ ...firstResult, runCount: 0 });
  sandbox.replace(SPEC, 'Ten items', 'Ten units');
  expect(traceLine()).toMatchObject({ runCount: 1, scenarios: [{ scenario: 'Ten units' }] });
});

describe('a range', () => {
  test('lists the affected scenarios and the lines that none executes', async () => {
    const sandbox = await createTracedShop();
    addUntakenBranch(sandbox).commit();
    sandbox.write({
      'src/tax.mjs': 'export function getTax(total) {\n  const rate = 0.1;\n\n  return total * rate;\n}\n',
      'src/tax.rb': 'puts 1\n',
      'README.md': 'A shop.\n',
    });
    const result = await sandbox.runJson('trace --since main');
    expect(listNames(result)).toEqual(SHIPPING_NAMES);
    expect(result).toMatchObject({ changedLineCount: 4, executedLineCount: 1, unmeasuredFiles: ['src/tax.rb'] });
    expect(result.unexecuted).toEqual([
      { file: PRICES, line: 20, endLine: 20, function: 'getShipping' },
      { file: 'src/tax.mjs', line: 2, endLine: 4, function: 'getTax' },
    ]);
    await sandbox.expectSuccess(
      'trace --since main',
      'basket#Shipping',
      'src/tax.mjs:2-4',
      '1 of 4 changed lines (25%)',
    );
  });

  test('summarizes shared code, after the scenarios that are particular to the change', async () => {
    const moreParcels = [3, 4, 5].map((count) =>
      formatScenario(`${count} parcels`, `When ${count} items are bought\nThen the fee is ${2 * count}`),
    );
    const sandbox = await createTracedShop({
      spec: formatSpec(formatRequirement('Bulk', ...moreParcels), ...PRICE_REQUIREMENTS),
    });
    sandbox.replace(PRICES, 'Math.round', 'Math.floor').replace(PRICES, 'count * 4.5', '4.5 * count');
    const { scenarios } = await sandbox.runJson('trace --since main');
    expect(scenarios.map(({ isShared }) => isShared)).toEqual([false, ...Array(7).fill(true)]);
    expect(
      await sandbox.expectSuccess('trace --since main', 'Ten items', '7 more scenarios of 3 requirements'),
    ).not.toContain('One item');
  });

  test('ignores moved functions and symbolic links, and counts a copy', async () => {
    const formatFunctions = (...names) =>
      names.map((name) => `export function ${name}() {\n  return '${name}';\n}\n`).join('');
    const sandbox = await createTracedShop({ files: { 'src/old.mjs': formatFunctions('a', 'b', 'c', 'd') } });
    sandbox.write({ 'src/old.mjs': formatFunctions('d', 'c', 'a'), 'src/new.mjs': formatFunctions('b', 'd') });
    if (process.platform !== 'win32') symlinkSync('old.mjs', sandbox.resolvePath('src/alias.mjs'));
    const { unexecuted } = await sandbox.runJson('trace --since main');
    expect(new Set(unexecuted.map((range) => range.function))).toEqual(new Set(['d']));
    expect(unexecuted.map(({ file }) => file)).not.toContain('src/alias.mjs');
  });

  test('ignores a rename, comments, formatting and line endings, and attributes a deletion to its function', async () => {
    const sandbox = await createTracedShop({
      files: { [PRICES]: PRICES_CODE.replace('  const { fee }', '  count = Math.abs(count);\n  const { fee }') },
    });
    const editedCode = PRICES_CODE.replace('are cheaper', 'cost less').replace(
      'round(count * 4.5)',
      'round(\n      count * 4.5,\n    )',
    );
    sandbox.remove(PRICES);
    sandbox.write({ 'src/costs.mjs': editedCode.replaceAll('\n', '\r\n') }).replace(STEPS, 'prices.mjs', 'costs.mjs');
    const result = await sandbox.runJson('trace --since main');
    expect(listNames(result)).toEqual(SHIPPING_NAMES);
    expect(result).toMatchObject({ unexecuted: [], changedLineCount: 0 });
  });
});

test('at the root of a monorepo, a file is traced in its project, with paths from the root', async () => {
  const sandbox = createMonorepo();
  expect(await sandbox.runJson('trace web/src/basket.mjs:1')).toMatchObject({
    projects: [{ project: 'web', file: 'web/src/basket.mjs' }],
    scenarios: [{ project: 'web', scenario: 'Two items', file: `web/${SPEC}` }],
  });
  const member = new Sandbox(sandbox.resolvePath('web'));
  expect(await member.runJson('trace basket')).toMatchObject({ runCount: 0, functions: [{ file: 'src/basket.mjs' }] });
});

test('completion suggests a matching capability, and otherwise files', async () => {
  const sandbox = await createTracedShop();
  const suggest = async (word) =>
    (await sandbox.runSpec('completion bash --suggest', { input: `trace\n${word}\n` })).stdout;
  expect(await suggest('ba')).toContain('basket');
  expect(await suggest('sr')).toMatch(/^files/);
});
