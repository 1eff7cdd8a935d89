// Identifies the files on which a shard ran, in a form that another machine can compare with its own checkout.

import path from 'node:path';
import { once } from '@specsource/core/model/collections';
import {
  rehashInOtherObjectFormat,
  type WorkingTreeDigests,
  type WorkingTreeEntry,
} from '../git/working-tree-digests.ts';
import { computeDigest, loadCrypto } from '../platform/digest.ts';
import { DirectoryReader } from '../platform/directory-reader.ts';
import { toDiagnostics } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { readTestInputs, serializeTestSettings } from './fingerprint.ts';

/** The `tree` object of a shard result file. The property names are part of that file format. */
export interface ShardFingerprint {
  digest: string;
  /** The digest of the git-ignored `.env` files, if any exist. */
  env?: string;
  /** Up to 10 modified or untracked files, used to explain a digest mismatch. */
  uncommitted: string[];
}

/**
 * `resultFiles` are the absolute paths of the shard outputs. They are excluded, and so is each of their directories
 * that has no tracked file, because it contains only downloads.
 */
async function readShardInputs(context: ProjectContext, resultFiles: readonly string[]): Promise<WorkingTreeDigests> {
  // The CI job that merges the shard results may have a checkout but no git executable.
  const { contents, prefix } = await readTestInputs(context).catch((caughtError: unknown) => {
    toDiagnostics(caughtError);
    return readTestInputs(context, true);
  });
  const resultPaths = resultFiles.map((file) => path.posix.normalize(prefix + context.files.toRelativePath(file)));
  const hasTrackedFiles = (directory: string): boolean =>
    [...contents].some(([file, { state }]) => file.startsWith(directory) && state !== 'untracked');
  const downloadDirectories = [...new Set(resultPaths.map((file) => `${path.posix.dirname(file)}/`))].filter(
    (directory) => directory !== prefix && !hasTrackedFiles(directory),
  );
  return new Map(
    [...contents].filter(
      ([file]) => !resultPaths.includes(file) && !downloadDirectories.some((directory) => file.startsWith(directory)),
    ),
  );
}

function toShardFingerprint(context: ProjectContext, contents: WorkingTreeDigests): ShardFingerprint {
  const entries = [...contents].sort(([a], [b]) => (a < b ? -1 : 1));
  const serializeEntries = (fileEntries: [string, WorkingTreeEntry][]): string =>
    fileEntries.map(([file, content]) => `${file}\0${content.digest}\0`).join('');
  const treeDigest = computeDigest(
    serializeTestSettings(context) + serializeEntries(entries.filter(([, { state }]) => state !== 'ignored')),
  );
  const envFilesText = serializeEntries(entries.filter(([, { state }]) => state === 'ignored'));
  return {
    digest: treeDigest,
    // Uses scrypt because result files are often uploaded, and a fast hash would allow a short secret to be
    // brute-forced.
    env: envFilesText === '' ? undefined : loadCrypto().scryptSync(envFilesText, treeDigest, 16).toString('hex'),
    uncommitted: entries
      .flatMap(([file, { state }]) => (state === 'altered' || state === 'untracked' ? file : []))
      .slice(0, 10),
  };
}

export const computeShardFingerprint = async (
  context: ProjectContext,
  resultFiles: readonly string[] = [],
): Promise<ShardFingerprint> => toShardFingerprint(context, await readShardInputs(context, resultFiles));

/** Describes how `shardFingerprint` differs from `localFingerprint`. Returns `undefined` if they match. */
function describeFingerprintMismatch(
  shardFingerprint: ShardFingerprint,
  localFingerprint: ShardFingerprint,
): string | undefined {
  if (shardFingerprint.digest === localFingerprint.digest)
    return shardFingerprint.env && localFingerprint.env && shardFingerprint.env !== localFingerprint.env
      ? 'It had different .env files.'
      : undefined;
  const subtractUncommittedFiles = (a: ShardFingerprint, b: ShardFingerprint): string[] =>
    a.uncommitted.filter((file) => !b.uncommitted.includes(file));
  const [shardOnlyFiles, localOnlyFiles] = [
    subtractUncommittedFiles(shardFingerprint, localFingerprint),
    subtractUncommittedFiles(localFingerprint, shardFingerprint),
  ];
  return [
    shardOnlyFiles.length > 0 && `It had uncommitted files: ${shardOnlyFiles.join(', ')}.`,
    localOnlyFiles.length > 0 && `This checkout has uncommitted files: ${localOnlyFiles.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * Returns a function that describes how a shard's fingerprint differs from this checkout, or returns `undefined` if
 * they match. `resultFiles` are the absolute paths of the shard outputs.
 */
export async function createFingerprintComparator(
  context: ProjectContext,
  resultFiles: readonly string[],
): Promise<(shardFingerprint: ShardFingerprint) => string | undefined> {
  const contents = await readShardInputs(context, resultFiles);
  const localFingerprint = toShardFingerprint(context, contents);
  // A job without git hashes with SHA-1, also in a SHA-256 repository. That job may be the shard or this one.
  const getRehashedFingerprint = once(() =>
    toShardFingerprint(
      context,
      rehashInOtherObjectFormat(new DirectoryReader(context.repository?.root ?? context.root), contents),
    ),
  );
  return (shardFingerprint) => {
    const hasOtherFormat =
      shardFingerprint.digest !== localFingerprint.digest &&
      shardFingerprint.digest === getRehashedFingerprint().digest;
    return describeFingerprintMismatch(shardFingerprint, hasOtherFormat ? getRehashedFingerprint() : localFingerprint);
  };
}
