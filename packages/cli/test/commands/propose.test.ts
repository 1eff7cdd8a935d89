import { expect, test } from 'vitest';
import {
  createShop,
  DISCOUNT,
  formatDelta,
  formatPurchaseSteps,
  formatSpec,
  getDeltaPath,
  TOTAL,
} from '../../../../test/support/shop.ts';

test("prints every artifact, and the config's context and rules", async () => {
  const sandbox = await createShop({ config: 'context: We sell fruit.\nrules:\n  specs:\n    - Say customer\n' });
  await sandbox.expectSuccess(
    'propose gifts --add gifts',
    'We sell fruit.',
    '- Say customer',
    'proposal.md',
    'design.md',
    'tasks.md',
    'specs/gifts/spec.md',
    '```gherkin',
  );
  expect((await sandbox.runJson('status gifts')).artifacts.map(({ status }) => status)).toEqual([
    'ready',
    'blocked',
    'blocked',
    'blocked',
  ]);
  await sandbox.expectFailure('apply gifts', 'proposal', 'specs', 'tasks');
  await sandbox.expectFailure('propose gifts', 'already exists');
});

test('--modify copies the requirement into the delta, also for an existing change', async () => {
  const sandbox = await createShop({ spec: formatSpec(TOTAL, DISCOUNT) });
  await sandbox.expectSuccess(['propose', 'edit', '--modify', 'basket#Total']);
  expect(sandbox.read(getDeltaPath('edit'))).toBe(formatDelta('MODIFIED', TOTAL));
  await sandbox.expectSuccess(['propose', 'edit', '--modify', 'basket#Discount']);
  expect((await sandbox.runJson('show edit')).deltaCount).toBe(2);
  await sandbox.expectFailure(['propose', 'other', '--modify', 'basket#Totl'], '"Total"');
  expect(sandbox.has('openspec/changes/other')).toBe(false);
});

test('--modify writes rule fences for a capability in rule fences', async () => {
  const sandbox = await createShop({
    spec: `# B\n\nWhy.\n\n\`\`\`gherkin\nFeature: B\n  Rule: Total\n    It SHALL add.\n    Scenario: Two\n${formatPurchaseSteps(2, 10)}\n\`\`\`\n`,
  });
  await sandbox.expectSuccess(['propose', 'edit', '--modify', 'basket#Total']);
  expect(sandbox.read(getDeltaPath('edit'))).toContain('# @openspec: MODIFIED\n  Rule: Total');
  await sandbox.expectSuccess('check edit --fix');
});

test('--no-specs needs only a proposal and tasks', async () => {
  const sandbox = await createShop();
  await sandbox.expectSuccess('propose tidy --no-specs');
  sandbox
    .append('openspec/changes/tidy/proposal.md', 'The code is hard to read.\n')
    .write({ 'openspec/changes/tidy/tasks.md': '- [x] Tidy it\n' });
  await sandbox.expectSuccess('apply tidy', 'Next: archive');
  await sandbox.expectSuccess('archive tidy', '1 passed');
});

test('uses a project-local schema', async () => {
  const schema =
    'name: short\nversion: 1\nartifacts:\n  - { id: pitch, generates: pitch.md, description: The idea, template: pitch.md, instruction: Sell it. }\n';
  const sandbox = await createShop({
    files: {
      'openspec/schemas/short/schema.yaml': schema,
      'openspec/schemas/short/templates/pitch.md': '# Pitch\nYour idea here.\n',
    },
  });
  await sandbox.expectSuccess('propose idea --schema short', 'Sell it.');
  expect((await sandbox.runJson('status idea')).isComplete).toBe(false);
  expect(
    (await sandbox.append('openspec/changes/idea/pitch.md', 'Free delivery.\n').runJson('status idea')).isComplete,
  ).toBe(true);
});
