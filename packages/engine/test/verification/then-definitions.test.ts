import { describe, expect, test } from 'vitest';
import { installation } from '../../../../test/support/in-process.ts';
import { ENV } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  createShopWithChange,
  formatDelta,
  formatRequirement,
  formatScenario,
  formatSpec,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';
import { requireCompleteSuite } from '../../src/changes/load-suite.ts';
import { createEnvironment } from '../../src/platform/environment.ts';
import { createProjectContext } from '../../src/project/project-context.ts';
import { checkThenSteps } from '../../src/verification/check-then-steps.ts';

const SUPPORT_CODE = `import { After } from '@cucumber/cucumber';
import { checkEmpty } from '../support/checks.mjs';
class MismatchError extends Error { name = 'MismatchError'; }
const users = { ann: { isActive: true, status: 'active', items: [] }, bob: { isActive: true, status: 'active', items: [] } };
function checkCharged(world, _name) { assert.ok(world.count); }
const retry = (check) => check();
Given('{string} and {string} are members', (_first, _second) => {});
After(function () { if (this.deferred !== undefined) assert.equal(total(this.count), this.deferred); });
`;
const SUPPORT_FILES = {
  'acceptance-tests/support/checks.mjs':
    "import assert from 'node:assert';\nexport const checkEmpty = (baskets, name) => assert.equal(baskets[name] ?? 0, 0);\n",
};
const JUNIT_CONFIG =
  'acceptance:\n  command: [node, node_modules/@cucumber/cucumber/bin/cucumber.js, \'{features}\', --import, acceptance-tests/*/*, --format, \'"junit":"{report}"\']\n';

/** Creates a change with one scenario for each of `rows`: `[name, thenSteps, pattern, parameters, body]`. */
const createShopWithDefinitions = (rows, config) =>
  createShopWithChange({
    config,
    text: formatDelta(
      'ADDED',
      formatRequirement(
        'Checks',
        ...rows.map(([name, thenSteps]) =>
          formatScenario(
            name,
            `Given "ann" and "bob" are members\nAnd an empty basket\nWhen 2 items are added\n${thenSteps}`,
          ),
        ),
      ),
    ),
    files: {
      ...SUPPORT_FILES,
      [STEPS]: [
        STEP_CODE + SUPPORT_CODE,
        ...rows.flatMap(([, , pattern, parameters, body]) =>
          pattern ? `Then('${pattern}', async function (${parameters}) { ${body} });` : [],
        ),
      ].join('\n'),
    },
  });

// biome-ignore format: one row for each definition
const CORRECT_DEFINITIONS = [
  ['An absence in a page object', 'Then the page hides "eve"', 'the page hides {string}', 'name', 'const page = { expectHidden: (key) => assert.ok(key !== "zoe") }; page.expectHidden(name);'],
  ['A hand-written check', 'Then it costs 10', 'it costs {int}', 'n', "if (total(this.count) !== n) throw new Error('differs');"],
  ['A custom error class', 'Then it sums to 10', 'it sums to {int}', 'n', "if (total(this.count) !== n) throw new MismatchError('differs');"],
  ['A thrown RangeError', 'Then it exceeds 3', 'it exceeds {int}', 'n', "if (total(this.count) <= n) throw new RangeError('low');"],
  ['A lookup before an assertion', 'Then "ann" has 0 items', '{string} has {int} items', 'name, n', 'assert.equal(users[name].items.length, n);'],
  ['A selector that throws', 'Then "ann" is active', '{string} is active', 'name', 'assert.ok(users[name].isActive);'],
  ['A selector with a default', 'Then "ann" holds zero items', '{string} holds zero items', 'name', 'assert.equal(users[name]?.items.length ?? 0, 0);'],
  ['A selector in a helper', 'Then "ann" owes zero', '{string} owes zero', 'name', 'checkEmpty({}, name);'],
  ['An unquoted expected value', 'Then the status of "ann" is active', 'the status of {string} is {word}', 'name, status', 'assert.equal(users[name].status, status);'],
  ['A negative Then', 'Then "eve" is not banned', '{string} is not banned', 'name', 'assert.notEqual(this.banned, name);'],
  ['An absence', 'Then "eve" is unlisted', '{string} is unlisted', 'name', 'assert.ok(!Object.keys(this).includes(name));'],
  ['A lower bound', 'Then it is at least 1 cent', 'it is at least {int} cent', 'n', 'assert.ok(total(this.count) * 1000 >= n);'],
  ['An upper bound', 'Then at most 3 are late', 'at most {int} are late', 'n', 'assert.ok(users.ann.items.length <= n);'],
  ['An assertion that times out', 'Then it reaches 1', 'it reaches {int}', 'n', "try { assert.ok(total(this.count) >= n); } catch { throw new Error('timed out'); }"],
  ['A deferred assertion', 'Then it ends at 10', 'it ends at {int}', 'n', 'this.deferred = n;'],
  ['A table', 'Then the receipt is\n| note | total |\n| any | 10 |', 'the receipt is', 'table', 'assert.equal(total(this.count), Number(table.hashes()[0].total));'],
  ['A table of selectors', 'Then these are idle\n| name |\n| ann |', 'these are idle', 'table', 'for (const { name } of table.hashes()) assert.ok(!users[name]?.items.length);'],
  ['A doc string', 'Then the JSON is\n"""\n{"total": 10}\n"""', 'the JSON is', 'text', 'assert.deepEqual({ total: total(this.count) }, JSON.parse(text));'],
  ['A value in the message', 'Then "ann" is billed', '{string} is billed', 'name', 'assert.ok(total(this.count) > 0, name + " is not billed");'],
  ['A value in a message variable', 'Then order 7 is priced', 'order {int} is priced', 'id', 'const message = "order " + id; assert.equal(total(this.count), 10, message);'],
  ['A value that a helper ignores', 'Then "ann" is charged', '{string} is charged', 'name', 'checkCharged(this, name);'],
  ['An option that a wrapper ignores', 'Then it settles in 2 tries', 'it settles in {int} tries', 'n', 'retry(() => assert.equal(total(this.count), 10), n);'],
  ['A Then used as a When', 'And "bob" logs out\nThen the total is 10\nAnd "ann" logs out', '{string} logs out', 'name', 'this.lastUser = name;'],
  ['A Then that stores a value', 'Then the total is 10\nAnd it is saved as "first"\nWhen 1 items are added\nThen the total is 15', 'it is saved as {string}', 'key', 'this.saved = { [key]: this.count };'],
  ['An action beside a Then with no value', 'Then it is paid\nAnd "ann" logs out'],
  ['No parameter', 'Then it is paid', 'it is paid', '', 'assert.ok(total(this.count) > 0);'],
  ['An action after a Then', 'Then the total is 10\nAnd 1 items are added\nAnd the total is 15'],
  ['Asterisk steps', '* the total is 10'],
];

// biome-ignore format: one row for each definition
const VACUOUS_DEFINITIONS = [
  ['No Then', 'And 1 items are added'],
  ['An empty Then', 'Then a receipt is sent', 'a receipt is sent', '', ''],
  ['An empty second Then', 'Then the total is 10\nAnd the tax is 50', 'the tax is {int}', '_', ''],
  ['Only logging', 'Then it is printed', 'it is printed', '', 'console.log(total(this.count));'],
  ['A bare comparison', 'Then it is free', 'it is free', '', 'return total(this.count) === 0;'],
  ['A TypeError', 'Then "ann" has 99 items', '{string} has {int} items', 'name, n', 'users[name].items.length === n;'],
  ['An ignored value', 'Then "ann" owns 99 items', '{string} owns {int} items', 'name, _', 'assert.ok(users[name].items);'],
  ['A hard-coded value', 'Then it costs 99', 'it costs {int}', '_', 'assert.equal(total(this.count), 10);'],
  ['A number only in the message', 'Then it has 99 items', 'it has {int} items', 'n', 'assert.ok(this.count, "expected " + n);'],
  ['A text only in the message', 'Then the label is "x"', 'the label is {string}', 'text', 'assert.ok(this.count, text);'],
  ['A message with no real assertion', 'Then "ann" is served', '{string} is served', 'name', 'assert.equal(this.count, this.count, name);'],
  ['A number that a helper ignores', 'Then it charges 99', 'it charges {int}', 'n', 'checkCharged(this, n);'],
  ['An expected value that is only stored', 'Then the total is 10\nAnd the fee is 99\nAnd the total is 10', 'the fee is {int}', 'n', 'this.fee = n;'],
  ['A text that is only stored', 'Then the basket holds "pen"\nAnd the total is 10', 'the basket holds {string}', 'name', 'this.expected = name;'],
  ['A type check', 'Then the note is "x"', 'the note is {string}', 'note', "assert.equal(typeof note, 'string');"],
  ['A range check on the parameter', 'Then it weighs 99', 'it weighs {int}', 'n', 'assert.ok(n > 0);'],
];

describe.each([
  ['cucumber-js', undefined],
  ['a runner that reports no step', JUNIT_CONFIG],
])('archive with %s', (_, config) => {
  test('accepts every correct definition', async () => {
    const sandbox = await createShopWithDefinitions(CORRECT_DEFINITIONS, config);
    const output = await sandbox.expectSuccess('archive --yes');
    expect(output).toMatch(/Never seen to fail: .*A selector with a default/);
    expect(output).not.toMatch(/Never seen to fail: .*(hand-written|custom error|lookup|bound|doc string)/);
  });

  test('rejects every vacuous definition, and names it', async () => {
    const sandbox = await createShopWithDefinitions(VACUOUS_DEFINITIONS, config);
    const { diagnostics } = await sandbox.runJson('archive --yes');
    const messages = diagnostics.filter(({ code }) => code === 'vacuous').map(({ message }) => message);
    expect(messages.map((message) => message.split('"')[1])).toEqual(VACUOUS_DEFINITIONS.map(([name]) => name));
    expect(messages[2]).toContain(sandbox.locateText(STEPS, 'the tax is'));
  });
});

test('seal and mutate accept every correct definition', async () => {
  const sandbox = await createShopWithDefinitions(CORRECT_DEFINITIONS);
  await sandbox.expectSuccess('mutate discount', '0 vacuous');
  await sandbox.expectSuccess('seal');
});

test('mutate does not count a TypeError as a failure', async () => {
  const sandbox = await createShopWithDefinitions(VACUOUS_DEFINITIONS.filter(([name]) => name === 'A TypeError'));
  await sandbox.expectFailure('mutate discount', '1 vacuous');
});

test.each([
  ['a TypeError', 'export const total = undefined;', 0],
  ['a stub', "export const total = () => { throw new Error('not implemented'); };", 0],
  ['a wrong result', 'export const total = () => 0;', 1],
])('a seal that sees %s records only a failed assertion', async (_, code, failedCount) => {
  const sandbox = await createShopWithChange({ files: { [CODE]: code } });
  await sandbox.expectSuccess('seal', `${failedCount} seen to fail`);
});

test('a weak Then is rejected although a seal saw its assertion fail', async () => {
  const sandbox = await createShopWithDefinitions([
    ['Weak', 'Then the discount is 50', 'the discount is {int}', '_', 'assert.ok(total.hasDiscount);'],
  ]);
  await sandbox.expectSuccess('seal', '1 seen to fail');
  await sandbox.append(CODE, 'total.hasDiscount = true;\n').expectFailure('archive --yes', '[vacuous]');
});

describe('a definition that no changed scenario uses', () => {
  const createShopWithLegacyStep = async (body, helperCode = '') => {
    const sandbox = await createShopWithChange({
      files: {
        [CODE]: WITH_DISCOUNT,
        [STEPS]: `${STEP_CODE}Then('it is open', () => { ${body} });\n${helperCode}\n`,
        'openspec/specs/shop/spec.md': formatSpec(
          formatRequirement('Open', formatScenario('Opens', 'Then it is open')),
        ),
      },
    });
    await sandbox.expectSuccess('extract');
    sandbox.commit();
    return sandbox;
  };

  test('is rejected when it is emptied on the branch', async () => {
    const sandbox = await createShopWithLegacyStep('assert.ok(total);');
    sandbox.runGit('checkout', '-qb', 'work');
    await sandbox.replace(STEPS, 'assert.ok(total);', '').expectFailure('archive --yes', 'Opens', '[vacuous]');
    sandbox.commit();
    await sandbox.expectFailure('archive --yes', 'Opens', '[vacuous]');
  });

  test('is rejected when its helper is emptied', async () => {
    const sandbox = await createShopWithLegacyStep('checkOpen();', 'function checkOpen() { assert.ok(total); }');
    await sandbox.replace(STEPS, 'assert.ok(total);', '').expectFailure('archive --yes', 'Opens', '[vacuous]');
  });

  test('does not block a change that only reformats it, or adds a helper', async () => {
    const sandbox = await createShopWithLegacyStep('');
    await sandbox
      .replace(STEPS, "'it is open'", '"it is open"')
      .append(STEPS, 'const helper = () => 1;\n')
      .expectSuccess('archive --yes');
  });
});

test('checkThenSteps reports a missing or empty Then without a test run', async () => {
  const sandbox = await createShopWithDefinitions([
    ...CORRECT_DEFINITIONS.slice(-3),
    ...VACUOUS_DEFINITIONS.slice(0, 3),
  ]);
  const context = createProjectContext({
    root: sandbox.root,
    environment: createEnvironment({ cwd: sandbox.root, variables: ENV, installation }),
  });
  const changes = context.changes.listActive();
  const diagnostics = await checkThenSteps(context, changes, await requireCompleteSuite(context, changes));
  expect(diagnostics.map(({ message }) => message.split('"')[1])).toEqual([
    'No Then',
    'An empty Then',
    'An empty second Then',
  ]);
});
