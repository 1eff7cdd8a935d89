import { createRelocator, relocateCommand } from '../project/relocator.ts';
import { NO_APPLICATION_CODE } from '../verification/check-application-usage.ts';
import { type Blocker, formatChangeCommand } from './blockers.ts';
import type { ChangeEvaluation } from './evaluate-change.ts';

/** `apply` means one of `steps`, `skeleton`, `code` and `tasks`. Only a run of the suite can determine which. */
export type NextAction =
  | 'write'
  | 'fix'
  | 'approve'
  | 'apply'
  | 'link'
  | 'steps'
  | 'skeleton'
  | 'seal'
  | 'code'
  | 'checks'
  | 'tasks'
  | 'archive';

export interface NextStep {
  action: NextAction;
  /** The command that performs `action`, or that follows it. */
  command: string;
  reason: string;
}

/** A summary of the run of the change's suite that has just ended. */
export interface RunSummary {
  isSuccessful: boolean;
  hasFailingChecks: boolean;
  hasUndefinedSteps: boolean;
  /** Whether a new or changed scenario passes without using any application code. */
  hasSensitivityErrors?: boolean;
  /** Whether the project uses linked tests and the change has prose scenarios without a linked test. */
  hasMissingLinks: boolean;
  /** Whether loading the steps or running a hook failed before a scenario could reach its assertions. */
  hasSetupFailure: boolean;
  /** Whether the change has new scenarios and is not a quick change, so that sealing is a separate step. */
  shouldSeal: boolean;
}

const NO_USAGE_REASON = 'a scenario uses no application code';

export const needsSeal = ({ seal }: ChangeEvaluation, runSummary: RunSummary): boolean =>
  seal === 'broken' || (seal === 'none' && runSummary.shouldSeal);

function formatArchiveCommand({ name, blockers, needsCrossRepositoryResults }: ChangeEvaluation): string {
  const dependencies = blockers.flatMap(({ kind, subject }) => (kind === 'unmerged-dependency' && subject) || []);
  const command = formatChangeCommand('archive', ...new Set(dependencies), name);
  return needsCrossRepositoryResults ? `${command} --results <files>` : command;
}

/** Returns the step for a blocker that takes priority over the result of a run, and `undefined` for any other. */
function getPrerequisiteStep({ kind, command, subject }: Blocker, changeName: string): NextStep | undefined {
  switch (kind) {
    case 'unwritten-artifact':
      return { action: 'write', command, reason: `its ${subject} artefact is not written` };
    case 'check-error':
      return { action: 'fix', command: `${formatChangeCommand('check', changeName)} --fix`, reason: 'it has errors' };
    case 'merge-conflict':
      return { action: 'fix', command, reason: 'it conflicts with the source of truth' };
    case 'archive-error':
      return { action: 'fix', command, reason: 'it has errors' };
    case 'missing-approval':
      return { action: 'approve', command, reason: 'a person must approve it' };
    case 'broken-approval':
      return { action: 'approve', command, reason: 'it has changed since it was approved' };
    case 'missing-link':
      return createLinkStep(changeName);
    default:
      return undefined;
  }
}

const createLinkStep = (changeName: string): NextStep => ({
  action: 'link',
  command: formatChangeCommand('apply', changeName),
  reason: 'some scenarios need a test',
});

/** Returns the step for a run in which the scenarios could not execute the application. */
function getSetupStep(evaluation: ChangeEvaluation, runSummary: RunSummary): NextStep | undefined {
  const isUnsealed = needsSeal(evaluation, runSummary);
  const command = formatChangeCommand(isUnsealed ? 'seal' : 'apply', evaluation.name);
  if (runSummary.hasMissingLinks) return createLinkStep(evaluation.name);
  if (runSummary.hasUndefinedSteps) return { action: 'steps', command, reason: 'some steps have no definition' };
  if (runSummary.hasSensitivityErrors)
    return {
      action: 'fix',
      command: formatChangeCommand('apply', evaluation.name),
      reason: NO_USAGE_REASON,
    };
  if (runSummary.hasSetupFailure && isUnsealed) return { action: 'skeleton', command, reason: 'the steps do not load' };
  return undefined;
}

/** Returns the step for a change whose scenarios are not known to pass. */
function getImplementationStep(evaluation: ChangeEvaluation, runSummary?: RunSummary): NextStep | undefined {
  const { name, stage, blockers } = evaluation;
  const command = formatChangeCommand('apply', name);
  if (!runSummary) {
    if (blockers[0]?.diagnostic.code === NO_APPLICATION_CODE)
      return { action: 'apply', command, reason: NO_USAGE_REASON };
    if (blockers[0]?.kind === 'failing-test') return { action: 'apply', command, reason: 'its scenarios fail' };
    if (stage === 'finished' || evaluation.isKnownPassing) return undefined;
    return { action: 'apply', command, reason: stage === 'started' ? 'it is under way' : 'it is ready to start' };
  }
  if (!runSummary.isSuccessful)
    return needsSeal(evaluation, runSummary)
      ? {
          action: 'seal',
          command: formatChangeCommand('seal', name),
          reason: 'its new scenarios fail, and are not sealed',
        }
      : { action: 'code', command, reason: 'its scenarios fail' };
  return runSummary.hasFailingChecks ? { action: 'checks', command, reason: "the project's checks fail" } : undefined;
}

function getFinalStep(evaluation: ChangeEvaluation, blocker: Blocker | undefined): NextStep {
  const command = formatArchiveCommand(evaluation);
  if (blocker?.kind === 'open-tasks') return { action: 'tasks', command, reason: 'some tasks are open' };
  if (blocker?.kind === 'unapproved-withdrawal')
    return { action: 'approve', command: blocker.command, reason: 'it stops a scenario from running' };
  const reason = evaluation.stage === 'finished' ? 'every task is ticked' : 'its scenarios pass';
  return { action: 'archive', command, reason };
}

/**
 * Returns the next action for a change. Every command that suggests one uses this function. If `runSummary` is given,
 * it replaces the stored test results.
 */
export function getNextStep(evaluation: ChangeEvaluation, runSummary?: RunSummary): NextStep {
  const blocker = evaluation.blockers.find(({ kind }) => kind !== 'failing-test');
  return (
    (blocker && getPrerequisiteStep(blocker, evaluation.name)) ??
    (runSummary && getSetupStep(evaluation, runSummary)) ??
    (blocker?.kind === 'broken-seal'
      ? { action: 'seal', command: blocker.command, reason: 'it has changed since it was sealed' }
      : (getImplementationStep(evaluation, runSummary) ?? getFinalStep(evaluation, blocker)))
  );
}

export const relocateNextAction = createRelocator<NextStep>({ command: relocateCommand });
