// Standard streams of a child process: pipes, or files where a sandbox breaks pipes.

import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const MAX_OUTPUT_LENGTH = 16 * 1024 * 1024;
const POLL_INTERVAL_MS = 100;

/** Collects one output stream of a child process. Beyond `MAX_OUTPUT_LENGTH`, only the tail is kept. */
export class OutputBuffer {
  /** Called when part of the output is discarded. */
  readonly onOutputLoss: (reason: string) => void;
  private readonly onOutput: ((text: string) => void) | undefined;
  text = '';
  /** The unterminated line that `onOutput` has not received yet. */
  private pendingLine = '';
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  constructor(onOutputLoss: (reason: string) => void, onOutput?: (text: string) => void) {
    this.onOutputLoss = onOutputLoss;
    this.onOutput = onOutput;
  }

  private emitLines(chunk: string): void {
    const linesLength = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r')) + 1;
    if (linesLength > 0) this.onOutput?.(this.pendingLine + chunk.slice(0, linesLength));
    this.pendingLine = (linesLength > 0 ? '' : this.pendingLine) + chunk.slice(linesLength);
    if (this.pendingLine.length > MAX_OUTPUT_LENGTH) this.flush();
  }

  /** Terminates the pending line and passes it to `onOutput`. */
  flush(): void {
    if (this.pendingLine !== '') this.emitLines('\n');
  }

  append = (bytes: Buffer): void => {
    const chunk = this.decoder.decode(bytes, { stream: true });
    if (this.onOutput) this.emitLines(chunk);
    this.text += chunk;
    if (this.text.length <= MAX_OUTPUT_LENGTH) return;
    this.text = this.text.slice(-MAX_OUTPUT_LENGTH / 2);
    this.onOutputLoss('Process output exceeded the limit of 16 MB.');
  };
}

export interface ChildStreams {
  /** The `stdio` option of `spawn`. */
  stdio: ('pipe' | number)[];
  connect(child: ChildProcess): void;
  /** Reads all output written so far. */
  drain(): void;
  close(): void;
}

export function createPipeStreams(input: string, stdout: OutputBuffer, stderr: OutputBuffer): ChildStreams {
  let connectedChild: ChildProcess | undefined;
  return {
    stdio: ['pipe', 'pipe', 'pipe'],
    connect(child) {
      connectedChild = child;
      child.stdin?.on('error', () => {}).end(input);
      child.stdout?.on('data', stdout.append);
      child.stderr?.on('data', stderr.append);
    },
    drain() {},
    close() {
      for (const stream of [connectedChild?.stdout, connectedChild?.stderr]) stream?.destroy();
    },
  };
}

/** Opens a file that contains `text` and unlinks it, so that nothing remains however this process exits. */
function openUnlinkedFile(text: string, flags: string): number {
  const file = path.join(os.tmpdir(), `spec-${process.pid}-${Math.random().toString(36).slice(2)}`);
  fs.writeFileSync(file, text, { flag: 'wx', mode: 0o600 });
  const descriptor = fs.openSync(file, flags);
  fs.unlinkSync(file);
  return descriptor;
}

/** The first bytes of each output file. `> /dev/stdout` truncates the file, which the missing marker reveals. */
const TRUNCATION_MARKER = '\0spec\0';

function createOutputFile(outputBuffer: OutputBuffer): { descriptor: number; drain(): void } {
  const descriptor = openUnlinkedFile(TRUNCATION_MARKER, 'a+');
  const readRange = (start: number, end: number): Buffer => {
    const bytes = Buffer.alloc(Math.max(end - start, 0));
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
  };
  let readOffset = TRUNCATION_MARKER.length;
  const drain = (): void => {
    if (readRange(0, TRUNCATION_MARKER.length).toString() !== TRUNCATION_MARKER)
      outputBuffer.onOutputLoss(
        'The process reopened /dev/stdout or /dev/stderr, which truncates its output in this sandbox.',
      );
    const chunk = readRange(readOffset, fs.fstatSync(descriptor).size);
    readOffset += chunk.length;
    if (chunk.length > 0) outputBuffer.append(chunk);
    if (readOffset <= 2 * MAX_OUTPUT_LENGTH) return;
    readOffset = TRUNCATION_MARKER.length;
    fs.ftruncateSync(descriptor, readOffset);
  };
  return { descriptor, drain };
}

/** In Codex's sandbox, a Node child process can neither read nor write a pipe to this process. */
export function createFileStreams(input: string, stdout: OutputBuffer, stderr: OutputBuffer): ChildStreams {
  const outputs = [stdout, stderr].map(createOutputFile);
  const stdio = [openUnlinkedFile(input, 'r'), ...outputs.map(({ descriptor }) => descriptor)];
  const drain = (): void => {
    for (const output of outputs.filter(({ descriptor }) => stdio.includes(descriptor))) output.drain();
  };
  const pollTimer = setInterval(drain, POLL_INTERVAL_MS);
  return {
    stdio,
    connect() {},
    drain,
    close() {
      clearInterval(pollTimer);
      for (const descriptor of stdio.splice(0)) fs.closeSync(descriptor);
    },
  };
}
