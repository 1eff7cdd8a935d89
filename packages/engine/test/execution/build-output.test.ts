import { expect, test } from 'vitest';
import {
  CODE,
  createChangeFiles,
  createShop,
  DISCOUNT,
  FULL_PRICE,
  formatDelta,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const countProvedScenarios = async (sandbox) => (await sandbox.runJson('view')).counts.proved;

const createBuiltShop = (builtFile, { config, files } = {}) =>
  createShop({
    config,
    files: {
      '.gitignore': 'node_modules\ndist\ntarget\n*.gen.mjs\n*.log\ncoverage\nscratch\n',
      [CODE]: `export * from '../${builtFile}';\n`,
      [builtFile]: FULL_PRICE,
      ...files,
    },
  });

test.each(['dist/lib/basket.mjs', 'src/basket.gen.mjs', 'target/debug/basket.mjs'])(
  'a stored result is stale after a rebuild changes %s, and current after an identical rebuild',
  async (builtFile) => {
    const sandbox = await createBuiltShop(builtFile);
    await sandbox.expectSuccess('test');
    expect(await countProvedScenarios(sandbox.write({ [builtFile]: FULL_PRICE }))).toBe(1);
    expect(await countProvedScenarios(sandbox.append(builtFile))).toBe(0);
    await sandbox.expectSuccess('test');
    expect(await countProvedScenarios(sandbox)).toBe(1);
  },
);

test('a stored result stays current after a write to a log, a cache, an unused directory or the output of a run', async () => {
  const ignoredFiles = ['dist/app.log', 'dist/cache/a.js', 'coverage/a.js', 'target/a.js', 'scratch/a.js'];
  const sandbox = await createBuiltShop('dist/basket.mjs', {
    files: {
      ...Object.fromEntries([...ignoredFiles, 'dist/stamp.js'].map((file) => [file, '1'])),
      [STEPS]: `${STEP_CODE}// Uses coverage and target.\n(await import('node:fs')).appendFileSync('dist/stamp.js', '1');`,
    },
  });
  await sandbox.expectSuccess('test');
  for (const file of ignoredFiles) sandbox.append(file);
  expect(await countProvedScenarios(sandbox)).toBe(1);
});

test.each([
  ['dist/lib/basket.mjs', 'dist/lib/plugin.mjs'],
  ['dist/lib/basket.mjs', 'dist/locales/fr/messages.json'],
  ['src/basket.gen.mjs', 'src/plugin.gen.mjs'],
])('with %s built, a stored result is stale after a rebuild only adds %s', async (builtFile, addedFile) => {
  const sandbox = await createBuiltShop(builtFile);
  await sandbox.expectSuccess('test');
  await sandbox.expectSuccess('report --out dist/site/report.html');
  sandbox.write({ 'dist/new.log': '1', 'dist/cache/new.js': '1', 'dist/.DS_Store': '1', 'src/new.log': '1' });
  expect(await countProvedScenarios(sandbox)).toBe(1);
  expect(await countProvedScenarios(sandbox.write({ [addedFile]: '1' }))).toBe(0);
  await sandbox.expectSuccess('test');
  expect(await countProvedScenarios(sandbox)).toBe(1);
});

test('a stored result stays current although each run and each mutant adds a file to the build output', async () => {
  const sandbox = await createBuiltShop('dist/basket.mjs', {
    files: {
      [STEPS]: `${STEP_CODE}(await import('node:fs')).writeFileSync(\`dist/\${crypto.randomUUID()}.json\`, '1');`,
    },
  });
  await sandbox.expectSuccess('test');
  await sandbox.expectSuccess('mutate');
  expect(await countProvedScenarios(sandbox)).toBe(1);
});

test('a build in acceptance.checks leaves results current, and a later rebuild does not', async () => {
  const sandbox = await createBuiltShop('dist/basket.mjs', {
    config: 'acceptance:\n  checks: [node build.cjs]\n',
    files: {
      ...createChangeFiles('discount', formatDelta('ADDED', DISCOUNT)),
      'dist/basket.mjs': WITH_DISCOUNT,
      'build.cjs':
        "require('node:fs').appendFileSync('dist/basket.mjs', '\\n'); require('node:fs').writeFileSync('dist/new.mjs', '1');",
    },
  });
  await sandbox.expectSuccess('apply');
  expect([sandbox.read('dist/basket.mjs'), await countProvedScenarios(sandbox)]).toEqual([`${WITH_DISCOUNT}\n`, 1]);
  expect(await countProvedScenarios(sandbox.append('dist/basket.mjs'))).toBe(0);
});
