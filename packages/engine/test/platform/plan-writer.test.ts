import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createTempDirectory } from '../../../../test/support/sandbox.ts';
import {
  createChangeFiles,
  createShop,
  FEATURE,
  formatDelta,
  formatSpec,
  getDeltaPath,
  SPEC,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';
import {
  ARCHIVE_COMMAND,
  createShopWithTwoChanges,
  formatTotalRequirement,
  OLD_REQUIREMENT,
} from '../fixtures/concurrent-changes.ts';

test('SIGINT during the test run modifies no spec and leaves no lock', async () => {
  const sandbox = await createShopWithTwoChanges();
  sandbox.write({
    [STEPS]: `${STEP_CODE}import fs from 'node:fs';\nfs.writeFileSync('running', '');\nawait new Promise((resolve) => setTimeout(resolve, 60000));\n`,
  });
  const { child, ended } = sandbox.startProcess('archive big');
  await vi.waitUntil(() => sandbox.has('running'), { timeout: 30_000 });
  child.kill('SIGINT');
  await ended;
  expect(sandbox.read(SPEC)).toBe(formatSpec(TOTAL, OLD_REQUIREMENT));
  await sandbox.expectSuccess(ARCHIVE_COMMAND);
});

test('a read-only file fails the archive before anything is written', async () => {
  const sandbox = await createShopWithTwoChanges();
  const before = sandbox.readAllFiles();
  fs.chmodSync(sandbox.resolvePath(FEATURE), 0o444);
  await sandbox.expectFailure(ARCHIVE_COMMAND, FEATURE, 'read-only');
  expect(sandbox.readAllFiles()).toEqual(before);
  fs.chmodSync(sandbox.resolvePath(FEATURE), 0o644);
  await sandbox.expectSuccess(ARCHIVE_COMMAND);
});

test('two concurrent archives both succeed', async () => {
  const sandbox = await createShopWithTwoChanges();
  const runs = [sandbox.startProcess(ARCHIVE_COMMAND), sandbox.startProcess('archive other --skip-tests')];
  expect(await Promise.all(runs.map(({ ended }) => ended)), runs.map(({ output }) => output()).join()).toEqual([0, 0]);
  expect(sandbox.read(SPEC)).toContain('3 items');
  expect(sandbox.read(SPEC)).toContain('4 items');
  await sandbox.expectSuccess('check');
});

test.each([SPEC, getDeltaPath('more')])(
  '%s, modified during the test run, is not overwritten or archived',
  async (file) => {
    const editingCode = `import fs from 'node:fs';\nfs.appendFileSync('${file}', '\\n<!-- meanwhile -->\\n');\n`;
    const sandbox = await createShop({
      files: {
        ...createChangeFiles('more', formatDelta('MODIFIED', formatTotalRequirement(3))),
        [STEPS]: STEP_CODE + editingCode,
      },
    });
    await sandbox.expectFailure('archive more', file, 'modified while');
    expect(sandbox.read(file)).toContain('meanwhile');
    expect(sandbox.read(SPEC)).not.toContain('3 items');
  },
);

test.each(['features/specs', 'openspec/specs/offers', 'openspec/changes/archive'])(
  'a symbolic link at %s cannot redirect a write outside the project',
  async (link) => {
    const [sandbox, outsideDirectory] = [await createShopWithTwoChanges(), createTempDirectory()];
    fs.rmSync(sandbox.resolvePath(link), { recursive: true, force: true });
    fs.symlinkSync(outsideDirectory, sandbox.resolvePath(link), 'junction');
    await sandbox.expectFailure(ARCHIVE_COMMAND, 'outside the project');
    expect(fs.readdirSync(outsideDirectory)).toEqual([]);
  },
);

test('a name or setting that resolves outside the project is rejected', async () => {
  const sandbox = await createShop();
  for (const commandLine of [
    'propose ../escape',
    'propose fine --add ../../../escape',
    'new change ../escape',
    'schema fork spec-driven ../escape',
    'archive ../specs',
    'show ../../..',
  ])
    await sandbox.expectFailure(commandLine);
  await sandbox
    .write({ 'openspec/config.yaml': 'acceptance:\n  features: ../escape\n' })
    .expectFailure('extract', 'config.yaml:2');
  expect(sandbox.runGit('status', '--porcelain')).toBe('M openspec/config.yaml');
});
