import { expect, test } from 'vitest';
import { recordTests } from './project.ts';
import { createExpectedCoverage, formatSuites, SHOP_WITH_HOOKS } from './suite-fixture.ts';

test.each([false, true])('mocha records each test and its hooks through tsx, with parallel: %s', async (parallel) => {
  const { coverage } = await recordTests(
    {
      'package.json': '{}',
      '.mocharc.json': JSON.stringify({ require: ['tsx', './hooks.ts'], spec: 'test/*.ts', parallel, jobs: 2 }),
      'hooks.ts': "import { startUp } from './src/shop';\nexport const mochaHooks = { beforeAll() { startUp(); } };\n",
      'src/shop.ts': SHOP_WITH_HOOKS,
      'test/a.ts': `import * as shop from '../src/shop';${formatSuites({ beforeAll: 'before' })}
let attemptCount = 0;
it('retried', () => { if (attemptCount++) return shop.reset(); shop.cleanUp(); throw new Error(); }).retries(1);`,
    },
    { runner: { use: 'mocha' } },
  );
  expect(coverage).toMatchObject({
    ...createExpectedCoverage('src/shop.ts', ['startUp']),
    retried: { functions: ['cleanUp', 'reset'] },
  });
});
