import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createSharedStore } from '../../../../test/support/multi-project.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { createChangeFiles, DISCOUNT, formatDelta, getDeltaPath, SPEC } from '../../../../test/support/shop.ts';
import { JOURNAL_FILE } from '../../src/platform/writing/journal.ts';
import { PlanWriter } from '../../src/platform/writing/plan-writer.ts';
import { ARCHIVE_COMMAND, createShopWithTwoChanges } from '../fixtures/concurrent-changes.ts';

const OFFERS_SPEC = 'openspec/specs/offers/spec.md';
const preload = fileURLToPath(new URL('../../../../test/support/inject-fs-faults.cjs', import.meta.url));

function copySandbox(sandbox) {
  const copy = new Sandbox();
  fs.cpSync(sandbox.root, copy.root, { recursive: true, verbatimSymlinks: true });
  return copy;
}

const readFilesWithoutTimestamps = (sandbox) =>
  Object.fromEntries(
    Object.entries(sandbox.readAllFiles()).map(([file, text]) => [file, text.replace(/ at: .*/g, '')]),
  );

/** The branch "other" has the change "big" and a different main spec. */
async function createShopWithOtherBranch() {
  const sandbox = await createShopWithTwoChanges();
  sandbox.runGit('switch', '-qc', 'other');
  sandbox.append(SPEC, '\n## Notes\nOther.\n').runGit('commit', '-qm', 'Other', SPEC);
  sandbox.runGit('switch', '-q', 'main');
  return sandbox;
}

const GIT_OPERATIONS = {
  restore: ['restore', '.'],
  stash: ['stash', '-q'],
  clean: ['clean', '-fdq'],
  switch: ['switch', '-q', '--discard-changes', 'other'],
};

/** Takes the write lock, as every command that writes does, and returns the plan that recovery completed. */
const runRecovery = ({ root }) =>
  PlanWriter.runExclusively({ root, environment: { now: () => new Date() } }, (writer) => writer.recoveredPlan);

/** Runs each git operation and then recovery on a copy of `killed`, so that one kill serves all of them. */
async function expectSafeRecoveryAfterGit(killed, archivedFiles) {
  for (const [operation, args] of Object.entries(GIT_OPERATIONS)) {
    const sandbox = copySandbox(killed);
    sandbox.runGit(...args);
    const hadActiveDelta = sandbox.has(getDeltaPath('big'));
    const filesBefore = readFilesWithoutTimestamps(sandbox);
    const recoveredPlan = await runRecovery(sandbox);
    const files = readFilesWithoutTimestamps(sandbox);
    if (recoveredPlan) {
      expect([files[SPEC], files[OFFERS_SPEC]], operation).toEqual([archivedFiles[SPEC], archivedFiles[OFFERS_SPEC]]);
      continue;
    }
    expect([files[SPEC], files[OFFERS_SPEC]], operation).toEqual([filesBefore[SPEC], filesBefore[OFFERS_SPEC]]);
    if (hadActiveDelta) expect(sandbox.has(getDeltaPath('big')), operation).toBe(true);
  }
}

test.each(['SIGKILL', 'ENOSPC'])(
  '%s at each write leaves no partial file, and the next archive completes',
  async (faultKind) => {
    const original = await createShopWithOtherBranch();
    const [before, uninterrupted] = [readFilesWithoutTimestamps(original), copySandbox(original)];
    // This run also fills the launcher's compile cache, which a killed process never writes.
    expect(uninterrupted.runProcess(ARCHIVE_COMMAND)).toMatchObject({ status: 0 });
    const after = readFilesWithoutTimestamps(uninterrupted);
    const completeTexts = new Set([...Object.values(before), ...Object.values(after)]);
    let interruptionCount = 0;
    for (let writeNumber = 1; ; writeNumber++) {
      const sandbox = copySandbox(original);
      const { output, status } = sandbox.runProcess(ARCHIVE_COMMAND, {
        preload,
        env: { FAULT: `${faultKind}:${writeNumber}` },
      });
      if (!output.includes('FAULT')) break;
      expect(output).not.toMatch(/^\s+at /m);
      const currentFiles = Object.entries(readFilesWithoutTimestamps(sandbox)).filter(
        ([file]) => !file.includes('.spec-write'),
      );
      expect(
        currentFiles.filter(([, text]) => !completeTexts.has(text)),
        `write ${writeNumber}`,
      ).toEqual([]);
      if (![before, after].some((state) => JSON.stringify(Object.entries(state)) === JSON.stringify(currentFiles))) {
        await sandbox.expectFailure('check', 'interrupted', 'spec archive big');
        interruptionCount++;
      }
      if (faultKind === 'SIGKILL' && sandbox.has(JOURNAL_FILE)) await expectSafeRecoveryAfterGit(sandbox, after);
      // A failure to write the hooks' state file does not fail the command.
      if (status !== 0) await sandbox.expectSuccess(ARCHIVE_COMMAND);
      expect(readFilesWithoutTimestamps(sandbox), `write ${writeNumber}`).toEqual(after);
    }
    expect(interruptionCount).toBeGreaterThan(5);
  },
  300_000,
);

test('SIGINT during the writes is recovered by the next archive', async () => {
  const sandbox = await createShopWithTwoChanges();
  expect(sandbox.runProcess(ARCHIVE_COMMAND, { preload, env: { FAULT: 'SIGINT:20' } }).signal).toBe('SIGINT');
  await sandbox.expectSuccess(ARCHIVE_COMMAND);
  expect(sandbox.read(SPEC)).toContain('3 items');
});

test('a directory that cannot be renamed is moved by the next archive', async () => {
  const sandbox = await createShopWithTwoChanges();
  const { status, output } = sandbox.runProcess(ARCHIVE_COMMAND, { preload, env: { FAULT: 'EPERM:directories' } });
  expect([status, output]).toEqual([1, expect.stringContaining('in use')]);
  await sandbox.expectSuccess(ARCHIVE_COMMAND, 'Finished');
  expect(sandbox.has('openspec/changes/big')).toBe(false);
});

test.each([
  ['restore', 'this release'],
  ['switch', 'this release'],
  ['restore', 'an earlier release'],
  ['switch', 'an earlier release'],
])('after git %s, a journal from %s does not archive the change without its merge', async (operation, release) => {
  const sandbox = await createShopWithOtherBranch();
  sandbox.runProcess(ARCHIVE_COMMAND, { preload, env: { FAULT: 'EPERM:directories' } });
  if (release === 'an earlier release') removeJournalDigests(sandbox);
  sandbox.runGit(...GIT_OPERATIONS[operation]);
  await sandbox.expectSuccess('report');
  expect([sandbox.has(getDeltaPath('big')), sandbox.read(SPEC).includes('3 items')]).toEqual([true, false]);
  await sandbox.expectSuccess(ARCHIVE_COMMAND, 'Archived');
  expect(sandbox.read(SPEC)).toContain('3 items');
});

function removeJournalDigests(sandbox) {
  const journal = JSON.parse(sandbox.read(JOURNAL_FILE), (key, value) => (key === 'digest' ? undefined : value));
  sandbox.write({ [JOURNAL_FILE]: JSON.stringify(journal) });
}

test('the next archive completes after a journal from an earlier release', async () => {
  const sandbox = await createShopWithTwoChanges();
  sandbox.runProcess(ARCHIVE_COMMAND, { preload, env: { FAULT: 'EPERM:directories' } });
  removeJournalDigests(sandbox);
  const mergedText = sandbox.read(SPEC);
  await sandbox.expectSuccess(ARCHIVE_COMMAND);
  expect([sandbox.has(getDeltaPath('big')), sandbox.read(SPEC)]).toEqual([false, mergedText]);
});

test.each(['archive', 'sync'])(
  'an untracked change keeps its edit when git restore undoes a killed %s',
  async (command) => {
    const sandbox = await createShopWithTwoChanges();
    sandbox.runProcess([command, 'other', '--skip-tests'], { preload, env: { FAULT: 'SIGKILL:journal' } });
    expect(sandbox.read(SPEC)).toContain('4 items');
    sandbox.runGit('restore', '.');
    await sandbox.expectSuccess('archive other --skip-tests', 'Archived');
    expect(sandbox.read(SPEC)).toContain('4 items');
  },
);

test('an edit made after an interruption is preserved, and the archive is planned again', async () => {
  const sandbox = await createShopWithTwoChanges();
  sandbox.runProcess(ARCHIVE_COMMAND, { preload, env: { FAULT: 'EPERM:directories' } });
  sandbox
    .replace(getDeltaPath('big', 'offers'), 'ADDED Requirements\n', 'ADDED Requirements\n\n<!-- late -->\n')
    .append(SPEC, '\n## Notes\nMine.\n');
  await sandbox.expectSuccess(ARCHIVE_COMMAND, 'Archived');
  expect(sandbox.read(SPEC)).toMatch(/3 items[\s\S]*Mine/);
  await sandbox.expectSuccess('check basket');
});

test('SIGKILL at each write to a store leaves no partial file, and the next archive completes', async () => {
  const { store, createService } = await createSharedStore(createChangeFiles('big', formatDelta('ADDED', DISCOUNT)));
  const serviceProject = createService();
  expect(serviceProject.runProcess(ARCHIVE_COMMAND).status).toBe(0);
  const after = readFilesWithoutTimestamps(store);
  let killCount = 0;
  for (let isDone = false; !isDone; killCount++) {
    store.runGit('reset', '-q', '--hard');
    store.runGit('clean', '-fdxq');
    const env = { FAULT: `SIGKILL:${killCount + 1}`, FAULT_DIRECTORY: store.root };
    const { status, output } = serviceProject.runProcess(ARCHIVE_COMMAND, { preload, env });
    isDone = status === 0;
    // A failure with any other cause would repeat until the test times out.
    if (!isDone) expect(output).toContain('FAULT');
    await serviceProject.runSpec(ARCHIVE_COMMAND);
    expect(readFilesWithoutTimestamps(store)).toEqual(after);
  }
  expect(killCount).toBeGreaterThan(8);
});
