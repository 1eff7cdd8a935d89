// Simulates seeded random teams: each branch archives changes to one spec, updates from main, and merges if CI passes.
// The environment variable TEAMS sets the number of teams.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBranchedShop, formatPriceScenario } from './support/branched-shop.ts';
import { CODE, createChangeFiles, FEATURE, formatDelta, formatRequirement, formatSpec, SPEC } from './support/shop.ts';

const editArbitrary = fc.record({
  kind: fc.constantFrom('add', 'add', 'change', 'change', 'drop', 'require', 'remove'),
  requirementIndex: fc.nat(5),
  scenarioIndex: fc.nat(5),
});
const branchArbitrary = fc.record({
  edits: fc.array(editArbitrary, { minLength: 1, maxLength: 2 }),
  /** The number of merges into main since the branch point. */
  age: fc.integer({ min: 1, max: 3 }),
  updateMethod: fc.constantFrom('merge', 'rebase'),
  mergeMethod: fc.constantFrom('merge', 'rebase', 'squash'),
  resolution: fc.constantFrom('resolve', 'resolve', 'resolve', '--ours', '--theirs'),
  preferredSide: fc.constantFrom(1, 2),
});
const TEAMS = await fc.sample(fc.array(branchArbitrary, { minLength: 5, maxLength: 5 }), {
  seed: 2027,
  numRuns: Number(process.env.TEAMS ?? 4),
});

/** Parses the spec independently of the product: each requirement's scenarios, with the item count of each. */
const parseRequirements = (text) =>
  text
    .split('### Requirement: ')
    .slice(1)
    .map((part) => ({
      name: part.split('\n')[0],
      scenarios: [...part.matchAll(/Scenario: (.*)\n[^#]*?When (\d+)/g)].map(([, name, count]) => [
        name,
        Number(count),
      ]),
    }));
const parseItemCounts = (text) => new Map(parseRequirements(text).flatMap(({ scenarios }) => scenarios));
const formatPriceRequirement = (name, scenarios) =>
  formatRequirement(name, ...scenarios.map(([title, count]) => formatPriceScenario(count, title)));

const INITIAL_SPEC = formatSpec(
  formatPriceRequirement('A', [
    ['S1', 1],
    ['S2', 2],
  ]),
  formatPriceRequirement('B', [
    ['S3', 3],
    ['S4', 4],
  ]),
);
const OPEN_TASK = '- [ ] Build it\n';

/** Returns the delta for an edit, and the titles of the scenarios that it removes. `id` is unique for each call. */
function createDelta({ kind, requirementIndex, scenarioIndex }, requirements, id) {
  const { name, scenarios } = requirements[requirementIndex % requirements.length];
  const [selectedTitle] = scenarios[scenarioIndex % scenarios.length];
  const formatModifiedDelta = (newScenarios, drops = '') =>
    formatDelta('MODIFIED', formatPriceRequirement(name, newScenarios).replace('shown.\n', `shown.\n${drops}`));
  if (kind === 'require') return [formatDelta('ADDED', formatPriceRequirement(`R${id}`, [[`S${id}`, id]])), []];
  if (kind === 'change')
    return [formatModifiedDelta(scenarios.map(([title, count]) => [title, title === selectedTitle ? id : count])), []];
  if (kind === 'drop' && scenarios.length > 1)
    return [
      formatModifiedDelta(
        scenarios.filter(([title]) => title !== selectedTitle),
        `\n**Drops**: ${selectedTitle}\n`,
      ),
      [selectedTitle],
    ];
  if (kind === 'remove' && name !== 'A')
    return [
      formatDelta('REMOVED', `### Requirement: ${name}\n**Reason**: Obsolete.\n`),
      scenarios.map(([title]) => title),
    ];
  return [formatModifiedDelta([...scenarios, [`S${id}`, id]]), []];
}

/** Merges or rebases on main. Returns whether a conflict was resolved by taking one side, or needed a manual edit. */
async function updateFromMain(sandbox, { updateMethod, resolution, preferredSide }) {
  const outcome = { tookOneSide: false, hadConflict: false };
  const runGitAndDetectConflict = (...args) => {
    try {
      sandbox.runGit('-c', 'core.editor=true', ...args);
      return false;
    } catch (error) {
      if (sandbox.runGit('ls-files', '--unmerged') === '') throw error;
      return true;
    }
  };
  for (
    let isConflicted = runGitAndDetectConflict(updateMethod, 'main');
    isConflicted;
    isConflicted = runGitAndDetectConflict(updateMethod, '--continue')
  ) {
    if (resolution !== 'resolve') {
      sandbox.runGit('checkout', resolution, '--', SPEC, FEATURE);
      await sandbox.expectSuccess('extract');
      sandbox.runGit('add', '-A');
      outcome.tookOneSide = true;
    } else if ((await sandbox.runSpec('resolve')).status !== 0) {
      const conflictPattern = /^<{7} ours\n([\s\S]*?)^={7}\n([\s\S]*?)^>{7} theirs\n/gm;
      expect(sandbox.read(SPEC)).toMatch(conflictPattern);
      await sandbox
        .write({
          [SPEC]: sandbox
            .read(SPEC)
            .replace(conflictPattern, (...parts) => parts[preferredSide] || parts[3 - preferredSide]),
        })
        .expectSuccess('resolve');
      outcome.hadConflict = true;
    }
  }
  return outcome;
}

function mergeIntoMain(sandbox, name, mergeMethod) {
  sandbox.runGit('checkout', '-q', 'main');
  sandbox.runGit(
    'merge',
    '-q',
    '--no-edit',
    { merge: '--no-ff', rebase: '--ff-only', squash: '--squash' }[mergeMethod],
    name,
  );
  if (mergeMethod === 'squash') sandbox.commit(`${name} (squashed)`);
}

test.each(TEAMS.map((branches, index) => [index, branches]))(
  'team %i loses no merged scenario, and CI passes every correctly resolved branch',
  async (_, branches) => {
    const sandbox = await createBranchedShop({ spec: INITIAL_SPEC });
    const tips = [sandbox.getHead()];
    let id = 10;
    for (const [index, branch] of branches.entries()) {
      const name = `branch-${index}`;
      sandbox.runGit('checkout', '-qb', name, tips.at(-branch.age) ?? tips[0]);
      const baseCounts = parseItemCounts(sandbox.read(SPEC));
      const removedTitles = new Set();
      for (const edit of branch.edits) {
        const [text, titles] = createDelta(edit, parseRequirements(sandbox.read(SPEC)), ++id);
        await sandbox.write(createChangeFiles(`change-${id}`, text)).expectSuccess('extract');
        await sandbox.expectSuccess(`archive change-${id} --skip-tests`);
        sandbox.commit(`Change ${id}`);
        for (const title of titles) removedTitles.add(title);
      }
      const [branchCounts, mainCounts] = [
        parseItemCounts(sandbox.read(SPEC)),
        parseItemCounts(sandbox.runGit('show', `main:${SPEC}`)),
      ];
      const { tookOneSide } = await updateFromMain(sandbox, branch);
      const { status, output } = await sandbox.runSpec('check --since main');
      if (!tookOneSide) expect(status, output).toBe(0);
      if (status !== 0) continue;

      const mergedCounts = parseItemCounts(sandbox.read(SPEC));
      for (const [title, count] of mainCounts) {
        if (removedTitles.has(title)) continue;
        const allowedCounts =
          branchCounts.get(title) === baseCounts.get(title)
            ? [count]
            : count === baseCounts.get(title)
              ? [branchCounts.get(title)]
              : [count, branchCounts.get(title)];
        expect(allowedCounts, `${title} of main, after ${name}`).toContain(mergedCounts.get(title));
      }
      for (const [title, count] of branchCounts)
        if (!baseCounts.has(title)) expect(mergedCounts.get(title), `${title} of ${name}`).toBe(count);
      mergeIntoMain(sandbox, name, branch.mergeMethod);
      const pushCheck = await sandbox.runSpec(`check --since ${tips.at(-1)} --squashed`);
      expect(pushCheck.status, pushCheck.output).toBe(0);
      tips.push(sandbox.getHead());
    }
  },
);

const workArbitrary = fc.record({
  edit: editArbitrary,
  /** The edit of a colleague's change, which is on main and was written for the same spec. */
  concurrentEdit: editArbitrary,
  concurrentState: fc.constantFrom('proposed', 'started', 'started', 'archived'),
  isCodeCorrect: fc.constantFrom(true, true, true, false),
  isFinished: fc.constantFrom(true, true, true, false),
});
const WORK_SAMPLES = await fc.sample(workArbitrary, { seed: 2027, numRuns: TEAMS.length * 2 });

test.each(WORK_SAMPLES.map((work, index) => [index, work]))(
  'work %i is verified if archive accepts it, and archived if it is ready and its suite passes',
  async (_, { edit, concurrentEdit, concurrentState, isCodeCorrect, isFinished }) => {
    const sandbox = await createBranchedShop({ spec: INITIAL_SPEC });
    const requirements = parseRequirements(INITIAL_SPEC);
    await sandbox.propose('mine', createDelta(edit, requirements, 11)[0], isFinished ? {} : { tasks: OPEN_TASK });
    await sandbox.on('main', async () => {
      const [delta] = createDelta(concurrentEdit, requirements, 12);
      if (concurrentState === 'archived') await sandbox.archiveAndCommit('theirs', delta);
      // The code does not implement an active change, so its new scenarios fail.
      else
        await sandbox.propose('theirs', delta.replace('total is 60', 'total is 59'), {
          tasks: concurrentState === 'started' ? `- [x] Plan it\n${OPEN_TASK}` : OPEN_TASK,
        });
    });
    sandbox.runGit('merge', '-q', '--no-edit', 'main');
    (isCodeCorrect ? sandbox.append(CODE) : sandbox.replace(CODE, '* 5', '* 6')).commit();

    const { state } = (await sandbox.runJson('doctor')).changes.find(({ name }) => name === 'mine');
    const verifyRun = await sandbox.runSpec('verify mine');
    const archiveRun = await sandbox.runSpec('archive mine');
    // Each scenario of the main specs and of "mine" passes if the code is correct.
    if (state === 'ready' && isCodeCorrect) expect(archiveRun.status, archiveRun.output).toBe(0);
    if (archiveRun.status !== 0) return;
    expect(verifyRun.status, verifyRun.output).toBe(0);
    sandbox.commit('Archive mine');
    const { ok, scenarios, diagnostics } = await sandbox.runJson('verify');
    expect(ok, JSON.stringify({ scenarios, diagnostics })).toBe(true);
  },
);
