// Applies the first sensitivity rule to the tests of one file. A test is expected to be rejected if its title has "ignores".
import { expect } from 'vitest';
import {
  createChangeFiles,
  createShop,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
} from './shop.ts';

/** Returns the names of the scenarios that `apply` rejects for using no application code. */
export async function listRejectedScenarios(sandbox) {
  const { diagnostics, scenarios } = await sandbox.runJson('apply usage');
  expect(scenarios.filter(({ status }) => status !== 'passed')).toEqual([]);
  return diagnostics.flatMap(({ code, severity, message }) =>
    code === 'no-application-code' && severity === 'error' ? message.split('"')[1] : [],
  );
}

/** Creates a project whose change "usage" has one scenario for each test of `testFile` that `titlePattern` matches. */
export async function createUsageProject(runner, testFile, files, titlePattern = /(?<=')(uses|ignores) [^']+/g) {
  const titles = files[testFile].match(titlePattern);
  const sandbox = await createShop({
    spec: formatSpec(formatRequirement('Total', formatProseScenario('Two items'))),
    config: `guard:\n  zones: off\nacceptance:\n  runners:\n    unit: { use: ${runner} }\n`,
    files: {
      ...createChangeFiles(
        'usage',
        formatDelta('ADDED', formatRequirement('Usage', ...titles.map((title) => formatProseScenario(title)))),
      ),
      ...files,
    },
  });
  await sandbox.expectSuccess(['link', ...titles.flatMap((title) => [`basket#${title}`, title])]);
  return { sandbox, expectedNames: titles.filter((title) => /ignores/i.test(title)) };
}

export async function expectRejectedTests(...args) {
  const { sandbox, expectedNames } = await createUsageProject(...args);
  expect(await listRejectedScenarios(sandbox)).toEqual(expectedNames);
}
