import { findRepositoryRoot } from '../git/repository.ts';
import { DirectoryReader, findProjectRoot } from '../platform/directory-reader.ts';

/** Whether the repository root is not a project and has the hooks and workflow, which then cover all its projects. */
export function isInstalledAtRepositoryRoot(projectRoot: string): boolean {
  const repositoryRoot = findRepositoryRoot(projectRoot);
  return (
    repositoryRoot !== undefined &&
    repositoryRoot !== projectRoot &&
    findProjectRoot(repositoryRoot) === undefined &&
    new DirectoryReader(repositoryRoot).exists('.github/workflows/spec.yml')
  );
}
