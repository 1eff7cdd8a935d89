// Validates that a directory is a usable store.

import { parseStoreIdentity, type StoreIdentity } from '@specsource/core/config/store-files';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { formatQuotedList } from '@specsource/core/model/names';
import {
  ARCHIVE_DIRECTORY,
  CHANGES_DIRECTORY,
  CONFIG_FILES,
  OPENSPEC_DIRECTORY,
  SPECS_DIRECTORY,
  STORE_FILE,
} from '@specsource/core/model/project-paths';
import { DirectoryReader, toPosixPath } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import {
  createOperationError,
  type OperationError,
  readOrDefault,
  throwIfErrors,
} from '../../platform/operation-error.ts';
import type { Store } from '../project.ts';
import { Settings } from '../project-settings.ts';
import { listRegisteredStores, requireStoreId } from './store-registry.ts';

export interface StoreInspection {
  exists: boolean;
  /** Relative to the store root. */
  configFile?: string;
  hasIdentityFile: boolean;
  /** Absent if the identity file is missing or unreadable. */
  identity?: StoreIdentity;
  identityDiagnostics: Diagnostic[];
  /** Errors in the layout of the `openspec` directory. */
  layoutDiagnostics: Diagnostic[];
}

function checkStoreLayout(files: DirectoryReader, configFile: string | undefined): Diagnostic[] {
  const createLayoutErrors = (code: string, message: string, file: string): Diagnostic[] => [
    createError(code, message, getFileLocation(files.toDisplayPath(file)), 'Restore it from git.'),
  ];
  if (!files.stat(OPENSPEC_DIRECTORY)?.isDirectory())
    return createLayoutErrors('openspec-root-missing', 'This directory is missing.', OPENSPEC_DIRECTORY);
  return [
    ...(configFile ? [] : createLayoutErrors('openspec-config-missing', 'This file is missing.', CONFIG_FILES[0])),
    ...[SPECS_DIRECTORY, CHANGES_DIRECTORY, ARCHIVE_DIRECTORY].flatMap((directory) =>
      files.isFile(directory)
        ? createLayoutErrors(
            `openspec-${directory.split('/').at(-1)}-not-directory`,
            'This path is not a directory.',
            directory,
          )
        : [],
    ),
  ];
}

export function inspectStore(root: string): StoreInspection {
  const files = new DirectoryReader(root);
  const identityDiagnostics: Diagnostic[] = [];
  const text = readOrDefault(() => files.readText(STORE_FILE), undefined, identityDiagnostics);
  const configFile = CONFIG_FILES.find((file) => files.isFile(file));
  return {
    exists: files.stat('.')?.isDirectory() === true,
    configFile,
    hasIdentityFile: files.exists(STORE_FILE),
    identity:
      text === undefined ? undefined : parseStoreIdentity(files.toDisplayPath(STORE_FILE), text, identityDiagnostics),
    identityDiagnostics,
    layoutDiagnostics: checkStoreLayout(files, configFile),
  };
}

/**
 * Throws if `directory` is not a store or its ID differs from `id`. `hint` explains how to specify the correct path.
 */
export function requireStore(directory: string, id: string | undefined, source: Store['source'], hint: string): Store {
  const { exists, identity, identityDiagnostics, layoutDiagnostics, configFile = '' } = inspectStore(directory);
  const displayPath = toPosixPath(directory);
  const createMismatchError = (message: string): OperationError =>
    createOperationError('store-identity-mismatch', message, hint);
  if (!exists) throw createMismatchError(`The store${id ? ` "${id}"` : ''} is not at ${displayPath}.`);
  throwIfErrors(identityDiagnostics.map((diagnostic) => ({ ...diagnostic, hint: 'Restore it from git.' })));
  if (!identity) throw createMismatchError(`${displayPath} is not a store: it has no ${STORE_FILE}.`);
  if (id !== undefined && identity.id !== id)
    throw createMismatchError(`${displayPath} is the store "${identity.id}", and not "${id}".`);
  throwIfErrors(
    layoutDiagnostics.map((diagnostic) => ({
      ...diagnostic,
      code: 'unhealthy-store-root',
      message: `The store "${identity.id}" cannot be used. ${diagnostic.message}`,
    })),
  );
  const files = new DirectoryReader(new DirectoryReader(directory).getRealPath('.'));
  const features = readOrDefault(
    () => new Settings(configFile, () => files.readText(configFile)).getFeaturesDirectory(),
    undefined,
  );
  return { id: identity.id, root: files.root, source, features };
}

/** Opens the store that is registered under `id` on this machine. */
export function openRegisteredStore(environment: Environment, id: string, source: Store['source']): Store {
  requireStoreId(id);
  const stores = listRegisteredStores(environment);
  const root = stores.find((store) => store.id === id)?.root;
  const hint = `If it has moved, run "spec store unregister ${id}", and then "spec store register <path>".`;
  if (root !== undefined) return requireStore(root, id, source, hint);
  throw createOperationError(
    stores.length > 0 ? 'unknown-store' : 'no-registered-stores',
    `The store "${id}" is not registered on this machine${stores.length > 0 ? `, which has ${formatQuotedList(stores.map((store) => store.id))}` : ''}.`,
    'Clone it, and run "spec store register <path>". In CI, set SPEC_STORE to its path.',
  );
}
