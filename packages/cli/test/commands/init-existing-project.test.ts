import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import { CONFIG, createChangeFiles, formatDelta } from '../../../../test/support/shop.ts';
import { BASELINE, createLegacyProject, formatProseRequirement } from '../../../engine/test/fixtures/legacy-project.ts';

function createProjectWithHistory(mixedCommitCount, cleanCommitCount) {
  const sandbox = createLegacyProject();
  for (let index = 0; index < mixedCommitCount + cleanCommitCount; index++) {
    sandbox.write({
      ...createChangeFiles(`c${index}`, formatDelta('ADDED', formatProseRequirement(`Rule ${index}`))),
      ...(index < mixedCommitCount && { [`src/${index}.js`]: '' }),
    });
    sandbox.commit();
  }
  return sandbox;
}

test.each([
  [2, 1, 'warn'],
  [1, 5, 'two'],
])(
  'after %i mixed-zone and %i single-zone commits, selects "zones: %s" and prints the reason',
  async (mixedCommitCount, cleanCommitCount, zones) => {
    const sandbox = createProjectWithHistory(mixedCommitCount, cleanCommitCount);
    await sandbox.expectSuccess(
      'init',
      `Zones: ${zones}. Of the last ${mixedCommitCount + cleanCommitCount} commits to the spec, ${mixedCommitCount} also`,
    );
    expect(parse(sandbox.read(CONFIG))).toEqual({ schema: 'spec-driven', guard: { zones } });
    expect(sandbox.read('CLAUDE.md').includes('never share a commit')).toBe(zones === 'two');
    expect(sandbox.read('CLAUDE.md')).not.toContain('acceptance tests');
    expect(sandbox.has('acceptance-tests')).toBe(false);
  },
);

test('keeps the zones of an already initialized project, and writes no baseline', async () => {
  const sandbox = createProjectWithHistory(2, 0).write({ 'openspec/config.schema.json': '{}' });
  await sandbox.expectSuccess('init');
  expect([sandbox.read(CONFIG), sandbox.has(BASELINE)]).toEqual(['schema: spec-driven\n', false]);
});

test('produces files that can be committed with package.json, in a range that also has mixed-zone commits', async () => {
  const sandbox = createProjectWithHistory(2, 0);
  const base = sandbox.getHead();
  await sandbox.expectSuccess('init', 'stale');
  sandbox.write({ 'package.json': '{}' }).runGit('add', '-A');
  await sandbox.expectSuccess('guard --staged');
  sandbox.commit();
  sandbox
    .write({ ...createChangeFiles('next', formatDelta('ADDED', formatProseRequirement('Next'))), 'src/next.js': '' })
    .commit();
  await sandbox.expectSuccess(`check --since ${base}`);
  await sandbox.expectSuccess(`test --allow-empty --since ${base}`);
});

test('--dry-run reports the same result and writes nothing', async () => {
  const sandbox = createLegacyProject();
  const filesBefore = [sandbox.readAllFiles(), fs.readdirSync(sandbox.resolvePath('.git/hooks'))];
  const { dryRun, ...plannedResult } = await sandbox.runJson('init --dry-run');
  expect([sandbox.readAllFiles(), fs.readdirSync(sandbox.resolvePath('.git/hooks'))]).toEqual(filesBefore);
  expect(await sandbox.runJson('init')).toEqual({ ...plannedResult, dryRun: false });
  const emptyProject = Sandbox.create({});
  await emptyProject.expectSuccess('init --dry-run', 'would create openspec/config.yaml');
  expect(emptyProject.has('openspec')).toBe(false);
});

test('suggests import in a Cucumber project, and scaffolds no second World', async () => {
  const sandbox = Sandbox.create({ 'features/a.feature': 'Feature: A\n' });
  await sandbox.expectSuccess('init', 'Next: spec import features');
  expect(sandbox.has('acceptance-tests')).toBe(false);
});

test("lists OpenSpec's prompts that merge manually, and replaces them with --replace-openspec", async () => {
  const [archivePrompt, syncPrompt, proposePrompt] = [
    '.claude/commands/opsx/archive.md',
    '.cursor/skills/openspec-sync-specs/SKILL.md',
    '.claude/commands/opsx/propose.md',
  ];
  const sandbox = createLegacyProject({ [archivePrompt]: 'Move it.\n', [proposePrompt]: 'Propose.\n' }).write({
    [syncPrompt]: 'My own words.\n',
  });
  await sandbox.expectSuccess('init', archivePrompt, syncPrompt, '--replace-openspec');
  expect(sandbox.read(archivePrompt)).toBe('Move it.\n');
  expect(await sandbox.expectSuccess('init --replace-openspec')).not.toContain('merge by hand');
  expect(sandbox.read(archivePrompt)).toContain('spec archive <change>');
  expect(sandbox.read(syncPrompt)).toMatch(/name: "openspec-sync-specs"[\s\S]*spec sync <change>/);
  expect([sandbox.read(proposePrompt), sandbox.read(`${syncPrompt}.bak`), sandbox.has(`${archivePrompt}.bak`)]).toEqual(
    ['Propose.\n', 'My own words.\n', false],
  );
});
