import { expect, test } from 'vitest';
import {
  assertsOnlyParameters,
  isInertDefinition,
  listParameterUses,
} from '../src/mutation/definitions/analyze-definition.ts';
import { computeDefinitionKey, parseDefinitions } from '../src/mutation/definitions/parse-definitions.ts';

const parseScript = (code, file = 'steps.mjs') => parseDefinitions(file, `Then('it holds', ${code}`)[0];
const parsePython = (body, pattern = 'it holds') =>
  parseDefinitions('steps.py', `import x\n\n@then('${pattern}')\ndef _(context, name):\n    ${body}\n`)[0];

test.each([
  [true, 'function () {});'],
  [true, 'async function (this: World): Promise<void> { /* later */ });'],
  [true, '() => { console.log(shop.getTotal()); });'],
  [true, 'function () { shop.getTotal(this.count) === 0; });'],
  [true, 'async () => (await shop.getTotal()) === 0);'],
  [true, '() => { const total = shop.getTotal(); return total === 0; });'],
  [true, "() => { if (shop.getTotal() !== 0) console.error('differs'); });"],
  [true, '() => { console.assert(shop.isOpen); });'],
  [true, '() => { assert.ok(true); });'],
  [true, '() => { expect(true).toBe(true); });'],
  [true, '() => { try { assert.ok(shop.isOpen); } catch {} });'],
  [true, '(done) => { done(); });'],
  [true, 'noop);\nfunction noop() {}'],
  [true, '() => { checkNothing(); });\nconst checkNothing = () => {};'],
  [true, "() => { expect(shop.isOpen); });\nimport { expect } from 'chai';"],
  [true, "async () => { await expect(shop.open()).not.toThrow; });\nimport { expect } from 'expect';"],
  [true, '() => { expect(true).to.be.true; });'],
  [true, "() => { assert.ok(true, 'later'); });"],
  [true, '() => { assert.equal(shop.total, shop.total); });'],
  [true, '() => { assert.ok(rows.filter((row) => row.isOpen)); });'],
  [true, '() => { expect(rows.filter((row) => row.isOpen)).toBeTruthy(); });'],
  [true, '() => Promise.resolve());'],
  [true, '() => { return; assert.ok(shop.isOpen); });'],
  [true, "() => { if (!shop.isOpen) new Error('closed'); });"],
  [true, "() => { shop.names.includes('Ann'); });"],
  [true, 'async () => { await expect(sign).toBeVisible().catch(() => {}); });'],
  [true, '(async () => {}) as StepFunction);'],
  [false, "() => { expect(shop.isOpen); });\nconst expect = require('../expect.js');"],
  [false, "() => { expect(shop.isOpen).to.be.true; });\nimport { expect } from 'chai';"],
  [false, '() => { assert.equal(shop.getId(), shop.getId()); });'],
  [false, "() => { if (!shop.isOpen) assert.ok(false, 'closed'); });"],
  [false, '() => { assert.ok(rows.filter((row) => row.isOpen).length); });'],
  [false, '() => { if (shop.isOpen) return; assert.fail(); });'],
  [false, '() => shop.open().catch((error) => { throw error; }));'],
  [false, '(done) => { shop.open().then(() => done()).catch(done); });'],
  [false, '() => page.waitForTimeout(100));'],
  [false, '() => { assert.ok(shop.isOpen); });'],
  [false, "() => { if (!shop.isOpen) throw new Error('closed'); });"],
  [false, '() => { shop.isOpen.should.be.true; });'],
  [false, '() => { expect(shop.isOpen).to.be.true; });'],
  [false, "() => screen.getByText('Open') !== null);"],
  [false, '() => { shop.open(); });'],
  [false, 'function () { const data = JSON.parse(this.body); console.log(data); });'],
  [false, 'function () { return this.request; });'],
  [false, 'async function () { await this.request; });'],
  [false, "() => 'skipped');"],
  [false, '(done) => { done(shop.error); });'],
  [false, 'function () { this.isExpected = true; });'],
  [false, '() => { try { shop.open(); } catch { return; } assert.fail(); });'],
  [false, "() => { console.log(getRow()); });\nfunction getRow() { if (!row) throw new Error('none'); }"],
  [false, '() => { rows.every((row) => { assert.ok(row); }) === true; });'],
])('isInertDefinition is %s for the TypeScript %s', (expected, code) => {
  expect(isInertDefinition(parseScript(code, 'steps.ts'))).toBe(expected);
});

test.each([
  [true, 'pass'],
  [true, '"""Later."""'],
  [true, '...'],
  [true, 'print(context.shop.total())'],
  [true, 'context.shop.total() == 0'],
  [true, 'return context.total == 0'],
  [true, 'assert True'],
  [true, 'if context.shop.total() != 0:\n        logging.warning("differs")'],
  [true, 'try:\n        assert context.total\n    except AssertionError:\n        pass'],
  [true, 'assert (context.total == 0, "not empty")'],
  [true, 'assert context.total == context.total'],
  [true, 'case.assertTrue(True)'],
  [true, 'return\n    assert context.total'],
  [true, 'if context.total:\n        AssertionError("not empty")'],
  [true, 'try:\n        assert context.total\n    except (KeyError, AssertionError):\n        pass'],
  [false, 'assert (context.total == 0), "not empty"'],
  [false, 'assert (context.total, context.count) == (0, 0)'],
  [false, 'assert context.total == 0'],
  [false, 'assert_that(context.total, equal_to(0))'],
  [false, 'if context.total:\n        raise ValueError("not empty")'],
  [false, 'context.execute_steps("Then it is empty")'],
  [false, 'with pytest.raises(KeyError):\n        context.users["ann"]'],
  [false, 'try:\n        assert context.total\n    except KeyError:\n        pass'],
])('isInertDefinition is %s for the Python %s', (expected, body) => {
  expect(isInertDefinition(parsePython(body))).toBe(expected);
});

test.each([
  ['unused', '(name) => { console.log(name); assert.ok(shop); });'],
  ['expected', '(name) => assert.equal(String(name), name));'],
  ['expected', '(name) => assert.ok(name !== undefined));'],
  ['delegated', '(name) => checkBasket(name));'],
  ['delegated', '(name) => { const isListed = names.includes(name); });'],
  ['delegated', '(name) => { page.expectNote(name); });'],
  ['expected', "(name) => assert.ok(owner === name, 'not the owner'));"],
  ['selector', '(name) => { page.expectHidden(name); });'],
  ['selector', '(name) => { chaiExpect(names).to.not.include(name); });'],
  ['selector', '(name) => assert.throws(() => { shop.add(name); }));'],
  ['selector', '(name) => assert.ok(!(owner === name)));'],
  ['selector', '(name) => expect(owner === name).toBe(false));'],
  ['selector', '(date) => assert.ok(dueDate < date));'],
  ['selector', '(name) => { const { [name]: user } = users; assert.equal(user, undefined); });'],
  ['selector', '(name) => assert.ok(users[name].isActive));'],
  ['selector', '(name) => expect(names).not.toContain(name));'],
  ['selector', '(table) => table.hashes().forEach((row) => assert.ok(users[row.name])));'],
  ['selector', '(name) => checkEmpty(name));\nconst checkEmpty = (key) => assert.ok(!baskets[key]);'],
])('the parameter is %s in the JavaScript %s', (expected, code) => {
  expect(listParameterUses(parseScript(code))).toEqual([expected]);
});

test.each([
  [['unused'], 'assert context.total'],
  [['expected'], 'assert context.name == name'],
  [['expected'], 'case.assertTrue(context.name, name)'],
  [['selector'], 'case.assertNotIn(name, context.names)'],
  [['selector'], 'assert not context.name == name'],
  [['selector'], 'with pytest.raises(KeyError):\n        context.shop.add(name)'],
  [['selector'], 'assert name not in context.names'],
  [['selector'], 'assert all(user.active for user in context.users if user.name == name)'],
  [['selector', 'selector'], 'for row in context.table:\n        assert context.users[name][row["key"]]'],
])('the parameters are %s in the Python %s', (expected, body) => {
  expect(listParameterUses(parsePython(body, '"{name}" holds'))).toEqual(expected);
});

test.each([
  [true, '(count) => assert.ok(count >= 0));'],
  [true, '(name) => expect(name.length).toBeGreaterThan(0));'],
  [false, 'function (count) { assert.ok(this.count >= count); });'],
  [false, '(user) => assert.ok(user.isActive));'],
  [false, '(user) => expect(user.isActive).toBe(true));'],
  [false, '(name) => assert.ok(isListed(name)));'],
])('assertsOnlyParameters is %s for %s', (expected, code) => {
  expect(assertsOnlyParameters(parseScript(code))).toBe(expected);
});

test('a Python definition has its pattern and lines', () => {
  expect(parsePython('pass', '"{name}" holds')).toMatchObject({ patterns: ['"{name}" holds'], line: 3, endLine: 5 });
});

test.each([
  ['steps.mjs', "Then('it holds', () => {"],
  ['steps.mjs', "Then('it holds', retry(() => shop.isOpen === true));"],
  ['steps.py', "@then('it holds')\n@assert_result\ndef _(context):\n    return context.total == 0\n"],
  ['steps.rb', "Then('it holds') do\nend"],
])('no definition is analyzed in %s with %j', (file, text) => {
  expect(parseDefinitions(file, text)).toEqual([]);
});

test('the key of a definition ignores formatting and comments', () => {
  const [original, reformatted, edited] = ["() => f('a'));", '() =>\n  f("a") // Checks.\n)', "() => f('b'));"].map(
    (code) => computeDefinitionKey('steps.mjs', parseScript(code)),
  );
  expect(reformatted).toBe(original);
  expect(edited).not.toBe(original);
});

test.each([
  ['label', parseScript('(name) => { assert.equal(shop.state, 1, name); });')],
  ['label', parseScript('(name) => { expect(shop.isOpen, name).toBe(true); });')],
  ['label', parseScript('(name) => { expect(shop.state).to.deep.equal(1, name); });')],
  ['label', parseScript('(name) => { check(shop, name); });\nfunction check(it, text) { assert(it.isOpen, text); }')],
  ['expected', parseScript('(name) => { assert.equal(shop.owner, name, name); });')],
  ['expected', parseScript('(name) => { const owner = name; expect(shop.owner).toBe(owner); });')],
  ['label', parsePython('assert context.is_open, f"{name} is closed"', '{name} is open')],
  ['label', parsePython('context.test.assertEqual(context.state, 1, name)', '{name} is open')],
  ['expected', parsePython('context.test.assertEqual(context.owner, name)', '{name} owns it')],
  ['expected', parsePython('assert context.owner == name, name', '{name} owns it')],
])('a failure message does not count as a comparison: %s (%#)', (use, definition) => {
  expect(listParameterUses(definition)).toEqual([use]);
});
