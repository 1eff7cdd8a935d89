import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CONFIG,
  createShop,
  formatRequirement,
  formatScenario,
  formatSpec,
  INFINITE_LOOP,
  SPEC,
} from '../../../../test/support/shop.ts';
import { listStatuses } from '../fixtures/step-definitions.ts';

test('a command case is compared after normalizing times, durations, paths and custom patterns', async () => {
  const cliSource =
    "console.log(new Date().toISOString(), require('path').resolve('out/a'), __filename, 'took', Math.random() + 'ms', 'pid', process.pid);";
  const scenario = formatScenario(
    'Log',
    'args: []\nstdout: <time> <cwd>/out/a <root>/cli.cjs took <duration> pid N',
    'yaml case',
  );
  const sandbox = await createShop({
    spec: formatSpec(formatRequirement('Log', scenario)),
    config: "acceptance:\n  cases:\n    command: [node, '{root}/cli.cjs']\n",
    files: { 'cli.cjs': cliSource },
  });
  await sandbox.expectFailure('test');
  await sandbox
    .append(CONFIG, "    normalize: [times, durations, paths, { pattern: 'pid \\d+', as: pid N }]\n")
    .expectSuccess('test');
  await sandbox.replace(SPEC, 'out/a', 'out/b').expectFailure('test');
});

test.skipIf(process.platform === 'win32')(
  'a command case that truncates its output fails, inside or outside an agent sandbox',
  async () => {
    const sandbox = await createShop({
      spec: formatSpec(formatRequirement('Save', formatScenario('Saved', 'args: []\nstdout: saved', 'yaml case'))),
      config: "acceptance:\n  cases: { command: [sh, -c, 'echo Error; echo saved > /dev/stdout'] }\n",
    });
    await sandbox.expectFailure('test');
    const { status, output } = await sandbox.runSpec('test', { env: { CODEX_SANDBOX_NETWORK_DISABLED: '1' } });
    expect([status, output]).toEqual([1, expect.stringContaining('failed: Saved')]);
  },
);

describe('cases', () => {
  const TOOL = `import fs from 'node:fs';
const [mode, argument] = process.argv.slice(2);
if (mode === 'echo') console.log(argument, process.env.WHO ?? '', fs.readFileSync(0, 'utf8'));
if (mode === 'copy') fs.copyFileSync(argument, 'copy.txt');
if (mode === 'fail') { console.error('No.'); process.exit(3); }
if (mode === 'warn') { console.log('Done.'); console.error('Old.'); process.exitCode = Number(argument); }
if (mode === 'hang') setInterval(() => {}, 1000);`;
  const ADAPTER = `export default async ({ given, when }) => { if (when.hang) ${INFINITE_LOOP} return { total: given.price * when.count, all: [1] }; };`;
  const createProjectWithCases = (...bodies) =>
    new Sandbox().write({
      [CONFIG]:
        "acceptance:\n  cases:\n    command: [node, '{root}/tool.mjs']\n    adapter: adapter.mjs\n    timeout: 3\n",
      [SPEC]: formatSpec(
        formatRequirement('Tool', ...bodies.map((body, index) => formatScenario(`Case ${index}`, body, 'yaml case'))),
      ),
      'tool.mjs': TOOL,
      'adapter.mjs': ADAPTER,
    });

  test('a command case is checked against each of its expectations', async () => {
    const cases = {
      'args: [echo, 1.50]\nenv: { WHO: me }\nstdin: $(hi)\nstdout: 1.50 me $(hi)': 'passed',
      'args: [copy, a/b.txt]\na/b.txt: text\noutput_files:\n  copy.txt: |\n    text': 'passed',
      'args: [fail]\nstderr: No.': 'passed',
      'args: [warn, 0]\nstderr: Old.': 'failed',
      'args: [warn, 0]\nstderr: Old.\nexit_code: 0': 'passed',
      'args: [warn, 0]\nstdout: Done.\nstderr: Old.': 'passed',
      'args: [warn, 3]\nstdout: Done.\nstderr: Old.': 'failed',
      'args: [fail]\nstdout: ""': 'failed',
      'args: [copy, ./expected]\n./expected: a\nexit_code: 0': 'passed',
      'args: [fail]\nstderr: No.\nexit_code: 1': 'failed',
      'args: []\noutput_files: { copy.txt: "" }': 'failed',
      'args: [hang]\nexit_code: 0': 'failed',
    };
    const sandbox = createProjectWithCases(...Object.keys(cases));
    expect(await listStatuses(sandbox)).toEqual(Object.values(cases));
    await sandbox.expectSuccess('extract');
    expect(sandbox.has('features')).toBe(false);
  });

  test('a data case is compared in full, and one that hangs does not affect the others', async () => {
    const formatDataCase = (when, then) => `given: { price: 2 }\nwhen: ${when}\nthen: ${then}`;
    const sandbox = createProjectWithCases(
      formatDataCase('{ hang: true }', '1'),
      formatDataCase('{ count: 3 }', '{ all: [1], total: 6 }'),
      formatDataCase('{ count: 3 }', '{ total: 6 }'),
      formatDataCase('{}', '{ all: [1], total: null }'),
    );
    expect(await listStatuses(sandbox)).toEqual(['failed', 'passed', 'failed', 'failed']);
  });

  test.each([
    ['args: []\n../up.txt: x', '../up.txt'],
    ['args: []\noutput_files:\n  /etc/x: y', '/etc/x'],
    ['args: []\nstdot: x', 'stdot'],
    ['args: []\nexpected_stdout: x', 'expected_stdout'],
    ['args: []\na: x\na/b: y', 'a/b'],
    ['args: []\nexit_code: one', 'exit_code'],
    ['when: 1\nthen: 2\nthne: 3', 'thne'],
    ['args: [a]\nstdout: a: b', 'stdout'],
  ])('%j is an error at its line', async (body, invalidText) => {
    const sandbox = createProjectWithCases(body);
    await sandbox.expectFailure('check', sandbox.locateText(SPEC, invalidText));
  });
});
