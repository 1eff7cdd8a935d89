// The coverage map in the HTML report and its JSON.
import { expect, test } from 'vitest';
import {
  createMemberFiles,
  createMonorepo,
  createSharedStore,
  prefixPaths,
} from '../../../../test/support/multi-project.ts';
import {
  CODE,
  createChangeFiles,
  createProseProject,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatScenario,
  formatSpec,
} from '../../../../test/support/shop.ts';
import {
  createTracedShop,
  PRICE_REQUIREMENTS,
  PRICES,
  PRICES_CODE,
  UNMEASURED_FILES,
  UNMEASURED_REQUIREMENT,
} from '../../../../test/support/traced-shop.ts';

const PAGE = 'spec-report.html';
const indexFiles = ({ files }) => Object.fromEntries(files.map((entry) => [entry.file, entry]));
const readCodeView = (sandbox) => sandbox.read(PAGE).split('<section class="view" id="code"')[1];

test('the report has the functions of each requirement, and for each file the code that nothing executes', async () => {
  const sandbox = await createTracedShop({
    spec: formatSpec(...PRICE_REQUIREMENTS, UNMEASURED_REQUIREMENT),
    files: {
      ...UNMEASURED_FILES,
      [PRICES]: `${PRICES_CODE}\nexport function refund(amount) {\n  const secret = 'source text';\n  return -amount;\n}\n`,
      'src/types.ts': 'export type Price = number;\n',
    },
  });
  expect((await sandbox.runJson('report')).code).toBeUndefined();
  expect(readCodeView(sandbox)).toContain('No run has recorded');

  const { code } = await sandbox.runJson('report --run');
  const [total, shipping, unmeasured] = code.requirements;
  expect(total).toMatchObject({
    address: 'basket#Total',
    isStale: false,
    isMeasured: true,
    functions: [{ file: PRICES, name: 'getTotal', line: 9 }],
    functionCounts: { particular: 1, shared: 1, setup: 0 },
  });
  expect(shipping.functions).toEqual([{ file: PRICES, name: 'getShipping', line: 17, isShared: false }]);
  expect(unmeasured).toMatchObject({ isMeasured: false, reasons: [expect.stringContaining('sh')] });
  expect(code.files.map(({ file, state }) => `${file} ${state}`)).toEqual([
    `${CODE} unloaded`,
    'src/export.sh unmeasured',
    `${PRICES} loaded`,
    'src/rates.json read',
  ]);
  expect(indexFiles(code)[PRICES]).toMatchObject({
    lineCount: 9,
    executedLineCount: 7,
    unexecuted: [{ line: 23, endLine: 24 }],
    functions: [
      { name: 'round', isShared: true, scenarioCount: 5, requirements: [total.anchor, shipping.anchor] },
      { name: 'getTotal', isShared: false, requirements: [total.anchor] },
      { name: 'getShipping', requirements: [shipping.anchor] },
      { name: 'refund', scenarioCount: 0 },
    ],
  });
  expect(indexFiles(code)['src/rates.json'].usedBy.requirements).toEqual([shipping.anchor]);
  for (const text of [
    'Scenarios execute 70% of the code',
    '1 of 6 scenarios not measured',
    '23–24',
    'Shared by 5 scenarios',
  ])
    expect(readCodeView(sandbox)).toContain(text);
  expect(sandbox.read(PAGE)).toContain(`<a href="#file/${PRICES}">getTotal</a>`);
  expect(sandbox.read(PAGE)).not.toContain('source text');

  sandbox.replace(PRICES, 'function round', '\n\nfunction round');
  const staleCode = (await sandbox.runJson('report')).code;
  expect(staleCode.isStale).toBe(true);
  expect(staleCode.requirements[0]).toMatchObject({ isStale: true, functions: [{ name: 'getTotal', line: 11 }] });
  expect(staleCode.files.flatMap(({ file, isEdited }) => (isEdited ? file : []))).toEqual([PRICES]);
  expect(readCodeView(sandbox)).toContain('Edited since the run');
});

test('a function links to the requirement of a started change, and names only the most particular ones', async () => {
  const formatFeeRequirement = (count) =>
    formatRequirement(
      `Fee ${count}`,
      formatScenario('Parcels', `When ${count} items are bought\nThen the fee is ${2 * count}`),
    );
  const sandbox = await createTracedShop({
    spec: formatSpec(PRICE_REQUIREMENTS[0], formatFeeRequirement(1)),
    files: createChangeFiles('fees', formatDelta('ADDED', ...[2, 3, 4].map(formatFeeRequirement))),
  });
  const { code } = await sandbox.runJson('report --run');
  expect(indexFiles(code)[PRICES].functions.at(-1)).toMatchObject({
    requirementCount: 4,
    requirements: ['spec/basket/fee-1', 'change/fees/basket/fee-2', 'change/fees/basket/fee-3'],
  });
  expect(indexFiles(code)[PRICES].functions[0]).toMatchObject({
    isShared: true,
    requirementCount: 5,
    requirements: [],
  });
  expect(sandbox.read(PAGE)).toContain('id="change/fees/basket/fee-2"');
  expect(readCodeView(sandbox)).toContain('and 1 more requirement<');
});

test('a combined report lists a shared package once, with what any project executes', async () => {
  const createMember = (name, functionName) =>
    prefixPaths(
      name,
      createMemberFiles({ [CODE]: `export { ${functionName} as total } from '../../lib/prices.mjs';\n` }),
    );
  const sandbox = createMonorepo({
    ...createMember('api', 'multiply'),
    ...createMember('web', 'add'),
    'lib/prices.mjs':
      'export const multiply = (n) => n * 5;\nexport const add = (n) => n + 8;\nexport const negate = (n) => -n;\n',
  });
  const { code } = await sandbox.runJson('report --run --recursive');
  expect(code.files).toMatchObject([
    {
      file: 'lib/prices.mjs',
      executedLineCount: 2,
      unexecuted: [{ line: 3, endLine: 3 }],
      functions: [
        { requirements: ['spec/api-basket/total'] },
        { requirements: ['spec/web-basket/total'] },
        { scenarioCount: 0 },
      ],
    },
  ]);
  expect(code.requirements[1]).toMatchObject({
    address: 'web/basket#Total',
    functions: [{ file: 'lib/prices.mjs', name: 'add' }],
  });
});

test("with a store, the report has the repository's own code", async () => {
  const service = (await createSharedStore()).createService();
  const { code } = await service.runJson('report --run');
  expect(code.files).toMatchObject([
    { file: CODE, functions: [{ name: 'total', requirements: ['spec/basket/total'] }] },
  ]);
});

test('without an executable scenario, the view says how to get one', async () => {
  const sandbox = createProseProject(formatSpec(formatRequirement('Total', formatProseScenario('Two items'))));
  await sandbox.expectSuccess('report');
  expect(readCodeView(sandbox)).toContain('spec link --suggest');
});
