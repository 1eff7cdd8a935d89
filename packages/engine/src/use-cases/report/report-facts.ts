import { createOverlapFinder, listDependencies } from '@specsource/core/merge/change-dependencies';
import { type Diagnostic, deduplicateDiagnostics, isError } from '@specsource/core/model/diagnostic';
import { createSource } from '@specsource/core/model/source';
import { listNeverFailedScenarios } from '@specsource/core/policy/verification/seal-checks';
import { compareChange } from '@specsource/core/report/change-comparison';
import type { ChangeReportInput, ReportInput } from '@specsource/core/report/report-model';
import type { GetScenarioStatus } from '@specsource/core/report/scenario-status';
import { formatChangeCommand } from '../../changes/blockers.ts';
import { ChangeEvaluator } from '../../changes/evaluate-change.ts';
import { toReadiness } from '../../changes/readiness.ts';
import { loadScenarioStatuses } from '../../changes/scenario-statuses.ts';
import { listSensitivityErrors } from '../../execution/sensitivity-store.ts';
import { readOrDefault, toDiagnostics } from '../../platform/operation-error.ts';
import { getHeadCommit, listOwnedSpecs, mergeWithDependencies, toArchiveEntry } from '../../project/context-queries.ts';
import { getProjectName } from '../../project/project.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { mergeAndRecoverBases } from '../../validation/bases/recover-bases.ts';

interface ReportContext {
  context: ProjectContext;
  projectDirectory: string;
  evaluator: ChangeEvaluator;
  getScenarioStatus: GetScenarioStatus;
  findOverlaps: ReturnType<typeof createOverlapFinder>;
}

async function collectChangeFacts(
  { context, projectDirectory, evaluator, getScenarioStatus, findOverlaps }: ReportContext,
  change: StoredChange,
): Promise<ChangeReportInput> {
  const merged = mergeWithDependencies(context, change);
  const changeDiagnostics: Diagnostic[] = [];
  const recordError = (error: unknown): undefined => void changeDiagnostics.push(...toDiagnostics(error));
  const evaluation = await evaluator.evaluateChange(change).catch(recordError);
  const readiness = evaluation && (await toReadiness(evaluation).catch(recordError));
  changeDiagnostics.push(
    ...(evaluation?.diagnostics ?? merged.results.flatMap(({ diagnostics }) => diagnostics)),
    ...change.listDiagnostics(),
  );
  const { approval, seal } = change.getLock();
  const proposalFile = `${change.directory}/proposal.md`;
  const proposal = readOrDefault(() => change.readProposal(), undefined, changeDiagnostics);
  return {
    name: projectDirectory + change.name,
    stage: readOrDefault(() => change.getStage(), 'proposed', changeDiagnostics),
    readiness: readiness ?? {
      state: 'broken',
      reason: changeDiagnostics[0]?.message ?? '',
      command: formatChangeCommand('check', change.name),
    },
    newCapabilities: change.capabilities.filter((capability) => !context.mainSpecs.has(capability)),
    proposal: proposal === undefined ? undefined : createSource(proposalFile, proposal),
    tasks: readOrDefault(() => change.listTasks(), [], changeDiagnostics),
    approval: {
      state: evaluation?.approval ?? (approval ? 'unchecked' : 'none'),
      timestamp: approval?.at,
      author: approval?.by,
    },
    seal: { state: evaluation?.seal ?? (seal ? 'unchecked' : 'none'), timestamp: seal?.at },
    neverFailed: listNeverFailedScenarios(seal),
    overlaps: findOverlaps(change).map(({ capability, requirement, changes }) => ({
      capability,
      requirement: requirement.name,
      changes: changes.filter((other) => other !== change).map(({ name }) => projectDirectory + name),
    })),
    dependencies: [
      ...new Set(listDependencies(context.tree, change).map((relation) => projectDirectory + relation.change.name)),
    ],
    comparisons: compareChange(context.tree, merged, getScenarioStatus),
    errors: deduplicateDiagnostics(changeDiagnostics.filter(isError)),
  };
}

/**
 * Collects the data of a report. `errors` are those of the main specs, including the ones in the baseline, and the
 * stored sensitivity errors.
 */
export async function collectReportFacts(
  initialContext: ProjectContext,
  projectDirectory: string,
): Promise<ReportInput> {
  const context = await mergeAndRecoverBases(initialContext, initialContext.changes.listActive());
  // Generated feature files are validated by `spec check`. A report covers only the specs and their proof.
  const evaluator = new ChangeEvaluator(context, { skipFeatures: true, skipNewTests: true, predictArchive: true });
  const [getLocalStatus, commit] = await Promise.all([loadScenarioStatuses(context), getHeadCommit(context)]);
  const getScenarioStatus: GetScenarioStatus = (scenarioRef) => {
    const status = getLocalStatus(scenarioRef);
    return status.supersededBy.length > 0
      ? { ...status, supersededBy: status.supersededBy.map((name) => projectDirectory + name) }
      : status;
  };
  const reportContext = {
    context,
    projectDirectory,
    evaluator,
    getScenarioStatus,
    findOverlaps: createOverlapFinder(context.tree),
  };
  const changes: ChangeReportInput[] = [];
  for (const change of context.changes.listActive()) changes.push(await collectChangeFacts(reportContext, change));
  const specs = listOwnedSpecs(context);
  return {
    project: getProjectName(context),
    projectPrefix: projectDirectory,
    generatedAt: context.environment.now().toISOString(),
    commit,
    specs,
    changes,
    archive: context.changes.listArchived().map(toArchiveEntry),
    errors: [
      ...specs.flatMap(({ diagnostics }) => diagnostics).filter(isError),
      ...(await listSensitivityErrors(context)),
    ],
    getScenarioStatus,
  };
}
