// Needs pytest 9 with pytest-xdist and coverage.py, and behave 1.3, on the PATH and on Python 3.12 or later.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { getCoverageByTitle, listTestCoverage } from '../support/coverage.ts';
import { createLinkedProject } from '../support/linked-project.ts';
import { Sandbox } from '../support/sandbox.ts';

const PYTEST_FILE = execFileSync('sh', ['-c', 'command -v pytest'], { encoding: 'utf8' }).trim();
const PYTHON = path.join(path.dirname(fs.realpathSync(PYTEST_FILE)), 'python');

const FUNCTION_NAMES = 'add remove open_store close_store open_till close_till prepare clean_up'.split(' ');
const SHOP_FILES = {
  // pytest-rerunfailures starts a thread, after which `os.fork` warns.
  'pytest.ini': '[pytest]\npythonpath = src\nfilterwarnings = error\naddopts = -p no:rerunfailures\n',
  // spec does not report the failure of a test that is not linked.
  'conftest.py': `def pytest_runtest_logreport(report):
    with open("failures.log", "a") as file: file.write(report.longreprtext if report.failed else "")
`,
  '.gitignore': 'node_modules\n*.log\n',
  'src/shop.py': `def get_tax(country):
    """
    >>> get_tax("DE")
    19
    """
    if country == "DE":
        return 19
    return 0
def get_limit(): return 3
def do_nothing():
    """It has no statement."""
def count_up():
    yield from range(9)
def notify(): ...
${FUNCTION_NAMES.map((name) => `def ${name}(*args):\n    return "${name}"\n`).join('')}`,
};

/** Runs `testCode` as a pytest file whose first test is linked, and returns the coverage of each of its tests. */
async function recordTests(testCode, { files, runner, env, prepare } = {}) {
  const sandbox = await createLinkedProject(
    { use: 'pytest', ...runner },
    { ...SHOP_FILES, ...files, 'test_shop.py': testCode },
    [/def (test_\w+)/.exec(testCode)[1]],
  );
  prepare?.(sandbox);
  const { status, output } = await sandbox.runSpec('test', { env });
  expect(status, output).toBe(0);
  expect(sandbox.read('failures.log')).toBe('');
  return getCoverageByTitle(sandbox);
}

const mapValues = (object, getValue) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, getValue(value)]));

/** For each test, why it is not measured, or else its functions. */
const summarizeTests = (coverage) => mapValues(coverage, (entry) => entry.unmeasuredReason ?? entry.functions);

const IN_PROCESS_TESTS = `import os, pathlib, pytest, shop, threading
from unittest import mock
COUNTER = shop.count_up()
@pytest.fixture(scope="session")
def store():
    shop.open_store()
    yield
    shop.close_store()
@pytest.fixture(scope="module")
def till(request):
    request.getfixturevalue("store")
    shop.open_till()
    yield
    shop.close_till()
@pytest.fixture
def basket():
    shop.prepare()
    yield
    shop.clean_up()
def test_tax(): assert shop.get_tax("DE") == 19
def test_no_tax(): assert shop.get_tax("US") == 0
@pytest.mark.parametrize("name", ["add", "remove"])
def test_rows(name): getattr(shop, name)()
def test_short(): shop.get_limit(), shop.do_nothing(), shop.notify(), next(COUNTER)
def test_short_again(): shop.get_limit(), shop.do_nothing(), next(COUNTER)
def test_till(till): pass
def test_cached_till(till, basket): pass
def test_thread():
    thread = threading.Thread(target=shop.add)
    thread.start()
    thread.join()
def test_import(): from rates import RATE
def test_cached_import(): from rates import RATE
def test_files():
    pathlib.Path("src/data/prices.csv").read_text()
    os.listdir("src/data")
    open("src/output.log", "w").close()
def test_mocks():
    with mock.patch("os.lstat") as lstat, mock.patch("os.stat") as stat, mock.patch("builtins.open") as open_file:
        shop.remove()
        pathlib.Path("src/rates.py").read_text()
    assert not (lstat.called or stat.called or open_file.called)
def test_store(store): pass
`;

test.each([
  ['one process', ['pytest']],
  ['xdist', ['pytest', '-n', '2']],
])('pytest records each test and its fixtures, in %s', async (_name, command) => {
  const coverage = await recordTests(IN_PROCESS_TESTS, {
    runner: { command },
    files: { 'src/rates.py': 'RATE = 1\n', 'src/data/prices.csv': '' },
  });
  expect(summarizeTests(coverage)).toEqual({
    test_tax: ['get_tax'],
    test_no_tax: ['get_tax'],
    test_rows: ['add', 'remove'],
    test_short: ['count_up', 'do_nothing', 'get_limit'],
    test_short_again: ['count_up', 'do_nothing', 'get_limit'],
    test_till: [],
    test_cached_till: ['clean_up', 'prepare'],
    test_thread: ['add'],
    test_import: [],
    test_cached_import: [],
    test_files: [],
    test_mocks: ['remove'],
    test_store: [],
  });
  expect(coverage.test_tax.lines).toEqual({ 'src/shop.py': [6, 7] });
  expect(coverage.test_no_tax.lines).toEqual({ 'src/shop.py': [6, 8] });
  expect(coverage.test_tax.setup).toMatchObject({ functions: [], read: [], list: [] });
  expect(coverage.test_tax.setup.lines['src/shop.py']).toBeUndefined();
  expect(coverage.test_cached_till.setup.functions).toEqual(['close_store', 'close_till', 'open_store', 'open_till']);
  expect(coverage.test_store.setup.functions).toEqual(['close_store', 'open_store']);
  expect(coverage.test_cached_import.setup.load).toEqual(['src/rates.py', 'src/shop.py']);
  expect(coverage.test_files).toMatchObject({ read: ['src/data/prices.csv'], list: ['src/data'] });
});

test('pytest records a linked row and a doctest', async () => {
  const sandbox = await createLinkedProject(
    { use: 'pytest', command: ['pytest', '--doctest-modules'] },
    { ...SHOP_FILES, 'test_shop.py': IN_PROCESS_TESTS.replace(/^def test_short\(.*/ms, '') },
    ['test_rows[remove]', 'shop.get_tax'],
  );
  await sandbox.expectSuccess('test');
  expect(summarizeTests(getCoverageByTitle(sandbox))).toMatchObject({
    'test_rows[remove]': ['remove'],
    'shop.get_tax': ['get_tax'],
  });
});

test('child processes count for the test that started them', async () => {
  const coverage = await recordTests(
    `import multiprocessing, os, pytest, shop, subprocess, sys
def run_python(code, *options, **kwargs):
    return subprocess.check_output([sys.executable, *options, "-c", code], cwd="src", text=True, **kwargs)
def test_own_environment():
    code = "import os, shop; shop.add(); print(os.environ.get('PYTHONPATH'), os.environ.get('NODE_OPTIONS'))"
    assert run_python(code, env={}) == "None None\\n"
    shop.get_limit()
def test_exit(): run_python("import os, shop; shop.remove(); os._exit(0)")
def test_shell(): assert os.system(f"cd src && {sys.executable} -c 'import shop; shop.add()'") == 0
def test_posix_spawn():
    argv = [sys.executable, "-c", "import shop; shop.add()"]
    os.waitpid(os.posix_spawn(sys.executable, argv, {"PYTHONPATH": "src"}), 0)
def test_node(): subprocess.run(["node", "src/cli.cjs"], check=True, env={"PATH": os.environ["PATH"]})
def test_killed_node():
    with subprocess.Popen(["node", "src/cli.cjs", "wait"], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        child.kill()
def use_pool(method):
    shop.add()
    with multiprocessing.get_context(method).Pool(1) as pool:
        pool.apply(shop.remove)
def test_fork(): use_pool("fork")
def test_spawn(): use_pool("spawn")
def test_forkserver(): use_pool("forkserver")
def test_forkserver_again(): use_pool("forkserver")
def test_isolated(): run_python("pass", "-I")
def test_no_site(): run_python("pass", "-S")
def test_missing_program():
    with pytest.raises(FileNotFoundError): subprocess.run(["no-such-program"])
def test_own_sitecustomize():
    assert run_python("import sitecustomize; print(sitecustomize.NAME)", env={"PYTHONPATH": "../site"}) == "own\\n"
    shop.add()
`,
    {
      files: {
        'site/sitecustomize.py': 'NAME = "own"\n',
        'src/cli.cjs':
          'function greet() {\n  console.log("Hello");\n}\ngreet();\nif (process.argv[2]) setInterval(Date, 1000);\n',
      },
    },
  );
  expect(summarizeTests(coverage)).toEqual({
    test_own_environment: ['add', 'get_limit'],
    test_exit: ['remove'],
    test_shell: ['add'],
    test_posix_spawn: ['add'],
    test_node: ['greet'],
    test_killed_node: ['greet'],
    test_fork: ['add', 'remove'],
    test_spawn: ['add', 'remove'],
    test_forkserver: ['add', 'remove'],
    test_forkserver_again: ['add', 'remove'],
    test_isolated: expect.stringContaining('"python'),
    test_no_site: expect.stringContaining('"python'),
    test_missing_program: [],
    test_own_sitecustomize: ['add'],
  });
  const recorderDirectory = path.join(import.meta.dirname, '../../templates/recorders/python');
  expect(fs.readdirSync(recorderDirectory)).not.toContain('__pycache__');
});

test('a Python child of a Node test counts for that test', async () => {
  const sandbox = await createLinkedProject(
    { use: 'node' },
    {
      ...SHOP_FILES,
      'shop.test.mjs': `import { execFileSync } from 'node:child_process';
import test from 'node:test';
for (const name of ['add', 'remove'])
  test(name, () => {
    execFileSync(${JSON.stringify(PYTHON)}, ['-Bc', 'import shop; shop.' + name + '()'], { env: { PYTHONPATH: 'src' } });
  });
`,
    },
    ['add'],
  );
  await sandbox.expectSuccess('test');
  expect(summarizeTests(getCoverageByTitle(sandbox))).toEqual({ add: ['add'], remove: ['remove'] });
});

test('each test gets the code of its own requests to a shared server or worker', async () => {
  const coverage = await recordTests(
    `import http.client, pytest, socket, subprocess, sys
def start(*args):
    with subprocess.Popen([sys.executable, "-u", *args], stdin=-1, stdout=-1, text=True, bufsize=1, cwd="src") as child:
        yield child
        child.kill()
@pytest.fixture(scope="module")
def server(): yield from start("server.py")
@pytest.fixture(scope="module")
def connection(server):
    connection = http.client.HTTPConnection("127.0.0.1", int(server.stdout.readline()))
    yield connection
    connection.close()
@pytest.fixture(scope="module")
def worker(): yield from start("-c", "import shop, sys\\nfor line in sys.stdin: print(getattr(shop, line.strip())())")
@pytest.fixture
def isolated_server(): yield from start("-I", "server.py")
def get(connection, name):
    connection.request("GET", "/" + name)
    connection.getresponse().read()
def send(worker, name):
    print(name, file=worker.stdin)
    assert worker.stdout.readline()
def test_many_requests(connection):
    for _ in range(50): get(connection, "add")
def test_same_request(connection): get(connection, "add")
def test_other_request(connection): get(connection, "remove")
def test_worker(worker): send(worker, "add")
def test_worker_again(worker): send(worker, "add")
def test_refused():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(OSError): socket.create_connection(unused.getsockname())
def test_isolated_server(isolated_server): pass
`,
    {
      files: {
        'src/server.py': `import http.server, sys
sys.path.append(".")
import shop
class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    def do_GET(self):
        getattr(shop, self.path[1:])()
        self.wfile.write(b"HTTP/1.1 204 No Content\\r\\n\\r\\n")
shop.open_store()
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port)
server.serve_forever()
`,
      },
    },
  );
  expect(summarizeTests(coverage)).toEqual({
    test_many_requests: ['Handler.do_GET', 'add'],
    test_same_request: ['Handler.do_GET', 'add'],
    test_other_request: ['Handler.do_GET', 'remove'],
    test_worker: ['add'],
    test_worker_again: ['add'],
    test_refused: [],
    test_isolated_server: expect.stringContaining('cannot be instrumented'),
  });
  expect(coverage.test_other_request.setup.functions).toEqual(['open_store']);
});

/** Creates a virtual environment in `directory` of `sandbox`, with `files` in its site-packages. */
function createVirtualEnvironment(sandbox, directory, files) {
  execFileSync(PYTHON, ['-m', 'venv', '--without-pip', directory], { cwd: sandbox.root });
  const [versionName] = fs.readdirSync(path.join(sandbox.root, directory, 'lib'));
  for (const [file, text] of Object.entries(files))
    sandbox.write({ [`${directory}/lib/${versionName}/site-packages/${file}`]: text });
}

test('an installed project is mapped to its files, and its dependencies are not recorded', async () => {
  const source = SHOP_FILES['src/shop.py'];
  const coverage = await recordTests(
    `import subprocess
def run_python(name, code): subprocess.run([f"src/{name}/bin/python", "-c", code], check=True)
def test_editable(): run_python("editable", "import dependency, shop; shop.add()")
def test_copy(): run_python("copy", "import shop; shop.add()")
def test_stale_copy(): run_python("stale", "import shop; shop.add()")
def test_old_version(): run_python("old", "pass")
`,
    {
      prepare(sandbox) {
        createVirtualEnvironment(sandbox, 'src/editable', {
          'shop.pth': path.join(sandbox.root, 'src'),
          'dependency.py': 'VERSION = 1\n',
        });
        createVirtualEnvironment(sandbox, 'src/copy', { 'shop.py': source });
        createVirtualEnvironment(sandbox, 'src/stale', { 'shop.py': `\n${source}` });
        createVirtualEnvironment(sandbox, 'src/old', {
          'version.pth': 'import sys; sys.version_info, sys.version = (3, 11, 9), "3.11.9 (main)"\n',
        });
      },
    },
  );
  expect(summarizeTests(coverage)).toEqual({
    test_editable: ['add'],
    test_copy: ['add'],
    test_stale_copy: expect.stringContaining('an installed copy of src/shop.py'),
    test_old_version: expect.stringContaining('Python 3.11.9'),
  });
  expect(coverage.test_editable.load).toEqual(['src/shop.py']);
});

test.each(['sysmon', 'pytrace'])('coverage.py with the core %s measures the same lines', async (core) => {
  const command = [PYTHON, '-m', 'coverage', 'run', '--branch', '--include=src/*', '-m', 'pytest'];
  const env = { COVERAGE_CORE: core, PYTHONDONTWRITEBYTECODE: '1' };
  let root;
  const coverage = await recordTests(IN_PROCESS_TESTS.replace(/^def test_import\(.*/ms, ''), {
    runner: { command },
    env,
    prepare(sandbox) {
      root = sandbox.root;
    },
  });
  const runCommand = (...args) => execFileSync(PYTHON, args, { cwd: root, env: { ...process.env, ...env } });
  const readMeasurements = () => JSON.parse(runCommand('-m', 'coverage', 'json', '-q', '-o', '-')).files;
  const recordedMeasurements = readMeasurements();
  runCommand(...command.slice(1), 'test_shop.py');
  expect(recordedMeasurements).toEqual(readMeasurements());
  expect(recordedMeasurements['src/shop.py'].executed_lines).toEqual(expect.arrayContaining([6, 7, 8]));
  expect(coverage.test_no_tax.lines).toEqual({ 'src/shop.py': [6, 8] });
});

test('behave records each scenario and outline row with its hooks', async () => {
  const sandbox = Sandbox.fromExample('behave').write({
    'src/shop.py': SHOP_FILES['src/shop.py'],
    'acceptance-tests/support/environment.py': `from src import shop
def before_all(context): shop.open_store()
def before_feature(context, feature): shop.open_till()
def after_feature(context, feature): shop.close_till()
def after_scenario(context, scenario): shop.add() if context.cost else shop.remove()
`,
  });
  await sandbox.expectSuccess('test', '3 passed');
  const coverage = listTestCoverage(sandbox, /^(src\/|shipping)/);
  expect(coverage.map(({ functions }) => functions.join(' ')).sort()).toEqual([
    'add compute_shipping_cost',
    'add compute_shipping_cost',
    'compute_shipping_cost remove',
  ]);
  for (const { setup, unmeasuredReason } of coverage) {
    expect(unmeasuredReason).toBeUndefined();
    expect(setup).toMatchObject({
      functions: ['close_till', 'open_store', 'open_till'],
      load: ['shipping.py', 'src/shop.py'],
    });
  }
});
