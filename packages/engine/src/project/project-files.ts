import { memoize } from '@specsource/core/model/collections';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { DirectoryReader } from '../platform/directory-reader.ts';
import type { FileStats, FileSystem } from '../platform/file-system.ts';
import { createOperationError } from '../platform/operation-error.ts';
import { ReadTracer, UNCACHEABLE_READ } from './cache/read-tracer.ts';
import { isStoreFile, type Store } from './project.ts';

export interface ProjectFilesOptions {
  fileSystem?: FileSystem;
  /**
   * Directories in which a symbolic link out of the project is rejected, for operations that publish what they read.
   */
  confinedDirectories?: readonly string[];
}

/**
 * A project's files. Each read is recorded by `tracer`, so that a result can be cached with its dependencies. A result
 * that uses anything except the queries defined below, such as a file's mtime, is not cached.
 * A store's specs are mapped to the paths that they would have in the project.
 */
export class ProjectFiles extends DirectoryReader {
  private readonly store: Store | undefined;
  readonly tracer = new ReadTracer();
  private readonly confinedDirectories: readonly string[];
  private readonly storeFiles?: DirectoryReader;

  constructor(root: string, { fileSystem, confinedDirectories = [] }: ProjectFilesOptions = {}, store?: Store) {
    super(root, fileSystem);
    this.store = store;
    this.storeFiles = store && new DirectoryReader(store.root, fileSystem);
    this.confinedDirectories = confinedDirectories;
  }

  private readonly getListing = memoize((directory: string) => this.scanDirectory(directory));

  override exists = this.tracer.defineQuery('exists', (file) => super.exists(file));
  override isFile = this.tracer.defineQuery('is-file', (file) => super.isFile(file));
  override readText = this.tracer.defineQuery('text', (file) => super.readText(file));
  override readGeneratedText = this.tracer.defineQuery('generated', (file) => super.readGeneratedText(file));
  override listDirectories = this.tracer.defineQuery('directories', (directory) => super.listDirectories(directory));
  override listNames = this.tracer.defineQuery(
    'names',
    memoize((directory: string) => super.listNames(directory)),
  );
  override listFilesRecursively = this.tracer.defineQuery('walk', (directory) => this.getListing(directory).files);
  readonly listUnfollowedSymlinks = this.tracer.defineQuery(
    'links',
    (directory) => this.getListing(directory).symlinks,
  );

  private findStoreReader = (file: string): DirectoryReader | undefined =>
    this.store && isStoreFile(this.store, file) ? this.storeFiles : undefined;

  override toAbsolutePath(file: string): string {
    return this.findStoreReader(file)?.toAbsolutePath(file) ?? super.toAbsolutePath(file);
  }

  override toRelativePath(absolutePath: string): string {
    const storePath = this.storeFiles?.toRelativePath(absolutePath);
    return storePath !== undefined && this.findStoreReader(storePath) ? storePath : super.toRelativePath(absolutePath);
  }

  override isInsideRoot(file: string): boolean {
    return this.findStoreReader(file)?.isInsideRoot(file) ?? super.isInsideRoot(file);
  }

  override getRealPath(file: string): string {
    this.tracer.recordReads([UNCACHEABLE_READ]);
    return super.getRealPath(file);
  }

  override stat(file: string): FileStats | undefined {
    this.tracer.recordReads([UNCACHEABLE_READ]);
    return super.stat(file);
  }

  override readBytes(file: string): Buffer {
    this.tracer.recordReads([UNCACHEABLE_READ]);
    if (this.confinedDirectories.some((directory) => file.startsWith(`${directory}/`)) && !this.isInsideRoot(file))
      throw createOperationError(
        'outside-project',
        'This symbolic link points outside the project, so reports exclude it.',
        'Replace the symbolic link with a regular file.',
        getFileLocation(file),
      );
    return super.readBytes(file);
  }
}
