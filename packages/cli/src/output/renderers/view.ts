import { formatCount } from '@specsource/core/model/names';
import {
  computeProvedPercentage,
  formatStateCount,
  listNonEmptyStates,
  type ScenarioState,
  type StatusCounts,
} from '@specsource/core/report/scenario-status';
import { serializeTaskCounts } from '@specsource/engine/library/status-api';
import { getProjectName, type Project } from '@specsource/engine/project/project';
import type { ActiveChangeSummary, ProjectSummary } from '@specsource/engine/use-cases/queries/project-summary';
import type { Colors } from '../colors.ts';
import type { CommandOutput } from '../command-output.ts';
import { serializeRoot } from '../openspec-json.ts';
import { serializeScenarioCounts } from '../scenario-counts.ts';
import { formatTable, indentLines, truncateText } from '../text.ts';

const BAR_WIDTH = 20;
const MAX_CHANGE_COUNT = 12;

const STATE_COLORS = {
  proved: 'green',
  failing: 'red',
  stale: 'yellow',
  unrun: 'dim',
  superseded: 'magenta',
  manual: 'blue',
  prose: 'dim',
} as const satisfies Record<ScenarioState, keyof Colors>;

/** The bar is full only if `doneCount` equals `totalCount`, and empty only if `doneCount` is 0. */
function formatProgressBar(doneCount: number, totalCount: number, colorize: Colors['green'], colors: Colors): string {
  const filledWidth = doneCount === 0 ? 0 : Math.max(1, Math.floor((BAR_WIDTH * doneCount) / totalCount));
  return colorize('█'.repeat(filledWidth)) + colors.dim('░'.repeat(BAR_WIDTH - filledWidth));
}

const formatColoredCounts = (counts: StatusCounts, colors: Colors): string =>
  listNonEmptyStates(counts)
    .map((state) => colors[STATE_COLORS[state]](formatStateCount(counts, state)))
    .join(', ');

function formatChangeTable(changes: readonly ActiveChangeSummary[], colors: Colors): string {
  const rows = changes
    .slice(0, MAX_CHANGE_COUNT)
    .map(({ name, stage, tasks: { complete, total }, counts }) => [
      truncateText(name, 40),
      formatProgressBar(complete, total, colors.cyan, colors),
      total === 0 ? 'no tasks' : `${complete}/${total} tasks`,
      stage,
      counts ? formatColoredCounts(counts, colors) : '',
    ]);
  const hiddenCount = changes.length - rows.length;
  return `${formatTable(rows)}${hiddenCount > 0 ? `\n… and ${hiddenCount} more. "spec list" has them all.` : ''}`;
}

function formatProjectSummary(name: string, summary: ProjectSummary, colors: Colors): string[] {
  const { capabilityCount, requirementCount, counts, changes, next, errors } = summary;
  const sizeLabels = [
    formatCount(capabilityCount, 'capability', 'capabilities'),
    formatCount(requirementCount, 'requirement'),
    formatCount(counts.total, 'scenario'),
  ];
  const proofLine =
    counts.total === 0
      ? 'No scenario yet.'
      : `${formatProgressBar(counts.proved, counts.total - counts.superseded, colors.green, colors)}  ${computeProvedPercentage(counts)}%  ${formatColoredCounts(counts, colors)}`;
  const errorLine =
    errors.length > 0 ? `${colors.red(`${formatCount(errors.length, 'error')} in the project.`)}\n` : '';
  return [
    `${colors.bold(name)}  ${colors.dim(sizeLabels.join(', '))}`,
    `${colors.bold('Proved')}\n${indentLines(proofLine)}`,
    `${colors.bold('Changes')}\n${indentLines(changes.length > 0 ? formatChangeTable(changes, colors) : 'None is active.')}`,
    `${errorLine}Next: ${colors.cyan(next.command)}  ${colors.dim(`(${next.reason})`)}`,
  ];
}

export function renderProjectSummary(summary: ProjectSummary, project: Project): CommandOutput {
  const { counts, changes, next, errors } = summary;
  const name = getProjectName(project);
  return {
    ok: true,
    json: {
      project: name,
      capabilities: summary.capabilityCount,
      requirements: summary.requirementCount,
      counts: serializeScenarioCounts(counts),
      changes: changes.map((change) => ({
        name: change.name,
        stage: change.stage,
        tasks: serializeTaskCounts(change.tasks),
        counts: change.counts && serializeScenarioCounts(change.counts),
      })),
      next: { command: next.command, reason: next.reason },
      root: serializeRoot(project),
    },
    diagnostics: errors,
    formatDiagnostics: () => '',
    formatText: (colors) => formatProjectSummary(name, summary, colors),
  };
}

export const NO_PROJECT_OUTPUT: CommandOutput = {
  ok: true,
  json: { project: null, next: { command: 'spec init', reason: 'there is no project here' } },
  formatText: (colors) => [
    'There is no project here yet: no openspec directory in this directory or above it.',
    `  ${colors.cyan('spec init')}    sets one up in this directory\n  ${colors.cyan('spec --help')}  lists the commands`,
  ],
};
