// The coverage map in a shard result. That file is often uploaded, so the map has no secret and no value that depends on
// the machine or the time.

import path from 'node:path';
import { parseCoverageMap, serializeCoverageMap } from '@specsource/core/coverage/coverage-file';
import { type CoverageMap, type CoveredFile, mergeCoverageMaps } from '@specsource/core/coverage/model/coverage-map';
import { compressText, decompressText } from '../platform/compression.ts';
import { computeDigest } from '../platform/digest.ts';
import { toPosixPath } from '../platform/directory-reader.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createSecretMasker } from '../project/secret-masker.ts';
import { readTestInputs } from './fingerprint.ts';

/** Equals the digest of no file, so a file that has it counts as changed. */
const REDACTED_DIGEST = 'redacted';

/** Matches a data file that git ignores, such as `.env`. Its digest would allow a short secret to be brute-forced. */
async function createPrivateFilePredicate(context: ProjectContext): Promise<(coveredFile: CoveredFile) => boolean> {
  const { contents, prefix } = await readTestInputs(context).catch(() => ({ contents: undefined, prefix: '' }));
  return ({ file, access, digest, getDetails }) =>
    access !== 'list' &&
    digest !== '' &&
    (contents?.get(path.posix.normalize(prefix + file))?.state ?? 'ignored') === 'ignored' &&
    !getDetails().outline;
}

/** Replaces the key of each set-up entry in `map` with `prefix` and a sequence number. */
function renameSetupEntries({ entries, files }: CoverageMap, prefix: string): CoverageMap {
  const setupKeys = new Set(entries.values().flatMap((entry) => entry.setupKeys));
  const newKeys = new Map(setupKeys.values().map((key, index) => [key, `${prefix} ${index}`]));
  const renameKey = (key: string): string => newKeys.get(key) ?? key;
  return {
    entries: new Map(
      entries
        .entries()
        .map(([key, entry]) => [renameKey(key), { ...entry, setupKeys: entry.setupKeys.map(renameKey) }]),
    ),
    files: files.map((coveredFile) => {
      const { outline, usages } = coveredFile.getDetails();
      const details = {
        outline,
        usages: usages.map((usage) => ({ ...usage, entryKeys: usage.entryKeys.map(renameKey) })),
      };
      return { ...coveredFile, getDetails: () => details };
    }),
  };
}

/** Merges `maps`, and returns the result in the stored format, compressed and base64-encoded. */
export async function encodeShardCoverage(context: ProjectContext, maps: readonly CoverageMap[]): Promise<string> {
  const { maskText } = createSecretMasker(context);
  const hasNoSecret = (text: string): boolean => maskText(text) === text;
  const isPrivateFile = await createPrivateFilePredicate(context);
  const root = context.repository?.root ?? context.root;
  const maskReason = (reason: string): string =>
    maskText(reason.replaceAll(root, '.').replaceAll(toPosixPath(root), '.'));
  // The key of a set-up entry has process ids and absolute paths.
  const { entries, files } = renameSetupEntries(mergeCoverageMaps(maps), 'setup');
  const portableMap = {
    entries: new Map(
      [...entries]
        // The title of a test may interpolate a variable.
        .filter(([key]) => hasNoSecret(key))
        .map(([key, { setupKeys, unmeasuredReason }]) => [
          key,
          {
            treeDigest: '',
            recordedAt: '',
            setupKeys,
            unmeasuredReason: unmeasuredReason && maskReason(unmeasuredReason),
          },
        ]),
    ),
    files: files.map((coveredFile) =>
      isPrivateFile(coveredFile) ? { ...coveredFile, digest: REDACTED_DIGEST } : coveredFile,
    ),
  };
  // The merge removes the omitted entries from the files.
  return compressText(serializeCoverageMap(mergeCoverageMaps([portableMap]), computeDigest));
}

/** Returns `undefined` if `text` is corrupt, or has another version of the format. */
export function decodeShardCoverage(text: string): CoverageMap | undefined {
  try {
    const map = parseCoverageMap(decompressText(text), computeDigest);
    return map && renameSetupEntries(map, `setup ${computeDigest(text).slice(0, 12)}`);
  } catch {
    return undefined;
  }
}

/**
 * Merges the shards' `maps`. If several shards ran a test, `preferredMaps` has for its key the map of the shard whose
 * result counts.
 */
export function mergeShardCoverage(
  maps: readonly CoverageMap[],
  preferredMaps: ReadonlyMap<string, CoverageMap>,
): CoverageMap {
  const overrides = maps.flatMap((map, index) => {
    const laterMaps = maps.slice(index + 1);
    const entries = [...map.entries].filter(
      ([key]) => preferredMaps.get(key) === map && laterMaps.some((laterMap) => laterMap.entries.has(key)),
    );
    return entries.length > 0 ? { ...map, entries: new Map(entries.map(([key, entry]) => [key, { ...entry }])) } : [];
  });
  return mergeCoverageMaps([...maps, ...overrides]);
}
