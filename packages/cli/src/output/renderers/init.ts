import { hasErrors } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import { BASELINE_FILE } from '@specsource/core/model/project-paths';
import type { InitResult } from '@specsource/engine/use-cases/setup/init';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import { serializeRoot } from '../openspec-json.ts';
import { indentLines, joinLines, type Paragraph } from '../text.ts';

function formatZonePolicy({ zones, survey: { zoneHistoryStats } }: InitResult): Paragraph {
  if (!zoneHistoryStats) return undefined;
  const evidence =
    zoneHistoryStats.commitCount === 0
      ? 'No earlier commit touches the spec'
      : `Of the last ${formatCount(zoneHistoryStats.commitCount, 'commit')} to the spec, ${zoneHistoryStats.rejectedCount} also changed code or tests`;
  return zones === 'warn'
    ? `Zones: warn. ${evidence}, so such a commit only gets a warning. Set guard.zones to "two" when the team is ready.`
    : `Zones: two. ${evidence}, so one commit holds the spec, or the rest.`;
}

function formatSurvey(result: InitResult): string {
  const { survey, baseline, commandPrefix } = result;
  const { capabilityCount, changeCount, scenarioCounts, runners, existingFeaturesPath } = survey;
  return joinLines([
    result.projects &&
      `${formatCount(result.projects.length, 'project')}, which one set of hooks and one workflow serve: ${truncateList(12, result.projects).join(', ')}.`,
    capabilityCount + changeCount > 0
      ? `${formatCount(capabilityCount, 'capability', 'capabilities')} and ${formatCount(changeCount, 'active change')}, with ${formatCount(scenarioCounts.total, 'scenario')}, of which ${scenarioCounts.executable} can run.`
      : 'No spec yet.',
    existingFeaturesPath && `Feature files of your own, in ${existingFeaturesPath}.`,
    runners.length > 0 &&
      `Your tests (${runners.join(', ')}) can prove prose scenarios: ${commandPrefix ? `${commandPrefix}link does that for a spec, and ${commandPrefix}adopt writes a spec from code` : 'run "spec link --suggest"'}.`,
    formatZonePolicy(result),
    baseline &&
      `Baseline: ${formatCount(baseline.errors, 'error')} and ${formatCount(baseline.warnings, 'warning')} of today go in ${BASELINE_FILE}, and only new ones fail.`,
    baseline &&
      baseline.changes.length > 0 &&
      `These changes cannot be archived as they are: ${truncateList(10, baseline.changes).join(', ')}.`,
  ]);
}

const serializeSurvey = (survey: InitResult['survey']): JsonFields => ({
  isFirst: survey.isFirstInit,
  capabilities: survey.capabilityCount,
  changes: survey.changeCount,
  scenarios: {
    total: survey.scenarioCounts.total,
    running: survey.scenarioCounts.executable,
    gherkin: survey.scenarioCounts.gherkin,
  },
  runners: survey.runners,
  ownFeatures: survey.existingFeaturesPath,
  trial: survey.zoneHistoryStats && {
    commits: survey.zoneHistoryStats.commitCount,
    refused: survey.zoneHistoryStats.rejectedCount,
  },
});

export function renderInitResult(result: InitResult): CommandOutput {
  const {
    dryRun,
    tools,
    written,
    preserved,
    survey,
    zones,
    baseline,
    manualMergePrompts,
    manualSteps,
    commandPrefix,
    next,
    diagnostics,
  } = result;
  const getWriteVerb = (isNew: boolean): string =>
    dryRun ? `would ${isNew ? 'create' : 'update'}` : isNew ? 'created' : 'updated';
  const hasFilesToCommit = written.some(({ file }) => !file.includes('.git/'));
  const agentHint =
    commandPrefix && next.command.includes('propose') ? `, or type ${commandPrefix}propose in your agent` : '';
  return {
    ok: !hasErrors(diagnostics),
    json: {
      root: serializeRoot(result),
      projects: result.projects,
      dryRun,
      tools,
      written: written.map(({ file }) => file),
      kept: preserved.map(({ file, reason, remedy }) => ({ file, reason: remedy ? `${reason}; ${remedy}` : reason })),
      found: serializeSurvey(survey),
      zones,
      baseline: baseline && { errors: baseline.errors, warnings: baseline.warnings, changes: baseline.changes },
      handMerging: manualMergePrompts,
      chores: manualSteps,
      next: { command: next.command, reason: next.reason },
    },
    diagnostics,
    formatText: (colors) => [
      joinLines([
        ...written.map(
          ({ file, isNew, isRemoved }) =>
            `${isRemoved ? (dryRun ? 'would remove' : 'removed') : getWriteVerb(isNew)} ${file}`,
        ),
        ...preserved.map(({ file, reason }) => `kept ${file}: ${reason}`),
      ]),
      written.length === 0 && 'Everything is up to date.',
      (survey.isFirstInit || hasFilesToCommit) && `${colors.bold('Found')}\n${indentLines(formatSurvey(result))}`,
      manualMergePrompts.length > 0 &&
        `These prompts of OpenSpec have the agent merge by hand, which skips every check. "spec init --replace-openspec" puts ours in their place:\n${indentLines(truncateList(12, manualMergePrompts).join('\n'))}`,
      joinLines(manualSteps),
      dryRun && 'Nothing was written.',
      hasFilesToCommit &&
        `${dryRun ? 'After "spec init", commit' : 'Commit'} these files.\nNext: ${colors.cyan(next.command)}${agentHint}  ${colors.dim(`(${next.reason})`)}`,
    ],
  };
}
