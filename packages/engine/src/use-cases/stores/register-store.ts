import path from 'node:path';
import { serializeStoreIdentity, serializeStoreRegistry } from '@specsource/core/config/store-files';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { STORE_FILE } from '@specsource/core/model/project-paths';
import { ExternalCheckout } from '../../git/external-checkout.ts';
import { DirectoryReader, toPosixPath } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { createOperationError, throwIfErrors } from '../../platform/operation-error.ts';
import { PlanWriter } from '../../platform/writing/plan-writer.ts';
import { editSharedFile } from '../../platform/writing/shared-file.ts';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import { inspectStore, type StoreInspection } from '../../project/stores/inspect-store.ts';
import { hasLocalSpecs, readStoreDeclaration } from '../../project/stores/store-declaration.ts';
import {
  getRegistryPath,
  listRegisteredStores,
  loadRegistry,
  requireStoreId,
} from '../../project/stores/store-registry.ts';
import { createUnregisteredStoreError } from './store-health.ts';

export interface StoreRegistration {
  id: string;
  root: string;
  registryFile: string;
  wasRegistered: boolean;
  git: { isRepository: boolean; initialized: boolean; committed: boolean };
  created: string[];
}

/** Resolves `inputPath` to a real path. Expands a leading `~`, which shells do not expand after `--path=`. */
export const resolveUserDirectory = ({ cwd, variables }: Environment, inputPath: string): string =>
  new DirectoryReader(cwd).getRealPath(
    inputPath.replace(/^~(?=$|[\\/])/, (tilde) => variables.HOME ?? variables.USERPROFILE ?? tilde),
  );

/**
 * Returns whether `id` is already registered at `root`. Throws if either is registered with a different counterpart.
 */
export function checkRegistration(environment: Environment, id: string, root: string): boolean {
  const stores = listRegisteredStores(environment).map((store) => ({
    ...store,
    root: new DirectoryReader(environment.cwd).getRealPath(store.root),
  }));
  const conflictingStore = stores.find((store) => (store.id === id) !== (store.root === root));
  if (!conflictingStore) return stores.some((store) => store.id === id);
  throw createOperationError(
    conflictingStore.id === id ? 'store-id-conflict' : 'store-path-conflict',
    `${toPosixPath(conflictingStore.root)} is registered already, as "${conflictingStore.id}".`,
    `Run "spec store unregister ${conflictingStore.id}" first.`,
  );
}

/** Inspects `root`. Throws if its identity file is invalid or has a different `id`, or if it uses a store itself. */
export function inspectStoreCandidate(root: string, id: string | undefined): StoreInspection {
  const inspection = inspectStore(root);
  throwIfErrors(inspection.identityDiagnostics);
  const declaration = hasLocalSpecs(root) ? undefined : readStoreDeclaration(root);
  if (declaration)
    throw createOperationError(
      'store-root-pointer-declared',
      `${toPosixPath(root)} uses a store, and is not a store itself.`,
      "Name that store's directory.",
    );
  if (inspection.identity && id !== undefined && inspection.identity.id !== id)
    throw createOperationError(
      'store-metadata-id-mismatch',
      `This directory is the store "${inspection.identity.id}".`,
      'Use that id, or another directory.',
      getFileLocation(new DirectoryReader(root).toDisplayPath(STORE_FILE)),
    );
  return inspection;
}

/** Creates the new files of `fileTexts` under the store directory `root`. */
export async function createStoreFiles(
  environment: Environment,
  root: string,
  fileTexts: Record<string, string>,
): Promise<void> {
  const steps = Object.entries(fileTexts).map(
    ([file, text]): WriteStep => ({ kind: 'write', file, text, previousText: undefined }),
  );
  if (steps.length > 0)
    await PlanWriter.runExclusively({ root, environment }, (writer) =>
      writer.applyPlan({ steps, command: 'spec store' }),
    );
}

export async function addToRegistry(
  environment: Environment,
  id: string,
  root: string,
): Promise<Pick<StoreRegistration, 'id' | 'root' | 'registryFile' | 'wasRegistered'>> {
  const file = getRegistryPath(environment);
  const remote = await ExternalCheckout.open(root, environment.variables)?.getOriginUrl();
  const wasRegistered = checkRegistration(environment, id, root);
  if (!wasRegistered)
    await editSharedFile(file, () => {
      // Another command may have modified the registry since the first check.
      checkRegistration(environment, id, root);
      return serializeStoreRegistry({
        ...loadRegistry(environment),
        [id]: { backend: { type: 'git', local_path: root, remote } },
      });
    });
  return { id, root: toPosixPath(root), registryFile: file, wasRegistered };
}

/** Registers a local store. With `options.yes`, converts an ordinary project into a store. */
export async function registerStore(
  environment: Environment,
  options: { path: string; id?: string; yes?: boolean },
): Promise<StoreRegistration> {
  const root = resolveUserDirectory(environment, options.path);
  const { exists, identity, layoutDiagnostics } = inspectStoreCandidate(root, options.id);
  if (!exists)
    throw createOperationError(
      'store-path-missing',
      `There is no directory ${toPosixPath(root)}.`,
      'Clone the store there first.',
    );
  throwIfErrors(
    layoutDiagnostics.map((diagnostic) => ({
      ...diagnostic,
      code: 'store-register-root-unhealthy',
      hint: 'Name the root of a store, or make one with "spec store setup".',
    })),
  );
  const id = requireStoreId(identity?.id ?? options.id ?? path.basename(root));
  if (!identity && !options.yes)
    throw createOperationError(
      'store-register-identity-confirmation-required',
      'This project is not a store yet.',
      `Add --yes to make it the store "${id}", by writing ${STORE_FILE}.`,
    );
  checkRegistration(environment, id, root);
  const fileTexts: Record<string, string> = identity ? {} : { [STORE_FILE]: serializeStoreIdentity(id) };
  await createStoreFiles(environment, root, fileTexts);
  const git = {
    isRepository: ExternalCheckout.open(root, environment.variables) !== undefined,
    initialized: false,
    committed: false,
  };
  return { ...(await addToRegistry(environment, id, root)), git, created: Object.keys(fileTexts) };
}

/** Removes the store `id` from the registry. Its directory is not deleted. */
export async function unregisterStore(
  environment: Environment,
  id: string,
): Promise<Pick<StoreRegistration, 'id' | 'root' | 'registryFile'>> {
  const registeredStore = listRegisteredStores(environment).find((store) => store.id === id);
  if (!registeredStore) throw createUnregisteredStoreError(requireStoreId(id));
  const file = getRegistryPath(environment);
  await editSharedFile(file, () =>
    serializeStoreRegistry(
      Object.fromEntries(Object.entries(loadRegistry(environment)).filter(([storeId]) => storeId !== id)),
    ),
  );
  return { id, root: toPosixPath(registeredStore.root), registryFile: file };
}
