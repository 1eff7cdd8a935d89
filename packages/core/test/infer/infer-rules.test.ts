import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inferRules } from '../../src/infer/infer-rules.ts';
import { createSource } from '../../src/model/source.ts';
import { parseSpec } from '../../src/parser/parse-spec.ts';

const renderScenario = (name, body, infoString = 'gherkin') =>
  `#### Scenario: ${name}\n\`\`\`${infoString}\n${body}\n\`\`\`\n`;

function inferFromScenarios(...scenarios) {
  const spec = parseSpec(createSource('spec.md', `### Requirement: R\n${scenarios.join('')}`), {
    capability: 'x',
    kind: 'truth',
    runsBullets: false,
  });
  expect(spec.diagnostics).toEqual([]);
  return inferRules(spec);
}

/** Returns the inference for a table whose last column is the outcome. In `text`, `;` separates rows and `,` cells. */
function inferFromTable(text) {
  const rows = text.split(';').map((row) => row.split(','));
  const placeholders = rows[0].map((name) => `<${name}>`);
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return inferFromScenarios(
    renderScenario(
      'T',
      `Given ${placeholders.slice(0, -1).join(' ')}\nThen it is ${placeholders.at(-1)}\nExamples:\n${table}`,
    ),
  )[0];
}

/** Renders a scenario from comma-separated steps, in which each capital letter becomes a quoted name. */
function renderFactScenario(name, given, then) {
  const renderSteps = (keyword, text) => text.split(',').map((step) => `${keyword} ${step.replace(/[A-Z]/g, '"$&"')}`);
  return renderScenario(name, [...renderSteps('Given', given), ...renderSteps('Then', then)].join('\n'));
}

const formatRule = ({ statement }) => statement.map((line) => line.replace(/ \(\d+ examples?\)$/, '')).join('; ');
const listQuestionTexts = ({ questions }) => questions.map(({ text }) => text);

describe('from a table', () => {
  test.each([
    ['age,fare;5,child;10,child;60,adult', 'fare is "child" when age ≤ 10; fare is "adult" when age ≥ 60'],
    ['t,ok;-5,no;0,yes;35,yes;36,no', 'ok is "no" when t ≤ -5; ok is "yes" when 0 ≤ t ≤ 35; ok is "no" when t ≥ 36'],
    ['land,vat;UK,20;FR,20;DE,19', 'vat is 20 when land is "UK" or "FR"; vat is 19 when land is "DE"'],
    ['age,card,o;17,y,no;18,y,yes;40,n,no;40,y,yes', 'o is "yes" when age ≥ 18 and card is "y"; o is "no" otherwise'],
    ['a,b,o;x,1,x;y,1,y;z,2,z', 'o is the same as a throughout; It needs no condition on b.'],
    [
      'has,asks,o;100,50,ok;100,100,ok;100,101,no;20,50,no;500,300,ok',
      'o is "no" when has < asks; o is "ok" otherwise',
    ],
    ['start,eaten,left;12,5,7;20,5,15', 'left is start - eaten throughout'],
    ['n,sum;1,5;2,10;9,45;10,45;20,90;40,180', 'sum is 5 × n when n ≤ 9; sum is 4.5 × n when n ≥ 10'],
    ['name,o;Al,Hi Al!;Bo,Hi Bo!', 'o is "Hi <name>!" throughout'],
    [
      'w,o;a,weak;abc,weak;abcdefg,weak;abcdefgh,ok;correct horse,ok;zzzzzzzzzz,ok',
      'o is "weak" when the length of w ≤ 7; o is "ok" when the length of w ≥ 8',
    ],
    ['a,o;1,x;2,x', 'o is always "x"'],
  ])('%s', (table, expectedRule) => {
    expect(formatRule(inferFromTable(table))).toBe(expectedRule);
  });

  test.each([
    ['age,o;10,no;60,yes', ['nothing between 10 and 60: where is the limit for age?']],
    ['age,o;17,no;18,yes', []],
    ['sum,o;$49.99,no;$50.00,yes', []],
    ['day,o;2023-02-28,no;2023-03-01,yes', []],
    ['day,o;2024-02-28,no;2024-03-01,yes', ['nothing between 2024-02-28 and 2024-03-01: where is the limit for day?']],
    ['a,b,o;1,7,no;2,8,yes', ['b would explain the examples as well as a: which decides?']],
    ['a,b,o;1,7,no;2,7,yes', ['b is 7 in every example: does another value change anything?']],
    ['a,b,o;x,p,1;y,p,0;x,q,0', ['no example has a "y" with b "q": what happens then?']],
  ])('lists the questions for %s', (table, expectedQuestions) => {
    expect(listQuestionTexts(inferFromTable(table))).toEqual(expectedQuestions);
  });

  test.each(['n,o;1,1;2,4;3,9;4,16;5,25;6,36', 'n,o;1,a;2,b;3,a;4,b;5,a;6,b;7,a', 'n,o;1,x;1,y;2,y'])(
    'no rule fits %s',
    (table) => {
      expect(inferFromTable(table)).toMatchObject({
        fits: false,
        statement: [expect.stringContaining('No rule fits o')],
      });
    },
  );

  test('finds any threshold between the two examples nearest to it', async () => {
    const valuesArbitrary = fc.uniqueArray(fc.integer({ min: -500, max: 500 }), { minLength: 2, maxLength: 30 });
    await fc.assert(
      fc.property(valuesArbitrary, fc.nat(), (values, randomInteger) => {
        const sortedValues = values.toSorted((a, b) => a - b);
        const [lowerValue, threshold] = sortedValues.slice(randomInteger % (sortedValues.length - 1));
        const rule = formatRule(
          inferFromTable(`n,o;${values.map((value) => `${value},${value < threshold ? 'low' : 'high'}`).join(';')}`),
        );
        expect(rule).toBe(`o is "low" when n ≤ ${lowerValue}; o is "high" when n ≥ ${threshold}`);
      }),
    );
  });

  test('reports the exceptions to a rule among 10,000 rows', () => {
    const rows = Array.from(
      { length: 10_000 },
      (_, index) => `${index},${index >= 4000 !== (index % 500 === 250) ? 'y' : 'n'}`,
    );
    const inference = inferFromTable(`a,o;${rows.join(';')}`);
    expect(formatRule(inference)).toContain('a ≤ 3999, which holds for all but 20 of 10000');
    expect(listQuestionTexts(inference)[0]).toContain('| 250 | y |');
  });
});

describe('from facts', () => {
  test.each([
    ['A begat B,B begat C', 'A tops C,A does not top B', 'X tops Y when X begat A and A begat Y'],
    ['A begat B', 'B is a child of A', 'X is a child of Y when Y begat X'],
    ['P begat Q,P begat R', 'Q is kin to R,Q is not kin to Q', 'X is kin to Y when A begat X and A begat Y'],
    ['U joins T,T holds R,R opens D', 'U can read D', 'X can read Y when X joins A and A holds B and B opens Y'],
    ['A begat C,B begat C,A is a man', 'A fathered C,B never fathered C', 'X fathered Y when X begat Y and X is a man'],
    [
      'A begat B,B begat C',
      'A precedes B,A precedes C',
      'X precedes Y when X begat Y, directly or through any number of others',
    ],
    [
      'A likes B,C hates D',
      'A knows B,C knows D',
      'No rule fits: the examples in which it holds share no chain of up to 4 facts.',
    ],
  ])('%s: %s', (given, then, expectedRule) => {
    expect(inferFromScenarios(renderFactScenario('S', given, then)).map(formatRule)).toEqual([expectedRule]);
  });

  test('reports an example with no fact chain, and a negated example that the rule covers', () => {
    const [{ questions }] = inferFromScenarios(
      renderFactScenario('Plain', 'A begat B,B begat C', 'A tops C'),
      renderFactScenario('Loose', 'A begat B', 'A tops Z'),
      renderFactScenario('Denied', 'D begat E,E begat F', "D doesn't top F"),
    );
    expect(questions).toMatchObject([
      { kind: 'unconnected', text: expect.stringContaining('"Loose"') },
      { kind: 'covered', text: expect.stringContaining('"Denied"') },
    ]);
  });

  test('reports when there are too many facts to search', () => {
    const names = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    const given = names.flatMap((a) => names.map((b) => `${a} knows ${b}`)).join();
    expect(formatRule(inferFromScenarios(renderFactScenario('Crowd', given, 'A greets B'))[0])).toContain(
      'too many facts',
    );
  });
});

test('scenarios with the same step template form a table', () => {
  const [inference] = inferFromScenarios(
    renderScenario('Few', 'When 2 items are bought\nThen it ships'),
    renderScenario('Many', 'When 50 items are bought\nThen it is refused'),
  );
  expect(formatRule(inference)).toBe(
    'the outcome is "it ships" when items ≤ 2; the outcome is "it is refused" when items ≥ 50',
  );
});

test('bulleted scenarios form a table, in which an outcome may be negated', () => {
  const renderBulletScenario = (age, verb) =>
    `#### Scenario: At ${age}\n- **WHEN** a user of ${age} years signs up\n- **THEN** the account ${verb} made\n`;
  expect(formatRule(inferFromScenarios(renderBulletScenario(12, 'is not'), renderBulletScenario(18, 'is'))[0])).toBe(
    '"the account is made" is false when years ≤ 12; "the account is made" is true when years ≥ 18',
  );
});

test('data cases form a table', () => {
  const renderPriceCase = (rate, amount) =>
    renderScenario(
      `At ${rate}`,
      `given: {rate: ${rate}}\nwhen: {amount: ${amount}}\nthen: {price: ${rate * amount}}`,
      'yaml case',
    );
  expect(
    inferFromScenarios(renderPriceCase(2, 3), renderPriceCase(4, 7), renderPriceCase(5, 2)).map(formatRule),
  ).toEqual(['price is rate × amount throughout']);
});

test('scenarios with different step templates produce no inference', () => {
  expect(
    inferFromScenarios(
      renderScenario('A', 'When it rains\nThen it is wet'),
      renderScenario('B', 'When 3 suns shine\nThen it is dry'),
    ),
  ).toEqual([]);
});
