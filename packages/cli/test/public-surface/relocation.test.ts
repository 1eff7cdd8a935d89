// In a monorepo and with a store, paths, commands and hints are rewritten relative to the user's directory.
import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CODE, formatDelta, formatSpec, getDeltaPath, SPEC, WITH_DISCOUNT } from '../../../../test/support/shop.ts';
import { createMonorepo, createStoreAndService, createTotalRequirement, LINKED_TEST_ID } from './fixtures.ts';
import { Recorder } from './recorder.ts';

/** Has a Gherkin syntax error, so that diagnostics have paths and hints. */
const INVALID_DELTA = formatDelta('MODIFIED', createTotalRequirement(3).replace('When', 'Wehn'));

test('commands at the root of a monorepo', async () => {
  const repository = await createMonorepo();
  const recorder = new Recorder({ repository });
  await repository.expectSuccess(['-C', 'web', 'link', 'basket#Expires', LINKED_TEST_ID]);
  repository.commit();
  recorder.startSection('failing');
  await recorder.recordEachJson(
    'test --all',
    'test --steps --all',
    'list --sort name',
    'list --specs',
    'view',
    'doctor',
    'report',
    'apply discount',
    'init --tools none --no-hooks --dry-run',
  );
  await recorder.recordEachText('test discount', 'view', 'doctor', 'report --format markdown', 'apply discount');

  recorder.startSection('invalid');
  await repository.expectSuccess('-C web approve discount');
  repository
    .replace(`web/${getDeltaPath('discount')}`, 'is 45', 'is 44')
    .append(`web/${CODE}`)
    .write({ [`web/${getDeltaPath('coupons')}`]: INVALID_DELTA });
  await recorder.recordEachJson('check', 'check --format sarif', 'guard', 'view');
  await recorder.recordEachText('check', 'check --format github', 'guard');
  repository.remove('web/openspec/changes/coupons');
  await recorder.recordJson('check --fix');
  repository.commit();

  recorder.startSection('range');
  repository.runGit('tag', 'start');
  for (const [branch, count] of [
    ['left', 3],
    ['right', 4],
  ]) {
    repository.runGit('checkout', '-qb', branch, 'start');
    repository.write({ [`api/${SPEC}`]: formatSpec(createTotalRequirement(count)) }).commit();
  }
  await recorder.recordEachJson(
    'check --since start',
    'test --since start',
    'guard --since start',
    'report --since start --format markdown',
  );
  expect(() => repository.runGit('merge', 'left')).toThrow();
  await recorder.recordJson('resolve');
  await recorder.expectSnapshot('monorepo-root');
});

/** Records the commands that work on one project, each with the arguments `prefix`, through to an archive. */
async function recordLifecycle(recorder, { prefix, code, specs }) {
  const addPrefix = (...commandLines) => commandLines.map((commandLine) => prefix + commandLine);
  recorder.startSection('failing');
  await recorder.recordEachJson(
    ...addPrefix(
      'link --suggest',
      'link basket#Expires expires',
      'apply coupons',
      'approve discount',
      'seal discount',
      'apply discount',
      'test discount',
      'status discount',
      'list --sort name',
      'show discount --diff',
      'show basket#Expiry',
      'view',
      'doctor',
      'context',
      'report',
      'instructions specs --change discount',
      'instructions apply --change discount',
      'archive discount',
    ),
  );
  await recorder.recordEachText(
    ...addPrefix('apply coupons', 'apply discount', 'status discount', 'view', 'archive discount'),
  );

  recorder.startSection('passing');
  code.write({ [CODE]: WITH_DISCOUNT });
  await recorder.recordEachJson(...addPrefix('guard', 'commit -m Discount', 'mutate discount'));
  await recorder.recordEachText(...addPrefix('archive discount --yes --dry-run --skip-tests'));
  await recorder.recordEachJson(
    ...addPrefix(
      'archive discount --yes',
      'show basket#Discount --history',
      'propose undo --revert discount',
      'propose gifts --quick Gifts --modify basket#Total',
      'new change empty',
      'rebase gifts',
    ),
  );
  await recorder.recordEachText(...addPrefix('propose cards --quick Cards --add cards'));
  recorder.recordFiles('openspec/changes/archive/*/.spec-lock.yaml', specs);

  recorder.startSection('invalid');
  for (const change of ['undo', 'gifts', 'empty', 'cards']) specs.remove(`openspec/changes/${change}`);
  specs.write({ [getDeltaPath('coupons')]: INVALID_DELTA });
  await recorder.recordEachJson(
    ...addPrefix('check', 'check --format sarif', 'validate coupons', 'extract', 'archive coupons'),
  );
  await recorder.recordEachText(...addPrefix('check'));
}

test('commands with -C in a monorepo', async () => {
  const repository = await createMonorepo();
  const recorder = new Recorder({ repository });
  const member = new Sandbox(repository.resolvePath('web'));
  await recordLifecycle(recorder, { prefix: '-C web ', code: member, specs: member });
  await recorder.expectSnapshot('monorepo-member');
});

test('commands in a service that uses a store', async () => {
  const { service, store, home } = await createStoreAndService();
  const recorder = new Recorder({ service, store, home });
  await recordLifecycle(recorder, { prefix: '', code: service, specs: store });
  await recorder.expectSnapshot('store-service');
});

test('--store, and an archive with the results of another service', async () => {
  const { service, store, home, createService } = await createStoreAndService();
  await store
    .write({ 'openspec/specs/billing/spec.md': formatSpec(createTotalRequirement(3)) })
    .expectSuccess('extract');
  store.commit();
  const billing = createService('billing', 'acceptance: { capabilities: [billing] }\n');
  const recorder = new Recorder({ home, service, store, billing });
  recorder.startSection('outside any project');
  const commandLines = ['status discount', 'view', 'archive discount'].map(
    (commandLine) => `${commandLine} --store team`,
  );
  await recorder.recordEachJson(...commandLines, 'list');
  await recorder.recordEachText(...commandLines);

  recorder.startSection('two services');
  service.write({ [CODE]: WITH_DISCOUNT }).commit();
  const results = await recorder.recordJson(`-C ${service.root} test discount`);
  home.write({ 'shop.json': JSON.stringify(results) });
  await recorder.recordEachJson(
    `-C ${billing.root} test discount`,
    `-C ${billing.root} archive discount --yes`,
    `-C ${billing.root} archive discount --yes --results ${home.resolvePath('shop.json')}`,
  );
  await recorder.expectSnapshot('store-results');
});
