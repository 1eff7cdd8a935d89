import { expect, test } from 'vitest';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  CODE,
  formatPurchaseSteps,
  formatScenario,
  getDeltaPath,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

test.each(['two', 'three'])(
  'with %s zones, a bug fix takes one file, three commands and no intermediate commit',
  async (zones) => {
    const sandbox = await createBranchedShop({ config: `guard:\n  zones: ${zones}\n` });
    await sandbox.expectSuccess(['propose', 'fix', '--quick', 'Ten items cost too much.', '--modify', 'basket#Total']);
    expect(Object.keys(sandbox.readAllFiles('openspec/changes/fix')).filter((file) => file.endsWith('.md'))).toEqual([
      getDeltaPath('fix'),
    ]);
    for (const commandLine of ['apply', 'archive']) await sandbox.expectFailure(commandLine, 'unedited-delta');
    sandbox.append(getDeltaPath('fix'), `\n${formatScenario('Ten items', formatPurchaseSteps(10, 45))}`);
    expect(await invokeWriteHook(sandbox, CODE)).toContain('spec apply');
    await sandbox.expectSuccess('apply fix', 'make these scenarios pass');
    expect(await invokeWriteHook(sandbox, CODE)).toBeUndefined();
    sandbox.append(CODE);
    expect(await invokeWriteHook(sandbox, getDeltaPath('fix'))).toContain(CODE);
    expect(await invokeStopHook(sandbox)).toContain('Ten items');
    await sandbox.expectFailure('archive fix', 'Ten items');
    await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('archive fix');
    expect(await invokeStopHook(sandbox)).toBeUndefined();
    await sandbox.expectSuccess('commit -m Fix');
    await sandbox.expectCiSuccess();
  },
);

test('a refactoring may edit code as soon as it is proposed', async () => {
  const sandbox = await createBranchedShop();
  await sandbox.expectSuccess('propose tidy --quick Tidy --no-specs');
  expect(await invokeWriteHook(sandbox, CODE)).toBeUndefined();
});
