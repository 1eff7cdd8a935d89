import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  createChangeFiles,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  SPEC,
} from '../../../../test/support/shop.ts';
import {
  createBasketProject,
  formatAddingRequirement,
  formatRemovalDelta,
  PAYING,
  writeModifyingChange,
} from '../../../engine/test/fixtures/basket-deltas.ts';

describe('several changes', () => {
  const createDependentChanges = () =>
    createBasketProject().write({
      ...createChangeFiles('z-adds', formatDelta('ADDED', formatRequirement('Gifts', formatProseScenario('Wrapped')))),
      ...createChangeFiles(
        'a-edits',
        formatDelta('MODIFIED', formatRequirement('Gifts', formatProseScenario('Wrapped', 'in red'))),
      ),
    });

  test('a change that modifies what another adds depends on it', async () => {
    const sandbox = createDependentChanges();
    await sandbox.expectSuccess('check', 'depends-on-change');
    await sandbox.expectFailure('archive a-edits', 'z-adds');
    expect((await sandbox.runJson('archive a-edits z-adds')).changes.map(({ change }) => change)).toEqual([
      'z-adds',
      'a-edits',
    ]);
    expect(sandbox.read(SPEC)).toContain('in red');
  });

  test('if one is rejected, none is merged', async () => {
    const sandbox = writeModifyingChange(
      writeModifyingChange(createBasketProject(), 'a', formatAddingRequirement('uno')),
      'b',
      formatAddingRequirement('eins'),
    );
    const filesBefore = sandbox.readAllFiles();
    await sandbox.expectFailure('archive a b', 'First');
    expect(sandbox.readAllFiles()).toEqual(filesBefore);
  });
});

test('show --diff and archive --dry-run print the merge and write nothing', async () => {
  const sandbox = writeModifyingChange(createBasketProject(), 'mine', formatAddingRequirement('uno'));
  const filesBefore = sandbox.readAllFiles();
  for (const commandLine of ['show mine --diff', 'archive mine --dry-run'])
    await sandbox.expectSuccess(commandLine, '-- **THEN** one\n+- **THEN** uno');
  expect(sandbox.readAllFiles()).toEqual(filesBefore);
});

test('a capability is retired only with retire_capabilities', async () => {
  const delta = `${formatRemovalDelta('Adding')}\n${formatRemovalDelta('Paying')}`;
  const sandbox = createBasketProject().write(createChangeFiles('end', delta));
  await sandbox.expectFailure('check', 'retire_capabilities');
  await sandbox
    .write(createChangeFiles('end', delta, { metadata: 'retire_capabilities: true\n' }))
    .expectSuccess('archive end');
  expect(sandbox.has('openspec/specs/basket')).toBe(false);
});

test('the receipt has the time, commit, counts and skipped checks, and extra files are preserved', async () => {
  const sandbox = createBasketProject().write({
    ...createChangeFiles('mine', formatDelta('MODIFIED', formatAddingRequirement('uno')), { tasks: '- [ ] Left\n' }),
    'openspec/changes/mine/notes/a.txt': 'kept',
  });
  await sandbox.expectFailure('archive mine', 'tasks.md:1', '--yes');
  const { folder: archiveDirectory } = (await sandbox.runJson('archive mine --yes --skip-tests')).archive;
  expect(parse(sandbox.read(`${archiveDirectory}/.spec-lock.yaml`)).receipt).toEqual({
    at: expect.stringMatching(/^\d{4}-.*Z$/),
    commit: sandbox.getHead(),
    requirements: { added: 0, modified: 1, removed: 0, renamed: 0 },
    skipped: ['tests', '1 unticked task'],
    deltas: [{ capability: 'basket', digest: expect.any(String), entries: [expect.any(String)] }],
  });
  expect(sandbox.read(`${archiveDirectory}/notes/a.txt`)).toBe('kept');
  await writeModifyingChange(sandbox, 'mine', formatAddingRequirement('eins')).expectFailure(
    'archive mine',
    'already archived',
  );
});

test.each([
  ['packed', (sandbox) => sandbox.runGit('pack-refs', '--all')],
  ['packed, and then moved', (sandbox) => sandbox.runGit('pack-refs', '--all') + sandbox.commit()],
  ['left for a detached HEAD', (sandbox) => sandbox.runGit('checkout', '-q', '--detach') + sandbox.commit()],
  ['named with non-ASCII characters', (sandbox) => sandbox.runGit('checkout', '-q', '-b', 'работа') + sandbox.commit()],
  [
    'a symbolic ref',
    (sandbox) =>
      sandbox.runGit('branch', 'real') + sandbox.runGit('symbolic-ref', 'refs/heads/main', 'refs/heads/real'),
  ],
])('the receipt has the HEAD commit when the branch is %s', async (_, prepareBranch) => {
  const sandbox = createBasketProject().write(
    createChangeFiles('mine', formatDelta('MODIFIED', formatAddingRequirement('uno'))),
  );
  prepareBranch(sandbox);
  expect((await sandbox.runJson('archive mine --skip-tests')).archive.receipt.commit).toBe(sandbox.getHead());
});

test('--skip-specs archives a change without merging it, and a prose project needs no runner', async () => {
  const sandbox = writeModifyingChange(
    createBasketProject(),
    'mine',
    formatRequirement('Unknown', formatProseScenario('Any')),
  );
  fs.unlinkSync(sandbox.resolvePath('node_modules'));
  await sandbox.expectSuccess('archive mine --skip-specs', 'Nothing was proved');
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement(), PAYING));
});
