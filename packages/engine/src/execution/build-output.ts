// Detects a rebuild of the git-ignored output that tests may use. A run records those files, so other commands need
// only one `stat` for each, and for each of their directories.

import path from 'node:path';
import { once } from '@specsource/core/model/collections';
import { listProjectDirectories } from '@specsource/core/model/monorepo-paths';
import { listMentionedPaths } from '../git/ignored-files.ts';
import type { Repository } from '../git/repository.ts';
import { listIgnoredPaths } from '../git/status.ts';
import { listOutputFiles } from '../guard/working-tree.ts';
import { DEPENDENCY_DIRECTORY_PATTERN } from '../platform/conventional-paths.ts';
import { computeDigest, computeFileDigest } from '../platform/digest.ts';
import { DirectoryReader } from '../platform/directory-reader.ts';
import type { FileStats } from '../platform/file-system.ts';
import { readOrDefault, toDiagnostics } from '../platform/operation-error.ts';
import { readState, writeState } from '../platform/state-store.ts';
import { createUnreachableFilePredicate } from '../project/monorepo-projects.ts';
import type { ProjectContext } from '../project/project-context.ts';

const STATE_KEY = 'build-output';
const MAX_PATH_COUNT = 2000;
const MAX_ENTRIES_PER_DIRECTORY = 500;
const MAX_LISTED_NAME_COUNT = 10_000;
const MAX_HASHED_BYTES = 64 * 1024 * 1024;

export const SOURCE_FILE_PATTERN = /\.([cm]?[jt]sx?|py|go|rs|java|kt|cs|rb|php|swift|c|cc|cpp|h|vue|svelte|exs?)$/;
/** Caches, logs, reports and databases, which change without a rebuild. */
const VOLATILE_PATH_PATTERN =
  /(^|\/)(\.spec-[^/]*|[^/]*cache|coverage|htmlcov|logs?|te?mp|[^/]*(reports?|results))\/|\.(log|pid|lock|map|tsbuildinfo|pyc|(db|sqlite3?)(-\w+)?)\/$/;
/** Directories that a tool manages. Only the files in them that the project names are recorded. */
const TOOL_DIRECTORY_PATTERN = /(^|\/)(target|\.[^/]+)$/;

/** `file` is relative to the repository root. Without `digest`, any write to the file counts as a rebuild. */
type FileRecord = [file: string, signature: string, digest?: string];

/**
 * `names` are the entries of `directory`. With `isShared`, it also holds files that are not build output, so only a new
 * source file counts as a rebuild.
 */
type DirectoryRecord = [directory: string, signature: string, names: string[], isShared: boolean];

/** The content of the state file. */
interface BuildOutputRecord {
  /** The result of `computeBuildDigest` while all of `files` and `directories` are unchanged. */
  digest: string;
  files: FileRecord[];
  /** Absent in the record of an earlier release. */
  directories?: DirectoryRecord[];
}

function readSignature(files: DirectoryReader, file: string): string {
  const stats = readOrDefault(() => files.stat(file), undefined);
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}

const tryComputeFileDigest = (files: DirectoryReader, file: string): string | undefined =>
  readOrDefault(() => computeFileDigest(files, file), undefined);

const createFileRecord = (files: DirectoryReader, file: string, isHashed: boolean): FileRecord =>
  isHashed ? [file, readSignature(files, file), tryComputeFileDigest(files, file)] : [file, readSignature(files, file)];

const listNames = (files: DirectoryReader, directory: string): string[] =>
  readOrDefault(() => files.listNames(directory), []);

const createDirectoryRecord = (files: DirectoryReader, directory: string, isShared: boolean): DirectoryRecord => [
  directory,
  readSignature(files, directory),
  listNames(files, directory),
  isShared,
];

const isBuildPath = (file: string): boolean =>
  !DEPENDENCY_DIRECTORY_PATTERN.test(file) && !VOLATILE_PATH_PATTERN.test(`${file}/`);

const toBuildPaths = (directory: string, names: readonly string[]): string[] =>
  names.flatMap((name) => (name.startsWith('.') ? [] : path.posix.join(directory, name))).filter(isBuildPath);

/** Creates a predicate for the files of the build output, which excludes the reports that this tool writes. */
function createBuildFilePredicate(context: ProjectContext): (file: string, stats: FileStats | undefined) => boolean {
  const getReports = once(
    () => new Set(listOutputFiles(context).map((file) => context.repository?.toRepositoryPath(file))),
  );
  // The shell creates the target of `spec test --json > file` empty, and it is written after the run.
  return (file, stats) => stats?.isFile() === true && stats.size > 0 && !getReports().has(file);
}

/** Lists the build files that were added to a recorded directory, directly or in a new subdirectory. */
function listAddedFiles(
  context: ProjectContext,
  files: DirectoryReader,
  [directory, signature, names, isShared]: DirectoryRecord,
): string[] {
  if (readSignature(files, directory) === signature) return [];
  const addedNames = new Set(listNames(files, directory)).difference(new Set(names));
  const queue = toBuildPaths(directory, [...addedNames]).filter((file) => !isShared || SOURCE_FILE_PATTERN.test(file));
  const isBuildFile = createBuildFilePredicate(context);
  const addedFiles: string[] = [];
  for (const file of queue.values().take(MAX_PATH_COUNT)) {
    const stats = readOrDefault(() => files.stat(file), undefined);
    if (isBuildFile(file, stats)) addedFiles.push(file);
    if (stats?.isDirectory())
      queue.push(...toBuildPaths(file, listNames(files, file).slice(0, MAX_ENTRIES_PER_DIRECTORY)));
  }
  return addedFiles;
}

const writeRecord = ({ files }: ProjectContext, record: BuildOutputRecord): void =>
  writeState(files, STATE_KEY, record);

/** Returns a digest that changes when a recorded file changes or a file is added. It is empty until the first such change. */
export function computeBuildDigest(context: ProjectContext): string {
  const { files: projectFiles, repository, root } = context;
  const record = readState<BuildOutputRecord>(projectFiles, STATE_KEY);
  if (!Array.isArray(record?.files)) return '';
  const files = new DirectoryReader(repository?.root ?? root);
  const changes = record.files.flatMap(([file, recordedSignature, recordedDigest]) => {
    const signature = readSignature(files, file);
    if (signature === recordedSignature) return [];
    const digest = recordedDigest ? tryComputeFileDigest(files, file) : signature;
    return digest === recordedDigest ? [] : `${file}\0${digest}\0`;
  });
  for (const directoryRecord of record.directories ?? [])
    for (const file of listAddedFiles(context, files, directoryRecord)) changes.push(`${file}\0`);
  return changes.length === 0 ? record.digest : computeDigest(record.digest + changes.join(''));
}

/** Lists the ignored paths that code or configuration mentions, and the ignored source files and executables. */
async function listUsedPaths(
  context: ProjectContext,
  repository: Repository,
  files: DirectoryReader,
): Promise<Partial<Record<'mentionedPaths' | 'looseFiles', string[]>>> {
  const rootRepository = repository.toRootScope();
  const candidates = (await listIgnoredPaths(rootRepository)).filter(isBuildPath);
  if (candidates.length === 0) return {};
  const isUnreachable =
    repository.prefix === ''
      ? () => false
      : createUnreachableFilePredicate(context, listProjectDirectories(await rootRepository.listFiles()));
  const { directories = [], looseFiles = [] } = Object.groupBy(
    candidates.filter((candidate) => !isUnreachable(candidate)),
    (candidate) => (files.isFile(candidate) ? 'looseFiles' : 'directories'),
  );
  const directoriesByName = Map.groupBy(directories, (directory) => path.posix.basename(directory));
  const mentionedPaths = (await listMentionedPaths(rootRepository, [...directoriesByName.keys()])).flatMap(
    (mention) => {
      const [name = '', ...segments] = mention.split('/');
      return (directoriesByName.get(name) ?? []).flatMap((directory) => {
        const file = path.posix.join(directory, ...segments);
        return [...(files.isFile(file) ? [file] : []), ...(TOOL_DIRECTORY_PATTERN.test(directory) ? [] : [directory])];
      });
    },
  );
  return {
    mentionedPaths,
    looseFiles: looseFiles.filter(
      (file) =>
        SOURCE_FILE_PATTERN.test(file) || (/^(\.exe|\.wasm)?$/.test(path.extname(file)) && files.isExecutable(file)),
    ),
  };
}

async function createRecords(
  context: ProjectContext,
  repository: Repository,
): Promise<Required<Omit<BuildOutputRecord, 'digest'>>> {
  const files = new DirectoryReader(repository.root);
  const isBuildFile = createBuildFilePredicate(context);
  const { mentionedPaths = [], looseFiles = [] } = await listUsedPaths(context, repository, files);
  const queue = new Set([...mentionedPaths, ...looseFiles]);
  const directories = [...new Set(looseFiles.slice(0, MAX_PATH_COUNT).map(path.posix.dirname))].map((directory) =>
    createDirectoryRecord(files, directory, true),
  );
  const sizes = new Map<string, number>();
  let isTruncated = queue.size > MAX_PATH_COUNT;
  for (const file of queue.values().take(MAX_PATH_COUNT)) {
    const stats = readOrDefault(() => files.stat(file), undefined);
    if (stats && isBuildFile(file, stats)) sizes.set(file, stats.size);
    if (!stats?.isDirectory() || queue.size >= MAX_PATH_COUNT) continue;
    const directoryRecord = createDirectoryRecord(files, file, false);
    const [, , names] = directoryRecord;
    if (names.length <= MAX_LISTED_NAME_COUNT) directories.push(directoryRecord);
    for (const entry of toBuildPaths(file, names.slice(0, MAX_ENTRIES_PER_DIRECTORY))) queue.add(entry);
    isTruncated ||= queue.size >= MAX_PATH_COUNT || names.length > MAX_ENTRIES_PER_DIRECTORY;
  }
  // If files were omitted, a rebuild that rewrites the recorded ones identically may have changed the others.
  let remainingBytes = isTruncated ? 0 : MAX_HASHED_BYTES;
  const fileRecords = [...sizes].map(([file, size]): FileRecord => {
    const isHashed = size <= remainingBytes;
    if (isHashed) remainingBytes -= size;
    return createFileRecord(files, file, isHashed);
  });
  return { files: fileRecords, directories };
}

/**
 * Updates the record on disposal, so that what a command rebuilds until then, such as `tsc` in `acceptance.checks`,
 * does not change the result of `computeBuildDigest`.
 */
export function acceptRebuilds(context: ProjectContext): Disposable | undefined {
  const record = readState<BuildOutputRecord>(context.files, STATE_KEY);
  if (!context.repository || !Array.isArray(record?.files)) return undefined;
  const [files, digest] = [new DirectoryReader(context.repository.root), computeBuildDigest(context)];
  const updateFileRecord = ([file, , fileDigest]: FileRecord): FileRecord =>
    createFileRecord(files, file, Boolean(fileDigest));
  const updateDirectoryRecord = ([directory, , , isShared]: DirectoryRecord): DirectoryRecord =>
    createDirectoryRecord(files, directory, isShared);
  return {
    [Symbol.dispose]: () =>
      writeRecord(context, {
        digest,
        files: record.files.map(updateFileRecord),
        directories: record.directories?.map(updateDirectoryRecord),
      }),
  };
}

/**
 * Records the build output before a run, without changing the result of `computeBuildDigest`. Disposal removes the
 * files that the run wrote and the directories that it added to from the record, because they hold its output.
 */
export async function recordBuildOutput(context: ProjectContext): Promise<Disposable | undefined> {
  const { repository } = context;
  // Outside git, the fingerprint covers build output.
  if (!repository) return undefined;
  const digest = computeBuildDigest(context);
  const records = await createRecords(context, repository).catch((caughtError: unknown) => {
    // If git fails, so does the fingerprint, and no result is current.
    toDiagnostics(caughtError);
    return { files: [], directories: [] };
  });
  if (records.files.length + records.directories.length === 0 && !readState(context.files, STATE_KEY)) return undefined;
  const files = new DirectoryReader(repository.root);
  const isUnchanged = ([file, signature]: FileRecord): boolean => readSignature(files, file) === signature;
  const hasNoAddition = (directoryRecord: DirectoryRecord): boolean =>
    listAddedFiles(context, files, directoryRecord).length === 0;
  writeRecord(context, { digest, ...records });
  return {
    [Symbol.dispose]: () =>
      writeRecord(context, {
        digest,
        files: records.files.filter(isUnchanged),
        directories: records.directories.filter(hasNoAddition),
      }),
  };
}
