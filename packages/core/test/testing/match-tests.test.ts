import { describe, expect, test } from 'vitest';
import { matchTests } from '../../src/testing/links/match-tests.ts';

const IDS_BY_RUNNER = {
  pytest: ['api/tests/a.py > TestX > test_b', 'api/tests/a.py > TestX > test_bc', 'api/tests/[id]/b.py > test_b'],
  cargo: [
    'src/lib.rs > loans > tests > due',
    'src/lib.rs > old > loans > tests > due',
    'tests/a.rs > late',
    'tests/b.rs > late',
  ],
  go: ['loan/a_test.go > TestDue', 'loan/a_test.go > TestDueSoon', 'a/a_test.go > TestNew', 'b/a_test.go > TestNew'],
  junit: [
    'com.x.LoanTest > due',
    'com.x.LoanTest > dueSoon',
    'com.x.LoanTest$Late > fines',
    'com.x.FeeTest > sums',
    'org.com.x.FeeTest > sums',
    'src/test/com/x/CartTest.java > adds',
  ],
  jest: ['web/a.test.js > a cart > adds', 'web/a.test.js > a cart > adds twice', 'web/a.test.js > Home › Cart > opens'],
  playwright: ['e2e/sub/a.spec.ts > a page > loads', 'e2e/sub/a.spec.ts > a page > loads @smoke'],
  vitest: [
    'packages/one/test/a.test.ts > works',
    'packages/two/test/a.test.ts > works',
    'packages/two/test/b.test.ts > works',
  ],
  mocha: [
    'test/m.js > a loan > falls due',
    'test/m.js > a loan > falls due soon',
    'test/m.js > x > y z',
    'test/m.js > x y > z',
  ],
  node: [
    'test/n.js > a fee > is due',
    'test/n.js > a fee > is due soon',
    'test/n.js > is paid',
    'test/n.js > a fee > is paid',
  ],
};
const ROW_SUFFIXES = {
  'loan/a_test.go > TestDue': ['/row/in_7_days#01'],
  'a/a_test.go > TestNew': ['/row'],
  'b/a_test.go > TestNew': ['/row'],
  'api/tests/a.py > TestX > test_b': ['[1]', '[a::b[c] > d.e::f]'],
  'src/lib.rs > loans > tests > due': [' > case_1_week'],
};
const TESTS = [
  ...Object.entries(IDS_BY_RUNNER).flatMap(([runner, ids]) =>
    ids.map((id) => ({
      runner,
      id,
      testFile: id.split(' > ')[0],
      aliases: (ROW_SUFFIXES[id] ?? []).map((suffix) => id + suffix),
    })),
  ),
  {
    runner: 'jest',
    id: 'web/a.test.js > a sum > of %i',
    testFile: 'web/a.test.js',
    aliases: ['web/a.test.js > a sum > of 1', 'web/a.test.js > a sum > of 12'],
  },
];
const OPTIONS = {
  root: 'C:/shop',
  directories: ['.', 'api', 'web'],
  formatNames: new Map(Object.keys(IDS_BY_RUNNER).map((runner) => [runner, runner])),
};
const { pytest, cargo, go, junit, jest, playwright, vitest, mocha, node } = IDS_BY_RUNNER;

const findIds = (query) =>
  matchTests(TESTS, [query], OPTIONS)
    .get(query)
    .tests.map(({ id }) => id);

describe('matchTests', () => {
  test.each([
    ['api/tests/a.py::TestX::test_b', pytest[0]],
    ['tests/a.py::TestX::test_b[1]', `${pytest[0]}[1]`],
    ['tests/a.py::TestX::test_b[1]@loans', `${pytest[0]}[1]`],
    ['tests/a.py::TestX::test_b[a::b[c] > d.e::f]', `${pytest[0]}[a::b[c] > d.e::f]`],
    ['.\\tests\\a.py::TestX::test_b', pytest[0]],
    ['C:\\shop\\api\\tests\\a.py::TestX::test_b', pytest[0]],
    ['../api/tests/a.py::TestX::test_b', pytest[0]],
    ['tests/[id]/b.py::test_b', pytest[2]],
    ['./tests/a.py > TestX > test_b', pytest[0]],
    ['loans::tests::due', cargo[0]],
    ['loans::tests::due - should panic', cargo[0]],
    ['loans::tests::due::case_1_week', `${cargo[0]} > case_1_week`],
    ['TestDue', go[0]],
    ['TestDue/row/in_7_days#01', `${go[0]}/row/in_7_days#01`],
    ['com.x.LoanTest#due', junit[0]],
    ['com.x.LoanTest.due(int)[1]', junit[0]],
    ['LoanTest.due', junit[0]],
    ['LoanTest.due:42', junit[0]],
    ['LoanTest > due()', junit[0]],
    ['LoanTest > due(int) > [1] 7', junit[0]],
    ['LoanTest$Late#fines', junit[2]],
    ['com.x.FeeTest#sums', junit[3]],
    ['com.x.CartTest#adds', junit[5]],
    ['a cart › adds', jest[0]],
    ['a cart adds', jest[0]],
    ['a.test.js › a cart › adds', jest[0]],
    ['Home › Cart › opens', jest[2]],
    ['a sum › of 1', 'web/a.test.js > a sum > of 1'],
    ['[Mobile Safari] › sub/a.spec.ts:2:43 › a page › loads', playwright[0]],
    ['[chromium] › e2e\\sub\\a.spec.ts:2:43 › a page › loads @slow @fast', playwright[0]],
    ['e2e/sub/a.spec.ts:3:1 › a page › loads @smoke @slow', playwright[1]],
    ['|unit| test/b.test.ts > works', vitest[2]],
    ['[unit] test/b.test.ts > works', vitest[2]],
    [' unit  test/b.test.ts > works', vitest[2]],
    ['|@shop/one| test/a.test.ts > works', vitest[0]],
    ['a loan falls due', mocha[0]],
    ['a loan\n       falls due:', mocha[0]],
    ['is due', node[0]],
    ['a fee > is due', node[0]],
  ])('resolves the native id %s', (query, expectedId) => {
    expect(matchTests(TESTS, [query], OPTIONS).get(query)).toMatchObject({
      tests: [{ id: expectedId }],
      isWholeId: true,
    });
  });

  test.each([
    ['late', cargo.slice(2)],
    ['TestNew/row', go.slice(2).map((id) => `${id}/row`)],
    ['FeeTest.sums', junit.slice(3, 5)],
    ['|unit| test/a.test.ts > works', vitest.slice(0, 2)],
    ['x y z', mocha.slice(2)],
    ['is paid', node.slice(2)],
    ['tests/a.py::TestX', pytest.slice(0, 2)],
  ])('returns every choice for %s', (query, expectedIds) => {
    expect(findIds(query)).toEqual(expectedIds);
  });

  test.each([
    '',
    ' ',
    'tests/b.py::TestX::test_b',
    'org.y.LoanTest#due',
    'TestAbsent/TestDue',
    'TestDue/absent',
    'tests/a.py::TestX::test_b[999]',
    'loans::tests::due::case_9',
    'com.x.LoanTest > due [403] refuses',
    'web/a.test.js > a cart > adds @bob',
    'new::loans::tests::due',
  ])('finds no test for "%s"', (query) => {
    expect(findIds(query)).toEqual([]);
  });

  test('prefers a test to its alias from an earlier version, which still matches exactly', () => {
    const [id, alias] = ['src/x/PayTest.java > pays', 'old/x/PayTest.java > pays'];
    const tests = [{ runner: 'junit', id, testFile: 'src/x/PayTest.java', aliases: [alias] }];
    expect([...matchTests(tests, ['x.PayTest#pays', alias], OPTIONS).values()]).toMatchObject([
      { tests: [{ id }] },
      { tests: [{ id: alias }] },
    ]);
  });

  test('finds substrings of different lengths in one call, and prefers a test to its rows', () => {
    const matches = matchTests(TESTS, ['twice', 'DueSoon', 'sum > of', 'm > of 12'], OPTIONS);
    expect([...matches.values()].map(({ tests }) => tests.map(({ id }) => id))).toEqual([
      [jest[1]],
      [go[1]],
      ['web/a.test.js > a sum > of %i'],
      ['web/a.test.js > a sum > of 12'],
    ]);
  });
});
