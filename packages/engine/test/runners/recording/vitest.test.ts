import { expect, test } from 'vitest';
import { recordTests } from './project.ts';
import { createExpectedCoverage, formatSuites, SHOP_WITH_HOOKS } from './suite-fixture.ts';

test('vitest records each test, the global set-up, and the modules that an earlier file loaded', async () => {
  const config = { globals: true, isolate: false, maxWorkers: 1, globalSetup: './setup.ts', environment: './dom.mjs' };
  const { coverage } = await recordTests(
    {
      'vitest.config.mjs': `export default ${JSON.stringify({ test: config })};`,
      // Like jsdom, this environment restricts the files that Vite loads.
      'dom.mjs': "export default { name: 'dom', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };",
      'setup.ts': "import { startUp } from './src/shop';\nexport default () => { startUp(); };\n",
      'src/shop.ts': SHOP_WITH_HOOKS,
      'src/limit.ts': 'export const LIMIT = 50;\n',
      'a.test.ts': `import './src/limit';\nimport * as shop from './src/shop';${formatSuites()}`,
      'b.test.ts': `import { LIMIT } from './src/limit';
let setupCount = 0;
const testWithTask = test.extend({ task: async ({}, use) => { setupCount++; await use(LIMIT); } });
testWithTask('constant', () => { expect([setupCount, LIMIT]).toEqual([0, 50]); });`,
    },
    { runner: { use: 'vitest' }, testId: ['first', 'constant'] },
  );
  expect(coverage).toMatchObject(createExpectedCoverage('src/shop.ts', ['startUp']));
  for (const { setup } of [coverage.first, coverage.constant]) expect(setup.load).toContain('src/limit.ts');
});

test('a comment after a branch does not make the branch executed', async () => {
  const { coverage } = await recordTests(
    {
      'src/fee.ts': 'export function getFee(isFree: boolean) {\n  return isFree\n    ? 0\n    : 4; // flat\n}\n',
      'a.test.ts':
        "import { test } from 'vitest';\nimport { getFee } from './src/fee';\ntest('first', () => { getFee(true); });\n",
    },
    { runner: { use: 'vitest' } },
  );
  expect(coverage.first.lines).toEqual({ 'src/fee.ts': [2, 3] });
});
