import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { DirectoryReader } from '../directory-reader.ts';

/** A writable temporary directory for one run. */
export class TempDirectory extends DirectoryReader {
  static create(): TempDirectory {
    return new TempDirectory(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'spec-'))));
  }

  delete(): void {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  writeFile(file: string, text: string): void {
    this.createDirectory(path.dirname(file));
    fs.writeFileSync(this.toAbsolutePath(file), text);
  }

  createDirectory(directory: string): void {
    fs.mkdirSync(this.toAbsolutePath(directory), { recursive: true });
  }

  copyDirectory(source: string, destination: string): void {
    fs.cpSync(source, this.toAbsolutePath(destination), { recursive: true });
  }
}

export const getCpuCount = (): number => os.availableParallelism();
