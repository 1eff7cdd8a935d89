// Detects edits to archived deltas. git follows renames, so merging a branch can apply its edit of a delta to the
// archived copy, and that edit would never reach the main spec.

import type { Receipt } from '../../config/lock-file.ts';
import { formatRequirementText } from '../../merge/requirement-fragment.ts';
import { createError, type Diagnostic, type Location } from '../../model/diagnostic.ts';
import { type DigestFunction, isLegacyDigest, toSemanticDigest } from '../../model/digests.ts';
import type { Source } from '../../model/source.ts';
import type { Spec } from '../../model/spec-model.ts';
import { getDocumentKey, getMarkdownKey } from '../../parser/markdown-key.ts';
import { normalizeFormatting } from '../../parser/normalize-formatting.ts';
import type { DigestSource } from './scenario-digests.ts';

export type DeltaDigest = NonNullable<Receipt['deltas']>[number];

function computeEntryDigests(
  delta: Spec,
  computeDigest: DigestFunction,
  isLegacy = false,
): { location: Location; digest: string }[] {
  return [
    ...delta.requirements.map((requirement) => ({
      at: requirement,
      text: `${requirement.operation}\n\n${formatRequirementText({ spec: delta, requirement })}`,
    })),
    ...delta.renames.map((rename) => ({ at: rename, text: `${rename.from}>${rename.to}` })),
  ].map(({ at: location, text }) => ({
    location,
    digest: computeDigest(isLegacy ? normalizeFormatting(text) : getMarkdownKey(text)).slice(0, 8),
  }));
}

const computeSourceDigest = (source: Source, computeDigest: DigestFunction): string =>
  toSemanticDigest(computeDigest(getDocumentKey(source)));

export const computeDeltaDigest = (delta: Spec, computeDigest: DigestFunction): DeltaDigest => ({
  capability: delta.capability,
  digest: computeSourceDigest(delta.source, computeDigest),
  entries: computeEntryDigests(delta, computeDigest).map((entry) => entry.digest),
});

/** Whether the archived delta `source` has the meaning that its receipt recorded as `digest`. */
export function matchesDeltaDigest(
  source: Source,
  digest: string,
  { computeDigest, specHistory }: DigestSource,
): boolean {
  if (!isLegacyDigest(digest)) return digest === computeSourceDigest(source, computeDigest);
  const hasDigest = ({ text }: Source): boolean => computeDigest(normalizeFormatting(text)) === digest;
  return (
    hasDigest(source) ||
    Iterator.from(specHistory(source.file)).some(
      (earlier) => hasDigest(earlier.source) && getDocumentKey(earlier.source) === getDocumentKey(source),
    )
  );
}

/**
 * Creates the error for an archived `delta` that differs from its receipt entry `recorded`, or that has no such entry.
 */
export function createArchivedDeltaError(
  delta: Spec,
  recorded: DeltaDigest | undefined,
  computeDigest: DigestFunction,
): Diagnostic {
  const editedEntry = computeEntryDigests(delta, computeDigest, recorded && isLegacyDigest(recorded.digest)).find(
    (entry) => !recorded?.entries.includes(entry.digest),
  );
  return createError(
    'archived-delta-edited',
    `This text was ${recorded ? 'edited' : 'added'} after its change was archived, so it has not reached the source of truth.`,
    editedEntry?.location ?? { file: delta.source.file, line: 1 },
    `Move the ${recorded ? 'edit into a new change, then restore this file from git' : 'file into a new change'}. "git log -p --follow" on this file shows the edit.`,
  );
}
