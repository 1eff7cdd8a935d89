// The launcher bundles this file, so it imports only from Node.

import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Replaces `file` through a temporary file, so that a concurrent reader never sees partial content. */
export function writeFileAtomically(
  file: string,
  content: string | Buffer,
  options?: { mode?: number; flush?: boolean },
): void {
  // Containers reuse PIDs, so the PID alone could collide with the temporary file of another process.
  const tempFile = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  try {
    // `wx` does not follow a symbolic link at `tempFile`.
    writeFileSync(tempFile, content, { ...options, flag: 'wx' });
    renameSync(tempFile, file);
  } catch (error) {
    rmSync(tempFile, { force: true });
    throw error;
  }
}

export function writeFileWithParents(file: string, content: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

const MAX_FILE_AGE_MS = 30 * 24 * 3_600_000;

/** Deletes the files in `directory` whose name starts with `prefix` and that are older than `MAX_FILE_AGE_MS`. */
export function deleteExpiredFiles(directory: string, prefix = ''): void {
  try {
    for (const name of readdirSync(directory)) {
      const file = join(directory, name);
      if (name.startsWith(prefix) && Date.now() - statSync(file).mtimeMs > MAX_FILE_AGE_MS) rmSync(file);
    }
  } catch {
    // `directory` is missing or read-only, or another process is deleting the same files.
  }
}
