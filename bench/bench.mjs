// Usage: npm run bench -- [section…] [project directory…]. docs/performance.md describes the method.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { OPENSPEC, OPENSPEC_VERSION, SPEC } from '../scripts/openspec.mjs';
import { benchmarkEditor } from './editor.mjs';
import { benchmarkExecutable } from './executable.mjs';
import { benchmarkGrowth } from './growth.mjs';
import { benchmarkLinks } from './links.mjs';
import {
  BARE_NODE,
  BENCH_ENV,
  formatMilliseconds,
  formatRatio,
  measureInterleaved,
  measurePeakMegabytes,
  printTableHeader,
  TEMP_DIRECTORY,
  toFirstRun,
} from './measure.mjs';
import { benchmarkMonorepo } from './monorepo.mjs';
import { benchmarkPullRequest } from './pull-request.mjs';
import { benchmarkRecording, benchmarkTrace } from './trace.mjs';
import { CAPABILITY, CHANGE, copyTree, createSeededTree, NOTATIONS, runGit } from './trees.mjs';

const createdTrees = new Map();
function getSeededTree(notation, capabilityCount, options = { archived: capabilityCount === 2000 ? 500 : 7 }) {
  const root = path.join(TEMP_DIRECTORY, [notation, capabilityCount, ...Object.values(options)].join('-'));
  if (!createdTrees.has(root)) createdTrees.set(root, createSeededTree(root, notation, capabilityCount, options));
  return root;
}

const createRestoreHook = (cwd) => () => {
  runGit(cwd, 'reset', '-q', '--hard');
  runGit(cwd, 'clean', '-fdq');
};

/**
 * Returns a run of `tool`. In `commandLine`, `_` stands for a space within an argument, and a leading + marks a command
 * that writes, so the tree is restored before each run.
 */
function createRun(tool, cwd, commandLine, overrides) {
  const beforeRun = commandLine.startsWith('+') ? createRestoreHook(cwd) : undefined;
  return {
    cwd,
    args: [
      tool,
      ...commandLine
        .replace('+', '')
        .split(' ')
        .map((arg) => arg.replaceAll('_', ' ')),
    ],
    beforeRun,
    ...overrides,
  };
}

function createHookRun(cwd, event, file) {
  const toolCall = file
    ? { tool_name: 'Edit', tool_input: { file_path: path.join(cwd, file), old_string: 'a', new_string: 'b' } }
    : { tool_name: 'Bash', tool_input: { command: 'npm test' } };
  return {
    cwd,
    args: ['openspec/.spec-hook.cjs', 'hook', 'claude', event],
    input: JSON.stringify({ cwd, ...toolCall }),
  };
}

const ALLOW_FAILURE = { exitCodes: [0, 1] };

/**
 * Returns a file that the run reads: the first delta, or tasks.md or a main spec if the command reads those or there is
 * no delta.
 */
function findInputFile({ cwd, args }) {
  const commandLine = args.slice(1).join(' ');
  const changeFilePatterns = /--type spec|--specs/.test(commandLine)
    ? []
    : [/^(list|instructions apply)/.test(commandLine) ? 'tasks.md' : 'specs/*/spec.md'];
  const patterns = [
    ...changeFilePatterns.map((pattern) => `openspec/changes/*/${pattern}`),
    'openspec/specs/*/spec.md',
  ];
  return path.join(
    cwd,
    patterns.flatMap((pattern) => runGit(cwd, 'ls-files', `:(glob)${pattern}`).split('\n')).find(Boolean),
  );
}

/** Prints one row: `baselineRun`, and `specRun` with a cold cache, after an edit, and with unchanged files. */
function printComparisonRow(printRow, label, specRun, baselineRun) {
  const file = findInputFile(specRun);
  const text = fs.readFileSync(file, 'utf8');
  let editCount = 0;
  const createRunAfterWrite = (getFileText, env) => ({
    ...specRun,
    env,
    beforeRun() {
      specRun.beforeRun?.();
      fs.writeFileSync(file, getFileText());
    },
  });
  const editedRun = createRunAfterWrite(() => `${text}\n<!-- Edit ${editCount++} -->\n`, {
    XDG_CACHE_HOME: path.join(TEMP_DIRECTORY, 'edited-cache'),
  });
  const runs = [baselineRun, toFirstRun(specRun), editedRun, createRunAfterWrite(() => text)];
  const [baselineTiming, ...specTimings] = measureInterleaved(runs);
  const memory = [runs[1], baselineRun].map((run) => `${measurePeakMegabytes(run)} MB`);
  printRow(
    label,
    formatMilliseconds(baselineTiming.milliseconds),
    ...specTimings.map(({ milliseconds, ratio }) => `${formatMilliseconds(milliseconds)}, ${formatRatio(1 / ratio)}`),
    ...memory,
  );
  createRestoreHook(specRun.cwd)();
}

const compareWithOpenSpec = (
  printRow,
  label,
  cwd,
  specCommandLine,
  openspecCommandLine = specCommandLine,
  overrides = {},
) =>
  printComparisonRow(
    printRow,
    label,
    createRun(SPEC, cwd, specCommandLine, overrides),
    createRun(OPENSPEC, cwd, openspecCommandLine, ALLOW_FAILURE),
  );

const listComparisonColumns = (tool) => [tool, 'First run', 'After an edit', 'Unchanged', 'Memory', `${tool}'s`];
const OPENSPEC_COLUMNS = listComparisonColumns('OpenSpec');
const VALIDATE = 'validate --all --strict --json';

const listCommandPairs = (change, capability) => [
  [`status --change ${change} --json`],
  [`instructions tasks --change ${change} --json`],
  [`instructions apply --change ${change} --json`],
  [`show ${change} --type change --json`],
  [`show ${capability} --type spec --json`],
  [`+propose fresh --add ${capability} --json`, '+new change fresh --json'],
  ['list --json'],
  ['list --specs --json'],
  [`+archive ${change} --yes --skip-tests --json`, `+archive ${change} --yes --json`],
];

const formatCommandLabel = (commandLine) => `\`${commandLine.replace(/^\+| --json/g, '').replaceAll('_', ' ')}\``;

const SECTIONS = {
  agent() {
    for (const notation of ['steps', 'bullets']) {
      const printRow = printTableHeader(
        `Commands that an agent calls: 10 capabilities in ${notation}`,
        'Command',
        ...OPENSPEC_COLUMNS,
      );
      for (const [specCommandLine, openspecCommandLine] of listCommandPairs(CHANGE, CAPABILITY))
        compareWithOpenSpec(
          printRow,
          formatCommandLabel(specCommandLine),
          getSeededTree(notation, 10),
          specCommandLine,
          openspecCommandLine,
        );
    }
  },

  check() {
    const printRow = printTableHeader(
      "`check` against OpenSpec's `validate --all --strict`",
      'Capabilities',
      ...OPENSPEC_COLUMNS,
    );
    // OpenSpec cannot read rule fences, so it only rejects those trees.
    for (const notation of NOTATIONS)
      for (const size of [10, 200, 2000])
        compareWithOpenSpec(
          printRow,
          `${size} in ${notation}`,
          getSeededTree(notation, size),
          'check --strict --json',
          VALIDATE,
        );
  },

  'gherkin-lint'() {
    const cwd = getSeededTree('steps', 2000);
    const config = path.join(TEMP_DIRECTORY, 'gherkin-lintrc');
    fs.writeFileSync(
      config,
      JSON.stringify(
        Object.fromEntries(
          [
            'no-unnamed-scenarios',
            'no-duplicate-tags',
            'no-unused-variables',
            'keywords-in-logical-order',
            'only-one-when',
            'no-empty-file',
          ].map((rule) => [rule, 'on']),
        ),
      ),
    );
    const baselineRun = {
      cwd,
      args: [createRequire(import.meta.url).resolve('gherkin-lint/dist/main.js'), '-c', config, 'features/specs'],
    };
    const printRow = printTableHeader(
      '`check` against gherkin-lint on the extracted features',
      'Scenarios',
      ...listComparisonColumns('gherkin-lint'),
    );
    printComparisonRow(printRow, '48,000', createRun(SPEC, cwd, 'check --strict'), baselineRun);
  },

  hooks() {
    const printRow = printTableHeader(
      'Hooks, as installed, in multiples of bare Node',
      'Hook',
      '10 capabilities',
      '200',
      '2,000',
    );
    const delta = `openspec/changes/${CHANGE}/specs/${CAPABILITY}/spec.md`;
    for (const [label, event, file] of [
      ['pre-edit, code', 'pre-edit', 'src/ledger.mjs'],
      ['pre-edit, a delta', 'pre-edit', delta],
      ['pre-edit, shell', 'pre-edit'],
      ['post-edit, code', 'post-edit', 'src/ledger.mjs'],
      ['post-edit, a delta', 'post-edit', delta],
      ['post-edit, shell', 'post-edit'],
      ['stop, nothing to prove', 'stop'],
    ]) {
      const [, ...results] = measureInterleaved([
        BARE_NODE,
        ...[10, 200, 2000].map((size) => createHookRun(getSeededTree('steps', size), event, file)),
      ]);
      printRow(label, ...results.map(({ ratio }) => formatRatio(ratio)));
    }
  },

  test() {
    const cwd = getSeededTree('steps', 10, { archived: 0, requirements: 5 });
    const cucumber = {
      cwd,
      args: [
        'node_modules/@cucumber/cucumber/bin/cucumber.js',
        'features/specs',
        '--import',
        'acceptance-tests/step-definitions/*.mjs',
      ],
    };
    const [cucumberTiming, testTiming, mutateTiming] = measureInterleaved([
      cucumber,
      createRun(SPEC, cwd, 'test --specs'),
      createRun(SPEC, cwd, 'mutate'),
    ]);
    const { mutants } = JSON.parse(
      spawnSync(process.execPath, [SPEC, 'mutate', '--json'], { cwd, env: BENCH_ENV }).stdout,
    );
    const printRow = printTableHeader('200 quick scenarios', 'Command', 'Time', 'Of cucumber-js');
    printRow('cucumber-js', formatMilliseconds(cucumberTiming.milliseconds), formatRatio(1));
    printRow('`test`', formatMilliseconds(testTiming.milliseconds), formatRatio(testTiming.ratio));
    printRow(
      `\`mutate\`, ${mutants} mutants`,
      formatMilliseconds(mutateTiming.milliseconds),
      formatRatio(mutateTiming.ratio),
    );
  },

  scale() {
    const printRow = printTableHeader(
      'One change, in a small tree and in one of 2,000 capabilities and 500 archived changes',
      'Command',
      'Small',
      'Large',
      'Ratio',
    );
    const extraCommands = [
      `check ${CHANGE}`,
      `validate ${CHANGE}`,
      `show ${CHANGE} --diff`,
      `+propose fresh --modify ${CAPABILITY}#Ledger_0.1`,
      '+propose fresh',
      '+new change fresh',
      `+approve ${CHANGE}`,
      `+rebase ${CHANGE}`,
      `+sync ${CHANGE} --skip-tests`,
    ];
    for (const commandLine of [
      ...listCommandPairs(CHANGE, CAPABILITY)
        .map(([specCommandLine]) => specCommandLine)
        .filter((commandLine) => !commandLine.includes('--specs')),
      ...extraCommands,
    ]) {
      const runs = [10, 2000].map((size) => createRun(SPEC, getSeededTree('steps', size), commandLine));
      const [small, large] = measureInterleaved(runs);
      printRow(
        formatCommandLabel(commandLine),
        formatMilliseconds(small.milliseconds),
        formatMilliseconds(large.milliseconds),
        formatRatio(large.ratio),
      );
      for (const run of runs) run.beforeRun?.();
    }
  },

  rest() {
    const cwd = getSeededTree('steps', 10);
    const feature = path.join(TEMP_DIRECTORY, 'imported.feature');
    fs.writeFileSync(
      feature,
      fs.readFileSync(path.join(cwd, `features/specs/${CAPABILITY}.feature`), 'utf8').replace(/.*\n/, ''),
    );
    const printRow = printTableHeader(
      'The other commands: 10 capabilities',
      'Command',
      'Time',
      'Of bare Node',
      'Memory',
    );
    const readOnlyCommands = [
      'view',
      'extract',
      'guard',
      'guard --staged',
      'guard --since HEAD',
      'schemas',
      'templates',
      'schema which spec-driven',
      'schema validate spec-driven',
      `infer ${CAPABILITY}`,
      'completion bash',
    ];
    const writingCommands = [
      'init',
      'schema fork spec-driven',
      'schema init mine',
      'report',
      `apply ${CHANGE}`,
      `seal ${CHANGE}`,
      `archive ${CHANGE}`,
    ].map((commandLine) => `+${commandLine}`);
    for (const commandLine of [...readOnlyCommands, ...writingCommands, '+import']) {
      const run = createRun(SPEC, cwd, commandLine);
      if (commandLine === '+import') run.args.push(feature);
      const [, timing] = measureInterleaved([BARE_NODE, run]);
      printRow(
        formatCommandLabel(commandLine),
        formatMilliseconds(timing.milliseconds),
        formatRatio(timing.ratio),
        `${measurePeakMegabytes(run)} MB`,
      );
      run.beforeRun?.();
    }
  },

  growth: benchmarkGrowth,
  links: benchmarkLinks,
  trace: benchmarkTrace,
  recording: benchmarkRecording,
  'pull-request': benchmarkPullRequest,
  monorepo: () => benchmarkMonorepo(getSeededTree('steps', 10)),
  editor: () => benchmarkEditor([['200 capabilities', getSeededTree('steps', 200)], ...getRealTrees()]),
  real: () => projectDirectories.length > 0 && compareRealTrees(getRealTrees()),
  executable: () => benchmarkExecutable(getRealTrees(), (size) => getSeededTree('steps', size)),
};

let realTreeCopies;
function getRealTrees() {
  realTreeCopies ??= projectDirectories.map((directory, index) => [
    path.basename(directory),
    copyTree(path.join(TEMP_DIRECTORY, `real-${index}`), directory),
  ]);
  return realTreeCopies;
}

function compareRealTrees(trees) {
  const printCheckRow = printTableHeader('Real trees: `validate --all --strict`', 'Tree', ...OPENSPEC_COLUMNS);
  for (const [name, cwd] of trees) compareWithOpenSpec(printCheckRow, name, cwd, VALIDATE, VALIDATE, ALLOW_FAILURE);

  const printStatusRow = printTableHeader('Real trees: `status` of the first change', 'Tree', ...OPENSPEC_COLUMNS);
  for (const [name, cwd] of trees) {
    const { stdout } = spawnSync(process.execPath, [SPEC, 'list', '--sort', 'name', '--json'], { cwd, env: BENCH_ENV });
    const [change] = JSON.parse(stdout).changes;
    if (change) compareWithOpenSpec(printStatusRow, name, cwd, `status --change ${change.name} --json`);
  }
}

// The hook script finds spec on the PATH, as it would a global install.
fs.mkdirSync(path.join(TEMP_DIRECTORY, 'bin'));
fs.symlinkSync(SPEC, path.join(TEMP_DIRECTORY, 'bin/spec'));
BENCH_ENV.PATH = `${path.join(TEMP_DIRECTORY, 'bin')}${path.delimiter}${BENCH_ENV.PATH}`;

const args = process.argv.slice(2);
const projectDirectories = args.filter((arg) => !Object.hasOwn(SECTIONS, arg));
console.log(
  `Node ${process.version}, OpenSpec ${OPENSPEC_VERSION}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}. Bare Node: ${formatMilliseconds(measureInterleaved([BARE_NODE])[0].milliseconds)}.`,
);
for (const [name, runSection] of Object.entries(SECTIONS))
  if (args.length === projectDirectories.length || args.includes(name)) await runSection();
