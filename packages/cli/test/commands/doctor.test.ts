import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { CODE, createChangeFiles, createShop, formatDelta } from '../../../../test/support/shop.ts';
import { createLegacyProject, formatProseRequirement } from '../../../engine/test/fixtures/legacy-project.ts';

test('classifies each change, and suggests a command for it', async () => {
  const sandbox = createLegacyProject({
    ...createChangeFiles('fine', formatDelta('ADDED', formatProseRequirement('Fine'))),
    ...createChangeFiles('later', formatDelta('ADDED', formatProseRequirement('Later')), { tasks: '- [ ] Build\n' }),
    ...createChangeFiles('synced', formatDelta('ADDED', formatProseRequirement('Total'))),
    ...createChangeFiles('behind', formatDelta('MODIFIED', formatProseRequirement('Old', 'it is mine'))),
    ...createChangeFiles('ahead', formatDelta('MODIFIED', formatProseRequirement('Old', 'it is theirs'))),
  });
  await sandbox.expectSuccess('archive ahead');
  expect((await sandbox.runJson('doctor')).changes.map(({ state, command }) => `${state}: ${command}`)).toEqual([
    'needs-rebase: spec rebase behind',
    'ready: spec archive fine',
    'open: spec apply later',
    'broken: spec check stale',
    'already-merged: spec archive synced',
  ]);
});

test.skipIf(process.platform === 'win32')('detects each cause of an inactive hook', async () => {
  const [sandbox, binDirectory] = [createLegacyProject(), new Sandbox()];
  fs.symlinkSync(BIN, binDirectory.resolvePath('spec'));
  const runDoctor = async () =>
    (await sandbox.runSpec('doctor', { env: { PATH: binDirectory.root + path.delimiter + ENV.PATH } })).output;
  await sandbox.expectSuccess('init');
  expect(await runDoctor()).toContain('Hooks: git live, claude live.');
  await sandbox.expectFailure('doctor', 'The hooks cannot start spec');
  fs.chmodSync(sandbox.resolvePath('.git/hooks/pre-commit'), 0o644);
  expect(await runDoctor()).toContain('chmod +x');
  sandbox.write({ '.husky/pre-commit': 'npm test\n' }).runGit('config', 'core.hooksPath', '.husky/_');
  sandbox.replace('.claude/settings.json', 'hook claude stop', 'other');
  expect(await runDoctor()).toMatch(/\.husky\/pre-commit does not run the guard[\s\S]*git not live, claude not live/);
});

test('reports which runner fails to start', async () => {
  const config =
    'acceptance:\n  runners:\n    unit: { use: node }\n    jvm: { command: [no-such-tool], report: out }\n';
  const sandbox = await createShop({ config });
  await sandbox.expectFailure('doctor', 'cucumber-js starts, unit starts, jvm does not start');
  sandbox.remove(CODE);
  await sandbox.expectFailure('doctor', 'The steps could not be loaded');
});

test.each([
  ['lefthook.yml', 'pre-commit:\n  skip: true\n', {}],
  ['lefthook.yml', '', { 'lefthook-local.yml': 'pre-commit:\n  exclude_tags: [spec-guard]\n' }],
])('doctor detects that %s skips the guard', async (file, text, extraFiles) => {
  const sandbox = Sandbox.create({ [file]: text, ...extraFiles });
  await sandbox.expectSuccess('init');
  await sandbox.expectFailure('doctor', 'skips the guard');
});
