// Digests of working tree files. They are git blob hashes, so committing a file does not change its digest.

import fs from 'node:fs';
import path from 'node:path';
import { ENV_FILE_PATTERN } from '../platform/conventional-paths.ts';
import { loadCrypto } from '../platform/digest.ts';
import { DirectoryReader } from '../platform/directory-reader.ts';
import type { ObjectFormat, Repository } from './repository.ts';
import { getWorkingTreeChanges } from './status.ts';

const MAX_HASHED_FILE_BYTES = 64 * 1024 * 1024;
const SHA256_BLOB_PATTERN = /\b[0-9a-f]{64}$/;
const NEVER_TRACKED_PATTERN = /^(\.git|node_modules|__pycache__|\.venv|\.\w+_cache)$/;

export interface WorkingTreeEntry {
  digest: string;
  /** `ignored` marks git-ignored `.env` files. No other ignored file is listed. */
  state: 'committed' | 'altered' | 'untracked' | 'ignored';
}

/** Keyed by path relative to the repository root. */
export type WorkingTreeDigests = Map<string, WorkingTreeEntry>;

const computeBlobHash = (bytes: Buffer, objectFormat: ObjectFormat): string =>
  loadCrypto().createHash(objectFormat).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

function computeDiskDigest(files: DirectoryReader, file: string, objectFormat: ObjectFormat): string | undefined {
  const [absolutePath, stats] = [files.toAbsolutePath(file), files.stat(file)];
  const isSymlink = stats !== undefined && fs.lstatSync(absolutePath).isSymbolicLink();
  const target = isSymlink ? `${fs.readlinkSync(absolutePath)} ` : '';
  if (!stats?.isFile()) return target || undefined;
  if (stats.size > MAX_HASHED_FILE_BYTES) return `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  return `${target}${stats.mode & 0o100 ? '100755' : '100644'} ${computeBlobHash(fs.readFileSync(absolutePath), objectFormat)}`;
}

/** Recursively lists the files of a directory that is not in a git repository, skipping `NEVER_TRACKED_PATTERN`. */
export function listFilesWithoutGit(files: DirectoryReader, directory = ''): string[] {
  return files.listAllEntries(directory || '.').flatMap((entry) => {
    if (NEVER_TRACKED_PATTERN.test(entry.name)) return [];
    return entry.isDirectory() ? listFilesWithoutGit(files, `${directory}${entry.name}/`) : directory + entry.name;
  });
}

export function computeDigestsWithoutGit(
  files: DirectoryReader,
  isExcluded: (file: string) => boolean,
): WorkingTreeDigests {
  return new Map(
    listFilesWithoutGit(files).flatMap((file) => {
      const digest = isExcluded(file) ? undefined : computeDiskDigest(files, file, 'sha1');
      return digest ? [[file, { digest, state: ENV_FILE_PATTERN.test(file) ? 'ignored' : 'untracked' }] as const] : [];
    }),
  );
}

/** Hashes the files of `digests` from disk: with SHA-1 if `digests` uses SHA-256, and otherwise with SHA-256. */
export function rehashInOtherObjectFormat(files: DirectoryReader, digests: WorkingTreeDigests): WorkingTreeDigests {
  const objectFormat = digests.values().some(({ digest }) => SHA256_BLOB_PATTERN.test(digest)) ? 'sha1' : 'sha256';
  return new Map(
    [...digests].map(([file, { digest, state }]) => [
      file,
      { digest: computeDiskDigest(files, file, objectFormat) ?? digest, state },
    ]),
  );
}

/** Covers tracked and untracked files, including those in submodules, and git-ignored `.env` files. */
export async function computeWorkingTreeDigests(
  repository: Repository,
  isExcluded: (file: string) => boolean,
): Promise<WorkingTreeDigests> {
  const files = new DirectoryReader(repository.root);
  const [index, { modified, untracked, ignored }] = await Promise.all([
    repository.listIndexEntries(),
    getWorkingTreeChanges(repository),
  ]);
  // The length of a blob ID determines the format, so only an empty index needs another git process.
  const objectFormat = index[0]
    ? SHA256_BLOB_PATTERN.test(index[0].blob)
      ? 'sha256'
      : 'sha1'
    : await repository.getObjectFormat();
  const digests: WorkingTreeDigests = new Map();
  const addDiskEntry = (file: string, state: WorkingTreeEntry['state']): void => {
    const digest = isExcluded(file) ? undefined : computeDiskDigest(files, file, objectFormat);
    if (digest) digests.set(file, { digest, state });
  };
  const modifiedFiles = new Set(modified);
  const nestedRepositories = untracked.filter((file) => file.endsWith('/')).map((directory) => directory.slice(0, -1));
  for (const { file, mode, blob, isSubmodule, isAssumedUnchanged } of index) {
    if (isExcluded(file)) continue;
    if (isSubmodule) nestedRepositories.push(file);
    else if (modifiedFiles.has(file)) addDiskEntry(file, 'altered');
    // A symbolic link (mode 120000) may point to a file that git does not track.
    else if (isAssumedUnchanged || mode === '120000') addDiskEntry(file, 'committed');
    else digests.set(file, { digest: `${mode} ${blob}`, state: 'committed' });
  }
  for (const file of untracked) addDiskEntry(file, 'untracked');
  for (const entry of ignored) {
    const isDirectory = entry.endsWith('/') && !NEVER_TRACKED_PATTERN.test(path.posix.basename(entry));
    for (const file of isDirectory ? files.listNames(entry).map((name) => entry + name) : [entry])
      if (ENV_FILE_PATTERN.test(file)) addDiskEntry(file, 'ignored');
  }
  for (const directory of nestedRepositories.filter((candidate) => files.exists(`${candidate}/.git`))) {
    const nestedDigests = await computeWorkingTreeDigests(repository.openSubmodule(directory), (file) =>
      isExcluded(`${directory}/${file}`),
    );
    for (const [file, entry] of nestedDigests) digests.set(`${directory}/${file}`, entry);
  }
  return digests;
}
