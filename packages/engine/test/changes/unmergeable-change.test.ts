import { describe, expect, test } from 'vitest';
import { invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  CODE,
  createChangeFiles,
  createShop,
  DISCOUNT,
  formatDelta,
  formatSpec,
  TOTAL,
} from '../../../../test/support/shop.ts';

describe('a change that does not merge', () => {
  const UNMERGEABLE_CHANGE = createChangeFiles('stale', formatDelta('MODIFIED', DISCOUNT));

  test('is excluded from the suite of other work, and from the stop hook', async () => {
    const sandbox = await createShop({ files: UNMERGEABLE_CHANGE });
    await sandbox.expectSuccess('test', '1 passed', '"stale" does not merge');
    await sandbox.expectSuccess('test --since HEAD', '"stale" does not merge');
    await sandbox.expectFailure('test stale', 'Discount');
    await invokeWriteHook(sandbox, CODE);
    sandbox.append(CODE);
    expect(await invokeStopHook(sandbox)).toBeUndefined();
    sandbox.replace(CODE, '* 5', '* 6');
    expect(await invokeStopHook(sandbox)).toContain('Two items');
  });

  test('blocks the stop of the agent that wrote it, even after a commit', async () => {
    const sandbox = await createShop();
    await invokeWriteHook(sandbox, CODE);
    sandbox
      .write(createChangeFiles('stale', formatDelta('MODIFIED', DISCOUNT), { tasks: '- [x] One\n- [ ] Two\n' }))
      .commit();
    expect(await invokeStopHook(sandbox.append(CODE))).toContain('no requirement "Discount"');
  });

  test('fails the range that introduces it', async () => {
    await (await createShop({ spec: formatSpec(TOTAL) }))
      .write(UNMERGEABLE_CHANGE)
      .expectFailure('test --since HEAD', 'Discount');
  });
});
