// `trace` on a map of up to 5,000 tests, and the cost of recording that map.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { SPEC } from '../scripts/openspec.mjs';
import {
  BARE_NODE,
  BENCH_ENV,
  computeMedian,
  formatMilliseconds,
  formatRatio,
  measureInterleaved,
  measurePeakMegabytes,
  measureRun,
  printTableHeader,
  TEMP_DIRECTORY,
} from './measure.mjs';
import { createProject, formatSpec } from './trees.mjs';

const TESTS_PER_AREA = 100;
const FUNCTIONS_PER_MODULE = 20;
const SHARED_MODULE_COUNT = 10;
const CPU_ROUND_COUNT = 3;

const createArray = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index));

/** Each function has a branch and a loop, and every test of an area takes its own path through the shared modules. */
function formatModule(importedNames) {
  const imports = importedNames.map((name) => `import { run as ${name} } from './${name}.mjs';\n`);
  const functions = createArray(
    FUNCTIONS_PER_MODULE,
    (index) =>
      `function step${index}(seed) {\n  if (seed % 3 === 0) {\n    return 0;\n  }\n  let sum = 0;\n  for (let i = 0; i < 2000; i++) sum += i % seed;\n  return sum;\n}\n`,
  );
  const steps = `const STEPS = [${createArray(FUNCTIONS_PER_MODULE, (index) => `step${index}`)}];\n`;
  const calls = importedNames.map((name) => `  ${name}(seed);\n`).join('');
  return `${imports.join('')}${functions.join('')}${steps}export function run(seed) {\n${calls}  STEPS[seed % STEPS.length](seed);\n  return seed;\n}\n`;
}

const formatTestFile = (area, library) =>
  `import assert from 'node:assert';\nimport { test } from '${library}';\nimport { run } from '../src/area${area}.mjs';\n${createArray(TESTS_PER_AREA, (seed) => `test('case ${seed}', () => assert.equal(run(${seed}), ${seed}));\n`).join('')}`;

const formatSteps = (areaCount) =>
  `import assert from 'node:assert';\nimport { Then } from '@cucumber/cucumber';\n${createArray(areaCount, (area) => `import { run as run${area} } from '../../src/area${area}.mjs';\n`).join('')}const RUNS = [${createArray(areaCount, (area) => `run${area}`)}];\nThen('area {int} returns {int}', (area, seed) => assert.equal(RUNS[area](seed), seed));\n`;

const RUNNERS = {
  'cucumber-js': {
    plainArgs: ['node_modules/@cucumber/cucumber/bin/cucumber.js', '--import', 'acceptance-tests/**/*.mjs'],
  },
  'node:test': { use: 'node', library: 'node:test', plainArgs: ['--test', 'test/*.test.mjs'] },
  vitest: { use: 'vitest', library: 'vitest', plainArgs: ['node_modules/vitest/vitest.mjs', 'run'] },
};

function createTracedProject(runnerName, testCount) {
  const { use, library } = RUNNERS[runnerName];
  const areaCount = testCount / TESTS_PER_AREA;
  const sharedNames = createArray(SHARED_MODULE_COUNT, (index) => `shared${index}`);
  const formatScenario = (area, seed) =>
    `#### Scenario: Case ${seed}\n${use ? `- **WHEN** it gets ${seed}\n- **THEN** it returns it\n` : `\n\`\`\`gherkin\nThen area ${area} returns ${seed}\n\`\`\`\n`}`;
  const formatRequirement = (area, index) =>
    `### Requirement: Rule ${index}\nIt SHALL hold.\n\n${createArray(4, (offset) => formatScenario(area, 4 * index + offset)).join('\n')}`;
  const areaFiles = createArray(areaCount, (area) => [
    [`src/area${area}.mjs`, formatModule(sharedNames)],
    [
      `openspec/specs/area${area}/spec.md`,
      formatSpec(
        `area${area}`,
        'steps',
        createArray(TESTS_PER_AREA / 4, (index) => formatRequirement(area, index)),
      ),
    ],
    use
      ? [`test/area${area}.test.mjs`, formatTestFile(area, library)]
      : ['acceptance-tests/step-definitions/ledger.mjs', formatSteps(areaCount)],
  ]);
  const cwd = createProject(path.join(TEMP_DIRECTORY, `trace-${use ?? 'steps'}-${testCount}`), {
    'openspec/config.yaml': use ? `acceptance:\n  runners:\n    unit: { use: ${use} }\n` : 'schema: behavior-driven\n',
    ...Object.fromEntries(sharedNames.map((name) => [`src/${name}.mjs`, formatModule([])])),
    ...Object.fromEntries(areaFiles.flat()),
  });
  const links = createArray(use ? areaCount : 0, (area) =>
    createArray(TESTS_PER_AREA, (seed) => [`area${area}#Case ${seed}`, `test/area${area}.test.mjs > case ${seed}`]),
  );
  if (use) measureRun({ cwd, args: [SPEC, 'link', ...links.flat(2)] });
  return cwd;
}

/** Returns the CPU time of `run` and its child processes in ms, which depends less on the machine's load than its duration. */
function measureTreeCpuMilliseconds({ cwd, args, beforeRun }) {
  beforeRun?.();
  const shellArgs = ['-c', '"$@" >/dev/null && times', 'bash', process.execPath, ...args];
  const { status, stdout, stderr } = spawnSync('bash', shellArgs, { cwd, env: BENCH_ENV, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} exited with code ${status}:\n${stderr}`);
  const childTimes = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return childTimes.reduce((sum, [, minutes, seconds]) => sum + 1000 * (60 * minutes + Number(seconds)), 0);
}

const measureCpuRatio = (run, baselineRun) =>
  computeMedian(
    createArray(CPU_ROUND_COUNT, () => measureTreeCpuMilliseconds(run) / measureTreeCpuMilliseconds(baselineRun)),
  );

export function benchmarkTrace() {
  const printRow = printTableHeader(
    '`trace` on a current map, in multiples of bare Node: time, and CPU time',
    ...['Tests', 'Map', 'Query', 'After another query', 'Repeated', 'Memory'],
  );
  for (const testCount of [500, 5000]) {
    const cwd = createTracedProject('node:test', testCount);
    measureRun({ cwd, args: [SPEC, 'test'] });
    const mapMegabytes = fs.statSync(path.join(cwd, 'openspec/.spec-state/coverage.note')).size / 2 ** 20;
    for (const target of ['src/area0.mjs:16', 'src/shared0.mjs', 'area0#Case 1']) {
      const repeatedRun = { cwd, args: [SPEC, 'trace', target] };
      // Only the last answer is cached, so another query evicts it.
      const newRun = { ...repeatedRun, beforeRun: () => measureRun({ cwd, args: [SPEC, 'trace', 'src/area1.mjs'] }) };
      const [, ...timings] = measureInterleaved([BARE_NODE, newRun, repeatedRun]);
      printRow(
        testCount,
        `${mapMegabytes.toFixed(1)} MB`,
        `\`${target}\``,
        ...[newRun, repeatedRun].map(
          (run, index) => `${formatRatio(timings[index].ratio)}, ${formatRatio(measureCpuRatio(run, BARE_NODE))}`,
        ),
        `${measurePeakMegabytes(newRun)} MB`,
      );
    }
  }
}

export function benchmarkRecording() {
  const printRow = printTableHeader(
    '`test` on 1,000 tests, with recording, against the plain runner',
    ...['Runner', 'Plain', '`test`', 'Ratio', 'CPU ratio'],
  );
  for (const [runnerName, { plainArgs }] of Object.entries(RUNNERS)) {
    const cwd = createTracedProject(runnerName, 1000);
    const [plainRun, run] = [plainArgs, [SPEC, 'test']].map((args) => ({ cwd, args }));
    const [plain, recorded] = measureInterleaved([plainRun, run]);
    printRow(
      runnerName,
      formatMilliseconds(plain.milliseconds),
      formatMilliseconds(recorded.milliseconds),
      formatRatio(recorded.ratio),
      formatRatio(measureCpuRatio(run, plainRun)),
    );
  }
}
