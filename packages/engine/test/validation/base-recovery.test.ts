import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  createChangeFiles,
  createProseProject,
  formatDelta,
  formatProseScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
} from '../../../../test/support/shop.ts';
import { createProjectWithChange, formatLimitRequirement, GIFTS } from '../fixtures/limit-change.ts';

describe('a delta with no recorded base', () => {
  const runGitOnDay = (sandbox, day, ...args) => {
    const date = new Date(Date.UTC(2020, 0, day, 12)).toISOString();
    execFileSync('git', ['add', '-A'], { cwd: sandbox.root, env: ENV });
    execFileSync('git', args, {
      cwd: sandbox.root,
      env: { ...ENV, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
      stdio: 'pipe',
    });
  };

  /** The branch "mine" sets the limit to 2 on `authorDay`, and main commits the spec `theirs` on day 3. */
  function createDivergedProject({ theirs = formatSpec(formatLimitRequirement(5)), writtenOn: authorDay = 2 } = {}) {
    const sandbox = createProseProject(formatSpec(formatLimitRequirement(1)));
    runGitOnDay(sandbox, 1, 'commit', '--amend', '--reset-author', '-m', 'Start');
    sandbox.runGit('branch', 'mine');
    runGitOnDay(sandbox.write({ [SPEC]: theirs }), 3, 'commit', '-m', 'Theirs');
    sandbox.runGit('checkout', 'mine');
    runGitOnDay(
      sandbox.write(createChangeFiles('mine', formatDelta('MODIFIED', formatLimitRequirement(2)))),
      authorDay,
      'commit',
      '-m',
      'Mine',
    );
    return sandbox;
  }

  async function expectConflict(sandbox) {
    await sandbox.expectFailure('archive mine', '"The limit" conflicts');
    await sandbox.expectFailure('rebase mine', 'In conflict');
    expect(sandbox.read(getDeltaPath('mine'))).toMatch(/it is 2[\s\S]*=======[\s\S]*it is 5/);
  }

  test.each([2, 4])(
    'conflicts after a rebase, when authored on day %i and main was edited on day 3',
    async (authorDay) => {
      const sandbox = createDivergedProject({ writtenOn: authorDay });
      runGitOnDay(sandbox, 5, 'rebase', 'main');
      await expectConflict(sandbox);
    },
  );

  test('conflicts after a rebase, in a clone without the original commit, even after extract', async () => {
    const [sandbox, clone] = [createDivergedProject(), new Sandbox()];
    runGitOnDay(sandbox, 5, 'rebase', 'main');
    clone.runGit('clone', '-q', sandbox.root, '.');
    await clone.expectSuccess('extract');
    await expectConflict(clone);
  });

  test.each([[['cherry-pick', 'mine']], [['merge', '--squash', 'mine']]])('conflicts after git %j', async (args) => {
    const sandbox = createDivergedProject();
    sandbox.runGit('checkout', 'main');
    runGitOnDay(sandbox, 5, ...args);
    sandbox.commit();
    await expectConflict(sandbox);
  });

  test('conflicts after a squash, in a clone without the branch', async () => {
    const [sandbox, clone] = [createDivergedProject(), new Sandbox()];
    runGitOnDay(
      sandbox.replace('openspec/changes/mine/.openspec.yaml', '2027-01-01', '2020-01-02'),
      2,
      'commit',
      '-m',
      'Date',
    );
    sandbox.runGit('checkout', 'main');
    sandbox.runGit('merge', '--squash', 'mine');
    runGitOnDay(sandbox, 5, 'commit', '-m', 'Squashed');
    sandbox.runGit('branch', '-D', 'mine');
    clone.runGit('clone', '-q', sandbox.root, '.');
    await expectConflict(clone);
  });

  const METADATA = 'openspec/changes/mine/.openspec.yaml';

  /** Commits the delta `requirement` on `day`, after main has set the limit to 5 on day 3. */
  function createProjectAfterEdit({ requirement, created, day, subject, theirs }) {
    const sandbox = createProseProject(formatSpec(formatLimitRequirement(1)));
    runGitOnDay(sandbox, 1, 'commit', '--amend', '--reset-author', '-m', 'Start');
    runGitOnDay(
      sandbox.write({ [SPEC]: formatSpec(theirs ?? formatLimitRequirement(5)) }),
      3,
      'commit',
      '-m',
      'Theirs',
    );
    sandbox.write({
      ...createChangeFiles('mine', formatDelta('MODIFIED', requirement)),
      [METADATA]: `created: ${created}`,
    });
    if (!created) sandbox.remove(METADATA);
    runGitOnDay(sandbox, day, 'commit', '-m', subject);
    return sandbox;
  }

  function cloneProject(sandbox) {
    const clone = new Sandbox();
    clone.runGit('clone', '-q', sandbox.root, '.');
    return clone;
  }

  test.each([
    ['on the day it was created', '2020-01-03', 3, 'Mine (#2)'],
    ['on the day it was created, with any subject', '2020-01-03', 3, 'Mine'],
    ['without .openspec.yaml', undefined, 5, 'Mine (#2)'],
    ['without .openspec.yaml, with any subject', undefined, 5, 'Mine'],
  ])('conflicts after a squash %s', async (_, created, day, subject) => {
    const requirement = formatLimitRequirement(2);
    await expectConflict(cloneProject(createProjectAfterEdit({ requirement, created, day, subject })));
  });

  test.each(['2020-01-03', undefined])('merges when it was committed in this clone, created %s', async (created) => {
    const requirement = formatLimitRequirement(2);
    await createProjectAfterEdit({ requirement, created, day: 3, subject: 'Mine' }).expectSuccess('archive mine');
  });

  test.each([
    ['is not merged', undefined, true],
    ['was merged by GitHub', 'Merge pull request #2 from shop/mine', true],
    ['was merged, possibly after a squash', "Merge branch 'mine' into 'main'", false],
  ])('in a clone, trusts the author date of a branch that %s (%s): %s', async (_, mergeSubject, isTrusted) => {
    const sandbox = createProjectAfterEdit({ requirement: formatLimitRequirement(2), day: 4, subject: 'Mine' });
    sandbox.runGit('checkout', '-b', 'mine');
    sandbox.runGit('checkout', '-B', 'main', 'HEAD^');
    if (mergeSubject) runGitOnDay(sandbox, 5, 'merge', '--no-ff', '-m', mergeSubject, 'mine');
    const clone = cloneProject(sandbox);
    if (!mergeSubject) clone.runGit('checkout', 'mine');
    if (!isTrusted) return expectConflict(clone);
    await clone.expectSuccess('archive mine');
    expect(clone.read(SPEC)).toBe(formatSpec(formatLimitRequirement(2)));
  });

  test('merges although a stale branch has an earlier change with the same name', async () => {
    const sandbox = createDivergedProject();
    sandbox.runGit('checkout', 'main');
    sandbox.write({
      ...createChangeFiles('mine', formatDelta('MODIFIED', formatLimitRequirement(7))),
      [METADATA]: 'created: 2020-01-06',
    });
    runGitOnDay(sandbox, 7, 'commit', '-m', 'Mine (#3)');
    await sandbox.expectSuccess('archive mine');
    expect(sandbox.read(SPEC)).toBe(formatSpec(formatLimitRequirement(7)));
  });

  const retitle = (requirement) => requirement.replace('The limit', 'The maximum');
  test.each([
    ['was created after the edit', '2020-01-05', formatLimitRequirement(2)],
    ['keeps the words of the edit', undefined, formatLimitRequirement('5 per day')],
    ['uses a new title', '2020-01-02', retitle(formatLimitRequirement(2)), retitle(formatLimitRequirement(5))],
  ])('merges after a squash when it %s', async (_, created, requirement, theirs) => {
    const clone = cloneProject(createProjectAfterEdit({ requirement, created, day: 5, subject: 'Mine (#2)', theirs }));
    await clone.expectSuccess('doctor', 'Ready to archive');
    await clone.expectSuccess('archive mine');
    expect(clone.read(SPEC)).toBe(formatSpec(requirement));
  });

  test('merges after a squash without .openspec.yaml when the last edit is older than any likely branch', async () => {
    const requirement = formatLimitRequirement(2);
    const clone = cloneProject(createProjectAfterEdit({ requirement, day: 200, subject: 'Mine (#2)' }));
    await clone.expectSuccess('archive mine');
    expect(clone.read(SPEC)).toBe(formatSpec(requirement));
  });

  test('conflicts after such a squash when it still has the text that the edit replaced', async () => {
    const requirement = formatLimitRequirement('1 per day');
    const clone = cloneProject(createProjectAfterEdit({ requirement, day: 200, subject: 'Mine (#2)' }));
    await clone.expectFailure('archive mine', '"The limit" conflicts');
  });

  test('conflicts when it was written before a pull and committed after it', async () => {
    const sandbox = createDivergedProject();
    sandbox.runGit('reset', 'HEAD^');
    sandbox.runGit('reflog', 'expire', '--expire-unreachable=now', '--all');
    sandbox.runGit('merge', '--ff-only', 'main');
    sandbox.commit();
    await expectConflict(sandbox);
  });

  test.each([
    [
      'stashed for a pull',
      (sandbox) => [sandbox.runGit('stash', '-u'), sandbox.runGit('merge', 'main'), sandbox.runGit('stash', 'pop')],
    ],
    ['saved again after a pull', (sandbox) => [sandbox.runGit('merge', 'main'), sandbox.append(getDeltaPath('mine'))]],
  ])('conflicts when it was %s', async (_, pull) => {
    const sandbox = createDivergedProject();
    sandbox.runGit('reset', 'HEAD^');
    sandbox.write({ 'openspec/changes/mine/.openspec.yaml': 'created: 2020-01-02\n' });
    pull(sandbox);
    await expectConflict(sandbox);
  });

  test('conflicts after a rebase and a rename of the change', async () => {
    const sandbox = createDivergedProject();
    runGitOnDay(sandbox, 5, 'rebase', 'main');
    sandbox.runGit('mv', 'openspec/changes/mine', 'openspec/changes/ours');
    sandbox.commit();
    await sandbox.expectFailure('archive ours', '"The limit" conflicts');
  });

  test('merges when it was written after the pull', async () => {
    const sandbox = createDivergedProject();
    sandbox.runGit('reset', '--hard', 'main');
    await sandbox
      .write(createChangeFiles('later', formatDelta('MODIFIED', formatLimitRequirement(7))))
      .expectSuccess('archive later');
  });

  test('merges after a rebase over an edit to another requirement', async () => {
    const sandbox = createDivergedProject({ theirs: formatSpec(formatLimitRequirement(1), GIFTS) });
    runGitOnDay(sandbox, 5, 'rebase', 'main');
    await sandbox.expectSuccess('archive mine');
    expect(sandbox.read(SPEC)).toBe(formatSpec(formatLimitRequirement(2), GIFTS));
  });

  test("causes no diagnostic in any command about a teammate's scenario that archive preserves", async () => {
    const sandbox = createProjectWithChange(formatDelta('MODIFIED', formatLimitRequirement(2)));
    sandbox.commit();
    sandbox.write({ [SPEC]: formatSpec(formatLimitRequirement(1, formatProseScenario('Theirs'))) }).commit();
    for (const commandLine of [
      'check',
      'check mine',
      'validate',
      'status',
      'view',
      'apply',
      'show mine --diff',
      'report --format markdown',
      'test mine --allow-empty',
    ])
      expect([commandLine, await sandbox.listDiagnosticCodes(commandLine)]).toEqual([commandLine, []]);
    await sandbox.expectSuccess('archive mine');
    expect(sandbox.read(SPEC)).toBe(formatSpec(formatLimitRequirement(2, formatProseScenario('Theirs'))));
  });
});

test('the hint for an added requirement that already exists suggests propose --modify', async () => {
  const sandbox = createProjectWithChange(formatDelta('ADDED', formatLimitRequirement(2)));
  expect(
    await sandbox.expectFailure(
      'check',
      sandbox.locateText(SPEC, 'Requirement: Limit'),
      'spec propose mine --modify "basket#Limit"',
    ),
  ).not.toContain('MODIFIED');
});
