import { describe, expect, test } from 'vitest';
import { invokeShellHook, invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  createChangeFiles,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  SPEC,
} from '../../../../test/support/shop.ts';
import { quoteShellArgument } from '../../../engine/src/platform/shell-quoting.ts';
import {
  createLoanProject,
  DUE_TEST_ID,
  FINE_TEST_ID,
  formatLoansRequirement,
  LINKS_FILE,
  LOAN_CODE,
  TEST_FILE,
} from '../../../engine/test/fixtures/loan-project.ts';

describe('a link', () => {
  test('is counted separately from steps in every total', async () => {
    const sandbox = await createLoanProject();
    const breakdown = '(1 by steps, 1 by linked tests)';
    await sandbox.expectSuccess('test', `2 passed ${breakdown}`, '1 unproved');
    for (const commandLine of ['view', 'report --format markdown'])
      await sandbox.expectSuccess(commandLine, `2 proved ${breakdown}`);
    await sandbox.expectSuccess('show basket', DUE_TEST_ID);
    await sandbox.expectSuccess('report');
    expect(sandbox.read('spec-report.html')).toMatch(/<td>linked tests<\/td>[\s\S]*a loan &gt; falls due/);
    await sandbox.append(LOAN_CODE).expectSuccess('view', '2 stale');
    await sandbox.expectSuccess('mutate', '1 can fail');
  });

  test('reports the locations of the scenario and the test, and the nearest id after a rename', async () => {
    const sandbox = await createLoanProject();
    await sandbox
      .replace(LOAN_CODE, '7', '8')
      .expectFailure('test', sandbox.locateText(SPEC, 'Scenario: Due'), sandbox.locateText(TEST_FILE, "'falls due'"));
    expect(await invokeStopHook(sandbox)).toContain(DUE_TEST_ID);
    sandbox.runGit('checkout', '.');
    await sandbox
      .replace(TEST_FILE, 'falls due', 'falls due soon')
      .expectFailure(
        'test',
        `The nearest is "${DUE_TEST_ID} soon"`,
        `"spec link ${['basket#Due', `${DUE_TEST_ID} soon`].map(quoteShellArgument).join(' ')}"`,
      );
    await sandbox.expectSuccess(['link', 'basket#Due', 'due soon']);
    await sandbox.expectSuccess('test');
    sandbox.remove(TEST_FILE);
    await sandbox.expectFailure('test', 'missing: Due', `"spec link ${quoteShellArgument('basket#Due')} <test>"`);
  });

  test('the command for a missing test names the change', async () => {
    const sandbox = await createLoanProject();
    sandbox.write(
      createChangeFiles(
        'renew',
        formatDelta('ADDED', formatLoansRequirement(7, 'Renewal').replace('Loans', 'Renewals')),
      ),
    );
    await sandbox.expectSuccess(['link', 'basket#Renewal', FINE_TEST_ID]);
    const args = ['basket#Renewal', `${FINE_TEST_ID} today`];
    await sandbox
      .replace(TEST_FILE, 'charges a fine', 'charges a fine today')
      .expectFailure('test renew', `"spec link ${args.map(quoteShellArgument).join(' ')} --change renew"`);
    await sandbox.expectSuccess(['link', ...args, '--change', 'renew']);
    await sandbox.expectSuccess('test renew');
  });

  test('accepts several pairs, adds to existing links, and writes atomically', async () => {
    const sandbox = await createLoanProject();
    const before = sandbox.read(LINKS_FILE);
    await sandbox.expectFailure(['link', 'basket#Late', FINE_TEST_ID, 'basket#Due', 'no such title'], 'unknown-test');
    await sandbox.expectFailure(['link', 'basket#Late', 'a loan'], DUE_TEST_ID, FINE_TEST_ID);
    await sandbox.expectFailure(['link', 'basket#Two items', FINE_TEST_ID], 'its own steps');
    await sandbox.expectFailure(['link', 'basket#Lat', FINE_TEST_ID], '"Late"');
    expect(sandbox.read(LINKS_FILE)).toBe(before);
    expect(before).toContain('\n# prettier-ignore\nlinks:\n');
    await sandbox.expectSuccess(['link', 'basket#Late', FINE_TEST_ID, 'basket#Due', FINE_TEST_ID]);
    expect((await sandbox.runJson('link --list')).tests.map(({ scenarios }) => scenarios.sort())).toEqual([
      ['basket#Due'],
      ['basket#Due', 'basket#Late'],
    ]);
  });

  test('stays valid after reformatting or a new title, and is suspect after any other edit', async () => {
    const sandbox = await createLoanProject();
    await sandbox
      .write({
        [SPEC]: sandbox
          .read(SPEC)
          .replace('Scenario: Due', 'Scenario: In time')
          .replaceAll('- **', '* **')
          .replace('due in', 'due\n  in')
          .replaceAll('\n', '\r\n'),
      })
      .expectSuccess('test', '2 passed');
    for (const [from, to] of [
      ['7 days', '14 days'],
      ['7 days', '7 days\n  - unless it is a holiday'],
    ]) {
      sandbox.runGit('checkout', '.');
      sandbox.replace(SPEC, from, to);
      await sandbox.expectFailure('check', 'link-suspect', sandbox.locateText(SPEC, 'Scenario: Due'));
      await sandbox.expectFailure('test', 'has changed wording');
      await sandbox.expectSuccess('show basket', 'Due (suspect');
      await sandbox.expectFailure(['link', 'basket#Due', DUE_TEST_ID], 'same-tests');
    }
    await sandbox.expectSuccess('link basket#Due --reworded');
    await sandbox.expectSuccess('report --since main --format markdown', 'reworded, with the same tests');
  });

  test('is reported when its scenario or its file is removed', async () => {
    const sandbox = await createLoanProject();
    sandbox.replace(SPEC, formatLoansRequirement(7), formatLoansRequirement(9, 'Other'));
    for (const commandLine of ['check', 'test']) await sandbox.expectFailure(commandLine, 'link-orphaned');
    await sandbox.expectSuccess('link basket#Due --remove Gone');
    await sandbox.expectSuccess('check');
    sandbox.runGit('checkout', '.');
    await sandbox.append(LINKS_FILE, '  - [').expectFailure('test', `${LINKS_FILE}:`);
    sandbox.remove(LINKS_FILE);
    await sandbox.expectFailure('check --since main', 'link-lost');
  });

  test('cannot be edited, removed or confirmed by an agent', async () => {
    const sandbox = await createLoanProject();
    expect(await invokeWriteHook(sandbox, LINKS_FILE)).toContain('spec link');
    for (const flag of ['--reworded', '--remove=Slow'])
      expect(await invokeShellHook(sandbox, `npx spec link "basket#Due" ${flag}`)).toContain('Only a person');
    expect(await invokeShellHook(sandbox, `spec link "basket#Late" "${FINE_TEST_ID}"`)).toBeUndefined();
  });

  test.each([
    ['`[^0-9]`', '`[^a-z]`'],
    ['`a_b`', '`a*b`'],
    ['"Jo Ann"', '"JoAnn"'],
  ])('is suspect when %s becomes %s', async (from, to) => {
    const sandbox = await createLoanProject();
    await sandbox.replace(SPEC, 'a fine of 2', from).expectSuccess(['link', 'basket#Late', FINE_TEST_ID]);
    await sandbox.replace(SPEC, from, to).expectFailure('check', 'link-suspect');
  });

  test('is not transferred to another scenario with the same steps', async () => {
    const sandbox = await createLoanProject();
    const duplicateRequirement = formatLoansRequirement(7)
      .replace('Loans', 'Parcels')
      .replace('Scenario: Due', 'Scenario: Sent');
    await sandbox.propose(
      'swap',
      `${formatDelta('REMOVED', '### Requirement: Loans\n**Reason**: Gone.\n')}\n${formatDelta('ADDED', duplicateRequirement)}`,
    );
    await sandbox.expectFailure('archive', 'not-executable');
    await sandbox
      .replace(SPEC, formatLoansRequirement(7), duplicateRequirement)
      .expectFailure('check basket', 'link-orphaned');
  });

  test('to one row of a parameterized test requires that row', async () => {
    const sandbox = await createLoanProject();
    await sandbox
      .append(TEST_FILE, `for (const n of [1, 2]) it(\`row \${n}\`, () => {});\n`)
      .expectSuccess(['link', 'basket#Late', 'row 2']);
    await sandbox.expectSuccess('test');
    await sandbox.replace(TEST_FILE, '[1, 2]', '[1]').expectFailure('test', 'missing: Late');
  });

  test('is reported by the stop hook when its file is deleted', async () => {
    const sandbox = await createLoanProject();
    sandbox.replace(LOAN_CODE, '7', '8').remove(LINKS_FILE);
    expect(await invokeStopHook(sandbox)).toContain('link-lost');
  });

  test('runs in shards', async () => {
    const sandbox = await createLoanProject();
    for (const index of [1, 2])
      sandbox.write({ [`${index}.json`]: (await sandbox.runSpec(`test --shard ${index}/2 --json`)).stdout });
    await sandbox.expectSuccess('test --results 1.json --results 2.json', '1 by linked tests');
    await sandbox.expectFailure('test --results 1.json', 'missing: Due');
  });
});

test('resolve merges the links of both branches, and taking one side fails CI', async () => {
  const sandbox = await createLoanProject();
  sandbox.append(TEST_FILE, "it('a', () => {});\nit('b', () => {});\n").commit();
  sandbox.runGit('branch', '-f', 'main');
  const linkAndCommit = async (...args) => {
    await sandbox.expectSuccess(['link', ...args]);
    sandbox.commit();
  };
  await linkAndCommit('basket#Due', `${TEST_FILE} > a`);
  await sandbox.on('main', () => linkAndCommit('basket#Due', `${TEST_FILE} > b`, 'basket#Late', FINE_TEST_ID));
  sandbox.expectGitConflict('merge', 'main');
  await sandbox.expectFailure('check', 'spec resolve');
  await sandbox.expectSuccess('resolve');
  sandbox.commit();
  expect((await sandbox.runJson('show basket')).links.map(({ tests }) => tests)).toEqual([
    [`${TEST_FILE} > a`, DUE_TEST_ID, `${TEST_FILE} > b`],
    [FINE_TEST_ID],
  ]);
  await sandbox.expectCiSuccess();
  sandbox.runGit('checkout', 'HEAD^1', '--', LINKS_FILE);
  await sandbox.expectFailure('check --since main', '"Late" is no longer linked');
});

test('link --suggest ranks tests by title and source for unproved scenarios', async () => {
  const sandbox = await createLoanProject();
  sandbox.append(TEST_FILE, "it('case 1', () => { assert.ok('weekend'); });\n");
  await sandbox.expectSuccess('link --list', 'case 1');
  sandbox.replace(TEST_FILE, 'case 1', 'case 2');
  sandbox.append(SPEC, `\n${formatRequirement('Calendar', formatProseScenario('Closed', 'weekends do not count'))}`);
  const { suggestions } = await sandbox.runJson('link --suggest basket');
  expect(suggestions.map(({ scenario, tests }) => [scenario, tests[0].id])).toEqual([
    ['Late', FINE_TEST_ID],
    ['Closed', `${TEST_FILE} > case 2`],
  ]);
});
