import type { Progress } from '@specsource/engine/platform/environment';
import type { OutputStream } from './terminal.ts';

const LOG_INTERVAL_MS = 10_000;
const CLEAR_LINE = '\r\x1b[2K';

/**
 * Writes progress to `stderr`. A terminal gets a counter that is redrawn in place; any other stream gets at most one
 * counter line every `LOG_INTERVAL_MS`.
 */
export function createProgressReporter(stderr: OutputStream): (progress: Progress) => void {
  let lastLogTime = 0;
  return (progress) => {
    if (progress.kind === 'agent-output') stderr.write(progress.text);
    if (progress.kind === 'attempt') stderr.write(`Attempt ${progress.number} of ${progress.limit}\n`);
    if (progress.kind === 'waiting')
      stderr.write(
        `Waiting for another spec command, which holds ${progress.holder}. If none is running, delete that file.\n`,
      );
    if (progress.kind === 'ran' && stderr.isTerminal) stderr.write(CLEAR_LINE);
    if (progress.kind !== 'running') return;
    const counter = `${progress.done}/${progress.total} ${progress.subject}`;
    if (progress.done === 0) lastLogTime = Date.now();
    if (stderr.isTerminal) stderr.write(CLEAR_LINE + counter);
    else if (Date.now() - lastLogTime >= LOG_INTERVAL_MS) {
      stderr.write(`${counter}\n`);
      lastLogTime = Date.now();
    }
  };
}
