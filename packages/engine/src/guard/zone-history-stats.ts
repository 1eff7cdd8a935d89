import { setYamlEntry } from '@specsource/core/config/yaml-edit';
import type { ZoneRule } from '@specsource/core/policy/guard/zones';
import { listLatestCommits } from '../git/history.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { Settings } from '../project/project-settings.ts';
import { toChangeset } from './zone-exemptions.ts';
import { ZonePolicy } from './zone-policy.ts';

const MAX_SAMPLED_COMMIT_COUNT = 50;
const MAX_READ_COMMIT_COUNT = 500;

/**
 * The number of recent commits that touch the spec zone, and how many of them `guard.zones: two` would have rejected.
 */
export interface ZoneHistoryStats {
  commitCount: number;
  rejectedCount: number;
}

export async function computeZoneHistoryStats(context: ProjectContext): Promise<ZoneHistoryStats> {
  const { repository, settings } = context;
  if (!(await repository?.resolveCommit('HEAD')) || !repository) return { commitCount: 0, rejectedCount: 0 };
  const configText = setYamlEntry(settings.readText() ?? '', ['guard', 'zones'], 'two');
  const policy = new ZonePolicy(context, repository, new Settings(settings.file, () => configText));
  const commits = (await listLatestCommits(repository, 'HEAD', MAX_READ_COMMIT_COUNT))
    .filter(({ isRoot, files }) => !isRoot && files.some(({ file }) => policy.classifyFile(file) === 'spec'))
    .slice(-MAX_SAMPLED_COMMIT_COUNT);
  let rejectedCount = 0;
  for (const commit of commits) if (await policy.findMixedZones(toChangeset(repository, commit))) rejectedCount++;
  return { commitCount: commits.length, rejectedCount };
}

/** Returns `warn` if more than 1 in 5 commits would be rejected, because a team would disable such a rule. */
export const chooseZoneRule = ({ commitCount, rejectedCount }: ZoneHistoryStats): ZoneRule =>
  rejectedCount * 5 > commitCount ? 'warn' : 'two';
