// Reads the `projects` of a vitest or jest config, without running the config.

import path from 'node:path';
import { createGlobMatcher } from '@specsource/core/model/globs';

/** Matches a comment, a string literal, a bracket, or the start of a property. */
const TOKEN_PATTERN = /\/\/.*|\/\*[\s\S]*?\*\/|(?:(\w+)|["'](\w+)["'])\s*:|(["'`])((?:\\.|(?!\3)[^\\\n])*)\3|[[\]{}]/g;
const PROJECT_LIST_KEY_PATTERN = /^(projects|workspace)$/;
/** The properties that tie an inline project to a package. */
const PROJECT_PATH_KEY_PATTERN = /^(extends|root|rootDir)$/;
const WORKSPACE_FILE_PATTERN = /\.(workspace|projects)\./;

/** Lists the paths and globs of the projects in the config `file`, relative to its directory. Omits computed ones. */
export function listProjectPatterns(file: string, text: string): string[] {
  const patterns: string[] = [];
  // A workspace file consists of the list.
  let key = WORKSPACE_FILE_PATTERN.test(path.posix.basename(file)) ? 'projects' : '';
  let depth = 0;
  for (const [token, plainKey, quotedKey, , literal] of text.matchAll(TOKEN_PATTERN)) {
    key = plainKey ?? quotedKey ?? key;
    if (depth === 0) depth = token === '[' && PROJECT_LIST_KEY_PATTERN.test(key) ? 1 : 0;
    else if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') [depth, key] = [depth - 1, ''];
    else if (literal && (depth === 1 || PROJECT_PATH_KEY_PATTERN.test(key)))
      patterns.push(literal.replace('<rootDir>', '.'));
  }
  return patterns;
}

/**
 * Returns a predicate for a package's directory and config files. `patterns` must match one of those paths, and exclude
 * none of them.
 */
export function createProjectMatcher(patterns: readonly string[]): (paths: string[]) => boolean {
  const isExcluded = createGlobMatcher(
    patterns.flatMap((pattern) => (pattern.startsWith('!') ? pattern.slice(1) : [])),
  );
  // Unlike `createGlobMatcher`, this does not match the descendants of a directory, whose configs the runner ignores.
  const isIncluded = (file: string): boolean =>
    patterns.some((pattern) => path.posix.matchesGlob(file, path.posix.join(pattern, '.').replace(/\/$/, '')));
  return (paths) => paths.some(isIncluded) && !paths.some(isExcluded);
}
