// A note below a requirement's last scenario is outside the requirement's span, and is merged separately. When a
// scenario is added or dropped, the same note can be trailing in one version and between scenarios in another.

import { isEditOf, MAX_CANDIDATE_COUNT } from './align-units.ts';
import type { RequirementRef } from './change-model.ts';
import { listInnerNotes } from './merge-units.ts';
import { includeTrailingNotes, includeTrailingText } from './trailing-text.ts';

/** Whether a trailing note in one of `versions` is, possibly edited, an inner note in another. */
export function hasRelocatedNote(versions: readonly RequirementRef[]): boolean {
  if (versions.some(({ spec }) => spec.notation !== 'headings')) return false;
  const extendedVersions = versions.map(includeTrailingText);
  if (
    extendedVersions.every(({ requirement }, index) => requirement.span.end === versions[index]?.requirement.span.end)
  )
    return false;
  const innerNotes = versions.map(listInnerNotes);
  if (innerNotes.every((notes) => notes.length === 0)) return false;
  return extendedVersions.some((version, index) => {
    const ownNotes = innerNotes[index] ?? [];
    const ownKeys = new Set(ownNotes.map((note) => note.getSemanticKey()));
    const otherNotes = innerNotes.flat().filter((note) => !ownKeys.has(note.getSemanticKey()));
    const otherKeys = new Set(otherNotes.map((note) => note.getSemanticKey()));
    const candidates = otherNotes.slice(0, MAX_CANDIDATE_COUNT);
    return listInnerNotes(version)
      .slice(ownNotes.length)
      .some((note) => otherKeys.has(note.getSemanticKey()) || candidates.some((other) => isEditOf(note, other)));
  });
}

/** Whether `version` has edited an HTML comment that follows the last scenario and the notes of `base`. */
export function hasEditedTrailingComment(version: RequirementRef, base: RequirementRef): boolean {
  if ([version, base].some(({ spec }) => spec.notation !== 'headings')) return false;
  const listComments = (requirementRef: RequirementRef): ReturnType<typeof listInnerNotes> => {
    const [withNotes, withComments] = [includeTrailingNotes(requirementRef), includeTrailingText(requirementRef)];
    return withComments.requirement.span.end === withNotes.requirement.span.end
      ? []
      : listInnerNotes(withComments).slice(listInnerNotes(withNotes).length).slice(0, MAX_CANDIDATE_COUNT);
  };
  const baseComments = listComments(base);
  if (baseComments.length === 0) return false;
  const baseKeys = new Set(baseComments.map((comment) => comment.getSemanticKey()));
  return listComments(version).some(
    (comment) => !baseKeys.has(comment.getSemanticKey()) && baseComments.some((other) => isEditOf(comment, other)),
  );
}

type Versions = [ours: RequirementRef, base: RequirementRef, current: RequirementRef];

/**
 * Returns `versions`, extended over their trailing text if a note is relocated or a trailing comment is edited, so that
 * one merge sees every note.
 */
export function includeRelocatedNotes(...versions: Versions): Versions {
  const [ours, base, current] = versions;
  const isSameNotation = ours.spec.notation === current.spec.notation;
  return hasRelocatedNote(versions) ||
    (isSameNotation && [ours, current].some((version) => hasEditedTrailingComment(version, base)))
    ? (versions.map(includeTrailingText) as Versions)
    : versions;
}
