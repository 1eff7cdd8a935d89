import { expect, test } from 'vitest';
import { CONFIG, createChangeFiles, formatSpec } from '../../../../test/support/shop.ts';
import {
  addUntakenBranch,
  createTracedShop,
  PRICE_REQUIREMENTS,
  PRICES,
  UNMEASURED_FILES,
  UNMEASURED_REQUIREMENT,
} from '../../../../test/support/traced-shop.ts';

const formatMinCoverage = (percentage) => `verify:\n  min_coverage: ${percentage}\n`;

test('verify and the summary list the affected requirements and the unexecuted lines', async () => {
  const sandbox = addUntakenBranch(await createTracedShop({ config: formatMinCoverage(50) }));
  const staleSummary = await sandbox.expectSuccess(
    'report --since main --format markdown',
    'Not measured: 5 scenarios',
  );
  expect(staleSummary).not.toContain('no scenario executes');
  const expectedTexts = ['Affected requirements', 'basket#Shipping', `${PRICES}:20`, '1 of 2 changed lines (50%)'];
  for (const commandLine of ['verify', 'report --since main --format markdown'])
    expect(await sandbox.expectSuccess(commandLine, ...expectedTexts)).not.toContain('basket#Total');
});

test('min_coverage of the base revision fails verify and archive, and names the lines', async () => {
  const sandbox = addUntakenBranch(await createTracedShop({ config: formatMinCoverage(80) }));
  sandbox.write(createChangeFiles('tidy', undefined, { metadata: 'skip_specs: true\n' }));
  await sandbox.expectFailure('archive tidy', 'requires 80%', `${PRICES}:20`);
  sandbox.commit();
  sandbox.replace(CONFIG, 'min_coverage: 80', 'min_coverage: 10');
  const { ok, coverage, diagnostics } = await sandbox.runJson('verify');
  expect([ok, coverage.unexecuted.length]).toEqual([false, 1]);
  expect(diagnostics).toContainEqual(expect.objectContaining({ code: 'low-coverage', file: PRICES, line: 20 }));
});

test('min_coverage only warns, and names the scenario, if one that is not measured may execute the lines', async () => {
  const sandbox = await createTracedShop({
    config: formatMinCoverage(80),
    spec: formatSpec(...PRICE_REQUIREMENTS, UNMEASURED_REQUIREMENT),
    files: UNMEASURED_FILES,
  });
  await addUntakenBranch(sandbox).expectSuccess('verify', 'It is not enforced', '"basket#A script" is not measured');
});

test('min_coverage is not applied to sources whose build has no source maps', async () => {
  const sandbox = await createTracedShop({
    config: formatMinCoverage(80),
    files: { '.gitignore': 'node_modules\ndist\n' },
  });
  addUntakenBranch(sandbox).write({ 'dist/prices.mjs': sandbox.read(PRICES) });
  sandbox.replace('acceptance-tests/step-definitions/basket.mjs', 'src/prices', 'dist/prices');
  const { coverage, diagnostics } = await sandbox.runJson('verify');
  expect(coverage).toMatchObject({ unexecuted: [], unmeasuredFiles: [PRICES] });
  expect(diagnostics.map(({ code }) => code)).not.toContain('low-coverage');
});
