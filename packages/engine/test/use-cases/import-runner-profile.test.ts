import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG } from '../../../../test/support/shop.ts';

describe('import', () => {
  const FILES = {
    'features/size.feature':
      'Feature: Size\n  Scenario: Usual\n    When it is measured\n    Then the size is 3\n\n  @slow\n  Scenario: Slow\n    When it is measured\n    Then the size is 4\n',
    'features/steps/size.cjs':
      "const { When, Then } = require('@cucumber/cucumber');\nWhen('it is measured', () => {});\nThen('the size is {int}', function (n) { require('assert').equal(this.parameters.size, n); });\n",
  };
  const PROFILE = "{ tags: 'not @slow', worldParameters: { size: 3 }, retry: 2 }";

  test.each([
    { 'cucumber.js': `module.exports = { default: ${PROFILE}, ci: {} };` },
    { 'cucumber.mjs': `export default ${PROFILE}; export const ci = {};` },
    { 'cucumber.mjs': `export default async () => ({ default: ${PROFILE} });` },
    { 'cucumber.yaml': `default: ${PROFILE}` },
    {
      'cucumber.cjs': `module.exports = { default: \`--tags "not @slow" -r features/steps --retry 2 --world-parameters '{"size":3}'\` };`,
    },
    {
      'package.json': JSON.stringify({
        scripts: { test: "tsc && cucumber-js -c ci/c.json -p quick -t 'not @slow' && echo" },
      }),
      'ci/c.json': '{ "quick": { "worldParameters": { "size": 3 }, "retry": 2 } }',
    },
  ])('migrates the profile in %j', async (settings) => {
    const sandbox = Sandbox.create({ ...FILES, ...settings });
    await sandbox.expectSuccess(
      'import features',
      'acceptance.steps, acceptance.tags, acceptance.world',
      'Not carried over: retry',
    );
    await sandbox.expectSuccess('test', '1 scenario: 1 passed');
  });

  test('migrates a compiler to acceptance.preload', async () => {
    const { 'features/steps/size.cjs': steps, ...otherFiles } = FILES;
    const profile = {
      requireModule: ['tsx/cjs'],
      require: ['steps/*.ts'],
      tags: 'not @slow',
      worldParameters: { size: 3 },
    };
    const sandbox = Sandbox.create({
      ...otherFiles,
      'steps/size.ts': steps.replace('(n)', '(n: number)'),
      'cucumber.json': JSON.stringify({ default: profile }),
    });
    await sandbox.expectSuccess('import features', 'acceptance.preload');
    await sandbox.expectSuccess('test');
  });

  test('writes no secret, keeps existing settings, and skips a feature that the profile does not run', async () => {
    const sandbox = Sandbox.create({
      ...FILES,
      'features/local/near.feature': 'Feature: Near\n  Scenario: Near\n    When it is measured\n',
      [CONFIG]: '# Mine\nacceptance:\n  tags: "@fast"\n',
      'cucumber.js':
        "module.exports = { default: { paths: ['features/local'], tags: 'not @slow', worldParameters: { size: 3, key: process.env.KEY } } };",
    });
    const { output } = await sandbox.runSpec('import features', { env: { KEY: 'hunter2' } });
    expect(output).toMatch(/size\.feature:1 warning[\s\S]*"key"[\s\S]*tags, since the config has its own/);
    expect(parse(sandbox.read(CONFIG)).acceptance).toMatchObject({ tags: '@fast', world: { size: 3 } });
    expect(sandbox.has('openspec/specs/size')).toBe(false);
    expect(sandbox.read(CONFIG) + output).not.toContain('hunter2');
  });

  test.each([
    { test: 'npm run bdd -- --tags "not @slow"', bdd: 'cucumber-js' },
    { test: 'yarn lint && yarn cucumber', cucumber: 'cucumber-js -t "not @slow"', all: 'cucumber-js' },
    { smoke: 'cucumber-js -t @smoke', local: 'cucumber-js -t "not @slow"', all: 'cucumber-js' },
  ])('detects the tags that the scripts %j exclude', async (scripts) => {
    const sandbox = Sandbox.create({ ...FILES, 'package.json': JSON.stringify({ scripts }) });
    await sandbox.expectSuccess('import features');
    expect(parse(sandbox.read(CONFIG)).acceptance.tags).toBe('not @slow');
  });

  test.each([{ name: ['Usual'] }, { paths: ['features/size.feature:2'] }])(
    'imports nothing if the profile %j selects scenarios',
    async (profile) => {
      await Sandbox.create({ ...FILES, 'cucumber.json': JSON.stringify({ default: profile }) }).expectFailure(
        'import features',
        'spec would run them',
      );
    },
  );

  test('imports nothing if the profile cannot be loaded', async () => {
    const sandbox = Sandbox.create({ ...FILES, 'cucumber.js': "require('not-installed');" });
    await sandbox.expectFailure('import features', 'cucumber.js:1', 'not-installed');
    expect(sandbox.has('openspec')).toBe(false);
  });

  test.each([
    ['behave.ini', '[behave]\ndefault_tags = -@slow -wip\n[behave.userdata]\nsize = 3\n', '(not @slow) and (not @wip)'],
    [
      'pyproject.toml',
      '[tool.behave]\ndefault_tags = [\n"not (slow or @wip)", # "@old"\n]\n[tool.behave.userdata]\nsize = "3"\n',
      'not (@slow or @wip)',
    ],
  ])('migrates the behave profile in %s', async (file, text, tags) => {
    const sandbox = Sandbox.create({
      'features/size.feature': FILES['features/size.feature'],
      'features/steps/size.py': '',
      [file]: text,
    });
    await sandbox.expectSuccess('import features');
    expect(parse(sandbox.read(CONFIG))).toEqual({
      stack: 'python',
      acceptance: { steps: ['features/steps/**/*.py'], tags, world: { size: '3' } },
    });
  });

  test.each(['cases', 'cases/help/long.case.yaml cases/help/short-form.case.yml'])(
    'groups the cases of %s by directory',
    async (paths) => {
      const sandbox = Sandbox.create({
        'cases/help/long.case.yaml': 'args: [--help]\nexit_code: 0\n',
        'cases/help/short-form.case.yml': 'args: [-h]\nexit_code: 0\n',
      });
      await sandbox.expectSuccess(`import ${paths}`);
      expect(sandbox.read('openspec/specs/help/spec.md').match(/^###.*/gm)).toEqual([
        '### Requirement: Help',
        '#### Scenario: Long',
        '#### Scenario: Short form',
      ]);
    },
  );
});
