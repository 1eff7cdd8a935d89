// Resolves the path in a native test id to project files.

import { once } from '../../model/collections.ts';
import type { QualifiedTestId } from './native-test-ids.ts';

export interface TestFileSource {
  /** The absolute project root, with forward slashes. */
  root: string;
  /** The working directories of the runners, relative to `root`. */
  directories: readonly string[];
  isFile(file: string): boolean;
  /** The files that a path suffix may denote. */
  files: readonly string[];
}

export interface ResolvedTestFiles {
  files: string[];
  /** Whether `files` were found by a suffix of their paths, so that a git-ignored match may be missing. */
  isSuffixMatch: boolean;
}

function normalizePath(file: string): string {
  const segments: string[] = [];
  for (const segment of file.split('/'))
    if (segment === '..' && (segments.at(-1) ?? '..') !== '..') segments.pop();
    else if (segment !== '.' && segment !== '') segments.push(segment);
  return segments.join('/');
}

function indexByPathSuffix(files: readonly string[]): Map<string, string[]> {
  const filesBySuffix = new Map<string, string[]>();
  for (const file of files) {
    const segments = file.split('/');
    for (const index of segments.keys()) filesBySuffix.getOrInsert(segments.slice(index).join('/'), []).push(file);
  }
  return filesBySuffix;
}

/**
 * A path is relative to the project root or to a runner's working directory. Otherwise it is matched as a suffix,
 * because a runner's own config may set the base: Playwright's `testDir`, pytest's `rootdir` or a vitest project's root.
 */
export function createTestPathResolver(source: TestFileSource): (id: QualifiedTestId) => ResolvedTestFiles {
  const getFilesBySuffix = once(() => indexByPathSuffix(source.files));
  return ({ file, project }) => {
    const paths = file.startsWith(`${source.root}/`)
      ? [file.slice(source.root.length)]
      : ['.', ...source.directories].map((directory) => `${directory}/${file}`);
    const directFiles = [...new Set(paths.map(normalizePath))].filter(source.isFile);
    if (directFiles.length > 0 && project === undefined) return { files: directFiles, isSuffixMatch: false };
    const suffix = normalizePath(file);
    const files = [...new Set([...directFiles, ...(getFilesBySuffix().get(suffix) ?? [])])];
    // By default, a vitest project has the name of its package or of its directory.
    const projectFiles = files.filter(
      (candidate) => project !== undefined && `/${candidate}`.endsWith(`/${project.split('/').at(-1)}/${suffix}`),
    );
    return { files: projectFiles.length > 0 ? projectFiles : files, isSuffixMatch: true };
  };
}
