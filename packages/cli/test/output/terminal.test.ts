import { expect, test } from 'vitest';
import {
  createShop,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
} from '../../../../test/support/shop.ts';

test('output is colored only when color is enabled, and has no control characters from specs', async () => {
  const sandbox = await createShop({ spec: formatSpec(formatRequirement('Bell \u001b]0;x\u0007')) });
  expect((await sandbox.runSpec('check', { env: { NO_COLOR: '', FORCE_COLOR: '1' } })).stdout).toContain('\u001b[33m');
  expect((await sandbox.runSpec('check')).stdout).not.toContain('\u001b');
});

test.each(['test', 'show basket', 'check', 'test --json'])(
  'an escape sequence in a title does not reach the terminal through %s',
  async (commandLine) => {
    const sandbox = await createShop({
      spec: formatSpec(
        formatRequirement('Total', formatScenario('A\x1b[8mB\x1b[31mC\x07\u009b2J\u202eD', formatPurchaseSteps(1, 6))),
      ),
    });
    sandbox.remove('features');
    const { output } = await sandbox.runSpec(commandLine);
    expect(output).toContain('8mB');
    expect(output.trimEnd().replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  },
);

test("spec's own color sequences reach the terminal", async () => {
  expect((await (await createShop()).runSpec('test', { env: { NO_COLOR: '', FORCE_COLOR: '1' } })).output).toContain(
    '\x1b[32m1 passed\x1b[39m',
  );
});
