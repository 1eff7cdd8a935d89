import { describe, test } from 'vitest';
import { CODE, createShopWithChange, getDeltaPath, WITH_DISCOUNT } from '../../../../test/support/shop.ts';

describe('approval', () => {
  test.each([
    ['an edited value', 'total is 45', 'total is 50', 'Ten items are cheaper'],
    ['edited normative text', 'SHALL do as shown', 'SHALL NOT do as shown', 'requirement "Discount" has changed'],
    ['a new tag', 'Given an empty', '@manual\nGiven an empty', 'Ten items are cheaper'],
    [
      'a new Background',
      '## ADDED',
      '## Background\n```gherkin\nGiven an empty basket\n```\n## ADDED',
      'Ten items are cheaper',
    ],
    ['a new title', 'Ten items are cheaper', 'Ten', 'Ten items are cheaper'],
    ['a new rename', '## ADDED', '## RENAMED Requirements\n- FROM: Total\n- TO: Sum\n## ADDED', 'rename of Total'],
    ['a new removal', '## ADDED', '## REMOVED Requirements\n### Requirement: Total\n## ADDED', 'removal of Total'],
  ])('%s fails check until it is approved again', async (_, from, to, name) => {
    const sandbox = await createShopWithChange();
    await sandbox.expectSuccess('approve');
    await sandbox.replace(getDeltaPath('discount'), from, to).expectFailure('check --fix', '[approval-broken]', name);
    await sandbox.expectFailure('archive --yes', '[approval-broken]');
    await sandbox.expectSuccess('approve');
    await sandbox.expectSuccess('check');
  });

  test('stays valid after reformatting', async () => {
    const sandbox = await createShopWithChange();
    await sandbox.expectSuccess('approve');
    await sandbox
      .write({
        [getDeltaPath('discount')]: sandbox
          .read(getDeltaPath('discount'))
          .replace('When', '  # why\n  When')
          .replaceAll('\n', '\r\n'),
      })
      .expectSuccess('check');
  });

  test('can be required', async () => {
    const sandbox = await createShopWithChange({ config: 'approval: required\n', files: { [CODE]: WITH_DISCOUNT } });
    for (const commandLine of ['apply', 'archive --yes', 'sync'])
      await sandbox.expectFailure(commandLine, 'spec approve discount');
    await sandbox.expectSuccess('approve');
    await sandbox.expectSuccess('archive --yes');
  });
});
