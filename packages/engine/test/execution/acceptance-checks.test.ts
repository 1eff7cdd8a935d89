import { expect, test } from 'vitest';
import { createBranchedShop, TWO_ZONES } from '../../../../test/support/branched-shop.ts';
import { invokeStopHook } from '../../../../test/support/hooks.ts';
import { CODE, CONFIG, DISCOUNT, formatDelta, WITH_DISCOUNT } from '../../../../test/support/shop.ts';

const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

test('acceptance.checks are enforced by apply, the stop hook and archive', async () => {
  const lintScript =
    "if (require('fs').readFileSync('src/basket.mjs', 'utf8').includes('any')) { console.log('1 type error'); process.exit(2); }";
  const sandbox = await createBranchedShop({
    config: `${TWO_ZONES}acceptance:\n  checks:\n    - [node, lint.cjs]\n`,
    files: { 'lint.cjs': lintScript },
  });
  await sandbox.propose('discount', DISCOUNT_DELTA);
  await sandbox.write({ [CODE]: `${WITH_DISCOUNT}// any\n` }).expectSuccess('apply', '1 type error');
  expect(await invokeStopHook(sandbox)).toContain('1 type error');
  await sandbox.expectFailure('archive', '1 type error', sandbox.locateText(CONFIG, '[node'));
  expect(await invokeStopHook(sandbox.write({ [CODE]: WITH_DISCOUNT }))).toBeUndefined();
  await sandbox.replace(CONFIG, '[node', '[no-such-tool').expectFailure('archive', 'no-such-tool');
  await sandbox.replace(CONFIG, '[no-such-tool', '[node').expectSuccess('archive');
});
