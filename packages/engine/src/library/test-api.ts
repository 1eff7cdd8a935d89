import type { ShardFingerprint } from '../execution/shard-fingerprint.ts';
import type { TestOptions as InternalTestOptions, TestCommandResult } from '../use-cases/testing/test.ts';
import { type Diagnostic, serializeDiagnostic } from './diagnostic.ts';
import { type SuiteResult, serializeSuiteResult } from './suite-result.ts';

export type TestOptions = {
  /** Merges this change into the suite, even if it is only proposed. */
  change?: string;
  /** Runs only the source of truth. */
  specs?: boolean;
  /** Merges in every active change. */
  all?: boolean;
  /** A Cucumber tag expression. */
  tags?: string;
  /** Case-insensitive substrings, of which one must occur in a scenario's name. */
  names?: readonly string[];
  /** Runs the scenarios that the commits after this revision must pass. */
  since?: string;
  parallel?: number;
  /** Reports for cucumber-js to write, such as `junit:reports/spec.xml`. */
  formats?: string[];
  /** Passes when there is no executable scenario. */
  allowEmpty?: boolean;
  /** Runs the changes' own scenarios and the previous failures first, and the rest only if those pass. */
  likeliestFirst?: boolean;
  /** Runs one shard of the suite, such as `1/4`. */
  shard?: string;
  /** Runs nothing, and merges these output files of `spec test --shard i/n --json`. */
  results?: string[];
};

type RangeTestSummary = {
  /** The changes that were excluded from the run. */
  notRun: string[];
  /** If test files changed: the numbers of Then definitions that were mutated, and that then failed. */
  thens?: { tried: number; canFail: number };
};

/** Identifies the working tree that a shard ran against. */
type TreeFingerprint = {
  digest: string;
  /** A digest of the ignored `.env` files, if there are any. */
  env?: string;
  /** A sample of the uncommitted files, to explain a mismatch. */
  uncommitted: string[];
};

export type TestResult = {
  /** Whether the suite passed and is not empty. */
  ok: boolean;
  suite: SuiteResult;
  /** The number of scenarios and Examples rows before filtering by `tags`, `names` and `shard`. */
  total: number;
  hasUnmatchedSteps: boolean;
  /** The changes that `test` excludes by default, because they are not started. */
  proposed: string[];
  /** Set with `since`. */
  range?: RangeTestSummary;
  /** Set with `shard` or `results`, and with a store. */
  sharding?: {
    /** An id for each element of `suite.scenarios`. */
    ids: (string | undefined)[];
    tree?: TreeFingerprint;
    commit?: string;
    repository?: string;
    /** With a store: the ids of the scenarios of the `vouched` changes that were shown to be able to fail. */
    canFail?: string[];
    /** With a store: the changes that this run proves for other repositories. */
    vouched?: string[];
    /** With `shard`: what its tests executed, in a compressed format that only `results` reads. */
    coverage?: string;
  };
  diagnostics: Diagnostic[];
};

export const toInternalTestOptions = (options: TestOptions): InternalTestOptions => ({
  change: options.change,
  specs: options.specs,
  all: options.all,
  tags: options.tags,
  names: options.names,
  since: options.since,
  parallel: options.parallel,
  formats: options.formats,
  allowEmpty: options.allowEmpty,
  likeliestFirst: options.likeliestFirst,
  shard: options.shard,
  results: options.results,
});

export const serializeRangeTestSummary = (range: NonNullable<TestCommandResult['range']>): RangeTestSummary => ({
  notRun: range.notRun,
  thens: range.assertionMutation && {
    tried: range.assertionMutation.definitionCount,
    canFail: range.assertionMutation.canFailCount,
  },
});

export const serializeShardTree = (tree: ShardFingerprint): TreeFingerprint => ({
  digest: tree.digest,
  env: tree.env,
  uncommitted: tree.uncommitted,
});

export const serializeTestCommandResult = (result: TestCommandResult): TestResult => ({
  ok: result.ok,
  suite: serializeSuiteResult(result.suite),
  total: result.totalCount,
  hasUnmatchedSteps: result.hasUnmatchedSteps,
  proposed: result.proposedChanges,
  range: result.range && serializeRangeTestSummary(result.range),
  sharding: result.sharding && {
    ids: result.sharding.ids,
    tree: result.sharding.tree && serializeShardTree(result.sharding.tree),
    commit: result.sharding.commit,
    repository: result.sharding.repository,
    canFail: result.sharding.canFail,
    vouched: result.sharding.vouched,
    coverage: result.sharding.coverage,
  },
  diagnostics: result.diagnostics.map(serializeDiagnostic),
});
