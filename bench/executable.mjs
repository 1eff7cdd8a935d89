// The standalone executable against OpenSpec. `npm run executable` must have been run.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { OPENSPEC } from '../scripts/openspec.mjs';
import {
  BARE_NODE,
  BENCH_ENV,
  formatMilliseconds,
  formatRatio,
  measureInterleaved,
  printTableHeader,
  TEMP_DIRECTORY,
} from './measure.mjs';

const program = fileURLToPath(new URL(`../release/spec-${process.platform}-${process.arch}`, import.meta.url));
const VALIDATE = 'validate --all --strict';

/** Returns the speed-up over OpenSpec with an empty cache, and with unchanged files. */
function measureSpeedUp(cwd, commandLine, openspecCommandLine = commandLine) {
  const run = { cwd, args: `${commandLine} --json`.split(' '), program, exitCodes: [0, 1] };
  const emptyCacheDirectory = path.join(TEMP_DIRECTORY, 'no-cache');
  const coldRun = {
    ...run,
    env: { XDG_CACHE_HOME: emptyCacheDirectory },
    beforeRun: () => fs.rmSync(emptyCacheDirectory, { recursive: true, force: true }),
  };
  const [, ...timings] = measureInterleaved(
    [{ cwd, args: [OPENSPEC, ...openspecCommandLine.split(' '), '--json'], exitCodes: [0, 1] }, coldRun, run],
    2500,
  );
  return timings.map(({ ratio }) => formatRatio(1 / ratio)).join(', ');
}

/**
 * `trees` lists real projects as `[name, directory]`. `getSeededTree(count)` returns a project with `count`
 * capabilities.
 */
export function benchmarkExecutable(trees, getSeededTree) {
  if (!fs.existsSync(program))
    return console.log('\nSkipped the executable: it does not exist. "npm run executable" builds it.');
  const printRow = printTableHeader(
    'The executable: a first run, and unchanged files',
    'Tree',
    '`status`',
    '`instructions`',
    '`show`',
    '`list`',
    '`validate`',
  );
  for (const [name, cwd] of [['10 capabilities', getSeededTree(10)], ...trees]) {
    const [change] = JSON.parse(
      execFileSync(program, ['list', '--sort', 'name', '--json'], { cwd, env: BENCH_ENV }),
    ).changes;
    const commandLines = [
      `status --change ${change?.name}`,
      `instructions apply --change ${change?.name}`,
      `show ${change?.name} --type change`,
    ];
    printRow(
      name,
      ...commandLines.map((commandLine) => (change ? measureSpeedUp(cwd, commandLine) : '')),
      measureSpeedUp(cwd, 'list'),
      measureSpeedUp(cwd, VALIDATE),
    );
  }
  printRow(
    '48,000 scenarios, `check`',
    '',
    '',
    '',
    '',
    measureSpeedUp(getSeededTree(2000), 'check --strict', VALIDATE),
  );

  const cwd = getSeededTree(200);
  const input = JSON.stringify({ cwd, tool_name: 'Edit', tool_input: { file_path: path.join(cwd, 'src/ledger.mjs') } });
  const [, hookTiming] = measureInterleaved([BARE_NODE, { program, cwd, args: ['hook', 'claude', 'pre-edit'], input }]);
  console.log(
    `\nThe edit hook at 200 capabilities: ${formatMilliseconds(hookTiming.milliseconds)}, ${formatRatio(hookTiming.ratio)} bare Node.`,
  );
}
