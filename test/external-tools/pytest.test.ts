// Needs pytest 9 on the PATH, with pytest-xdist and pytest-cov.

import { expect, test } from 'vitest';
import { createLinkedProject, getStatuses } from '../support/linked-project.ts';
import { Sandbox } from '../support/sandbox.ts';
import { CONFIG } from '../support/shop.ts';

const createProject = (files, testNames) => createLinkedProject({ use: 'pytest' }, files, testNames);
const DISTRIBUTION_OPTIONS = ['', '-n 2 --dist=loadgroup'];

const TEARDOWN_FILES = {
  'pytest.ini': '',
  'conftest.py': `import pytest
@pytest.fixture(scope="session")
def database():
    yield
    assert False, "connection leaked"
@pytest.fixture(scope="session")
def repository(request):
    return request.getfixturevalue("database")
@pytest.fixture(scope="session")
def clock():
    yield
`,
  'a_package/__init__.py': 'def teardown_module(): raise OSError\n',
  'a_package/test_a.py': 'def test_package_first(): pass\ndef test_package_last(): pass\n',
  'b_package/__init__.py': '',
  'b_package/conftest.py': `import pytest
@pytest.fixture(scope="package")
def server(request): request.addfinalizer(lambda: pytest.fail("still listening"))
`,
  'b_package/test_b.py': 'def test_server(server): pass\ndef test_no_server(): pass\n',
  'test_fixtures.py': `import pytest, unittest
@pytest.fixture(scope="module")
def ledger(clock):
    yield
    assert False, "ledger is unbalanced"
@pytest.fixture(scope="class")
def till(request):
    yield
    assert request.cls.is_balanced
def test_ledger(ledger): pass
def test_clock(clock): pass
def test_repository(repository): pass
def test_cached_repository(repository): pass
def test_dynamic(request): request.getfixturevalue("ledger")
class TestUnbalanced:
    is_balanced = False
    def test_unbalanced_till(self, till): pass
    def test_no_till(self): pass
class TestBalanced:
    is_balanced = True
    def test_balanced_till(self, till): pass
class TestOverride:
    @pytest.fixture
    def ledger(self): pass
    def test_overridden(self, ledger): pass
class TestXunit:
    def teardown_class(cls): raise OSError
    def test_xunit_class(self): pass
    def test_xunit_other(self): pass
class Unit(unittest.TestCase):
    @classmethod
    def tearDownClass(cls): raise OSError
    def test_unittest_class(self): pass
    def test_unittest_other(self): pass
class Cleanup(unittest.TestCase):
    def test_class_cleanup(self): self.addClassCleanup(lambda: 1 / 0)
    def test_other(self): pass
def test_module_last(): pass
`,
  'test_module.py': 'def tearDownModule(): raise OSError\ndef test_xunit_module(): pass\ndef test_other(): pass\n',
  'test_z.py': 'def test_session_last(clock): pass\n',
};

test('a teardown error fails the tests that used what was torn down, and no other', async () => {
  const failedNames = [
    ...['test_package_first', 'test_server', 'test_ledger', 'test_repository', 'test_cached_repository'],
    ...['test_dynamic', 'test_unbalanced_till', 'test_xunit_class', 'test_unittest_class', 'test_class_cleanup'],
    'test_xunit_module',
  ];
  const passedNames = [
    ...['test_no_server', 'test_clock', 'test_no_till', 'test_balanced_till', 'test_overridden'],
    ...['test_module_last', 'test_session_last'],
  ];
  const sandbox = await createProject(TEARDOWN_FILES, [...failedNames, ...passedNames]);
  for (const options of DISTRIBUTION_OPTIONS)
    expect(await getStatuses(sandbox, { PYTEST_ADDOPTS: options }), options).toEqual(
      Object.fromEntries([
        ...failedNames.map((name) => [name, 'failed']),
        ...passedNames.map((name) => [name, 'passed']),
      ]),
    );
  await sandbox.expectFailure('test', 'The teardown of the module-scoped fixture "ledger" failed.', 'is unbalanced');
});

test('every row and subtest must pass, with and without xdist', async () => {
  const source = `import pytest, unittest
def test_subtests_pass(subtests):
    with subtests.test(days=7): pass
def test_subtest_fails(subtests):
    for days in [8, 7]:
        with subtests.test(days=days): assert days == 7
def test_subtest_skips(subtests):
    with subtests.test(): pytest.skip()
class Unit(unittest.TestCase):
    def test_unittest_pass(self):
        with self.subTest(days=7): pass
    def test_unittest_fails(self):
        for days in [8, 7]:
            with self.subTest(days=days): self.assertEqual(days, 7)
@pytest.mark.xdist_group("loans")
def test_grouped(): pass
@pytest.mark.parametrize("days", [7, 8], ids=["fast", "slow"])
def test_one_deselected(days): pass
@pytest.mark.parametrize("days", [7, 8], ids=["slow", "slower"])
def test_deselected(days): pass
`;
  const expected = {
    test_subtests_pass: 'passed',
    test_subtest_fails: 'failed',
    test_subtest_skips: 'skipped',
    test_unittest_pass: 'passed',
    test_unittest_fails: 'failed',
    test_grouped: 'passed',
    test_one_deselected: 'passed',
    'test_one_deselected[fast]': 'passed',
    'test_one_deselected[slow]': 'skipped',
    test_deselected: 'skipped',
  };
  const files = { 'pytest.ini': '[pytest]\naddopts = -k "not slow"\n', 'test_loan.py': source };
  const sandbox = await createProject(files, Object.keys(expected));
  for (const options of DISTRIBUTION_OPTIONS)
    expect(await getStatuses(sandbox, { PYTEST_ADDOPTS: options }), options).toEqual(expected);
  await sandbox.expectFailure('test', 'assert 8 == 7', '(days=8)');
});

test('a linked row must exist, and the other rows must pass', async () => {
  const source = 'import pytest\n@pytest.mark.parametrize("n", [1, 2])\ndef test_b(n): assert n < 3\n';
  const sandbox = await createProject({ 'pytest.ini': '', 'test_a.py': source }, ['test_b', 'test_a.py::test_b[2]']);
  await sandbox.expectFailure(['link', 'basket#test_b', 'test_a.py::test_b[999]'], 'There is no test');
  sandbox.replace('test_a.py', '[1, 2]', '[2, 3]');
  expect(await getStatuses(sandbox)).toEqual({ test_b: 'failed', 'test_a.py::test_b[2]': 'failed' });
  sandbox.replace('test_a.py', '[2, 3]', '[1]');
  expect(await getStatuses(sandbox)).toEqual({ test_b: 'passed', 'test_a.py::test_b[2]': 'missing' });
});

test('a syntax error is shown with its line', async () => {
  const sandbox = await createProject({ 'pytest.ini': '', 'test_a.py': 'def test_b(): pass\n' }, ['test_b']);
  sandbox.write({ 'test_a.py': 'def test_b(): pass\ndef (\n' });
  await sandbox.expectFailure('test', 'SyntaxError', 'test_a.py", line 2');
});

test('a row that crashes its xdist worker fails only its test', async () => {
  const source = `import os, pytest
def test_first(): pass
@pytest.mark.parametrize("days", [0, 1])
def test_crashes(days): days and os._exit(0)
def test_last(): pass
`;
  const expected = { test_first: 'passed', test_crashes: 'failed', test_last: 'passed' };
  const sandbox = await createProject({ 'test_loan.py': source }, Object.keys(expected));
  expect(await getStatuses(sandbox, { PYTEST_ADDOPTS: '-n 1' })).toEqual(expected);
});

test('options that stop a run or select from the cache leave no test missing', async () => {
  const sandbox = await createProject(
    {
      'pytest.toml': '[pytest]\naddopts = ["--strict-config"]\n',
      'test_loan.py': 'def test_a(): assert False\ndef test_b(): assert False\ndef test_due(): pass\n',
      '.pytest_cache/v/cache/lastfailed': '{"test_loan.py::test_a": true}',
    },
    ['test_due'],
  );
  for (const options of [
    ...['--sw', '--sw-skip', '--sw-reset', '--lf --lfnf=none', '--ff --nf -x', '-n 1 --maxfail=1', '--pdb'],
    '-p no:cacheprovider',
  ])
    expect(await getStatuses(sandbox, { PYTEST_ADDOPTS: options }), options).toEqual({ test_due: 'passed' });
});

test('a path with brackets runs, without the other files of its directory', async () => {
  const sandbox = await createProject(
    {
      'tests/[id]/test_route.py': 'def test_route(): pass\n',
      'test_[v2].py': 'def test_version(): pass\n',
      'tests/test_plain.py': 'def test_plain(): pass\n',
    },
    ['test_route', 'test_version', 'test_plain'],
  );
  sandbox.write({ 'tests/test_unlinked.py': 'import os\nos._exit(1)\n' });
  for (const options of DISTRIBUTION_OPTIONS)
    expect(await getStatuses(sandbox, { PYTEST_ADDOPTS: options }), options).toEqual({
      test_route: 'passed',
      test_version: 'passed',
      test_plain: 'passed',
    });
});

test('a test outside the rootdir keeps its path', async () => {
  const sandbox = await createLinkedProject(
    { use: 'pytest', command: ['pytest', '-c', 'config/pytest.ini'] },
    { 'config/pytest.ini': '', 'tests/test_loan.py': 'def test_due(): pass\n' },
    ['test_due'],
  );
  await sandbox.expectSuccess('link --list', 'tests/test_loan.py > test_due');
  expect(await getStatuses(sandbox)).toEqual({ test_due: 'passed' });
});

test('a run writes no cache, report or snapshot to the project', async () => {
  const reportOptions = '--junitxml=out.xml --debug=debug.log --basetemp=tmp --cov=. --cov-report=xml';
  const sandbox = await createProject(
    {
      'pytest.ini': `[pytest]\nlog_file = run.log\naddopts = ${reportOptions} --cov-fail-under=100 --snapshot-update\n`,
      // The option has the name and the dest of syrupy's.
      'conftest.py': `def pytest_addoption(parser):
    parser.addoption("--snapshot-update", action="store_true", dest="update_snapshots")
`,
      'days.txt': '7',
      'test_loan.py': `import pathlib
def test_cache(cache, tmp_path):
    cache.set("loan/days", 7)
    (tmp_path / "days").write_text("7")
def test_snapshot(pytestconfig):
    if pytestconfig.option.update_snapshots: pathlib.Path("days.txt").write_text("8")
    assert pathlib.Path("days.txt").read_text() == "8"
`,
    },
    ['test_cache', 'test_snapshot'],
  );
  for (const options of DISTRIBUTION_OPTIONS)
    expect(await getStatuses(sandbox, { PYTEST_ADDOPTS: options }), options).toEqual({
      test_cache: 'passed',
      test_snapshot: 'failed',
    });
  await sandbox.runSpec('doctor');
  expect(sandbox.runGit('status', '--porcelain', '--ignored', '--', '.', ':!openspec', ':!node_modules')).toBe('');
});

test.for([
  ['pytest.toml', ''],
  ['.pytest.toml', ''],
  ['pytest.ini', ''],
  ['.pytest.ini', ''],
  ['pyproject.toml', '[tool.pytest]\n'],
  ['tox.ini', '[pytest]\n'],
  ['setup.cfg', '[tool:pytest]\n'],
])('init detects pytest from %s', async ([file, text]) => {
  const sandbox = Sandbox.create({ [file]: text });
  await sandbox.expectSuccess('init --tools none --no-hooks');
  expect(sandbox.read(CONFIG)).toContain('use: pytest');
});

test('doctor loads the config and conftest.py, and collects no test', async () => {
  const sandbox = await createProject({ 'test_loan.py': 'def test_due(): pass\n' }, ['test_due']);
  const runDoctor = async (files) => (await sandbox.write(files).runSpec('doctor')).output;
  expect(await runDoctor({ 'test_loan.py': 'import absent_module\n' })).not.toContain('cannot load its config');
  expect(await runDoctor({ 'conftest.py': 'import absent_plugin\n' })).toMatch(
    /cannot load its config.*absent_plugin/s,
  );
  expect(await runDoctor({ 'pytest.toml': '[pytest' })).toMatch(/cannot load its config.*pytest\.toml/s);
});

test('a mock of open or json.dumps does not lose a result', async () => {
  const source = `import pytest
from unittest import mock
def test_mocked(monkeypatch):
    monkeypatch.setattr("builtins.open", mock.mock_open())
    monkeypatch.setattr("json.dumps", mock.Mock())
@pytest.mark.parametrize("days", [7, 8])
def test_rows(monkeypatch, days):
    if days == 8: monkeypatch.setattr("builtins.open", mock.mock_open())
    assert days == 7
`;
  const sandbox = await createProject({ 'pytest.ini': '[pytest]\nfilterwarnings = error\n', 'test_a.py': source }, [
    'test_mocked',
    'test_rows',
  ]);
  expect(await getStatuses(sandbox)).toEqual({ test_mocked: 'passed', test_rows: 'failed' });
});
