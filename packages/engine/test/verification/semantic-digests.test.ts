import { describe, expect, test } from 'vitest';
import { createChangeFiles, formatDelta, SPEC } from '../../../../test/support/shop.ts';
import {
  ACTIVE_DELTA,
  ARCHIVE_DIRECTORY,
  ARCHIVED_DELTA,
  createBallotProject,
  formatSpecFiles,
  LINKED_REQUIREMENT,
} from '../fixtures/ballot-project.ts';

const [MAIN_LINKS, LOCK] = ['openspec/specs/basket/tests.yaml', 'openspec/changes/mine/.spec-lock.yaml'];
const TIMESTAMP = '2027-01-01T00:00:00.000Z';

const formatLinksFile = (requirement, wording) =>
  JSON.stringify({
    version: 1,
    links: [
      { requirement, scenario: `${requirement} *once*`, wording, tests: { unit: ['test/vote.test.mjs > votes'] } },
    ],
  });

/** Creates the project with the digests that the previous release computes for it. */
function createLegacyProject() {
  const names = { capability: 'basket', requirement: 'Count' };
  const scenario = { ...names, scenario: 'Count *once*', digest: '54f099bc1a9a37bdd9a79c0a144dde8c' };
  const backgrounds = [{ ...names, digest: 'ab7207e8787498153fcd1462342d8f26' }];
  return createBallotProject({
    [MAIN_LINKS]: formatLinksFile('Vote', 'a5ca7be828bc'),
    'openspec/changes/mine/specs/basket/tests.yaml': formatLinksFile('Count', '8ab65b6750f9'),
    [LOCK]: JSON.stringify({
      version: 1,
      approval: { at: TIMESTAMP, scenarios: [scenario], backgrounds },
      seal: { at: TIMESTAMP, scenarios: [{ ...scenario, seen: 'failing' }], backgrounds, files: [] },
    }),
    [`${ARCHIVE_DIRECTORY}/.spec-lock.yaml`]: JSON.stringify({
      version: 1,
      receipt: {
        at: TIMESTAMP,
        requirements: { added: 1, modified: 0, removed: 0, renamed: 0 },
        skipped: [],
        deltas: [{ capability: 'basket', digest: '1b0c7abef769a33dff7c1ffc76098d09', entries: [] }],
      },
    }),
  });
}

describe('a semantic digest', () => {
  test('keeps a link, an approval, a receipt and the replay valid after formatting', async () => {
    const sandbox = createBallotProject();
    await sandbox.expectSuccess(['link', 'basket#Vote *once*', 'votes']);
    await sandbox.expectSuccess('approve mine');
    sandbox.write(createChangeFiles('other', formatDelta('ADDED', LINKED_REQUIREMENT.replaceAll('Vote', 'Poll'))));
    await sandbox.expectSuccess('archive other --skip-tests');
    sandbox.commit();
    expect(await formatSpecFiles(sandbox).expectSuccess('check --since HEAD')).not.toContain('edited-without-change');
    await sandbox
      .replace(SPEC, '/login', '/admin')
      .expectFailure('check --since HEAD', '[link-suspect]', '[edited-without-change]');
  });
});

describe('a legacy digest', () => {
  test('holds on unchanged text, and after formatting if git has the earlier text', async () => {
    const sandbox = createLegacyProject();
    await sandbox.expectSuccess('check');
    await formatSpecFiles(sandbox).expectSuccess('check --since HEAD');
    sandbox.commit();
    await sandbox.expectSuccess('check');
    for (const file of [SPEC, ACTIVE_DELTA, ARCHIVED_DELTA]) sandbox.replace(file, '/login', '/admin');
    await sandbox.expectFailure(
      'check',
      '[link-suspect]',
      '[approval-broken]',
      '[seal-broken]',
      '[archived-delta-edited]',
    );
  });

  test("does not hide a delta's edit of a linked URL", async () => {
    const sandbox = createLegacyProject();
    sandbox.write(createChangeFiles('edit', formatDelta('MODIFIED', LINKED_REQUIREMENT.replace('/login', '/admin'))));
    await sandbox.expectFailure('archive edit --skip-tests', '[link-suspect]');
  });

  test.each([
    [SPEC, '/login', '/admin', '[link-suspect]'],
    [ARCHIVED_DELTA, '"cats"', '"ca ts"', '[archived-delta-edited]'],
  ])('does not hide an edit of %s in a range', async (file, from, to, code) => {
    await createLegacyProject().replace(file, from, to).expectFailure('check --since HEAD', code);
  });

  test('in an approval does not cover normative text', async () => {
    await createLegacyProject().replace(ACTIVE_DELTA, 'SHALL do', 'SHALL NOT do').expectSuccess('check');
  });

  test('is replaced when archive rewrites the links', async () => {
    const sandbox = formatSpecFiles(createLegacyProject());
    await sandbox.expectSuccess('archive mine --skip-tests --yes');
    expect(sandbox.read(MAIN_LINKS).match(/wording: v2-/g)).toHaveLength(2);
    await sandbox.expectSuccess('check');
  });
});
