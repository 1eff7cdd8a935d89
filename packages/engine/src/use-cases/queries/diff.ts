import type { ChangeMergeResult, MergeResult } from '@specsource/core/merge/merge-changes';
import { diffRequirements } from '@specsource/core/merge/requirement-diff';
import { type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { getChangeResult, mergeWithDependencies } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { mergeAndRecoverBases } from '../../validation/bases/recover-bases.ts';

/** The effect of a change on one requirement. */
export interface RequirementChangeDiff {
  capability: string;
  operation: 'ADDED' | 'MODIFIED' | 'REMOVED' | 'RENAMED';
  /** The requirement's name, after any rename. */
  name: string;
  /** Every line of the old and new text, prefixed with a space, `-` or `+`. */
  lines: string[];
}

export interface DiffResult {
  /** Whether the change merges. If false, `diffs` shows the unmerged deltas. */
  ok: boolean;
  change: string;
  diffs: RequirementChangeDiff[];
  diagnostics: Diagnostic[];
}

export const computeDiffs = (result: ChangeMergeResult, merged: MergeResult): RequirementChangeDiff[] =>
  diffRequirements(result, merged).map(({ capability, operation, name, lines }) => ({
    capability,
    operation,
    name,
    lines,
  }));

export async function computeChangeDiff(
  initialContext: ProjectContext,
  initialChange: StoredChange,
): Promise<DiffResult> {
  const context = await mergeAndRecoverBases(initialContext, [initialChange]);
  const change = context.changes.require(initialChange.name);
  const merged = mergeWithDependencies(context, change);
  const diagnostics = [...change.listDiagnostics(), ...merged.results.flatMap((result) => result.diagnostics)].filter(
    isError,
  );
  return {
    ok: diagnostics.length === 0,
    change: change.name,
    diffs: computeDiffs(getChangeResult(merged, change), merged),
    diagnostics,
  };
}

/** Computes how archiving a change would affect each requirement. Runs no tests and writes no files. */
export async function diffChange(project: Project, options: { change?: string } = {}): Promise<DiffResult> {
  const context = createProjectContext(project);
  return computeChangeDiff(context, context.changes.require(options.change));
}

export const relocateDiffResult = createRelocator<DiffResult>({ diagnostics: relocateDiagnostic });
