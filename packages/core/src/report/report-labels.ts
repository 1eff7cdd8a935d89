import type { Receipt } from '../config/lock-file.ts';
import { formatCount } from '../model/names.ts';
import type { TestStatus } from '../testing/test-result.ts';
import { listHeadlineErrors, type Report, type VerificationState } from './report-model.ts';
import { formatProofBreakdown, type LastTestResult } from './scenario-status.ts';

/**
 * Formats an ISO timestamp with minute precision. Any other value, which a lock file may contain, is returned
 * unchanged.
 */
export const formatShortTimestamp = (timestamp: string): string =>
  timestamp.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, '$1 $2 UTC');

export const formatThousands = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** Includes the failure and error counts, so that the proved count alone cannot mislead. */
export function formatReportHeadline(report: Report): string {
  const [{ proved, total, linked, failing }, errorCount] = [report.headlineCounts, listHeadlineErrors(report).length];
  const provedText = `${formatThousands(proved)} of ${formatThousands(total)} ${total === 1 ? 'scenario' : 'scenarios'} proved${formatProofBreakdown(proved, linked)}`;
  return [
    total === 0 ? 'No scenario yet' : provedText,
    failing > 0 && `${formatThousands(failing)} failing`,
    errorCount > 0 && formatCount(errorCount, 'error'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Explains each test status for readers who do not write tests. */
export const TEST_STATUS_DESCRIPTIONS: Partial<Record<TestStatus, string>> = {
  undefined: 'No test code exists for this yet, so nothing was checked.',
  pending: 'Its test code is marked as unfinished.',
  ambiguous: 'More than one piece of test code fits this step, so none was run.',
  skipped: 'The tests skipped it, so nothing was checked.',
  missing: 'The tests gave no result for it.',
  unknown: 'The run broke, so its result proves nothing.',
};

export const APPROVAL_LABELS: Record<VerificationState | 'required', string> = {
  none: 'not approved',
  required: 'needs approval',
  holds: 'approved',
  broken: 'changed since approval',
  unchecked: 'approval unchecked',
};

export const SEAL_LABELS: Record<VerificationState, string> = {
  none: 'not sealed',
  holds: 'sealed',
  broken: 'seal broken',
  unchecked: 'seal unchecked',
};

export const OUTDATED_DESCRIPTIONS: Record<NonNullable<LastTestResult['staleReason']>, string> = {
  scenario: 'The scenario has changed since.',
  code: 'The code or the tests have changed since.',
};

/** Removes the ANSI color codes that assertion libraries add to their messages. */
export const stripAnsiColors = (text: string): string => text.replace(/\p{Cc}\[[\d;]*m/gu, '');

export const formatProvingRepository = ({
  repository,
  commit,
  uncommitted,
}: NonNullable<Receipt['provedBy']>[number]): string =>
  `${repository}${commit ? ` at ${commit.slice(0, 7)}` : ''}${uncommitted ? ' with uncommitted work' : ''}`;
