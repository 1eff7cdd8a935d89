import { expect, test } from 'vitest';
import { invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  CODE,
  createChangeFiles,
  createShop,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  STEP_CODE,
  STEPS,
} from '../../../../test/support/shop.ts';

test('logs and attachments of a failing scenario appear in every output, and those of a passing scenario are omitted', async () => {
  const loggingStep = `Then('it says {word}', function (word) { console.error('printed ' + word); this.log('logged ' + word); this.attach(Buffer.from('picture ' + word), 'image/png'); assert.equal(word, 'yes'); });`;
  const formatLoggingScenario = (word) =>
    formatScenario(`Says ${word}`, `${formatPurchaseSteps(1, 5)}\nAnd it says ${word}`);
  const sandbox = await createShop({
    files: {
      [STEPS]: STEP_CODE + loggingStep,
      ...createChangeFiles(
        'noise',
        formatDelta('ADDED', formatRequirement('Noise', formatLoggingScenario('yes'), formatLoggingScenario('no'))),
      ),
    },
  });
  const [, passed, failed] = (await sandbox.runJson('test --parallel 2')).scenarios;
  expect([passed.log, failed.log, sandbox.read(failed.attached[0])]).toEqual([
    undefined,
    'printed no\nlogged no',
    'picture no',
  ]);
  await sandbox.expectSuccess('apply', 'printed no', 'logged no', failed.attached[0]);
  await sandbox.expectSuccess('report');
  expect(sandbox.read('spec-report.html')).toMatch(
    new RegExp(`logged no[^]*data:image/png;base64,${btoa('picture no')}`),
  );
  await invokeWriteHook(sandbox, CODE);
  expect(await invokeStopHook(sandbox.append(CODE))).toContain('logged no');
});
