import { expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario, formatTotalDelta } from '../../../../test/support/branched-shop.ts';
import { createChangeFiles, formatDelta, formatRequirement } from '../../../../test/support/shop.ts';

test('a design that is an unedited template, or is deleted, blocks no command', async () => {
  const sandbox = await createBranchedShop();
  await sandbox.expectSuccess('propose more --add basket');
  const { 'openspec/changes/more/design.md': _, ...changeFiles } = createChangeFiles(
    'more',
    formatDelta('ADDED', formatRequirement('More', formatPriceScenario(3))),
  );
  await sandbox.write(changeFiles).expectSuccess('apply more');
  await sandbox.expectSuccess('check --strict');
  await sandbox.expectSuccess('archive more --dry-run');
  sandbox.remove('openspec/changes/more/design.md');
  await sandbox.expectSuccess('archive more');
});

test('apply does not request code for scenarios that already pass', async () => {
  const sandbox = await createBranchedShop();
  await sandbox.propose('three', formatTotalDelta(formatPriceScenario(3)), { tasks: '- [ ] Build it\n' });
  const outputs = [
    await sandbox.expectSuccess('apply'),
    await sandbox.expectSuccess('seal'),
    await sandbox.expectSuccess('apply', 'tick these tasks'),
  ];
  expect(outputs.join()).not.toMatch(/write the code|make these scenarios pass/i);
});
