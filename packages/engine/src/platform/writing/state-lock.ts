import type { DirectoryReader } from '../directory-reader.ts';
import type { Environment } from '../environment.ts';
import { STATE_DIRECTORY } from '../state-store.ts';
import { acquireWriteLock } from './write-lock.ts';

/**
 * Calls `updateState` while no other process does, so that concurrent commands keep each other's updates. If the lock
 * cannot be created, as in a read-only checkout, calls it without one.
 */
export async function withStateLock(
  files: DirectoryReader,
  environment: Environment,
  updateState: () => void,
): Promise<void> {
  const releaseLock = files.isInsideRoot(STATE_DIRECTORY)
    ? await acquireWriteLock(files.toAbsolutePath(`${STATE_DIRECTORY}/lock`), {
        ...environment,
        onProgress() {},
      }).catch(() => undefined)
    : undefined;
  try {
    updateState();
  } finally {
    releaseLock?.();
  }
}
