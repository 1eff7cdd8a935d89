// The launcher bundles this file, so it must stay small.

import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { writeFileAtomically } from './file-writes.ts';

/** Creates `directory` if it is missing, and returns whether the current user can write to it. */
function ensureWritableDirectory(directory: string): boolean {
  try {
    if (!existsSync(directory)) mkdirSync(directory, { recursive: true, mode: 0o700 });
    accessSync(directory, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Any user can create a directory in `TMPDIR`, so it is used only if the current user owns it and has sole access. */
function getPrivateTempDirectory({ TMPDIR = '/tmp' }: NodeJS.ProcessEnv): string | undefined {
  const userId = process.getuid?.();
  const directory = join(TMPDIR, `specsource-${userId}`);
  const stats =
    userId !== undefined && isAbsolute(directory) && ensureWritableDirectory(directory)
      ? lstatSync(directory)
      : undefined;
  return stats?.isDirectory() && stats.uid === userId && (stats.mode & 0o077) === 0 ? directory : undefined;
}

/** Returns the user's cache directory. It is outside every project, so a commit cannot supply cache entries. */
export function getCacheDirectory(variables: NodeJS.ProcessEnv): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = variables;
  const cacheHome = [XDG_CACHE_HOME, LOCALAPPDATA, HOME && join(HOME, '.cache')].find(
    (candidate) => candidate && isAbsolute(candidate),
  );
  const directory = cacheHome && join(cacheHome, 'specsource');
  // An agent's sandbox may make the home directory read-only.
  return directory && (ensureWritableDirectory(directory) ? directory : getPrivateTempDirectory(variables));
}

export function readCacheFile(file: string): Buffer | undefined {
  try {
    return existsSync(file) ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** Skips fsync, because every reader validates the cache file's content. */
export function writeCacheFile(file: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileAtomically(file, content);
  } catch {
    // A sandbox may deny the write. The cache is optional.
  }
}
