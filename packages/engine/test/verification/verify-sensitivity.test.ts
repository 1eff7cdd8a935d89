import { describe, expect, test } from 'vitest';
import {
  CODE,
  createChangeFiles,
  createShopWithChange,
  FULL_PRICE,
  formatDelta,
  formatRequirement,
  formatScenario,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

describe('a new scenario must be able to fail', () => {
  const MEMBER_STEPS =
    "import * as basket from '../../src/basket.mjs';\nimport fs from 'node:fs';\nfs.appendFileSync('.gitignore', '#');\nGiven('a member', () => assert.ok(basket.members));\n";
  const createShopWithNewScenario = (thenText, definition) =>
    createShopWithChange({
      text: formatDelta(
        'ADDED',
        formatRequirement('Members', formatScenario('A member', `Given a member\nThen ${thenText}`)),
      ),
      files: { [STEPS]: `${STEP_CODE}${MEMBER_STEPS}${definition}` },
    });
  const implementMembers = (sandbox) => sandbox.append(CODE, 'export const members = 3;\n');
  const countRunnerStarts = async (sandbox, commandLine) => {
    const before = sandbox.read('.gitignore').length;
    await sandbox.expectSuccess(commandLine);
    return sandbox.read('.gitignore').length - before;
  };

  test.each([true, false])('an empty Then is rejected (sealed while its Given failed: %s)', async (isSealed) => {
    const sandbox = await createShopWithNewScenario('there are 3', "Then('there are {int}', (_) => {});");
    if (isSealed) await sandbox.expectSuccess('seal', '0 seen to fail');
    for (const commandLine of ['archive --yes', 'sync'])
      await implementMembers(sandbox.replace(CODE, sandbox.read(CODE), WITH_DISCOUNT)).expectFailure(
        commandLine,
        'A member',
        '[vacuous]',
      );
  });

  test('a Then with an assertion costs one extra process, sealed or not', async () => {
    const unsealed = implementMembers(
      await createShopWithNewScenario(
        'there are 3',
        "Then('there are {int}', (count) => assert.equal(basket.members, count));",
      ),
    );
    expect(await countRunnerStarts(unsealed, 'archive --yes')).toBe(2);
    const sealed = await createShopWithChange({ files: { [STEPS]: STEP_CODE + MEMBER_STEPS } });
    await sealed.expectSuccess('seal', '1 seen to fail');
    expect(await countRunnerStarts(sealed.write({ [CODE]: WITH_DISCOUNT }), 'archive --yes')).toBe(2);
  });

  test('a vacuous Then is detected although missing code made it fail when it was sealed', async () => {
    const sandbox = await createShopWithChange({
      files: { [STEPS]: STEP_CODE.replace('assert.equal(', 'void ('), [CODE]: 'export const total = undefined;' },
    });
    await sandbox.expectSuccess('seal');
    await sandbox.write({ [CODE]: FULL_PRICE }).expectFailure('archive --yes', '[vacuous]');
  });

  describe('a negative Then', () => {
    const createShopWithNegativeThen = (action, assertion = 'assert.ok(!this.items.includes(item))') =>
      createShopWithChange({
        text: formatDelta(
          'ADDED',
          formatRequirement(
            'Returns',
            formatScenario('Gone', 'Given it holds "fig"\nWhen "fig" is returned\nThen it does not hold "fig"'),
          ),
        ),
        files: {
          [STEPS]: `${STEP_CODE}import { run } from '../../src/returns.mjs';
Given('it holds {string}', function (item) { this.items = [item]; });
When('{string} is returned', function (_) { run(this.items); });
Then('it does not hold {string}', function (item) { ${assertion}; });`,
          'src/returns.mjs': `export const run = (items) => ${action};`,
        },
      });

    test('is run without its When', async () => {
      const sandbox = await createShopWithNegativeThen('items.pop()');
      await sandbox.expectSuccess('mutate discount', '0 vacuous');
      expect(await sandbox.expectSuccess('archive --yes')).not.toContain('Never seen');
      await (await createShopWithNegativeThen('items.pop()', 'this.items.length')).expectFailure(
        'archive --yes',
        '[vacuous]',
        'Add a positive assertion',
      );
    });

    test('keeps the failure that a seal recorded, when no mutant can reproduce it', async () => {
      const sandbox = await createShopWithNegativeThen("items.push('!')", "assert.ok(!this.items.includes('!'))");
      await sandbox.expectSuccess('seal');
      sandbox.write({ 'src/returns.mjs': 'export const run = () => {};' }).append(STEPS);
      for (const commandLine of ['seal', 'archive --yes']) await sandbox.expectSuccess(commandLine);
    });
  });

  test('an inequality is mutated with more distant values', async () => {
    const sandbox = await createShopWithNewScenario(
      'there are at least 1',
      "Then('there are at least {int}', (count) => assert.ok(basket.members >= count));",
    );
    expect(await implementMembers(sandbox).expectSuccess('archive --yes')).not.toContain('Never seen');
  });

  test('a Then with no value to mutate is reported', async () => {
    await implementMembers(
      await createShopWithNewScenario('all is well', "Then('all is well', () => assert.ok(basket.members));"),
    ).expectSuccess('archive --yes', 'Never seen to fail: A member');
  });

  test("assertions that were removed under another change's seal are detected", async () => {
    const sandbox = await createShopWithChange({
      files: createChangeFiles('tidy', undefined, { metadata: 'skip_specs: true\n' }),
    });
    await sandbox.expectSuccess('seal discount');
    await sandbox.replace(STEPS, 'assert.equal(', 'void (').expectSuccess('seal tidy');
    await sandbox.expectFailure('archive discount --yes', '[vacuous]');
  });

  test('a vacuous Then is detected with a runner whose report has no steps', async () => {
    const config =
      'acceptance:\n  command: [node, node_modules/@cucumber/cucumber/bin/cucumber.js, \'{features}\', --import, acceptance-tests/*/*, --format, \'"junit":"{report}"\']\n';
    const sandbox = await createShopWithChange({ config, files: { [CODE]: WITH_DISCOUNT } });
    expect(await sandbox.expectSuccess('archive --yes --dry-run')).not.toContain('Never seen');
    await sandbox.replace(STEPS, 'assert.equal(', 'void (').expectFailure('archive --yes', '[vacuous]');
  });
});
