// Needs go on the PATH.

import http from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getCoverageByTitle } from '../support/coverage.ts';
import { createLinkedProject, getStatuses } from '../support/linked-project.ts';

// With an empty build cache, a test compiles much of the standard library.
vi.setConfig({ testTimeout: 300_000 });

const APPLICATION_FILE_PATTERN = /(?<!_test\.go)$/;
const CART = `package cart

import "example.com/shop/tax"

var registered = register()

func register() bool { return true }

type Cart struct{ total int }

func (c *Cart) Add(price int) {
	if price < 0 {
		panic("negative")
	} else if price > 100 {
		price -= 10
	}
	c.total += tax.Apply(price)
}

func NewCounter() func() int {
	count := 0
	return func() int {
		count++
		return count
	}
}

func Clear() {}
`;
const TAX = 'package tax\n\nfunc Apply(price int) int {\n\treturn price * 2\n}\n';

const formatTestFile = (imports, text) =>
  `package cart\n\nimport (\n${['testing', ...imports].map((name) => `\t"${name}"\n`).join('')})\n\n${text}\n`;
const createProject = (files, testNames, command) =>
  createLinkedProject(
    { use: 'go', command },
    { 'go.mod': 'module example.com/shop\n\ngo 1.26\n', 'cart/cart.go': CART, 'tax/tax.go': TAX, ...files },
    testNames,
  );

/** Runs `spec test`, expects every scenario to pass, and returns the coverage by test name. */
async function recordCoverage(sandbox, env) {
  expect(new Set(Object.values(await getStatuses(sandbox, env)))).toEqual(new Set(['passed']));
  return getCoverageByTitle(sandbox, APPLICATION_FILE_PATTERN);
}

test('records each top-level test in one run, with TestMain, shared state and build tags', async () => {
  const source = formatTestFile(
    ['fmt', 'os', 'example.com/shop/limits'],
    `var next func() int
func TestMain(m *testing.M) { next = NewCounter(); os.Chdir(".."); m.Run() }
func TestCheap(t *testing.T) { new(Cart).Add(1); file, _ := os.OpenFile(os.Getenv("RUN_LOG"), os.O_APPEND|os.O_WRONLY, 0); file.WriteString("x") }
func TestParallel(t *testing.T) { t.Parallel(); Clear() }
func TestExpensive(t *testing.T) { t.Run("row", func(t *testing.T) { t.Parallel(); new(Cart).Add(200) }) }
func TestFirst(t *testing.T) { next() }
func TestSecond(t *testing.T) { if next() != 2 { t.Fail() } }
func TestConstant(t *testing.T) { if limits.Max != 3 { t.Fail() } }
func TestFiles(t *testing.T) { os.ReadFile("data/prices.csv"); os.ReadDir("data") }
func FuzzClear(f *testing.F) { f.Add(1); f.Fuzz(func(*testing.T, int) { Clear() }) }
func ExampleClear() {
	Clear()
	fmt.Println("done")
	// Output: done
}`,
  );
  const sandbox = await createProject(
    {
      'cart/cart_test.go': `//go:build slow\n\n${source}`,
      'limits/limits.go': 'package limits\n\nconst Max = 3\n',
      'broken/broken.go': 'package broken\n\nfunc {',
      'data/prices.csv': '',
    },
    [...source.matchAll(/^func (?!TestMain)(\w+)/gm)].map(([, name]) => name.replace('Expensive', 'Expensive/row')),
    ['go', 'test', '-tags', 'slow'],
  );
  const coverage = await recordCoverage(sandbox.write({ 'openspec/runs.md': '' }), {
    RUN_LOG: sandbox.resolvePath('openspec/runs.md'),
  });
  expect(sandbox.read('openspec/runs.md')).toBe('x');
  expect(coverage).toMatchObject({
    TestCheap: { functions: ['Apply', 'Cart.Add'], lines: { 'cart/cart.go': [12, 14, 17], 'tax/tax.go': [4] } },
    'TestExpensive/row': { lines: { 'cart/cart.go': [12, 14, 15, 17] } },
    TestParallel: { functions: ['Clear'] },
    TestSecond: { lines: { 'cart/cart.go': [23, 24] } },
    TestFiles: { functions: [], read: ['data/prices.csv'], list: ['data'] },
    FuzzClear: { functions: ['Clear'] },
    ExampleClear: { functions: ['Clear'] },
    TestConstant: {
      functions: [],
      setup: {
        functions: ['NewCounter', 'register'],
        lines: { 'cart/cart.go': [7, 21, 22] },
        load: ['cart/cart.go', 'limits/limits.go', 'tax/tax.go'],
      },
    },
  });
  expect(Object.values(coverage).flatMap(({ unmeasuredReason }) => unmeasuredReason ?? [])).toEqual([]);
  expect(sandbox.runGit('status', '--porcelain', '--', '.', ':!openspec')).toBe('');
});

test("covers another module of a workspace from an external test package, with the user's coverage flags", async () => {
  const sandbox = await createProject(
    {
      'go.work': 'go 1.26\n\nuse (\n\t.\n\t./web\n)\n',
      'web/go.mod': 'module example.com/web\n\ngo 1.18\n',
      'web/web_test.go':
        'package web_test\n\nimport (\n\t"testing"\n\t"example.com/shop/tax"\n)\n\nfunc TestTax(t *testing.T) { tax.Apply(1) }\nfunc TestAgain(t *testing.T) { tax.Apply(1) }\n',
      'empty/empty_test.go': formatTestFile([], 'func TestNothing(t *testing.T) {}'),
    },
    ['TestTax', 'TestAgain', 'TestNothing'],
  );
  for (const flags of ['', '-cover -covermode=set -coverpkg=. -coverprofile=cover.out', '-covermode=atomic'])
    expect(await recordCoverage(sandbox, { GOFLAGS: flags }), flags).toMatchObject({
      TestTax: { functions: ['Apply'], unmeasuredReason: undefined },
      TestAgain: { functions: ['Apply'] },
      TestNothing: { functions: [], unmeasuredReason: undefined },
    });
});

test('a test that starts a process or reaches an external server is not measured', async () => {
  const server = http.createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  const source = formatTestFile(
    ['net/http', 'net/http/httptest', 'os', 'os/exec'],
    `func get(t *testing.T, url string) { response, err := http.Get(url); if err != nil { t.Fatal(err) }; response.Body.Close() }
func TestProcess(t *testing.T) { exec.Command("go", "version").Run() }
func TestOwnServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { Clear() }))
	defer server.Close()
	get(t, server.URL)
}
func TestExternal(t *testing.T) { get(t, os.Getenv("SERVER_URL")) }
func TestKeepAlive(t *testing.T) { get(t, os.Getenv("SERVER_URL")) }
func TestUnit(t *testing.T) { Clear() }`,
  );
  const sandbox = await createProject({ 'cart/cart_test.go': source }, source.match(/(?<=func )Test\w+/g));
  expect(await recordCoverage(sandbox, { SERVER_URL: `http://127.0.0.1:${server.address().port}` })).toMatchObject({
    TestProcess: { unmeasuredReason: expect.stringContaining('child process') },
    TestOwnServer: { functions: ['Clear'], unmeasuredReason: undefined },
    TestExternal: { unmeasuredReason: expect.stringContaining('server') },
    TestKeepAlive: { unmeasuredReason: expect.stringContaining('server') },
    TestUnit: { functions: ['Clear'], unmeasuredReason: undefined },
  });
});

test('recording never changes a result', async () => {
  const sandbox = await createProject(
    {
      'mode/a_test.go': formatTestFile([], 'func TestMode(t *testing.T) { if testing.CoverMode() != "" { t.Fail() } }'),
      'stack/a_test.go': formatTestFile(
        ['runtime', 'strings'],
        'func TestStack(t *testing.T) { if _, file, _, _ := runtime.Caller(1); !strings.HasSuffix(file, "testing.go") { t.Fail() } }',
      ),
      'shadow/a_test.go': formatTestFile([], 'var len = 1\nfunc TestShadow(t *testing.T) {}'),
    },
    ['TestMode', 'TestStack', 'TestShadow'],
  );
  expect(await recordCoverage(sandbox)).toMatchObject({
    TestMode: { unmeasuredReason: expect.stringContaining('own coverage data') },
    TestStack: { unmeasuredReason: undefined },
    TestShadow: { unmeasuredReason: expect.stringContaining('does not build with coverage') },
  });
  await getStatuses(
    sandbox.replace('shadow/a_test.go', '{}', '{ panic(1) }').replace('shadow/a_test.go', 'len', 'size'),
  );
  await sandbox.expectSuccess('doctor', '1 of 3 scenarios measured', 'ended before it wrote', 'Unset GOCOVERDIR');
  // The race detector needs cgo, so this build fails. The reason does not depend on that.
  await getStatuses(sandbox, { GOFLAGS: '-race', CGO_ENABLED: '0' });
  expect(getCoverageByTitle(sandbox).TestStack.unmeasuredReason).toContain('-race');
});
