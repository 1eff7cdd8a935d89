import { isSynced, type Receipt, serializeBases } from '@specsource/core/config/lock-file';
import { sortWithDependencies } from '@specsource/core/merge/change-dependencies';
import { listDeltas } from '@specsource/core/merge/change-model';
import { computeSyncedBases } from '@specsource/core/merge/merge-bases';
import { UNMERGED_TEXT } from '@specsource/core/merge/merge-capability';
import { type ChangeMergeResult, type MergeResult, mergeChanges } from '@specsource/core/merge/merge-changes';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { ARCHIVE_DIRECTORY, getMainSpecPath } from '@specsource/core/model/project-paths';
import { listWithdrawals } from '@specsource/core/policy/verification/withdrawn-scenarios';
import { listLinksToStore, resolveMergedLinks } from '@specsource/core/testing/links/resolve-links';
import { throwIfErrors } from '../platform/operation-error.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import type { Plan, PlanStep, WriteStep } from '../platform/writing/write-plan.ts';
import { getChangeResult } from '../project/context-queries.ts';
import { listChangeFeatureTargets, listMainSpecFeatureTargets, planFeatureWrites } from '../project/feature-files.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { planLinksWrite } from '../project/stored-links.ts';
import { BaseRecorder } from '../validation/bases/base-recorder.ts';
import { checkCheckout } from '../validation/checks/check-checkout.ts';
import { Checker } from '../validation/checks/checker.ts';
import { UNSEALED_FILE } from '../verification/verify-approval-and-seal.ts';
import {
  type Blocker,
  classifyDiagnostics,
  listApprovalBlockers,
  listArchiveErrors,
  listDependencyBlockers,
  listTaskBlockers,
} from './blockers.ts';
import { formatLocalDate } from './create-change.ts';

export interface ArchiveTransactionOptions {
  /** Whether the changes move to the archive directory. A sync does not move them. */
  shouldArchive?: boolean;
  skipSpecs?: boolean;
  skipLint?: boolean;
  abandon?: boolean;
}

const getArchiveDirectory = ({ environment }: ProjectContext, { name }: StoredChange): string =>
  `${ARCHIVE_DIRECTORY}/${/^\d{4}-\d\d-\d\d(-|$)/.test(name) ? name : `${formatLocalDate(environment.now())}-${name}`}`;

/** Reports a synced change. Abandoning it would leave its merged deltas in the main specs without a record. */
function checkNotSynced(change: StoredChange): Diagnostic[] {
  if (!isSynced(change.getLock())) return [];
  return [
    createError(
      'already-synced',
      `A sync has merged "${change.name}" into the source of truth.`,
      getFileLocation(change.lockFile),
      `Archive it, and then revert it with "spec propose <name> --revert ${quoteShellArgument(change.name)}".`,
    ),
  ];
}

/** Merges one or more changes into the main specs: checks the preconditions and plans the writes. */
export class ArchiveTransaction {
  /** The context with the bases of `changes` recorded and their destination directories set. */
  readonly context: ProjectContext;
  /** In dependency order: each change follows its dependencies. */
  readonly changes: StoredChange[];
  readonly mergeResult: MergeResult;
  private readonly baseWrites: WriteStep[];
  /** Diagnostics for test files that no seal covers, in a change that has a seal. */
  readonly unsealedFileDiagnostics: Diagnostic[];

  private constructor(
    context: ProjectContext,
    changes: StoredChange[],
    mergeResult: MergeResult,
    baseWrites: WriteStep[] = [],
    unsealedFileDiagnostics: Diagnostic[] = [],
  ) {
    this.context = context;
    this.changes = changes;
    this.mergeResult = mergeResult;
    this.baseWrites = baseWrites;
    this.unsealedFileDiagnostics = unsealedFileDiagnostics;
  }

  /**
   * Merges `requestedChanges` in memory. Throws an `OperationError` for the same blockers that `evaluateChange` lists,
   * but checks the changes in their joint merge, with their bases recorded.
   */
  static async prepare(
    originalContext: ProjectContext,
    requestedChanges: readonly StoredChange[],
    { shouldArchive, skipSpecs, skipLint, abandon }: ArchiveTransactionOptions,
  ): Promise<ArchiveTransaction> {
    throwIfErrors(
      requestedChanges.flatMap((change) => [
        ...change.listDiagnostics(),
        ...(abandon ? checkNotSynced(change) : listArchiveErrors(listApprovalBlockers(originalContext, change))),
      ]),
    );
    const names = requestedChanges.map(({ name }) => name);
    const destinations = new Map(
      shouldArchive
        ? requestedChanges.map((change) => [change.name, getArchiveDirectory(originalContext, change)])
        : [],
    );
    if (skipSpecs || abandon) {
      const context = originalContext.withPlan({ destinations });
      return new ArchiveTransaction(context, names.map(context.changes.require), mergeChanges(context.tree, []));
    }

    const checkoutCheck = checkCheckout(originalContext);
    const dependencyBlockers = requestedChanges.flatMap((change) => listDependencyBlockers(originalContext, change));
    throwIfErrors(listArchiveErrors(dependencyBlockers.filter(({ subject = '' }) => !names.includes(subject))));
    const recorder = new BaseRecorder(originalContext);
    const lockWrites = await recorder.planWrites(requestedChanges);
    throwIfErrors(await checkoutCheck);

    const context = originalContext.withPlan({ lockWrites, destinations });
    const changes = sortWithDependencies(context.tree, names.map(context.changes.require)) as StoredChange[];
    const mergeResult = mergeChanges(context.tree, changes);
    const checker = Checker.create(context, { errorsOnly: true, skipFeatures: true, skipLint });
    const blockers: Blocker[] = [];
    const unsealedFileDiagnostics: Diagnostic[] = [];
    for (const change of changes) {
      const diagnostics = await checker.checkChange(change, mergeResult);
      blockers.push(...classifyDiagnostics(context, change, diagnostics));
      unsealedFileDiagnostics.push(...diagnostics.filter(({ code }) => code === UNSEALED_FILE));
    }
    throwIfErrors([...recorder.diagnostics, ...listArchiveErrors(blockers)]);

    const otherChangesRecorder = new BaseRecorder(context);
    const otherLocks = await otherChangesRecorder.planWritesForOtherChanges(mergeResult.results);
    throwIfErrors(otherChangesRecorder.diagnostics);
    return new ArchiveTransaction(
      context,
      changes,
      mergeResult,
      [...lockWrites, ...otherLocks],
      unsealedFileDiagnostics,
    );
  }

  getChangeResult = (change: StoredChange): ChangeMergeResult | undefined => getChangeResult(this.mergeResult, change);

  listWithdrawnScenarios(change: StoredChange): string[] {
    const result = this.getChangeResult(change);
    return result ? listWithdrawals(result, change.getLock().seal).map(({ name }) => name) : [];
  }

  listUnmergedDiagnostics = (change: StoredChange): Diagnostic[] =>
    this.getChangeResult(change)?.diagnostics.filter(({ code }) => code === UNMERGED_TEXT) ?? [];

  /**
   * Lists the deleted capabilities. A copy of each spec is archived with the change, because no delta contains its
   * Purpose and notes.
   */
  listRetiredCapabilities(): { capability: string; change: StoredChange; copyPath: string; text: string }[] {
    return [...this.mergeResult.capabilities].flatMap(([capability, mergedCapability]) => {
      const { changes, context } = this;
      const change = mergedCapability
        ? undefined
        : changes.findLast((candidate) => candidate.capabilities.includes(capability));
      const lastSpec =
        change && mergeChanges(context.tree, changes.slice(0, changes.indexOf(change))).getSpec(capability);
      return change && lastSpec
        ? { capability, change, copyPath: `retired/${capability}.md`, text: lastSpec.source.text }
        : [];
    });
  }

  /** Lists the errors that prevent moving the changes to the archive directory. */
  checkCanMove(allowOpenTasks: boolean): Diagnostic[] {
    return this.changes.flatMap((change) => {
      const destinationExists = this.context.files.exists(change.finalDirectory);
      const message = 'A change of this name was already archived on that day.';
      return [
        ...(allowOpenTasks ? [] : listArchiveErrors(listTaskBlockers(change))),
        ...(destinationExists
          ? [
              createError(
                'archive-exists',
                message,
                getFileLocation(change.finalDirectory),
                `Rename the directory ${change.directory}.`,
              ),
            ]
          : []),
      ];
    });
  }

  private planSpecSteps(): PlanStep[] {
    const { context, mergeResult } = this;
    return [...mergeResult.capabilities].flatMap(([capability, mergedCapability]): PlanStep[] => {
      const [file, previousText] = [getMainSpecPath(capability), context.mainSpecs.getSpec(capability)?.source.text];
      if (!mergedCapability) return previousText === undefined ? [] : [{ kind: 'remove', file, previousText }];
      return mergedCapability.getSource().text === previousText
        ? []
        : [{ kind: 'write', file, text: mergedCapability.getSource().text, previousText }];
    });
  }

  /** Plans the writes of the bases, specs, links and feature files. Throws an `OperationError` if one is invalid. */
  planMergeSteps(isArchive: boolean): PlanStep[] {
    const { context, changes, mergeResult } = this;
    const diagnostics: Diagnostic[] = [];
    const capabilities = new Set(mergeResult.results.flatMap(({ change }) => change.capabilities));
    const featureTargets = [
      ...listMainSpecFeatureTargets(
        context,
        [...capabilities].map((capability) => [capability, mergeResult.getSpec(capability)]),
      ),
      ...changes.flatMap((change) =>
        listChangeFeatureTargets(context, change).map((target) => (isArchive ? { file: target.file } : target)),
      ),
    ];
    // The merged text is parsed again before it is written, so that a merge cannot produce an invalid spec.
    for (const capability of mergeResult.capabilities.keys())
      diagnostics.push(...(mergeResult.getSpec(capability)?.diagnostics ?? []));
    const copySteps = this.listRetiredCapabilities().map(({ change, copyPath, text }): PlanStep => {
      const file = `${change.directory}/${copyPath}`;
      return { kind: 'write', file, text, previousText: context.files.readText(file) };
    });
    const linkSteps = [...capabilities].flatMap((capability) =>
      planLinksWrite(
        context,
        getMainSpecPath(capability),
        listLinksToStore(resolveMergedLinks(context.tree, mergeResult, capability)),
      ),
    );
    const steps = [
      ...this.baseWrites,
      ...copySteps,
      ...this.planSpecSteps(),
      ...linkSteps,
      ...planFeatureWrites(context, featureTargets, diagnostics),
    ];
    throwIfErrors(diagnostics);
    return steps;
  }

  /**
   * Plans an archive if `createReceipt` is given, and a sync otherwise. Base writes come first and directory moves
   * last.
   */
  createPlan(command: string, createReceipt?: (change: StoredChange) => Receipt): Plan {
    const { context, changes, mergeResult } = this;
    const steps = this.planMergeSteps(createReceipt !== undefined);
    for (const change of changes) {
      const result = this.getChangeResult(change);
      if (createReceipt) steps.push(change.planLockWrite({ receipt: createReceipt(change) }));
      else if (result)
        steps.push(
          change.planLockWrite({
            bases: serializeBases(computeSyncedBases(result, mergeResult)),
            synced: change.getLock().synced ?? context.environment.now().toISOString(),
          }),
        );
    }
    const moveSteps = createReceipt
      ? changes.map(
          (change): PlanStep => ({ kind: 'move', file: change.directory, destination: change.finalDirectory }),
        )
      : [];
    const sources = mergeResult.results.flatMap(({ change }) =>
      listDeltas(change).map(({ source: { file, text } }) => ({ file, text })),
    );
    return {
      command,
      sources,
      steps: [...steps.filter((step) => step.kind !== 'write' || step.text !== step.previousText), ...moveSteps],
    };
  }
}
