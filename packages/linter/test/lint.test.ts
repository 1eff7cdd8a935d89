import fs from 'node:fs';
import { parseConfig } from '@specsource/core/config/config';
import { applyEdits } from '@specsource/core/merge/source-edits';
import { createSource } from '@specsource/core/model/source';
import { parseSpec } from '@specsource/core/parser/parse-spec';
import { describe, expect, test } from 'vitest';
import { resolveActiveRules } from '../src/active-rules.ts';
import { lintChange, lintSpec } from '../src/lint.ts';
import { RULES } from '../src/rules/registry.ts';
import { formatScenarioExample } from '../src/rules/rule.ts';

const PROPOSAL_TEMPLATE = fs.readFileSync(
  new URL('../../schema-behavior-driven/templates/proposal.md', import.meta.url),
  'utf8',
);
const parseText = (text, capability = 'voting', kind = 'truth') =>
  parseSpec(createSource('spec.md', text), { capability, kind, runsBullets: false });

/** Lints `example` with the rule `id` only. Returns the diagnostics, and the text after their fixes are applied. */
function lintExample(id, example, artifact, config = '') {
  const rules = resolveActiveRules(parseConfig('config.yaml', config), []).filter((rule) => rule.id === id);
  const fixes = new Map();
  const text = example.startsWith('####') ? `### Requirement: Voting\nIt SHALL work.\n\n${example}` : example;
  const source = createSource('spec.md', text);
  const changeInput = {
    artifacts: [{ id: artifact, source, template: PROPOSAL_TEMPLATE }],
    deltas: [parseText('', artifact === 'capability' ? example : 'voting', 'delta')],
    hasMainSpec: (name) => name === 'voting',
    listSiblingNames: () => ['voting', 'api-v1', 'user-auth'],
  };
  const diagnostics = artifact ? lintChange(() => changeInput, rules, fixes) : lintSpec(parseText(text), rules, fixes);
  return { diagnostics, fixedText: applyEdits(source, [...fixes.values()].flat()).text };
}

describe.each(RULES)('$id', ({ id, examples: { failing, passing, fixed, artifact } }) => {
  test('reports its failing example, and not its passing example', () => {
    expect([
      lintExample(id, failing, artifact).diagnostics.length,
      lintExample(id, passing, artifact).diagnostics,
    ]).toEqual([1, []]);
  });

  test('has a fix only if it has a fixed example', () => {
    expect(lintExample(id, failing, artifact).fixedText).toContain(fixed ?? failing);
    expect(lintExample(id, fixed ?? passing, artifact).diagnostics).toEqual([]);
  });
});

const renderScenarioPair = (first, second) =>
  [first, second]
    .map((outcome, index) => formatScenarioExample(`Case ${index}`, `Given a poll\nWhen Alice votes\nThen ${outcome}`))
    .join('\n');
const renderOutline = (outcome, ...rows) =>
  formatScenarioExample(
    'Rows',
    `When <age> applies\nThen ${outcome}\nExamples:\n| age | result |\n${rows.join('\n')}`,
    'Scenario Outline',
  );

test.each([
  [true, renderScenarioPair('"cats" has 1 vote', '"cats" has 2 votes')],
  [true, renderScenarioPair('the winner is "cats"', 'the winner is "dogs"')],
  [true, renderScenarioPair('the total is 9.50', 'the total is 10')],
  [true, renderScenarioPair('the total is 1,5', 'the total is 15')],
  [true, renderScenarioPair('the total is 1,5', 'the total is 2,5')],
  [true, renderScenarioPair("the winner is 'cats'", "the winner is 'dogs'")],
  [true, renderScenarioPair('the deadline is 2024-01-15', 'the deadline is 2024-02-15')],
  [false, renderScenarioPair('she has a 2-day pass', 'she has a 5-day pass')],
  [true, renderScenarioPair('she is told "Thanks"', 'she is told "Too late"')],
  [true, renderScenarioPair('the vote is counted', 'the vote is not counted')],
  [true, renderScenarioPair('the receipt is:\n"""\na\n"""', 'the receipt is:\n"""\nb\n"""')],
  [true, renderOutline('it is <result>', '| 17 | refused |', '| 17 | accepted |')],
  [false, renderOutline('it is <result>', '| 17 | refused |', '| 18 | accepted |')],
  [false, renderScenarioPair('"cats" has 1 vote', '"dogs" has 0 votes')],
  [false, renderScenarioPair('the list contains "cats"', 'the list contains "dogs"')],
  [false, renderScenarioPair('voter 1 is thanked', 'voter 2 is thanked')],
  [false, renderScenarioPair('there are at least 1 votes', 'there are at least 2 votes')],
  [false, renderScenarioPair('the total is 1.0', 'the total is 1')],
  [false, renderScenarioPair('the vote is counted', 'the vote is logged')],
  [false, renderScenarioPair('a tag is "a"\nAnd a tag is "b"', 'a tag is "c"')],
])('contradiction reports a violation (%s) in %j', (expected, text) => {
  expect(lintExample('contradiction', text).diagnostics.length > 0).toBe(expected);
});

test.each([
  ['vague-outcome', true, 'Then the total is as expected'],
  ['vague-outcome', true, 'Then everything works as expected in the basket'],
  ['vague-outcome', false, 'Then she is told "it works as expected"'],
  ['vague-outcome', false, 'Then Alice works for "Acme"'],
  ['ui-vocabulary', true, '@business\nWhen she fills the input fields'],
  ['ui-vocabulary', false, '@business\nWhen she buys "a button" from the pager'],
  ['ui-vocabulary', false, 'When she clicks the button'],
  ['action-in-given', false, 'Given the user logs are empty'],
  ['action-in-given', false, 'Given Alice has submitted a form'],
  ['unknown-placeholder', false, 'When <a> is <b>bold</b>\nExamples:\n| a |\n| 1 |'],
])('%s reports a violation (%s) in %j', (id, expected, steps) => {
  expect(lintExample(id, formatScenarioExample('One', steps)).diagnostics.length > 0).toBe(expected);
});

test('missing-shall checks English text only', () => {
  for (const text of [
    'Система ДОЛЖНА считать the голоса.',
    'Le système doit compter les votes.',
    'Hệ thống phải đếm to phiếu bầu.',
  ])
    expect(lintExample('missing-shall', `### Requirement: A\n${text}\n`).diagnostics).toEqual([]);
});

test('similar-capability distinguishes a typo from a distinct name', () => {
  const isReported = (name) => lintExample('similar-capability', name, 'capability').diagnostics.length > 0;
  expect(['auth-user', 'user_auth', 'votng', 'api-v2', 'rating'].map(isReported)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('ui-vocabulary reports the configured words, and suggests their replacements', () => {
  const { diagnostics } = lintExample(
    'ui-vocabulary',
    formatScenarioExample('One', 'When she taps c++'),
    undefined,
    'lint:\n  ui-vocabulary: [error, { tags: [], words: { tap: choose, c++: code } }]\n',
  );
  expect(diagnostics).toMatchObject([{ severity: 'error', hint: 'Say "choose" for "tap". Say "code" for "c++".' }]);
});

test('spec-ignore suppresses a warning in its own scenario or requirement, and never an error', () => {
  const text = `${formatScenarioExample('Suppressed', '# spec-ignore: vague-outcome\nThen it works')}\n${formatScenarioExample('Reported', 'Then it works')}`;
  expect(lintExample('vague-outcome', text).diagnostics).toHaveLength(1);
  expect(
    lintExample('vague-outcome', `### Requirement: A\n<!-- spec-ignore: missing-action, vague-outcome -->\n\n${text}`)
      .diagnostics,
  ).toEqual([]);
  expect(lintExample('vague-outcome', text, undefined, 'lint:\n  vague-outcome: error\n').diagnostics).toHaveLength(2);
});

test('no-witness ignores file paths, because an action may create the file', () => {
  const renderScenarios = (name) =>
    `${formatScenarioExample('Given', `Given "${name}" exists\nThen it stays`)}\n${formatScenarioExample('Made', `When it runs\nThen "${name}" is there`)}`;
  expect(
    ['out/a', 'a.txt', 'ann@example.com'].map(
      (name) => lintExample('no-witness', renderScenarios(name)).diagnostics.length,
    ),
  ).toEqual([0, 0, 1]);
});
