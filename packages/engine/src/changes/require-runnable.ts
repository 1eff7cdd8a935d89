import { throwIfErrors } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { checkUnwrittenArtifacts } from './artifact-states.ts';
import { type Blocker, isContentError, sortByDetection } from './blockers.ts';
import { type ChangeEvaluation, ChangeEvaluator } from './evaluate-change.ts';

const blocksRun = (blocker: Blocker): boolean =>
  isContentError(blocker) || blocker.kind === 'missing-approval' || blocker.kind === 'broken-approval';

/**
 * Evaluates `change` for a command that runs its scenarios. Throws if the change has unwritten artifacts, has errors, or
 * lacks a valid approval.
 */
export async function requireRunnableChange(context: ProjectContext, change: StoredChange): Promise<ChangeEvaluation> {
  throwIfErrors([...change.listDiagnostics(), ...checkUnwrittenArtifacts(change)]);
  const evaluation = await new ChangeEvaluator(context, { skipStoredResults: true }).evaluateChange(change);
  const runBlockers = sortByDetection(evaluation.blockers).filter(blocksRun);
  throwIfErrors(runBlockers.map(({ diagnostic }) => diagnostic));
  return evaluation;
}
