import type { Receipt as InternalReceipt } from '@specsource/core/config/lock-file';
import type {
  ArchiveOptions as InternalArchiveOptions,
  ArchiveResult as InternalArchiveResult,
} from '../use-cases/workflow/archive.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';
import { type Diff, serializeDiff } from './diff-api.ts';
import { type SuiteResult, serializeSuiteResult } from './suite-result.ts';

export type ArchiveOptions = {
  /** Defaults to the only active change. */
  changes?: readonly string[];
  /** Checks and tests, but writes nothing. */
  dryRun?: boolean;
  acceptOpenTasks?: boolean;
  /** Merges without running the tests. The receipt records that. */
  skipTests?: boolean;
  /** Moves the changes to the archive without merging their deltas. */
  skipSpecs?: boolean;
  skipLint?: boolean;
  /** Moves the changes to the archive without checking or merging them. */
  abandon?: boolean;
  /** Output files of `spec test <change> --json` from the other repositories that prove a store's capabilities. */
  results?: string[];
};

/** The record that is written when a change is archived. */
type Receipt = {
  at: string;
  commit?: string;
  /** With a store: the repositories whose runs proved the change. `uncommitted` is set if the code differed from `commit`. */
  provedBy?: { repository: string; commit?: string; uncommitted?: boolean }[];
  requirements: { added: number; modified: number; removed: number; renamed: number };
  /** Absent when the tests were skipped. `linked` counts the scenarios that passed through linked tests. */
  scenarios?: { passed: number; unproved: number; superseded: number; linked?: number };
  neverFailed?: string[];
  /** The scenarios that break a sensitivity rule, and that a person approved. */
  overridden?: string[];
  /** The scenarios that the change made manual or prose. */
  withdrawn?: string[];
  /** The skipped stages, such as "tests". */
  skipped: string[];
  /** Set for a change that was archived with `abandon`. */
  abandoned?: boolean;
  /** A digest of each merged delta, and of each of its entries. */
  deltas?: { capability: string; digest: string; entries: string[] }[];
};

export type ArchiveResult =
  | {
      ok: true;
      outcome: 'landed' | 'dry-run';
      /** `folder` is the change's directory after archiving. */
      changes: { change: string; folder: string; receipt: Receipt }[];
      /** Absent when the tests were skipped. */
      suite?: SuiteResult;
      /** The capabilities whose last requirement was removed. `copy` is the path of a copy of the spec. */
      retired: { capability: string; copy: string }[];
      files: { kind: 'write' | 'remove' | 'move'; file: string; to?: string }[];
      /** Empty unless `dryRun` is set. */
      diffs: Diff[];
      diagnostics: Diagnostic[];
    }
  | { ok: false; outcome: 'red'; suite: SuiteResult; diagnostics: Diagnostic[] }
  /** An earlier call was killed while writing, and this call completed its writes. */
  | { ok: true; outcome: 'recovered'; diagnostics: Diagnostic[] };

export const toInternalArchiveOptions = (options: ArchiveOptions): InternalArchiveOptions => ({
  changes: options.changes,
  dryRun: options.dryRun,
  acceptOpenTasks: options.acceptOpenTasks,
  skipTests: options.skipTests,
  skipSpecs: options.skipSpecs,
  skipLint: options.skipLint,
  abandon: options.abandon,
  results: options.results,
});

export const serializeReceipt = (receipt: InternalReceipt): Receipt => ({
  at: receipt.at,
  commit: receipt.commit,
  provedBy: receipt.provedBy?.map((entry) => ({
    repository: entry.repository,
    commit: entry.commit,
    uncommitted: entry.uncommitted,
  })),
  requirements: {
    added: receipt.requirements.added,
    modified: receipt.requirements.modified,
    removed: receipt.requirements.removed,
    renamed: receipt.requirements.renamed,
  },
  scenarios: receipt.scenarios && {
    passed: receipt.scenarios.passed,
    unproved: receipt.scenarios.unproved,
    superseded: receipt.scenarios.superseded,
    linked: receipt.scenarios.linked,
  },
  neverFailed: receipt.neverFailed,
  overridden: receipt.overridden,
  withdrawn: receipt.withdrawn,
  skipped: receipt.skipped,
  abandoned: receipt.abandoned,
  deltas: receipt.deltas?.map((delta) => ({
    capability: delta.capability,
    digest: delta.digest,
    entries: delta.entries,
  })),
});

export function serializeArchiveResult(result: InternalArchiveResult): ArchiveResult {
  const diagnostics = result.diagnostics.map(serializeDiagnostic);
  if (result.outcome === 'recovered') return { ok: true, outcome: 'recovered', diagnostics };
  if (result.outcome === 'red')
    return { ok: false, outcome: 'red', suite: serializeSuiteResult(result.suite), diagnostics };
  return {
    ok: true,
    outcome: result.outcome,
    changes: result.changes.map((entry) => ({
      change: entry.change,
      folder: entry.directory,
      receipt: serializeReceipt(entry.receipt),
    })),
    suite: result.suite && serializeSuiteResult(result.suite),
    retired: result.retired.map((entry) => ({ capability: entry.capability, copy: entry.copy })),
    files: result.files.map((entry) => ({ kind: entry.kind, file: entry.file, to: entry.to })),
    diffs: result.diffs.map(serializeDiff),
    diagnostics,
  };
}
