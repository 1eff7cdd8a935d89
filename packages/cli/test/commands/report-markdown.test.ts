import { describe, expect, test } from 'vitest';
import {
  createChangeFiles,
  createProseProject,
  createShop,
  createShopWithChange,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';

const REPORT_FILE = 'spec-report.html';

describe('--format markdown', () => {
  test('prints only the summary, even for a failing run', async () => {
    const sandbox = await createShopWithChange({ change: { tasks: '- [x] Steps\n- [ ] Code\n' } });
    const { status, stdout } = await sandbox.runSpec('report --run --format markdown');
    expect(status).toBe(1);
    expect(stdout).toMatch(/^<!-- .* -->\n## Specs: 1 of 2 scenarios proved, 1 failing\n/);
    expect(stdout).toContain('failed, `Then the total is 45`');
    expect(stdout).toMatch(/\| `discount` \| no: .* 1 unticked task.* \| 1\/2 \| 1 failing \|/);
    expect((await sandbox.runJson('report --format markdown')).markdown).toBe(stdout);
    expect(sandbox.has(REPORT_FILE)).toBe(false);
    for (const _ of ['new', 'again']) await sandbox.expectSuccess('report --format markdown --out summary.md');
    expect(sandbox.read('summary.md')).toBe(stdout);
  });

  test('lists the sensitivity errors of the last gate, until the code or the spec changes', async () => {
    const sandbox = await createShopWithChange({
      change: { tasks: '- [x] Steps\n' },
      files: { [STEPS]: STEP_CODE.replace('assert.equal(total(this.count), expected)', 'assert.ok(this.count)') },
    });
    const readSummary = (options = '') => sandbox.expectSuccess(`report --format markdown${options}`);
    await sandbox.expectFailure('verify discount', '[vacuous]');
    expect(await readSummary(' --run')).toMatch(/### Errors\n\n- .*spec\.md:\d+.*passes whatever its values are/);
    sandbox.append(STEPS, '// Edited.\n');
    expect(await readSummary()).not.toContain('### Errors');
    sandbox.runGit('checkout', STEPS);
    expect(await readSummary()).toContain('### Errors');
    sandbox.replace(getDeltaPath('discount'), '45', '50');
    expect(await readSummary()).not.toContain('### Errors');
  });

  test('puts user text in code spans that the text cannot close', async () => {
    const name = '`` <img src=x> [a](b) @octocat';
    const sandbox = await createShop({
      spec: formatSpec(formatRequirement('Total', formatScenario(name, formatPurchaseSteps(2, 11)))),
      files: createChangeFiles('a`b', undefined),
    });
    await sandbox.expectFailure('report --run --format markdown', `- \`\`\` ${name} \`\`\` (`, '| `` a`b `` |');
  });

  test('is truncated in a large project', async () => {
    const specs = Array.from({ length: 25 }, (_, index) => [
      `openspec/specs/part-${index}/spec.md`,
      formatSpec(formatRequirement('A', formatProseScenario('B'))),
    ]);
    const summary = await createProseProject(formatSpec(TOTAL), Object.fromEntries(specs)).expectSuccess(
      'report --format markdown',
      '… and 16 more.',
    );
    expect(summary.split('\n').length).toBeLessThan(25);
  });
});
