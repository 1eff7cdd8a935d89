// Runs the command from its source, in the test's own process.
import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';

const packageDirectory = path.resolve(import.meta.dirname, '../..');
const readPackageFile = (file) => fs.readFileSync(path.join(packageDirectory, file), 'utf8');

/** Matches the built command: `buildId` enables the result cache, and the bundled workers start faster. */
export const installation = {
  directory: packageDirectory,
  version: JSON.parse(readPackageFile('package.json')).version,
  buildId: hash('sha256', readPackageFile('dist/spec.cjs')),
  workers: { directory: path.join(packageDirectory, 'dist/workers'), extension: '.cjs' },
};

export async function runInProcess(argv, { cwd, env, input }) {
  const { run } = await import('../../packages/cli/src/program/run.ts');
  const output = { stdout: '', stderr: '' };
  const createStream = (name) => ({ isTerminal: false, write: (text) => (output[name] += text) });
  const terminal = { stdout: createStream('stdout'), stderr: createStream('stderr'), readStdin: () => input };
  const status = await run(argv, terminal, { cwd, variables: { ...env }, installation });
  // The command saves its result cache in a `setImmediate` callback.
  await setImmediate();
  return { status, ...output };
}
