import type {
  VerifyOptions as InternalVerifyOptions,
  VerifyResult as InternalVerifyResult,
} from '../use-cases/workflow/verify.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';
import { type SuiteResult, serializeSuiteResult } from './suite-result.ts';
import { type RangeCoverage, serializeRangeCoverage } from './trace-api.ts';

export type VerifyOptions = {
  /** Verifies this change as `archive` does, even if it is only proposed. By default the range selects the changes. */
  change?: string;
  /** The revision after which the range starts. Defaults to the default branch. */
  since?: string;
  /** For a range of merged pull requests: skips the zone check, and runs only the finished changes. */
  squashed?: boolean;
  parallel?: number;
};

type VerifySummary = {
  /** The revision after which the range starts. Absent outside git and before the first commit. */
  since?: string;
  /** The changes whose new scenarios were verified. */
  changes: string[];
  /** The active changes whose scenarios did not run. */
  notRun: string[];
  /** The new scenarios that have no recorded failure and failed under no mutant. */
  neverFailed: string[];
  /** The scenarios that the range affects, and its lines that none executes. Absent without a range or a run. */
  coverage?: RangeCoverage;
  next: { command: string; reason: string };
};

export type VerifyResult = VerifySummary & {
  ok: boolean;
  /** Absent if an error prevented the run. */
  suite?: SuiteResult;
  diagnostics: Diagnostic[];
};

export const toInternalVerifyOptions = (options: VerifyOptions): InternalVerifyOptions => ({
  change: options.change,
  since: options.since,
  squashed: options.squashed,
  parallel: options.parallel,
});

export const serializeVerifySummary = (result: InternalVerifyResult): VerifySummary => ({
  since: result.since,
  changes: result.changes,
  notRun: result.skippedChanges,
  neverFailed: result.neverFailed,
  coverage: result.coverage && serializeRangeCoverage(result.coverage),
  next: { command: result.next.command, reason: result.next.reason },
});

export const serializeVerifyResult = (result: InternalVerifyResult): VerifyResult => ({
  ok: result.ok,
  ...serializeVerifySummary(result),
  suite: result.suite && serializeSuiteResult(result.suite),
  diagnostics: result.diagnostics.map(serializeDiagnostic),
});
