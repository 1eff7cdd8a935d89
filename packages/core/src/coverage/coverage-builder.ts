import { memoize } from '../model/collections.ts';
import { combineParts, type ExecutedPart } from './executed-parts.ts';
import type { CoverageEntry, CoverageMap, CoveredFile, FileUsage } from './model/coverage-map.ts';
import type { SourceOutline } from './model/source-outline.ts';

export interface FileVersion extends Omit<CoveredFile, 'getDetails'> {
  outline?: SourceOutline;
}

/** Collects the coverage of one run. Versions and parts are compared by identity, so the caller should reuse them. */
export class CoverageBuilder {
  private readonly entries = new Map<string, CoverageEntry>();
  private readonly partsByVersion = new Map<FileVersion, Map<string, ExecutedPart[]>>();

  /** Returns the entry for `key`, which is created if necessary. The store sets its tree and time. */
  getEntry(key: string): CoverageEntry {
    return this.entries.getOrInsertComputed(key, () => ({ treeDigest: '', recordedAt: '', setupKeys: [] }));
  }

  hasEntry(key: string): boolean {
    return this.entries.has(key);
  }

  addPart(key: string, version: FileVersion, part: ExecutedPart): void {
    const parts = this.partsByVersion.getOrInsertComputed(version, () => new Map()).getOrInsert(key, []);
    if (!parts.includes(part)) parts.push(part);
  }

  build(): CoverageMap {
    const files = this.partsByVersion.entries().map(([{ outline, ...version }, partsByKey]): CoveredFile => {
      const usagesByPart = new Map<string, FileUsage>();
      const getUsage = memoize((part: ExecutedPart) =>
        usagesByPart.getOrInsert(`${part.lines} ${part.functionIndexes}`, { ...part, entryKeys: [] }),
      );
      for (const [key, parts] of partsByKey)
        getUsage(parts.length === 1 && parts[0] ? parts[0] : combineParts(parts)).entryKeys.push(key);
      const details = { outline, usages: [...usagesByPart.values()] };
      return { ...version, getDetails: () => details };
    });
    return { entries: this.entries, files: [...files] };
  }
}
