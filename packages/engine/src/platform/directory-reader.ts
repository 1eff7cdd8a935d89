import path from 'node:path';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { CHANGES_DIRECTORY, CONFIG_FILES, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { DISK_FILE_SYSTEM, type DirectoryEntry, type FileStats, type FileSystem } from './file-system.ts';
import { createOperationError, readOrDefault } from './operation-error.ts';

const MAX_FILE_BYTES = 16 * 1024 * 1024;
// Formatted Gherkin is indented and padded, so a generated file can be larger than its source spec.
const MAX_GENERATED_FILE_BYTES = 256 * 1024 * 1024;
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export const toPosixPath = (file: string): string => (path.sep === '/' ? file : file.replaceAll(path.sep, '/'));

/** Returns the nearest directory, from `startDirectory` upward, that contains one of `entries`. */
export function findAncestorDirectory(startDirectory: string, entries: readonly string[]): string | undefined {
  for (let directory = startDirectory; ; directory = path.dirname(directory)) {
    if (entries.some((entry) => DISK_FILE_SYSTEM.exists(path.join(directory, entry)))) return directory;
    if (directory === path.dirname(directory)) return undefined;
  }
}

/**
 * Returns the nearest directory, from `startDirectory` upward, whose `openspec/` has specs, changes or a config file.
 */
export const findProjectRoot = (startDirectory: string): string | undefined =>
  findAncestorDirectory(startDirectory, [...CONFIG_FILES, SPECS_DIRECTORY, CHANGES_DIRECTORY]);

/** Whether `file` is `directory` or a descendant of it. */
export function isWithinDirectory(directory: string, file: string): boolean {
  const relativePath = path.relative(directory, file);
  return relativePath.split(path.sep)[0] !== '..' && !path.isAbsolute(relativePath);
}

/** The recursive contents of a directory, as paths relative to it. */
export interface DirectoryListing {
  files: string[];
  /** Symbolic links to directories and dangling links. Neither is followed. */
  symlinks: string[];
}

/** Reads files by paths that are relative to `root` and use forward slashes. */
export class DirectoryReader {
  readonly root: string;
  private readonly fileSystem: FileSystem;
  private realRoot?: string;

  constructor(root: string, fileSystem: FileSystem = DISK_FILE_SYSTEM) {
    this.root = root;
    this.fileSystem = fileSystem;
  }

  toAbsolutePath(file: string): string {
    // Fast path: path.resolve is slow, and most paths need no normalization.
    return path.sep === '/' && !/^[./]|\/\./.test(file) && this.root !== '/'
      ? `${this.root}/${file}`
      : path.resolve(this.root, file);
  }

  /** Returns the absolute path with forward slashes, for output. */
  toDisplayPath(file: string): string {
    return toPosixPath(this.toAbsolutePath(file));
  }

  toRelativePath(absolutePath: string): string {
    return toPosixPath(path.relative(this.root, absolutePath));
  }

  getRealPath(file: string): string {
    return this.fileSystem.getRealPath(this.toAbsolutePath(file));
  }

  /** Whether `file` is inside `root` after symbolic links are resolved. */
  isInsideRoot(file: string): boolean {
    this.realRoot ??= this.getRealPath('.');
    return isWithinDirectory(this.realRoot, this.getRealPath(file));
  }

  stat(file: string): FileStats | undefined {
    return this.fileSystem.stat(this.toAbsolutePath(file));
  }

  exists(file: string): boolean {
    return this.fileSystem.exists(this.toAbsolutePath(file));
  }

  isFile(file: string): boolean {
    return this.stat(file)?.isFile() === true;
  }

  isExecutable(file: string): boolean {
    return this.isFile(file) && (process.platform === 'win32' || ((this.stat(file)?.mode ?? 0) & 0o111) !== 0);
  }

  /** Reads `file`, which must exist, without validating its size or encoding. */
  readBytes(file: string): Buffer {
    return this.fileSystem.readFile(this.toAbsolutePath(file));
  }

  /** Returns the text of `file`, including any BOM, or `undefined` if the file does not exist. */
  readText(file: string): string | undefined {
    return this.readTextWithLimit(MAX_FILE_BYTES, file);
  }

  /** Like `readText`, but also returns `undefined` if `file` is unreadable, too large or not UTF-8. */
  tryReadText(file: string): string | undefined {
    return readOrDefault(() => this.readText(file), undefined);
  }

  readGeneratedText(file: string): string | undefined {
    return this.readTextWithLimit(MAX_GENERATED_FILE_BYTES, file);
  }

  protected readTextWithLimit(maxBytes: number, file: string): string | undefined {
    const stats = this.stat(file);
    if (!stats?.isFile()) return undefined;
    if (stats.size > maxBytes)
      throw createOperationError(
        'file-too-large',
        `File size of ${stats.size} bytes exceeds the limit of ${maxBytes / 1024 / 1024} MB.`,
        'Split it.',
        getFileLocation(file),
      );
    const bytes = this.readBytes(file);
    let text: string;
    try {
      text = decoder.decode(bytes);
    } catch {
      throw createOperationError('not-utf8', 'This file is not UTF-8.', 'Save it as UTF-8.', getFileLocation(file));
    }
    if (text.includes('\0'))
      throw createOperationError(
        'not-utf8',
        'This file has NUL characters, as UTF-16 does.',
        'Save it as UTF-8 text.',
        getFileLocation(file),
      );
    return text;
  }

  /** Lists every entry of `directory`, unsorted. */
  listAllEntries(directory: string): DirectoryEntry[] {
    return this.stat(directory)?.isDirectory() ? this.fileSystem.readDirectory(this.toAbsolutePath(directory)) : [];
  }

  /** Lists the entries of `directory`, sorted by name, without dotfiles. */
  listEntries(directory: string): DirectoryEntry[] {
    return listVisibleEntries(this.listAllEntries(directory));
  }

  listNames(directory: string): string[] {
    return this.listAllEntries(directory).map(({ name }) => name);
  }

  /** Excludes symbolic links to directories. */
  listDirectories(directory: string): string[] {
    return this.listEntries(directory).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
  }

  listFilesRecursively(directory: string): string[] {
    return this.scanDirectory(directory).files;
  }

  protected scanDirectory(baseDirectory: string): DirectoryListing {
    const listing: DirectoryListing = { files: [], symlinks: [] };
    const collectEntries = (directory: string, prefix: string): void => {
      for (const entry of listVisibleEntries(this.fileSystem.readDirectory(this.toAbsolutePath(directory)))) {
        const { name } = entry;
        if (name === 'node_modules') continue;
        if (entry.isDirectory()) collectEntries(`${directory}/${name}`, `${prefix}${name}/`);
        else if (entry.isFile() || this.isFile(`${directory}/${name}`)) listing.files.push(prefix + name);
        else if (entry.isSymbolicLink()) listing.symlinks.push(prefix + name);
      }
    };
    if (this.stat(baseDirectory)?.isDirectory()) collectEntries(baseDirectory, '');
    return listing;
  }
}

const listVisibleEntries = (entries: DirectoryEntry[]): DirectoryEntry[] =>
  entries.filter(({ name }) => !name.startsWith('.')).sort((a, b) => (a.name < b.name ? -1 : 1));
