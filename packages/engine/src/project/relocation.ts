// Computes a project's relocation, and applies it to the result or the error of an operation.

import path from 'node:path';
import { OPENSPEC_DIRECTORY } from '@specsource/core/model/project-paths';
import { DirectoryReader, isWithinDirectory, toPosixPath } from '../platform/directory-reader.ts';
import { OperationError } from '../platform/operation-error.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import { isStoreFile, type Project } from './project.ts';
import { type Relocation, type Relocator, relocateDiagnostics } from './relocator.ts';

/**
 * `projectDirectory` is relative to the working directory: empty, or with a trailing slash.
 * Returns `undefined` if no path needs rewriting.
 */
export function createRelocation({ root, store, environment }: Project, projectDirectory = ''): Relocation | undefined {
  const isStoreExternal = store && (store.root !== root || !isWithinDirectory(root, environment.cwd));
  if (!isStoreExternal && projectDirectory === '') return undefined;
  const storePath =
    store &&
    (store.root !== root && isWithinDirectory(root, store.root)
      ? projectDirectory + new DirectoryReader(root).toRelativePath(store.root)
      : toPosixPath(store.root));
  const mapPath = (file: string): string => {
    if (
      store &&
      isStoreExternal &&
      (isStoreFile(store, file) || (store.root === root && file.startsWith(`${OPENSPEC_DIRECTORY}/`)))
    )
      return `${storePath}/${file}`;
    return projectDirectory === '' || file === '' || path.isAbsolute(file)
      ? file
      : path.posix.join(projectDirectory, file);
  };
  const args = [
    ...(projectDirectory ? ['-C', projectDirectory.slice(0, -1)] : []),
    ...(environment.store ? ['--store', environment.store] : []),
  ];
  return { mapPath, options: args.map((argument) => `${quoteShellArgument(argument)} `).join('') };
}

export const applyRelocation = <Value>(
  value: Value,
  relocation: Relocation | undefined,
  relocator: Relocator<Value>,
): Value => (relocation ? relocator(value, relocation) : value);

/** Runs `operation`, and relocates its result or the diagnostics of its error. */
export async function runRelocatedOperation<Result>(
  project: Project,
  operation: (project: Project) => Result | Promise<Result>,
  relocator: Relocator<Result>,
  projectDirectory = '',
): Promise<Result> {
  const relocation = createRelocation(project, projectDirectory);
  try {
    return applyRelocation(await operation(project), relocation, relocator);
  } catch (error) {
    throw relocation && error instanceof OperationError
      ? new OperationError(relocateDiagnostics(error.diagnostics, relocation))
      : error;
  }
}
