// Needs behave 1.3 and pytest-bdd on the PATH.
import { expect, test } from 'vitest';
import { Sandbox } from '../support/sandbox.ts';
import { createChangeFiles, formatDelta, formatRequirement, formatScenario } from '../support/shop.ts';

const SPEC = 'openspec/specs/shipping/spec.md';
const STEPS = 'acceptance-tests/step-definitions/shipping_steps.py';

test('the example passes, leaves the working tree clean, and reports a failure at its spec line', async () => {
  const sandbox = Sandbox.fromExample('behave');
  await sandbox.expectSuccess('check --strict');
  await sandbox.expectSuccess('test', '3 passed');
  expect(sandbox.runGit('status', '--porcelain')).toBe('');
  await sandbox
    .replace(SPEC, 'costs 4', 'costs 5')
    .expectFailure('test', sandbox.locateText(SPEC, 'costs 5'), 'Expected cost 5, received 4');
});

test('mutate reports a step without an assertion, and a skipped step does not pass', async () => {
  const sandbox = Sandbox.fromExample('behave');
  await sandbox.expectSuccess('mutate', '0 vacuous');
  await sandbox.replace(STEPS, 'assert context.cost == cost,', 'pass #').expectFailure('mutate', '[vacuous]');
  await sandbox.replace(STEPS, 'pass #', 'context.scenario.skip() #').expectFailure('test');
});

test('a change can be sealed with the scaffold from init and the snippets from apply', async () => {
  const sandbox = Sandbox.create({});
  await sandbox.expectSuccess('init --stack python --tools none');
  sandbox.write(
    createChangeFiles(
      'greet',
      formatDelta(
        'ADDED',
        formatRequirement('Greeting', formatScenario('By name', 'When "Ada" arrives\nThen she is greeted 1 time')),
      ),
    ),
  );
  await sandbox.expectSuccess('check --fix');
  const snippets = (await sandbox.runJson('apply')).steps.map(({ snippet }) => snippet);
  expect(snippets).toHaveLength(2);
  const steps = `from behave import step\nfrom behave.api.pending_step import StepNotImplementedError\nfrom pages.door import ring\n\n${snippets.join('\n\n')}\n`;
  sandbox.write({
    'acceptance-tests/step-definitions/greet.py': steps,
    'acceptance-tests/support/pages/door.py': 'def ring():\n    assert False, "Nobody is in"\n',
  });
  await sandbox.expectFailure('seal', 'pending');
  await sandbox
    .write({
      'acceptance-tests/step-definitions/greet.py': steps.replaceAll('raise StepNotImplementedError', 'ring()'),
    })
    .expectSuccess('seal', 'Sealed 1 scenario', 'Nobody is in');
  await sandbox
    .append('acceptance-tests/support/environment.py', '    raise RuntimeError("down")\n')
    .expectFailure('seal', 'hook');
});

const CELLS = String.raw`Given the cells
| \d+ | a\\nb | c\nd | e\|f | g\\ |`;
const createProjectWithSteps = (steps, code, config = '') =>
  Sandbox.fromExample('behave')
    .append(SPEC, `\n${formatRequirement('More', formatScenario('The trick', steps))}`)
    .append(STEPS, `\n\n${code}\n`)
    .append('openspec/config.yaml', config);

test('a table cell reaches its step with its escapes resolved', async () => {
  const code = String.raw`@given("the cells")
def _(context):
    assert context.table.headings == [r"\d+", r"a\nb", "c\nd", "e|f", "g\\"], context.table.headings`;
  await createProjectWithSteps(CELLS, code).expectSuccess('test', '4 passed');
});

test('--steps lists unused step definitions', async () => {
  const sandbox = createProjectWithSteps('Given this', '@given("this")\n@given("that")\ndef _(context):\n    pass');
  expect((await sandbox.runJson('test --steps')).unused).toMatchObject([{ pattern: 'that', file: STEPS }]);
});

test('a step that times out and a step file with a syntax error are reported by name', async () => {
  const code = '@given("a trick")\ndef _(context):\n    while True:\n        pass';
  const sandbox = createProjectWithSteps('Given a trick', code, 'acceptance:\n  timeout: 3\n');
  await sandbox.expectFailure('test', '"The trick" did not finish', 'acceptance.timeout');
  await sandbox
    .replace(STEPS, 'while True:', 'while True')
    .expectFailure('test', sandbox.locateText(STEPS, 'while True'), 'SyntaxError');
});

test('the JUnit report of pytest-bdd, which records skips, is accepted, and its Cucumber JSON is rejected', async () => {
  const tests = `import os, pathlib, pytest, re
from pytest_bdd import parsers, scenarios, then
# Before version 8, it has no Rule keyword.
for file in pathlib.Path(os.environ["SPEC_FEATURES"]).glob("*.feature"):
    file.write_text(re.sub(" *Rule:.*\\n.*\\n", "", file.read_text()))
scenarios(os.environ["SPEC_FEATURES"])
@then(parsers.parse("{count:d} is even"))
def _(count):
    if count == 6:
        pytest.skip()
    assert count % 2 == 0
`;
  const outline = formatScenario('<n> is even', 'Then <n> is even\nExamples:\n| n |\n| 2 |\n| 3 |\n| 6 |');
  const createProject = (reportOption) =>
    new Sandbox().write({
      'openspec/config.yaml': `acceptance:\n  command: [pytest, '${reportOption}={report}']\n`,
      [SPEC]: formatRequirement('Even', outline),
      'test_even.py': tests,
    });
  expect((await createProject('--junitxml').runJson('test')).scenarios.map(({ status }) => status)).toEqual([
    'passed',
    'failed',
    'skipped',
  ]);
  await createProject('--cucumberjson').expectFailure('test', '--junitxml');
});

test('a step whose body behave never runs does not pass', async () => {
  await createProjectWithSteps(
    'Given a trick',
    '@given("a trick")\ndef _(context):\n    yield\n    assert False',
  ).expectFailure('test', 'has a yield');
});

test("a behave project's own layout, tags and userdata still apply after import, and a failure's output is captured", async () => {
  const sandbox = Sandbox.create({
    'behave.ini': '[behave]\ndefault_tags = not @slow\n[behave.userdata]\nsize = 3\n',
    'features/environment.py':
      'def before_scenario(context, scenario):\n    context.size = context.config.userdata.getint("size")\n',
    'features/steps/size.py':
      'from behave import then\n\n@then("the size is {n:d}")\ndef _(context, n):\n    print("measuring")\n    assert context.size == n\n',
    'features/size.feature':
      'Feature: Size\n  Scenario: Usual\n    Then the size is 3\n  @slow\n  Scenario: Slow\n    Then the size is 4\n',
  });
  await sandbox.expectSuccess('import features');
  await sandbox.expectSuccess('test', '1 passed', '1 unproved');
  await sandbox
    .replace('openspec/config.yaml', '  tags: not @slow\n', '')
    .expectFailure('test', 'behave.ini:2', 'skipped: Slow');
  sandbox.remove('behave.ini');
  expect((await sandbox.runJson('test')).scenarios.map(({ log }) => log)).toEqual([
    undefined,
    expect.stringContaining('measuring'),
  ]);
});

test('an exception in a step, and a missing module, are reported with their locations', async () => {
  const sandbox = Sandbox.fromExample('behave');
  sandbox.replace(STEPS, 'assert context.cost == cost,', 'fifty #');
  expect(await sandbox.expectFailure('test', "NameError: name 'fifty'", 'shipping_steps.py", line')).not.toContain(
    'USING RUNNER',
  );
  sandbox.write({ [STEPS]: `import nowhere\n${sandbox.read(STEPS)}` });
  await sandbox.expectFailure('test', `${STEPS}:1 error: The steps could not be loaded. ModuleNotFoundError`);
});
