// Detects changes to git-ignored files, such as generated tests and installed dependencies.

import fs from 'node:fs';
import path from 'node:path';
import { computeDigest } from '../platform/digest.ts';
import type { Repository } from './repository.ts';
import { tryExecLines } from './run-git.ts';
import { listIgnoredPaths } from './status.ts';

/** The limit for each ignored directory. The traversal is breadth-first, so it covers what an install modifies. */
const MAX_ENTRY_COUNT = 2000;
const DEPENDENCY_DIRECTORIES = ['node_modules', '.venv'];
/** The state of any project, which every command may write. */
const STATE_PATH_PATTERN = /(^|\/)\.spec-[^/]*(\/|$)/;

function describeEntries(rootPath: string): string {
  const queue = [rootPath];
  let description = '';
  for (const entryPath of queue)
    try {
      const stats = fs.statSync(entryPath);
      description += `${entryPath}\0${stats.size} ${stats.ctimeMs}\0`;
      if (stats.isDirectory() && queue.length < MAX_ENTRY_COUNT)
        for (const name of fs.readdirSync(entryPath).slice(0, MAX_ENTRY_COUNT)) queue.push(path.join(entryPath, name));
    } catch {
      // A missing or unreadable entry has no description.
    }
  return description;
}

/** Limits the patterns of one search. */
const MAX_NAME_COUNT = 100;

/** Lists the paths in the code and configuration of `repository` that start with one of `directoryNames`. */
export async function listMentionedPaths(repository: Repository, directoryNames: readonly string[]): Promise<string[]> {
  if (directoryNames.length === 0) return [];
  const names = directoryNames.slice(0, MAX_NAME_COUNT).map((name) => name.replace(/[$()*+.?[\\^{|]/g, '\\$&'));
  const options = [
    '--untracked',
    '--no-recurse-submodules',
    '--only-matching',
    '--no-line-number',
    '--no-column',
    '--no-color',
    '-hIwE',
  ];
  const pattern = `(${names.join('|')})(/[[:alnum:]_.@-]+)*`;
  return [...new Set(await tryExecLines(repository, 'grep', ...options, '-e', pattern, '--', ':!*.md', ':!*ignore'))];
}

/**
 * Digests the sizes and change times of the ignored files in all of `repository`. Without one, it covers the dependency
 * directories in `projectRoot`.
 */
export async function computeIgnoredFilesDigest(
  repository: Repository | undefined,
  projectRoot: string,
): Promise<string> {
  const ignoredPaths = repository ? await listIgnoredPaths(repository.toRootScope()) : DEPENDENCY_DIRECTORIES;
  return computeDigest(
    ignoredPaths
      .filter((ignoredPath) => !STATE_PATH_PATTERN.test(ignoredPath))
      .map((ignoredPath) => describeEntries(path.join(repository?.root ?? projectRoot, ignoredPath)))
      .join(''),
  );
}
