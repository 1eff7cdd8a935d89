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
  formatRenameDelta,
  PAYING,
  writeModifyingChange,
} from '../../../engine/test/fixtures/basket-deltas.ts';

test('merges the change and keeps it active, and a later edit merges too', async () => {
  const delta = [
    formatRenameDelta('Paying', 'Checkout'),
    formatDelta('MODIFIED', formatAddingRequirement('uno')),
    formatDelta('ADDED', formatRequirement('Gifts', formatProseScenario('Wrapped'))),
  ].join('\n');
  const sandbox = createBasketProject().write(createChangeFiles('mine', delta, { tasks: '- [ ] Later\n' }));
  await sandbox.expectSuccess('sync mine', '1 added, 1 modified, 1 renamed');
  await sandbox.expectSuccess('check --strict');
  sandbox
    .replace(SPEC, '**THEN** two', '**THEN** dos')
    .replace(getDeltaPath('mine'), 'uno', 'one')
    .replace(getDeltaPath('mine'), 'it is done', 'in red');
  await sandbox.expectSuccess('archive mine --yes');
  expect(sandbox.read(SPEC)).toBe(
    formatSpec(
      formatAddingRequirement('one', 'dos'),
      PAYING.replace('Paying', 'Checkout'),
      formatRequirement('Gifts', formatProseScenario('Wrapped', 'in red')),
    ),
  );
});

test("does not let a second merge revert another change's edit that the first preserved", async () => {
  const sandbox = writeModifyingChange(
    writeModifyingChange(createBasketProject(), 'a', formatAddingRequirement('uno')),
    'b',
    formatAddingRequirement('one', 'dos'),
  );
  for (const commandLine of ['archive a', 'sync b', 'archive b']) await sandbox.expectSuccess(commandLine);
  expect(sandbox.read(SPEC)).toBe(formatSpec(formatAddingRequirement('uno', 'dos'), PAYING));
});
