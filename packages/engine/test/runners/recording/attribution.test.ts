import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COVERAGE_FILE, getCoverageByTitle, listTestCoverage } from '../../../../../test/support/coverage.ts';
import { createTempDirectory } from '../../../../../test/support/sandbox.ts';
import { createShop, formatRequirement, formatScenario, formatSpec } from '../../../../../test/support/shop.ts';
import { recordTests, SHOP, TEST_IMPORTS } from './project.ts';

const SHOP_TESTS = `${TEST_IMPORTS}import * as shop from '../src/shop.mjs';
test('first', () => { shop.getShipping(20); });
test('second', () => { shop.getPoints(20); });
`;

test('each test gets its own functions, files and directories, and the set-up of its suite', async () => {
  const { coverage } = await recordTests({
    'src/shop.mjs': `${SHOP}export function reset() {}\nexport function prepare() {}\n`,
    'src/rates.json': '{}',
    'src/limits.json': '{}',
    'src/lazy.cjs': 'module.exports = 1;\n',
    'test/a.test.mjs': `${SHOP_TESTS}
test('data', async () => {
  await fs.promises.readFile(new URL('../src/rates.json', import.meta.url));
  await import('../src/limits.json', { with: { type: 'json' } });
  await import('../src/lazy.cjs');
  fs.existsSync('src/missing.txt');
  fs.readdirSync('src/.');
  fs.appendFileSync('src/written.log', '');
});
describe('suite', () => {
  before(() => shop.prepare());
  beforeEach(() => shop.reset());
  test('inner', () => {});
  test('next', () => {});
});
test('parent', async (t) => {
  shop.getPoints(20);
  await t.test('child', () => { shop.getShipping(50); });
});
`,
  });
  expect(coverage.first).toMatchObject({ functions: ['getShipping'], lines: { 'src/shop.mjs': [2, 5] } });
  expect(coverage.first.setup).toMatchObject({ functions: [], load: ['src/shop.mjs'] });
  expect(coverage.second).toMatchObject({ functions: ['getPoints'], lines: { 'src/shop.mjs': [8] }, read: [] });
  expect(coverage.data).toMatchObject({
    load: ['src/lazy.cjs'],
    read: ['src/limits.json', 'src/missing.txt', 'src/rates.json'],
  });
  expect(coverage.next).toMatchObject({ functions: ['reset'], setup: { functions: ['prepare', 'reset'] } });
  expect(coverage.child).toMatchObject({ functions: ['getShipping'], setup: { functions: ['getPoints'] } });
  expect(coverage.parent.functions).toEqual(['getPoints', 'getShipping']);
});

test('a workspace package that is linked through node_modules is recorded, and a dependency is not', async () => {
  const { sandbox } = await recordTests({
    'packages/shop/index.mjs': SHOP,
    'test/a.test.mjs': `${TEST_IMPORTS}test('first', () => {});\n`,
    'test/node_modules/rates/index.js': 'exports.getRate = () => 1;\n',
  });
  fs.symlinkSync(
    path.join(sandbox.root, 'packages/shop'),
    path.join(sandbox.root, 'test/node_modules/shop'),
    'junction',
  );
  sandbox.write({
    'test/a.test.mjs': `${TEST_IMPORTS}import { getPoints } from 'shop/index.mjs';
import { getRate } from 'rates';
test('first', () => { getPoints(getRate()); fs.readdirSync('packages'); });
`,
  });
  await sandbox.expectSuccess('test');
  expect(getCoverageByTitle(sandbox, /^packages|node_modules/).first).toMatchObject({
    functions: ['getPoints'],
    load: ['packages/shop/index.mjs'],
    list: ['packages'],
  });
});

test('a corrupt map is rebuilt by the next run', async () => {
  const { sandbox } = await recordTests({ 'src/shop.mjs': SHOP, 'test/a.test.mjs': SHOP_TESTS });
  sandbox.write({ [COVERAGE_FILE]: sandbox.read(COVERAGE_FILE).slice(0, -20) });
  await sandbox.expectSuccess('test');
  expect(getCoverageByTitle(sandbox).second.functions).toEqual(['getPoints']);
});

test('a tool that reads NODE_V8_COVERAGE still gets every call', async () => {
  const directory = createTempDirectory();
  const files = { 'src/shop.mjs': SHOP, 'test/a.test.mjs': SHOP_TESTS };
  const { coverage } = await recordTests(files, { env: { NODE_V8_COVERAGE: directory } });
  const calledNames = fs
    .readdirSync(directory)
    .flatMap((name) => JSON.parse(fs.readFileSync(path.join(directory, name), 'utf8')).result)
    .filter(({ url }) => url.endsWith('src/shop.mjs'))
    .flatMap(({ functions }) => functions.filter(({ ranges }) => ranges[0].count > 0))
    .map(({ functionName }) => functionName);
  expect(calledNames.sort()).toEqual(['', 'getPoints', 'getShipping']);
  expect(coverage.first.functions).toEqual(['getShipping']);
});

test('a failure to record leaves the result alone', async () => {
  const { coverage } = await recordTests({
    'test/a.test.mjs': `${TEST_IMPORTS}test('first', () => {
  fs.rmSync(JSON.parse(process.env.SPEC_COVERAGE).directory, { recursive: true });
  assert.equal(String(execFileSync(process.execPath, ['-p', '1'])), '1\\n');
});`,
  });
  expect(coverage.first.unmeasuredReason).toContain('could not be read');
});

test('parallel scenarios, command cases and data cases each get their own functions', async () => {
  const formatSteps = (name) => formatScenario(name, `When ${name} runs\nThen it ends`);
  const formatCase = (name, text) => formatScenario(name, text, 'yaml case');
  const scenarios = [
    ...['a', 'b', 'c'].map(formatSteps),
    ...['d', 'e'].map((name) => formatCase(name, `args: [${name}]\nstdout: "1\\n"`)),
    ...['f', 'g'].map((name) => formatCase(name, `when: ${name}\nthen: 1`)),
  ];
  const sandbox = await createShop({
    spec: formatSpec(formatRequirement('Total', ...scenarios)),
    config:
      "acceptance:\n  cases:\n    command: [node, '{root}/src/cli.mjs']\n    adapter: acceptance-tests/adapter.mjs\n",
    files: {
      'src/letters.mjs': [...'abcdefg'].map((name) => `export const ${name} = () => 1;\n`).join(''),
      'src/cli.mjs': "import * as letters from './letters.mjs';\nconsole.log(String(letters[process.argv[2]]()));\n",
      'acceptance-tests/adapter.mjs':
        "import * as letters from '../src/letters.mjs';\nexport default ({ when }) => letters[when]();\n",
      'acceptance-tests/step-definitions/letters.mjs': `import { Then, When } from '@cucumber/cucumber';
import * as letters from '../../src/letters.mjs';
When('{word} runs', (name) => { letters[name](); });
Then('it ends', () => {});
`,
    },
  });
  await sandbox.expectSuccess('test --parallel 2');
  const summaries = listTestCoverage(sandbox).map(
    ({ functions, unmeasuredReason }) => unmeasuredReason ?? functions.join(),
  );
  expect(summaries.sort()).toEqual([...'abcdefg']);
});
