// The language server: latency from a keystroke to its diagnostics, and heap size over 1,000 edits.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startEditor } from '../packages/cli/test/lsp/editor-client.ts';
import { BENCH_ENV, computeMedian, formatMilliseconds, printTableHeader, TEMP_DIRECTORY } from './measure.mjs';

const EDIT_COUNT = 1000;
const HEAP_SIZE_FILE = path.join(TEMP_DIRECTORY, 'heap');
const PROBE_SCRIPT = path.join(TEMP_DIRECTORY, 'heap.cjs');
fs.writeFileSync(
  PROBE_SCRIPT,
  `process.on('SIGUSR2', () => { gc(); require('node:fs').writeFileSync(${JSON.stringify(HEAP_SIZE_FILE)}, String(process.memoryUsage().heapUsed)); });`,
);

async function measureHeap({ child }) {
  fs.writeFileSync(HEAP_SIZE_FILE, '');
  child.kill('SIGUSR2');
  while (fs.readFileSync(HEAP_SIZE_FILE, 'utf8') === '') await setTimeout(20);
  return `${Math.round(fs.readFileSync(HEAP_SIZE_FILE, 'utf8') / 2 ** 20)} MB`;
}

/** Returns the largest main spec, and the delta with the largest combined size of itself and its main spec. */
function findLargestFiles(cwd) {
  const files = fs
    .readdirSync(path.join(cwd, 'openspec'), { recursive: true })
    .map((file) => `openspec/${file.replaceAll(path.sep, '/')}`);
  const getFileSize = (file) => fs.statSync(path.join(cwd, file), { throwIfNoEntry: false })?.size ?? 0;
  const getCombinedSize = (file) => getFileSize(file) + getFileSize(file.replace(/changes\/[^/]+\//, ''));
  return [/^openspec\/specs\/.*spec\.md$/, /^openspec\/changes\/[^/]+\/specs\/.*spec\.md$/].flatMap((pattern) =>
    files
      .filter((file) => pattern.test(file))
      .sort((a, b) => getCombinedSize(b) - getCombinedSize(a))
      .slice(0, 1),
  );
}

export async function benchmarkEditor(trees) {
  const printRow = printTableHeader(
    'The editor',
    'Tree',
    'File',
    'On opening',
    'A keystroke',
    '95th percentile',
    'Heap after 100 edits',
    'After 1,000',
  );
  for (const [name, cwd] of trees)
    for (const file of findLargestFiles(cwd)) {
      const client = await startEditor(cwd, {
        env: BENCH_ENV,
        nodeOptions: ['--expose-gc', '--require', PROBE_SCRIPT],
      });
      const text = fs.readFileSync(path.join(cwd, file), 'utf8');
      const [latencies, heapSizes] = [[], []];
      for (let editIndex = 0; editIndex <= EDIT_COUNT; editIndex++) {
        const startTime = performance.now();
        await client.type(file, text.replace(/SHALL|MUST/, `$& ${editIndex}`));
        latencies.push(performance.now() - startTime);
        if (editIndex === 100 || editIndex === EDIT_COUNT) heapSizes.push(await measureHeap(client));
      }
      client.close();
      const [openLatency, ...editLatencies] = latencies;
      const label = `${file.includes('changes/') ? 'A delta' : 'A spec'} of ${Math.round(text.length / 1000)} kB`;
      printRow(
        name,
        label,
        formatMilliseconds(openLatency),
        formatMilliseconds(computeMedian(editLatencies)),
        formatMilliseconds(editLatencies.toSorted((a, b) => a - b)[EDIT_COUNT * 0.95]),
        ...heapSizes,
      );
    }
}
