// Time and memory at one size and at ten times that size, for each dimension of a project.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { SPEC } from '../scripts/openspec.mjs';
import {
  formatMilliseconds,
  formatRatio,
  measureInterleaved,
  measurePeakMegabytes,
  printTableHeader,
  TEMP_DIRECTORY,
  toFirstRun,
} from './measure.mjs';
import {
  createChangeFiles,
  createProject,
  createSeededTree,
  formatRequirement,
  formatSpec,
  runGit,
  writeFiles,
} from './trees.mjs';

const SPEC_FILE = 'openspec/specs/one/spec.md';
const createArray = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index));
const createProjectWithSpec = (root, ...requirements) =>
  createProject(root, { [SPEC_FILE]: formatSpec('one', 'steps', requirements) });
const createProjectWithScenario = (root, steps) =>
  createProjectWithSpec(
    root,
    `### Requirement: One\nIt SHALL hold.\n\n#### Scenario Outline: One\n\n\`\`\`gherkin\n${steps}\n\`\`\`\n`,
  );
const formatOutline = (text, rowCount) =>
  `When <a> entries are added to ${text}\nThen it has <b> entries\nExamples:\n| a | b |\n${createArray(rowCount, (row) => `| ${row} | ${row + 1} |`).join('\n')}`;

function createProjectWithCommits(root, count) {
  createProjectWithSpec(root, formatRequirement(1, 'one', 'steps'));
  const [branch, base] = [runGit(root, 'symbolic-ref', 'HEAD').trim(), runGit(root, 'rev-parse', 'HEAD').trim()];
  runGit(root, 'tag', 'base');
  const formatCommit = (index) =>
    `commit ${branch}\ncommitter B <b@example.com> ${1_700_000_000 + index} +0000\ndata 1\nc\n${index === 0 ? `from ${base}\n` : ''}M 644 inline src/count\ndata ${String(index).length}\n${index}\n`;
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, input: createArray(count, formatCommit).join('') });
}

function createProjectWithChanges(root, count) {
  const changes = createArray(count, (index) =>
    createChangeFiles(
      `openspec/changes/change-${index}`,
      'steps',
      'one',
      'MODIFIED',
      formatRequirement(1, 'one', 'steps', 5),
    ),
  );
  createProject(
    root,
    Object.assign({ [SPEC_FILE]: formatSpec('one', 'steps', [formatRequirement(1, 'one', 'steps')]) }, ...changes),
  );
}

/** Each archived change adds a requirement to one capability, which is the worst case for the replay. */
function createProjectWithArchives(root, count) {
  const requirements = createArray(count + 1, (index) => formatRequirement(index, index, 'steps'));
  createProjectWithSpec(root, requirements[0]);
  runGit(root, 'tag', 'base');
  const changes = createArray(count, (index) =>
    createChangeFiles(
      `openspec/changes/archive/2026-01-01-change-${index}`,
      'steps',
      'one',
      'ADDED',
      requirements[index + 1],
    ),
  );
  writeFiles(root, Object.assign({ [SPEC_FILE]: formatSpec('one', 'steps', requirements) }, ...changes));
  execFileSync(process.execPath, [SPEC, 'extract'], { cwd: root });
  runGit(root, 'add', '-A');
  runGit(root, 'commit', '-qm', 'Archive', '--no-verify');
}

const DIMENSIONS = [
  ['Capabilities', 200, (root, size) => createSeededTree(root, 'steps', size)],
  [
    'Scenarios in one file',
    4000,
    (root, size) =>
      createProjectWithSpec(root, ...createArray(size / 4, (index) => formatRequirement(index, index, 'steps'))),
  ],
  [
    'Scenarios in one requirement',
    4000,
    (root, size) => createProjectWithSpec(root, formatRequirement(1, 'one', 'steps', size)),
  ],
  ['Rows in one table', 10_000, (root, size) => createProjectWithScenario(root, formatOutline('it', size))],
  ['Active changes', 100, createProjectWithChanges],
  ['Commits in a range', 1000, createProjectWithCommits, '--since', 'base'],
  ['Archived changes in a range', 50, createProjectWithArchives, '--since', 'base'],
  [
    'Characters in one line',
    1_000_000,
    (root, size) => createProjectWithScenario(root, formatOutline('a "long" one, 1 '.repeat(size / 16), 1)),
  ],
];

export function benchmarkGrowth() {
  const printRow = printTableHeader(
    'A first `check` at ten times the size',
    'Direction',
    'From',
    'Time',
    'At ten times',
    'Ratio',
    'Memory',
    'At ten times',
  );
  for (const [dimension, size, createTree, ...args] of DIMENSIONS) {
    const runs = [size, size * 10].map((scaledSize) => {
      const cwd = path.join(TEMP_DIRECTORY, `growth-${dimension.replaceAll(' ', '-')}-${scaledSize}`);
      createTree(cwd, scaledSize);
      return toFirstRun({ cwd, args: [SPEC, 'check', ...args] });
    });
    const [small, large] = measureInterleaved(runs);
    printRow(
      dimension,
      size.toLocaleString('en'),
      formatMilliseconds(small.milliseconds),
      formatMilliseconds(large.milliseconds),
      formatRatio(large.ratio),
      ...runs.map((run) => `${measurePeakMegabytes(run)} MB`),
    );
  }
}
