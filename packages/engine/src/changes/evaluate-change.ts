import { isSpecsArtifact } from '@specsource/core/config/workflow';
import { once } from '@specsource/core/model/collections';
import { createError, type Diagnostic, hasErrors } from '@specsource/core/model/diagnostic';
import { collapseWhitespace } from '@specsource/core/model/source';
import { normalizeFormatting } from '@specsource/core/parser/normalize-formatting';
import type { ChangeStage } from '@specsource/core/parser/tasks';
import { listNeverFailedScenarios } from '@specsource/core/policy/verification/seal-checks';
import type { ApprovalState, VerificationState } from '@specsource/core/report/report-model';
import { mergeWithDependencies } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { Checker, type CheckerOptions } from '../validation/checks/checker.ts';
import { spansRepositories } from '../verification/cross-repository-results.ts';
import { hasValidDeltas } from '../verification/verify-approval-and-seal.ts';
import { type ArtifactState, computeArtifactStates, isNextArtifactUnwritten } from './artifact-states.ts';
import {
  type Blocker,
  type BlockerKind,
  blocksMerge,
  classifyDiagnostics,
  createBlocker,
  formatChangeCommand,
  isContentError,
  listApprovalBlockers,
  listArtifactBlockers,
  listDependencyBlockers,
  listTaskBlockers,
  type PrioritizedBlocker,
  prioritizeBlockers,
} from './blockers.ts';
import { ArchivePredictor } from './predict-archive.ts';
import { type ChangeTestStatus, TestStatusLoader } from './test-status.ts';

/**
 * The status of a change. `getNextStep`, `toChangeState`, `toDoctorStatus` and `toReadiness` are pure projections of it.
 */
export interface ChangeEvaluation {
  name: string;
  stage: ChangeStage;
  isQuick: boolean;
  tasks: { total: number; complete: number };
  artifacts: ArtifactState[];
  approval: ApprovalState;
  seal: VerificationState;
  /** The names of the sealed scenarios that have no recorded failure. */
  neverFailed: string[];
  /** The diagnostics of the change's check, without lint warnings. */
  diagnostics: Diagnostic[];
  /** In priority order. `archive` also runs the suite, which may report more errors. */
  blockers: PrioritizedBlocker[];
  /** With the option `predictArchive`: the other finished changes that cannot be archived together with this one. */
  conflictingChanges?: string[];
  /** Whether another repository must prove part of the change. */
  needsCrossRepositoryResults: boolean;
  /** Set only for a quick change without tasks: whether its suite passed in its last run on the current code. */
  isKnownPassing: boolean;
  /** Whether the main specs already contain all the deltas. Lazy, because it builds the merged specs. */
  isAlreadyMerged(): boolean;
  /** Lazy, because it builds the full suite and computes the fingerprint of the working tree. */
  loadTestStatus(): Promise<ChangeTestStatus>;
}

interface EvaluationOptions extends Pick<CheckerOptions, 'skipNewTests' | 'skipFeatures'> {
  /** Omits the `failing-test` blocker and `isKnownPassing`, for a command that runs the suite itself. */
  skipStoredResults?: boolean;
  /** Also runs the checks of `archive` on a change that appears ready. They read the git history and the coverage map, and are not cached. */
  predictArchive?: boolean;
}

const normalizeSpecText = (text: string): string => collapseWhitespace(normalizeFormatting(text));

const toFailingTestBlockers = (change: StoredChange, diagnostic: Diagnostic | undefined): Blocker[] =>
  diagnostic ? [createBlocker('failing-test', diagnostic, formatChangeCommand('apply', change.name))] : [];

function isAlreadyMerged(context: ProjectContext, change: StoredChange): boolean {
  const mergeResult = mergeWithDependencies(context, change);
  return (
    change.capabilities.length > 0 &&
    mergeResult.results.every((result) => result.isMerged) &&
    [...mergeResult.capabilities].every(([capability, mergedCapability]) => {
      const mainSpec = context.mainSpecs.getSpec(capability);
      return (
        mainSpec &&
        mergedCapability &&
        normalizeSpecText(mainSpec.source.text) === normalizeSpecText(mergedCapability.getSource().text)
      );
    })
  );
}

/** Evaluates the changes of one `ProjectContext`, which share a checker, a fingerprint and the stored results. */
export class ChangeEvaluator {
  private readonly context: ProjectContext;
  private readonly skipStoredResults: boolean;
  private readonly getChecker: () => Checker;
  private readonly testStatusLoader: TestStatusLoader;
  private readonly archivePredictor: ArchivePredictor | undefined;

  constructor(
    context: ProjectContext,
    { skipStoredResults = false, predictArchive, ...checkerOptions }: EvaluationOptions = {},
  ) {
    this.context = context;
    this.skipStoredResults = skipStoredResults;
    this.getChecker = once(() => Checker.create(context, { errorsOnly: true, ...checkerOptions }));
    this.testStatusLoader = new TestStatusLoader(context);
    this.archivePredictor = predictArchive ? new ArchivePredictor(context) : undefined;
  }

  private async listFailingTestBlockers(change: StoredChange): Promise<Blocker[]> {
    const testCase = await this.testStatusLoader.findFailedTestCase(change);
    const diagnostic = testCase && createError('red-suite', `"${testCase.name}" failed at its last run.`, testCase);
    return toFailingTestBlockers(change, diagnostic);
  }

  async evaluateChange(change: StoredChange): Promise<ChangeEvaluation> {
    const { context, skipStoredResults, testStatusLoader } = this;
    // Deltas that are an unfilled template always have errors, so they are not checked.
    const hasDeltas = !change.listMissingArtifacts().some(isSpecsArtifact);
    const diagnostics = hasDeltas ? await this.getChecker().checkChange(change) : change.listDiagnostics();
    const checkBlockers = classifyDiagnostics(context, change, diagnostics);
    const errors = checkBlockers.filter(isContentError).map(({ diagnostic }) => diagnostic);
    const artifacts = computeArtifactStates(change, errors);
    const [stage, taskCount, { isQuick }] = [change.getStage(), change.listTasks().length, change.getKind()];
    // Until the last task is complete, the next action does not depend on whether the suite fails.
    const needsStoredFailures = !skipStoredResults && stage === 'finished' && errors.length === 0;
    const detectedBlockers = [
      // `archive` requires only the deltas. Errors in them take priority over the artifacts that follow them.
      ...(!hasDeltas || isNextArtifactUnwritten(artifacts) ? listArtifactBlockers(change, !hasDeltas) : []),
      ...checkBlockers,
      ...listApprovalBlockers(context, change),
      ...(hasDeltas ? listDependencyBlockers(context, change) : []),
      ...listTaskBlockers(change),
      ...(needsStoredFailures ? await this.listFailingTestBlockers(change) : []),
    ];
    const getIsAlreadyMerged = once(() => isAlreadyMerged(context, change));
    const prediction =
      this.archivePredictor &&
      !detectedBlockers.some(blocksMerge) &&
      (change.listOpenTasks().length === 0 || getIsAlreadyMerged())
        ? await this.archivePredictor.predictArchive(change)
        : undefined;
    const usageError = prediction && !skipStoredResults ? await testStatusLoader.findUsageError(change) : undefined;
    const blockers = prioritizeBlockers([
      ...detectedBlockers,
      ...(prediction?.blockers ?? []),
      ...toFailingTestBlockers(change, usageError),
    ]);

    const hasBlocker = (kind: BlockerKind): boolean => blockers.some((blocker) => blocker.kind === kind);
    const getVerificationState = (record: object | undefined, brokenKind: BlockerKind): VerificationState => {
      if (!record) return 'none';
      if (!hasDeltas || (hasErrors(diagnostics) && !hasValidDeltas(change))) return 'unchecked';
      return hasBlocker(brokenKind) ? 'broken' : 'holds';
    };
    const { approval, seal } = change.getLock();
    return {
      name: change.name,
      stage,
      isQuick,
      tasks: { total: taskCount, complete: taskCount - change.listOpenTasks().length },
      artifacts,
      approval: hasBlocker('missing-approval') ? 'required' : getVerificationState(approval, 'broken-approval'),
      seal: getVerificationState(seal, 'broken-seal'),
      neverFailed: listNeverFailedScenarios(seal),
      diagnostics,
      blockers,
      conflictingChanges: prediction?.conflictingChanges,
      needsCrossRepositoryResults: spansRepositories(context, change),
      isKnownPassing:
        !skipStoredResults &&
        hasDeltas &&
        isQuick &&
        taskCount === 0 &&
        (await testStatusLoader.isKnownPassing(change)),
      isAlreadyMerged: getIsAlreadyMerged,
      loadTestStatus: once(() => testStatusLoader.loadStatus(change)),
    };
  }
}
