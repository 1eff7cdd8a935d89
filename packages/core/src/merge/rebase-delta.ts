import { createLine, type LocatedLine, sliceLines } from '../generator/located-lines.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { normalizeName } from '../model/names.ts';
import type { Base } from '../model/requirement-base.ts';
import { getSpanText, type Source } from '../model/source.ts';
import type { Requirement, Spec } from '../model/spec-model.ts';
import { getMarkdownKeyWithComments } from '../parser/markdown-key.ts';
import { type Change, getOriginalName, type RequirementRef, type SpecTree, wasSynced } from './change-model.ts';
import { isNoteName } from './inner-notes.ts';
import type { BaseKey } from './merge-bases.ts';
import {
  checkOmissions,
  convertToStyle,
  createDropMatcher,
  formatDropsLine,
  listOmittedNames,
  mergeModifiedRequirement,
} from './merge-modified.ts';
import { listNoteTexts } from './merge-notes.ts';
import { findMergeTarget, type MergeTarget } from './merge-target.ts';
import { hasSameContent } from './merge-units.ts';
import { includeRelocatedNotes } from './relocated-notes.ts';
import {
  formatBaseText,
  getRequirementLines,
  getRequirementStyle,
  parseFragmentLines,
  renameRequirement,
} from './requirement-fragment.ts';
import { applyEdits, createDeletion, createReplacement, type Edit, renameTitle } from './source-edits.ts';
import { renderConflictBlock } from './three-way-merge.ts';
import { includeTrailingText } from './trailing-text.ts';

export interface DeltaRebaseResult {
  source: Source;
  /** The bases to record. `undefined` deletes a base. */
  bases: [BaseKey, Base | undefined][];
  updated: string[];
  conflicts: string[];
  diagnostics: Diagnostic[];
}

function renderComment(delta: Spec, text: string, location: LocatedLine | Requirement): LocatedLine[] {
  return text
    .split('\n')
    .map((line) => createLine(`${delta.notation === 'rules' ? '#' : '>'} ${line}`.trimEnd(), location));
}

/** Reinserts under the requirement's title the Drops lines that still apply. */
function insertDropsLines(
  ours: RequirementRef,
  current: RequirementRef,
  lines: LocatedLine[],
  hasConflicts: boolean,
): LocatedLine[] {
  const { spec, requirement } = ours;
  const isDropped = createDropMatcher(requirement);
  const rebasedRef = hasConflicts ? undefined : parseFragmentLines(lines, getRequirementStyle(spec, requirement), spec);
  const names = listOmittedNames(current.requirement, rebasedRef ?? ours).filter(
    (name) => rebasedRef || isDropped(name),
  );
  const noteTexts = listNoteTexts(current);
  for (const { name } of requirement.drops) if (noteTexts.some((text) => isNoteName(name, text))) names.push(name);
  const indent = spec.notation === 'rules' ? ' '.repeat(requirement.depth + 2) : '';
  const dropsLines = names.map((name) => createLine(indent + formatDropsLine(spec, name), requirement));
  const indexAfterTitle =
    lines.findIndex(({ text }) => !/^<{7}/.test(text) && (spec.notation === 'headings' || /^\s*[^\s@#]/.test(text))) +
    1;
  // If `lines` starts with a conflict block, the Drops lines go after it, so that they remain whichever side is kept.
  const insertionIndex = /^<{7}/.test(lines[0]?.text ?? '')
    ? lines.findIndex(({ text }) => /^>{7}/.test(text)) + 1
    : indexAfterTitle;
  return lines.toSpliced(insertionIndex, 0, ...dropsLines);
}

function rebaseEntry(
  ours: RequirementRef,
  target: MergeTarget & { base: RequirementRef },
): { lines: LocatedLine[]; hasConflicts: boolean } | Diagnostic {
  const { spec, requirement } = ours;
  const { base, current } = target;
  const style = getRequirementStyle(spec, requirement);
  const sourceLines = sliceLines(spec.source, requirement.span);
  if (!current) {
    const instructions =
      'This requirement has been removed. To bring it back, mark it as ADDED. Otherwise delete it here.';
    return {
      lines: renderConflictBlock(sourceLines, renderComment(spec, instructions, requirement), requirement),
      hasConflicts: true,
    };
  }
  if (requirement.operation === 'REMOVED') {
    const renderedBase = convertToStyle(base, getRequirementStyle(current.spec, current.requirement));
    const lines = sourceLines.map((line, offset) =>
      requirement.span.start + offset === requirement.titleIndex
        ? renameTitle(line, requirement.name, current.requirement.name)
        : line,
    );
    if ('spec' in renderedBase && hasSameContent(renderedBase, current)) return { lines, hasConflicts: false };
    const currentText = getRequirementLines(current)
      .map(({ text }) => text)
      .join('\n');
    const instructions = `This requirement has been edited. Keep the removal above to remove it all the same. It now reads:\n${currentText}`;
    return {
      lines: renderConflictBlock(lines, renderComment(spec, instructions, requirement), requirement),
      hasConflicts: true,
    };
  }
  const [omissionError] = checkOmissions(ours, base.requirement, current);
  if (omissionError) return omissionError;
  const isRenamedByDelta = getOriginalName(spec, requirement.name) !== requirement.name;
  // `renameRequirement` parses its result, which excludes the trailing notes from the span again.
  const theirs = isRenamedByDelta ? includeTrailingText(renameRequirement(current, requirement.name)) : current;
  const merged = mergeModifiedRequirement(ours, { ...target, current: theirs }, style);
  if ('code' in merged) return merged;
  const hasConflicts = merged.conflicts.length > 0;
  return { lines: insertDropsLines(ours, current, merged.lines, hasConflicts), hasConflicts };
}

/** Rebases `delta` onto `targetSpec`, and returns the matching base updates. */
export function rebaseDelta(tree: SpecTree, change: Change, delta: Spec, targetSpec: Spec): DeltaRebaseResult {
  const { capability } = delta;
  const result: DeltaRebaseResult = { source: delta.source, bases: [], updated: [], conflicts: [], diagnostics: [] };
  const edits: Edit[] = [];
  const updateBase = (oldName: string, newName: string, current: RequirementRef | undefined, synced?: true): void => {
    result.bases.push([{ capability, name: oldName }, undefined]);
    if (current)
      result.bases.push([
        { capability, name: newName },
        {
          text: formatBaseText(current),
          synced,
          unsynced: change.getBases().get(capability)?.get(normalizeName(oldName))?.unsynced,
        },
      ]);
  };

  for (const rename of delta.renames) {
    const { base, current } = findMergeTarget(tree, change, targetSpec, rename.from);
    const name = current?.requirement.name;
    if (!base || (name !== undefined && [rename.from, rename.to].map(normalizeName).includes(normalizeName(name))))
      continue;
    const sourceLines = sliceLines(delta.source, rename.span);
    const ourLines = sourceLines.map((line, offset) =>
      offset === 0 && name
        ? createLine(
            line.text.replace(rename.from, () => name),
            line,
          )
        : line,
    );
    const instructions = name
      ? `It has been renamed to "${name}". Keep the lines above to rename it again.`
      : 'This requirement has been removed. Delete the rename.';
    edits.push({
      ...rename.span,
      lines: renderConflictBlock(ourLines, renderComment(delta, instructions, sourceLines[0] as LocatedLine), rename),
    });
    updateBase(rename.from, name ?? rename.from, current);
    result.conflicts.push(rename.from);
  }

  for (const requirement of delta.requirements) {
    const name = getOriginalName(delta, requirement.name);
    const synced = wasSynced(change, delta, requirement.name);
    if (requirement.operation === 'ADDED' && !synced) continue;
    const target = findMergeTarget(tree, change, targetSpec, name);
    const { base, current, hasDiverged } = target;
    if (!base || !hasDiverged || (!current && requirement.operation === 'REMOVED')) continue;
    const entry = { spec: delta, requirement };
    const [ours, baseVersion, currentVersion] =
      current && requirement.operation !== 'REMOVED'
        ? includeRelocatedNotes(entry, base, current)
        : [entry, base, current];
    const rebased = rebaseEntry(ours, { ...target, base: baseVersion, current: currentVersion });
    const { span, notes } = ours.requirement;
    if ('code' in rebased) {
      result.diagnostics.push(rebased);
      continue;
    }
    // Drops lines outside the requirement's span are deleted, because `rebaseEntry` has reinserted them inside it.
    const outerDropsIndexes = requirement.directiveIndexes.filter(
      (index) => (index < span.start || index >= span.end) && /drops/i.test(delta.source.lines[index] ?? ''),
    );
    edits.push(
      createReplacement(delta, span, rebased.lines),
      ...outerDropsIndexes.map((index) => ({ start: index, end: index + 1, lines: [] })),
    );
    // Deletes notes copied unchanged from the old base, which would otherwise count as edits against the new base. The
    // merge keeps notes that a delta omits.
    const baseNoteKeys = new Set(
      base.requirement.notes.map(({ span }) => getMarkdownKeyWithComments(getSpanText(base.spec.source, span))),
    );
    edits.push(
      ...notes
        .filter(({ span }) => baseNoteKeys.has(getMarkdownKeyWithComments(getSpanText(delta.source, span))))
        .map(({ span }) => createDeletion(delta, span)),
    );
    const isRenameApplied =
      name !== requirement.name && normalizeName(current?.requirement.name ?? '') === normalizeName(requirement.name);
    updateBase(name, isRenameApplied ? name : (current?.requirement.name ?? name), current, synced || undefined);
    (rebased.hasConflicts ? result.conflicts : result.updated).push(requirement.name);
  }
  return edits.length > 0 ? { ...result, source: applyEdits(delta.source, edits) } : result;
}
