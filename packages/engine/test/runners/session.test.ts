import fs from 'node:fs';
import { parseConfig } from '@specsource/core/config/config';
import { describe, expect, test, vi } from 'vitest';
import { installation } from '../../../../test/support/in-process.ts';
import { ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CONFIG,
  formatProseScenario,
  formatRequirement,
  formatScenario,
  formatSpec,
  INFINITE_LOOP,
  SPEC,
  STEPS,
} from '../../../../test/support/shop.ts';
import { requireCompleteSuite } from '../../src/changes/load-suite.ts';
import { runTestCases } from '../../src/execution/run-test-cases.ts';
import { createEnvironment } from '../../src/platform/environment.ts';
import { createProjectContext } from '../../src/project/project-context.ts';
import { RUNNER_ADAPTERS } from '../../src/runners/adapters/registry.ts';
import { openSession } from '../../src/runners/session.ts';

const createContext = ({ root }) =>
  createProjectContext({ root, environment: createEnvironment({ cwd: root, variables: ENV, installation }) });

const createProject = (config, scenarios, files) =>
  Sandbox.create({
    [CONFIG]: `acceptance:\n  ${config}\n`,
    [SPEC]: formatSpec(formatRequirement('Results', ...scenarios)),
    ...files,
  });

async function runSuite(sandbox) {
  const context = createContext(sandbox);
  const { results } = await runTestCases(context, (await requireCompleteSuite(context, 'none')).testCases);
  results.sort((a, b) => a.testCase.line - b.testCase.line);
  expect(results[0]).toMatchObject({ status: 'passed', durationMs: expect.any(Number) });
  return results.map(({ failureKind }) => failureKind);
}

test.each(Object.keys(RUNNER_ADAPTERS).filter((name) => RUNNER_ADAPTERS[name].detection))(
  'the detectable adapter %s is a valid value of the "use" setting',
  (use) => {
    const config = parseConfig(CONFIG, `acceptance: { runners: { unit: { use: ${use} } } }`);
    expect(config.getSetting('acceptance', [])?.runners).toEqual({ unit: { use } });
  },
);

test('disposing of a session kills its processes and deletes its directories', async () => {
  const sandbox = Sandbox.create({ [CONFIG]: '', 'package/README.md': '' });
  let [tempDirectory, processResult] = [];
  const adapter = {
    openSession: ({ createTempDirectory, runProcess }) => ({
      async runTests() {
        tempDirectory = await createTempDirectory();
        const script = `fs.writeFileSync('started', ''); ${INFINITE_LOOP}`;
        processResult = runProcess([process.execPath, '-e', script], { timeoutSeconds: 100 });
        return { results: [], runErrors: [], definitions: [], output: '' };
      },
    }),
  };
  {
    await using session = openSession(createContext(sandbox), { adapter, directory: 'package' });
    await session.runTests([], {});
    await vi.waitUntil(() => sandbox.has('package/started'), { timeout: 30_000 });
    expect(fs.existsSync(tempDirectory.root)).toBe(true);
  }
  expect(fs.existsSync(tempDirectory.root)).toBe(false);
  expect((await processResult).exitCode).toBe(null);
});

describe('a result has a failure kind and a duration', () => {
  const BODIES = {
    passes: '() => {}',
    asserts: '() => assert.equal(1, 2)',
    throws: '() => undefined.expected',
    waits: '() => new Promise((resolve) => setTimeout(resolve, 1000))',
  };
  const FAILURE_KINDS = [undefined, 'assertion', 'error', 'timeout'];

  test.each([
    ['times out', INFINITE_LOOP, 'timeout'],
    ['exits', 'process.exit(0);', 'error'],
  ])('under cucumber-js, whose process %s', async (_, statement, lastFailureKind) => {
    const bodies = Object.entries({ ...BODIES, terminates: `() => { ${statement} }` });
    const sandbox = createProject(
      'timeout: 8',
      bodies.map(([name]) => formatScenario(name, `Then it ${name}`)),
      {
        [STEPS]: [
          "import assert from 'node:assert/strict';\nimport { Then } from '@cucumber/cucumber';",
          ...bodies.map(([name, body]) => `Then('it ${name}', { timeout: 100 }, ${body});`),
        ].join('\n'),
      },
    );
    expect(await runSuite(sandbox)).toEqual([...FAILURE_KINDS, lastFailureKind]);
  });

  test.each([
    ['node', 'node:test'],
    ['vitest', 'vitest'],
  ])('for a linked test of %s', async (use, specifier) => {
    const names = Object.keys(BODIES);
    const sandbox = createProject(
      `runners: { unit: { use: ${use} } }`,
      names.map((name) => formatProseScenario(name)),
      {
        'test/a.test.mjs': [
          `import assert from 'node:assert/strict';\nimport { test } from '${specifier}';`,
          ...names.map((name) => `test('${name}', { timeout: ${name === 'waits' ? 100 : 30_000} }, ${BODIES[name]});`),
        ].join('\n'),
      },
    );
    for (const name of names) await sandbox.expectSuccess(['link', `basket#${name}`, name]);
    expect(await runSuite(sandbox)).toEqual(FAILURE_KINDS);
  });

  test('for a data case', async () => {
    const sandbox = createProject(
      'cases: { adapter: adapter.mjs, timeout: 3 }',
      [1, 2, 3, 4].map((input) => formatScenario(`Input ${input}`, `when: ${input}\nthen: 1`, 'yaml case')),
      {
        'adapter.mjs': `export default ({ when }) => { if (when === 4) ${INFINITE_LOOP} return when === 3 ? when() : when; };`,
      },
    );
    expect(await runSuite(sandbox)).toEqual(FAILURE_KINDS);
  });
});
