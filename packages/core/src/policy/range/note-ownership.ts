// Decides whether the text below a requirement's last scenario is merged with that requirement, or line by line.

import type { RequirementRef } from '../../merge/change-model.ts';
import { listTrailingNoteTexts } from '../../merge/merge-notes.ts';
import { listTrailingCommentSpans } from '../../merge/trailing-text.ts';
import type { Note } from '../../model/spec-model.ts';

/** The requirements of one version of a spec, under keys that are equal across versions. */
export type RequirementIndex = Map<string, RequirementRef>;

/** Lists the keys of the requirements from or to which a trailing note has moved between `base` and `side`. */
function listTransferKeys(base: RequirementIndex, side: RequirementIndex): string[] {
  const [baseOwners, sideOwners] = [base, side].map((requirements) => {
    const ownersByText = new Map<string, Set<string>>();
    for (const [key, requirementRef] of requirements)
      for (const text of listTrailingNoteTexts(requirementRef)) ownersByText.getOrInsert(text, new Set()).add(key);
    return ownersByText;
  });
  return [...(baseOwners ?? [])].flatMap(([text, oldKeys]) => {
    const newKeys = sideOwners?.get(text) ?? oldKeys;
    return oldKeys.isSubsetOf(newKeys) || newKeys.isSubsetOf(oldKeys) ? [] : [...oldKeys.symmetricDifference(newKeys)];
  });
}

const listNotesWithComments = (requirementRef: RequirementRef): Note[] =>
  [
    ...requirementRef.requirement.notes,
    ...listTrailingCommentSpans(requirementRef).map((span) => ({ key: 'comment', span })),
  ].sort((a, b) => a.span.start - b.span.start);

/**
 * Returns `base` and `sides`, with each requirement's trailing comments among its `notes`. When a requirement is removed
 * or inserted above a note, the note follows a different requirement in each version. Those requirements get no `notes`,
 * so that the note is merged once, with the surrounding text.
 */
export function assignTrailingNotes(base: RequirementIndex, ...sides: RequirementIndex[]): RequirementIndex[] {
  const transferKeys = new Set(sides.flatMap((side) => listTransferKeys(base, side)));
  return [base, ...sides].map(
    (requirements) =>
      new Map(
        [...requirements].map(([key, requirementRef]) => {
          const notes = transferKeys.has(key) ? [] : listNotesWithComments(requirementRef);
          return [key, { ...requirementRef, requirement: { ...requirementRef.requirement, notes } }];
        }),
      ),
  );
}
