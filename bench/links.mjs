// Suggestions for 700 scenarios among 5,000 tests, and 6,000 links in one command. The tests are Go tests, which are
// listed from their source, with no runner.
import fs from 'node:fs';
import path from 'node:path';
import { SPEC } from '../scripts/openspec.mjs';
import {
  formatMilliseconds,
  measureInterleaved,
  measurePeakMegabytes,
  measureRun,
  printTableHeader,
  TEMP_DIRECTORY,
} from './measure.mjs';
import { createProject } from './trees.mjs';

const createArray = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index));

function createLinkedProject(root, scenarioCount, testCount) {
  let seed = 1;
  // A few of the 4,000 words are very common, as in real text.
  const generateWord = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `w${Math.floor(4000 ** (seed / 2_147_483_647))
      .toString(26)
      .replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
  };
  const generateWords = (count) => createArray(count, generateWord).join(' ');
  const generateScenario = (index) =>
    `#### Scenario: ${generateWords(4)} ${index}\n- **WHEN** ${generateWords(12)}\n- **THEN** ${generateWords(14)}\n`;
  const generateSpec = () =>
    `## Purpose\n${generateWords(12)}\n\n## Requirements\n\n### Requirement: ${generateWords(3)}\nIt SHALL hold.\n\n${createArray(20, generateScenario).join('\n')}`;
  const generateTest = (index) =>
    `func Test${index}_${generateWords(6).replaceAll(' ', '_')}(t *testing.T) {\n\t// ${generateWords(80)}\n}\n`;
  return createProject(root, {
    'openspec/config.yaml': 'acceptance:\n  runners:\n    go: { use: go }\n',
    ...Object.fromEntries(
      createArray(scenarioCount / 20, (index) => [`openspec/specs/area-${index}/spec.md`, generateSpec()]),
    ),
    ...Object.fromEntries(
      createArray(testCount / 25, (index) => [`area${index}/area_test.go`, createArray(25, generateTest).join('\n')]),
    ),
  });
}

const QUERY_FORMATS = {
  'stored ids': (name) => `loan_test.go > ${name}`,
  'native ids': (name) => `${name}/row`,
  substrings: (name) => name.slice('Test'.length),
};

/** Returns the CPU time of the process of `run` in ms, which depends less on the machine's load than its duration. */
function measureCpuMilliseconds(run) {
  const [probeScript, usageFile] = ['cpu-probe.cjs', 'cpu-usage'].map((name) => path.join(TEMP_DIRECTORY, name));
  fs.writeFileSync(
    probeScript,
    `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(usageFile)}, JSON.stringify(process.cpuUsage())));`,
  );
  measureRun(run, ['--require', probeScript]);
  const { user, system } = JSON.parse(fs.readFileSync(usageFile, 'utf8'));
  return (user + system) / 1000;
}

/** All scenarios are in one spec and all tests in one file, so any work per link on either would be quadratic. */
function benchmarkBulkLinking() {
  const printRow = printTableHeader('`link`, in one command', 'Links', 'Tests named by', 'Time', 'CPU time', 'Memory');
  for (const linkCount of [1500, 6000]) {
    const testNames = createArray(linkCount, (index) => `TestLoan${index}Due`);
    const scenarios = createArray(
      linkCount,
      (index) => `#### Scenario: Loan ${index}\n- **WHEN** it is lent\n- **THEN** it is due on day ${index}\n`,
    );
    const cwd = createProject(path.join(TEMP_DIRECTORY, `bulk-links-${linkCount}`), {
      'openspec/config.yaml': 'acceptance:\n  runners:\n    go: { use: go }\n',
      'openspec/specs/loans/spec.md': `## Purpose\nLoans.\n\n## Requirements\n\n### Requirement: Loans\nIt SHALL hold.\n\n${scenarios.join('\n')}`,
      'loan_test.go': testNames.map((name) => `func ${name}(t *testing.T) {}\n`).join(''),
    });
    for (const [formatName, formatQuery] of Object.entries(QUERY_FORMATS)) {
      const run = {
        cwd,
        args: [SPEC, 'link', ...testNames.flatMap((name, index) => [`loans#Loan ${index}`, formatQuery(name)])],
        beforeRun() {
          for (const file of ['specs/loans/tests.yaml', '.spec-state'])
            fs.rmSync(path.join(cwd, 'openspec', file), { recursive: true, force: true });
        },
      };
      printRow(
        linkCount,
        formatName,
        formatMilliseconds(measureInterleaved([run])[0].milliseconds),
        formatMilliseconds(measureCpuMilliseconds(run)),
        `${measurePeakMegabytes(run)} MB`,
      );
    }
  }
}

function benchmarkSuggestions() {
  const printRow = printTableHeader('`link --suggest`', 'Scenarios, tests', 'Time', 'Memory');
  for (const [scenarioCount, testCount] of [
    [60, 500],
    [700, 5000],
  ]) {
    const run = {
      cwd: createLinkedProject(path.join(TEMP_DIRECTORY, `links-${testCount}`), scenarioCount, testCount),
      args: [SPEC, 'link', '--suggest', '--json'],
    };
    printRow(
      `${scenarioCount}, ${testCount}`,
      formatMilliseconds(measureInterleaved([run])[0].milliseconds),
      `${measurePeakMegabytes(run)} MB`,
    );
  }
}

export function benchmarkLinks() {
  benchmarkSuggestions();
  benchmarkBulkLinking();
}
