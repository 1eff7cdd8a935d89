import { expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario, formatTotalDelta } from '../../../../test/support/branched-shop.ts';
import { formatDelta, formatRequirement, formatSpec, SPEC, TOTAL } from '../../../../test/support/shop.ts';

test('--revert inverts each kind of delta, and preserves later changes', async () => {
  const oldRequirement = formatRequirement('Old', formatPriceScenario(8));
  const sandbox = await createBranchedShop({
    spec: formatSpec(TOTAL, formatRequirement('Named', formatPriceScenario(9)), oldRequirement),
  });
  const deltaSections = [
    formatDelta('ADDED', formatRequirement('New', formatPriceScenario(7))),
    formatTotalDelta(formatPriceScenario(3)),
    formatDelta('REMOVED', '### Requirement: Old\n**Reason**: Gone.\n'),
    formatDelta('RENAMED', '- FROM: `### Requirement: Named`\n- TO: `### Requirement: Called`\n'),
  ];
  await sandbox.archiveAndCommit('all', deltaSections.join('\n'));
  await sandbox.archiveAndCommit('later', formatTotalDelta(formatPriceScenario(3), formatPriceScenario(4)));
  await sandbox.expectSuccess('propose back --revert all');
  await sandbox.expectSuccess('apply back');
  await sandbox.expectSuccess('archive back');
  expect(sandbox.read(SPEC).trimEnd()).toBe(
    formatSpec(
      formatRequirement('Total', formatPriceScenario(2, 'Two items'), formatPriceScenario(4)),
      formatRequirement('Named', formatPriceScenario(9)),
      oldRequirement,
    ).trimEnd(),
  );
  await sandbox.expectSuccess('check --since main');
});

test('--revert of a removal does not duplicate the notes that the removal preserved', async () => {
  const sandbox = await createBranchedShop({
    spec: formatSpec(
      TOTAL,
      `${formatRequirement('Old', formatPriceScenario(8))}\n### History\nAsked for by the shops.\n`,
    ),
  });
  await sandbox.archiveAndCommit('less', formatDelta('REMOVED', '### Requirement: Old\n**Reason**: Gone.\n'));
  await sandbox.expectSuccess('propose back --revert less');
  await sandbox.expectSuccess('archive back');
  expect(
    sandbox
      .read(SPEC)
      .match(/Asked for|8 items are/g)
      .sort(),
  ).toEqual(['8 items are', 'Asked for']);
});
