// Computes the edits that write one MODIFIED entry into the main spec, once its target is known.

import { createLine } from '../generator/located-lines.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import { hasTag, type NamedNode } from '../model/spec-model.ts';
import { type Change, getOriginalName, type RequirementRef, wasSynced } from './change-model.ts';
import { computeInheritance } from './merge-capability.ts';
import { checkDrops, checkOmissions, mergeModifiedRequirement } from './merge-modified.ts';
import { insertFenceGaps, mergeNotes } from './merge-notes.ts';
import type { MergeTarget } from './merge-target.ts';
import { listOmittedNotes } from './merge-units.ts';
import { includeRelocatedNotes } from './relocated-notes.ts';
import { renderRequirement } from './render-requirement.ts';
import { getRequirementLines, getRequirementStyle } from './requirement-fragment.ts';
import { type Edit, renameTitle } from './source-edits.ts';
import type { MergeConflict } from './three-way-merge.ts';

/**
 * `name` is the requirement's name after the merge. Returns a diagnostic if `ours` cannot be rendered in the notation
 * of the main spec, and adds any other to `diagnostics`.
 */
export function computeEntryEdits(
  change: Change,
  ours: RequirementRef,
  target: Required<MergeTarget>,
  name: string,
  diagnostics: Diagnostic[],
): { edits: Edit[]; conflicts: MergeConflict[] } | Diagnostic {
  const [{ spec: delta, requirement: entry }, { base, current }] = [ours, target];
  const style = getRequirementStyle(current.spec, current.requirement);
  const inheritance = computeInheritance(delta, current.spec);
  // A heading cannot hold a Rule's tags, so their omission from a delta in heading notation does not remove them.
  const isOmittedTag = ({ name }: NamedNode): boolean =>
    delta.notation === 'headings' && !entry.scenarios.some(({ tags }) => hasTag(tags, name));
  inheritance.tags.push(...base.requirement.tags.filter(isOmittedTag));
  const [ourVersion, baseVersion, currentVersion] = includeRelocatedNotes(ours, base, current);
  const unknownDropErrors = wasSynced(change, delta, entry.name)
    ? []
    : checkDrops(entry, [baseVersion, currentVersion]);
  for (const diagnostic of [...checkOmissions(ours, base.requirement, current), ...unknownDropErrors])
    diagnostics.push(diagnostic);

  const merged =
    target.hasDiverged || ourVersion !== ours || listOmittedNotes(current, ours).length > 0
      ? mergeModifiedRequirement(
          ourVersion,
          { ...target, base: baseVersion, current: currentVersion },
          style,
          inheritance,
        )
      : renderRequirement(ours, style, inheritance);
  if ('code' in merged) return merged;
  const mergedLines = 'conflicts' in merged ? merged.lines : merged;
  const titleIndex = mergedLines.findIndex(({ text }) => style.notation === 'headings' || /^\s*[^\s@#]/.test(text));
  const [heading] = getRequirementLines(current, {
    start: current.requirement.titleIndex,
    end: current.requirement.titleIndex + 1,
  });
  const lines = mergedLines.map((line, index) =>
    index === titleIndex && heading
      ? createLine(renameTitle(heading, current.requirement.name, name).text, entry)
      : line,
  );
  const { unsynced } =
    change
      .getBases()
      .get(current.spec.capability)
      ?.get(normalizeName(getOriginalName(delta, entry.name))) ?? {};
  const noteEdits = mergeNotes(
    { ours: ourVersion, base: baseVersion, current: currentVersion, unsynced },
    lines,
    diagnostics,
  );
  return {
    edits: [{ ...currentVersion.requirement.span, lines: insertFenceGaps(current, lines, style) }, ...noteEdits],
    conflicts: 'conflicts' in merged ? merged.conflicts : [],
  };
}
