import { describe, expect, test } from 'vitest';
import {
  createProseProject,
  createShop,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';

const ONE_ITEM = formatScenario('One', formatPurchaseSteps(1, 5));
const indentLines = (text, indent) => text.replace(/^(?=.)/gm, indent);
const extractFence = (text) => text.split('\n\n')[1];
const RULE_SPEC = `# Basket\n\nWhat it costs.\n\n\`\`\`gherkin\nFeature: Basket\nRule: Total\nScenario: One\n${formatPurchaseSteps(1, 5)}\n\`\`\`\n`;
const formatSpecWithScenario = (text) => formatSpec(TOTAL, formatRequirement('More', text));

test.each([
  ['stray-step', `${formatScenario('One', formatPurchaseSteps(1, 5))}- **AND** the total is 999\n`],
  ['unmarked-fence', `${formatScenario('One', formatPurchaseSteps(1, 5))}\n\`\`\`\nAnd the total is 999\n\`\`\`\n`],
  ['stray-step', `${formatScenario('One', `${formatPurchaseSteps('<a>', 5)}\nExamples:\n| a |\n| 1 |`)}\n| 2 |\n`],
  [
    'no-examples',
    formatScenario('One', `${formatPurchaseSteps('<a>', 5)}\nExamples:\n| a |\n@manual\nExamples:\n| a |\n| 1 |`),
  ],
  [
    'misplaced-background',
    `#### Background\n\`\`\`gherkin\nGiven nothing\n\`\`\`\n${formatScenario('One', 'args: []\nexit_code: 0', 'yaml case')}`,
  ],
])('%s is reported for a step that would not run', async (code, text) => {
  expect(
    await (await createShop({ spec: formatSpec(formatRequirement('Total', text)) })).listDiagnosticCodes(),
  ).toContain(code);
});

test('an executable bullet under a subheading runs', async () => {
  const bullets = '#### Scenario: One\n- **GIVEN** an empty basket\n\n##### Expected\n- **AND** the total is 999\n';
  const sandbox = await createShop({
    spec: formatSpec(formatRequirement('Total', bullets)),
    config: 'acceptance:\n  bullets: [basket]\n',
  });
  await sandbox.expectFailure('test', '999');
});

test('a prose section titled Background is not parsed as steps', async () => {
  const sandbox = await createShop({
    spec: formatSpec(TOTAL).replace(
      '## Requirements',
      '## Background\nGiven the growth in orders, we need one.\n\n## Requirements',
    ),
  });
  await sandbox.expectSuccess('test');
});

test('an acceptance.bullets pattern that matches no capability is reported', async () => {
  const sandbox = await createShop({ config: 'acceptance:\n  bullets: [baskte]\n' });
  await sandbox.expectFailure('check --strict', 'config.yaml:3', '"basket"');
});

describe('content that looks executable but would not run', () => {
  test.each([
    ...[
      'And the total is 9',
      'and the total is 9.',
      '\n- And the total is 9',
      '\nAnd shipping is free.',
      '\n> Then the total is 9',
      '\n    And the total is 9',
      '\n1. `But the total is 9`',
      '\nAND the total is 9',
      '| 9 |',
      '* the total is 9',
      '"""',
    ].map((line) => [formatSpecWithScenario(`${ONE_ITEM}${line}\n`), line.trim()]),
    [formatSpecWithScenario(ONE_ITEM.replace('\n\n', '\nGiven a member\n\n')), 'Given a member'],
    [formatSpecWithScenario(ONE_ITEM.replace('gherkin', 'gherkin Given a member')), 'Given a member'],
    [`${RULE_SPEC}And the total is 9\n`, 'is 9'],
    [formatSpecWithScenario(`${ONE_ITEM}Note: it is new.\nAnd the total is 9\n`), 'is 9'],
    [formatSpecWithScenario(`${ONE_ITEM}\n##### Examples\n| 9 |\n`), '| 9 |'],
    ...['Examples:\n| n |', 'GIVEN a\nTHEN b', 'Soit a\nAlors b', 'gherkin\nGiven a'].map((text) => [
      formatSpecWithScenario(formatScenario('One', text, '')),
      `\`\`\`\n${text}`,
    ]),
    [formatSpecWithScenario(`<!-- later\n\n${ONE_ITEM}\n<!-- reviewed -->\n`), '<!-- later'],
    [`${RULE_SPEC}\n\`\`\`\nScenario: Two\n${formatPurchaseSteps(2, 9)}\n\`\`\`\n`, '```\nScenario: Two'],
    ...['gerkin', 'gherkn', '{.gherkin}', 'js', 'yaml-case'].map((info) => [
      formatSpecWithScenario(formatScenario('One', formatPurchaseSteps(1, 9), info)),
      `\`\`\`${info}\nGiven an empty basket\nWhen 1`,
    ]),
    [formatSpecWithScenario(formatScenario('One', 'args: []\nstdout: a', 'yaml')), '```yaml'],
    ...['    ', '\t', '\u00a0'].map((indent) => [
      formatSpecWithScenario(`#### Scenario: One\n\n${indentLines(extractFence(ONE_ITEM), indent)}`),
      `${indent}\`\`\`gherkin`,
    ]),
    [formatSpecWithScenario(ONE_ITEM.replaceAll('```', "'''")), "'''gherkin"],
    [
      formatSpecWithScenario(`${formatProseScenario('One')}\n${indentLines(extractFence(ONE_ITEM), '  ')}`),
      '  ```gherkin',
    ],
    [formatSpecWithScenario(`- For example:\n\n${indentLines(extractFence(ONE_ITEM), '  ')}`), '  ```gherkin'],
    [formatSpec(formatRequirement('Only', formatScenario('One', formatPurchaseSteps(1, 9), 'gerkin'))), '```gerkin'],
  ])('is an error for check and test, %#: %j', async (spec, invalidText) => {
    const sandbox = createProseProject(spec);
    for (const commandLine of ['check', 'test --allow-empty'])
      await sandbox.expectFailure(commandLine, `${sandbox.locateText(SPEC, invalidText)} error`);
  });

  test.each([
    `${ONE_ITEM}\nWhen the basket is full, nothing more is added.\n\nBut see the notes\nbelow.\n`,
    `${formatProseScenario('One')}\n${extractFence(ONE_ITEM)}`,
    `${ONE_ITEM}\nGiven the low volume we do not queue.[^1]\n\n**But this may change.**\n\nBut not for "gifts."\n\nBut see [the policy](https://example.com)\n`,
    `${ONE_ITEM}\nAn example:\n\n\`\`\`text\nGiven a member\n\`\`\`\n`,
    `${ONE_ITEM}\n\`\`\`js\ntotal(1);\n\`\`\`\n\nWrite it in a \`\`\`gherkin fence.\n`,
  ])('does not include prose: %j', async (text) => {
    const sandbox = await createShop({ spec: formatSpecWithScenario(text) });
    await sandbox.expectSuccess('test', '2 passed');
  });
});
