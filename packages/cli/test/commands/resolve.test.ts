import { expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario, formatTotalDelta } from '../../../../test/support/branched-shop.ts';
import { invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  CODE,
  FEATURE,
  formatDelta,
  formatRequirement,
  formatSpec,
  getDeltaPath,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';

const formatTwoItemsDelta = (itemCount) =>
  formatDelta('MODIFIED', formatRequirement('Total', formatPriceScenario(itemCount, 'Two items')));
const NO_EDITOR_ARGS = ['-c', 'core.editor=true'];

/** Creates two branches that have each archived one change: `ours` on "work", and `theirs` on "main". */
async function createDivergedBranches(ours, theirs, options) {
  const sandbox = await createBranchedShop(options);
  await sandbox.archiveAndCommit('ours', ours);
  await sandbox.on('main', () => sandbox.archiveAndCommit('theirs', theirs));
  return sandbox;
}

test.each([
  ['merge', 'main'],
  ['rebase', 'main'],
  ['cherry-pick', 'main~1', 'main'],
])('keeps the additions of both sides, after git %s', async (gitCommand, ...revisions) => {
  const sandbox = await createDivergedBranches(
    formatTotalDelta(formatPriceScenario(3)),
    formatTotalDelta(formatPriceScenario(4)),
  );
  sandbox.expectGitConflict(gitCommand, ...revisions);
  for (const commandLine of ['check', 'test', 'extract', 'commit -m Merge'])
    await sandbox.expectFailure(commandLine, 'spec resolve');
  await sandbox.expectSuccess('resolve');
  await sandbox.expectSuccess('resolve');
  await sandbox.expectSuccess('guard --staged');
  sandbox.runGit(...NO_EDITOR_ARGS, gitCommand, '--continue');
  for (const file of [SPEC, FEATURE])
    expect(
      sandbox
        .read(file)
        .match(/Scenario: .*/g)
        .sort(),
    ).toEqual(['Scenario: 3 items', 'Scenario: 4 items', 'Scenario: Two items']);
  expect(sandbox.runGit('status', '--porcelain')).toBe('');
  await sandbox.expectCiSuccess();
});

test.each([
  ['--ours', '4 items'],
  ['--theirs', '3 items'],
])('git checkout %s loses a scenario, and fails check --since', async (side, lostScenario) => {
  const sandbox = await createDivergedBranches(
    formatTotalDelta(formatPriceScenario(3)),
    formatTotalDelta(formatPriceScenario(4)),
  );
  sandbox.expectGitConflict('merge', 'main');
  sandbox.runGit('checkout', side, '--', SPEC, FEATURE);
  sandbox.commit();
  await sandbox.expectFailure('check --since main', `"${lostScenario}" was removed`, 'spec resolve');
});

test('writes markers for a real conflict, lets an agent resolve it, and lists it in the report', async () => {
  const sandbox = await createDivergedBranches(
    `${formatTwoItemsDelta(3)}\n${formatPriceScenario(7)}`,
    formatTwoItemsDelta(4),
  );
  sandbox.expectGitConflict('merge', 'main');
  await sandbox.expectFailure('resolve', 'Two items', `${SPEC}:`);
  const textWithMarkers = sandbox.read(SPEC);
  await sandbox.expectFailure('resolve');
  expect(sandbox.read(SPEC)).toBe(textWithMarkers);
  expect(textWithMarkers.split('>>>>>>>')[1]).toContain('7 items');
  expect(await invokeWriteHook(sandbox, SPEC)).toBeUndefined();
  await sandbox
    .write({
      [SPEC]: formatSpec(formatRequirement('Total', formatPriceScenario(5, 'Two items'), formatPriceScenario(7))),
    })
    .expectSuccess('resolve');
  sandbox.commit();
  expect(await invokeWriteHook(sandbox, SPEC)).toContain('source of truth');
  await sandbox.expectCiSuccess();
  expect((await sandbox.runJson('report --since main')).range.settled).toEqual([
    { capability: 'basket', requirement: 'Total', scenario: 'Two items' },
  ]);
});

test('preserves a manual resolution, and leaves other files unmerged', async () => {
  const sandbox = await createDivergedBranches(
    formatTotalDelta(formatPriceScenario(3)),
    formatTotalDelta(formatPriceScenario(4)),
  );
  sandbox.append(CODE, '// Ours.\n').commit();
  await sandbox.on('main', async () => sandbox.append(CODE, '// Theirs.\n').commit());
  sandbox.expectGitConflict('merge', 'main');
  const resolvedSpec = formatSpec(
    formatRequirement(
      'Total',
      formatPriceScenario(4),
      formatPriceScenario(3),
      formatPriceScenario(2, 'Two items'),
      'A note of mine.\n',
    ),
  );
  await sandbox.write({ [SPEC]: resolvedSpec }).expectSuccess('resolve', CODE);
  expect(sandbox.read(SPEC)).toBe(resolvedSpec);
  expect(sandbox.runGit('diff', '--name-only', '--diff-filter=U')).toBe(CODE);
});

test('merges a capability that both sides created, and a rename with an edit', async () => {
  const sandbox = await createBranchedShop();
  const archiveNewCapability = async (name, itemCount) => {
    await sandbox.propose(name, formatDelta('ADDED', formatRequirement(name, formatPriceScenario(itemCount))), {
      capability: 'offers',
    });
    await sandbox.expectSuccess(`archive ${name} --skip-tests`);
    sandbox.commit();
  };
  await archiveNewCapability('few', 5);
  await sandbox.archiveAndCommit(
    'ours',
    formatDelta('RENAMED', '- FROM: `### Requirement: Total`\n- TO: `### Requirement: Sum`\n'),
  );
  await sandbox.on('main', async () => {
    await archiveNewCapability('many', 6);
    await sandbox.archiveAndCommit('theirs', `${formatTwoItemsDelta(4).replace('as shown', 'as told')}`);
  });
  sandbox.expectGitConflict('merge', 'main');
  await sandbox.expectSuccess('resolve');
  sandbox.commit();
  expect(
    sandbox
      .read('openspec/specs/offers/spec.md')
      .match(/Requirement: .*/g)
      .sort(),
  ).toEqual(['Requirement: few', 'Requirement: many']);
  expect(sandbox.read(SPEC)).toBe(
    formatSpec(formatRequirement('Sum', formatPriceScenario(4, 'Two items')).replace('as shown', 'as told')),
  );
  await sandbox.expectCiSuccess();
});

test('merges a delta and a lock file that both branches edited', async () => {
  const sandbox = await createBranchedShop({ spec: formatSpec(TOTAL) });
  await sandbox.propose('more', formatTotalDelta(formatPriceScenario(3)));
  sandbox.runGit('branch', '-f', 'main');
  await sandbox.expectSuccess('seal more');
  sandbox.commit();
  await sandbox.on('main', async () => {
    await sandbox.expectSuccess('approve more');
    sandbox.commit();
  });
  sandbox.expectGitConflict('merge', 'main');
  await sandbox.expectFailure('check', 'spec resolve');
  await sandbox.expectSuccess('resolve');
  sandbox.commit();
  expect(await sandbox.runJson('status more')).toMatchObject({ approval: 'holds', seal: 'holds' });

  sandbox.runGit('branch', '-f', 'main');
  await sandbox.editAndCommit(
    getDeltaPath('more'),
    formatPriceScenario(3),
    `${formatPriceScenario(3)}\n${formatPriceScenario(4)}`,
  );
  await sandbox.on('main', () =>
    sandbox.editAndCommit(
      getDeltaPath('more'),
      formatPriceScenario(3),
      `${formatPriceScenario(3)}\n${formatPriceScenario(5)}`,
    ),
  );
  sandbox.expectGitConflict('merge', 'main');
  await sandbox.expectSuccess('resolve');
  expect(sandbox.read(getDeltaPath('more'))).toBe(
    formatTotalDelta(formatPriceScenario(3), formatPriceScenario(5), formatPriceScenario(4)),
  );
});

test('keeps each requirement of a delta under its own operation', async () => {
  const [otherRequirement, repeatRequirement] = [
    formatRequirement('Other', formatPriceScenario(8)),
    formatRequirement('Repeat', formatPriceScenario(9)),
  ];
  const sandbox = await createBranchedShop({ spec: formatSpec(TOTAL, otherRequirement, repeatRequirement) });
  await sandbox.propose('more', formatTotalDelta(formatPriceScenario(3)));
  sandbox.runGit('branch', '-f', 'main');
  const [removalDelta, modifiedRequirement] = [
    formatDelta('REMOVED', '### Requirement: Other\n**Reason**: Gone.\n'),
    `${repeatRequirement}\n${formatPriceScenario(7)}`,
  ];
  sandbox.append(getDeltaPath('more'), `\n${removalDelta}`).commit();
  await sandbox.on('main', async () => sandbox.append(getDeltaPath('more'), `\n${modifiedRequirement}`).commit());
  sandbox.expectGitConflict('merge', 'main');
  await sandbox.expectSuccess('resolve');
  expect(sandbox.read(getDeltaPath('more'))).toBe(
    [formatTotalDelta(formatPriceScenario(3)), modifiedRequirement, removalDelta].join('\n'),
  );
});

test('does not restore text that the user deleted between the markers', async () => {
  const sandbox = await createDivergedBranches(
    formatTotalDelta(formatPriceScenario(3)),
    formatTotalDelta(formatPriceScenario(4)),
  );
  sandbox.expectGitConflict('merge', 'main');
  const editedSpec = sandbox.replace(SPEC, 'When 3 items are added\n', '').read(SPEC);
  await sandbox.expectFailure('resolve', `${SPEC}:`);
  expect(sandbox.read(SPEC)).toBe(editedSpec);
});
