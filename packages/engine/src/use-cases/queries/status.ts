import { listApplyPrerequisiteIds } from '@specsource/core/config/workflow';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { type ChangeState, toChangeState } from '../../changes/change-state.ts';
import { ChangeEvaluator } from '../../changes/evaluate-change.ts';
import { relocateNextAction } from '../../changes/next-action.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';

export interface ChangeStatus extends ChangeState {
  directory: string;
  schema: string;
  /** The artifacts that the schema requires before a change is applied. */
  applyRequires: string[];
}

export interface StatusResult {
  changes: ChangeStatus[];
  /** The config's schema. */
  defaultSchema: string;
  diagnostics: Diagnostic[];
}

/** Returns the status of `options.change`, or of every active change. Runs no tests. */
export async function getStatus(project: Project, options: { change?: string } = {}): Promise<StatusResult> {
  const context = createProjectContext(project);
  const { settings } = context;
  const selectedChanges =
    options.change === undefined ? context.changes.listActive() : [context.changes.require(options.change)];
  const evaluator = new ChangeEvaluator(context, { skipNewTests: true });
  const changes: ChangeStatus[] = [];
  for (const change of selectedChanges) {
    const { name: schema, workflow } = change.getSchema();
    changes.push({
      ...toChangeState(await evaluator.evaluateChange(change)),
      directory: change.directory,
      schema,
      applyRequires: listApplyPrerequisiteIds(workflow),
    });
  }
  return { changes, defaultSchema: settings.get('schema'), diagnostics: settings.listGuidanceWarnings() };
}

export const relocateStatusResult = createRelocator<StatusResult>({
  changes: {
    directory: relocatePath,
    artifacts: { files: relocatePath },
    diagnostics: relocateDiagnostic,
    blockers: relocateDiagnostic,
    nextStep: relocateNextAction,
  },
  diagnostics: relocateDiagnostic,
});
