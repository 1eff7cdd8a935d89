import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import {
  ARCHIVE_DIRECTORY,
  CHANGES_DIRECTORY,
  SPECS_DIRECTORY,
  STORE_FILE,
} from '@specsource/core/model/project-paths';
import { type CheckoutStatus, ExternalCheckout } from '../../git/external-checkout.ts';
import { DirectoryReader, toPosixPath } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { createOperationError, NO_LOCATION, type OperationError } from '../../platform/operation-error.ts';
import type { Store } from '../../project/project.ts';
import { inspectStore, type StoreInspection } from '../../project/stores/inspect-store.ts';
import { listRegisteredStores, requireStoreId } from '../../project/stores/store-registry.ts';

export interface StoreHealth {
  id: string;
  root: string;
  inspection: StoreInspection;
  /** Whether each of the store's three directories exists. */
  hasDirectory: Record<'specs' | 'changes' | 'archive', boolean>;
  /** Absent if `root` is not a repository root. */
  git?: CheckoutStatus;
  diagnostics: Diagnostic[];
}

function checkStoreDirectory(
  id: string,
  root: string,
  { exists, hasIdentityFile, identity, identityDiagnostics, layoutDiagnostics }: StoreInspection,
): Diagnostic[] {
  const reregisterHint = `Run "spec store unregister ${id}", and then "spec store register <path>".`;
  if (!exists)
    return [createError('store-root-missing', `The store "${id}" is not at ${root}.`, NO_LOCATION, reregisterHint)];
  const location = getFileLocation(`${root}/${STORE_FILE}`);
  return [
    ...layoutDiagnostics,
    ...identityDiagnostics,
    ...(hasIdentityFile
      ? []
      : [createError('store-metadata-missing', 'This file is missing.', location, 'Restore it from git.')]),
    ...(identity && identity.id !== id
      ? [
          createError(
            'store-metadata-id-mismatch',
            `This file has the store id "${identity.id}", but the registry has "${id}".`,
            location,
            reregisterHint,
          ),
        ]
      : []),
  ];
}

export async function getStoreHealth(
  environment: Environment,
  { id, root }: Pick<Store, 'id' | 'root'>,
): Promise<StoreHealth> {
  const [files, inspection] = [new DirectoryReader(root), inspectStore(root)];
  const git = await ExternalCheckout.open(root, environment.variables)?.getStatus();
  const diagnostics = checkStoreDirectory(id, toPosixPath(root), inspection);
  if (git && !git.hasCommits)
    diagnostics.push(
      createWarning(
        'store-git-no-commits',
        `"${id}" has no commit, so a clone of it would be empty.`,
        NO_LOCATION,
        'Commit its files.',
      ),
    );
  if (git?.drift?.behind)
    diagnostics.push(
      createWarning(
        'store-checkout-drift',
        `"${id}" is ${formatCount(git.drift.behind, 'commit')} behind its upstream.`,
        NO_LOCATION,
        `Run "git pull" in ${toPosixPath(root)}.`,
      ),
    );
  const hasDirectory = {
    specs: files.exists(SPECS_DIRECTORY),
    changes: files.exists(CHANGES_DIRECTORY),
    archive: files.exists(ARCHIVE_DIRECTORY),
  };
  return { id, root: toPosixPath(root), inspection, hasDirectory, git, diagnostics };
}

export const createUnregisteredStoreError = (id: string): OperationError =>
  createOperationError(
    'store-not-found',
    `The store "${id}" is not registered.`,
    '"spec store list" shows those that are.',
  );

/** Returns the health of the store `id`, or of every registered store. */
export function checkStores(environment: Environment, id?: string): Promise<StoreHealth[]> {
  const stores = listRegisteredStores(environment).filter((store) => store.id === (id ?? store.id));
  if (id !== undefined && stores.length === 0) throw createUnregisteredStoreError(requireStoreId(id));
  return Promise.all(stores.map((store) => getStoreHealth(environment, store)));
}
