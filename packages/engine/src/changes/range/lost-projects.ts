import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { listProjectDirectories } from '@specsource/core/model/monorepo-paths';
import { OPENSPEC_DIRECTORY, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { Repository } from '../../git/repository.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';

/** Maps each project directory in `commit` to a string of the paths and blob ids of its main specs. */
async function readSpecBlobsByProject(repository: Repository, commit: string): Promise<Map<string, string>> {
  const entries = await repository.listBlobsAtCommit(commit);
  const openspecEntries = entries.filter(({ file }) => file.includes(`${OPENSPEC_DIRECTORY}/`));
  return new Map(
    listProjectDirectories(openspecEntries.map(({ file }) => file)).map((directory) => [
      directory,
      openspecEntries
        .flatMap(({ file, blob }) =>
          file.startsWith(`${directory}${SPECS_DIRECTORY}/`) ? `${file.slice(directory.length)} ${blob}` : [],
        )
        .join(),
    ]),
  );
}

/**
 * Reports the projects that the range deleted, hid, or both moved and edited. No per-project check would detect these.
 */
export async function checkLostProjects(
  { cwd, variables }: Environment,
  projectDirectories: readonly string[],
  since: string,
): Promise<{ directory: string; diagnostic: Diagnostic }[]> {
  const repository = Repository.findEnclosing(cwd, variables);
  const base = await repository?.resolveCommit(since);
  const start = base && (await repository?.findMergeBase(base, 'HEAD'));
  if (!repository || !start) return [];
  const [initialBlobs, currentBlobs] = await Promise.all([
    readSpecBlobsByProject(repository, start),
    readSpecBlobsByProject(repository, 'HEAD'),
  ]);
  const addedDirectories = projectDirectories.filter((directory) => !initialBlobs.has(directory));
  return [...initialBlobs].flatMap(([directory, specBlobs]) => {
    if (
      projectDirectories.includes(directory) ||
      specBlobs === '' ||
      addedDirectories.some((addedDirectory) => currentBlobs.get(addedDirectory) === specBlobs)
    )
      return [];
    // A project that is deleted with all its code has nothing left to prove, so it gets only a warning.
    const isRetired = addedDirectories.length === 0 && !new DirectoryReader(cwd).exists(directory);
    const diagnostic = (isRetired ? createWarning : createError)(
      'project-lost',
      'This project was removed, including its scenarios.',
      getFileLocation(directory + OPENSPEC_DIRECTORY),
      'Restore it from git. Move a project in a pull request that leaves its specs as they are, and end its requirements through a change.',
    );
    return { directory, diagnostic };
  });
}
