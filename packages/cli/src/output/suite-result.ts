import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import { formatProofBreakdown } from '@specsource/core/report/scenario-status';
import { isFailure, TEST_STATUSES } from '@specsource/core/testing/test-result';
import type { ScenarioResult, SuiteResult } from '@specsource/engine/execution/suite-result';
import type { Colors } from './colors.ts';
import { indentLines, truncateText } from './text.ts';

const NO_SCENARIO_MESSAGE = 'Nothing was proved: there is no executable scenario.';

const MAX_MESSAGE_LINE_COUNT = 25;
const MAX_LOG_LINE_COUNT = 15;
const MAX_OUTPUT_LINE_COUNT = 40;

const formatLastLines = (lines: readonly string[], limit: number): string =>
  indentLines(
    [...(lines.length > limit ? ['…'] : []), ...lines.slice(-limit).map((line) => truncateText(line, 500))].join('\n'),
  );

function formatFailure(
  { name, status, message, step, log, attachmentFiles = [], ...location }: ScenarioResult,
  colors: Colors,
): string {
  const details = [
    step && `${truncateText(step.text, 300)}  ${colors.dim(formatLocation(step))}`,
    message &&
      truncateList(
        MAX_MESSAGE_LINE_COUNT,
        message.split('\n').map((line) => truncateText(line, 500)),
      ).join('\n'),
    log && `${colors.dim('It printed:')}\n${formatLastLines(log.split('\n'), MAX_LOG_LINE_COUNT)}`,
    ...attachmentFiles.map((file) => `${colors.dim('It attached')} ${file}`),
  ];
  return [
    `${colors.red(status)}: ${colors.bold(name)}  ${colors.dim(formatLocation(location))}`,
    ...details.flatMap((text) => (text ? indentLines(text) : [])),
  ].join('\n');
}

const countScenarios = ({ counts }: SuiteResult): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

/** Formats up to `limit` failed scenarios, or up to 5 after a run error, when all fail for the same reason. */
export function formatFailures(suite: SuiteResult, colors: Colors, limit = 50): string {
  const failures = suite.scenarios
    .filter(isFailure)
    .slice(0, suite.runErrors.length > 0 ? Math.min(limit, 5) : limit)
    .map((scenario) => formatFailure(scenario, colors));
  const hiddenCount = countScenarios(suite) - (suite.counts.passed ?? 0) - failures.length;
  return [...failures, ...(hiddenCount > 0 ? [`… and ${hiddenCount} more`] : [])].join('\n');
}

/** Formats the runner's output, without the lines that `formatFailures` shows with a scenario. */
export function formatRunOutput({ output, scenarios }: SuiteResult, colors: Colors): string | undefined {
  const scenarioLogLines = new Set(
    scenarios.flatMap(({ log }) => log?.split('\n').slice(-MAX_LOG_LINE_COUNT).filter(Boolean) ?? []),
  );
  const lines = output
    .trimEnd()
    .split('\n')
    .filter((line) => !scenarioLogLines.has(line));
  if (lines.join('').trim() === '') return undefined;
  return `${colors.dim(lines.length > MAX_OUTPUT_LINE_COUNT ? `The last ${MAX_OUTPUT_LINE_COUNT} lines that the run printed:` : 'The run printed:')}\n${formatLastLines(lines.slice(-MAX_OUTPUT_LINE_COUNT), MAX_OUTPUT_LINE_COUNT)}`;
}

export function formatSuiteSummary(suite: SuiteResult, colors: Colors): string {
  const { counts, runErrors, unprovedCount, supersededScenarios } = suite;
  const totalCount = countScenarios(suite);
  const unprovedKinds = [
    'prose',
    'manual',
    suite.hasTagExclusions && 'left out by tags',
    suite.scenarios.some(({ isOptionalSkip }) => isOptionalSkip) && 'skipped',
  ].filter(Boolean);
  const countLabels = TEST_STATUSES.flatMap((status) =>
    counts[status]
      ? (status === 'passed' ? colors.green : colors.red)(
          `${counts[status]} ${status}${status === 'passed' ? formatProofBreakdown(counts[status], suite.linkedCount) : ''}`,
        )
      : [],
  );
  return [
    totalCount === 0
      ? suite.scenarios.length + suite.deferredCount > 0
        ? 'Nothing was proved.'
        : NO_SCENARIO_MESSAGE
      : `${formatCount(totalCount, 'scenario')}: ${countLabels.join(', ')}.`,
    suite.deferredCount > 0 && `${suite.deferredCount} more will run once this part passes.`,
    runErrors.length > 0 && colors.red('The run failed.'),
    unprovedCount > 0 &&
      `${unprovedCount} unproved (${unprovedKinds.slice(0, -1).join(', ')} or ${unprovedKinds.at(-1)}).`,
    suite.crossRepositoryCapabilities.length > 0 &&
      `Left to other repositories: ${truncateList(6, suite.crossRepositoryCapabilities).join(', ')}.`,
    supersededScenarios.length > 0 && `${supersededScenarios.length} left out as superseded.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const formatSupersededScenarios = ({ supersededScenarios }: SuiteResult, colors: Colors): string =>
  truncateList(
    20,
    supersededScenarios.map((scenario) =>
      colors.dim(`left out: ${scenario.name}  ${formatLocation(scenario)}, superseded by ${scenario.supersededBy}`),
    ),
  ).join('\n');
