import type { Receipt } from '@specsource/core/config/lock-file';
import { memoize } from '@specsource/core/model/collections';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { isSuccessfulRun } from '@specsource/core/testing/test-result';
import { ArchiveTransaction } from '../../changes/archive-transaction.ts';
import { createReceipt } from '../../changes/create-receipt.ts';
import { type GateRun, runGate } from '../../changes/gate/gate-rules.ts';
import { runGateSuite } from '../../changes/gate/superseded-scenarios.ts';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import { runAcceptanceChecks } from '../../execution/acceptance-checks.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { clearUncommittedFiles } from '../../guard/cleared-files.ts';
import { recordArchivedCodeDigest } from '../../hooks/code-without-change.ts';
import { hasConversations } from '../../hooks/conversation-state.ts';
import { createUsageError, throwIfErrors } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import type { PlanWriter } from '../../platform/writing/plan-writer.ts';
import { getHeadCommit } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { type Relocator, relocateDiagnostic, relocateFields, relocatePath } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import {
  type CrossRepositoryProof,
  describeLocalRepository,
  requireCrossRepositoryProof,
} from '../../verification/cross-repository-results.ts';
import { getScenarioTitle } from '../../verification/sensitivity-overrides.ts';
import { computeDiffs, type RequirementChangeDiff } from '../queries/diff.ts';

export interface ArchiveOptions {
  /** Defaults to the only active change. */
  changes?: readonly string[];
  /** Runs the checks and tests, but writes nothing. */
  dryRun?: boolean;
  acceptOpenTasks?: boolean;
  /** Merges without running tests. The receipt records this. */
  skipTests?: boolean;
  /** Archives the changes without merging their deltas. */
  skipSpecs?: boolean;
  skipLint?: boolean;
  /** Archives the changes as abandoned, without checking or merging them. */
  abandon?: boolean;
  /** Outputs of `spec test <change> --json` from the other repositories that prove a store's capabilities. */
  results?: string[];
}

export interface ArchivedChange {
  change: string;
  /** The change's directory after the operation. */
  directory: string;
  receipt: Receipt;
}

export interface ArchiveSuccess {
  ok: true;
  outcome: 'landed' | 'dry-run';
  changes: ArchivedChange[];
  /** Absent when the tests were skipped. */
  suite?: SuiteResult;
  /** The capabilities that lost their last requirement, each with the path of the archived copy of its spec. */
  retired: { capability: string; copy: string }[];
  files: { kind: 'write' | 'remove' | 'move'; file: string; to?: string }[];
  /** Only for a dry run. */
  diffs: RequirementChangeDiff[];
  diagnostics: Diagnostic[];
}

export type ArchiveResult =
  | ArchiveSuccess
  | { ok: false; outcome: 'red'; suite: SuiteResult; diagnostics: Diagnostic[] }
  /** An earlier call was killed while writing, and this call completed its writes. */
  | { ok: true; outcome: 'recovered'; diagnostics: Diagnostic[] };

export type ArchiveCommand = 'archive' | 'sync';

interface TestGateResult {
  suite: SuiteResult;
  diagnostics: Diagnostic[];
  neverFailed?: GateRun['neverFailed'];
  overridden?: GateRun['overridden'];
  crossRepositoryProof: CrossRepositoryProof;
}

/** Runs the suite. If it passes, throws for a violation of a sensitivity rule or a failing `acceptance.checks` entry. */
async function runTestGate(
  { context, changes }: ArchiveTransaction,
  { skipSpecs, results = [] }: ArchiveOptions,
): Promise<TestGateResult> {
  const mergedChanges = skipSpecs ? [] : changes;
  const loadedSuite = await requireCompleteSuite(context, skipSpecs ? 'none' : changes, true);
  const crossRepositoryProof = requireCrossRepositoryProof(context, mergedChanges, loadedSuite, results);
  const { suite, runResult, neverFailed, overridden, diagnostics } = await runGate(context, {
    run: (runSuite) => runGateSuite(context, loadedSuite, runSuite),
    selectChanges: () => mergedChanges,
  });
  if (isSuccessfulRun(runResult)) {
    throwIfErrors(diagnostics);
    throwIfErrors(await runAcceptanceChecks(context));
  }
  return {
    crossRepositoryProof,
    suite: createSuiteResult(suite, runResult),
    neverFailed,
    overridden,
    diagnostics,
  };
}

async function runArchiveTransaction(
  commandName: ArchiveCommand,
  context: ProjectContext,
  names: readonly (string | undefined)[],
  options: ArchiveOptions,
  writer?: PlanWriter,
): Promise<ArchiveResult> {
  const isArchive = commandName === 'archive';
  const requestedChanges = [...new Set(names.map(context.changes.require))];
  const commitPromise = isArchive ? getHeadCommit(context) : undefined;
  const transaction = await ArchiveTransaction.prepare(context, requestedChanges, {
    ...options,
    shouldArchive: isArchive,
  });
  if (isArchive) throwIfErrors(transaction.checkCanMove(options.acceptOpenTasks ?? options.abandon ?? false));
  const commit = await commitPromise;
  const gateResult = options.skipTests || options.abandon ? undefined : await runTestGate(transaction, options);
  if (gateResult && !gateResult.suite.isSuccessful)
    return {
      ok: false,
      outcome: 'red',
      suite: gateResult.suite,
      diagnostics: gateResult.diagnostics,
    };

  const localRepositories =
    context.getRepositoryName && gateResult?.suite.scenarios.length
      ? [await describeLocalRepository(context, context.getRepositoryName())]
      : [];
  const getReceipt = memoize((change: StoredChange) =>
    createReceipt(transaction, change, {
      ...options,
      commit,
      suite: gateResult?.suite,
      neverFailed: gateResult?.neverFailed?.get(change),
      overridden: gateResult?.overridden?.filter((scenario) => scenario.change === change).map(getScenarioTitle),
      localRepositories,
      crossRepository: gateResult?.crossRepositoryProof,
    }),
  );
  const changes = transaction.changes.map((change) => ({
    change: change.name,
    directory: change.finalDirectory,
    receipt: getReceipt(change),
  }));
  const command = `spec ${commandName} ${requestedChanges.map(({ name }) => quoteShellArgument(name)).join(' ')}${options.abandon ? ' --abandon' : ''}`;
  const plan = transaction.createPlan(command, isArchive ? getReceipt : undefined);
  const { mergeResult } = transaction;
  const result: ArchiveSuccess = {
    ok: true,
    outcome: writer ? 'landed' : 'dry-run',
    changes,
    suite: gateResult?.suite,
    retired: transaction
      .listRetiredCapabilities()
      .map(({ capability, change, copyPath }) => ({ capability, copy: `${change.finalDirectory}/${copyPath}` })),
    files: plan.steps.map((step) => ({
      kind: step.kind,
      file: step.file,
      to: step.kind === 'move' ? step.destination : undefined,
    })),
    diffs: writer ? [] : mergeResult.results.flatMap((changeResult) => computeDiffs(changeResult, mergeResult)),
    diagnostics: [
      ...(gateResult?.diagnostics ?? []),
      // Drop the hints, which apply only to an active change.
      ...[
        ...transaction.changes.flatMap(transaction.listUnmergedDiagnostics),
        ...transaction.unsealedFileDiagnostics,
      ].map((diagnostic) => ({
        ...diagnostic,
        hint: undefined,
      })),
    ],
  };
  writer?.applyPlan(plan);
  const writtenFiles = new Set(plan.steps.map(({ file }) => file));
  const directories = transaction.changes.flatMap(({ directory, finalDirectory }) => [directory, finalDirectory]);
  if (writer && hasConversations(context)) await recordArchivedCodeDigest(context);
  if (writer)
    await clearUncommittedFiles(
      context,
      (file) => writtenFiles.has(file) || directories.some((directory) => file.startsWith(`${directory}/`)),
    );
  return result;
}

async function archiveOrRecover(
  commandName: ArchiveCommand,
  project: Project,
  options: ArchiveOptions,
): Promise<ArchiveResult> {
  if (options.abandon && !options.changes?.length) throw createUsageError('Name the change to abandon.');
  const names = options.changes?.length ? options.changes : [undefined];
  if (options.dryRun) return runArchiveTransaction(commandName, createProjectContext(project), names, options);
  return withWriteLock(project, async (context, writer): Promise<ArchiveResult> => {
    const { changes } = context;
    // A killed command may already have moved the change to the archive.
    const isFinished = (name: string | undefined): boolean =>
      name === undefined
        ? writer.recoveredPlan?.command.startsWith(`spec ${commandName} `) === true
        : commandName === 'archive' &&
          writer.wasPreviousWriteInterrupted &&
          !changes.find(name) &&
          changes.findArchived(name)?.getLock().receipt !== undefined;
    const remainingNames = names.filter((name) => !isFinished(name));
    return remainingNames.length > 0
      ? runArchiveTransaction(commandName, context, remainingNames, options, writer)
      : { ok: true, outcome: 'recovered', diagnostics: [] };
  });
}

/** Checks and tests changes, merges them into the main specs, and moves them to the archive. */
export const archiveChanges = (project: Project, options: ArchiveOptions = {}): Promise<ArchiveResult> =>
  archiveOrRecover('archive', project, options);

/** Same as `archiveChanges`, but the changes stay active. */
export const syncChanges = (project: Project, options: ArchiveOptions = {}): Promise<ArchiveResult> =>
  archiveOrRecover('sync', project, options);

export const relocateArchiveResult: Relocator<ArchiveResult> = (result, relocation) => {
  if (result.outcome === 'recovered') return relocateFields(result, relocation, { diagnostics: relocateDiagnostic });
  if (result.outcome === 'red')
    return relocateFields(result, relocation, { suite: relocateSuiteResult, diagnostics: relocateDiagnostic });
  return relocateFields(result, relocation, {
    changes: { directory: relocatePath },
    suite: relocateSuiteResult,
    retired: { copy: relocatePath },
    files: { file: relocatePath, to: relocatePath },
    diagnostics: relocateDiagnostic,
  });
};
