import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { indexTestReport } from '../../src/testing/evaluate-linked-scenario.ts';
import { getTestId } from '../../src/testing/links/test-report.ts';
import { createJUnitTestReport, parseJUnitReport } from '../../src/testing/reports/junit/linked-tests.ts';

// Each fixture is the output of the runner and major version in its name, without the runner's own stack frames.
const FIXTURE_DIRECTORY = path.join(import.meta.dirname, 'junit-reports');

function readFixture(name) {
  const fixturePath = path.join(FIXTURE_DIRECTORY, name);
  return fs.statSync(fixturePath).isDirectory()
    ? fs.readdirSync(fixturePath).flatMap((file) => readFixture(`${name}/${file}`))
    : [fs.readFileSync(fixturePath)];
}

function createReport(contents, { root = '/checkout', testIds = [] } = {}) {
  const toProjectPath = (file) => path.posix.relative(root, path.posix.resolve(root, file));
  return createJUnitTestReport(
    [contents].flat().map((content) => parseJUnitReport(Buffer.from(content))),
    {
      testIds,
      toProjectPath,
      findProjectFile: (file) => (file.startsWith(`${root}/`) ? toProjectPath(file) : undefined),
      readSource: () => readFixture('playwright-source.txt').toString(),
    },
  );
}

/** Maps each id to the status of its worst row, with `hook` for the failure of a hook. */
const getStatuses = ({ rows }) =>
  Object.fromEntries(
    [...Map.groupBy(rows, getTestId)].map(([id, testRows]) => {
      const { status, inHook } = testRows.find((row) => row.status !== 'passed') ?? testRows[0];
      return [id, inHook ? 'hook' : status];
    }),
  );

const formatCase = (className, name, { file, body = '' } = {}) =>
  `<testcase classname="${className}" name="${name}"${file ? ` file="${file}"` : ''}>${body}</testcase>`;
const formatSuite = (...cases) => `<testsuite name="suite">${cases.join('')}</testsuite>`;
const FAILED = { body: '<failure message="unbalanced"/>' };

describe('a failed hook in a JUnit report fails the tests in its scope, and no other', () => {
  const JVM_STATUSES = {
    'shop.LoanTest > outer': 'hook',
    'shop.LoanTest$Due > fallsDue': 'hook',
    'shop.LoanTest$Late > fined': 'hook',
    'shop.LoanTestHelperTest > outer': 'passed',
    'shop.LoanTestHelperTest$Inner > nested': 'hook',
    'shop.LoanTestHelperTest$Sibling > nested': 'passed',
    'shop.FeeTest > plain': 'passed',
  };

  test.each(
    Object.entries({
      'mocha-12-xunit.xml': {
        'test/other.cjs > Mocha Tests > top': 'passed',
        'test/loans.cjs > API v1.0 > outer': 'passed',
        'test/loans.cjs > API v1.0 after each > falls due': 'hook',
        'test/loans.cjs > API v1.0 after all > first': 'hook',
        'test/loans.cjs > API v1.0 after all > last': 'hook',
        'test/loans.cjs > API v1.0 after all inner > nested': 'hook',
        'test/loans.cjs > API v1.0 after all too > unrelated': 'passed',
        'test/loans.cjs > API v1.0 before each > first': 'hook',
        'test/loans.cjs > API v1.0 wide inner > nested': 'hook',
        'test/loans.cjs > API v1.0 only suites inner > nested': 'hook',
        'test/other.cjs > API v2.0 > outer': 'passed',
      },
      'mocha-12-xunit-root-hook.xml': {
        'test/other.cjs > Mocha Tests > top': 'hook',
        'test/other.cjs > API v2.0 > outer': 'hook',
      },
      'mocha-junit-reporter-2.xml': {
        'top > top': 'passed',
        'test/loans.cjs > API v1.0 outer': 'passed',
        'test/loans.cjs > API v1.0 after each falls due': 'hook',
        'test/loans.cjs > API v1.0 after all first': 'hook',
        'test/loans.cjs > API v1.0 after all last': 'hook',
        'test/loans.cjs > API v1.0 after all inner nested': 'hook',
        'test/loans.cjs > API v1.0 after all too unrelated': 'passed',
        'test/loans.cjs > API v1.0 before each first': 'hook',
        'test/loans.cjs > API v1.0 wide inner nested': 'hook',
        'test/loans.cjs > API v1.0 only suites inner nested': 'hook',
        'test/other.cjs > API v2.0 outer': 'passed',
      },
      'mocha-junit-reporter-2-root-hook.xml': { 'top > top': 'hook', 'test/other.cjs > API v2.0 outer': 'hook' },
      'jest-junit-17.xml': {
        'API v1.0 falls due > API v1.0 falls due': 'hook',
        'fees accrue > fees accrue': 'hook',
        'other passes > other passes': 'passed',
        'other fails > other fails': 'failed',
        ' top >  top': 'hook',
      },
      'vitest-5.xml': {
        'loans.test.mjs > API v1.0 > outer': 'passed',
        'loans.test.mjs > API v1.0 > due > first': 'hook',
        'loans.test.mjs > API v1.0 > due > inner > nested': 'hook',
        'loans.test.mjs > fees > accrue': 'passed',
        'top.test.mjs > top': 'hook',
      },
      'node-26.xml': {
        'n.mjs > API v1.0 > falls due': 'passed',
        'n.mjs > API v1.0.inner > n': 'passed',
        'n.mjs > fees > accrue': 'passed',
        'n2.mjs > test > top': 'hook',
      },
      'playwright-1.66.xml': {
        'loans.spec.js > outer': 'passed',
        'loans.spec.js > due › first': 'hook',
        'loans.spec.js > due › inner › last': 'failed',
        'loans.spec.js > slow › first': 'hook',
        'loans.spec.js > slow › last': 'failed',
        'loans.spec.js > fees › first': 'passed',
        'loans.spec.js > fees › last': 'failed',
        'loans.spec.js > expected': 'skipped',
      },
      'pytest-9.xml': {
        'tests.test_loans > test_due': 'hook',
        'tests.test_loans > test_account': 'failed',
        'tests.test_loans.TestFees > test_first': 'hook',
        'tests.test_loans.TestFees > test_last': 'failed',
        'tests.test_loans.Unit > test_first': 'hook',
        'tests.test_loans.Unit > test_last': 'failed',
        'tests.test_loans > test_unrelated': 'failed',
        'tests.test_other > test_other': 'passed',
      },
      'surefire-2': {
        ...JVM_STATUSES,
        'shop.FeeTest > due{int}': 'failed',
        'shop.FeeTest > fee{int}': 'passed',
        'shop.FeeTest > again{RepetitionInfo}': 'failed',
      },
      'gradle-9': {
        ...JVM_STATUSES,
        'shop.FeeTest > [1] 7': 'failed',
        'shop.FeeTest > [2] 8': 'failed',
        'shop.FeeTest > [1] 1': 'passed',
        'shop.FeeTest > [2] 2': 'passed',
        'shop.FeeTest > repetition 1 of 2': 'failed',
        'shop.FeeTest > repetition 2 of 2': 'failed',
      },
    }),
  )('%s', (fixture, expectedStatuses) => {
    const report = createReport(readFixture(fixture));
    expect(getStatuses(report)).toEqual(expectedStatuses);
    expect(report.errors).toEqual([]);
  });

  test.each([
    ['@pytest.fixture\n    def ledger():', []],
    ['def teardown_method(self):', []],
    ['@classmethod\n    def teardown_class(cls):', ['class']],
    ['@pytest.fixture(autouse=True, scope="class")\n    def ledger():', ['class']],
    ['@pytest.fixture(scope="module")\n    def ledger():', ['module', 'class']],
    ['tests/api/test_a.py:6: in ledger', ['module', 'class']],
    ['@pytest.fixture(scope="package")\n    def db():\ntests/api/conftest.py:6: Error', ['package', 'module', 'class']],
    [
      '@pytest.fixture(scope="session")\n    def db():\nconftest.py:6: Error',
      ['session', 'package', 'module', 'class'],
    ],
  ])('pytest with the traceback %j', (traceback, expectedNames) => {
    const { rows } = createReport(
      formatSuite(
        formatCase('tests.test_root', 'session'),
        formatCase('tests.api.test_ab', 'package'),
        formatCase('tests.api.test_a', 'module'),
        formatCase('tests.api.test_a.TestDue', 'class'),
        formatCase('tests.api.test_a.TestDue', 'last', {
          body: `<error message="failed on teardown with x">${traceback}</error>`,
        }),
      ),
    );
    expect(rows.flatMap((row) => (row.inHook ? row.path : []))).toEqual(expectedNames);
  });

  test('mocha with an earlier suite whose title starts with that of the hook', () => {
    const report = formatSuite(
      formatCase('loans archive', 'lists'),
      formatCase('loans', 'falls due'),
      formatCase('loans', '&quot;after all&quot; hook for &quot;falls due&quot;', FAILED),
    );
    expect(getStatuses(createReport(report))).toEqual({
      'loans archive > lists': 'passed',
      'loans > falls due': 'hook',
    });
  });

  test('a failure element of a suite', () => {
    const report = `<testsuites>${formatSuite(formatCase('a', 'due'), FAILED.body)}${formatSuite(formatCase('b', 'due'))}</testsuites>`;
    expect(getStatuses(createReport(report))).toEqual({ 'a > due': 'hook', 'b > due': 'passed' });
  });

  test('a test that the hook kept from running has its message', () => {
    const id = 'shop.LoanTest$Due > fallsDue';
    const report = formatSuite(formatCase('shop.LoanTest', 'initializationError', FAILED));
    const { rows } = createReport(report, { testIds: [id, 'shop.FeeTest > plain'] });
    expect(rows.map((row) => [getTestId(row), row.status, row.message])).toEqual([
      [id, 'failed', 'The test did not run. initializationError\nunbalanced'],
    ]);
  });
});

describe('a JUnit report', () => {
  test.each([
    formatSuite(FAILED.body),
    formatSuite(formatCase('', 'Uncaught error outside test suite', FAILED)),
    formatSuite(formatCase('', 'tests.test_a', { body: '<error message="collection failure"/>' })),
    `<testsuite name="vitest unhandled errors">${formatCase('vitest unhandled errors', 'Unhandled Rejection', FAILED)}</testsuite>`,
  ])('fails the run for an error outside every suite: %s', (report) => {
    expect(createReport(report)).toEqual({
      rows: [],
      errors: [{ message: expect.stringContaining('outside its tests') }],
    });
  });

  test('fails all the indexed rows of a class if they are interleaved', () => {
    const cases = ['[1] 7', '[1] a', '[2] b'].map((name) => formatCase('Fee', name));
    const report = formatSuite(...cases, formatCase('Fee', '[2] 8', FAILED), formatCase('Fee', 'plain()'));
    expect(createReport(report).rows.map(({ status }) => status)).toEqual([...Array(4).fill('failed'), 'passed']);
  });

  const encodeUtf16 = (text) => Buffer.from(text, 'utf16le');
  const formatDocument = (encoding) =>
    `<?xml version="1.0" encoding="${encoding}"?>${formatSuite(formatCase('Prêt', 'fällig'))}`;
  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${formatDocument('UTF-8')}`)],
    ['UTF-16LE', encodeUtf16(`\uFEFF${formatDocument('UTF-16')}`)],
    ['UTF-16BE', encodeUtf16(`\uFEFF${formatDocument('UTF-16')}`).swap16()],
    ['UTF-16LE without a BOM', encodeUtf16(formatDocument('UTF-16LE'))],
    ['UTF-8 that declares UTF-16', Buffer.from(formatDocument('utf-16'))],
    ['ISO-8859-1', Buffer.from(formatDocument('ISO-8859-1'), 'latin1')],
    [
      'UTF-8 that quotes HTML',
      formatSuite(formatCase('Prêt', 'fällig', { body: '<system-out><meta charset="latin1"/></system-out>' })),
    ],
  ])('has the same ids in %s', (_, content) => {
    expect(getStatuses(createReport(content))).toEqual({ 'Prêt > fällig': 'passed' });
  });

  test('may have character references that XML forbids', () => {
    const body = '<failure message="&#27;[31mred&#x1B;[0m&#0;&#xFFFF;&#9999999;&#10;&#60; &#55357;&#56832;"/>';
    expect(createReport(formatSuite(formatCase('Loan', 'due&#27;', { body }))).rows).toMatchObject([
      { path: ['due'], message: 'red\n< 😀' },
    ]);
  });
});

describe('the id of a JUnit test', () => {
  const listResolvedIds = (report, id) => indexTestReport(report).rows.get(id)?.map(getTestId);

  // The last column is the id that earlier versions stored in the checkout /home/loans.
  test.each([
    ['loans', 'test/a.js', 'test/a.js > loans > due', 'test/a.js > due'],
    ['fees', 'test/fees.js', 'test/fees.js > due', 'test/fees.js > due'],
    ['API v1.0', 'test/a.js', 'test/a.js > API v1.0 > due', 'test/a.js > 0 > due'],
    ['Loan.prototype.renew', 'Loan.js', 'Loan.js > Loan.prototype.renew > due', 'Loan.js > renew > due'],
    ['ends here.', 'a.bats', 'a.bats > ends here. > due', 'a.bats > due'],
    ['test/a.test.ts', 'test/a.test.ts', 'test/a.test.ts > due', 'test/a.test.ts > due'],
    ['Tests\\Unit\\LoanTest', 'LoanTest.php', 'LoanTest.php > due', 'LoanTest.php > due'],
    ['test_a.TestLoan', 'test_a.py', 'test_a.py > TestLoan > due', 'test_a.py > TestLoan > due'],
    ['test_a.TestA.TestB', 'test_a.py', 'test_a.py > TestA.TestB > due', 'test_a.py > TestB > due'],
    ['{root}/test/a.js', undefined, 'test/a.js > due', '/home/loans/test/a.js > due'],
  ])(
    'in the class %s is the same in every checkout, and its earlier id still resolves',
    (className, file, id, legacyId) => {
      const createReportIn = (root) =>
        createReport(
          formatSuite(formatCase(className.replace('{root}', root), 'due', { file: file && `${root}/${file}` })),
          { root },
        );
      for (const root of ['/home/loans', '/ci']) expect(createReportIn(root).rows.map(getTestId)).toEqual([id]);
      expect(listResolvedIds(createReportIn('/home/loans'), legacyId)).toEqual([id]);
    },
  );

  test('that two suites shared in an earlier version resolves to both tests', () => {
    const report = createReport(
      formatSuite(...['v1.0', 'v2.0'].map((name) => formatCase(name, 'due', { file: 'a.js' }))),
    );
    expect(listResolvedIds(report, 'a.js > 0 > due')).toEqual(['a.js > v1.0 > due', 'a.js > v2.0 > due']);
    expect(listResolvedIds(report, 'a.js > v1.0 > due')).toEqual(['a.js > v1.0 > due']);
  });

  test('that an earlier version decoded as UTF-8 still resolves', () => {
    const text = `<?xml version="1.0" encoding="ISO-8859-1"?>${formatSuite(formatCase('Loan', 'fällig'))}`;
    expect(listResolvedIds(createReport(Buffer.from(text, 'latin1')), 'Loan > f\uFFFDllig')).toEqual(['Loan > fällig']);
  });
});
