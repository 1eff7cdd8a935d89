import { describe, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CONFIG,
  createShop,
  FULL_PRICE,
  formatSpec,
  SPEC,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';

test('TypeScript steps use the tsconfig.json of acceptance-tests', async () => {
  const sandbox = await createShop({
    files: {
      'acceptance-tests/tsconfig.json': '{ "compilerOptions": { "paths": { "@app/*": ["../src/*"] } } }',
      'acceptance-tests/step-definitions/basket.mts': STEP_CODE.replace('../../src/', '@app/'),
      [STEPS]: '',
    },
  });
  await sandbox.expectSuccess('test');
});

describe('TypeScript steps', () => {
  const typedSteps = STEP_CODE.replace('(count)', '(count: number)').replace(
    '../../src/basket.mjs',
    '../support/total.js',
  );
  const files = {
    [CONFIG]: 'schema: behavior-driven\n',
    [SPEC]: formatSpec(TOTAL),
    'acceptance-tests/step-definitions/basket.ts': typedSteps,
    'acceptance-tests/support/total.ts': FULL_PRICE,
  };

  test.each(['module', 'commonjs'])('run when acceptance-tests is a separate %s package', async (type) => {
    const sandbox = new Sandbox()
      .write({ ...files, 'acceptance-tests/package.json': JSON.stringify({ type }) })
      .linkPackages('acceptance-tests');
    await sandbox.expectSuccess('test', '1 passed');
    await sandbox.expectSuccess('test --parallel 2', '1 passed');
  });
});
