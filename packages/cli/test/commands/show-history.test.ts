import { expect, test } from 'vitest';
import {
  createChangeFiles,
  createShop,
  DISCOUNT,
  formatDelta,
  formatSpec,
  SPEC,
} from '../../../../test/support/shop.ts';

const renderReportPage = async (sandbox) => (await sandbox.expectSuccess('report')) && sandbox.read('spec-report.html');

test('--history shows the reason and the diff of each archived change, across a rename', async () => {
  const sandbox = await createShop({ spec: formatSpec(DISCOUNT) });
  const archiveChange = async (name, text) =>
    sandbox.write(createChangeFiles(name, text)).expectSuccess(`archive ${name} --skip-tests`);
  await archiveChange('cheaper', formatDelta('MODIFIED', DISCOUNT.replace('45', '40')));
  await archiveChange(
    'plainer',
    formatDelta('RENAMED', '- FROM: `### Requirement: Discount`\n- TO: `### Requirement: Bulk`\n'),
  );
  for (const name of ['Bulk', 'Discount'])
    expect(await sandbox.expectSuccess(`show basket#${name} --history`)).toMatch(
      /modified by cheaper[\s\S]*Customers have asked[\s\S]*-Then the total is 45\n *\+Then the total is 40[\s\S]*renamed from "Discount" by plainer/,
    );
  await sandbox.expectFailure('show basket#Blk --history', 'Did you mean "Bulk"?');
  await sandbox.expectSuccess('show basket#Bulk', '### Requirement: Bulk');
  expect(await renderReportPage(sandbox)).toMatch(
    /<details id="archive\/[^"]*cheaper"[\s\S]*Customers have asked[\s\S]*<del>Then the total is <mark>45/,
  );
  expect(sandbox.read(SPEC)).toContain('Bulk');
});
