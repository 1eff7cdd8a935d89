// The coverage map: what each test executed and read. Paths are relative to the project root.

import type { SourceOutline } from './source-outline.ts';

/** One test case, one test of a linked runner, or the set-up that several tests share. */
export interface CoverageEntry {
  /** The `treeDigest` of the fingerprint on which the test ran. */
  treeDigest: string;
  /** An ISO 8601 date and time. */
  recordedAt: string;
  /** The keys of the entries for code that ran outside the test on its behalf: module loading and suite-level hooks. */
  setupKeys: string[];
  /** Set if the test may have executed application code that the map does not have. One sentence. */
  unmeasuredReason?: string;
  /** The number of application functions that the test executed. It ranks tests without decoding every file. */
  functionCount?: number;
}

/** No rule can judge such a test by its coverage, but it hides no executed line either. */
export const TYPE_TEST_REASON = 'It is a type test, which executes no code.';

/** A part of a file, and the entries that executed exactly that part. */
export interface FileUsage {
  /** The executable lines that were executed, in ascending order. */
  lines: number[];
  /** Indexes into the outline's `functions`, in ascending order. */
  functionIndexes: number[];
  entryKeys: string[];
}

/** A file is loaded as a module or read as data. A directory is listed. */
export type FileAccess = 'load' | 'read' | 'list';

export interface FileDetails {
  /** Present for a loaded file that could be parsed. */
  outline?: SourceOutline;
  /** An entry is in at most one usage. */
  usages: FileUsage[];
}

/** One version of a file or directory that some entry used. It may be a test file, or ignored by git. */
export interface CoveredFile {
  file: string;
  access: FileAccess;
  /** The `computeFileDigest` of the file, or the digest of a directory's sorted names. Empty if it did not exist. */
  digest: string;
  /** Decodes the details on first use. */
  getDetails(): FileDetails;
}

export interface CoverageMap {
  entries: Map<string, CoverageEntry>;
  files: CoveredFile[];
}

export const createEmptyCoverageMap = (): CoverageMap => ({ entries: new Map(), files: [] });

/** Combines the usages that cover the same part of a file, and drops the keys that `isRetained` rejects. */
function combineUsages(parts: readonly { usages: FileUsage[]; isRetained(key: string): boolean }[]): FileUsage[] {
  const usagesByPart = new Map<string, FileUsage>();
  for (const { usages, isRetained } of parts)
    for (const usage of usages) {
      const entryKeys = usage.entryKeys.filter(isRetained);
      if (entryKeys.length === 0) continue;
      const partKey = `${usage.lines} ${usage.functionIndexes}`;
      const otherKeys = usagesByPart.get(partKey)?.entryKeys ?? [];
      usagesByPart.set(partKey, { ...usage, entryKeys: otherKeys.concat(entryKeys) });
    }
  return [...usagesByPart.values()];
}

/**
 * Merges `maps`. For a key that several have, the last one wins. Entries recorded before `minRecordedAt` are dropped, as
 * are the set-up entries that only a dropped or replaced entry used.
 */
export function mergeCoverageMaps(maps: readonly CoverageMap[], minRecordedAt = ''): CoverageMap {
  const allEntries = new Map(maps.flatMap((map) => [...map.entries]));
  const setupKeys = new Set(maps.flatMap((map) => [...map.entries.values()].flatMap((entry) => entry.setupKeys)));
  const entries = new Map(
    allEntries.entries().filter(([key, { recordedAt }]) => !setupKeys.has(key) && recordedAt >= minRecordedAt),
  );
  for (const key of [...entries.values()].flatMap((entry) => entry.setupKeys)) {
    const setupEntry = allEntries.get(key);
    if (setupEntry) entries.set(key, setupEntry);
  }
  const versions = Map.groupBy(
    maps.flatMap((map) => map.files.map((coveredFile) => ({ map, coveredFile }))),
    ({ coveredFile: { file, access, digest } }) => `${access} ${digest} ${file}`,
  );
  const files = versions.values().flatMap((version): CoveredFile[] => {
    const usages = combineUsages(
      version.map(({ map, coveredFile }) => ({
        usages: coveredFile.getDetails().usages,
        isRetained: (key) => entries.has(key) && entries.get(key) === map.entries.get(key),
      })),
    );
    const coveredFile = version.at(-1)?.coveredFile;
    if (!coveredFile || usages.length === 0) return [];
    const details = { outline: coveredFile.getDetails().outline, usages };
    return [{ ...coveredFile, getDetails: () => details }];
  });
  return { entries, files: [...files] };
}
