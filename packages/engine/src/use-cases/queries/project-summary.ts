import { listDeltas } from '@specsource/core/merge/change-model';
import { type Diagnostic, deduplicateDiagnostics, isError } from '@specsource/core/model/diagnostic';
import { parseSpecPath } from '@specsource/core/model/project-paths';
import { listScenarios } from '@specsource/core/model/spec-model';
import type { ChangeStage } from '@specsource/core/parser/tasks';
import { compareChange, listScenariosToProve } from '@specsource/core/report/change-comparison';
import { countStatuses, type GetScenarioStatus, type StatusCounts } from '@specsource/core/report/scenario-status';
import { ChangeEvaluator } from '../../changes/evaluate-change.ts';
import { getNextStep } from '../../changes/next-action.ts';
import { hasExecutableScenario, loadScenarioStatuses, usesLinks } from '../../changes/scenario-statuses.ts';
import { readOrDefault, toDiagnostics } from '../../platform/operation-error.ts';
import { excludeBaselineDiagnostics, loadBaseline } from '../../project/baseline-file.ts';
import { listOwnedSpecs, mergeWithDependencies } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateCommand, relocateDiagnostic } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { mergeAndRecoverBases } from '../../validation/bases/recover-bases.ts';

export interface ActiveChangeSummary {
  name: string;
  stage: ChangeStage;
  tasks: { total: number; complete: number };
  /**
   * Status counts of the added or modified scenarios. Absent if none is executable, which avoids reading the merged
   * specs.
   */
  counts?: StatusCounts;
}

export interface ProjectSummary {
  capabilityCount: number;
  requirementCount: number;
  counts: StatusCounts;
  /** Sorted by `STAGE_ORDER`, so the changes closest to archiving come first. */
  changes: ActiveChangeSummary[];
  next: { command: string; reason: string };
  errors: Diagnostic[];
}

const STAGE_ORDER: ChangeStage[] = ['finished', 'started', 'proposed'];

function summarizeChange(
  context: ProjectContext,
  change: StoredChange,
  getScenarioStatus: GetScenarioStatus,
  diagnostics: Diagnostic[],
): ActiveChangeSummary {
  const tasks = readOrDefault(change.listTasks, [], diagnostics);
  const merged = mergeWithDependencies(context, change);
  diagnostics.push(...change.listDiagnostics(), ...merged.results.flatMap(({ diagnostics }) => diagnostics));
  const counts =
    usesLinks(context) || listDeltas(change).some(hasExecutableScenario)
      ? countStatuses(listScenariosToProve(compareChange(context.tree, merged, getScenarioStatus)))
      : undefined;
  return {
    name: change.name,
    stage: readOrDefault(() => change.getStage(), 'proposed', diagnostics),
    tasks: { total: tasks.length, complete: tasks.filter(({ done }) => done).length },
    counts,
  };
}

async function getNextAction(
  context: ProjectContext,
  { counts, changes, errors }: Omit<ProjectSummary, 'next'>,
): Promise<ProjectSummary['next']> {
  const checkAction = { command: 'spec check', reason: 'the project has errors' };
  const baselinedChanges = new Set(loadBaseline(context).map(({ file }) => parseSpecPath(file)?.change));
  const change = changes.find(({ name }) => !baselinedChanges.has(name)) ?? changes[0];
  // A scaffolded change always has errors, which completing its artifacts fixes.
  const isDraft = (activeChange: StoredChange): boolean =>
    readOrDefault(() => activeChange.listMissingArtifacts().length > 0, false, []);
  const drafts = errors.length > 0 ? context.changes.listActive().filter(isDraft) : [];
  if (errors.some(({ file }) => !drafts.some(({ directory }) => file.startsWith(`${directory}/`)))) return checkAction;
  if (counts.failing > 0) return { command: 'spec test', reason: 'the source of truth has failing scenarios' };
  if (change)
    try {
      const evaluator = new ChangeEvaluator(context, { skipNewTests: true });
      const { command, reason } = getNextStep(await evaluator.evaluateChange(context.changes.require(change.name)));
      return { command, reason };
    } catch (error) {
      // Rethrows a bug. Any other error is reported by `spec check`.
      toDiagnostics(error);
      return checkAction;
    }
  if (counts.stale + counts.unrun > 0 && context.mainSpecs.listCapabilities().some(context.provesCapability))
    return { command: 'spec test', reason: 'some scenarios have no current verdict' };
  return { command: 'spec propose <name>', reason: 'there is no active change' };
}

/** Computes summary counts for the project. Runs no tests. */
export async function getProjectSummary(project: Project): Promise<ProjectSummary> {
  const initialContext = createProjectContext(project);
  const context = await mergeAndRecoverBases(initialContext, initialContext.changes.listActive());
  const getScenarioStatus = await loadScenarioStatuses(context);
  const specs = listOwnedSpecs(context);
  const diagnostics = specs.flatMap(({ diagnostics }) => diagnostics);
  const changes = context.changes
    .listActive()
    .map((change) => summarizeChange(context, change, getScenarioStatus, diagnostics))
    .sort((a, b) => STAGE_ORDER.indexOf(a.stage) - STAGE_ORDER.indexOf(b.stage));
  const summary = {
    capabilityCount: specs.length,
    requirementCount: specs.reduce((sum, { requirements }) => sum + requirements.length, 0),
    counts: countStatuses(
      specs.flatMap(listScenarios).map((scenarioRef) => ({ status: getScenarioStatus(scenarioRef) })),
    ),
    changes,
    errors: excludeBaselineDiagnostics(context, deduplicateDiagnostics(diagnostics.filter(isError))),
  };
  return { ...summary, next: await getNextAction(context, summary) };
}

export const relocateProjectSummary = createRelocator<ProjectSummary>({
  next: { command: relocateCommand },
  errors: relocateDiagnostic,
});
