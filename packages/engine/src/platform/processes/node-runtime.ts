import { createRequire } from 'node:module';
import path from 'node:path';
import { findAncestorDirectory } from '../directory-reader.ts';
import type { Environment } from '../environment.ts';
import type { Installation } from '../installation.ts';
import { createOperationError } from '../operation-error.ts';
import { findProgram } from './program-lookup.ts';

export type WorkerName = 'adapter' | 'cucumber' | 'profiles' | 'support';

export const getWorkerPath = ({ workers }: Installation, name: WorkerName): string =>
  path.join(workers.directory, name + workers.extension);

/** Returns the path of the current Node runtime or, for the standalone executable, of the one on the PATH. */
function getNodePath({ installation, variables, cwd }: Environment): string {
  const file = installation.standalone ? findProgram(variables, 'node', cwd) : process.execPath;
  if (file) return file;
  throw createOperationError(
    'runner-missing',
    'JavaScript steps and adapters need Node, which is not on the PATH.',
    'Install Node 26 or later. For Python steps, run "spec init --stack python".',
  );
}

/** Builds the command line that runs the worker `name` with `nodeOptions`. */
export const buildWorkerCommand = (
  environment: Environment,
  name: WorkerName,
  nodeOptions: readonly string[] = [],
): string[] => [getNodePath(environment), ...nodeOptions, getWorkerPath(environment.installation, name)];

/** Resolves `specifier` as an import in `importer`, an absolute path, would. */
export function resolveModule(importer: string, specifier: string): string | undefined {
  const [packageName] = /^(@[^/]+\/)?[^./][^/]*/.exec(specifier) ?? [];
  // pnpm sets NODE_PATH, through which `require` finds packages that the project cannot import.
  if (
    packageName &&
    !process.versions.pnp &&
    !findAncestorDirectory(path.dirname(importer), [`node_modules/${packageName}`])
  )
    return undefined;
  try {
    return createRequire(importer).resolve(specifier);
  } catch {
    return undefined;
  }
}
