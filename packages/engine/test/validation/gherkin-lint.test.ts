import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  createChangeFiles,
  createShop,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
} from '../../../../test/support/shop.ts';

const STEPS = 'Given a\nWhen b\nThen c';
const VALID_SCENARIO = `Scenario: Fine\n${STEPS}`;
const formatFeatureWithRule = (body, ruleTags = '') => `Feature: Basket\n${ruleTags}\nRule: Total\n${body}`;
const EXAMPLES = 'Examples:\n| a |\n| 1 |';

// Each row: the rule id, its options, Gherkin with a violation inside a Rule, and text on the line to report.
const VIOLATIONS = [
  ['allowed-tags', { tags: ['@ok'] }, formatFeatureWithRule(`@ok @odd\n${VALID_SCENARIO}`), '@odd'],
  ['allowed-tags', { tags: [] }, formatFeatureWithRule(VALID_SCENARIO, '@odd'), '@odd'],
  ['file-name', { style: 'PascalCase' }, formatFeatureWithRule(VALID_SCENARIO), '# Basket'],
  ['keywords-in-logical-order', {}, formatFeatureWithRule(`${VALID_SCENARIO}\nGiven late`), 'Given late'],
  [
    'max-scenarios-per-file',
    { maxScenarios: 1 },
    formatFeatureWithRule(`${VALID_SCENARIO}\n${VALID_SCENARIO}2`),
    '# Basket',
  ],
  ['name-length', { Step: 8 }, formatFeatureWithRule(`${VALID_SCENARIO}\nAnd a long step`), 'a long step'],
  ['name-length', { Rule: 3 }, formatFeatureWithRule(VALID_SCENARIO), 'Rule:'],
  ['no-background-only-scenario', {}, formatFeatureWithRule(`Background:\nGiven z\n${VALID_SCENARIO}`), 'Background'],
  [
    'no-dupe-scenario-names',
    'in-feature',
    formatFeatureWithRule(`Scenario: filter\n${STEPS}\nRule: Other\nScenario:  filter\n${STEPS}`),
    ':  filter',
  ],
  ['no-duplicate-tags', {}, formatFeatureWithRule(`@a @a\n${VALID_SCENARIO}`), '@a'],
  ['no-empty-background', {}, formatFeatureWithRule(`Background:\n${VALID_SCENARIO}`), 'Background'],
  ['no-empty-file', {}, '# Nothing', '# Basket'],
  ['no-examples-in-scenarios', {}, formatFeatureWithRule(`${VALID_SCENARIO}\n${EXAMPLES}`), 'Scenario:'],
  ['no-files-without-scenarios', {}, formatFeatureWithRule(''), '# Basket'],
  ['no-homogenous-tags', {}, formatFeatureWithRule(`@a\n${VALID_SCENARIO}\n@a\n${VALID_SCENARIO}2`), 'Feature:'],
  ['no-partially-commented-tag-lines', {}, formatFeatureWithRule(`@a#b\n${VALID_SCENARIO}`), '@a#b'],
  [
    'no-restricted-patterns',
    { Global: ['secret'] },
    formatFeatureWithRule(`${VALID_SCENARIO}\nAnd a secret`),
    'secret',
  ],
  ['no-restricted-patterns', { Global: ['Total'] }, formatFeatureWithRule(VALID_SCENARIO), 'Rule:'],
  ['no-restricted-tags', { tags: ['@wip'] }, formatFeatureWithRule(VALID_SCENARIO, '@wip'), '@wip'],
  ['no-scenario-outlines-without-examples', {}, formatFeatureWithRule(`Scenario Outline: Bare\n${STEPS}`), 'Bare'],
  ['no-superfluous-tags', {}, formatFeatureWithRule(`@same @here\n${VALID_SCENARIO}`, '@same'), '@here'],
  ['no-unnamed-features', {}, formatFeatureWithRule(VALID_SCENARIO).replace(' Basket', ''), 'Feature:'],
  ['no-unnamed-scenarios', {}, formatFeatureWithRule(`Scenario:\n${STEPS}`), 'Scenario:'],
  ['no-unused-variables', {}, formatFeatureWithRule(`Scenario Outline: Rows\n${STEPS}\n${EXAMPLES}`), '| a |'],
  ['only-one-when', {}, formatFeatureWithRule(`${VALID_SCENARIO}\nWhen again`), 'When again'],
  [
    'required-tags',
    { tags: ['^@id'], ignoreUntagged: false },
    formatFeatureWithRule(`${VALID_SCENARIO}\n@id\nRule: Tagged\n${VALID_SCENARIO}2`),
    'Scenario:',
  ],
  ['scenario-size', { 'steps-length': { Scenario: 2 } }, formatFeatureWithRule(VALID_SCENARIO), 'Scenario:'],
  ['use-and', {}, formatFeatureWithRule(`${VALID_SCENARIO}\nThen again`), 'Then again'],
];
const createLintedProject = (gherkin, rules, extraFiles = {}) =>
  new Sandbox().write({
    [SPEC]: `# Basket\n\n\`\`\`gherkin\n${gherkin}\n\`\`\`\n`,
    'acceptance-tests/.gherkin-lintrc': `// Ours\n${JSON.stringify(rules)}`,
    ...extraFiles,
  });
const listErrorLocations = async (sandbox, rule) =>
  (await sandbox.runJson('check')).diagnostics
    .filter(({ code, severity }) => code === rule && severity === 'error')
    .map(({ file, line }) => `${file}:${line}`);

test.each(VIOLATIONS)('%s with %j checks inside a Rule', async (rule, options, gherkin, reportedText) => {
  const sandbox = createLintedProject(gherkin, { [rule]: ['on', options] });
  expect(await listErrorLocations(sandbox, rule)).toEqual([sandbox.locateText(SPEC, reportedText)]);
});

test('names must be unique across capabilities, but a delta may repeat those that it replaces', async () => {
  const rules = { 'no-dupe-feature-names': 'on', 'no-dupe-scenario-names': 'on' };
  const sandbox = createLintedProject(
    formatFeatureWithRule(VALID_SCENARIO),
    rules,
    createChangeFiles('edit', formatDelta('MODIFIED', formatRequirement('Total', formatScenario('Fine', `${STEPS}2`)))),
  );
  await sandbox.expectSuccess('check --fix');
  sandbox.write({ 'openspec/specs/copy/spec.md': sandbox.read(SPEC) });
  expect(await listErrorLocations(sandbox, 'no-dupe-feature-names')).toEqual(['openspec/specs/copy/spec.md:4']);
  expect(await listErrorLocations(sandbox, 'no-dupe-scenario-names')).toEqual([
    'openspec/specs/copy/spec.md:7',
    sandbox.locateText(getDeltaPath('edit'), 'Fine'),
  ]);
});

test('layout rules are accepted, and an invalid .gherkin-lintrc entry is an error at its line', async () => {
  await createLintedProject(formatFeatureWithRule(VALID_SCENARIO), {
    indentation: 'on',
    'new-line-at-eof': 'on',
    'no-trailing-spaces': 'on',
    'no-multiple-empty-lines': 'on',
    'one-space-between-tags': 'on',
  }).expectSuccess('check --fix');
  await createLintedProject(formatFeatureWithRule(VALID_SCENARIO), { 'use-end': 'on' }).expectFailure(
    'check',
    '.gherkin-lintrc:2',
    '"use-and"',
  );
  await createLintedProject(formatFeatureWithRule(VALID_SCENARIO), {
    'file-name': ['on', { style: 'odd' }],
  }).expectFailure('check', '.gherkin-lintrc:2');
});

test('gherkin-lint diagnostics can be suppressed by a comment or by .gherkin-lintignore', async () => {
  const spec = formatSpec(formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 10))));
  const sandbox = await createShop({
    spec,
    files: { '.gherkin-lintrc': '{ "name-length": ["on", { "Scenario": 3 }] }' },
  });
  expect(await sandbox.listDiagnosticCodes()).toEqual(['name-length']);
  expect(
    await sandbox.write({ '.gherkin-lintignore': '# Old\r\nfeatures/**/basket.feature\r\n' }).listDiagnosticCodes(),
  ).toEqual([]);
  sandbox.remove('.gherkin-lintignore');
  expect(
    await sandbox.replace(SPEC, '```gherkin\n', '```gherkin\n# spec-ignore: name-length\n').listDiagnosticCodes(),
  ).toEqual([]);
});
