import type { Receipt } from '@specsource/core/config/lock-file';
import { listDeltas } from '@specsource/core/merge/change-model';
import type { ChangeMergeResult } from '@specsource/core/merge/merge-changes';
import { formatCount } from '@specsource/core/model/names';
import { computeDeltaDigest } from '@specsource/core/policy/verification/archived-delta-digest';
import { listNeverFailedScenarios } from '@specsource/core/policy/verification/seal-checks';
import type { SuiteResult } from '../execution/suite-result.ts';
import { computeDigest } from '../platform/digest.ts';
import type { StoredChange } from '../project/stored-change.ts';
import type { CrossRepositoryProof, ProvingRepository } from '../verification/cross-repository-results.ts';
import type { ArchiveTransaction } from './archive-transaction.ts';

export interface ReceiptInput {
  commit?: string;
  /** Absent when the tests were skipped. */
  suite?: SuiteResult;
  /** The scenarios that no mutant caused to fail. Absent if no mutants ran. */
  neverFailed?: string[];
  overridden?: string[];
  /**
   * With a store: this repository, if it ran a scenario. `crossRepository` has the results of the other repositories.
   */
  localRepositories: ProvingRepository[];
  crossRepository?: CrossRepositoryProof;
  skipSpecs?: boolean;
  skipLint?: boolean;
  abandon?: boolean;
}

function countOperations(result: ChangeMergeResult | undefined): Receipt['requirements'] {
  const totals = { added: 0, modified: 0, removed: 0, renamed: 0 };
  for (const { operation } of [...(result?.effects.values() ?? [])].flat())
    totals[operation.toLowerCase() as keyof typeof totals]++;
  return totals;
}

/** Creates the receipt that is written to the lock file when `change` is archived. */
export function createReceipt(transaction: ArchiveTransaction, change: StoredChange, input: ReceiptInput): Receipt {
  const skipSpecs = input.skipSpecs || input.abandon;
  const { commit, suite, skipLint, abandon, crossRepository } = input;
  const provingRepositories = [...input.localRepositories, ...(crossRepository?.provingRepositories ?? [])];
  const neverFailed = [
    ...(input.neverFailed ?? listNeverFailedScenarios(change.getLock().seal)),
    ...(crossRepository?.provingRepositories.length ? crossRepository.listNeverFailed(change) : []),
  ];
  const openTaskCount = change.listOpenTasks().length;
  const withdrawn = transaction.listWithdrawnScenarios(change);
  const unmergedLocations = transaction
    .listUnmergedDiagnostics(change)
    .map((diagnostic) => `${diagnostic.file.slice(change.directory.length + 1)}:${diagnostic.line}`);
  return {
    at: transaction.context.environment.now().toISOString(),
    commit,
    provedBy: provingRepositories.length > 0 ? provingRepositories : undefined,
    requirements: countOperations(transaction.getChangeResult(change)),
    scenarios: suite && {
      passed: (suite.counts.passed ?? 0) + (crossRepository?.passedCount ?? 0),
      unproved: suite.unprovedCount + (crossRepository?.unprovedCount ?? 0),
      superseded: suite.supersededScenarios.length,
      linked: suite.linkedCount || undefined,
    },
    neverFailed: neverFailed.length > 0 && !abandon ? neverFailed : undefined,
    overridden: input.overridden?.length ? input.overridden : undefined,
    withdrawn: withdrawn.length > 0 ? withdrawn : undefined,
    skipped: [
      !suite && 'tests',
      skipSpecs && 'specs',
      skipLint && 'lint',
      openTaskCount > 0 && formatCount(openTaskCount, 'unticked task'),
      transaction.unsealedFileDiagnostics.length > 0 &&
        `sealing ${[...new Set(transaction.unsealedFileDiagnostics.map(({ file }) => file))].join(', ')}`,
      unmergedLocations.length > 0 && `merging the text at ${unmergedLocations.join(', ')}`,
    ].filter((label) => typeof label === 'string'),
    abandoned: abandon || undefined,
    deltas: skipSpecs ? undefined : listDeltas(change).map((delta) => computeDeltaDigest(delta, computeDigest)),
  };
}
