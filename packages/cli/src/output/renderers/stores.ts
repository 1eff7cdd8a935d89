import { hasErrors } from '@specsource/core/model/diagnostic';
import { STORE_FILE } from '@specsource/core/model/project-paths';
import type { StoreRegistration } from '@specsource/engine/use-cases/stores/register-store';
import type { StoreHealth } from '@specsource/engine/use-cases/stores/store-health';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import { serializeOpenSpecStatus, toDisplayPath } from '../openspec-json.ts';
import { formatTable } from '../text.ts';

const serializeStore = ({ id, root }: { id: string; root: string }): JsonFields => ({
  id,
  root,
  metadata_path: `${root}/${STORE_FILE}`,
});

export function renderStoreRegistration(result: StoreRegistration): CommandOutput {
  const { id, root, registryFile: path, wasRegistered, git, created } = result;
  const message = `The store "${id}" ${wasRegistered ? 'was already' : 'is'} registered, at ${root}.`;
  return {
    ok: true,
    json: {
      store: serializeStore(result),
      registry: { path, registered: !wasRegistered, already_registered: wasRegistered },
      git: { is_repository: git.isRepository, initialized: git.initialized, committed: git.committed },
      created_files: created,
      status:
        wasRegistered && created.length === 0
          ? [{ severity: 'info', code: 'store_already_registered', message, target: 'store.registry' }]
          : [],
    },
    formatText: () => [message, `Next: run "spec init --store ${id}" in each repository that it specifies.`],
  };
}

export const renderStoreUnregistration = (
  result: Pick<StoreRegistration, 'id' | 'root' | 'registryFile'>,
): CommandOutput => ({
  ok: true,
  json: {
    store: serializeStore(result),
    registry: { path: result.registryFile, removed: true },
    files: { deleted: false, deleted_path: null, left_on_disk: result.root },
    status: [],
  },
  formatText: () => [`The store "${result.id}" is no longer registered. Its files are still at ${result.root}.`],
});

const NO_STORE_MESSAGE =
  'No store is registered. "spec store setup" makes one, and "spec store register" takes a clone.';

export function renderStoreList(registeredStores: readonly { id: string; root: string }[]): CommandOutput {
  const stores = registeredStores.map(({ id, root }) => ({ id, root: toDisplayPath({ root }, '.') }));
  return {
    ok: true,
    json: { stores, status: [] },
    formatText: () => [formatTable(stores.map(({ id, root }) => [id, root])) || NO_STORE_MESSAGE],
  };
}

function serializeStoreHealth(health: StoreHealth): JsonFields {
  const { id, hasDirectory, git, diagnostics } = health;
  const { exists, configFile, hasIdentityFile, identity, layoutDiagnostics } = health.inspection;
  // OpenSpec reports `null` for these fields when the store's directory does not exist.
  const toNullIfMissing = (value: boolean): boolean | null => (exists ? value : null);
  return {
    ...serializeStore(health),
    openspec_root: {
      present: toNullIfMissing(layoutDiagnostics[0]?.code !== 'openspec-root-missing'),
      config: { present: toNullIfMissing(configFile !== undefined), path: configFile },
      specs: { present: toNullIfMissing(hasDirectory.specs) },
      changes: { present: toNullIfMissing(hasDirectory.changes) },
      archive: { present: toNullIfMissing(hasDirectory.archive) },
      healthy: layoutDiagnostics.length === 0,
      status: serializeOpenSpecStatus(layoutDiagnostics),
    },
    metadata: {
      present: toNullIfMissing(hasIdentityFile),
      valid: toNullIfMissing(identity?.id === id),
      id: identity?.id,
      remote: identity?.remote ?? null,
    },
    git: {
      is_repository: toNullIfMissing(git !== undefined),
      has_commits: git?.hasCommits ?? null,
      has_uncommitted_changes: git?.hasUncommittedChanges ?? null,
      has_remote: git?.hasRemote ?? null,
      origin_url: git?.originUrl ?? null,
    },
    status: serializeOpenSpecStatus(diagnostics),
  };
}

export function renderStoreHealth(stores: readonly StoreHealth[]): CommandOutput {
  const diagnostics = stores.flatMap((store) => store.diagnostics);
  return {
    ok: !hasErrors(diagnostics),
    json: { stores: stores.map(serializeStoreHealth), status: [] },
    diagnostics,
    formatText: () => [
      formatTable(
        stores.map((store) => [store.id, hasErrors(store.diagnostics) ? 'unusable' : 'usable', store.root]),
      ) || NO_STORE_MESSAGE,
    ],
  };
}
