// The versions of the files that a run used, each read and outlined once.

import path from 'node:path';
import type { FileVersion } from '@specsource/core/coverage/coverage-builder';
import type { FileAccess } from '@specsource/core/coverage/model/coverage-map';
import { parseSourceOutline } from '@specsource/core/coverage/outline/parse-outline';
import { type Probe, parseScriptOutline } from '@specsource/core/coverage/outline/script-outline';
import { memoize } from '@specsource/core/model/collections';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import { computeDigest, computeFileDigest } from '../../platform/digest.ts';
import { DirectoryReader, isWithinDirectory } from '../../platform/directory-reader.ts';
import { readOrDefault } from '../../platform/operation-error.ts';

export interface RecordedModule extends FileVersion {
  /** Without a byte order mark. Absent if the file is not text. */
  text?: string;
  /** Present for JavaScript and TypeScript that could be parsed. */
  probes?: Probe[];
}

/** A larger file is identified by its size and modification time. */
const MAX_DIGESTED_BYTES = 16 * 1024 * 1024;

export class RecordedFiles {
  /** Reads relative to the real path of the project root, as recorders report real paths. */
  readonly files: DirectoryReader;
  private readonly recordingRoot: string;

  constructor(realProjectRoot: string, recordingRoot: string) {
    this.files = new DirectoryReader(realProjectRoot);
    this.recordingRoot = recordingRoot;
  }

  /** Whether the absolute path `file` is in the repository, and not a dependency. */
  isRecorded(file: string): boolean {
    return (
      isWithinDirectory(this.recordingRoot, file) &&
      !path.relative(this.recordingRoot, file).split(path.sep).includes('node_modules')
    );
  }

  private createVersion(absolutePath: string, access: FileAccess): FileVersion {
    const { files } = this;
    const computeVersionDigest = (): string => {
      const stats = files.stat(absolutePath);
      if (!stats) return '';
      if (access === 'list') return computeDigest(files.listNames(absolutePath).sort().join('/'));
      if (stats.size > MAX_DIGESTED_BYTES) return computeDigest(`${stats.size} ${stats.mtimeMs}`);
      return computeFileDigest(files, absolutePath) ?? computeDigest('directory');
    };
    return { file: files.toRelativePath(absolutePath) || '.', access, digest: readOrDefault(computeVersionDigest, '') };
  }

  readonly getReadFile = memoize((absolutePath: string) => this.createVersion(absolutePath, 'read'));

  readonly getListedDirectory = memoize((absolutePath: string) => this.createVersion(absolutePath, 'list'));

  readonly getModule = memoize((absolutePath: string): RecordedModule => {
    const version = this.createVersion(absolutePath, 'load');
    const { file } = version;
    if (!this.files.isFile(absolutePath)) return version;
    const text = new TextDecoder().decode(this.files.readBytes(absolutePath));
    return SCRIPT_FILE_PATTERN.test(file)
      ? { ...version, text, ...parseScriptOutline(file, text) }
      : { ...version, text, outline: parseSourceOutline(file, text) };
  });
}
