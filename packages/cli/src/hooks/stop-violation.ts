import type { StopViolation } from '@specsource/engine/hooks/check-agent-stop';
import { HOOK_TIMEOUT_CODE } from '@specsource/engine/hooks/stop-deadline';
import { NO_COLORS } from '../output/colors.ts';
import { formatDiagnostics } from '../output/diagnostics.ts';
import { formatFailures, formatRunOutput, formatSuiteSummary } from '../output/suite-result.ts';
import { joinLines } from '../output/text.ts';

/** The text addresses the agent, or the user if the agent stops again after a rejection (`wasRejected`). */
export function formatStopViolation({
  diagnostics,
  suite,
  command,
  wasRejected,
  otherProjectRoot,
}: StopViolation): string {
  const details = joinLines([
    otherProjectRoot && `In ${otherProjectRoot}:`,
    formatDiagnostics(diagnostics, NO_COLORS),
    suite && formatFailures(suite, NO_COLORS, 10),
    suite && formatRunOutput(suite, NO_COLORS),
    suite && formatSuiteSummary(suite, NO_COLORS),
  ]);
  // Nothing has failed, so the text must not ask for a fix. The diagnostic's hint has the command.
  if (diagnostics.some(({ code }) => code === HOOK_TIMEOUT_CODE))
    return joinLines([
      wasRejected
        ? 'spec: the agent has stopped, but its work is not proved.'
        : 'The work is not proved yet, so do not call it done.',
      details,
    ]);
  // `spec test` does not run the project's checks; only `spec apply` does. Their diagnostics name the commands.
  const hasFailedChecks = diagnostics.some(({ code }) => code === 'check-failed');
  const shouldSuggestCommand = !hasFailedChecks || command !== 'spec test';
  return joinLines(
    wasRejected
      ? [
          `spec: the agent has stopped, but its work is not done.${shouldSuggestCommand ? ` "${command}" shows what is left.` : ''}`,
          details,
        ]
      : [
          `The work is not done: files have changed, and ${hasFailedChecks ? "the project's checks fail" : 'the acceptance suite does not prove them'}.`,
          details,
          `Make the code pass${shouldSuggestCommand ? `, and check with "${command}"` : ''}. If the spec is what is wrong, say so plainly: do not call the work done.`,
        ],
  );
}
