// Worker that passes data cases to the project's adapter. The expected values never enter this process.

import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { formatStackTrace, onFatalError, throwUncaught } from './fatal-errors.ts';
import { flushAndExit, sendMessage } from './ipc-channel.ts';
import { trackPendingWork } from './pending-work.ts';
import { recorder } from './recorder.ts';

export interface AdapterJob {
  adapterFile: string;
  /** The maximum wait for unawaited asynchronous work. */
  timeoutSeconds: number;
  inputs: { given?: unknown; when: unknown }[];
}

export type AdapterMessage =
  | { spec: 'loaded' }
  | { spec: 'answer'; json?: string; trace?: string; durationMs: number }
  | { spec: 'crash'; trace: string };

// Captured early, because the adapter may install fake timers.
const now = performance.now.bind(performance);

// By default, JSON.stringify turns NaN into null and a Map into {}, which could then match the expected value.
function replaceLossyValue(_: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value)) ? String(value) : value;
}

async function runJob(): Promise<void> {
  const job = (await json(process.stdin)) as AdapterJob;
  const waitForPendingWork = trackPendingWork();
  const { default: defaultExport } = await import(pathToFileURL(job.adapterFile).href);
  // TypeScript that is compiled to CommonJS nests its default export.
  const adapter: unknown = defaultExport?.default ?? defaultExport;
  if (typeof adapter !== 'function') throw new Error('The adapter module must have a function as its default export.');
  await sendMessage<AdapterMessage>({ spec: 'loaded' });
  onFatalError((trace) => sendMessage<AdapterMessage>({ spec: 'crash', trace }));
  for (const [index, input] of job.inputs.entries()) {
    recorder?.startTest([String(index)]);
    const startTime = now();
    let answer: { json?: string; trace?: string };
    try {
      answer = { json: JSON.stringify(await adapter(input), replaceLossyValue) };
    } catch (error) {
      answer = { trace: formatStackTrace(error) };
    }
    const durationMs = now() - startTime;
    recorder?.endTest([String(index)]);
    await sendMessage<AdapterMessage>({ spec: 'answer', ...answer, durationMs });
  }
  if (job.timeoutSeconds > 0) await waitForPendingWork(job.timeoutSeconds);
}

runJob()
  .catch(async (error) => {
    await sendMessage<AdapterMessage>({ spec: 'crash', trace: formatStackTrace(error) });
    if (error instanceof SyntaxError) await throwUncaught(error);
  })
  .then(flushAndExit);
