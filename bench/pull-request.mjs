// The pull request and test commands, in a small tree and in a large one.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { SPEC } from '../scripts/openspec.mjs';
import { BENCH_ENV, formatMilliseconds, measureInterleaved, printTableHeader, TEMP_DIRECTORY } from './measure.mjs';
import {
  CAPABILITY,
  CHANGE,
  createChangeFiles,
  createSeededTree,
  formatRequirement,
  runGit,
  writeFiles,
} from './trees.mjs';

const runSpec = (cwd, ...args) => spawnSync(process.execPath, [SPEC, ...args], { cwd, env: BENCH_ENV });

function commitAll(cwd) {
  runGit(cwd, 'add', '-A');
  runGit(cwd, 'commit', '-qm', 'Work', '--no-verify');
}

/** The branches `theirs` and `ours` each archive an addition to one capability, from the tag `base`. */
function createBranchedProject(size) {
  const cwd = createSeededTree(path.join(TEMP_DIRECTORY, `pull-request-${size}`), 'steps', size);
  writeFiles(cwd, {
    'openspec/config.yaml': 'acceptance:\n  runners:\n    go: { use: go }\n',
    'openspec/specs/prose/spec.md': `## Purpose\nProse.\n\n## Requirements\n\n${formatRequirement(1, 'prose', 'bullets', 1).replace(/Scenario: .*/, 'Scenario: One')}`,
    'one_test.go': 'func TestOne(t *testing.T) {}\n',
  });
  commitAll(cwd);
  runGit(cwd, 'tag', 'base');
  for (const [seed, branch] of ['theirs', 'ours'].entries()) {
    runGit(cwd, 'checkout', '-qb', branch, 'base');
    writeFiles(
      cwd,
      createChangeFiles(
        `openspec/changes/${branch}`,
        'steps',
        CAPABILITY,
        'ADDED',
        formatRequirement(seed + 50, branch, 'steps'),
      ),
    );
    runSpec(cwd, 'archive', branch, '--yes', '--skip-tests');
    commitAll(cwd);
  }
  return cwd;
}

function restoreWorkingTree(cwd) {
  runGit(cwd, 'reset', '-q', '--hard');
  runGit(cwd, 'clean', '-fdq');
}

function createMergeConflict(cwd) {
  restoreWorkingTree(cwd);
  if (
    spawnSync('git', ['-c', 'user.name=B', '-c', 'user.email=b@example.com', 'merge', 'theirs'], { cwd }).status !== 1
  )
    throw new Error('Expected "git merge theirs" to exit with code 1, for a conflict.');
}

const COMMANDS = [
  ['`check --since`', ['check', '--since', 'base']],
  ['`report --since`, as Markdown', ['report', '--since', 'base', '--format', 'markdown']],
  ['`report`', ['report']],
  ['`resolve`', ['resolve'], createMergeConflict],
  ['`link`', ['link', 'prose#One', 'TestOne'], restoreWorkingTree],
  ['`test` of one scenario: all that comes before the first', ['test', CHANGE, '--name', ' 0.0.3']],
];

export function benchmarkPullRequest() {
  const printRow = printTableHeader('Pull requests and runs', 'Command', '240 scenarios', '48,000 scenarios');
  const trees = [10, 2000].map(createBranchedProject);
  for (const [label, args, prepare] of COMMANDS) {
    const runs = trees.map((cwd) => ({ cwd, args: [SPEC, ...args], beforeRun: () => prepare?.(cwd) }));
    printRow(label, ...measureInterleaved(runs).map(({ milliseconds }) => formatMilliseconds(milliseconds)));
    trees.forEach(restoreWorkingTree);
  }
}
