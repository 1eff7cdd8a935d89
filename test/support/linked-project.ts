// A project with one scenario for each linked test, named after the test.
import { Sandbox } from './sandbox.ts';
import { CONFIG, formatProseScenario, formatRequirement, formatSpec, SPEC } from './shop.ts';

/** `runner` is the runner's setting. Each of `testNames` is a unique suffix of a test id. */
export async function createLinkedProject(runner, files, testNames) {
  const sandbox = Sandbox.create({
    [CONFIG]: `acceptance:\n  runners:\n    unit: ${JSON.stringify(runner)}\n`,
    [SPEC]: formatSpec(formatRequirement('Loans', ...testNames.map((name) => formatProseScenario(name)))),
    ...files,
  });
  for (const name of testNames) await sandbox.expectSuccess(['link', `basket#${name}`, name]);
  return sandbox;
}

/** Runs `spec test`, and returns the status of each scenario by name. A run error is under the key `runErrors`. */
export async function getStatuses(sandbox, env) {
  const { scenarios, diagnostics } = JSON.parse((await sandbox.runSpec('test --json', { env })).stdout);
  const runErrors = diagnostics.filter(({ code }) => code === 'run-failed');
  return {
    ...Object.fromEntries(scenarios.map(({ name, status }) => [name, status])),
    ...(runErrors.length > 0 && { runErrors }),
  };
}
