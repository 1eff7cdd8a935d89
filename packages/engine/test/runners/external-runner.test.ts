import { describe, expect, test } from 'vitest';
import {
  createShop,
  formatPurchaseSteps,
  formatRequirement,
  formatSpec,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';
import { listStatuses } from '../fixtures/step-definitions.ts';

describe('an external runner', () => {
  const ROWS = `#### Scenario Outline: Rows\n\n\`\`\`gherkin\n${formatPurchaseSteps('<count>', '<total>')}\nExamples:\n| count | total |\n| 1 | 5 |\n| 2 | 11 |\n\`\`\`\n`;
  const spec = formatSpec(TOTAL, formatRequirement('Rows', ROWS));
  const formatCommandConfig = (...command) => `acceptance:\n  command: ${JSON.stringify(command)}\n`;

  test.each(['message', 'json', 'junit'])('is evaluated from its %s report', async (format) => {
    const config = formatCommandConfig(
      'node',
      'node_modules/@cucumber/cucumber/bin/cucumber.js',
      '{features}',
      '--import',
      STEPS,
      '--format',
      `"${format}":"{report}"`,
    );
    expect(await listStatuses(await createShop({ spec, config }))).toEqual(['passed', 'passed', 'failed']);
  });

  const formatReportConfig = (report, exitCode = 0) =>
    formatCommandConfig(
      'node',
      '-e',
      `require('fs').writeFileSync(process.argv[1], ${JSON.stringify(report)}); process.exit(${exitCode})`,
      '{report}',
    );
  test.each([
    ['writes no report', formatCommandConfig('node', '-e', '0'), 'no report'],
    ['is not installed', formatCommandConfig('no-such-runner'), 'There is no program "no-such-runner"'],
    ['writes an invalid report', formatReportConfig('hello'), 'cannot be read'],
    ['omits a scenario', formatReportConfig('<testsuite><testcase name="Other"/></testsuite>'), 'missing: Two items'],
    [
      'skips a scenario',
      formatReportConfig('<testsuite><testcase name="Two items"><skipped/></testcase></testsuite>'),
      'skipped: Two items',
    ],
    ['omits steps', formatReportConfig('[{"elements":[{"name":"Two items","steps":[]}]}]'), '0 of its 3 steps'],
    [
      'exits with an error after a passing report',
      formatReportConfig('<testsuite><testcase name="Two items"/></testsuite>', 3),
      'exit code 3',
    ],
  ])('fails when it %s', async (_, config, text) => {
    const sandbox = await createShop({ config });
    await sandbox.expectFailure('test', text);
  });
});
