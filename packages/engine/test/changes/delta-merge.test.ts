import { expect, test } from 'vitest';
import { formatDelta, formatPurchaseSteps, formatSpec, getDeltaPath, TOTAL } from '../../../../test/support/shop.ts';
import { createProjectWithChanges, formatAddingRequirement, GIFTS, runAndReadSpec } from '../fixtures/prose-changes.ts';

const formatRenameDelta = (from, to) => formatDelta('RENAMED', `- FROM: ${from}\n- TO: ${to}\n`);
const formatRemovalDelta = (name) => formatDelta('REMOVED', `### Requirement: ${name}\n`);

test('a Purpose that only starts like a placeholder is preserved', async () => {
  const spec = formatSpec(formatAddingRequirement()).replace('Holds what', 'Todo lists hold what');
  expect(
    await runAndReadSpec(
      createProjectWithChanges(spec, { a: `## Purpose\nOther.\n\n${formatDelta('ADDED', GIFTS)}` }),
      'archive a',
    ),
  ).toContain('Todo lists');
});

test('text that resembles a Drops line is preserved or rejected', async () => {
  const createProjectWithLine = (line) =>
    createProjectWithChanges(formatSpec(formatAddingRequirement()), {
      a: formatDelta('ADDED', GIFTS.replace('shown.', `shown.\n${line}`)),
    });
  expect(await runAndReadSpec(createProjectWithLine('- **Drop**: puts it down'), 'archive a')).toContain(
    'puts it down',
  );
  await createProjectWithLine('- **Drops**: what a monster leaves').expectFailure('archive a', '[unknown-drop]');
  await createProjectWithChanges(formatSpec(formatAddingRequirement()), {
    a: formatDelta('MODIFIED', formatAddingRequirement().replace('shown.', 'shown.\n**Drops**: Frist')),
  }).expectFailure('check', '"First"');
});

test('a synced addition follows a later rename, and is not restored after a removal', async () => {
  const syncThenArchive = async (otherDelta) => {
    const sandbox = createProjectWithChanges(formatSpec(formatAddingRequirement()), {
      a: formatDelta('ADDED', GIFTS),
      b: otherDelta,
    });
    await runAndReadSpec(sandbox, 'sync a', 'archive b');
    return sandbox;
  };
  expect(await runAndReadSpec(await syncThenArchive(formatRenameDelta('Gifts', 'Presents')), 'archive a')).toBe(
    formatSpec(formatAddingRequirement(), GIFTS.replace('Gifts', 'Presents')),
  );
  await (await syncThenArchive(formatRemovalDelta('Gifts'))).expectFailure('archive a', '[conflict]');
});

test('an old rename does not redirect a modification to another requirement', async () => {
  const sandbox = createProjectWithChanges(formatSpec(formatAddingRequirement(), GIFTS), {
    a: formatRemovalDelta('Adding'),
    b: formatDelta('MODIFIED', formatAddingRequirement('uno')),
    'archive/2026-01-01-old': formatRenameDelta('Adding', 'Gifts'),
  });
  await runAndReadSpec(sandbox, 'archive a');
  await sandbox.expectFailure('archive b', 'has removed');
});

test('a removal or rename with unusual syntax or location is merged or rejected', async () => {
  const createProjectWithSection = (text) =>
    createProjectWithChanges(formatSpec(formatAddingRequirement()), { a: `${formatDelta('ADDED', GIFTS)}\n${text}` });
  expect(await runAndReadSpec(createProjectWithSection('## REMOVED Requirements\n\n### Adding\n'), 'archive a')).toBe(
    formatSpec(GIFTS),
  );
  for (const text of ['## Notes\n- FROM: Adding\n- TO: Filling\n', '## DELETED Requirements\n- Adding\n'])
    await createProjectWithSection(text).expectFailure('check', '[no-operation]');
});

test('a section with no operation is rejected, unless it states that it is empty', async () => {
  const createProjectWithSection = (text) =>
    createProjectWithChanges(formatSpec(formatAddingRequirement()), { a: `${formatDelta('ADDED', GIFTS)}\n${text}` });
  for (const text of [formatDelta('REMOVED', 'Adding\n'), formatDelta('RENAMED', '| Adding | Filling |\n')])
    await createProjectWithSection(text).expectFailure('check', '[no-operation]');
  await createProjectWithSection(
    `${formatDelta('REMOVED', '_None._\n')}\n${formatDelta('RENAMED', '<!-- none -->\n')}`,
  ).expectSuccess('check');
});

test("a modification preserves a Rule's tags, and removes its Background only with a Drops line", async () => {
  const spec = `# B\n\nWhy.\n\n\`\`\`gherkin\nFeature: B\n@money\nRule: Total\nIt SHALL add.\nBackground:\nGiven a member\nScenario: Two items\n${formatPurchaseSteps(2, 10)}\n\`\`\`\n`;
  const sandbox = createProjectWithChanges(spec, { a: formatDelta('MODIFIED', TOTAL) });
  await sandbox.expectFailure('archive a --skip-tests', '**Drops**: Background');
  const merged = await runAndReadSpec(
    sandbox.replace(getDeltaPath('a'), 'shown.', 'shown.\n**Drops**: Background'),
    'archive a --skip-tests',
  );
  expect([merged.includes('@money\nRule: Total'), merged.includes('Background')]).toEqual([true, false]);
});

test('a synced addition that the delta renames is reported', async () => {
  const sandbox = createProjectWithChanges(formatSpec(formatAddingRequirement()), { a: formatDelta('ADDED', GIFTS) });
  await runAndReadSpec(sandbox, 'sync a');
  await sandbox.replace(getDeltaPath('a'), 'Gifts', 'Presents').expectFailure('check --strict', '[already-synced]');
});
