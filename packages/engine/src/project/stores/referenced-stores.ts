// Other stores that a project's authors may read, as listed under `references` in the config.

import { listStoreReferences, type StoreReference } from '@specsource/core/config/store-files';
import { createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import type { Environment } from '../../platform/environment.ts';
import { NO_LOCATION, readOrDefault } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import { createProjectContext, type ProjectContext } from '../project-context.ts';
import { createRelocator, relocateDiagnostic } from '../relocator.ts';
import { openRegisteredStore } from './inspect-store.ts';

/** OpenSpec's size limit for the index, which is included in an agent's context. */
const MAX_INDEX_LENGTH = 50 * 1024;
const MAX_SUMMARY_LENGTH = 300;

export interface ReferencedStore {
  id: string;
  /** Absent if the store cannot be resolved on this machine. */
  root?: string;
  specs?: { id: string; summary: string }[];
  diagnostics: Diagnostic[];
}

const REFERENCE_CODE_BY_CAUSE: Record<string, string> = {
  'invalid-store-id': 'reference-invalid-id',
  'invalid-store-registry': 'reference-registry-unreadable',
  'unknown-store': 'reference-unresolved',
  'no-registered-stores': 'reference-unresolved',
};

function resolveReference(environment: Environment, { id, remote, ...location }: StoreReference): ReferencedStore {
  const storeDiagnostics: Diagnostic[] = [];
  const root = readOrDefault(() => openRegisteredStore(environment, id, 'store').root, undefined, storeDiagnostics);
  const diagnostics = storeDiagnostics.slice(0, 1).map(({ code: cause, message, hint }) => {
    const code = REFERENCE_CODE_BY_CAUSE[cause] ?? 'reference-root-unhealthy';
    const cloneHint = remote
      ? `Run "git clone -- ${quoteShellArgument(remote)} <path>", and then`
      : 'Clone it, and run';
    return createWarning(
      code,
      message,
      location,
      code === 'reference-unresolved' ? `${cloneHint} "spec store register <path>".` : hint,
    );
  });
  return { id, root, diagnostics };
}

/** Lists the stores under `references` in the config, except the project's own. */
export function listReferencedStores({ settings, environment, store, root }: ProjectContext): ReferencedStore[] {
  const references = settings.specSettings.readText()?.includes('references')
    ? listStoreReferences(settings.specSettings.getConfig())
    : [];
  return references
    .map((reference) => resolveReference(environment, reference))
    .filter((referencedStore) => referencedStore.root !== (store?.root ?? root));
}

/** Like `listReferencedStores`, but adds each store's capabilities with the first line of their Purpose. */
export function buildReferenceIndex(context: ProjectContext): ReferencedStore[] {
  let remainingLength = MAX_INDEX_LENGTH;
  return listReferencedStores(context).map((referencedStore) => {
    if (referencedStore.root === undefined) return referencedStore;
    const { mainSpecs, specReader, getOrCompute } = createProjectContext({
      root: referencedStore.root,
      environment: context.environment,
    });
    const specs: NonNullable<ReferencedStore['specs']> = [];
    for (const id of mainSpecs.listCapabilities()) {
      const { summary } = getOrCompute('summaries', id, () => ({
        summary:
          specReader
            .readSpec(getMainSpecPath(id), id, 'truth')
            .purpose?.text.split('\n', 1)[0]
            ?.trim()
            .slice(0, MAX_SUMMARY_LENGTH) ?? '',
      }));
      remainingLength -= id.length + summary.length + 8;
      if (remainingLength < 0) break;
      specs.push({ id, summary });
    }
    const message = `Only ${specs.length} of the capabilities of "${referencedStore.id}" are listed.`;
    const truncationWarnings =
      remainingLength < 0
        ? [
            createWarning(
              'reference-index-truncated',
              message,
              NO_LOCATION,
              `Run "spec list --specs --store ${referencedStore.id}".`,
            ),
          ]
        : [];
    return { ...referencedStore, specs, diagnostics: truncationWarnings };
  });
}

export const relocateReference = createRelocator<ReferencedStore>({ diagnostics: relocateDiagnostic });
