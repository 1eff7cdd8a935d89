import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { toPosixPath } from '../directory-reader.ts';
import { writeFileAtomically } from '../file-writes.ts';
import { createOperationError } from '../operation-error.ts';

const LOCK_TIMEOUT_MS = 5000;

/**
 * Replaces `file`, which OpenSpec also writes, under OpenSpec's lock. `computeText` runs under the lock and must
 * re-read the file.
 */
export async function editSharedFile(file: string, computeText: () => string): Promise<void> {
  const lockFile = `${file}.lock`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  for (const startTime = Date.now(); ; await sleep(25))
    try {
      fs.writeFileSync(lockFile, String(process.pid), { flag: 'wx', mode: 0o600 });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if (Date.now() - startTime > LOCK_TIMEOUT_MS)
        throw createOperationError(
          'store-registry-busy',
          `Timed out after ${LOCK_TIMEOUT_MS / 1000} s waiting for another command to release this lock.`,
          'If no other command is running, delete this lock file.',
          getFileLocation(toPosixPath(lockFile)),
        );
    }
  try {
    writeFileAtomically(file, computeText(), { mode: 0o600, flush: true });
  } finally {
    fs.rmSync(lockFile, { force: true });
  }
}
