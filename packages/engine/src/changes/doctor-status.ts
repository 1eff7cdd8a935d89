import { formatQuotedList } from '@specsource/core/model/names';
import { blocksMerge, formatChangeCommand, isContentError, listArchiveBlockers } from './blockers.ts';
import type { ChangeEvaluation } from './evaluate-change.ts';
import { getNextStep } from './next-action.ts';

export interface DoctorStatus {
  name: string;
  state: 'ready' | 'open' | 'already-merged' | 'needs-rebase' | 'broken';
  /** The suggested next command. */
  command: string;
  reason: string;
}

export const describeConflictingChanges = ({ conflictingChanges = [] }: ChangeEvaluation): string | undefined =>
  conflictingChanges.length > 0
    ? `it conflicts with ${formatQuotedList(conflictingChanges)}: only one can be archived as written`
    : undefined;

/** Classifies a change by the action that is required before it can be archived. */
export function toDoctorStatus(evaluation: ChangeEvaluation): DoctorStatus {
  const { name, tasks } = evaluation;
  const blockers = listArchiveBlockers(evaluation.blockers);
  // A change whose deltas are not written yet is in progress, even if it has errors.
  const errors = blockers.some(({ kind }) => kind === 'unwritten-artifact') ? [] : blockers.filter(isContentError);
  const [firstError] = errors;
  if (firstError) {
    const checkError = errors.find(({ kind }) => kind !== 'merge-conflict');
    const { command } = checkError ?? firstError;
    return { name, state: checkError ? 'broken' : 'needs-rebase', command, reason: firstError.diagnostic.message };
  }
  const archiveCommand = formatChangeCommand('archive', name);
  if (!evaluation.isQuick && !blockers.some(blocksMerge) && evaluation.isAlreadyMerged())
    return {
      name,
      state: 'already-merged',
      command: `${archiveCommand}${tasks.complete < tasks.total ? ' --yes' : ''}`,
      reason: 'the source of truth has all of its deltas',
    };
  const { action, command, reason } = getNextStep(evaluation);
  const conflict = describeConflictingChanges(evaluation);
  // `archive` does not require every artifact, so a change that OpenSpec would archive is ready even if one is missing.
  if (blockers.length === 0 && action === 'write' && tasks.total > 0)
    return { name, state: 'ready', command: archiveCommand, reason: conflict ?? 'every task is ticked' };
  return blockers.length === 0 && action === 'archive'
    ? { name, state: 'ready', command, reason: conflict ?? reason }
    : { name, state: 'open', command, reason };
}
