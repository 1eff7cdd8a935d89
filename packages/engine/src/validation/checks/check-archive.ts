import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { createSource } from '@specsource/core/model/source';
import {
  createArchivedDeltaError,
  matchesDeltaDigest,
} from '@specsource/core/policy/verification/archived-delta-digest';
import { computeDigest } from '../../platform/digest.ts';
import { catchDiagnostics } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';

function checkArchivedChange(context: ProjectContext, change: StoredChange): Diagnostic[] {
  const mergedDeltas = change.getLock().receipt?.deltas;
  if (!mergedDeltas) return [];
  return change.capabilities.flatMap((capability) => {
    const mergedDeltaRecord = mergedDeltas.find((record) => record.capability === capability);
    const file = change.getDeltaPath(capability);
    const isUnchanged =
      mergedDeltaRecord &&
      matchesDeltaDigest(
        createSource(file, context.files.readText(file) ?? ''),
        mergedDeltaRecord.digest,
        context.tree,
      );
    return isUnchanged ? [] : createArchivedDeltaError(change.getDelta(capability), mergedDeltaRecord, computeDigest);
  });
}

/** Reports the archived deltas whose content differs from the digest recorded at the merge. */
export const checkArchive = (context: ProjectContext): Diagnostic[] =>
  context.changes
    .listArchived()
    .filter((change) => context.files.exists(change.lockFile))
    .flatMap((change) =>
      context.getOrCompute('archive', change.name, () => catchDiagnostics(() => checkArchivedChange(context, change))),
    );
