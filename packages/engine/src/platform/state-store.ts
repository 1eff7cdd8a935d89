import fs from 'node:fs';
import path from 'node:path';
import { readCacheFile } from './cache-files.ts';
import type { DirectoryReader } from './directory-reader.ts';
import { deleteExpiredFiles, writeFileAtomically } from './file-writes.ts';

export const STATE_DIRECTORY = 'openspec/.spec-state';
/** State files contain JSON, but a project's formatter would check a file with a `.json` extension. */
const STATE_EXTENSION = '.note';

/** Returns the text that `writeStateFile` saved, or `undefined` if there is none. */
export const readStateFile = (files: DirectoryReader, name: string): string | undefined =>
  readCacheFile(files.toAbsolutePath(`${STATE_DIRECTORY}/${name}`))?.toString();

/** Reads state that an earlier command saved, such as the last test results. It is git-ignored and safe to lose. */
export function readState<Value>(files: DirectoryReader, name: string): Value | undefined {
  try {
    return JSON.parse(readStateFile(files, name + STATE_EXTENSION) ?? '') as Value;
  } catch {
    return undefined;
  }
}

/**
 * Writes `content` to the state directory and returns its path. Returns `undefined` on failure, so that a read-only
 * checkout can still be tested.
 */
export function writeStateFile(files: DirectoryReader, name: string, content: string | Buffer): string | undefined {
  const directory = files.toAbsolutePath(STATE_DIRECTORY);
  try {
    if (!files.isInsideRoot(STATE_DIRECTORY)) return undefined;
    fs.mkdirSync(directory, { recursive: true });
    if (!fs.lstatSync(`${directory}/.gitignore`, { throwIfNoEntry: false }))
      fs.writeFileSync(`${directory}/.gitignore`, '*\n');
    writeFileAtomically(`${directory}/${name}`, content);
    return `${STATE_DIRECTORY}/${name}`;
  } catch {
    return undefined;
  }
}

export function writeState(files: DirectoryReader, name: string, value: unknown): void {
  writeStateFile(files, name + STATE_EXTENSION, JSON.stringify(value));
}

/** Returns whether `writeStateFile` can write. Creates nothing. */
export function isStateWritable(files: DirectoryReader): boolean {
  const directory = files.exists(STATE_DIRECTORY) ? STATE_DIRECTORY : path.posix.dirname(STATE_DIRECTORY);
  try {
    fs.accessSync(files.toAbsolutePath(directory), fs.constants.W_OK);
    return files.isInsideRoot(STATE_DIRECTORY) && files.stat(directory)?.isDirectory() === true;
  } catch {
    return false;
  }
}

/** Deletes the expired state files whose name starts with `prefix`. */
export function pruneState(files: DirectoryReader, prefix: string): void {
  if (files.isInsideRoot(STATE_DIRECTORY)) deleteExpiredFiles(files.toAbsolutePath(STATE_DIRECTORY), prefix);
}

/** Returns a text that changes whenever a state file is written. Each write replaces the file, so its inode is new too. */
export const computeStateSignature = (files: DirectoryReader): string =>
  files
    .listNames(STATE_DIRECTORY)
    .filter((name) => name.endsWith(STATE_EXTENSION))
    .map((name) => {
      const stats = fs.statSync(files.toAbsolutePath(`${STATE_DIRECTORY}/${name}`), { throwIfNoEntry: false });
      return `${name} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    })
    .join();

export const hasState = (files: DirectoryReader, prefix: string): boolean =>
  files.listNames(STATE_DIRECTORY).some((name) => name.startsWith(prefix));
