import { createWarning, type Diagnostic, getFileLocation } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import type { Spec } from '../model/spec-model.ts';
import { type Change, getOriginalName } from './change-model.ts';

/** Warns about synced requirements that `delta` no longer references, because they remain in the main spec. */
export function checkUnreferencedSyncs(change: Change, delta: Spec): Diagnostic[] {
  const syncedNames = [...(change.getBases().get(delta.capability) ?? [])]
    .filter(([, base]) => base.synced)
    .map(([name]) => name);
  if (syncedNames.length === 0) return [];
  const referencedNames = new Set(
    [
      ...delta.requirements.map(({ name }) => getOriginalName(delta, name)),
      ...delta.renames.map(({ from }) => from),
    ].map(normalizeName),
  );
  const hint = 'To remove or rename it, mark it as REMOVED or RENAMED.';
  return syncedNames
    .filter((name) => !referencedNames.has(name))
    .map((name) =>
      createWarning(
        'already-synced',
        `A sync has merged "${name}", and it stays in the source of truth.`,
        getFileLocation(delta.source.file),
        hint,
      ),
    );
}
