import { spawnSync } from 'node:child_process';
import { expect, inject, test } from 'vitest';
import { createLegacyProject } from '../packages/engine/test/fixtures/legacy-project.ts';
import { QUIET_ENV } from '../scripts/openspec.mjs';
import { bundleOpenSpec } from './support/openspec.ts';
import { Sandbox } from './support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  createProseProject,
  createShopWithChange,
  DISCOUNT,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  TOTAL,
  WITH_DISCOUNT,
} from './support/shop.ts';

const OPENSPEC_BUNDLE = await bundleOpenSpec(inject('tempDirectory'));
const runOpenSpec = (sandbox, commandLine) =>
  spawnSync(process.execPath, [OPENSPEC_BUNDLE, ...commandLine.split(' ')], {
    cwd: sandbox.root,
    env: QUIET_ENV,
    encoding: 'utf8',
  });

function createProject() {
  const [requirementA, requirementB, requirementC, requirementD] = ['A', 'B', 'C', 'D'].map((name) =>
    formatRequirement(name, formatProseScenario(`Case ${name}`)),
  );
  const delta = [
    formatDelta('ADDED', requirementD),
    formatDelta('MODIFIED', requirementA.replace('done', 'finished')),
    formatDelta('REMOVED', '### Requirement: B\n**Reason**: Unused.\n'),
    formatDelta('RENAMED', '- FROM: `### Requirement: C`\n- TO: `### Requirement: E`\n'),
  ].join('\n');
  return createProseProject(formatSpec(requirementA, requirementB, requirementC), {
    ...createChangeFiles('edit', delta, { tasks: '- [x] One\n- [ ] Two\n', metadata: 'schema: spec-driven\n' }),
    'openspec/changes/empty/.openspec.yaml': 'schema: spec-driven\n',
    [CONFIG]:
      'schema: spec-driven\ncontext: Fruit.\nrules:\n  tasks: [Be brief]\noperations:\n  apply:\n    guidance: [Go on]\n  archive:\n    guidance: [Stop]\n',
  });
}

// Keys that are compared by type only, since prose, times and installation paths differ between the tools.
const TYPE_ONLY_KEYS =
  /^(description|instruction|template|message|fix|code|path|sourcePath|durationMs|lastModified|nextSteps|constraints|diff|issues)$/;

/** Lists the paths at which `actual` lacks a key of `expected`, or has a different value. */
function listMismatches(expected, actual, path = '') {
  if (actual === undefined) return [`${path} is missing`];
  if (TYPE_ONLY_KEYS.test(path.split('.').at(-1)))
    return typeof actual === typeof expected ? [] : [`${path} is a ${typeof actual}`];
  if (typeof expected !== 'object' || expected === null)
    return expected === actual ? [] : [`${path} is ${actual}, not ${expected}`];
  return Object.entries(expected).flatMap(([key, value]) => listMismatches(value, actual?.[key], `${path}.${key}`));
}

test.each([
  'list --sort name',
  'list --specs',
  'show edit --diff --deltas-only',
  'show basket --type spec --no-interactive',
  'show basket --no-scenarios -r 2',
  'show nothing',
  'status --change edit',
  'status --all',
  'instructions tasks --change edit',
  'instructions apply --change edit',
  'instructions archive --change edit',
  'validate edit --strict',
  'validate --all --concurrency 2',
  'validate --changes --report findings',
  'validate --archived',
  'new change fresh --description Hello --goal More',
  'archive edit',
  'archive edit --yes',
  'templates',
  'schema which spec-driven',
  'schema validate spec-driven',
  'schema fork spec-driven mine',
  'schema init mine --artifacts proposal,tasks --default',
])('%s returns the same JSON and exit code as OpenSpec', async (commandLine) => {
  const [openSpecSandbox, specSandbox] = [createProject(), createProject()];
  const [openSpecResult, specResult] = [
    runOpenSpec(openSpecSandbox, `${commandLine} --json`),
    await specSandbox.runSpec(`${commandLine} --json`),
  ];
  expect(
    listMismatches(
      JSON.parse(openSpecResult.stdout.replaceAll(openSpecSandbox.root, specSandbox.root)),
      JSON.parse(specResult.stdout),
    ),
  ).toEqual([]);
  expect(specResult.status).toBe(openSpecResult.status);
});

test('schemas lists the built-in and the project-local schemas', async () => {
  const sandbox = createProject();
  await sandbox.expectSuccess('schema init mine');
  expect((await sandbox.runJson('schemas')).map(({ name, source }) => `${name} ${source}`)).toEqual([
    'behavior-driven package',
    'mine project',
    'spec-driven package',
  ]);
  expect(runOpenSpec(sandbox, 'schema validate mine').status).toBe(0);
});

test.each([
  ['requires: [b] }\n  - { id: b, generates: b.md, template: a.md, requires: [a]', 'cycle'],
  ['requires: [nothing]', 'no artifact "nothing"'],
  ['requires: [] }\n  - { id: b, generates: ../b.md, template: a.md', 'stays inside'],
  ['requires: []', 'template of "a" is missing'],
])('a schema with %j is rejected', async (schemaFragment, expectedMessage) => {
  const sandbox = createProject().write({
    'openspec/schemas/bad/schema.yaml': `name: bad\nversion: 1\nartifacts:\n  - { id: a, generates: a.md, template: a.md, ${schemaFragment} }\n`,
  });
  await sandbox.expectFailure('schema validate bad', 'openspec/schemas/bad/schema.yaml:', expectedMessage);
});

test('worksets are reported as unsupported', async () => {
  await createProject().expectFailure('workset open a', 'not supported');
});

// OpenSpec looks for steps only outside fences, and only under a "Scenario:" heading.
test('after schema fork, OpenSpec validates a behavior-driven project with "Example:" headings', async () => {
  const sandbox = await createShopWithChange({
    spec: formatSpec(TOTAL).replaceAll('Scenario:', 'Example:'),
    text: formatDelta('ADDED', DISCOUNT).replaceAll('Scenario:', 'Example:'),
    change: { metadata: 'schema: behavior-driven\n' },
    files: { [CODE]: WITH_DISCOUNT },
  });
  await sandbox.expectSuccess('schema fork behavior-driven');
  await sandbox.expectSuccess('seal');
  for (const commandLine of ['validate --all --strict', 'schema validate behavior-driven', 'status --change discount'])
    expect(runOpenSpec(sandbox, commandLine).status, commandLine).toBe(0);
  await sandbox.expectSuccess('archive --yes', '2 passed');
  expect(runOpenSpec(sandbox, 'validate --all --strict').status).toBe(0);
});

test('OpenSpec accepts a step fence under a "Scenario:" heading, with one warning for each', async () => {
  const sandbox = await createShopWithChange({ change: { metadata: 'schema: behavior-driven\n' } });
  await sandbox.expectSuccess('schema fork behavior-driven');
  const { status, stdout } = runOpenSpec(sandbox, 'validate --all --json');
  const warning = { level: 'WARNING', message: expect.stringContaining('THEN') };
  expect(JSON.parse(stdout).items).toMatchObject([{ issues: [warning] }, { issues: [warning] }]);
  expect(status).toBe(0);
});

test("context, instructions and list return the fields that OpenSpec's prompts read", async () => {
  const sandbox = createLegacyProject({ [CONFIG]: 'context: |\n  A shop.\n' });
  expect(await sandbox.runJson('context')).toMatchObject({
    root: { source: 'nearest', role: 'openspec_root' },
    members: [],
    status: [],
  });
  expect((await sandbox.runJson('instructions proposal')).context).toBe('A shop.');
  expect(await new Sandbox().runJson('list')).toMatchObject({
    changes: [],
    root: null,
    status: [{ code: 'no_openspec_root' }],
  });
});
