import type { Readiness, ReadinessKind } from '@specsource/core/report/readiness';
import { listArchiveBlockers } from './blockers.ts';
import { describeConflictingChanges, toDoctorStatus } from './doctor-status.ts';
import type { ChangeEvaluation } from './evaluate-change.ts';
import { getNextStep } from './next-action.ts';
import type { ChangeTestStatus } from './test-status.ts';

const READINESS_BY_TEST_STATUS: Record<ChangeTestStatus['kind'], ReadinessKind> = {
  passed: 'ready',
  failed: 'failing',
  vacuous: 'failing',
  unproved: 'unproved',
  'suite-error': 'broken',
  'cross-repository': 'unproved',
  'checks-unproved': 'unproved',
  'checks-failed': 'failing',
};

const toSentence = (text: string): string =>
  text.replace(/^./, (firstCharacter) => firstCharacter.toUpperCase()).replace(/(?<![.?])$/, '.');

/** The state is `ready` only if the change has no blockers and its full suite has passed on the current code. */
export async function toReadiness(evaluation: ChangeEvaluation): Promise<Readiness> {
  const { state, command, reason } = toDoctorStatus(evaluation);
  if (state === 'broken' || state === 'needs-rebase') return { state: 'broken', reason, command };
  const [blocker] = listArchiveBlockers(evaluation.blockers);
  // The tests of an unfinished change with blockers are expected to fail, so their results are not loaded.
  const testStatus = evaluation.stage === 'finished' || !blocker ? await evaluation.loadTestStatus() : undefined;
  const createReadiness = (status: ChangeTestStatus): Readiness => ({
    state: READINESS_BY_TEST_STATUS[status.kind],
    reason: 'reason' in status ? status.reason : toSentence(reason),
    command: 'command' in status ? status.command : command,
  });
  if (testStatus?.kind === 'failed' || testStatus?.kind === 'vacuous') return createReadiness(testStatus);
  const nextStep = getNextStep(evaluation);
  if (nextStep.action === 'approve')
    return { state: 'approval', reason: toSentence(nextStep.reason), command: nextStep.command };
  if (blocker && nextStep.action !== 'write')
    return { state: 'open', reason: blocker.diagnostic.message, command: nextStep.command };
  if (state !== 'open' && !blocker) {
    const readiness = createReadiness(testStatus ?? { kind: 'passed' });
    const conflict = describeConflictingChanges(evaluation);
    if (conflict === undefined) return readiness;
    const testReason = readiness.state === 'ready' ? '' : `${readiness.reason} `;
    return { ...readiness, reason: testReason + toSentence(conflict), hasConflictingChange: true };
  }
  return nextStep.action === 'apply' && testStatus?.kind === 'unproved'
    ? createReadiness(testStatus)
    : { state: 'open', reason: toSentence(reason), command };
}
