// Needs go on the PATH.

import { expect, test } from 'vitest';
import { createLinkedProject, getStatuses } from '../support/linked-project.ts';

const formatGoFile = (text) => `package loan\n\nimport "testing"\n\n${text}\n`;
const createProject = (files, testNames, command) =>
  createLinkedProject(
    { use: 'go', command },
    { 'go.mod': 'module example.com/shop\n\ngo 1.26\n', ...files },
    testNames,
  );

test('a fuzz target or an example that executes nothing does not pass', async () => {
  const source = formatGoFile(`func FuzzEmpty(f *testing.F) { f.Fuzz(func(t *testing.T, n int) { t.Fail() }) }
func FuzzSeed(f *testing.F) { f.Add(1); f.Add(-1); f.Fuzz(func(t *testing.T, n int) { if n < 0 { t.Skip() } }) }
func FuzzCorpus(f *testing.F) { f.Fuzz(func(t *testing.T, n int) {}) }
func FuzzSkipped(f *testing.F) { f.Add(1); f.Fuzz(func(t *testing.T, n int) { t.Skip() }) }
func FuzzFails(f *testing.F) { f.Add(1); f.Add(2); f.Fuzz(func(t *testing.T, n int) { if n == 1 { t.Fail() } }) }
func Example_compiled() { panic(1) }
func Example_executed() {
	// Output:
}`);
  const expected = {
    FuzzEmpty: 'skipped',
    FuzzSeed: 'passed',
    FuzzCorpus: 'passed',
    FuzzSkipped: 'skipped',
    FuzzFails: 'failed',
    Example_compiled: 'missing',
    Example_executed: 'passed',
  };
  const files = { 'loan_test.go': source, 'testdata/fuzz/FuzzCorpus/seed': 'go test fuzz v1\nint(7)\n' };
  const sandbox = await createProject(files, Object.keys(expected));
  expect(await getStatuses(sandbox)).toEqual(expected);
  await sandbox.expectFailure('test', 'testdata/fuzz/FuzzEmpty', '"// Output:"');
});

test('a declaration that go does not compile is not listed', async () => {
  const sandbox = await createProject(
    {
      'loan_test.go': formatGoFile(
        'var glob = "/*"\nfunc TestDue(t *testing.T) {}\n/*\nfunc TestOld(t *testing.T) {}\n*/',
      ),
      'text_test.go': 'package loan\n\nconst source = `\nfunc TestDue(t *testing.T) {}\n`\n',
      '_old_test.go': formatGoFile('func TestDue(t *testing.T) {}'),
    },
    ['TestDue'],
  );
  expect((await sandbox.runJson('link --list')).tests.map(({ id }) => id)).toEqual(['loan_test.go > TestDue']);
});

test('GOFLAGS applies, except for flags that omit tests or write to the project', async () => {
  const source = formatGoFile(`var runCount = 0
func TestFails(t *testing.T) { t.Fail() }
func TestOnce(t *testing.T) { runCount++; if runCount > 1 { t.Fail() } }
func TestRows(t *testing.T) { t.Run("row", func(t *testing.T) {}) }`);
  const expected = { TestFails: 'failed', TestOnce: 'passed', TestRows: 'passed', TestTagged: 'missing' };
  const sandbox = await createProject(
    {
      'loan_test.go': source,
      'slow_test.go': `//go:build slow\n\n${formatGoFile('func TestTagged(t *testing.T) {}')}`,
    },
    Object.keys(expected),
  );
  for (const [flags, overrides] of [
    ['-failfast -count=0 -run=Other -test.list=. -fuzz=. -c -o=loan.test -n', {}],
    ['-coverprofile=cover.out -cpuprofile=cpu.out -trace=trace.out -artifacts', {}],
    ['-count=2 -tags=slow', { TestOnce: 'failed', TestTagged: 'passed' }],
    ['-skip=/row', { TestRows: 'skipped' }],
    ['-skip=TestRows', { TestRows: 'missing' }],
  ])
    expect(await getStatuses(sandbox, { GOFLAGS: flags }), flags).toEqual({ ...expected, ...overrides });
  expect(sandbox.runGit('status', '--porcelain', '--', '.', ':!openspec')).toBe('');
});

test("the command's package pattern does not run a test of the same name in another package", async () => {
  const sandbox = await createProject(
    { 'loan_test.go': formatGoFile('func TestDue(t *testing.T) { if !testing.Short() { t.Fail() } }') },
    ['TestDue'],
    ['go', 'test', './...', '-args', '-test.short'],
  );
  sandbox.write({ 'other/loan_test.go': formatGoFile('func TestDue(t *testing.T) { t.Fail() }') });
  expect(await getStatuses(sandbox)).toEqual({ TestDue: 'passed' });
});

test('a compiler or vet error fails the test with its location, and doctor loads go.mod', async () => {
  const sandbox = await createProject({ 'loan_test.go': formatGoFile('func TestDue(t *testing.T) {}') }, ['TestDue']);
  await sandbox
    .replace('loan_test.go', '{}', '{ absent() }')
    .expectFailure('test', 'failed: TestDue', 'loan_test.go:5:30: undefined: absent');
  expect((await sandbox.runSpec('doctor')).output).not.toContain('cannot load its config');
  await sandbox.replace('loan_test.go', 'absent()', 't.Logf("%d", "7")').expectFailure('test', 'wrong type string');
  await sandbox.append('go.mod', 'unknown\n').expectFailure('doctor', 'cannot load its config', 'go.mod:4');
});

test('a linked subtest must exist', async () => {
  const source = formatGoFile(
    'func TestDue(t *testing.T) { for _, name := range []string{"a", "b"} { t.Run(name, func(t *testing.T) {}) } }',
  );
  const sandbox = await createProject({ 'loan_test.go': source }, ['TestDue/a', 'TestDue/b']);
  await sandbox.expectFailure(['link', 'basket#TestDue/a', 'TestDue/c'], 'There is no test');
  await sandbox.expectSuccess(['link', 'basket#TestDue/b', 'loan_test.go > TestDue/a']);
  sandbox.replace('loan_test.go', '"b"', '"c"');
  expect(await getStatuses(sandbox)).toEqual({ 'TestDue/a': 'passed', 'TestDue/b': 'missing' });
});
