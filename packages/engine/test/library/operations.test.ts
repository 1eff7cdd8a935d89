import { archive, check, diff, openProject, Refusal, test as runSuite, status } from '@specsource/engine';
import { expect, test } from 'vitest';
import { installation } from '../../../../test/support/in-process.ts';
import { ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  createChangeFiles,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  getDeltaPath,
  SPEC,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const openSandboxProject = (sandbox, options) =>
  openProject(sandbox.resolvePath('src'), { variables: ENV, installation, ...options });

test('one project handle takes a change from failing to archived, and each call reads the current files', async () => {
  const sandbox = await createShopWithChange();
  const events = [];
  const project = openSandboxProject(sandbox, { onProgress: (event) => events.push(event) });
  expect(await check(project)).toMatchObject({ ok: true, checked: { capabilities: 1, changes: 1 } });
  expect((await diff(project)).diffs).toMatchObject([{ capability: 'basket', operation: 'ADDED', name: 'Discount' }]);
  expect(await runSuite(project, { change: 'discount' })).toMatchObject({
    ok: false,
    suite: { counts: { passed: 1, failed: 1 } },
  });
  expect(events).toContainEqual({ kind: 'running', subject: 'scenarios', done: 2, total: 2 });
  expect(await archive(project, { acceptOpenTasks: true })).toMatchObject({ ok: false, outcome: 'red' });

  sandbox.write({ [CODE]: WITH_DISCOUNT });
  await expect(archive(project)).rejects.toMatchObject({ name: 'Refusal', diagnostics: [{ code: 'open-tasks' }] });
  sandbox.write({ 'openspec/changes/discount/tasks.md': '- [x] All\n' });
  expect((await status(project)).changes).toMatchObject([{ obstacles: [], next: { action: 'archive' } }]);
  expect(await archive(project)).toMatchObject({
    outcome: 'landed',
    changes: [{ receipt: { scenarios: { passed: 2 } } }],
  });
  expect(sandbox.read(SPEC)).toContain('Ten items are cheaper');
  await expect(diff(project, { change: 'discount' })).rejects.toBeInstanceOf(Refusal);
});

test('unsaved text overrides the files on disk, and changes neither them nor the cache', async () => {
  const sandbox = await createShopWithChange();
  const [project, filesBefore] = [openSandboxProject(sandbox), sandbox.readAllFiles()];
  const unsaved = {
    [SPEC]: sandbox.read(SPEC).replace('When ', 'Wehn '),
    ...createChangeFiles('new', formatDelta('MODIFIED', DISCOUNT.replace('Discount', 'Nowhere')), {
      capability: 'other',
    }),
  };
  expect((await check(project, { unsaved })).diagnostics).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ file: SPEC, code: 'gherkin-syntax' }),
      expect.objectContaining({ file: getDeltaPath('new', 'other'), severity: 'error' }),
    ]),
  );
  expect(await check(project)).toMatchObject({ ok: true, diagnostics: [] });
  await expect(check(project, { unsaved, fix: true })).rejects.toBeInstanceOf(Refusal);
  expect(sandbox.readAllFiles()).toEqual(filesBefore);
});

test('concurrent archives of two changes in one process both succeed', async () => {
  const otherChange = createChangeFiles(
    'other',
    formatDelta('ADDED', formatRequirement('One', formatScenario('One item', formatPurchaseSteps(1, 5)))),
  );
  const sandbox = await createShopWithChange({ files: otherChange });
  const archivePromises = ['discount', 'other'].map((name) =>
    archive(openSandboxProject(sandbox), { changes: [name], skipTests: true, acceptOpenTasks: true }),
  );
  expect(await Promise.all(archivePromises)).toMatchObject([{ outcome: 'landed' }, { outcome: 'landed' }]);
  for (const name of ['Ten items are cheaper', 'One item']) expect(sandbox.read(SPEC)).toContain(name);
});

test('an invalid option is rejected, and nothing is archived', async () => {
  const sandbox = await createShopWithChange();
  const forceOptions = { skipTests: true, acceptOpenTasks: true };
  await expect(archive(openSandboxProject(sandbox), { ...forceOptions, change: 'other' })).rejects.toThrow(
    'Unknown option "change"',
  );
  for (const changes of ['discount', []])
    await expect(archive(openSandboxProject(sandbox), { ...forceOptions, changes })).rejects.toThrow(
      'Invalid option "changes": expected',
    );
  await expect(check(sandbox.root)).rejects.toThrow('openProject');
  expect(() => openProject(sandbox.resolvePath('nowhere'))).toThrow('There is no directory');
  expect(sandbox.has('openspec/changes/discount')).toBe(true);
});

test('the second of two concurrent archives of one change is rejected', async () => {
  const sandbox = await createShopWithChange();
  const archiveDiscount = () =>
    archive(openSandboxProject(sandbox), { changes: ['discount'], skipTests: true, acceptOpenTasks: true });
  expect(await Promise.allSettled([archiveDiscount(), archiveDiscount()])).toMatchObject([
    { value: { outcome: 'landed' } },
    { reason: { diagnostics: [{ code: 'already-archived' }] } },
  ]);
});

test('a directory outside any project is rejected', () => {
  expect(() => openProject(new Sandbox().root)).toThrow('There is no openspec directory');
});
