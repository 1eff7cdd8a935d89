import path from 'node:path';
import { formatQuotedList } from '@specsource/core/model/names';
import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import { findRepositoryRoot } from '../../git/repository.ts';
import { DirectoryReader, findProjectRoot } from '../../platform/directory-reader.ts';
import {
  createEnvironment,
  type Environment,
  type EnvironmentVariables,
  type Progress,
} from '../../platform/environment.ts';
import {
  createOperationError,
  createUsageError,
  OperationError,
  readOrDefault,
  toDiagnostics,
} from '../../platform/operation-error.ts';
import type { Project, Store } from '../../project/project.ts';
import { openRegisteredStore } from '../../project/stores/inspect-store.ts';
import {
  createProject,
  hasLocalSpecs,
  isStorePath,
  openStoreAtPath,
  readStoreDeclaration,
  resolveDeclaredStore,
} from '../../project/stores/store-declaration.ts';
import { listRegisteredStores, readDefaultStoreId } from '../../project/stores/store-registry.ts';

export interface OpenOptions {
  /** The environment variables for git and the tests. Defaults to `process.env`. */
  variables?: EnvironmentVariables;
  /** A store to use, by its id or its path. */
  store?: string;
  onProgress?(progress: Progress): void;
}

/**
 * For a store that no config references, the project root is the current repository if that has tests and no specs, and
 * otherwise the store root.
 */
function createStoreProject(environment: Environment, store: Store, nearestRoot: string | undefined): Project {
  const repositoryRoot = nearestRoot === undefined ? findRepositoryRoot(environment.cwd) : undefined;
  return {
    environment,
    store,
    root:
      repositoryRoot !== undefined && new DirectoryReader(repositoryRoot).exists(ACCEPTANCE_TESTS_DIRECTORY)
        ? repositoryRoot
        : store.root,
  };
}

/** Resolves the value of `--store`, which is a store id or a path. */
export const resolveStoreOption = (environment: Environment, idOrPath: string): Store =>
  isStorePath(idOrPath)
    ? openStoreAtPath(environment.cwd, idOrPath, undefined, 'store')
    : openRegisteredStore(environment, idOrPath, 'store');

function openWithStoreOption(environment: Environment, idOrPath: string, nearestRoot: string | undefined): Project {
  const declaration =
    nearestRoot === undefined || hasLocalSpecs(nearestRoot)
      ? undefined
      : readOrDefault(() => readStoreDeclaration(nearestRoot), undefined);
  if (nearestRoot === undefined || !declaration)
    return createStoreProject(environment, resolveStoreOption(environment, idOrPath), nearestRoot);
  if (isStorePath(idOrPath))
    return {
      root: nearestRoot,
      environment,
      store: openStoreAtPath(environment.cwd, idOrPath, declaration.id, 'store'),
    };
  const configuredStore = readOrDefault(() => resolveDeclaredStore(environment, nearestRoot, declaration), undefined);
  return configuredStore?.id === idOrPath
    ? { root: nearestRoot, environment, store: { ...configuredStore, source: 'store' } }
    : createStoreProject(environment, resolveStoreOption(environment, idOrPath), nearestRoot);
}

function openWithDefaultStore(environment: Environment): Project | undefined {
  const id = readDefaultStoreId(environment);
  try {
    return id === undefined
      ? undefined
      : createStoreProject(environment, openRegisteredStore(environment, id, 'global_default'), undefined);
  } catch (error) {
    throw new OperationError(
      toDiagnostics(error).map((diagnostic) => ({
        ...diagnostic,
        message: `Global defaultStore '${id}': ${diagnostic.message}`,
      })),
    );
  }
}

/**
 * Uses OpenSpec's precedence: `--store`, then the nearest project or its declared store, then the machine's default
 * store.
 */
function findProject(environment: Environment): Project | undefined {
  const nearestRoot = findProjectRoot(environment.cwd);
  if (environment.store !== undefined) return openWithStoreOption(environment, environment.store, nearestRoot);
  return nearestRoot === undefined ? openWithDefaultStore(environment) : createProject(nearestRoot, environment);
}

export const NO_PROJECT_CODE = 'no-project';

/** Returns the project that contains `environment.cwd`, or throws an `OperationError`. */
export function requireProject(environment: Environment, schema?: string): Project {
  const project = findProject(environment);
  if (project) return { ...project, schema };
  const storeIds = listRegisteredStores(environment).map(({ id }) => id);
  throw createOperationError(
    storeIds.length > 0 ? 'no-root-with-registered-stores' : NO_PROJECT_CODE,
    'There is no openspec directory in the current directory or any parent.',
    `Run "spec init" in the root of your project${storeIds.length > 0 ? `, or add --store with one of ${formatQuotedList(storeIds)}` : ''}.`,
  );
}

/** Falls back to `environment.cwd` as the root, for operations that also work before a project is initialized. */
export const getProjectOrCwd = (environment: Environment, schema?: string): Project => ({
  ...(findProject(environment) ?? { root: environment.cwd, environment }),
  schema,
});

/** Finds the project that contains `directory`. Nothing is cached: each operation reads the files when it is called. */
export function openProject(directory = '.', options: OpenOptions = {}): Project {
  const cwd = path.resolve(directory);
  if (!new DirectoryReader(cwd).stat('.')?.isDirectory())
    throw createUsageError(`There is no directory "${directory}".`);
  return requireProject(createEnvironment({ ...options, cwd }));
}
