import { expect, test } from 'vitest';
import {
  createChangeFiles,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  getDeltaPath,
  SPEC,
} from '../../../../test/support/shop.ts';
import {
  createBasketProject,
  formatAddingRequirement,
  formatRemovalDelta,
  formatRenameDelta,
  PAYING,
  resolveConflictMarkers,
} from '../fixtures/basket-deltas.ts';

const createConflictingChanges = async (theirs, ours) => {
  const sandbox = createBasketProject().write({
    ...createChangeFiles('theirs', theirs),
    ...createChangeFiles('ours', ours),
  });
  await sandbox.expectSuccess('archive theirs');
  sandbox.commit();
  return sandbox;
};

test.each([
  [
    'two edits to a scenario',
    formatDelta('MODIFIED', formatAddingRequirement('uno')),
    formatDelta('MODIFIED', formatAddingRequirement('eins')),
  ],
  [
    'two edits to the text',
    formatDelta('MODIFIED', formatAddingRequirement().replace('as shown', 'this')),
    formatDelta('MODIFIED', formatAddingRequirement().replace('as shown', 'that')),
  ],
  [
    'two additions of one name',
    formatDelta('MODIFIED', formatAddingRequirement('one', 'two', formatProseScenario('Third', 'a'))),
    formatDelta('MODIFIED', formatAddingRequirement('one', 'two', formatProseScenario('Third', 'b'))),
  ],
  ['an edit against a removal', formatRemovalDelta('Adding'), formatDelta('MODIFIED', formatAddingRequirement('uno'))],
  ['a removal against an edit', formatDelta('MODIFIED', formatAddingRequirement('uno')), formatRemovalDelta('Adding')],
  ['two renames', formatRenameDelta('Adding', 'Filling'), formatRenameDelta('Adding', 'Stocking')],
  ['a rename against a removal', formatRemovalDelta('Adding'), formatRenameDelta('Adding', 'Stocking')],
])('%s: check and archive fail, and rebase writes conflict markers', async (_, theirs, ours) => {
  const sandbox = await createConflictingChanges(theirs, ours);
  await sandbox.expectFailure('check', '[conflict]', 'spec rebase ours');
  await sandbox.expectFailure('archive ours', '[conflict]');
  expect(sandbox.runGit('status', '--porcelain')).toBe('');
  await sandbox.expectFailure('rebase ours', 'In conflict');
  await sandbox.expectFailure('check', sandbox.locateText(getDeltaPath('ours'), '<<<<<<<'), 'conflict-marker');
});

test('resolving keeps the chosen side, and the edits that merged cleanly', async () => {
  const sandbox = await createConflictingChanges(
    formatDelta('MODIFIED', formatAddingRequirement('uno', 'dos')),
    formatDelta('MODIFIED', formatAddingRequirement('eins')),
  );
  await sandbox.expectFailure('rebase ours');
  await resolveConflictMarkers(sandbox, getDeltaPath('ours'), '$1').expectSuccess('archive ours');
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement('eins', 'dos'), PAYING));
});

test('a removal that is kept after a rebase is archived', async () => {
  const sandbox = await createConflictingChanges(
    formatDelta('MODIFIED', formatAddingRequirement('uno')),
    formatRemovalDelta('Adding'),
  );
  await sandbox.expectFailure('rebase ours');
  await resolveConflictMarkers(sandbox, getDeltaPath('ours'), '$1').expectSuccess('archive ours');
  expect(sandbox.read(SPEC)).toBe(formatSpec(PAYING));
});

test('rebase follows a rename, and merges the other edits', async () => {
  const sandbox = await createConflictingChanges(
    `${formatRenameDelta('Adding', 'Filling')}\n${formatDelta('MODIFIED', formatAddingRequirement('uno').replace('Adding', 'Filling'))}`,
    formatDelta('MODIFIED', formatAddingRequirement('one', 'dos')),
  );
  await sandbox.expectSuccess('rebase ours', 'Brought up to date');
  expect(sandbox.read(getDeltaPath('ours'))).toBe(
    formatDelta('MODIFIED', formatAddingRequirement('uno', 'dos').replace('Adding', 'Filling')),
  );
  await sandbox.expectSuccess('rebase ours', 'is up to date');
  await sandbox.expectSuccess('archive ours');
});

test('an edit follows its renamed requirement when a new requirement reuses the old name', async () => {
  const newRequirement = formatRequirement('Adding', formatProseScenario('Something else'));
  const sandbox = await createConflictingChanges(
    `${formatRenameDelta('Adding', 'Filling')}\n${formatDelta('ADDED', newRequirement)}`,
    formatDelta('MODIFIED', formatAddingRequirement('uno')),
  );
  await sandbox.expectSuccess('archive ours');
  expect(sandbox.read(SPEC)).toBe(
    formatSpec(formatAddingRequirement('uno').replace('Adding', 'Filling'), PAYING, newRequirement),
  );
});

test('a removal that another change archived counts as already applied', async () => {
  const sandbox = await createConflictingChanges(formatRemovalDelta('Adding'), formatRemovalDelta('Adding'));
  await sandbox.expectSuccess('archive ours', 'none changed');
});
