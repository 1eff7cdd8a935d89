// Inverts the coverage map: for an entry, the files that it used.

import type { CoverageMap, CoveredFile, FileUsage } from './model/coverage-map.ts';
import type { SourceFunction } from './model/source-outline.ts';

export interface EntryUsage {
  version: CoveredFile;
  usage: FileUsage;
}

/** Maps each entry key to its usages of the files that `isIncluded` selects. A file that did not exist is omitted. */
export function indexUsagesByEntry(
  map: CoverageMap,
  isIncluded: (file: string) => boolean = () => true,
): Map<string, EntryUsage[]> {
  const usagesByKey = new Map<string, EntryUsage[]>();
  for (const version of map.files)
    for (const usage of version.digest !== '' && isIncluded(version.file) ? version.getDetails().usages : []) {
      const entryUsage = { version, usage };
      for (const key of usage.entryKeys) usagesByKey.getOrInsert(key, []).push(entryUsage);
    }
  return usagesByKey;
}

export const listExecutedFunctions = ({ version, usage }: EntryUsage): SourceFunction[] =>
  usage.functionIndexes.flatMap((index) => version.getDetails().outline?.functions[index] ?? []);
