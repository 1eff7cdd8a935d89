import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createShop,
  FULL_PRICE,
  formatSpec,
  SPEC,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';

const countProvedScenarios = async (sandbox) => (await sandbox.runJson('view')).counts.proved;

async function expectStaleAfterEdit(sandbox, edit) {
  await sandbox.expectSuccess('test');
  expect(await countProvedScenarios(sandbox)).toBe(1);
  edit();
  expect(await countProvedScenarios(sandbox)).toBe(0);
}

describe('a stored result is stale after an edit to', () => {
  test.each([
    'prompts/greeting.md',
    'docs/prices.json',
    'package-lock.json',
    '.env',
    'config/.env.local',
    'secrets/test.env',
    'tasks.md',
  ])('%s', async (file) => {
    const sandbox = await createShop({ files: { '.gitignore': 'node_modules\n.env*\nsecrets/\n', [file]: '1' } });
    await expectStaleAfterEdit(sandbox, () => sandbox.write({ [file]: '2' }));
  });

  test('a submodule, committed or not', async () => {
    const [sandbox, library] = [await createShop(), Sandbox.create({ 'price.txt': '5' })];
    sandbox.runGit('-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, 'vendor');
    sandbox.commit();
    const submodule = new Sandbox(sandbox.resolvePath('vendor'));
    await expectStaleAfterEdit(sandbox, () => submodule.write({ 'price.txt': '6' }));
    await expectStaleAfterEdit(sandbox, () => submodule.write({ 'price.txt': '7' }).commit());
  });

  test('code outside a project that is in a subdirectory', async () => {
    const files = {
      [CONFIG]: '',
      [SPEC]: formatSpec(TOTAL),
      [STEPS]: STEP_CODE,
      [CODE]: "export * from '../../shared.mjs';",
    };
    const repository = Sandbox.create({
      'shared.mjs': FULL_PRICE,
      ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`app/${file}`, text])),
    });
    await expectStaleAfterEdit(new Sandbox(repository.resolvePath('app')), () => repository.append('shared.mjs'));
  });

  test('a file marked --assume-unchanged', async () => {
    const sandbox = await createShop();
    sandbox.runGit('update-index', '--assume-unchanged', CODE);
    await expectStaleAfterEdit(sandbox, () => sandbox.append(CODE));
  });

  test('.env, outside a git repository', async () => {
    const sandbox = await createShop();
    sandbox.remove('.git');
    await expectStaleAfterEdit(sandbox, () => sandbox.write({ '.env': 'A=1' }));
  });
});

test('a stored result stays fresh after a commit, an ignored file, a proposal, a feature file edit and a report', async () => {
  const sandbox = await createShop({ files: { '.gitignore': 'node_modules\nbuild\n' } });
  sandbox.append(CODE).write({ 'notes.md': 'New.' });
  await sandbox.expectSuccess('test');
  for (const commandLine of ['propose more --add gifts', 'report', 'report --out site/index.html'])
    await sandbox.expectSuccess(commandLine);
  sandbox.write({ 'build/a.js': '' }).append('features/specs/basket.feature').commit();
  expect(await countProvedScenarios(sandbox)).toBe(1);
});
