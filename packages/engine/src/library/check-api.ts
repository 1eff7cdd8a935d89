import type { ResolvedConflict as InternalResolvedConflict } from '@specsource/core/policy/range/scenario-changes';
import type {
  CheckOptions as InternalCheckOptions,
  CheckResult as InternalCheckResult,
} from '../use-cases/checking/check.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';

export type CheckOptions = {
  /** A change or a capability. Defaults to the whole project. */
  item?: string;
  /** Disambiguates `item` when a change and a capability have the same name. */
  type?: 'change' | 'spec';
  /** Whether a warning also fails the check. */
  strict?: boolean;
  /** Applies the safe fixes and writes the feature files first. */
  fix?: boolean;
  /** Also checks the commits after this revision: the zones of each, and their effect on the source of truth. */
  since?: string;
  /** With `since`, skips the zone check, for squashed pull requests that were already checked. */
  squashed?: boolean;
  /** Records the current diagnostics in the baseline first, so that only new ones fail. */
  baseline?: boolean;
  /** File contents to check instead of those on disk, keyed by path relative to the project root. */
  unsaved?: Record<string, string>;
};

type BaselineCounts = { errors: number; warnings: number; mended: number };

type ResolvedConflict = {
  capability: string;
  requirement: string;
  /** Absent when the conflict involved more than one scenario. */
  scenario?: string;
};

export type CheckResult = {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The files that `fix` changed. */
  fixed: string[];
  /** The files in `fixed` that were deleted. */
  removed: string[];
  /** The numbers of diagnostics that the baseline suppresses. `mended` counts its entries that no longer occur. */
  baseline?: BaselineCounts;
  /** With `since`: the conflicts between two changes in the range, whose manual resolution was accepted. */
  settled?: ResolvedConflict[];
  /** The numbers of items checked. Absent when `item` is set. */
  checked?: { capabilities: number; changes: number };
};

export const toInternalCheckOptions = (options: CheckOptions): InternalCheckOptions => ({
  item: options.item,
  type: options.type,
  strict: options.strict,
  fix: options.fix,
  since: options.since,
  squashed: options.squashed,
  baseline: options.baseline,
  unsaved: options.unsaved,
});

export const serializeBaselineCounts = (counts: NonNullable<InternalCheckResult['baseline']>): BaselineCounts => ({
  errors: counts.errors,
  warnings: counts.warnings,
  mended: counts.resolved,
});

export const serializeResolvedConflict = (conflict: InternalResolvedConflict): ResolvedConflict => ({
  capability: conflict.capability,
  requirement: conflict.requirement,
  scenario: conflict.scenario,
});

export const serializeCheckResult = (result: InternalCheckResult): CheckResult => ({
  ok: result.ok,
  diagnostics: result.diagnostics.map(serializeDiagnostic),
  fixed: result.fixed,
  removed: result.removed,
  baseline: result.baseline && serializeBaselineCounts(result.baseline),
  settled: result.acceptedConflicts?.map(serializeResolvedConflict),
  checked: result.checked && { capabilities: result.checked.capabilities, changes: result.checked.changes },
});
