// The process entry point: connects `run` to the arguments, the standard streams and the exit code.

import fs from 'node:fs';
import type { OutputStream } from '../output/terminal.ts';
import { run } from './run.ts';

function createOutputStream(fileDescriptor: 1 | 2, onWriteError: (reason: string) => void): OutputStream {
  const getNodeStream = (): NodeJS.WriteStream => (fileDescriptor === 1 ? process.stdout : process.stderr);
  const stats = fs.fstatSync(fileDescriptor);
  const isNullDevice = (): boolean => stats.rdev === fs.statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
  const isTerminal = stats.isCharacterDevice() && !isNullDevice() && getNodeStream().isTTY === true;
  let usesNodeStream = isTerminal;
  return {
    isTerminal,
    // Initializing Node's streams takes longer than most commands, so they are used only for a TTY or if `writeSync`
    // fails.
    write(text) {
      let remaining = Buffer.from(text);
      try {
        while (!usesNodeStream && remaining.length > 0)
          remaining = remaining.subarray(fs.writeSync(fileDescriptor, remaining));
      } catch (error) {
        // A reader such as `head` may close the pipe early, which is not an error.
        if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
        usesNodeStream = true;
        getNodeStream().on(
          'error',
          ({ code, message }: NodeJS.ErrnoException) => code !== 'EPIPE' && onWriteError(message),
        );
      }
      if (remaining.length > 0) getNodeStream().write(remaining);
    },
  };
}

async function main(): Promise<void> {
  let hasWriteFailed = false;
  const stderr = createOutputStream(2, () => {});
  const stdout = createOutputStream(1, (reason) => {
    if (!hasWriteFailed) stderr.write(`error: The output could not be written: ${reason}.\n`);
    hasWriteFailed = true;
  });
  const exitCode = await run(process.argv.slice(2), {
    stdout,
    stderr,
    readStdin: () => fs.readFileSync(0, 'utf8'),
    getStdioStreams: () => ({ input: process.stdin, output: process.stdout }),
  });
  process.exitCode = exitCode;
  // `process.exit` is faster than Node's normal teardown. A failed write to stdout must not exit with 0.
  process.on('beforeExit', () => process.exit(exitCode === 0 && hasWriteFailed ? 1 : exitCode));
}

main();
