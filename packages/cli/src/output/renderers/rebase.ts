import { formatQuotedList } from '@specsource/core/model/names';
import { quoteShellArgument } from '@specsource/engine/platform/shell-quoting';
import type { RebaseResult } from '@specsource/engine/use-cases/collaboration/rebase';
import type { CommandOutput } from '../command-output.ts';

export const renderRebaseResult = ({ change, updated, conflicts, diagnostics }: RebaseResult): CommandOutput => ({
  ok: conflicts.length === 0,
  json: { change, updated, conflicts },
  diagnostics,
  formatText: () => [
    updated.length > 0 && `Brought up to date: ${formatQuotedList(updated)}.`,
    conflicts.length > 0 &&
      `In conflict: ${formatQuotedList(conflicts)}. Keep the text that is right, delete the markers, and run "spec check ${quoteShellArgument(change)} --fix".`,
    updated.length + conflicts.length === 0 && `"${change}" is up to date.`,
  ],
});
