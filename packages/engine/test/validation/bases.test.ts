import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { formatSpec, getDeltaPath, SPEC } from '../../../../test/support/shop.ts';
import {
  createBasketProject,
  formatAddingRequirement,
  PAYING,
  resolveConflictMarkers,
  writeModifyingChange,
} from '../fixtures/basket-deltas.ts';

test('extract records a base, and never updates it', async () => {
  const sandbox = writeModifyingChange(createBasketProject(), 'mine', formatAddingRequirement('uno'));
  await sandbox.expectSuccess('extract', '.spec-lock.yaml');
  await sandbox.replace(SPEC, '**THEN** two', '**THEN** dos').expectSuccess('extract', 'up to date');
  await sandbox.expectSuccess('archive mine');
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement('uno', 'dos'), PAYING));
});

test.each([['archive mine'], ['extract', 'archive mine']])(
  'git history supplies the base of a delta that was committed without one: %s',
  async (...commandLines) => {
    const sandbox = writeModifyingChange(createBasketProject(), 'mine', formatAddingRequirement('uno'));
    sandbox.commit();
    sandbox.replace(SPEC, '**THEN** two', '**THEN** dos').commit();
    for (const commandLine of commandLines) await sandbox.expectSuccess(commandLine);
    expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement('uno', 'dos'), PAYING));
  },
);

test('a rebased branch cannot silently restore an earlier version', async () => {
  const sandbox = createBasketProject();
  sandbox.replace(SPEC, '**THEN** two', '**THEN** dos').commit();
  writeModifyingChange(sandbox, 'mine', formatAddingRequirement('uno')).commit();
  await sandbox.expectFailure('archive mine', 'Second', 'earlier version');
  await sandbox.expectFailure('rebase mine', 'In conflict');
  await resolveConflictMarkers(sandbox, getDeltaPath('mine'), '$2').expectSuccess('archive mine');
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement('uno', 'dos'), PAYING));
});

test('archive is rejected in a shallow clone whose history lacks the base', async () => {
  const origin = writeModifyingChange(createBasketProject(), 'mine', formatAddingRequirement('uno'));
  origin.commit();
  const clone = new Sandbox();
  clone.runGit('clone', '-q', '--depth=1', pathToFileURL(origin.root).href, '.');
  await clone.expectFailure('archive mine', '--unshallow');
});

test('outside git, archive still records bases for the other changes', async () => {
  const sandbox = writeModifyingChange(
    writeModifyingChange(createBasketProject(), 'a', formatAddingRequirement('uno')),
    'b',
    formatAddingRequirement('one', 'dos'),
  );
  sandbox.remove('.git');
  await sandbox.expectSuccess('archive a');
  await sandbox.expectSuccess('archive b');
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement('uno', 'dos'), PAYING));
});

test('a delta that cannot be parsed still gets its base recorded', async () => {
  const sandbox = writeModifyingChange(
    writeModifyingChange(createBasketProject(), 'a', formatAddingRequirement('uno')),
    'b',
    `<!--\n${formatAddingRequirement('one', 'dos')}`,
  );
  await sandbox.expectSuccess('archive a');
  await sandbox.replace(getDeltaPath('b'), '<!--\n', '').expectSuccess('archive b');
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement('uno', 'dos'), PAYING));
});

test('an invalid or newer lock file blocks the merge', async () => {
  const sandbox = writeModifyingChange(createBasketProject(), 'mine', formatAddingRequirement('uno'));
  await sandbox
    .write({ 'openspec/changes/mine/.spec-lock.yaml': 'version: 1\nbases: 3\n' })
    .expectFailure('archive mine', '.spec-lock.yaml:2');
  await sandbox
    .write({ 'openspec/changes/mine/.spec-lock.yaml': 'version: 2\n' })
    .expectFailure('check', 'newer version');
});
