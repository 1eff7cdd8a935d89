import { isError } from '@specsource/core/model/diagnostic';
import type { ApprovalState, VerificationState } from '@specsource/core/report/report-model';
import { isArtifactResolved } from '@specsource/engine/changes/artifact-states';
import { serializeDiagnostic } from '@specsource/engine/library/diagnostic';
import { serializeNextAction, serializeTaskCounts } from '@specsource/engine/library/status-api';
import type { Project } from '@specsource/engine/project/project';
import type { ChangeStatus, StatusResult } from '@specsource/engine/use-cases/queries/status';
import type { Colors } from '../colors.ts';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import {
  serializeArtifactPaths,
  serializePlanningHome,
  serializeRoot,
  toDisplayPath,
  toSpecRootDisplayPath,
} from '../openspec-json.ts';
import { formatTable, indentLines, joinLines } from '../text.ts';

const INCOMPLETE_REASON_LABELS = { unfilled: 'not filled in', features: 'features out of sync', errors: 'has errors' };

const APPROVAL_LABELS: Partial<Record<ApprovalState, string>> = {
  holds: 'approved',
  broken: 'approval broken',
  unchecked: 'approval not checked',
};
const SEAL_LABELS: Partial<Record<VerificationState, string>> = {
  holds: 'sealed',
  broken: 'seal broken',
  unchecked: 'seal not checked',
};

function serializeChangeStatus(project: Project, defaultSchema: string, change: ChangeStatus): JsonFields {
  const { directory, artifacts, approval, seal } = change;
  const isComplete = artifacts.every(isArtifactResolved);
  return {
    changeName: change.name,
    schemaName: change.schema,
    planningHome: serializePlanningHome(project, defaultSchema),
    changeRoot: toDisplayPath(project, directory),
    artifactPaths: Object.fromEntries(
      artifacts.map(({ id, generates, files }) => [id, serializeArtifactPaths(project, directory, generates, files)]),
    ),
    isPlanningComplete: isComplete,
    isComplete,
    applyRequires: change.applyRequires,
    nextSteps: [`Run ${change.nextStep.command}`],
    actionContext: {
      mode: 'repo-local',
      sourceOfTruth: 'repo',
      planningArtifacts: artifacts.map(({ id }) => id),
      linkedContext: [],
      allowedEditRoots: [toSpecRootDisplayPath(project, '.')],
      requiresAffectedAreaSelection: false,
      constraints: ['Edit only files of this project.'],
    },
    artifacts: artifacts.map(({ id, generates, requires, status, missingDeps, incompleteReason }) => ({
      id,
      outputPath: generates,
      status,
      requires,
      ...(status === 'blocked' && { missingDeps }),
      reason: incompleteReason && INCOMPLETE_REASON_LABELS[incompleteReason],
    })),
    stage: change.stage,
    tasks: serializeTaskCounts(change.tasks),
    approved: approval === 'holds',
    sealed: seal === 'holds',
    approval,
    seal,
    neverFailed: seal === 'none' ? undefined : change.neverFailed,
    obstacles: change.blockers.map(serializeDiagnostic),
    next: serializeNextAction(change.nextStep),
  };
}

function formatChangeStatus(
  { name, schema, stage, tasks, artifacts, approval, seal, neverFailed, nextStep }: ChangeStatus,
  colors: Colors,
): string {
  const rows = artifacts.map((state) => [
    isArtifactResolved(state) ? '✓' : '·',
    state.id,
    state.status,
    state.incompleteReason
      ? INCOMPLETE_REASON_LABELS[state.incompleteReason]
      : state.status === 'blocked'
        ? `needs ${state.missingDeps.join(', ')}`
        : '',
  ]);
  const attributes = [
    schema,
    stage,
    `${tasks.complete}/${tasks.total} tasks`,
    APPROVAL_LABELS[approval],
    SEAL_LABELS[seal],
  ];
  return joinLines([
    `${colors.bold(name)} (${attributes.filter(Boolean).join(', ')})`,
    indentLines(formatTable(rows)).replaceAll('✓', colors.green('✓')),
    neverFailed.length > 0 && `Never seen to fail: ${neverFailed.join('; ')}`,
    `Next: ${colors.cyan(nextStep.command)}`,
  ]);
}

export const NO_ACTIVE_CHANGE_MESSAGE = 'There is no active change. Start one with "spec propose <name>".';

/** A single change is rendered with its errors, unless `asList` is set. */
export function renderStatusResult(
  { changes, defaultSchema, diagnostics }: StatusResult,
  project: Project,
  asList: boolean,
): CommandOutput {
  const singleChange = changes.length === 1 && !asList ? changes[0] : undefined;
  const serializeChange = (change: ChangeStatus): JsonFields => serializeChangeStatus(project, defaultSchema, change);
  return {
    ok: true,
    json: {
      ...(singleChange ? serializeChange(singleChange) : { changes: changes.map(serializeChange) }),
      root: serializeRoot(project),
    },
    diagnostics: [...diagnostics, ...(singleChange?.diagnostics.filter(isError) ?? [])],
    formatText: (colors) =>
      changes.length > 0 ? changes.map((change) => formatChangeStatus(change, colors)) : [NO_ACTIVE_CHANGE_MESSAGE],
  };
}
