// Finds the projects under a directory, and determines which other projects each may read.

import path from 'node:path';
import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import {
  findOwningDirectory,
  isSpecOrGeneratedFile,
  listProjectDirectories,
} from '@specsource/core/model/monorepo-paths';
import { CONFIG_FILES } from '@specsource/core/model/project-paths';
import { Repository } from '../git/repository.ts';
import { DirectoryReader, findProjectRoot } from '../platform/directory-reader.ts';
import type { Environment } from '../platform/environment.ts';
import { loadGlobLibrary } from '../platform/libraries.cjs';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from './project-context.ts';
import { Settings } from './project-settings.ts';

/** Limits the search outside git, where no ignore rules apply and `cwd` may be an entire home directory. */
const MAX_SEARCH_DEPTH = 5;

/** Lists the project directories at or below `cwd`, relative to it. */
export async function findProjectDirectories({ cwd, variables }: Environment): Promise<string[]> {
  const repository = Repository.findEnclosing(cwd, variables);
  const openspecPaths = repository
    ? await repository.listFiles('**/openspec/**')
    : loadGlobLibrary().globSync('**/openspec/{config.yaml,config.yml,specs,changes}', {
        cwd,
        deep: MAX_SEARCH_DEPTH,
        onlyFiles: false,
        expandDirectories: false,
        followSymbolicLinks: false,
        ignore: ['**/node_modules/**'],
      });
  // git still lists a project that has just been deleted.
  return listProjectDirectories(openspecPaths).filter(
    (directory) => findProjectRoot(path.resolve(cwd, directory)) === path.resolve(cwd, directory),
  );
}

const toDirectoryPrefix = (entry: string): string => `${path.posix.join('.', entry).replace(/\/$/, '')}/`;

/** Lists the projects that this one reads, transitively. `undefined` means all projects, the conservative default. */
function resolveReadableProjects(
  { settings, repository }: ProjectContext,
  projectDirectories: readonly string[],
): Set<string> | undefined {
  const { root = '', prefix = '' } = repository ?? {};
  const readableProjects = new Set([prefix]);
  for (const directory of readableProjects) {
    const files = new DirectoryReader(path.join(root, directory));
    const findConfigFile = (): string => CONFIG_FILES.find((configFile) => files.exists(configFile)) ?? CONFIG_FILES[0];
    const projectSettings =
      directory === prefix ? settings : new Settings(findConfigFile(), () => files.readText(findConfigFile()));
    const entries = readOrDefault(() => projectSettings.get('acceptance').reads, undefined)?.map(toDirectoryPrefix);
    if (!entries) return undefined;
    for (const entry of entries) {
      const matchingProjects = projectDirectories.filter(
        (projectDirectory) =>
          projectDirectory !== '' && (projectDirectory.startsWith(entry) || entry.startsWith(projectDirectory)),
      );
      if (matchingProjects.length === 0 && !new DirectoryReader(root).exists(entry)) return undefined;
      for (const projectDirectory of matchingProjects) readableProjects.add(projectDirectory);
    }
  }
  return readableProjects;
}

/**
 * Returns a predicate for the files outside the project that its tests cannot read: another project's specs, or any
 * file of a project that `acceptance.reads` omits. `file` and `projectDirectories` are relative to the repository root.
 */
export function createUnreachableFilePredicate(
  context: ProjectContext,
  projectDirectories: readonly string[],
): (file: string) => boolean {
  const [readableProjects, prefix] = [
    resolveReadableProjects(context, projectDirectories),
    context.repository?.prefix ?? '',
  ];
  return (file) => {
    if (file.startsWith(prefix)) return false;
    const owner = findOwningDirectory(projectDirectories, file) ?? '';
    const isOwnerUnreadable = readableProjects?.has(owner) === false && !prefix.startsWith(owner);
    return isOwnerUnreadable || isSpecOrGeneratedFile(file.slice(owner.length)) || file.endsWith('spec-report.html');
  };
}

export const checkReadsSetting = ({ settings, repository }: ProjectContext): Diagnostic[] =>
  (readOrDefault(() => settings.get('acceptance').reads, undefined) ?? []).flatMap((entry, index) =>
    !repository || new DirectoryReader(repository.root).exists(entry)
      ? []
      : createError(
          'invalid-config',
          `Directory "${entry}" in acceptance.reads does not exist.`,
          settings.getConfig().yaml.getLocation(['acceptance', 'reads', index]),
          'Specify a path relative to the repository root.',
        ),
  );
