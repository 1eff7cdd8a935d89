// Specs in a store, tested against the code of other repositories.

import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { invokeHook, invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  createIsolatedHome,
  createSharedStore,
  prefixPaths,
  STORE_IDENTITY,
} from '../../../../test/support/multi-project.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  DISCOUNT,
  FEATURE,
  FULL_PRICE,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
  STEP_CODE,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const DELTA = getDeltaPath('discount');
const DISCOUNT_CHANGE = createChangeFiles('discount', formatDelta('ADDED', DISCOUNT));
const readArchivedLockFile = (store) =>
  Object.entries(store.readAllFiles('openspec/changes/archive')).find(([file]) => file.endsWith('lock.yaml'))[1];

test("a change is proposed in the store, proved by this repository's code, and archived in the store", async () => {
  const { store, createService } = await createSharedStore();
  const repository = createService();
  await repository.expectSuccess('propose discount --quick Why --add basket', store.resolvePath(DELTA));
  store.write({ [DELTA]: formatDelta('ADDED', DISCOUNT) });
  await repository.expectSuccess('apply', store.locateText(DELTA, 'Then the').replace(DELTA, store.resolvePath(DELTA)));
  await repository.expectSuccess('seal', '1 seen to fail');
  await repository.expectFailure('archive', 'the suite fails');
  await repository
    .write({ [CODE]: WITH_DISCOUNT })
    .expectSuccess('commit -m Discount', 'in the store "team"', 'code, 1 file');
  await repository.expectSuccess('archive', `Proved by shop at ${repository.getHead().slice(0, 7)}.`);
  expect(store.read(FEATURE)).toContain('Ten items');
  expect(readArchivedLockFile(store)).toContain(`repository: shop\n      commit: ${repository.getHead()}`);
  expect(repository.runGit('status', '--porcelain')).toBe('');
  await repository.expectSuccess('check --since HEAD~1');
  await repository.expectSuccess('test --since HEAD~1', '2 passed');
  store.commit();
  await store.expectSuccess('check --strict --since HEAD~1');
});

test("bases come from the store's history", async () => {
  const formatTotalRequirement = (total) =>
    formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, total)));
  const { store, createService } = await createSharedStore();
  store.write(createChangeFiles('mine', formatDelta('MODIFIED', formatTotalRequirement(11)))).commit();
  store.write({ [SPEC]: formatSpec(formatTotalRequirement(12)) }).commit();
  await createService().expectFailure('archive mine --skip-tests', '[conflict]');
});

test('links are stored in the store, and only the repository that runs them needs the runner', async () => {
  const { store, createService } = await createSharedStore({
    [SPEC]: formatSpec(formatRequirement('Total', formatProseScenario('Adding'))),
  });
  const files = {
    'a.test.mjs': "import { test } from 'node:test';\ntest('adds', () => { if (process.env.BAD) throw 1; });\n",
  };
  const repository = createService('shop', 'acceptance:\n  runners: { unit: { use: node } }\n', files);
  await repository.expectSuccess('link basket#Adding adds');
  expect(store.read('openspec/specs/basket/tests.yaml')).toContain('a.test.mjs > adds');
  await store.expectSuccess('check');
  expect((await repository.runSpec('test', { env: { BAD: '1' } })).status).toBe(1);
  await repository.expectSuccess('test', '1 passed by linked tests');
});

test('hooks treat the store and the repository as one project', async () => {
  const { store, createService } = await createSharedStore();
  const repository = createService();
  expect(await invokeWriteHook(repository, CODE)).toContain('no change asks');
  expect(await invokeWriteHook(repository, DELTA)).toContain(`Write ${store.resolvePath(DELTA)}`);
  expect(await invokeWriteHook(repository, store.resolvePath(SPEC))).toContain('source of truth');
  store.write({ ...DISCOUNT_CHANGE, [DELTA]: formatDelta('ADDED', DISCOUNT).replace('Given', 'Gvien') });
  expect(await invokeWriteHook(repository, store.resolvePath(DELTA), 'post-edit')).toContain(
    `${store.resolvePath(DELTA)}:`,
  );
  store.write(DISCOUNT_CHANGE);
  expect(await invokeWriteHook(repository, CODE)).toContain('would mix spec and code');
  await repository.expectSuccess('apply');
  expect(await invokeWriteHook(repository, CODE)).toBeUndefined();
  repository.append(CODE);
  expect(await invokeWriteHook(repository, store.resolvePath(DELTA))).toContain('would mix');
  expect(await invokeStopHook(repository)).toContain('failed: Ten items');
  repository.write({ [CODE]: WITH_DISCOUNT });
  expect(await invokeStopHook(repository)).toBeUndefined();
  await store.expectSuccess('store unregister team');
  expect(await invokeHook(repository.append(CODE), 'stop', {})).toContain('not registered');
});

describe('a change that spans two repositories', () => {
  const TILL_DELTA = getDeltaPath('discount', 'till');
  async function createRepositoryPair() {
    const { store, createService, home } = await createSharedStore({
      ...DISCOUNT_CHANGE,
      [TILL_DELTA]: `## Purpose\nTakes the money of a customer, and gives a receipt for it.\n\n${formatDelta('ADDED', DISCOUNT)}`,
    });
    const [shop, till] = [
      ['shop', 'basket'],
      ['till', 'till'],
    ].map(([name, capability]) =>
      createService(name, `acceptance: { capabilities: [${capability}] }\n`, { [CODE]: WITH_DISCOUNT }),
    );
    const writeResultFile = async (sandbox, name = 'till.json') =>
      home.write({ [name]: (await sandbox.runSpec('test discount --json')).stdout }).resolvePath(name);
    return { store, shop, till, resultOf: writeResultFile };
  }

  test('is archived only once both have proved its current wording', async () => {
    const { store, shop, till, resultOf: writeResultFile } = await createRepositoryPair();
    await shop.expectSuccess('apply', 'Left to other repositories: till', '--results');
    await shop.expectFailure('archive', 'no result has it');
    await shop.expectFailure(`archive --results ${await writeResultFile(shop)}`, 'no result has it');
    await shop.expectFailure(
      `archive --results ${await writeResultFile(till.write({ [CODE]: FULL_PRICE }))}`,
      'This result is failing',
    );
    const resultFile = await writeResultFile(till.write({ [CODE]: WITH_DISCOUNT }));
    store.replace(TILL_DELTA, formatPurchaseSteps(10, 45), formatPurchaseSteps(20, 90));
    await shop.expectFailure(`archive --results ${resultFile}`, 'has different wording');
    expect(
      await shop.expectSuccess(
        `archive --results ${await writeResultFile(till)}`,
        `and till at ${till.getHead().slice(0, 7)}`,
      ),
    ).not.toMatch(/never seen/i);
    expect(readArchivedLockFile(store)).toContain('passed: 3');
  });

  test('is rejected for a vacuous scenario in the other repository, and needs both results when archived from the store', async () => {
    const { store, shop, till, resultOf: writeResultFile } = await createRepositoryPair();
    const vacuousResultFile = await writeResultFile(
      till.replace(STEPS, 'assert.equal(total(this.count), expected);', ''),
    );
    await shop.expectFailure(`archive --results ${vacuousResultFile}`, 'This result is failing');
    const [tillResultFile, shopResultFile] = [
      await writeResultFile(till.write({ [STEPS]: STEP_CODE })),
      await writeResultFile(shop, 'shop.json'),
    ];
    await store.expectFailure(`archive --results ${tillResultFile}`, '[proved-elsewhere]');
    await store.expectSuccess(`archive --results ${tillResultFile} ${shopResultFile}`, 'Proved by till');
  });

  test("also fails a plain test run for a vacuous scenario, and counts the other repository's prose as unproved", async () => {
    const { store, shop, till, resultOf: writeResultFile } = await createRepositoryPair();
    await till.replace(STEPS, 'assert.equal(total(this.count), expected);', '').expectFailure('test', '[vacuous]');
    store.write({ [CONFIG]: 'schema: spec-driven\n' }).append(TILL_DELTA, `\n${formatProseScenario('Unchecked')}`);
    await shop.expectSuccess(
      `archive --results ${await writeResultFile(till.write({ [STEPS]: STEP_CODE }))}`,
      '1 unproved',
    );
  });

  test('fails when "capabilities" matches no capability', async () => {
    const { shop } = await createRepositoryPair();
    await shop.replace(CONFIG, '[basket]', '[bsaket]').expectFailure('test --allow-empty', 'Did you mean "basket"?');
  });

  test('has a separate seal for each repository', async () => {
    const { shop, till } = await createRepositoryPair();
    for (const sandbox of [shop, till.append(STEPS, 'export const own = 1;\n')])
      await sandbox.expectSuccess('seal', 'Sealed 1 scenario');
    await shop.expectSuccess('check');
    await till.append(STEPS, 'export const more = 1;\n').expectFailure('check', '[seal-broken]');
  });

  test('reports a capability that a repository no longer proves', async () => {
    const { shop } = await createRepositoryPair();
    await shop
      .replace(CONFIG, '[basket]', '[till]')
      .expectFailure('check --strict --since HEAD', 'no longer proves basket');
  });
});

describe('a store referenced by path', () => {
  const storeFiles = prefixPaths('specs', {
    ...STORE_IDENTITY,
    [CONFIG]: 'acceptance: { features: false }\n',
    [SPEC]: formatSpec(TOTAL),
  });
  const createRepository = (config) =>
    createIsolatedHome().useHome(
      Sandbox.create({ ...storeFiles, [CONFIG]: config, [STEPS]: STEP_CODE, [CODE]: FULL_PRICE }),
    );

  test.for(['store: ./specs\n', 'store: team\nstore_path: specs\n'])('needs no registry: %s', async (config) => {
    const sandbox = createRepository(config);
    await sandbox.expectSuccess('test', '1 passed');
    await sandbox.append(`specs/${SPEC}`).expectSuccess('view', '1 proved');
    await sandbox.replace(CODE, '5', '6').expectFailure('test', `  specs/${SPEC}:`);
  });

  test('is in the spec zone, and is not replaced by a registered clone while it is not checked out', async () => {
    await createRepository('store: ./specs\n')
      .append(`specs/${SPEC}`)
      .append(CODE)
      .expectFailure('guard', '[mixed-zones]');
    const { createService } = await createSharedStore();
    await createService('shop', 'store_path: specs\n', { 'specs/.keep': '' }).expectFailure(
      'test',
      'git submodule update',
    );
  });

  test('can be set with --store or SPEC_STORE', async () => {
    const sandbox = createRepository('store: team\n');
    await sandbox.expectFailure('test', `Declared in ${sandbox.resolvePath(CONFIG)}`, 'spec store register');
    await sandbox.expectSuccess('test --store ./specs', '1 passed');
    expect((await sandbox.runSpec('test', { env: { SPEC_STORE: 'specs' } })).output).toContain('1 passed');
  });

  test('cannot redirect a write to a directory that is not a store, or to another store', async () => {
    const otherProject = new Sandbox().write({ [CONFIG]: '', [SPEC]: formatSpec(TOTAL) });
    const filesBefore = otherProject.readAllFiles();
    await createRepository(`store: ${otherProject.root}\n`).expectFailure('propose a --add b', 'is not a store');
    await createRepository('store: other\nstore_path: specs\n').expectFailure(
      'propose a --add b',
      'is the store "team"',
    );
    const symlinkedRepository = createRepository('store: ./specs\n');
    fs.symlinkSync(
      otherProject.resolvePath('openspec'),
      symlinkedRepository.resolvePath('specs/openspec/changes'),
      'junction',
    );
    await symlinkedRepository.expectFailure('propose a --add b', 'resolves outside the project');
    expect(otherProject.readAllFiles()).toEqual(filesBefore);
  });
});

test('a moved store, an invalid registry and a local changes directory are errors with a suggested fix', async () => {
  const { store, createService, home } = await createSharedStore();
  const repository = createService();
  await repository.write({ 'openspec/changes/.keep': '' }).expectFailure('test --allow-empty', 'This store is ignored');
  repository.remove('openspec/changes');
  store.remove('.openspec-store');
  await repository.expectFailure('list', 'spec store unregister team');
  await repository.expectFailure('store doctor', '[store-metadata-missing]');
  await home.write({ 'data/openspec/stores/registry.yaml': 'stores: [' }).expectFailure('store list', 'registry.yaml:');
});

test('init --store declares the store, and writes nothing into it', async () => {
  const { store, useHome } = await createSharedStore();
  const repository = useHome(Sandbox.create({ [CODE]: FULL_PRICE }));
  await repository.expectSuccess('init --store team', 'SPEC_STORE_REPOSITORY');
  expect(repository.read(CONFIG)).toMatch(/^store: team\nname: /m);
  expect(repository.read('.github/workflows/spec.yml')).toContain('SPEC_STORE=');
  expect([store.runGit('status', '--porcelain'), repository.has('openspec/specs'), repository.has('features')]).toEqual(
    ['', false, false],
  );
  await repository.expectSuccess('list --specs', 'basket');
  await repository.expectSuccess('init', 'Everything is up to date');
});
