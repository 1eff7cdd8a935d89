import { expect, test } from 'vitest';
import {
  CODE,
  createChangeFiles,
  createProseProject,
  createShop,
  DISCOUNT,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
} from '../../../../test/support/shop.ts';

const renderReportPage = async (sandbox) => (await sandbox.expectSuccess('report')) && sandbox.read('spec-report.html');

test('an old failure does not count against the change that replaces its scenario', async () => {
  const sandbox = await createShop({
    files: createChangeFiles(
      'dearer',
      formatDelta('MODIFIED', formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 12)))),
      {
        tasks: '- [x] All\n',
      },
    ),
  });
  await sandbox.replace(CODE, '5', '6').expectFailure('test --specs');
  await sandbox.expectSuccess('report --run --format markdown', 'Specs: 1 of 1 scenario proved\n');
});

test('a failure or a spec error never improves the headline', async () => {
  const sandbox = await createShop({
    files: createChangeFiles(
      'dearer',
      formatDelta('MODIFIED', formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 12)))),
    ),
  });
  await sandbox.expectSuccess('test --specs');
  await sandbox.expectFailure('report --run --format markdown', 'Specs: 0 of 1 scenario proved, 1 failing');
  await sandbox
    .replace(CODE, '5', '6')
    .expectSuccess('report --run --format markdown', 'Specs: 1 of 1 scenario proved\n');
  expect(await renderReportPage(sandbox)).toContain('>100%<');
  sandbox.write({ 'openspec/specs/other/spec.md': '```gherkin\nnever closed' });
  expect(await renderReportPage(sandbox)).toMatch(/>!<\/text>[\s\S]*1 error/);
});

test('the page explains an undefined step, marks a new capability, and shows text outside requirements', async () => {
  const rules =
    '# Rules\n\n```gherkin\nFeature: Rules\n  Rule: One\n```\n\nA remark between.\n\n```gherkin\n  Rule: Two\n```\n';
  const sandbox = createProseProject('# Basket\n\n## Ideas\nOnly notes so far.\n', {
    'openspec/specs/rules/spec.md': rules,
    ...createChangeFiles('gifts', formatDelta('ADDED', DISCOUNT), { capability: 'gifts' }),
  });
  await sandbox.runSpec('test');
  const page = await renderReportPage(sandbox);
  for (const text of ['No test code exists for this yet', 'New capability: gifts', 'Only notes so far'])
    expect(page).toContain(text);
  expect(page).toMatch(/>One<[\s\S]*A remark between[\s\S]*>Two</);
});
