import path from 'node:path';
import { serializeStoreIdentity } from '@specsource/core/config/store-files';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import {
  ARCHIVE_DIRECTORY,
  CHANGES_DIRECTORY,
  CONFIG_FILES,
  OPENSPEC_DIRECTORY,
  SPECS_DIRECTORY,
  STORE_FILE,
} from '@specsource/core/model/project-paths';
import { ExternalCheckout } from '../../git/external-checkout.ts';
import { findRepositoryRoot } from '../../git/repository.ts';
import { DirectoryReader, toPosixPath } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { createOperationError } from '../../platform/operation-error.ts';
import type { StoreInspection } from '../../project/stores/inspect-store.ts';
import { requireStoreId } from '../../project/stores/store-registry.ts';
import {
  addToRegistry,
  checkRegistration,
  createStoreFiles,
  inspectStoreCandidate,
  resolveUserDirectory,
  type StoreRegistration,
} from './register-store.ts';

export interface StoreSetupOptions {
  id: string;
  path?: string;
  /** The URL from which the store is cloned. */
  remote?: string;
  initGit?: boolean;
}

function validateStoreDirectory(
  root: string,
  { exists, identity, layoutDiagnostics }: StoreInspection,
  { remote, initGit }: StoreSetupOptions,
): void {
  const [files, displayPath] = [new DirectoryReader(root), toPosixPath(root)];
  if (files.isFile('.'))
    throw createOperationError('store-setup-path-not-directory', `${displayPath} is a file.`, 'Specify a directory.');
  const enclosingRepository = findRepositoryRoot(path.dirname(root));
  if (enclosingRepository !== undefined && initGit !== false && !files.exists('.git'))
    throw createOperationError(
      'store-setup-inside-git-repo',
      `${displayPath} is inside the repository ${toPosixPath(enclosingRepository)}.`,
      'Choose a directory outside it, or add --no-init-git.',
    );
  if (identity && remote !== undefined)
    throw createOperationError(
      'store-remote-requires-hand-edit',
      'This store already has an identity file.',
      'Set the remote in this file.',
      getFileLocation(files.toDisplayPath(STORE_FILE)),
    );
  if (exists && !identity && layoutDiagnostics.length > 0 && files.listNames('.').some((name) => name !== '.git'))
    throw createOperationError(
      'store-setup-non-empty-directory',
      `${displayPath} is neither empty nor a project.`,
      'Choose another directory.',
    );
}

/** Creates a store, commits its initial files, and registers it. */
export async function setUpStore(environment: Environment, options: StoreSetupOptions): Promise<StoreRegistration> {
  const id = requireStoreId(options.id);
  if (!options.path?.trim())
    throw createOperationError(
      'store-setup-path-required',
      'Missing --path: the directory of the new store.',
      `Add --path ~/openspec/${id}.`,
    );
  if (options.remote === '')
    throw createOperationError('store-remote-empty', '--remote is empty.', 'Specify the URL to clone the store from.');
  const root = resolveUserDirectory(environment, options.path);
  const [files, inspection] = [new DirectoryReader(root), inspectStoreCandidate(root, id)];
  validateStoreDirectory(root, inspection, options);
  const usesGit = options.initGit ?? !checkRegistration(environment, id, root);
  checkRegistration(environment, id, root);

  const newDirectories = [OPENSPEC_DIRECTORY, SPECS_DIRECTORY, CHANGES_DIRECTORY, ARCHIVE_DIRECTORY]
    .filter((directory) => !files.exists(directory))
    .map((directory) => `${directory}/`);
  // git does not track empty directories.
  const gitkeepEntries = [SPECS_DIRECTORY, ARCHIVE_DIRECTORY]
    .filter((directory) => files.listNames(directory).length === 0)
    .map((directory) => [`${directory}/.gitkeep`, '']);
  const fileTexts: Record<string, string> = {
    ...(!inspection.configFile && { [CONFIG_FILES[0]]: 'schema: spec-driven\n' }),
    ...Object.fromEntries(gitkeepEntries),
    ...(!inspection.identity && { [STORE_FILE]: serializeStoreIdentity(id, options.remote) }),
  };
  await createStoreFiles(environment, root, fileTexts);

  const initialized = usesGit && !files.exists('.git');
  const checkout = initialized
    ? await ExternalCheckout.initialize(root, environment.variables)
    : ExternalCheckout.open(root, environment.variables);
  const isInitialCommit = usesGit && (initialized || !(await checkout?.hasCommits()));
  const pathsToCommit = isInitialCommit ? [OPENSPEC_DIRECTORY, STORE_FILE] : usesGit ? Object.keys(fileTexts) : [];
  if (pathsToCommit.length > 0) await checkout?.commitPaths(pathsToCommit, `Set up the store ${id}`);
  const git = { isRepository: checkout !== undefined, initialized, committed: pathsToCommit.length > 0 };
  return {
    ...(await addToRegistry(environment, id, root)),
    git,
    created: [...newDirectories, ...Object.keys(fileTexts)],
  };
}
