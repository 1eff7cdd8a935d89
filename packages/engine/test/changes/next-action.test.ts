// status, view, instructions, apply and archive must agree on the next action of a change.
import { expect, test } from 'vitest';
import {
  CODE,
  createChangeFiles,
  createShop,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatPurchaseSteps,
  formatScenario,
  getDeltaPath,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const COMPLETED_TASKS = { tasks: '- [x] Build it\n' };
const createShopWithFinishedChange = (options) =>
  createShopWithChange({ change: COMPLETED_TASKS, files: { [CODE]: WITH_DISCOUNT }, ...options });

async function expectNextCommand(sandbox, command, blockerCodes, changeName = 'discount') {
  const status = await sandbox.runJson(`status ${changeName}`);
  expect(status.next.command).toBe(command);
  expect(status.obstacles.map(({ code }) => code)).toEqual(blockerCodes);
  expect((await sandbox.runJson('view')).next.command).toBe(command);
  await sandbox.expectSuccess(`instructions apply --change ${changeName}`, `"${command}"`);
  if (blockerCodes.length > 0)
    await sandbox.expectFailure(
      `archive ${changeName} --dry-run`,
      blockerCodes[0] === 'red-suite' ? 'the suite fails' : `[${blockerCodes[0]}]`,
    );
  else await sandbox.expectSuccess(`${command.slice(5)} --dry-run`);
}

test('a required approval precedes the archive, and is required again once it is invalidated', async () => {
  const sandbox = await createShopWithFinishedChange({ config: 'approval: required\n' });
  await expectNextCommand(sandbox, 'spec approve discount', ['not-approved']);
  await sandbox.expectSuccess('approve');
  await expectNextCommand(sandbox, 'spec archive discount', []);
  await sandbox.expectSuccess('status', 'approved');

  await sandbox
    .replace(getDeltaPath('discount'), formatPurchaseSteps(10, 45), formatPurchaseSteps(20, 90))
    .expectSuccess('extract');
  await expectNextCommand(sandbox, 'spec approve discount', ['approval-broken']);
  await sandbox.expectSuccess('status', 'approval broken');
  expect(await sandbox.runJson('status')).toMatchObject({ approved: false, approval: 'broken' });
});

test.each([
  ['a step file', (sandbox) => sandbox.replace(STEPS, 'this.count = 0', 'this.count = 1 - 1')],
  [
    'a scenario',
    (sandbox) => sandbox.replace(getDeltaPath('discount'), formatPurchaseSteps(10, 45), formatPurchaseSteps(20, 90)),
  ],
])('a seal that an edit to %s invalidated is not reported as sealed', async (_, applyEdit) => {
  const sandbox = await createShopWithChange({ change: COMPLETED_TASKS });
  await sandbox.expectSuccess('seal');
  sandbox.write({ [CODE]: WITH_DISCOUNT });
  expect(await sandbox.runJson('status')).toMatchObject({ sealed: true, seal: 'holds' });
  await applyEdit(sandbox).expectSuccess('extract');
  expect(await sandbox.runJson('status')).toMatchObject({ sealed: false, seal: 'broken' });
  expect(await sandbox.expectSuccess('status', 'seal broken')).not.toMatch(/, sealed\)/);
  await expectNextCommand(sandbox, 'spec seal discount', ['seal-broken']);
  expect((await sandbox.runJson('apply')).next).toBe('seal');
});

test('apply instructions are blocked while the change awaits approval', async () => {
  const sandbox = await createShopWithChange({ config: 'approval: required\n' });
  expect(await sandbox.runJson('instructions apply')).toMatchObject({
    state: 'blocked',
    instruction: expect.stringContaining('spec approve'),
  });
  await sandbox.expectSuccess('approve');
  expect((await sandbox.runJson('instructions apply')).state).toBe('ready');
});

test('completed tasks do not lead to archive while the last run on the current code failed', async () => {
  const sandbox = await createShopWithChange({ change: COMPLETED_TASKS });
  await sandbox.expectFailure('test');
  await expectNextCommand(sandbox, 'spec apply discount', ['red-suite']);
  await expectNextCommand(sandbox.write({ [CODE]: WITH_DISCOUNT }), 'spec archive discount', []);
});

test('making a scenario manual requires an approval', async () => {
  const sandbox = await createShopWithFinishedChange({
    text: formatDelta('MODIFIED', TOTAL.replace('```gherkin\n', '```gherkin\n@manual\n')),
  });
  await expectNextCommand(sandbox, 'spec approve discount', ['no-longer-proved']);
  expect((await sandbox.runJson('apply')).next).toBe('approve');
});

test('a change is archived together with the change that it depends on', async () => {
  const dependentDelta = formatDelta(
    'MODIFIED',
    `${DISCOUNT}\n${formatScenario('Twenty items', formatPurchaseSteps(20, 90))}`,
  );
  const files = {
    ...createChangeFiles('discount', formatDelta('ADDED', DISCOUNT)),
    ...createChangeFiles('bulk', dependentDelta),
    [CODE]: WITH_DISCOUNT,
  };
  const sandbox = await createShop({ files });
  await expectNextCommand(sandbox, 'spec archive discount bulk', ['depends-on-change'], 'bulk');
  await sandbox.expectSuccess('apply bulk', '"spec archive discount bulk"');
  await sandbox.expectSuccess('archive discount bulk');
});
