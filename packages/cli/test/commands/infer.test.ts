import { expect, test } from 'vitest';
import {
  createChangeFiles,
  createProseProject,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';

const SHIPPING = formatRequirement(
  'Shipping',
  formatScenario(
    'By total',
    'When the total is <total>\nThen shipping is <fee>\nExamples:\n| total | fee |\n| 10 | paid |\n| 60 | free |',
  ),
);

test('prints the inferred rule, and a question at the line of the untested range', async () => {
  const sandbox = createProseProject(formatSpec(SHIPPING));
  await sandbox.expectSuccess(
    'infer basket',
    'fee is "free" when total ≥ 60',
    '? nothing between 10 and 60',
    '1 rule, 1 question.',
  );
  const [{ file, line }] = (await sandbox.runJson('infer basket')).findings[0].questions;
  expect(`${file}:${line}`).toBe(sandbox.locateText(SPEC, '| 60 |'));
});

test('reports when there is nothing to infer from', async () => {
  const sandbox = createProseProject(formatSpec(TOTAL));
  await sandbox.expectSuccess('infer basket', 'There is nothing to infer from the 1 scenario of "basket".');
  expect(await sandbox.runJson('infer basket')).toEqual({
    ok: true,
    capability: 'basket',
    findings: [],
    diagnostics: [],
  });
});

test("reads a change's delta with --change", async () => {
  const sandbox = createProseProject(
    formatSpec(TOTAL),
    createChangeFiles('post', formatDelta('ADDED', SHIPPING), { capability: 'shipping' }),
  );
  await sandbox.expectFailure('infer shipping', 'Add --change post.');
  await sandbox.expectSuccess('infer shipping --change post', 'fee is "paid" when total ≤ 10');
  await sandbox.expectFailure('infer basket --change post', '"post" does not change "basket".');
});

test('rejects an unknown capability, and a spec with a syntax error', async () => {
  const sandbox = createProseProject(
    formatSpec(formatRequirement('Total', formatScenario('Slip', `${formatPurchaseSteps(1, 5)}\nThne it is paid`))),
  );
  await sandbox.expectFailure('infer baskte', 'Did you mean "basket"?');
  await sandbox.expectFailure('infer basket', `${sandbox.locateText(SPEC, 'Thne')} error`);
});
