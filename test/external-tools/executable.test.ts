// The standalone executable, on a machine without Node.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from '../support/sandbox.ts';
import {
  CONFIG,
  createShop,
  formatProseScenario,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
} from '../support/shop.ts';
import { createBinDirectory, createCommandRunner, runCommand } from '../support/user-shell.ts';
import { runWorkflow } from '../support/workflow.ts';

const EXECUTABLE = path.join(REPOSITORY, `release/spec-${process.platform}-${process.arch}`);

const createBinWithoutNode = () => createBinDirectory(/^(node|np[mx]|corepack|spec$)/);

function createProjectWithoutNode(files) {
  const [sandbox, bin] = [
    new Sandbox().write({ '.gitignore': '__pycache__\ntarget\n.pytest_cache\n', ...files }),
    createBinWithoutNode(),
  ];
  fs.symlinkSync(EXECUTABLE, bin.resolvePath('spec'));
  sandbox.runGit('init', '-q');
  return [sandbox, (commandLine) => createCommandRunner({ PATH: bin.root })(sandbox.root, 'sh', '-c', commandLine)];
}

const PYTHON_FILES = {
  'app.py': 'def double(n):\n    return 2 * n\n',
  'acceptance-tests/step-definitions/double.py':
    'from behave import then\nfrom app import double\n\n@then("{a:d} doubled is {b:d}")\ndef _(context, a, b):\n    assert double(a) == b\n',
  'test_app.py': 'from app import double\n\ndef test_in_python():\n    assert double(2) == 4\n',
  'pytest.ini': '',
};
const STEP_SCENARIO = formatScenario('Steps', 'Then 2 doubled is 4');

test('init, the hooks, behave, cases and linked tests work', () => {
  const [sandbox, runShell] = createProjectWithoutNode({
    ...PYTHON_FILES,
    'go.mod': 'module shop\n\ngo 1.20\n',
    'shop_test.go': 'package shop\n\nimport "testing"\n\nfunc TestInGo(t *testing.T) {}\n',
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': '#[test]\nfn in_rust() {}\n',
    '.env': 'WORD=leaked\n',
    [CONFIG]: "acceptance:\n  cases: { command: [sh, -c, 'cat; echo $WORD'] }\n",
    [SPEC]: formatSpec(
      formatRequirement(
        'All',
        STEP_SCENARIO,
        formatScenario('Case', 'args: []\nstdin: hi\nstdout: hi', 'yaml case'),
        ...['Python', 'Go', 'Rust'].map((name) => formatProseScenario(name)),
      ),
    ),
  });
  expect(() => runShell('command -v node')).toThrow();
  runShell('spec init --stack python --tools claude');
  runShell('spec link basket#Python in_python basket#Go InGo basket#Rust in_rust');
  expect(runShell('spec test')).toContain('5 passed (2 by steps, 3 by linked tests)');
  expect(runShell('spec doctor')).toContain('git live, claude live');
  runShell('git add -A && git commit -m Start');

  const [{ command }] = JSON.parse(sandbox.read('.claude/settings.json')).hooks.PreToolUse[0].hooks;
  expect(runShell(`echo '{"tool_name":"Write","tool_input":{"file_path":"app.py"}}' | ${command}`)).toContain(
    'no change asks for it',
  );
  sandbox.append(SPEC).append('app.py');
  expect(() => runShell('git commit -am Mixed')).toThrow(/mixes spec and code/);
}, 300_000);

test("JavaScript steps use the project's Node, and report an error if Node is missing", async () => {
  const sandbox = await createShop();
  expect(runCommand(sandbox.root, EXECUTABLE, 'test')).toContain('1 passed');
  expect(() => createCommandRunner({ PATH: createBinWithoutNode().root })(sandbox.root, EXECUTABLE, 'test')).toThrow(
    /need Node/,
  );
});

test('the workflow downloads the executable, and installs the Python requirements', () => {
  // Everything is local, so that the test needs no package index.
  const [sandbox, runShell] = createProjectWithoutNode({
    ...PYTHON_FILES,
    'requirements.txt': './rates-1.0-py3-none-any.whl\n',
    'app.py': 'from rates import TWO\n\ndef double(n):\n    return TWO * n\n',
    [SPEC]: formatSpec(formatRequirement('All', STEP_SCENARIO)),
  });
  const wheel = new Sandbox().write({
    'rates.py': 'TWO = 2\n',
    'rates-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: rates\nVersion: 1.0\n',
    'rates-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    'rates-1.0.dist-info/RECORD': '',
  });
  const pythonBinDirectory = path.dirname(fs.realpathSync(runCommand(sandbox.root, 'which', 'behave').trim()));
  runCommand(
    wheel.root,
    `${pythonBinDirectory}/python`,
    '-m',
    'zipfile',
    '-c',
    sandbox.resolvePath('rates-1.0-py3-none-any.whl'),
    'rates.py',
    'rates-1.0.dist-info',
  );
  runShell('spec init --stack python && git add -A && git commit -m Start && git commit --allow-empty -m More');

  // The new virtual environment inherits behave and pytest from the installed Python.
  const bin = createBinWithoutNode();
  fs.rmSync(bin.resolvePath('python'), { force: true });
  fs.writeFileSync(
    bin.resolvePath('python'),
    `#!/bin/sh\n"${pythonBinDirectory}/python" "$@" --system-site-packages\nprintf '#!/bin/sh\\nexec python -m behave "$@"\\n' > .venv/bin/behave\nchmod +x .venv/bin/behave\n`,
    { mode: 0o755 },
  );
  const workflow = '.github/workflows/spec.yml';
  runCommand(sandbox.root, 'actionlint', workflow);
  const variables = { PATH: bin.root, PIP_NO_INDEX: '1' };
  expect(runWorkflow(sandbox, workflow, variables)[0]).toMatch(/^Find spec: [\s\S]*set the variable SPEC_URL/);
  expect(runWorkflow(sandbox, workflow, { ...variables, SPEC_URL: pathToFileURL(EXECUTABLE).href }).join()).toBe('');
}, 300_000);

test('the release workflow passes actionlint', () => {
  expect(runCommand(REPOSITORY, 'actionlint', '.github/workflows/release.yml')).toBe('');
});

test('corrupt cached templates are extracted again, and the default stack in a pytest project is python', () => {
  const [sandbox, runShell] = createProjectWithoutNode({ 'pytest.ini': '' });
  const cache = new Sandbox();
  const specCommand = `XDG_CACHE_HOME=${cache.root} spec`;
  runShell(
    `${specCommand} --version; find ${cache.root} -name workflow.yml -exec truncate -s 0 {} +; ${specCommand} init`,
  );
  expect(sandbox.read('.github/workflows/spec.yml')).toContain('spec verify');
  expect(sandbox.read(CONFIG)).toContain('stack: python');
});
