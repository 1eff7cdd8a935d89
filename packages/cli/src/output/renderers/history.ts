import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { quoteShellArgument } from '@specsource/engine/platform/shell-quoting';
import type { HistoryEntry, HistoryResult } from '@specsource/engine/use-cases/queries/history';
import type { Colors } from '../colors.ts';
import type { CommandOutput } from '../command-output.ts';
import { formatDiffLines } from '../diffs.ts';
import type { JsonFields } from '../json.ts';
import { indentLines, joinLines, joinParagraphs } from '../text.ts';

function formatHistoryEntry(entry: HistoryEntry, includeDetails: boolean, colors: Colors): string {
  const { change, directory, date, requirement, operation, formerName, why, commit, approvedBy } = entry;
  const action = `${operation.toLowerCase()}${includeDetails ? '' : ` "${requirement}"`}${formerName === undefined ? '' : ` from "${formerName}"`}`;
  const metadata = [
    directory,
    commit && `on top of commit ${commit.slice(0, 7)}`,
    approvedBy && `approved by ${approvedBy}`,
  ].filter(Boolean);
  const heading = colors.bold(`${date ? `${date}  ` : ''}${action} by ${change}`);
  return includeDetails
    ? joinLines([
        heading,
        indentLines(joinParagraphs([colors.dim(metadata.join(', ')), why, formatDiffLines(entry.lines, colors)])),
      ])
    : heading;
}

const serializeHistoryEntry = (entry: HistoryEntry): JsonFields => ({
  change: entry.change,
  folder: entry.directory,
  date: entry.date,
  requirement: entry.requirement,
  operation: entry.operation,
  formerName: entry.formerName,
  why: entry.why,
  commit: entry.commit,
  approvedBy: entry.approvedBy,
  lines: entry.lines,
});

export function renderHistory(history: HistoryResult): CommandOutput {
  const { capability, requirement, events, pendingChanges } = history;
  return {
    ok: true,
    json: { capability, requirement, history: events.map(serializeHistoryEntry), pending: pendingChanges },
    formatText: (colors) => [
      requirement ? `${capability}#${requirement}` : capability,
      (requirement ? joinParagraphs : joinLines)(
        events.map((entry) => formatHistoryEntry(entry, requirement !== undefined, colors)),
      ) ||
        `No archived change has touched it. "git log -p ${quoteShellArgument(getMainSpecPath(capability))}" may say more.`,
      pendingChanges.length > 0 && `Being changed in: ${pendingChanges.join(', ')}.`,
    ],
  };
}
