import { describe, expect, test } from 'vitest';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import {
  CODE,
  DISCOUNT,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  SPEC,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const OPEN_TASKS = { tasks: '- [ ] Build it\n' };
const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

describe('test --since', () => {
  test('runs a change whose range includes code, regardless of its tasks, and reports one whose range does not', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('discount', DISCOUNT_DELTA, OPEN_TASKS);
    sandbox.append(STEPS).write({ Dockerfile: 'FROM node\n' }).commit();
    await sandbox.expectSuccess('test --since main', 'discount');
    expect((await sandbox.runJson('test --since main')).notRun).toEqual(['discount']);
    sandbox.append(CODE).commit();
    await sandbox.expectFailure('test --since main', 'Ten items are cheaper');
    sandbox.write({ [CODE]: WITH_DISCOUNT }).commit();
    await sandbox.expectCiSuccess();
  });

  test('excludes an unrelated failing proposal, but not a finished change', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('discount', DISCOUNT_DELTA, OPEN_TASKS);
    sandbox.runGit('branch', '-f', 'main');
    sandbox.append(CODE).commit();
    await sandbox.expectCiSuccess();
    sandbox.write({ 'openspec/changes/discount/tasks.md': '- [x] Done\n' }).commit();
    sandbox.runGit('branch', '-f', 'main');
    await sandbox.expectFailure('test --since main', 'Ten items are cheaper');
  });

  test.each([
    ['removes it', formatDelta('REMOVED', '### Requirement: Total\n**Reason**: Gone.\n'), 1],
    [
      'replaces it with one that passes',
      formatDelta('MODIFIED', formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 12)))),
      0,
    ],
  ])('when a scenario fails and a started change on main %s', async (_, text, exitCode) => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('other', text, { tasks: '- [x] One\n- [ ] Two\n' });
    sandbox.runGit('branch', '-f', 'main');
    await sandbox.replace(CODE, '* 5', '* 6').expectExitCode(exitCode, 'test --since main');
  });

  test('requires an approval for a change that makes a scenario manual', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('manual', formatDelta('MODIFIED', TOTAL.replace('gherkin\n', 'gherkin\n@manual\n')));
    await sandbox.replace(CODE, '* 5', '* 6').expectFailure('test --since main --allow-empty', 'spec approve');
    await sandbox.expectSuccess('approve');
    await sandbox.expectSuccess('test --since main --allow-empty');
  });

  test('fails on a Then whose assertion was removed, in its file or in a helper', async () => {
    const helper = 'acceptance-tests/support/same.mjs';
    const sandbox = await createBranchedShop({
      files: { [helper]: "export { default } from 'node:assert/strict';\n" },
    });
    sandbox.replace(STEPS, 'node:assert/strict', '../support/same.mjs').commit();
    await sandbox.expectSuccess('test --since main');
    sandbox.runGit('branch', '-f', 'main');
    sandbox.write({
      [helper]:
        "import { Given } from '@cucumber/cucumber';\nGiven('a gift', () => {});\nexport default { equal() {} };\n",
    });
    await sandbox.expectFailure('test --since main', 'Two items', 'vacuous');
    sandbox.runGit('checkout', '.');
    await sandbox
      .replace(STEPS, 'assert.equal(', 'void (')
      .expectFailure('test --since main', sandbox.locateText(SPEC, 'Then the total'));
  });
});
