import { describe, expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario, formatTotalDelta } from '../../../../test/support/branched-shop.ts';
import { CODE, createChangeFiles, formatDelta, formatRequirement, SPEC } from '../../../../test/support/shop.ts';

const SUMMARY_COMMAND = 'report --since main --format markdown';
const TASKS_FILE = 'openspec/changes/more/tasks.md';
const getRange = async (sandbox) => (await sandbox.runJson(SUMMARY_COMMAND)).range;

describe('the summary of a range', () => {
  test('lists code as without a change, unless the range starts or continues one', async () => {
    const sandbox = await createBranchedShop();
    const listCode = async () => (await getRange(sandbox)).codeWithoutChange;
    await sandbox.propose('more', formatTotalDelta(formatPriceScenario(3)), { tasks: '- [ ] A\n- [ ] B\n- [ ] C\n' });
    sandbox.append(CODE, '\nexport const first = 1;\n');
    expect(await listCode()).toEqual([CODE]);
    sandbox.replace(TASKS_FILE, '[ ] A', '[x] A');
    expect(await listCode()).toEqual([]);
    sandbox.commit();
    sandbox.runGit('branch', '-f', 'main');
    sandbox.append(CODE, 'export const second = 2;\n').replace(TASKS_FILE, '] C', '] Check');
    expect(await listCode()).toEqual([CODE]);
    sandbox.replace(TASKS_FILE, '[ ] B', '[x] B');
    expect(await listCode()).toEqual([]);
  });

  test('omits the errors in the baseline, unless the range adds both', async () => {
    const sandbox = await createBranchedShop();
    const delta = formatDelta('MODIFIED', formatRequirement('Absent', formatPriceScenario(3)));
    await sandbox.write(createChangeFiles('stale', delta)).runSpec('extract');
    await sandbox.expectSuccess('check --baseline');
    await sandbox.expectSuccess(SUMMARY_COMMAND, '### Errors');
    sandbox.commit();
    sandbox.runGit('branch', '-f', 'main');
    expect(await sandbox.expectSuccess(SUMMARY_COMMAND)).not.toMatch(/### Errors|1 error/);
  });

  test('reports a deleted archive as reverted only if all of its edits are undone', async () => {
    const sandbox = await createBranchedShop();
    const initialSpec = sandbox.read(SPEC);
    await sandbox.archiveAndCommit('more', formatTotalDelta(formatPriceScenario(3), formatPriceScenario(4)));
    sandbox.runGit('branch', '-f', 'main');
    sandbox.append(CODE, '\nexport const first = 1;\n').remove('openspec/changes/archive');
    expect(await getRange(sandbox)).toMatchObject({ reverted: [], codeWithoutChange: [CODE] });
    await sandbox.expectSuccess('check --since main');

    await sandbox.replace(SPEC, formatPriceScenario(3), '').expectSuccess('extract');
    await sandbox.expectFailure('check --since main', '"3 items" was removed');
    expect((await getRange(sandbox)).reverted).toEqual([]);

    await sandbox.write({ [SPEC]: initialSpec }).expectSuccess('extract');
    await sandbox.expectSuccess('check --since main');
    expect(await getRange(sandbox)).toMatchObject({ reverted: ['more'], codeWithoutChange: [] });
  });

  test('does not accept a deleted archive as the source of a different edit to its scenario', async () => {
    const sandbox = await createBranchedShop();
    const formatCountDelta = (count) =>
      formatDelta('MODIFIED', formatRequirement('Total', formatPriceScenario(count, 'Two items')));
    await sandbox.archiveAndCommit('first', formatCountDelta(3));
    const firstArchive = sandbox.runGit('ls-tree', '--name-only', 'HEAD', 'openspec/changes/archive/');
    await sandbox.archiveAndCommit('second', formatCountDelta(4));
    sandbox.runGit('branch', '-f', 'main');
    const replaceCount = (from, to) =>
      sandbox
        .replace(SPEC, formatPriceScenario(from, 'Two items'), formatPriceScenario(to, 'Two items'))
        .expectSuccess('extract');
    sandbox.remove(firstArchive);
    await replaceCount(4, 1);
    await sandbox.expectFailure('check --since main', '"Two items" has different steps');

    sandbox.remove('openspec/changes/archive');
    await replaceCount(1, 2);
    await sandbox.expectSuccess('check --since main');
    expect((await getRange(sandbox)).reverted).toEqual(['first', 'second']);
  });
});
