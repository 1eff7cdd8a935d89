import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  CODE,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatSpec,
  SPEC,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

describe('an approval and a seal', () => {
  test.each(['acceptance-tests/golden/README.md', 'acceptance-tests/golden/tasks.md', 'steps/expected.md'])(
    'cover %s, as the guard does',
    async (file) => {
      const sandbox = await createShopWithChange({
        config: 'acceptance:\n  steps: [acceptance-tests/step-definitions, steps]\n',
        files: { [file]: 'One' },
      });
      await sandbox.expectSuccess('seal');
      sandbox.commit();
      await sandbox.write({ [file]: 'Two' }).expectFailure('check', file, '[seal-broken]');
      await sandbox.append(CODE).expectFailure('guard', `tests: ${file}`);
    },
  );

  const BACKGROUND = '\n```gherkin\nGiven an empty basket\nAnd 1 items are added\n```\n\n';
  test.each([
    [
      'capability',
      formatSpec(TOTAL).replace('## Requirements', `## Background${BACKGROUND}## Requirements`),
      formatDelta('ADDED', DISCOUNT),
    ],
    [
      'requirement',
      formatSpec(TOTAL.replace('#### ', `#### Background${BACKGROUND}#### `)),
      formatDelta('MODIFIED', TOTAL.replace('#### ', `#### Background${BACKGROUND}#### `).replace('is 10', 'is 9')),
    ],
  ])('become invalid when the Background of the %s is edited in the main spec', async (_, spec, text) => {
    const sandbox = await createShopWithChange({ spec, text });
    for (const commandLine of ['approve', 'seal', 'check']) await sandbox.expectSuccess(commandLine);
    await sandbox
      .replace(SPEC, '1 items', '2 items')
      .expectFailure('check --fix', '[approval-broken]', '[seal-broken]', sandbox.locateText(SPEC, '## Background'));
  });

  test('stay valid after their change syncs a new capability with a Background', async () => {
    const sandbox = await createShopWithChange({
      text: `## Background\n\`\`\`gherkin\nGiven an empty basket\n\`\`\`\n\n${formatDelta('ADDED', DISCOUNT)}`,
      change: { capability: 'bulk' },
    });
    for (const commandLine of ['approve', 'seal']) await sandbox.expectSuccess(commandLine);
    await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('sync');
    await sandbox.expectSuccess('check');
  });

  test("in the first release's format stay valid, although they cover no Markdown and no Background", async () => {
    const sandbox = await createShopWithChange({ files: { 'acceptance-tests/README.md': 'Steps.' } });
    for (const commandLine of ['approve', 'seal']) await sandbox.expectSuccess(commandLine);
    const file = sandbox.resolvePath('openspec/changes/discount/.spec-lock.yaml');
    const legacyLockText = fs
      .readFileSync(file, 'utf8')
      .replace(/^ +meaning: .*\n/gm, '')
      .replace(/^ {2}backgrounds:\n( {4}.*\n)*| +thenFailed: .*\n| +- path: .*README.md\n.*\n/gm, '');
    fs.writeFileSync(file, legacyLockText);
    await sandbox.expectSuccess('check --strict');
    expect((await sandbox.runJson('status')).neverFailed).toEqual([]);
    await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('archive --yes');
  });
});
