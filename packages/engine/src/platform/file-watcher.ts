import { setTimeout as sleep } from 'node:timers/promises';
import type { DirectoryReader } from './directory-reader.ts';
import { loadChokidarLibrary } from './libraries.cjs';

const DEBOUNCE_MS = 150;

/**
 * Watches `directory` and `extraPaths`. Returns a function that waits for the next batch of changes and lists the
 * changed files.
 */
export async function watchDirectory(
  directory: DirectoryReader,
  extraPaths: readonly string[],
  isIgnored: (file: string) => boolean,
  onError: (message: string) => void,
): Promise<() => Promise<string[]>> {
  const { watch } = loadChokidarLibrary();
  const changedFiles = new Set<string>();
  let notifyChange = (): void => {};
  const isIgnoredPath = (file: string): boolean => isIgnored(directory.toRelativePath(file));
  const watcher = watch([directory.root, ...extraPaths], {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: isIgnoredPath,
  });
  watcher.on('error', (error) => onError((error as Error).message));
  watcher.on('all', (event, file) => {
    if (event.endsWith('Dir')) return;
    changedFiles.add(directory.toRelativePath(file));
    notifyChange();
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return async () => {
    if (changedFiles.size === 0) await new Promise<void>((resolve) => (notifyChange = resolve));
    await sleep(DEBOUNCE_MS);
    const files = [...changedFiles];
    changedFiles.clear();
    return files;
  };
}
