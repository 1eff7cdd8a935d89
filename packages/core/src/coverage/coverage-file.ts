// The stored form of a coverage map. Its first line is the digest of the rest, and the second has the entries and the
// list of files. Each file's details follow on a line of their own, which is parsed only if a query needs that file.

import { once } from '../model/collections.ts';
import type { CoverageEntry, CoverageMap, FileAccess, FileDetails } from './model/coverage-map.ts';
import type { SourceFunction } from './model/source-outline.ts';

/** Increment this when the format changes, or the outline of an unchanged file does. An older map is then rebuilt. */
const FORMAT_VERSION = 3;

/** Ascending integers as alternating gaps and run lengths: 3, 4, 5, 9 is `[3, 3, 3, 1]`. */
type Runs = number[];

interface HeaderRecord {
  runs: [treeDigest: string, recordedAt: string][];
  reasons: string[];
  entries: [
    key: string,
    runIndex: number,
    setupIndexes: number[],
    functionCount: number | null,
    reasonIndex?: number,
  ][];
  files: [file: string, access: FileAccess, digest: string][];
}

type FunctionRecord = [name: string, line: number, endLine: number, isAnonymous: number, parentIndex: number];

interface DetailsRecord {
  outline?: [functions: FunctionRecord[], lineOwners: number[]];
  usages: [lines: Runs, functionIndexes: Runs, entryIndexes: Runs][];
}

function encodeRuns(values: Iterable<number>): Runs {
  const runs: Runs = [];
  let runEnd = 0;
  for (const value of values) {
    if (value === runEnd && runs.length > 0) runs.push((runs.pop() ?? 0) + 1);
    else runs.push(value - runEnd, 1);
    runEnd = value + 1;
  }
  return runs;
}

function decodeRuns(runs: Runs): number[] {
  const values: number[] = [];
  for (let [index, value] = [0, 0]; index < runs.length; index += 2) {
    value += runs[index] ?? 0;
    for (let count = runs[index + 1] ?? 0; count > 0; count--) values.push(value++);
  }
  return values;
}

const toFunctionRecord = ({ name, line, endLine, isAnonymous, parentIndex = -1 }: SourceFunction): FunctionRecord => [
  name,
  line,
  endLine,
  Number(isAnonymous === true),
  parentIndex,
];

const parseFunctionRecord = ([name, line, endLine, isAnonymous, parentIndex]: FunctionRecord): SourceFunction => ({
  name,
  line,
  endLine,
  isAnonymous: isAnonymous === 1 || undefined,
  parentIndex: parentIndex < 0 ? undefined : parentIndex,
});

function parseDetails(line: string, keys: readonly string[]): FileDetails {
  const { outline, usages } = JSON.parse(line) as DetailsRecord;
  return {
    outline: outline && { functions: outline[0].map(parseFunctionRecord), lineOwners: outline[1] },
    usages: usages.map(([lines, functionIndexes, entryIndexes]) => ({
      lines: decodeRuns(lines),
      functionIndexes: decodeRuns(functionIndexes),
      entryKeys: decodeRuns(entryIndexes).map((index) => keys[index] ?? ''),
    })),
  };
}

export function serializeCoverageMap({ entries, files }: CoverageMap, computeDigest: (text: string) => string): string {
  const indexesByKey = new Map(entries.keys().map((key, index) => [key, index]));
  const getEntryIndex = (key: string): number => indexesByKey.get(key) ?? -1;
  const [runIndexes, reasonIndexes] = [new Map<string, number>(), new Map<string, number>()];
  const intern = (indexes: Map<string, number>, text: string): number => indexes.getOrInsert(text, indexes.size);
  const entryRecords = [...entries].map(([key, entry]): HeaderRecord['entries'][number] => {
    const runIndex = intern(runIndexes, JSON.stringify([entry.treeDigest, entry.recordedAt]));
    const setupIndexes = entry.setupKeys.map(getEntryIndex);
    return entry.unmeasuredReason === undefined
      ? [key, runIndex, setupIndexes, entry.functionCount ?? null]
      : [key, runIndex, setupIndexes, entry.functionCount ?? null, intern(reasonIndexes, entry.unmeasuredReason)];
  });
  const header: HeaderRecord = {
    runs: [...runIndexes.keys()].map((run) => JSON.parse(run) as HeaderRecord['runs'][number]),
    reasons: [...reasonIndexes.keys()],
    entries: entryRecords,
    files: files.map(({ file, access, digest }) => [file, access, digest]),
  };
  const details = files.map((coveredFile): DetailsRecord => {
    const { outline, usages } = coveredFile.getDetails();
    return {
      outline: outline && [outline.functions.map(toFunctionRecord), outline.lineOwners],
      usages: usages.map(({ lines, functionIndexes, entryKeys }) => [
        encodeRuns(lines),
        encodeRuns(functionIndexes),
        encodeRuns(Int32Array.from(entryKeys, getEntryIndex).sort()),
      ]),
    };
  });
  const body = [header, ...details].map((record) => JSON.stringify(record)).join('\n');
  return `${FORMAT_VERSION} ${computeDigest(body)}\n${body}`;
}

/** Returns `undefined` if `text` is corrupt, or has another version of the format. */
export function parseCoverageMap(text: string, computeDigest: (text: string) => string): CoverageMap | undefined {
  const bodyStart = text.indexOf('\n') + 1;
  const body = text.slice(bodyStart);
  if (text.slice(0, bodyStart) !== `${FORMAT_VERSION} ${computeDigest(body)}\n`) return undefined;
  const [headerLine = '', ...detailsLines] = body.split('\n');
  const { runs, reasons, entries, files } = JSON.parse(headerLine) as HeaderRecord;
  const keys = entries.map((record) => record[0]);
  // Destructuring an array allocates an iterator, which is slow in code that runs once for thousands of entries.
  const parseEntryRecord = (record: HeaderRecord['entries'][number]): CoverageEntry => ({
    treeDigest: runs[record[1]]?.[0] ?? '',
    recordedAt: runs[record[1]]?.[1] ?? '',
    setupKeys: record[2].map((index) => keys[index] ?? ''),
    functionCount: record[3] ?? undefined,
    unmeasuredReason: record[4] === undefined ? undefined : reasons[record[4]],
  });
  return {
    entries: new Map(entries.map((record) => [record[0], parseEntryRecord(record)])),
    files: files.map(([file, access, digest], index) => ({
      file,
      access,
      digest,
      getDetails: once(() => parseDetails(detailsLines[index] ?? '', keys)),
    })),
  };
}
