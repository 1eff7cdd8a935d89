import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { QUIET_ENV } from '../scripts/openspec.mjs';

export const TEMP_DIRECTORY = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'spec-bench-')));
process.on('exit', () => fs.rmSync(TEMP_DIRECTORY, { recursive: true, force: true }));

const EMPTY_SCRIPT = path.join(TEMP_DIRECTORY, 'empty.cjs');
const PROBE_SCRIPT = path.join(TEMP_DIRECTORY, 'probe.cjs');
const PEAK_MEMORY_FILE = path.join(TEMP_DIRECTORY, 'peak');
fs.writeFileSync(EMPTY_SCRIPT, '');
fs.writeFileSync(
  PROBE_SCRIPT,
  `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(PEAK_MEMORY_FILE)}, String(process.resourceUsage().maxRSS)));`,
);

export const BENCH_ENV = { ...QUIET_ENV, XDG_CACHE_HOME: path.join(TEMP_DIRECTORY, 'cache') };

/** Returns `run` as the first run in its project: the compile cache is warm, and the result cache is empty. */
export function toFirstRun(run) {
  const cacheDirectory = path.join(TEMP_DIRECTORY, 'first-cache');
  const beforeRun = () => {
    run.beforeRun?.();
    fs.rmSync(path.join(cacheDirectory, 'specsource/results'), { recursive: true, force: true });
  };
  return { ...run, beforeRun, env: { XDG_CACHE_HOME: cacheDirectory } };
}

/** A run is `{ cwd, args, program?, input?, beforeRun?, exitCodes?, env? }`. `program` defaults to Node. */
export const BARE_NODE = { cwd: TEMP_DIRECTORY, args: [EMPTY_SCRIPT] };

/** Returns the wall-clock time of one process in ms. Throws on an unexpected exit code or empty JSON output. */
export function measureRun(
  { program = process.execPath, cwd, args, input = '', beforeRun, exitCodes = [0], env },
  nodeArgs = [],
) {
  beforeRun?.();
  const startTime = performance.now();
  const { status, stdout, stderr } = spawnSync(program, [...nodeArgs, ...args], {
    cwd,
    input,
    env: { ...BENCH_ENV, ...env },
    maxBuffer: 2 ** 30,
  });
  const elapsed = performance.now() - startTime;
  if (!exitCodes.includes(status) || (args.includes('--json') && stdout.length === 0))
    throw new Error(
      `${args.join(' ')} exited with code ${status}:\n${stdout.subarray(-1000)}${stderr.subarray(-1000)}`,
    );
  return elapsed;
}

export function measurePeakMegabytes(run) {
  measureRun(run, ['--require', PROBE_SCRIPT]);
  return Math.round(Number(fs.readFileSync(PEAK_MEMORY_FILE, 'utf8')) / 1024);
}

export const computeMedian = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const BUDGET_MILLISECONDS = 6000;

/**
 * Measures `runs` in interleaved rounds. Returns each run's median time, and the median of its ratios to the first run.
 */
export function measureInterleaved(runs, budgetMilliseconds = BUDGET_MILLISECONDS) {
  const warmUpMilliseconds = runs.reduce((sum, run) => sum + measureRun(run), 0);
  const roundCount = Math.max(3, Math.min(21, Math.round(budgetMilliseconds / warmUpMilliseconds))) | 1;
  const samples = Array.from({ length: roundCount }, () => runs.map((run) => measureRun(run)));
  return runs.map((_, index) => ({
    milliseconds: computeMedian(samples.map((round) => round[index])),
    ratio: computeMedian(samples.map((round) => round[index] / round[0])),
  }));
}

export function printTableHeader(title, ...columns) {
  console.log(`\n### ${title}\n\n| ${columns.join(' | ')} |\n|${columns.map(() => '---|').join('')}`);
  return (...cells) => console.log(`| ${cells.join(' | ')} |`);
}

export const formatMilliseconds = (value) => `${Math.round(value)} ms`;
export const formatRatio = (value) => `${value.toFixed(value < 3 ? 2 : 1)}×`;
