import { describe, expect, test } from 'vitest';
import {
  createShop,
  formatRequirement,
  formatScenario,
  formatSpec,
  INFINITE_LOOP,
  SPEC,
} from '../../../../test/support/shop.ts';
import { createShopWithCustomStep } from '../fixtures/custom-step.ts';

describe('a run that does not complete', () => {
  const config = 'acceptance:\n  timeout: 2\n';

  test.each(['test', 'test --parallel 2'])(
    '%s reports the scenario and the step that never return',
    async (commandLine) => {
      const sandbox = await createShopWithCustomStep(`() => { ${INFINITE_LOOP} }`, { config });
      await sandbox.expectFailure(
        commandLine,
        '"Custom step" did not finish',
        'acceptance.timeout',
        sandbox.locateText(SPEC, 'And a custom step'),
        '1 passed',
      );
    },
  );

  test('times out when the step files never finish loading, or a hook never returns', async () => {
    const loadingSandbox = await createShopWithCustomStep('() => {}', { config, supportCode: INFINITE_LOOP });
    await loadingSandbox.expectFailure('test', 'Loading the steps took more than 2 seconds');
    const hookSandbox = await createShopWithCustomStep('() => {}', {
      config,
      supportCode: `AfterAll(() => { ${INFINITE_LOOP} });`,
    });
    await hookSandbox.expectFailure('test', 'AfterAll hook took more');
  });

  test('has a timeout for each scenario, not for the whole run', async () => {
    const spec = formatSpec(
      formatRequirement('Slow', ...['A', 'B', 'C', 'D'].map((name) => formatScenario(name, 'Then a custom step'))),
    );
    const sandbox = await createShopWithCustomStep('() => sleep(800)', { config, spec });
    await sandbox.expectSuccess('test', '4 passed');
  });

  test('times out when an external runner hangs', async () => {
    const sandbox = await createShop({ config: "acceptance:\n  timeout: 0.2\n  command: [node, -e, 'for (;;);']\n" });
    await sandbox.expectFailure('test', 'acceptance.timeout');
  });

  test('attributes process.exit under --parallel to its scenario', async () => {
    const sandbox = await createShopWithCustomStep('() => process.exit(0)');
    const output = await sandbox.expectFailure('test --parallel 2', '"Custom step" did not finish', 'process.exit');
    expect(output).not.toContain('TypeError');
  });
});
