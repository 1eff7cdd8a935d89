import { toPosixPath } from './directory-reader.ts';
import { loadGlobLibrary } from './libraries.cjs';

export const findFilesByGlobs = (root: string, globs: readonly string[]): string[] =>
  loadGlobLibrary().globSync(globs, { cwd: root, ignore: ['**/node_modules/**'] });

/** Returns a glob that matches only `file`. It has no backslash, which Windows would treat as a path separator. */
export const escapeGlob = (file: string): string =>
  loadGlobLibrary()
    .escapePath(toPosixPath(file))
    .replace(/\\(.)/g, (_, character: string) => (character === '!' ? character : `[${character}]`));
