import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createShop,
  createShopWithChange,
  FEATURE,
  FULL_PRICE,
  formatSpec,
  SPEC,
  STEP_CODE,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const LOCK = 'openspec/changes/discount/.spec-lock.yaml';
const modifyFiles = (sandbox, ...files) =>
  sandbox.write(Object.fromEntries(files.map((file) => [file, `${sandbox.has(file) ? sandbox.read(file) : ''}\n`])));

test('accepts the files of one zone together, and rejects files of different zones', async () => {
  const sandbox = await createShopWithChange({ config: "guard:\n  tests: [fixtures]\n  neutral: ['*.svg']\n" });
  for (const [files, isAccepted] of [
    [[SPEC, FEATURE, LOCK, 'README.md', 'docs/a.png', 'pnpm-lock.yaml', '.gitignore', 'logo.svg'], true],
    [[STEPS, LOCK, 'package.json', 'cucumber.mjs', 'fixtures/.hidden'], true],
    [[CODE, 'package.json', 'test/unit.js', 'openspec/changes/discount/tasks.md'], true],
    [[CODE, LOCK], false],
    [[SPEC, 'package.json'], false],
    [[FEATURE, STEPS], false],
    [['openspec/notes.md', CODE], false],
    [['fixtures/a.json', CODE], false],
  ]) {
    expect((await modifyFiles(sandbox, ...files).runJson('guard')).ok, files.join()).toBe(isAccepted);
    sandbox.runGit('stash', '-q', '--include-untracked');
  }
});

test('a rejection lists the files of each zone, and suggests spec commit', async () => {
  const sandbox = modifyFiles(await createShop(), SPEC, "src/it's ü.js");
  await sandbox.expectFailure('guard', `spec: ${SPEC}`, "code: src/it's ü.js", 'spec commit -m');
});

test('a config edit cannot relax the policy that checks it', async () => {
  const sandbox = await createShop();
  const base = sandbox.getHead();
  await modifyFiles(sandbox.append(CONFIG, 'guard:\n  neutral: [src]\n'), CODE).expectFailure('guard');
  sandbox.runGit('add', CONFIG);
  sandbox.runGit('commit', '-qm', 'Loosen');
  await modifyFiles(sandbox, STEPS).expectSuccess('guard');
  sandbox.commit();
  await sandbox.expectFailure(`guard --since ${base}`, CODE);
});

test('a repository with no commit is exempt, and so is the first adoption only', async () => {
  const sandbox = new Sandbox().write({ [CODE]: FULL_PRICE, [SPEC]: formatSpec(TOTAL), [CONFIG]: '' });
  sandbox.runGit('init', '-q');
  await sandbox.expectSuccess('guard');
  sandbox.commit();
  const base = sandbox.getHead();
  await modifyFiles(sandbox, CODE, STEPS).expectSuccess('guard');
  sandbox.commit();
  await sandbox.expectSuccess(`guard --since ${base}`, '1 commit');
  sandbox.remove('acceptance-tests');
  sandbox.commit();
  await modifyFiles(sandbox, CODE, STEPS).expectFailure('guard');
});

test('a merge commit is exempt, both while staged and once committed', async () => {
  const sandbox = await createShop();
  const base = sandbox.getHead();
  sandbox.runGit('checkout', '-qb', 'side');
  for (const file of [SPEC, CODE]) modifyFiles(sandbox, file).commit();
  sandbox.runGit('checkout', '-q', 'main');
  sandbox.runGit('merge', '--no-ff', '--no-commit', 'side');
  await sandbox.expectSuccess('guard --staged');
  sandbox.commit();
  await sandbox.expectSuccess(`check --since ${base}`);
});

test('a project in a subdirectory is checked on its own files, in a linked worktree too', async () => {
  const repository = Sandbox.create({
    [`my app/${CONFIG}`]: '',
    [`my app/${CODE}`]: '',
    [`my app/${STEPS}`]: STEP_CODE,
  });
  const worktree = new Sandbox();
  repository.runGit('worktree', 'add', '-q', worktree.root);
  for (const checkout of [repository, worktree]) {
    const [app, base] = [new Sandbox(checkout.resolvePath('my app')), checkout.getHead()];
    modifyFiles(checkout, 'other/code.js', `my app/${STEPS}`);
    await app.expectSuccess('guard');
    await modifyFiles(app, CODE).expectFailure('guard', `code: ${CODE}`);
    checkout.commit();
    const mixedCommit = checkout.getHead();
    await app.expectFailure(`guard --since ${base}`, mixedCommit.slice(0, 7));
  }
});

test('a range that cannot be resolved fails', async () => {
  const origin = await createShop();
  const base = origin.getHead();
  origin.runGit('branch', 'base');
  origin.commit();
  origin.commit();
  const clone = new Sandbox();
  clone.runGit('clone', '-q', '--depth=1', '--no-single-branch', pathToFileURL(origin.root).href, '.');
  for (const baseRevision of [base, 'origin/base', 'HEAD~1'])
    await clone.expectFailure(`check --since ${baseRevision}`, 'shallow');
  await origin.expectFailure('guard --since nowhere', 'Unknown git revision "nowhere"');
  await origin.expectFailure('guard --since=--all', 'Unknown git revision "--all"');
  origin.remove('.git');
  await origin.expectFailure('guard', 'not in a git repository');
});

describe('bounds', () => {
  const createShopWithBounds = () =>
    createShopWithChange({ change: { metadata: "target_files: ['src/**']\nforbidden_paths: [src/payments]\n" } });

  test.each([
    ['src/payments/card.js', 'forbidden_paths'],
    ['lib/other.js', 'target_files'],
  ])('reject %s, in the working tree and in a commit', async (file, metadataKey) => {
    const sandbox = await createShopWithBounds();
    const base = sandbox.getHead();
    await modifyFiles(sandbox, CODE, 'src/.env').expectSuccess('guard');
    await modifyFiles(sandbox, file).expectFailure('guard', file, metadataKey);
    sandbox.commit();
    await sandbox.expectFailure(`guard --since ${base}`, file, metadataKey);
  });
});

test('the files that init, extract and archive write pass the guard', async () => {
  const sandbox = await createShopWithChange({
    files: {
      [CODE]: WITH_DISCOUNT,
      '.claude/settings.json': '{ "model": "mine" }\n',
      '.husky/pre-commit': 'npm test\n',
    },
  });
  const base = sandbox.getHead();
  for (const commandLine of ['init --tools all', 'extract', 'archive --yes']) {
    await sandbox.expectSuccess(commandLine);
    await sandbox.expectSuccess('guard');
    sandbox.runGit('add', '-A');
    await sandbox.expectSuccess('guard --staged');
  }
  sandbox.commit();
  await sandbox.expectSuccess(`guard --since ${base}`);
  await modifyFiles(sandbox, SPEC)
    .replace('.claude/settings.json', 'pre-edit', 'nothing')
    .expectFailure('guard', '.claude/settings.json');
});
