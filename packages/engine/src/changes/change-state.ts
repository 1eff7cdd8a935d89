import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { listArchiveErrors, sortByDetection } from './blockers.ts';
import type { ChangeEvaluation } from './evaluate-change.ts';
import { getNextStep, type NextStep } from './next-action.ts';

/** The projection of a `ChangeEvaluation` that `status` reports. */
export interface ChangeState
  extends Pick<
    ChangeEvaluation,
    'name' | 'stage' | 'tasks' | 'artifacts' | 'approval' | 'seal' | 'neverFailed' | 'diagnostics'
  > {
  /** The errors for which `archive` would reject the change. `archive` also runs the suite, which may report more. */
  blockers: Diagnostic[];
  nextStep: NextStep;
}

export function toChangeState(evaluation: ChangeEvaluation): ChangeState {
  const { name, stage, tasks, artifacts, approval, seal, neverFailed, diagnostics } = evaluation;
  const blockers = listArchiveErrors(sortByDetection(evaluation.blockers));
  const nextStep = getNextStep(evaluation);
  return { name, stage, tasks, artifacts, approval, seal, neverFailed, diagnostics, blockers, nextStep };
}
