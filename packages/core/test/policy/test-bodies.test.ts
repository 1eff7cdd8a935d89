import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createTestBodyFinder, getOwnDigest } from '../../src/policy/test-bodies/test-bodies.ts';

const computeDigest = (text) => createHash('sha256').update(text).digest('hex');
const findBody = (file, text, id) => createTestBodyFinder(file, text, computeDigest)(id);

/** In each source, a number that starts with 1 affects the test, and one that starts with 9 does not. */
const SOURCES = [
  {
    file: 'test/loan.test.ts',
    id: 'test/loan.test.ts > a loan > due in 11',
    assertion: 'checkDue(loan, days);',
    formatting: [
      ["'a loan'", '"a loan"'],
      ['(days) => {', 'days => { // Due.\n'],
    ],
    text: `import { beforeEach, describe, expect, it } from 'vitest';
import { lend } from '../src/loan.ts';
const GRACE: number = 12, FINE = 91;
const days = 92;
const rows = [11];
rows.push(13);
function checkDue(loan, days) { expect(loan.due).toBe(days + GRACE); }
it.todo('pending 93');
describe('a loan', () => {
  let loan;
  beforeEach(() => { loan = lend(14); });
  it.each(rows)('due in %i', (days) => { loan.renew(15); checkDue(loan, days); });
  it('charges', () => { expect(loan.fine).toBe(FINE + 94); });
});
describe('a parcel', () => {
  beforeEach(() => lend(95));
  it.each([96])('due in %i', () => expect(97).toBe(days));
});`,
  },
  {
    file: 'test/loan.test.mjs',
    id: 'test/loan.test.mjs > due in 11',
    assertion: 'equal(lend(days), 12);',
    formatting: [['const days of', 'const  days  of']],
    text: `import { equal } from 'node:assert';
import { lend } from '../src/loan.mjs';
for (const days of [11]) {
  test(\`due in \${days}\`, () => { lend(13); equal(lend(days), 12); });
  test(\`late \${days}\`, () => equal(91, 92));
}
function defineFineTest(fine) { test('fine', () => equal(fine, 93)); }
defineFineTest(94);`,
  },
  {
    file: 'tests/test_loan.py',
    id: 'tests/test_loan.py > TestLoan > test_due[11]',
    assertion: 'self.compare(loan, days)',
    formatting: [
      ['"days", [11]', "\n        'days',\n        [11,],\n    "],
      ['        loan.renew', '        """Due."""\n        loan.renew'],
    ],
    text: `import pytest
from lending import lend
GRACE = 12
FINE = 91
@pytest.fixture
def loan():
    return lend(13)
@pytest.fixture(autouse=True)
def clock():
    return 14
def test_due():
    assert FINE == 92
class TestLoan:
    def compare(self, loan, days):
        assert loan.due == days + GRACE
    @pytest.mark.parametrize("days", [11])
    def test_due(self, loan, days):
        loan.renew(15)
        self.compare(loan, days)
    def test_fine(self):
        assert FINE == 93
`,
  },
  {
    file: 'loan_test.go',
    id: 'loan_test.go > TestDue',
    assertion: 't.Errorf("}")',
    formatting: [['{{11}}', '{\n\t{11}, // Due.\n}']],
    text: `package loan
import "testing"
const (
\tgrace = 12
\tfine = 91
)
var rows = []struct{ days int }{{11}}
func newLoan() Loan { return Lend(13) }
func TestDue(t *testing.T) {
\tif newLoan().Due != rows[0].days+grace+14 { t.Errorf("}") }
}
func TestFine(t *testing.T) { if fine != 92 { t.Fail() } }
`,
  },
  {
    file: 'src/lib.rs',
    id: 'src/lib.rs > tests > falls_due',
    assertion: 'assert_eq!(due(), days + GRACE);',
    formatting: [['days + GRACE)', '\n days + GRACE,\n)']],
    text: `pub fn due<'a>() -> u32 { 91 }
#[cfg(test)]
mod tests {
    use super::*;
    const GRACE: u32 = 12;
    #[rstest]
    #[case(11)]
    fn falls_due(#[case] days: u32) { let _ = GRACE; assert_eq!(due(), days + GRACE); }
    #[test]
    fn charges() { assert_eq!(92, 93); }
}`,
  },
  {
    file: 'src/test/java/app/LoanTest.java',
    id: 'app.LoanTest > fallsDue(int)[1]',
    assertion: 'assertEquals(days + GRACE, loan.due());',
    formatting: [['Exception {', 'Exception\n  { /* Due. */']],
    text: `package app;
class LoanTest {
  static final int GRACE = 12;
  static final int FINE = 91;
  @BeforeEach void lend() { loan = new Loan(13); }
  static int[] rows() { return new int[] {11}; }
  @ParameterizedTest @MethodSource("rows")
  void fallsDue(int days) throws Exception { loan.renew(14); assertEquals(days + GRACE, loan.due()); }
  @Test void charges() { assertEquals(92, FINE); }
}`,
  },
];

describe.each(SOURCES)('the body of $id', ({ file, id, text, assertion, formatting }) => {
  const body = findBody(file, text, id);

  test('covers its rows, constants, helpers and fixtures, and nothing else', () => {
    const numbers = text.match(/\b[19]\d\b/g);
    const isCovered = (number) => findBody(file, text.replace(number, '0'), id).digest !== body.digest;
    expect(numbers.filter(isCovered)).toEqual(numbers.filter((number) => number.startsWith('1')));
  });

  test('ignores formatting and comments', () => {
    for (const [from, to] of formatting) {
      expect(text).toContain(from);
      expect(findBody(file, text.replace(from, to).replaceAll('\n', '\r\n'), id).digest).toBe(body.digest);
    }
  });

  test('has no assertions after their removal', () => {
    expect(body.assertions).toBe('present');
    expect(findBody(file, text.replace(assertion, ''), id).assertions).toBe('absent');
  });
});

test('a renamed and moved test has the same own digest', () => {
  const before = findBody('a.test.js', "it('due', () => expect(due).toBe(7));", 'a.test.js > due');
  const text = "describe('loan', () => { beforeEach(reset); test('ends', () => expect(due).toBe(7)); });";
  expect(getOwnDigest(findBody('b.test.js', text, 'b.test.js > loan > ends').digest)).toBe(getOwnDigest(before.digest));
});

test.each([
  ['test/a.test.js', './shared.js', 'unknown'],
  ['src/a.test.js', '../test/helpers.js', 'unknown'],
  ['src/a.test.js', './loan.js', 'absent'],
])('in %s, a call to a function from %s has %s assertions', (file, source, expected) => {
  const text = `import { run } from '${source}';\nit('due', () => run(7));`;
  expect(findBody(file, text, `${file} > due`).assertions).toBe(expected);
});

test.each([
  ['a.test.js', 'it(row.name, () => {});'],
  ['a.test.js', "it('due', () => {"],
  ['a_spec.rb', "it 'due' do\nend"],
])('%s has no known body for %j', (file, text) => {
  expect(findBody(file, text, `${file} > due`)).toBeUndefined();
});
