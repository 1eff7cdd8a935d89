import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG, formatDelta, formatSpec, SPEC } from '../../../../test/support/shop.ts';
import { formatLocalDate } from '../../src/changes/create-change.ts';
import { createProjectWithChanges, formatAddingRequirement, GIFTS } from '../fixtures/prose-changes.ts';

const formatModification = (...outcomes) => formatDelta('MODIFIED', formatAddingRequirement(...outcomes));
const createProject = (changes) => createProjectWithChanges(formatSpec(formatAddingRequirement(), GIFTS), changes);

test.each([
  [
    'archive-exists',
    'broken',
    async (sandbox) => {
      const directory = `openspec/changes/archive/${formatLocalDate(new Date())}-mine`;
      return sandbox.write({ [`${directory}/proposal.md`]: '## Why\nEarlier.\n' });
    },
  ],
  [
    'conflict',
    'needs-rebase',
    (sandbox) => {
      sandbox.commit();
      sandbox.replace(SPEC, '**THEN** one', '**THEN** eins').commit();
      return sandbox;
    },
  ],
  [
    'shallow-clone',
    'broken',
    (sandbox) => {
      const clone = new Sandbox();
      sandbox.commit();
      clone.runGit('clone', '-q', '--no-local', '--depth=1', sandbox.root, '.');
      return clone;
    },
  ],
  ['unclosed-fence', 'broken', (sandbox) => sandbox.write({ 'openspec/specs/other/spec.md': '```gherkin\nopen' })],
  [
    'not-approved',
    'open',
    (sandbox) => sandbox.replace(SPEC, '**THEN** one', '**THEN** uno').append(CONFIG, 'approval: required\n'),
  ],
])('a change that archive rejects with %s is "%s", not ready', async (code, state, prepareProject) => {
  const sandbox = await prepareProject(createProject({ mine: formatModification('uno') }));
  await sandbox.expectFailure('archive mine', `[${code}]`);
  expect((await sandbox.runJson('doctor')).changes[0].state).toBe(state);
  expect((await sandbox.runJson('report --format markdown')).changes[0].readiness.state).not.toBe('ready');
});

test('status and doctor both suggest rebase for a conflict', async () => {
  const sandbox = createProject({ mine: formatModification('uno') });
  await sandbox.expectSuccess('extract');
  sandbox.replace(SPEC, '**THEN** one', '**THEN** eins');
  for (const commandLine of ['status mine', 'doctor']) await sandbox.expectSuccess(commandLine, 'spec rebase mine');
});

test.each([
  ['edit one scenario', formatModification('uno'), formatModification('eins')],
  [
    'each remove one of the last two requirements',
    formatDelta('REMOVED', '### Requirement: Adding\n'),
    formatDelta('REMOVED', '### Requirement: Gifts\n'),
  ],
])('doctor and the report name the other change when two ready changes %s', async (_, first, second) => {
  const sandbox = createProject({ first, second });
  expect((await sandbox.runJson('doctor')).changes).toMatchObject([
    { state: 'ready', reason: expect.stringContaining('conflicts with "second"') },
    { state: 'ready', reason: expect.stringContaining('conflicts with "first"') },
  ]);
  await sandbox.expectSuccess('report --format markdown', 'conflicts with "second"', 'conflicts with "first"');
  await sandbox.expectSuccess('archive first');
  await sandbox.expectFailure('archive second');
});

test('two ready changes that edit different scenarios do not conflict', async () => {
  const sandbox = createProject({ first: formatModification('uno'), second: formatModification('one', 'dos') });
  expect(await sandbox.expectSuccess('doctor', 'Ready to archive (2)')).not.toContain('conflicts');
});
