import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { createShop, formatPurchaseSteps, SPEC } from '../../../../test/support/shop.ts';

const formatFeature = (name, itemCount = 3) =>
  `Feature: ${name}\n  Scenario: Some items\n${formatPurchaseSteps(itemCount, itemCount * 5)}\n`;
const getSpecPath = (capability) => `openspec/specs/${capability}/spec.md`;

test('an imported feature passes check, runs, and can be modified by a change', async () => {
  const sandbox = await createShop({ files: { 'old/Sales/BulkOrders.feature': formatFeature('Bulk orders') } });
  const filesBefore = sandbox.readAllFiles('old');
  await sandbox.expectSuccess('import old', `→ ${getSpecPath('sales/bulk-orders')}`, 'Imported 1 of 1 file.');
  expect(sandbox.readAllFiles('old')).toEqual(filesBefore);
  expect(sandbox.read('features/specs/sales/bulk-orders.feature')).toContain('When 3 items are added');
  await sandbox.expectSuccess('check --strict');
  expect((await sandbox.runJson('test')).scenarios).toContainEqual(
    expect.objectContaining({ name: 'Some items', status: 'passed' }),
  );
  await sandbox.expectSuccess(['propose', 'more', '--modify', 'sales/bulk-orders#Bulk orders']);
  expect(sandbox.read('openspec/changes/more/specs/sales/bulk-orders/spec.md')).toContain('When 3 items are added');
});

test('works outside a project, and --dry-run writes nothing', async () => {
  const sandbox = new Sandbox().write({ 'a.feature': formatFeature('A') });
  const { specs, written } = await sandbox.runJson('import a.feature --dry-run');
  expect([written, sandbox.has('openspec')]).toEqual([[], false]);
  await sandbox.expectSuccess('import a.feature', 'spec init');
  expect(sandbox.read(getSpecPath('a'))).toBe(specs[0].text);
  await sandbox.expectSuccess('check');
});

test('never overwrites a spec', async () => {
  const sandbox = await createShop({ files: { 'basket.feature': formatFeature('Basket') } });
  const filesBefore = sandbox.readAllFiles();
  await sandbox.expectFailure('import basket.feature', `basket.feature:1 error: ${SPEC} exists`);
  expect(sandbox.readAllFiles()).toEqual(filesBefore);
  await sandbox.expectSuccess('import basket.feature --capability old-basket', getSpecPath('old-basket'));
});

test('never overwrites an input file at the path of the generated feature', async () => {
  const sandbox = new Sandbox().write({ 'features/specs/a.feature': formatFeature('A') });
  const filesBefore = sandbox.readAllFiles();
  expect(await sandbox.listDiagnosticCodes('import features/specs')).toEqual(['feature-not-generated']);
  expect(sandbox.readAllFiles()).toEqual(filesBefore);
});

test('rejects two files that map to one capability, unless --capability joins them', async () => {
  const featureWithBackground = `@own\nFeature: B\n  Background:\n    Given a sale\n  Scenario: Other\n${formatPurchaseSteps(1, 5)}\n`;
  const sandbox = new Sandbox().write({
    'x/cart.feature': featureWithBackground,
    'y/Cart.feature': formatFeature('A'),
  });
  await sandbox.expectFailure('import x y', 'x/cart.feature:1', 'y/Cart.feature:1', 'would both become "cart"');
  expect(sandbox.has('openspec')).toBe(false);
  await sandbox.expectSuccess('import x y --capability cart', '2 files');
  const [, firstRule, secondRule] = sandbox.read('features/specs/cart.feature').split('Rule:');
  expect(firstRule).toMatch(/Given a sale[\s\S]*@own/);
  expect(secondRule).not.toMatch(/a sale|@own/);
});

test('reports an invalid file at its line, imports the others, and can be rerun', async () => {
  const sandbox = new Sandbox().write({
    'features/good.feature': formatFeature('Good'),
    'features/bad.feature': `${formatFeature('Bad')}oops\n`,
    'features/latin.feature': Buffer.from([0xe9]),
    'features/README.md': '# Our tests\n',
    'features/ci.yaml': 'steps:\n  - args: [a]\n',
  });
  await sandbox.expectFailure(
    'import features',
    'features/bad.feature:6 error',
    'features/latin.feature:1 error',
    'Imported 1 of 3 files.',
  );
  sandbox.write({ 'features/bad.feature': formatFeature('Bad') }).remove('features/latin.feature');
  const { ok, specs, skipped } = await sandbox.runJson('import features');
  expect([ok, specs.map(({ unchanged }) => unchanged)]).toEqual([true, [false, true]]);
  expect(skipped).toEqual(['features/README.md', 'features/ci.yaml', 'features/specs/good.feature']);
});

test('imports joined files atomically', async () => {
  const sandbox = new Sandbox().write({ 'a.feature': formatFeature('A'), 'b.feature': 'nonsense\n' });
  await sandbox.expectFailure('import a.feature b.feature --capability both', 'b.feature:1 error');
  await sandbox.expectFailure(
    'import a.feature c.feature --capability both',
    'There is no file or directory "c.feature".',
  );
  expect(sandbox.has('openspec')).toBe(false);
});

test('imports a directory of single-case files as one capability whose cases run', async () => {
  const sandbox = await createShop({
    config: 'acceptance:\n  cases:\n    command: [node, -p]\n',
    files: {
      'sums/adds.yaml': 'args: [1+1]\nstdout: 2\n',
      'sums/more.yml': 'name: Multiplies\nargs: [2*3]\nstdout: 6\n',
    },
  });
  await sandbox.expectSuccess('import sums', getSpecPath('sums'));
  const importedScenarios = (await sandbox.runJson('test')).scenarios.filter(({ capability }) => capability === 'sums');
  expect(importedScenarios.map(({ name, status }) => `${name} ${status}`)).toEqual([
    'Adds passed',
    'Multiplies passed',
  ]);
});

test('--style and --language set the dialect that a file does not declare', async () => {
  const sandbox = new Sandbox().write({
    'door.md': '# Feature: Door\n\n## Scenario: Opens\n\n- Given a door\n- it opens\n',
    'tuer.feature': 'Funktionalität: Tür\n  Szenario: Offen\n    Dann ist sie offen\n',
  });
  await sandbox.expectSuccess('import door.md --dry-run', 'door.md:6 warning', '--style yadda');
  await sandbox.expectSuccess('import door.md --style yadda');
  expect(sandbox.read(getSpecPath('door'))).toContain('* it opens');
  await sandbox.expectFailure('import tuer.feature', 'tuer.feature:1 error');
  await sandbox.expectSuccess('import tuer.feature --language de');
  expect(sandbox.read(getSpecPath('tuer'))).toContain('# language: de');
});

test('rejects invalid arguments', async () => {
  const sandbox = new Sandbox().write({ 'a.feature': formatFeature('A'), 'docs/a.md': '# A\n', 'a.txt': '' });
  await sandbox.expectExitCode(2, 'import a.feature --capability ../a', 'Invalid capability name "../a"');
  await sandbox.expectExitCode(2, 'import a.feature --language xx', 'no language "xx"');
  await sandbox.expectFailure('import docs', 'There are no tests to import in docs.');
  await sandbox.expectFailure('import a.txt', 'a.txt:1 error');
});
