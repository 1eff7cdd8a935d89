import { formatCount, truncateList } from '@specsource/core/model/names';
import type { CommitResult } from '@specsource/engine/use-cases/collaboration/commit';
import type { CommandOutput } from '../command-output.ts';
import { joinLines } from '../text.ts';

export const renderCommitResult = ({ ok, commits, remaining, diagnostics }: CommitResult): CommandOutput => ({
  ok,
  json: {
    commits: commits.map((commit) => ({
      zones: commit.zones,
      files: commit.files,
      id: commit.id,
      store: commit.store,
    })),
    left: remaining,
  },
  diagnostics,
  formatText: () => [
    joinLines(
      commits.map(
        ({ id, zones, files, store }) =>
          `committed ${id.slice(0, 7)}${store ? ` in the store "${store}"` : ''}: ${zones.join(' and ') || 'no zone'}, ${formatCount(files.length, 'file')}`,
      ),
    ),
    ok && remaining.length > 0 && `Still uncommitted: ${truncateList(12, remaining).join(', ')}`,
  ],
});
