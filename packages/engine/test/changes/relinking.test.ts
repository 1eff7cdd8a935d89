import { describe, expect, test } from 'vitest';
import { invokeShellHook } from '../../../../test/support/hooks.ts';
import { formatDelta, formatProseScenario, formatRequirement } from '../../../../test/support/shop.ts';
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

const SUMMARY_COMMAND = 'report --since main --format markdown';
const DUE_TEST = "  it('falls due', () => assert.equal(days, 7));\n";
const RELINK_ARGS = ['link', 'basket#Due', DUE_TEST_ID, '--change', 'longer'];
const LONGER_DELTA = formatDelta('MODIFIED', formatLoansRequirement(14));

function commitToMain(sandbox) {
  sandbox.commit();
  sandbox.runGit('branch', '-f', 'main');
}

describe.each(['stores its body', 'is from an earlier release'])('a link that %s', (variant) => {
  async function createProject() {
    const sandbox = await createLoanProject();
    if (variant === 'stores its body') return sandbox;
    commitToMain(sandbox.replace(LINKS_FILE, / +bodies:\n.*\n/.exec(sandbox.read(LINKS_FILE))[0], ''));
    return sandbox;
  }

  test('rejects an unchanged test for new wording when another test is added', async () => {
    const sandbox = await createProject();
    await sandbox.propose('longer', LONGER_DELTA);
    await sandbox.append(TEST_FILE, "it('adds', () => assert.ok(1));\n").expectFailure(RELINK_ARGS, 'same-tests');
    await sandbox.expectFailure(RELINK_ARGS.with(2, FINE_TEST_ID), 'same-tests');
    await sandbox.replace(TEST_FILE, 'falls due', 'ends').expectFailure(RELINK_ARGS.with(2, 'ends'), 'same-tests');
    await sandbox.replace(TEST_FILE, 'days, 7', 'days, 14').expectSuccess(RELINK_ARGS.with(2, 'ends'));
    await sandbox.expectSuccess('commit -m Tests');
    expect(await sandbox.listDiagnosticCodes('check --since main')).toEqual([]);
  });

  test('follows a test that moves to another file under another title', async () => {
    const sandbox = await createProject();
    sandbox.remove(TEST_FILE);
    sandbox.write({ 'test/due.test.mjs': formatLoanTests(7).replace('falls due', 'ends') }).commit();
    await sandbox.expectFailure(['link', 'basket#Due', 'charges a fine'], 'test-dropped', DUE_TEST_ID);
    await sandbox.expectSuccess(['link', 'basket#Due', 'ends']);
    await sandbox.expectSuccess('check --since main --strict');
  });
});

describe.each(['uncommitted', 'committed'])('a test that is renamed with its subject, %s', (variant) => {
  test('replaces its old id, unless its values changed too', async () => {
    const sandbox = await createLoanProject();
    const formatRenamedTests = (days) => formatLoanTests(days).replaceAll('days', 'term').replace('falls due', 'ends');
    const linkRenamedTest = (days, code) => {
      sandbox.write({ [TEST_FILE]: formatRenamedTests(days), [LOAN_CODE]: code });
      if (variant === 'committed') sandbox.commit();
      return ['link', 'basket#Due', 'ends'];
    };
    await sandbox.expectFailure(linkRenamedTest(7, 'export const days = 8, term = 7;\n'), 'test-dropped');
    await sandbox.expectFailure(linkRenamedTest(8, 'export const term = 8;\n'), 'test-dropped', 'undo the edit');
    await sandbox.expectSuccess(linkRenamedTest(7, 'export const term = 7;\n'), `no longer: ${DUE_TEST_ID}`);
    await sandbox.expectSuccess('check --since main');
  });
});

describe('unlinking a test', () => {
  test("requires a person's reason, which the summary shows", async () => {
    const sandbox = await createLoanProject();
    await sandbox.expectSuccess(['link', 'basket#Due', FINE_TEST_ID]);
    commitToMain(sandbox);
    await sandbox.replace(TEST_FILE, DUE_TEST, '').expectFailure(['link', 'basket#Due', FINE_TEST_ID], 'test-dropped');
    await sandbox
      .replace(LINKS_FILE, `        - ${DUE_TEST_ID}\n`, '')
      .expectFailure('check --since main', 'link-lost', DUE_TEST_ID);
    sandbox.runGit('checkout', LINKS_FILE);
    expect(await invokeShellHook(sandbox, 'spec link basket#Due due --remove Obsolete')).toContain('Only a person');
    await sandbox.expectFailure('link basket#Due absent --remove Obsolete', 'not-linked');
    await sandbox.expectSuccess('link basket#Due due --remove Obsolete', `no longer: ${DUE_TEST_ID}`);
    await sandbox.expectSuccess('check --since main --strict');
    await sandbox.expectSuccess(
      SUMMARY_COMMAND,
      `| test unlinked | \`basket#Due\` | \`${DUE_TEST_ID}\`, \`Obsolete\` |`,
    );
  });

  test('keeps its reason when another test is linked in its place', async () => {
    const sandbox = await createLoanProject();
    const linksText = sandbox.read(LINKS_FILE);
    sandbox.write({ [LINKS_FILE]: linksText.replace(DUE_TEST_ID, FINE_TEST_ID) });
    await sandbox.expectFailure('check --since main', 'link-lost');
    await sandbox.write({ [LINKS_FILE]: linksText }).expectSuccess('link basket#Due --remove Obsolete');
    await sandbox.expectSuccess(['link', 'basket#Due', FINE_TEST_ID]);
    await sandbox.expectSuccess('check --since main --strict');
    await sandbox.expectSuccess(SUMMARY_COMMAND, 'Obsolete');
  });
});

describe('a range', () => {
  test('names an edited test with its scenario, and fails if the test has no assertion left', async () => {
    const sandbox = await createLoanProject();
    await sandbox.append(TEST_FILE, "it('adds', () => {});\n").expectSuccess('check --since main --strict');
    sandbox.replace(TEST_FILE, 'equal(days, 7)', 'ok(days)');
    await sandbox.expectSuccess('check --since main', 'link-test-edited', DUE_TEST_ID, '"Due"', `${TEST_FILE}:5`);
    await sandbox.expectSuccess(
      SUMMARY_COMMAND,
      `| test edited without its scenario | \`basket#Due\` | \`${DUE_TEST_ID}\``,
    );
    await sandbox.replace(TEST_FILE, 'assert.ok(days)', 'days').expectSuccess(['link', 'basket#Due', DUE_TEST_ID]);
    await sandbox.expectFailure('check --since main', 'link-test-emptied', DUE_TEST_ID, '"Due"');
    await sandbox.expectSuccess('link basket#Due --reworded');
    await sandbox.expectSuccess('check --since main --strict');
    await sandbox.expectSuccess(SUMMARY_COMMAND, 'test left without assertions', 'Confirmed by a person');
  });

  test('with a revert may lose only the links that the reverted archive added', async () => {
    const sandbox = await createLoanProject();
    await sandbox.propose('more', formatDelta('ADDED', formatRequirement('Renewals', formatProseScenario('Renewed'))));
    await sandbox.expectSuccess(['link', 'basket#Renewed', DUE_TEST_ID]);
    sandbox.commit();
    await sandbox.expectSuccess('archive more --skip-tests');
    await sandbox.expectSuccess(['link', 'basket#Late', FINE_TEST_ID]);
    commitToMain(sandbox);
    sandbox.runGit('revert', '--no-edit', 'HEAD');
    await sandbox.expectSuccess('check --since main');
    sandbox.remove(LINKS_FILE);
    expect(await sandbox.expectFailure('check --since main', '"Due" is no longer linked')).not.toContain('"Late"');
  });
});
