import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  createChangeFiles,
  createProseProject,
  createShop,
  createShopWithChange,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  SPEC,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const TASKS = 'openspec/changes/discount/tasks.md';
const getNextCommand = async (sandbox) => (await sandbox.runJson('view')).next.command;

test('outside a project, suggests init and --help', async () => {
  const sandbox = new Sandbox();
  await sandbox.expectSuccess('', 'spec init', 'spec --help');
  expect(await sandbox.runJson('')).toMatchObject({ ok: true, project: null, next: { command: 'spec init' } });
});

test('spec with no arguments equals spec view, and writes nothing', async () => {
  const sandbox = await createShopWithChange();
  const filesBefore = sandbox.readAllFiles();
  expect(await sandbox.expectSuccess('', '1 capability, 1 requirement, 1 scenario')).toBe(
    await sandbox.expectSuccess('view'),
  );
  expect(sandbox.readAllFiles()).toEqual(filesBefore);
});

test('the progress bar counts only up-to-date passing results', async () => {
  const sandbox = await createShop();
  await sandbox.expectSuccess('view', `${'░'.repeat(20)}  0%  1 not run`, 'Next: spec test');
  await sandbox.expectSuccess('test');
  await sandbox.expectSuccess('view', `${'█'.repeat(20)}  100%  1 proved`, 'Next: spec propose');
  await sandbox.replace(CODE, '* 5', '* 6').expectSuccess('view', '0%  1 stale', 'Next: spec test');
  await sandbox.expectFailure('test');
  await sandbox.expectSuccess('view', '0%  1 failing', 'Next: spec test');
});

test('the next command advances from approve to archive', async () => {
  const sandbox = await createShopWithChange({ config: 'approval: required\n' });
  expect(await getNextCommand(sandbox)).toBe('spec approve discount');
  await sandbox.expectSuccess('approve');
  sandbox.replace(TASKS, '[ ]', '[x]');
  await sandbox.expectSuccess(
    'view',
    `discount  ${'█'.repeat(10)}${'░'.repeat(10)}  1/2 tasks  started  1 not run`,
    'Next: spec apply discount',
  );
  await sandbox.replace(TASKS, '[ ]', '[x]').expectFailure('test');
  expect(await getNextCommand(sandbox)).toBe('spec apply discount');
  await sandbox.write({ [CODE]: WITH_DISCOUNT }).expectSuccess('test');
  expect(await getNextCommand(sandbox)).toBe('spec archive discount');
  expect((await sandbox.runJson('view')).changes).toMatchObject([
    { name: 'discount', stage: 'finished', tasks: { total: 2, complete: 2 }, counts: { proved: 1 } },
  ]);
});

test('the next command of a newly proposed change is its proposal instructions', async () => {
  const sandbox = await createShop();
  await sandbox.expectSuccess('propose coupons --add coupons');
  expect(await getNextCommand(sandbox)).toBe('spec instructions proposal --change coupons');
});

test('the next command is check, not archive, when there are errors', async () => {
  const unmergeableChange = createChangeFiles(
    'lost',
    formatDelta('MODIFIED', formatRequirement('Nowhere', formatProseScenario('Stray'))),
  );
  const sandbox = createProseProject(
    formatSpec(formatRequirement('Total', formatProseScenario('One'))),
    unmergeableChange,
  );
  await sandbox.expectSuccess('view', '1 error', 'Next: spec check');
  sandbox.write({
    [SPEC]: Buffer.from([0xff]),
    ...createChangeFiles('odd', undefined, { metadata: 'schema: unheard-of\n' }),
  });
  expect(await sandbox.listDiagnosticCodes('view')).toEqual(expect.arrayContaining(['not-utf8', 'unknown-schema']));
});

test('a long list of changes is truncated to those closest to archive', async () => {
  const proposedChanges = Array.from({ length: 14 }, (_, index) =>
    createChangeFiles(`idea-${index}`, undefined, { tasks: '- [ ] Build it\n' }),
  );
  const sandbox = createProseProject(
    formatSpec(formatRequirement('Total', formatProseScenario('One'))),
    Object.assign(createChangeFiles('zebra'), ...proposedChanges),
  );
  await sandbox.expectSuccess('view', 'Changes\n  zebra', '… and 3 more');
  expect((await sandbox.runJson('view')).changes).toHaveLength(15);
});
