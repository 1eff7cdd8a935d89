import type { ChangeMetadata } from '@specsource/core/config/change-metadata';
import { type Diagnostic, hasErrors, isError, type Location } from '@specsource/core/model/diagnostic';
import type { Task } from '@specsource/core/parser/tasks';
import { isChangeLock } from '@specsource/core/policy/guard/zones';
import { isLoadFailure } from '@specsource/core/policy/verification/seal-checks';
import { NO_LONGER_PROVED } from '@specsource/core/policy/verification/withdrawn-scenarios';
import { listStepDefinitions } from '@specsource/core/testing/step-definitions';
import type { TestCase } from '@specsource/core/testing/test-case';
import { isSuccessfulRun, type StepDefinition } from '@specsource/core/testing/test-result';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import {
  getNextStep,
  type NextStep,
  needsSeal,
  type RunSummary,
  relocateNextAction,
} from '../../changes/next-action.ts';
import { planExtraction } from '../../changes/plan-extraction.ts';
import { requireRunnableChange } from '../../changes/require-runnable.ts';
import { listRequirementCode, type RequirementCode } from '../../changes/requirement-code.ts';
import { runAcceptanceChecks } from '../../execution/acceptance-checks.ts';
import { getCurrentFingerprint } from '../../execution/result-store.ts';
import { type PriorityOptions, runAndRecordTestsByPriority } from '../../execution/run-and-record.ts';
import { createStepSuggestions, relocateStepAdvice, type StepSuggestion } from '../../execution/step-suggestions.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { clearChangeFiles } from '../../guard/cleared-files.ts';
import { writeState } from '../../platform/state-store.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import { listChangeFeatureTargets } from '../../project/feature-files.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { prestartStepSession } from '../../runners/adapters/registry.ts';
import type { RunnerSession } from '../../runners/runner.ts';
import { getStepsDirectory } from '../../runners/step-files.ts';
import { listScenariosNeedingLinks } from '../../validation/checks/check-links.ts';
import { listChangedScenariosWithTestCases, listChangedTestCases } from '../../verification/changed-scenarios.ts';
import { checkApplicationUsage, listScenariosToCheck } from '../../verification/check-application-usage.ts';
import { createCrossRepositoryWarnings } from '../../verification/cross-repository-results.ts';
import { SEAL_BROKEN, UNSEALED_FILE } from '../../verification/verify-approval-and-seal.ts';

export interface ApplyResult {
  change: string;
  directory: string;
  next: NextStep;
  suite: SuiteResult;
  /** The steps that have no definition, or more than one. */
  steps: StepSuggestion[];
  /** The existing step definitions, starting with those that the change's scenarios use. */
  definitions: StepDefinition[];
  stepsDirectory: string;
  /** The scenarios that need a linked test, each with the tests linked to its previous wording. */
  unlinked: { address: string; location: Location; tests: string[] }[];
  openTasks: Task[];
  isSealBroken: boolean;
  /** Whether the change has new scenarios and no valid seal. */
  isUnsealed: boolean;
  /** Diagnostics of the failing `acceptance.checks`, which run only after the suite passes. */
  failedChecks: Diagnostic[];
  /** An error for each new or changed scenario that passes without using any application code. */
  sensitivityErrors: Diagnostic[];
  /** The code of the requirements that the change modifies or removes, where the coverage map has any. */
  requirementCode: RequirementCode[];
  /** The paths that the change may and may not modify. */
  bounds: Pick<ChangeMetadata, 'target_files' | 'forbidden_paths'>;
  /** Instructions from the schema and the config for the implementer. */
  guidance: { context?: string; instruction?: string; apply?: string[]; archive?: string[] };
  diagnostics: Diagnostic[];
}

/** The codes of the check's diagnostics that `apply` reports without rejecting the change. */
const DEFERRED_CODES = new Set([SEAL_BROKEN, UNSEALED_FILE, NO_LONGER_PROVED]);

/** Runs the suite for `change` and determines the next action. `testCases` lets the caller find the steps that ran. */
export async function runChangeSuite(
  projectContext: ProjectContext,
  change: StoredChange,
  stepSession?: RunnerSession,
): Promise<{ result: ApplyResult; testCases: TestCase[] }> {
  const evaluation = await requireRunnableChange(projectContext, change);
  const suite = await requireCompleteSuite(projectContext, [change]);
  const unlinked = listScenariosNeedingLinks(projectContext, change, suite);
  const priorityOptions: PriorityOptions = {
    priorityTestCases: listChangedTestCases([change], suite),
    isUnfinished: unlinked.length > 0,
  };
  const runResult = await runAndRecordTestsByPriority(projectContext, suite.testCases, priorityOptions, {
    stepSession,
  });
  const failedChecks =
    isSuccessfulRun(runResult) && projectContext.settings.get('acceptance').checks
      ? await runAcceptanceChecks(projectContext, await getCurrentFingerprint(projectContext))
      : [];
  const usage = await checkApplicationUsage(projectContext, listScenariosToCheck([change], suite), runResult);
  const hasNewScenarios = listChangedScenariosWithTestCases(change, suite).length > 0;
  const runSummary: RunSummary = {
    hasMissingLinks: unlinked.length > 0,
    isSuccessful: isSuccessfulRun(runResult),
    hasSensitivityErrors: hasErrors(usage.diagnostics),
    hasFailingChecks: failedChecks.length > 0,
    hasUndefinedSteps: runResult.results.some(
      ({ testCase, status, unmatchedSteps }) =>
        !testCase.link && (unmatchedSteps.length > 0 || status === 'undefined' || status === 'pending'),
    ),
    hasSetupFailure:
      runResult.runErrors.length > 0 ||
      runResult.results.some((testResult) => isLoadFailure(testResult) || testResult.inHook),
    shouldSeal: hasNewScenarios && !change.getKind().isQuick,
  };
  const { context, operations } = projectContext.settings.getGuidance();
  // The schema's instruction refers to tasks, and a quick change has none.
  const instruction = change.getKind().isQuick ? undefined : change.getSchema().workflow.apply?.instruction;
  const result: ApplyResult = {
    change: change.name,
    directory: change.directory,
    next: getNextStep(evaluation, runSummary),
    suite: createSuiteResult(suite, runResult),
    steps: createStepSuggestions(projectContext, runResult),
    definitions: listStepDefinitions(runResult),
    stepsDirectory: getStepsDirectory(projectContext),
    unlinked,
    openTasks: change.listOpenTasks(),
    isSealBroken: evaluation.seal === 'broken',
    isUnsealed: needsSeal(evaluation, runSummary),
    failedChecks,
    sensitivityErrors: usage.diagnostics.filter(isError),
    requirementCode: await listRequirementCode(projectContext, change, suite, runResult),
    bounds: change.getMetadata(),
    guidance: { context, instruction, apply: operations.get('apply'), archive: operations.get('archive') },
    diagnostics: [
      ...projectContext.settings.listGuidanceWarnings(),
      ...suite.diagnostics,
      ...evaluation.diagnostics.filter(({ code }) => DEFERRED_CODES.has(code)),
      ...runResult.runErrors,
      ...usage.diagnostics,
      ...failedChecks,
      ...createCrossRepositoryWarnings(change, suite),
      ...(runResult.warnings ?? []),
    ],
  };
  return { result, testCases: suite.testCases };
}

/** Writes the change's feature files and records its bases, unless the feature files are up to date. */
async function ensureExtracted(project: Project, changeName: string | undefined): Promise<ProjectContext> {
  const planSteps = async (context: ProjectContext): Promise<PlanStep[]> => {
    const change = context.changes.require(changeName);
    // Extraction errors are ignored here, because the subsequent check reports them.
    return change.listMissingArtifacts().length > 0
      ? []
      : planExtraction(context, listChangeFeatureTargets(context, change), [change], []);
  };
  const initialContext = createProjectContext(project);
  if (!(await planSteps(initialContext)).some(({ file }) => !isChangeLock(file))) return initialContext;
  await withWriteLock(project, async (context, writer) =>
    writer.applyPlan({ steps: await planSteps(context), command: 'spec apply' }),
  );
  return initialContext.reload();
}

/** Calls `runChangeSuite`, and records for the hooks that the change is being implemented at its current wording. */
export async function startApply(
  project: Project,
  changeName: string | undefined,
): Promise<{ context: ProjectContext; result: ApplyResult; testCases: TestCase[] }> {
  const context = await ensureExtracted(project, changeName);
  const change = context.changes.require(changeName);
  await using stepSession = prestartStepSession(context);
  const suiteRun = await runChangeSuite(context, change, stepSession);
  writeState(context.files, 'applying', change.name);
  await clearChangeFiles(context, change);
  return { context, ...suiteRun };
}

export const applyChange = async (project: Project, options: { change?: string }): Promise<ApplyResult> =>
  (await startApply(project, options.change)).result;

export const relocateApplyResult = createRelocator<ApplyResult>({
  directory: relocatePath,
  next: relocateNextAction,
  suite: relocateSuiteResult,
  steps: relocateStepAdvice,
  definitions: { file: relocatePath },
  stepsDirectory: relocatePath,
  unlinked: { location: { file: relocatePath } },
  openTasks: { file: relocatePath },
  failedChecks: relocateDiagnostic,
  requirementCode: {
    functions: { file: relocatePath },
    referencedFunctions: { file: relocatePath, reference: { file: relocatePath } },
  },
  sensitivityErrors: relocateDiagnostic,
  diagnostics: relocateDiagnostic,
});
