import type { DiffResult as InternalDiffResult, RequirementChangeDiff } from '../use-cases/queries/diff.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';

/** The effect of a change on one requirement. */
export type Diff = {
  capability: string;
  operation: 'ADDED' | 'MODIFIED' | 'REMOVED' | 'RENAMED';
  /** The requirement's name, after any rename. */
  name: string;
  /** Every line of the old and the new text, each prefixed with a space, `-` or `+`. */
  lines: string[];
};

export type DiffResult = {
  /** Whether the change merges. If it does not, `diffs` shows its deltas as written. */
  ok: boolean;
  change: string;
  diffs: Diff[];
  diagnostics: Diagnostic[];
};

export const serializeDiff = (diff: RequirementChangeDiff): Diff => ({
  capability: diff.capability,
  operation: diff.operation,
  name: diff.name,
  lines: diff.lines,
});

export const serializeDiffResult = (result: InternalDiffResult): DiffResult => ({
  ok: result.ok,
  change: result.change,
  diffs: result.diffs.map(serializeDiff),
  diagnostics: result.diagnostics.map(serializeDiagnostic),
});
