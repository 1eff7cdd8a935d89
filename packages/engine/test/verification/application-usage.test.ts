import { describe, expect, test } from 'vitest';
import {
  createUsageProject,
  expectRejectedTests,
  listRejectedScenarios,
} from '../../../../test/support/application-usage.ts';
import { invokeStopHook } from '../../../../test/support/hooks.ts';
import {
  CODE,
  createChangeFiles,
  createShop,
  formatDelta,
  formatRequirement,
  formatScenario,
  STEP_CODE,
  STEPS,
} from '../../../../test/support/shop.ts';

const APPLICATION_FILES = {
  'package.json':
    '{ "name": "shop", "type": "module", "exports": "./src/shop.js", "imports": { "#shop": "./src/shop.js" } }',
  'src/shop.js': `export const RATE = 10;
export const getTax = (total) => total / RATE;
export class Cart { static LIMIT = 3; }
export function reset() { globalThis.shopState = 3; }
export function fill(list) { list.push(3); }
export function emit(listener) { listener(3); }
export function greet() { console.info(3); }
`,
  'src/lazy.js': 'export const LIMIT = 3;\n',
  'src/limits.json': '{ "limit": 3 }',
  'test/fixtures/order.json': '{ "total": 30 }',
  'test/helpers.js': `import assert from 'node:assert/strict';
import { getTax, RATE } from '../src/shop.js';
export { Cart } from '../src/shop.js';
export const state = {};
export const getRate = () => RATE;
export const copyTax = (total) => total / 10;
export function check(actual, expected) { assert.equal(actual, expected); }
let cachedTax;
export const getCachedTax = () => (cachedTax ??= getTax(30));
`,
};

const NODE_TESTS = `import assert from 'node:assert/strict';
import fs from 'node:fs';
import { before, beforeEach, describe, mock, test } from 'node:test';
import { RATE as ALIASED_RATE } from '#shop';
import { RATE as PUBLISHED_RATE } from 'shop';
import * as shop from '../src/shop.js';
import * as helpers from './helpers.js';
import { Cart, check, copyTax, getCachedTax, getRate, state } from './helpers.js';
const TOTAL = 30;
const topLevelTax = shop.getTax(TOTAL);
const { limit } = JSON.parse(fs.readFileSync('src/limits.json', 'utf8'));
let earlierTax;
test('an earlier test', async () => {
  await import('../src/lazy.js');
  earlierTax = getCachedTax();
  check(shop.getTax(TOTAL), 3);
});
test('uses a function', () => assert.equal(shop.getTax(30), 3));
test('uses a constant', () => assert.equal(shop.RATE, 10));
test('uses an alias', () => assert.equal(ALIASED_RATE, 10));
test('uses the package name', () => assert.equal(PUBLISHED_RATE, 10));
test('uses static data', () => assert.equal(Cart.LIMIT, 3));
test('uses a helper', () => assert.equal(getRate(), 10));
test('uses the top level', () => assert.equal(topLevelTax, 3));
test('uses data from a file', () => assert.equal(limit, 3));
test('uses an earlier result', () => assert.equal(earlierTax, 3));
test('uses a cached call', () => assert.equal(helpers.getCachedTax(), 3));
test('uses a loaded module', async () => assert.equal((await import('../src/lazy.js')).LIMIT, 3));
test('uses the manifest', () => assert.match(fs.readFileSync('package.json', 'utf8'), /shop/));
test('ignores the import', () => { const [total, expected] = [30, 3]; assert.equal(total / 10, expected); });
test('ignores it in helpers', () => check(copyTax(TOTAL), helpers.copyTax(30)));
test('ignores a shadowed name', (t) => { const shop = { tax: 3 }; t.assert.equal(Math.floor(shop.tax), 3); });
test('ignores it in a mock', () => { fs.appendFileSync('.git/run.log', '1'); assert.equal(mock.fn(() => 3)(), 3); });
test('ignores it with a replaced global', async (t) => {
  t.mock.method(globalThis, 'fetch', async () => 3);
  assert.equal(await fetch('/tax'), 3);
});
test('ignores it with a callback', (_context, done) => { setImmediate(done); });
describe('a suite', () => {
  const [list, lines] = [[], []];
  let tax, emitted, spy, hasThrown = false;
  before(() => {
    tax = shop.getTax(30);
    const alias = list;
    shop.fill(alias);
    shop.emit((value) => { emitted = value; });
    try { shop.fill(); } catch { hasThrown = true; }
    state.tax = shop.getTax(30);
    console.info = (line) => lines.push(line);
    spy = mock.method(console, 'info');
    shop.greet();
    shop.reset();
  });
  test('uses a hook', () => assert.equal(tax, 3));
  test('uses an argument', () => assert.deepEqual(list, [3]));
  test('uses a callback', () => assert.equal(emitted, 3));
  test('uses an exception', () => assert.ok(hasThrown));
  test('uses shared state', () => assert.equal(helpers.state.tax, 3));
  test('uses a spy', () => assert.equal(spy.mock.callCount(), 1));
  test('uses a replaced method', () => assert.deepEqual(lines, [3]));
  test('uses a global', () => assert.equal(shopState, 3));
  test('ignores the suite', () => assert.equal(TOTAL / 10, 3));
});
describe('each test', () => {
  let tax, total;
  beforeEach(() => { total = 30; tax = shop.getTax(30); });
  test('uses its own hook', () => assert.equal(tax, 3));
  test('ignores its own hook', () => assert.equal(total / 10, 3));
});
test('a parent', async (t) => {
  const tax = shop.getTax(30);
  await t.test('uses the parent', () => assert.equal(tax, 3));
  await t.test('ignores the parent', () => assert.equal(30 / 10, 3));
});
for (const rate of [shop.RATE]) test('uses a loop variable', () => assert.equal(rate, 10));
`;

const VITEST_TESTS = `import { beforeAll, describe, expect, expectTypeOf, test, vi } from 'vitest';
import type { Order } from '../src/order.ts';
import * as shop from '../src/shop.js';
import order from './fixtures/order.json';
const shopTest = test.extend<{ rate: number }>({ rate: shop.RATE });
test('uses a type', () => { expectTypeOf<Order>().toEqualTypeOf<{ total: number }>(); });
test('uses a spy', () => { expect(vi.spyOn(shop, 'reset')).not.toHaveBeenCalled(); });
test('ignores it with a stub', () => { vi.spyOn(shop, 'greet').mockReturnValue(3); expect(shop.greet()).toBe(3); });
test('uses a constant in a stub', () => { vi.spyOn(shop, 'greet').mockReturnValue(shop.RATE); expect(shop.greet()).toBe(10); });
test('ignores it with a global stub', async () => {
  vi.stubGlobal('fetch', async () => new Response('3'));
  expect(await (await fetch('/tax')).text()).toBe('3');
});
shopTest('uses a fixture', ({ rate }) => { expect(rate).toBe(10); });
test.each([shop.RATE])('uses a table', (rate) => { expect(rate).toBe(10); });
test.each([30])('ignores it in a table', (total: number) => { expect(total / 10).toBe(3); });
test('ignores it with data', ({ expect }) => { expect(order.total / 10).toBe(3); });
describe('a suite', () => {
  const listener = vi.fn();
  beforeAll(() => shop.emit(listener));
  test('uses a listener', () => { expect(listener).toBeTypeOf('function'); });
  test('ignores the listener', () => { expect(vi.fn(() => 3)()).toBe(3); });
});
`;

const TEST_LIKE_APPLICATION_FILES = [
  '.github/actions/run-tests/main.mjs',
  'docs/features/generate.mjs',
  'e2e/encrypt.mjs',
  'fixtures/schedule.mjs',
  'packages/test-utils/index.mjs',
];

const WORLD_STEPS = `import { Before, setWorldConstructor, World } from '@cucumber/cucumber';
import * as shop from '../../src/shop.js';
let lastCount;
class ShopWorld extends World {
  limit = shop.Cart.LIMIT;
  constructor(options) { super(options); this.rate = shop.RATE; }
  getRate() { return shop.RATE; }
  copyTax() { return this.count / 10; }
}
setWorldConstructor(ShopWorld);
Before(function () { shop.reset(); this.tax = shop.getTax(30); });
When('{int} is noted', (count) => { lastCount = count; });
`;

// biome-ignore format: one row for each definition
const THEN_DEFINITIONS = [
  ['uses a variable', 'shop.getTax(lastCount)'],
  ['uses a field', 'this.limit'],
  ['uses the constructor', '30 / this.rate'],
  ['uses a method', '30 / this.getRate()'],
  ['uses a hook', 'this.tax'],
  ['ignores the hook', 'this.count / 10'],
  ['ignores it in a method', 'this.copyTax()'],
  ['ignores it with a variable', 'lastCount / 10'],
];

const formatThen = (name, actual) =>
  `Then('${name} for {int}', function (expected) { assert.equal(${actual}, expected); });\n`;

const createStepsChange = (names, extraStep = '') =>
  createChangeFiles(
    'usage',
    formatDelta(
      'ADDED',
      formatRequirement(
        'Usage',
        ...names.map((name) =>
          formatScenario(name, `Given an empty basket\nWhen 30 items are added\n${extraStep}Then ${name} for 3`),
        ),
      ),
    ),
  );

describe('a scenario is rejected only if nothing that it refers to derives from the application', () => {
  test('under node:test', () =>
    expectRejectedTests('node', 'test/shop.test.js', { ...APPLICATION_FILES, 'test/shop.test.js': NODE_TESTS }));

  test('under vitest', () =>
    expectRejectedTests('vitest', 'test/shop.test.ts', {
      ...APPLICATION_FILES,
      'src/order.ts': 'export interface Order { total: number }\n',
      'test/shop.test.ts': VITEST_TESTS,
    }));

  test('in CommonJS', () =>
    expectRejectedTests('node', 'test/shop.test.cjs', {
      'src/shop.cjs': 'exports.RATE = 10;\n',
      'test/fixtures/order.json': '{ "total": 30 }',
      'test/shop.test.cjs': `const assert = require('node:assert').strict;
const { readFileSync } = require('node:fs');
const test = require('node:test');
const { RATE } = require('../src/shop.cjs');
test('uses a constant', () => assert.equal(RATE, 10));
test('uses the module cache', () => { require('../src/shop.cjs'); });
test('ignores it with a fixture', () => assert.equal(JSON.parse(readFileSync('test/fixtures/order.json')).total / 10, 3));
`,
    }));

  test('if the name of the code under test suggests test code', () =>
    expectRejectedTests('node', 'test/schedule.test.mjs', {
      ...Object.fromEntries(
        [...TEST_LIKE_APPLICATION_FILES, 'test-helpers/tax.mjs'].map((file) => [
          file,
          'export const getValue = () => 3;\n',
        ]),
      ),
      'package.json': '{ "version": "3.0.0" }',
      'packages/test-utils/package.json': '{}',
      'test/fixtures/version.txt': '3.0.0',
      'test/schedule.test.mjs': `import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { getValue } from '../test-helpers/tax.mjs';
const manifest = readFileSync('package.json', 'utf8');
test('uses the manifest', () => assert.ok(manifest.includes(readFileSync('test/fixtures/version.txt', 'utf8'))));
test('ignores it in a helper', () => assert.equal(getValue(), 3));
${TEST_LIKE_APPLICATION_FILES.map(
  (file, index) => `import * as module${index} from '../${file}';
test('uses ${file}', () => assert.equal(module${index}.getValue(), 3));\n`,
).join('')}`,
    }));

  test.each([
    ['uses a setting', 'Error.stackTraceLimit = 3;'],
    ['ignores a module without an effect', 'export const LIMIT = Math.max(3);'],
  ])('if it has a side-effect import and %s', (title, source) =>
    expectRejectedTests('node', 'test/shop.test.mjs', {
      'src/settings.mjs': source,
      'test/shop.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
import '../src/settings.mjs';
test('${title}', () => assert.ok(new Error().stack));
`,
    }),
  );

  test('if it mocks a module', () =>
    expectRejectedTests('vitest', 'test/shop.test.js', {
      'src/tax.js': 'export const getTax = () => 4;\n',
      'test/shop.test.js': `import { expect, test, vi } from 'vitest';
import { getTax } from '../src/tax.js';
vi.mock('../src/tax.js', () => ({ getTax: () => 3 }));
test('ignores the real module', () => { expect(getTax()).toBe(3); });
`,
    }));

  test('in steps', async () => {
    const names = THEN_DEFINITIONS.map(([name]) => name);
    const sandbox = await createShop({
      files: {
        ...APPLICATION_FILES,
        ...createStepsChange(names, 'And 30 is noted\n'),
        [STEPS]: STEP_CODE + WORLD_STEPS + THEN_DEFINITIONS.map((row) => formatThen(...row)).join(''),
      },
    });
    expect(await listRejectedScenarios(sandbox)).toEqual(names.filter((name) => name.startsWith('ignores')));
  });
});

describe('a scenario that reimplements the logic', () => {
  const NAME = 'the copied tax';
  const createCopyingShop = async () => {
    const sandbox = await createShop({ config: 'guard:\n  zones: off\n' });
    sandbox.runGit('branch', '-M', 'main');
    sandbox.runGit('checkout', '-qb', 'work');
    return sandbox.write(createStepsChange([NAME]));
  };
  const defineThen = (sandbox) => sandbox.append(STEPS, formatThen(NAME, 'this.count / 10'));

  test('is rejected by every gate, until a person approves its steps', async () => {
    const sandbox = await createCopyingShop();
    await sandbox.expectSuccess('approve usage');
    await defineThen(sandbox).append(CODE, 'export const RATE = 10;\n').expectSuccess('extract');
    const message = `"${NAME}" executes, imports and reads no application code, so its Then definition, at ${sandbox.locateText(STEPS, NAME)},`;
    await sandbox.expectSuccess('test usage');
    expect((await sandbox.runJson('doctor')).changes).toMatchObject([{ state: 'open' }]);
    await sandbox.expectSuccess('report --format markdown', `no: \`${message}`);
    expect(await sandbox.runJson('apply usage')).toMatchObject({
      next: 'fix',
      brief: expect.stringContaining(message),
    });
    await sandbox.expectFailure('apply usage --run false', 'The agent was not called');
    expect(await invokeStopHook(sandbox)).toContain(message);
    for (const command of ['archive usage', 'verify', 'test --since main'])
      await sandbox.expectFailure(command, message, 'spec approve usage');

    await sandbox.expectSuccess('approve usage', `the approval allows that: ${NAME}.`);
    expect(await invokeStopHook(sandbox)).toBeUndefined();
    expect((await sandbox.runJson('doctor')).changes).toMatchObject([{ state: 'ready' }]);
    const summaryLine = `Uses no application code, as approved: \`${NAME}\`.`;
    await sandbox.expectSuccess('report --since main --format markdown', summaryLine);
    expect((await sandbox.runJson('archive usage')).changes).toMatchObject([{ receipt: { overridden: [NAME] } }]);
    await sandbox.expectSuccess('verify', 'a person has approved that');
    await sandbox.expectSuccess('report --since main --format markdown', summaryLine);
  });

  test('is rejected by verify after an archive that skipped the tests', async () => {
    const sandbox = defineThen(await createCopyingShop());
    await sandbox.expectSuccess('archive usage --skip-tests');
    await sandbox.expectFailure('verify', `"${NAME}" executes, imports and reads no application code`);
  });

  test('is accepted if the project has no application code that can be measured', async () => {
    const sandbox = defineThen(await createCopyingShop());
    sandbox.replace(STEPS, /import \{ total .*/.exec(STEP_CODE)[0], 'const total = (count) => count * 5;').remove(CODE);
    expect(await listRejectedScenarios(sandbox.write({ 'src/basket.rb': 'RATE = 10\n' }))).toEqual([]);
  });

  test('is accepted once a person confirms its link', async () => {
    const { sandbox, expectedNames } = await createUsageProject('node', 'test/tax.test.mjs', {
      'test/tax.test.mjs': `import assert from 'node:assert';\nimport test from 'node:test';\ntest('ignores it', () => assert.equal(30 / 10, 3));\n`,
    });
    await sandbox.expectFailure('archive usage', 'its test, at test/tax.test.mjs:3,');
    await sandbox.expectSuccess(['link', 'basket#ignores it', '--reworded']);
    expect((await sandbox.runJson('archive usage')).changes).toMatchObject([
      { receipt: { overridden: expectedNames } },
    ]);
  });
});
