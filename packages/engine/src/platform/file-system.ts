import fs from 'node:fs';
import path from 'node:path';

export interface FileStats {
  size: number;
  mode: number;
  mtimeMs: number;
  ctimeMs: number;
  isFile(): boolean;
  isDirectory(): boolean;
}

export interface DirectoryEntry {
  name: string;
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

/** A read-only file system. All paths are absolute. */
export interface FileSystem {
  exists(file: string): boolean;
  stat(file: string): FileStats | undefined;
  readFile(file: string): Buffer;
  readDirectory(directory: string): DirectoryEntry[];
  /** Resolves every symbolic link in `file`, which need not exist. */
  getRealPath(file: string): string;
}

function catchErrorCodes<Value>(codes: readonly string[], fallback: Value, operation: () => Value): Value {
  try {
    return operation();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? '')) return fallback;
    throw error;
  }
}

export const DISK_FILE_SYSTEM: FileSystem = {
  exists: (file) => fs.existsSync(file),
  stat: (file) =>
    catchErrorCodes(['ENOTDIR', 'ENAMETOOLONG', 'ELOOP'], undefined, () =>
      fs.statSync(file, { throwIfNoEntry: false }),
    ),
  readFile: (file) => fs.readFileSync(file),
  // Another command may have just moved the directory.
  readDirectory: (directory) =>
    catchErrorCodes(['ENOENT'], [], () => fs.readdirSync(directory, { withFileTypes: true })),
  getRealPath(file) {
    if (fs.existsSync(file)) return fs.realpathSync.native(file);
    return path.dirname(file) === file
      ? file
      : path.join(DISK_FILE_SYSTEM.getRealPath(path.dirname(file)), path.basename(file));
  },
};

/** Overlays `texts`, keyed by absolute path, on `base`. The files and their directories need not exist in `base`. */
export function createOverlayFileSystem(base: FileSystem, texts: ReadonlyMap<string, string>): FileSystem {
  const listOverlayNames = (directory: string): string[] =>
    [...texts.keys()].flatMap((file) =>
      file.startsWith(directory + path.sep) ? file.slice(directory.length + 1).split(path.sep, 1) : [],
    );
  const getEntryType = (file: string): Omit<DirectoryEntry, 'name'> => ({
    isFile: () => texts.has(file),
    isDirectory: () => !texts.has(file),
    isSymbolicLink: () => false,
  });
  const isInOverlay = (file: string): boolean => texts.has(file) || listOverlayNames(file).length > 0;
  const now = Date.now();
  return {
    exists: (file) => isInOverlay(file) || base.exists(file),
    stat: (file) =>
      isInOverlay(file)
        ? {
            ...getEntryType(file),
            size: Buffer.byteLength(texts.get(file) ?? ''),
            mode: 0o644,
            mtimeMs: now,
            ctimeMs: now,
          }
        : base.stat(file),
    readFile: (file) => (texts.has(file) ? Buffer.from(texts.get(file) ?? '') : base.readFile(file)),
    readDirectory(directory) {
      const baseEntries = base.readDirectory(directory);
      const overlayNames = new Set(
        listOverlayNames(directory).filter((name) => !baseEntries.some((entry) => entry.name === name)),
      );
      return [
        ...baseEntries,
        ...[...overlayNames].map((name) => ({ name, ...getEntryType(path.join(directory, name)) })),
      ];
    },
    getRealPath: base.getRealPath,
  };
}
