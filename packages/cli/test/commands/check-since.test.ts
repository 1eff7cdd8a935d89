import { describe, expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario, formatTotalDelta } from '../../../../test/support/branched-shop.ts';
import {
  CODE,
  DISCOUNT,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatSpec,
  getDeltaPath,
  SPEC,
  STEPS,
} from '../../../../test/support/shop.ts';

const OPEN_TASKS = { tasks: '- [ ] Build it\n' };
const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

describe('check --since', () => {
  test.each([
    ['was removed', formatPriceScenario(2, 'Two items'), formatPriceScenario(7)],
    ['has different steps', '2 items are added\nThen the total is 10', '1 items are added\nThen the total is 5'],
    ['no longer runs', '```gherkin\n', '```gherkin\n@manual\n'],
  ])('fails when a scenario %s after a manual edit, committed or not', async (message, from, to) => {
    const sandbox = await createBranchedShop();
    await sandbox.replace(SPEC, from, to).expectSuccess('extract');
    await sandbox.expectFailure('check --since main', `"Two items" ${message}`, `${SPEC}:`);
    sandbox.commit();
    await sandbox.expectFailure('check --since main', `"Two items" ${message}`);
  });

  test('fails when a capability is deleted, and accepts one that is added', async () => {
    const sandbox = await createBranchedShop();
    await sandbox
      .write({ 'openspec/specs/more/spec.md': formatSpec(formatRequirement('More', formatPriceScenario(3))) })
      .expectSuccess('extract');
    sandbox.commit();
    await sandbox.expectSuccess('check --since main --strict');
    sandbox.remove('openspec/specs/basket');
    await sandbox.expectSuccess('extract');
    await sandbox.expectFailure('check --since main', '"Two items" was removed');
  });

  test('allows edits to formatting, Purpose and notes, and warns about any other edit', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.editAndCommit(SPEC, 'about to buy', 'going to\nbuy');
    await sandbox.editAndCommit(SPEC, 'SHALL do as', 'SHALL\ndo   as');
    await sandbox.expectSuccess('check --since main --strict');
    await sandbox.editAndCommit(SPEC, 'shown', 'told');
    await sandbox.editAndCommit(SPEC, 'Two items', 'A pair');
    expect(await sandbox.listDiagnosticCodes('check --since main')).toEqual([
      'edited-without-change',
      'edited-without-change',
    ]);
    await sandbox.expectSuccess('check --since main');
  });

  test('replays dependent archives, and detects an edit after them', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.archiveAndCommit('three', formatTotalDelta(formatPriceScenario(3)));
    await sandbox.archiveAndCommit('four', formatTotalDelta(formatPriceScenario(3), formatPriceScenario(4)));
    await sandbox.archiveAndCommit(
      'again',
      formatDelta('RENAMED', '- FROM: `### Requirement: Total`\n- TO: `### Requirement: Sum`\n'),
    );
    await sandbox.expectSuccess('check --since main --strict');
    await sandbox.editAndCommit(SPEC, formatPriceScenario(3), '');
    await sandbox.expectFailure('check --since main', '"3 items" was removed');
  });

  test('accepts a sync, and the archive that follows it in a later range', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose(
      'fewer',
      formatDelta('MODIFIED', formatRequirement('Total', formatPriceScenario(1, 'Two items'))),
    );
    await sandbox.expectSuccess('sync fewer');
    sandbox.commit();
    await sandbox.expectSuccess('check --since main');
    sandbox.runGit('branch', '-f', 'main');
    await sandbox.expectSuccess('archive fewer');
    await sandbox.expectSuccess('check --since main');
  });

  test('detects an edit to a scenario that a sync in the range added', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('more', formatDelta('ADDED', formatRequirement('More', formatPriceScenario(3))));
    await sandbox.expectSuccess('sync more');
    await sandbox.editAndCommit(SPEC, formatPurchaseSteps(3, 15), formatPurchaseSteps(0, 0));
    await sandbox.expectFailure('check --since main', '"3 items" has different steps');
  });

  test('accepts an archive that was reverted, fixed and repeated', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.archiveAndCommit('more', formatTotalDelta(formatPriceScenario(3)));
    sandbox.runGit('branch', '-f', 'main');
    sandbox.runGit('revert', '--no-edit', 'HEAD');
    await sandbox.editAndCommit(getDeltaPath('more'), formatPurchaseSteps(3, 15), formatPurchaseSteps(4, 20));
    await sandbox.expectSuccess('archive more');
    await sandbox.expectSuccess('check --since main');
  });

  test('reports a finished change that is moved to the backlog', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('more', formatTotalDelta(formatPriceScenario(3)));
    sandbox.runGit('branch', '-f', 'main');
    sandbox
      .write({ 'openspec/changes/backlog/.keep': '' })
      .runGit('mv', 'openspec/changes/more', 'openspec/changes/backlog');
    await sandbox.expectSuccess('commit -m Later');
    expect(await sandbox.listDiagnosticCodes('check --since main')).toEqual(['finished-change-gone']);
    await sandbox.expectSuccess('report --since main --format markdown', 'set aside: `more`');
  });

  test('allows other work to edit the steps of a sealed proposal, which must be resealed before its archive', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('discount', DISCOUNT_DELTA, OPEN_TASKS);
    await sandbox.expectSuccess('seal');
    sandbox.commit();
    sandbox.runGit('branch', '-f', 'main');
    sandbox.append(CODE).replace(STEPS, 'this.count += count', 'this.count = count').commit();
    expect(await sandbox.expectCiSuccess()).toContain('[seal-broken]');
    await sandbox.expectFailure('archive --yes --skip-tests', '[seal-broken]');
    await sandbox.expectSuccess('seal');
    await sandbox.expectCiSuccess();
  });

  test('does not accept an abandoned change as the source of an edit', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose(
      'fewer',
      formatDelta('MODIFIED', formatRequirement('Total', formatPriceScenario(1, 'Two items'))),
    );
    await sandbox.expectSuccess('archive fewer --abandon');
    await sandbox.editAndCommit(SPEC, formatPurchaseSteps(2, 10), formatPurchaseSteps(1, 5));
    await sandbox.expectFailure('check --since main', '"Two items" has different steps');
  });

  test.each([
    ['two', 1],
    ['warn', 0],
  ])('with zones "%s", a removed prose scenario gives exit code %i', async (zones, exitCode) => {
    const sandbox = await createBranchedShop({
      config: `guard:\n  zones: ${zones}\n`,
      spec: formatSpec(formatRequirement('Total', formatPriceScenario(2), formatProseScenario('Gifts'))),
    });
    await sandbox.editAndCommit(SPEC, formatProseScenario('Gifts'), '');
    await sandbox.expectExitCode(exitCode, 'check --since main', '"Gifts" was removed');
    await sandbox.editAndCommit(SPEC, 'total is 10', 'total is 11');
    await sandbox.expectFailure('check --since main', '"2 items" has different steps');
  });

  test('reports an approval whose lock file is deleted, but not one that is archived with its change', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.propose('three', formatTotalDelta(formatPriceScenario(3)));
    await sandbox.expectSuccess('approve three');
    sandbox.commit();
    sandbox.runGit('branch', '-f', 'main');
    sandbox.remove('openspec/changes/three/.spec-lock.yaml');
    await sandbox.expectSuccess('extract');
    await sandbox.expectFailure('check --since main', 'approval-lost', '3 items');
    sandbox.runGit('checkout', '.');
    await sandbox.expectSuccess('archive three');
    await sandbox.expectSuccess('check --since main');
  });

  test('ignores commits on main after the merge base', async () => {
    const sandbox = await createBranchedShop();
    await sandbox.on('main', () => sandbox.archiveAndCommit('three', formatTotalDelta(formatPriceScenario(3))));
    sandbox.append(CODE).commit();
    await sandbox.expectCiSuccess();
  });
});
