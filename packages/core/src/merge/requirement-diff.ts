import { diffArrays } from 'diff';
import { findRequirement, type RequirementRef } from './change-model.ts';
import type { ChangeMergeResult, MergeResult } from './merge-changes.ts';
import type { MergeEffect } from './merge-delta.ts';
import { getRequirementLines } from './requirement-fragment.ts';

const MAX_EDIT_DISTANCE = 2000;

/** A line diff with full context: each line is prefixed with a space, `-` or `+`. */
export function diffLines(before: readonly string[], after: readonly string[]): string[] {
  const parts = diffArrays([...before], [...after], { maxEditLength: MAX_EDIT_DISTANCE });
  if (!parts) return [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
  return parts.flatMap((part) => part.value.map((line) => (part.added ? '+' : part.removed ? '-' : ' ') + line));
}

export interface RequirementDiff extends Pick<MergeEffect, 'operation' | 'name'> {
  capability: string;
  before?: RequirementRef;
  after?: RequirementRef;
  lines: string[];
}

/** Diffs each requirement that a change affects. `result` must be the last element of `MergeResult.results`. */
export function diffRequirements(result: ChangeMergeResult, { getSpec }: MergeResult): RequirementDiff[] {
  const getTextLines = (requirementRef: RequirementRef | undefined): string[] =>
    requirementRef ? getRequirementLines(requirementRef).map(({ text }) => text) : [];
  return [...result.effects].flatMap(([capability, effects]) => {
    const modifiedNames = new Set(effects.filter(({ operation }) => operation === 'MODIFIED').map(({ name }) => name));
    return effects
      .filter(({ operation, name }) => operation !== 'RENAMED' || !modifiedNames.has(name))
      .map(({ operation, name, before, entry }) => {
        const after =
          operation === 'REMOVED' ? undefined : result.isMerged ? findRequirement(getSpec(capability), name) : entry;
        return {
          capability,
          operation,
          name,
          before,
          after,
          lines: diffLines(getTextLines(before), getTextLines(after)),
        };
      });
  });
}
