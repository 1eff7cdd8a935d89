import { describe, expect, test } from 'vitest';
import { formatDelta, formatSpec, getDeltaPath, SPEC } from '../../../../test/support/shop.ts';
import {
  createProjectWithChange,
  findArchiveDirectory,
  formatLimitRequirement,
  GIFTS,
} from '../fixtures/limit-change.ts';

describe('unmerged text of a delta', () => {
  test.each([
    ['## Non-functional\nIt SHALL be quick.\n\n', '', 'be quick'],
    ['', '\n## Open questions\n- Who pays?\n', 'Who pays'],
    ['# Gifts\nAll of this is for members.\n\n', '', 'for members'],
    ['## Purpose\nHolds gifts too.\n\n', '', 'gifts too'],
  ])('is reported by check, by archive and in the receipt: %j %j', async (before, after, text) => {
    const sandbox = createProjectWithChange(before + formatDelta('ADDED', GIFTS) + after);
    const location = sandbox.locateText(getDeltaPath('mine'), text);
    await sandbox.expectFailure('check --strict', location, '[unmerged-text]');
    await sandbox.expectSuccess('archive', location);
    expect(sandbox.read(`${findArchiveDirectory(sandbox, 'mine')}/.spec-lock.yaml`)).toContain(
      location.split('mine/')[1],
    );
  });

  test('excludes a title, a comment, an identical Purpose and the reason for a removal', async () => {
    const purpose = /## Purpose\n.*\n/.exec(formatSpec())[0];
    const removal = formatDelta('REMOVED', '### Requirement: Limit\n**Reason**: Unused.\n');
    await createProjectWithChange(
      `# Gifts\n<!-- draft -->\n\n${purpose}\n${formatDelta('ADDED', GIFTS)}\n---\n\n${removal}\n${formatDelta('MODIFIED', 'None.\n')}`,
    ).expectSuccess('check --strict');
  });
});

test("a retired capability's last text is stored with the archived change", async () => {
  const spec = `${formatSpec(formatLimitRequirement(1))}\n## Notes\nKeep the receipts for seven years.\n`;
  const sandbox = createProjectWithChange(formatDelta('REMOVED', '### Requirement: Limit\n'), {
    spec,
    metadata: 'retire_capabilities: true\n',
  });
  await sandbox.expectSuccess('archive', 'retired/basket.md');
  expect([sandbox.has(SPEC), sandbox.read(`${findArchiveDirectory(sandbox, 'mine')}/retired/basket.md`)]).toEqual([
    false,
    spec,
  ]);
  await sandbox.expectSuccess('check');
});
