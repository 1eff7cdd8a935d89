import { describe, expect, test } from 'vitest';
import {
  createChangeFiles,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  getDeltaPath,
} from '../../../../test/support/shop.ts';
import {
  createLoanProject,
  DUE_TEST_ID,
  FINE_TEST_ID,
  formatLoansRequirement,
  formatLoanTests,
  LINKS_FILE,
  LOAN_CODE,
  TEST_FILE,
} from '../fixtures/loan-project.ts';

describe('a change with linked scenarios', () => {
  test('proceeds from the test, through link and seal, to the code', async () => {
    const sandbox = await createLoanProject();
    const linkArgs = ['link', 'basket#Due', DUE_TEST_ID, '--change', 'longer'];
    await sandbox.propose('longer', formatDelta('MODIFIED', formatLoansRequirement(14)));
    await sandbox.expectSuccess('apply', 'Next: write a test', `earlier wording had: ${DUE_TEST_ID}`);
    await sandbox.expectFailure('archive --skip-tests', 'link-suspect');
    await sandbox
      .write({ [TEST_FILE]: `${formatLoanTests(7).replaceAll("'", '"')}// Fourteen.\n` })
      .expectFailure(linkArgs, 'same-tests');
    await sandbox.expectFailure([...linkArgs, FINE_TEST_ID], 'same-tests');
    await sandbox.write({ [TEST_FILE]: formatLoanTests(14) }).expectSuccess(linkArgs);
    await sandbox.expectSuccess('apply', 'Next: seal');
    await sandbox.expectSuccess('seal', '1 seen to fail');
    await sandbox.expectSuccess('commit -m Tests');
    await sandbox.expectSuccess('check --since main');
    await sandbox.write({ [TEST_FILE]: formatLoanTests(7) }).expectFailure('archive', 'seal-broken', TEST_FILE);
    await sandbox.write({ [TEST_FILE]: formatLoanTests(14) }).expectFailure('archive', 'failed: Due');
    expect(await sandbox.write({ [LOAN_CODE]: 'export const days = 14;\n' }).expectSuccess('archive')).not.toMatch(
      /never seen/i,
    );
    await sandbox.expectSuccess('commit -m Longer');
    await sandbox.expectCiSuccess();
  });

  test('makes a prose scenario executable with a link, which needs no --change for a new scenario', async () => {
    const sandbox = await createLoanProject();
    await sandbox.propose('more', formatDelta('ADDED', formatRequirement('Renewals', formatProseScenario('Renewed'))), {
      capability: 'renewals',
    });
    await sandbox.expectFailure('archive', 'not-executable');
    await sandbox.expectSuccess('apply', 'renewals#Renewed');
    sandbox.replace(TEST_FILE, '() => {}', '() => assert.ok(days > 0)');
    await sandbox.expectSuccess(['link', 'renewals#Renewed', FINE_TEST_ID]);
    await sandbox.expectSuccess('archive', '2 by linked tests', 'Renewed');
    await sandbox.expectSuccess('show renewals', FINE_TEST_ID);
  });

  test('preserves links across a rename and a new title, and deletes them on removal', async () => {
    const sandbox = await createLoanProject();
    const renameDelta = formatDelta('RENAMED', '- FROM: `### Requirement: Loans`\n- TO: `### Requirement: Terms`\n');
    await sandbox.archiveAndCommit(
      'names',
      `${renameDelta}\n${formatDelta('MODIFIED', formatLoansRequirement(7, 'In time').replace('Loans', 'Terms').replace('In time is', 'Due is'))}`,
    );
    expect((await sandbox.runJson('show basket')).links).toEqual([
      { requirement: 'Terms', scenario: 'In time', tests: [DUE_TEST_ID] },
    ]);
    await sandbox.archiveAndCommit('less', formatDelta('REMOVED', '### Requirement: Terms\n**Reason**: Gone.\n'));
    expect(sandbox.has(LINKS_FILE)).toBe(false);
    await sandbox.expectSuccess('check --since main');
  });

  test.each([
    [
      'replaces the scenario with a new one',
      formatLoansRequirement(14, 'Later').replace('shown.\n', 'shown.\n\n**Drops**: Due\n'),
    ],
    ['tags the scenario @manual', formatLoansRequirement(7).replace('Due\n', 'Due\n@manual\n')],
  ])('cannot remove a link silently when it %s', async (_, text) => {
    const sandbox = await createLoanProject();
    await sandbox.propose('dodge', formatDelta('MODIFIED', text), { metadata: 'schema: spec-driven\n' });
    await sandbox.expectFailure('archive', 'link-suspect');
  });

  test('preserves a test that was added to the main spec, but not one that the change replaces', async () => {
    const sandbox = await createLoanProject();
    await sandbox.propose('more', formatDelta('MODIFIED', formatLoansRequirement(7).replace('as shown', 'as told')));
    await sandbox
      .replace(TEST_FILE, 'falls due', 'ends')
      .expectSuccess(['link', 'basket#Due', 'ends', '--change', 'more'], `no longer: ${DUE_TEST_ID}`);
    await sandbox.expectSuccess(['link', 'basket#Due', FINE_TEST_ID]);
    await sandbox.expectSuccess('archive');
    expect((await sandbox.runJson('show basket')).links[0].tests).toEqual([
      FINE_TEST_ID,
      `${TEST_FILE} > a loan > ends`,
    ]);
  });

  test('must relink a moved requirement, and its revert restores the link', async () => {
    const sandbox = await createLoanProject();
    sandbox.write({ [getDeltaPath('move', 'loans')]: formatDelta('ADDED', formatLoansRequirement(7)) });
    await sandbox.propose('move', formatDelta('REMOVED', '### Requirement: Loans\n**Reason**: Moved.\n'), {
      metadata: 'schema: spec-driven\n',
    });
    await sandbox.expectFailure('archive', 'replaces a linked scenario', DUE_TEST_ID);
    await sandbox.expectSuccess(['link', 'loans#Due', DUE_TEST_ID]);
    await sandbox.expectSuccess('archive');
    sandbox.commit();
    await sandbox.expectSuccess('propose back --revert move');
    await sandbox.expectSuccess('archive', '1 by linked tests');
    await sandbox.expectSuccess('show basket', DUE_TEST_ID);
  });

  test('counts a failure during apply as seen to fail, while the test is unchanged', async () => {
    const sandbox = await createLoanProject();
    await sandbox.propose('longer', formatDelta('MODIFIED', formatLoansRequirement(14)));
    await sandbox
      .write({ [TEST_FILE]: formatLoanTests(14) })
      .expectSuccess(['link', 'basket#Due', DUE_TEST_ID, '--change', 'longer']);
    await sandbox.expectSuccess('apply');
    expect(
      await sandbox.write({ [LOAN_CODE]: 'export const days = 14;\n' }).expectSuccess('archive --dry-run'),
    ).not.toMatch(/never seen/i);
    await sandbox
      .replace(TEST_FILE, 'assert.equal(days, 14)', 'assert.ok(days > 0)')
      .expectSuccess('archive', 'Never seen to fail');
  });

  test('cannot pass apply --run through an edit to the linked test', async () => {
    const sandbox = await createLoanProject();
    const runAgentLoop = async () => (await sandbox.runSpec(['apply', '--run', 'node agent.cjs'])).output;
    sandbox.write({
      'agent.cjs': `require('fs').writeFileSync('${TEST_FILE}', ${JSON.stringify(formatLoanTests(7))});`,
    });
    await sandbox.propose('longer', formatDelta('MODIFIED', formatLoansRequirement(14)));
    expect(await runAgentLoop()).toContain('write a test');
    await sandbox
      .write({ [TEST_FILE]: formatLoanTests(14) })
      .expectSuccess(['link', 'basket#Due', DUE_TEST_ID, '--change', 'longer']);
    expect(await runAgentLoop()).toContain('decides whether a linked scenario passes');
  });

  test('does not block the linked tests when it is stale and has nothing to run', async () => {
    const sandbox = await createLoanProject();
    sandbox.write(
      createChangeFiles('stale', formatDelta('MODIFIED', formatRequirement('Absent', formatProseScenario('Gone')))),
    );
    await sandbox.expectSuccess('test', 'change-left-out', '1 by linked tests');
  });

  test('is prompted for a test under spec-driven, where prose may also stay unproved', async () => {
    const sandbox = await createLoanProject();
    await sandbox.propose('more', formatDelta('ADDED', formatRequirement('Renewals', formatProseScenario('Renewed'))), {
      metadata: 'schema: spec-driven\n',
    });
    expect((await sandbox.runJson('apply')).next).toBe('link');
    await sandbox.expectSuccess('archive', '2 unproved');
  });
});
