import fs from 'node:fs';
import path from 'node:path';
import { toPosixPath } from './directory-reader.ts';

/** Lists the files and directories that match `glob`, relative to `directory`. Wildcards do not enter node_modules. */
export const expandGlob = (directory: string, glob: string): string[] =>
  fs.globSync(glob, { cwd: directory, exclude: (entry) => path.basename(entry) === 'node_modules' }).map(toPosixPath);
