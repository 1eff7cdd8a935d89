import { parseCoverageMap, serializeCoverageMap } from '@specsource/core/coverage/coverage-file';
import {
  type CoverageMap,
  createEmptyCoverageMap,
  mergeCoverageMaps,
} from '@specsource/core/coverage/model/coverage-map';
import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import { isNonApplicationFile } from '@specsource/core/policy/guard/non-application-files';
import { computeDigest } from '../platform/digest.ts';
import { readStateFile, STATE_DIRECTORY, writeStateFile } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';

const STATE_FILE = 'coverage.note';
export const COVERAGE_MAP_PATH = `${STATE_DIRECTORY}/${STATE_FILE}`;
/** An entry outlives its scenario, so that `apply` can name the code of a modified or removed requirement. */
const MAX_ENTRY_AGE_MS = 30 * 24 * 60 * 60 * 1000;

/** Returns an empty map if the stored one is missing or corrupt. */
export const readCoverageMap = ({ files }: ProjectContext): CoverageMap =>
  parseCoverageMap(readStateFile(files, STATE_FILE) ?? '', computeDigest) ?? createEmptyCoverageMap();

/** Returns the path of the stored map if it exists and `readCoverageMap` ignores it. */
export function findInvalidCoverageFile({ files }: ProjectContext): string | undefined {
  const file = `${STATE_DIRECTORY}/${STATE_FILE}`;
  return files.exists(file) && !parseCoverageMap(readStateFile(files, STATE_FILE) ?? '', computeDigest)
    ? file
    : undefined;
}

/** Test files are recognized by their paths alone, which is exact enough for a ranking. */
function assignFunctionCounts({ entries, files }: CoverageMap): void {
  for (const entry of entries.values()) entry.functionCount = 0;
  for (const { file, getDetails } of files) {
    if (isNonApplicationFile(file) || file.startsWith(`${ACCEPTANCE_TESTS_DIRECTORY}/`)) continue;
    for (const { functionIndexes, entryKeys } of getDetails().usages)
      for (const key of entryKeys) {
        const entry = entries.get(key);
        if (entry) entry.functionCount = (entry.functionCount ?? 0) + functionIndexes.length;
      }
  }
}

/** Adds `coverage`, which was recorded on the tree `treeDigest`, to the stored map. */
export function storeCoverage(context: ProjectContext, coverage: CoverageMap, treeDigest: string): void {
  const now = context.environment.now();
  const recordedAt = now.toISOString();
  for (const entry of coverage.entries.values()) Object.assign(entry, { treeDigest, recordedAt });
  assignFunctionCounts(coverage);
  const minRecordedAt = new Date(now.getTime() - MAX_ENTRY_AGE_MS).toISOString();
  const map = mergeCoverageMaps([readCoverageMap(context), coverage], minRecordedAt);
  writeStateFile(context.files, STATE_FILE, serializeCoverageMap(map, computeDigest));
}
