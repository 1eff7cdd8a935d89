import { describe, expect, test } from 'vitest';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  createShopWithChange,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  getDeltaPath,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';
import { ASSERTION, replaceAssertion } from '../fixtures/assertion-step.ts';

describe('a seal', () => {
  const createSealedShop = async (options) => {
    const sandbox = await createShopWithChange(options);
    await sandbox.expectSuccess('seal discount', '1 seen to fail');
    return sandbox;
  };

  test.each([
    ['undefined', STEP_CODE.replace('the total is', 'the sum is')],
    ['pending', STEP_CODE.replace(ASSERTION, "return 'pending';")],
    ['could not be loaded', `${STEP_CODE}import './nowhere.mjs';`],
    ['could not be loaded', STEP_CODE.replace(ASSERTION, "return import('./nowhere.mjs');")],
    [
      'in a hook',
      `${STEP_CODE}import { Before } from '@cucumber/cucumber';\nBefore(() => { throw new Error('down'); });`,
    ],
    ['a programming error', STEP_CODE.replace('total(this', 'totl(this')],
    ['vacuous', STEP_CODE.replace(ASSERTION, '')],
  ])('is rejected when the failure is reported as "%s"', async (reason, steps) => {
    const sandbox = await createShopWithChange({ files: { [STEPS]: steps } });
    await sandbox.expectFailure('seal', reason);
    expect((await sandbox.runJson('status')).sealed).toBe(false);
  });

  test.each([
    [STEPS, (sandbox) => sandbox.append(STEPS, '// loosened\n')],
    [STEPS, (sandbox) => sandbox.remove(STEPS)],
    [CONFIG, (sandbox) => sandbox.append(CONFIG, 'acceptance:\n  steps: [other/*.mjs]\n')],
    ['Ten items are cheaper', (sandbox) => sandbox.replace(getDeltaPath('discount'), '45', '50')],
    [
      'Late',
      (sandbox) => sandbox.append(getDeltaPath('discount'), `\n${formatScenario('Late', formatPurchaseSteps(20, 90))}`),
    ],
  ])('becomes invalid after an edit to %s', async (name, edit) => {
    const sandbox = await createSealedShop();
    edit(sandbox);
    await sandbox.expectFailure('check --fix', '[seal-broken]', name);
    await sandbox.expectFailure('archive --yes --skip-tests', '[seal-broken]');
  });

  test('stays valid after edits to line endings and unrelated settings, and warns about a new file', async () => {
    const sandbox = await createSealedShop();
    sandbox.write({ [STEPS]: STEP_CODE.replaceAll('\n', '\r\n') }).append(CONFIG, 'context: Fruit.\n');
    expect(await sandbox.listDiagnosticCodes()).toEqual([]);
    expect(await sandbox.write({ 'acceptance-tests/support/new.mjs': '' }).listDiagnosticCodes()).toEqual([
      'unsealed-file',
    ]);
    await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('apply', '[unsealed-file]');
    await sandbox.expectSuccess('archive --yes', 'sealing acceptance-tests/support/new.mjs');
  });

  test('stays valid after an edit that a later seal covers, even an archived one', async () => {
    const sandbox = await createSealedShop({
      files: createChangeFiles(
        'more',
        formatDelta('ADDED', formatRequirement('More', formatScenario('Three', formatPurchaseSteps(3, 15)))),
      ),
    });
    await sandbox.append(STEPS, '// shared\n').expectSuccess('seal more', 'never seen to fail: Three');
    await sandbox.expectSuccess('check');
    expect(await sandbox.expectSuccess('archive more')).not.toContain('Never seen');
    await sandbox.expectSuccess('check --strict');
  });

  test('preserves what was seen to fail, unless the step no longer asserts anything', async () => {
    const sandbox = (await createSealedShop()).write({ [CODE]: WITH_DISCOUNT }).append(STEPS, '// tidied\n');
    await sandbox.expectSuccess('seal', '1 seen to fail');
    await sandbox.write(replaceAssertion('')).expectFailure('seal', '[vacuous]');
  });
});
