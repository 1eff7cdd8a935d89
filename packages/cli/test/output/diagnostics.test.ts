import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  createProseProject,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  SPEC,
} from '../../../../test/support/shop.ts';

test('diagnostics are formatted as a code frame, JSON, SARIF and GitHub annotations, with user text escaped', async () => {
  const name = '100%0A::error::{0} [x](y)';
  const repository = Sandbox.create({ 'a,b/openspec/specs/basket/spec.md': formatSpec(formatRequirement(name)) });
  const sandbox = new Sandbox(repository.resolvePath('a,b'));
  await sandbox.expectSuccess('check', `8 | ### Requirement: ${name}`);
  expect(JSON.parse(await sandbox.expectSuccess('check --format json')).diagnostics).toMatchObject([
    { code: 'missing-scenario', line: 8 },
  ]);
  const [result] = JSON.parse(await sandbox.expectSuccess('check --format sarif')).runs[0].results;
  expect(result).toMatchObject({
    level: 'warning',
    locations: [{ physicalLocation: { artifactLocation: { uri: `a%2Cb/${SPEC}` }, region: { startLine: 8 } } }],
  });
  expect(result.message.text).toContain('{{0}} \\[x\\]');
  await sandbox.expectSuccess(
    'check --format github',
    `::warning file=a%2Cb/${SPEC},line=8,title=missing-scenario::"100%250A::error`,
  );
});

test('errors are printed first, and repeated warnings are truncated to a count', async () => {
  const requirements = Array.from({ length: 30 }, (_, index) => formatRequirement(`Bare ${index}`));
  const sandbox = createProseProject(formatSpec(...requirements), {
    'openspec/specs/zoo/spec.md': formatSpec(
      ...[1, 2].map(() => formatRequirement('Twice', formatProseScenario('Any'))),
    ),
    'openspec/changes/group/inner/proposal.md': '',
  });
  expect(await sandbox.expectFailure('check', '25 more [missing-scenario] warnings', 'not-a-change')).toMatch(
    /^openspec\/specs\/zoo\/spec.md:\d+ error/,
  );
  expect(await sandbox.expectFailure('check --verbose')).toContain('Bare 29');
});

test('SARIF has the column range of the quoted name, and help text for the rule', async () => {
  const sandbox = createProseProject(
    formatSpec('### Requirement: Total\nThe basket adds up what is in it.\n', formatProseScenario('Any')),
  );
  const [{ tool, results }] = JSON.parse((await sandbox.runSpec('check --format sarif')).stdout).runs;
  expect(results[0].locations[0].physicalLocation.region).toEqual({
    startLine: 8,
    startColumn: 18,
    endLine: 8,
    endColumn: 23,
  });
  expect(tool.driver.rules[0].help.text).toContain('SHALL');
});
