// Formats coverage for `trace` and `verify`.

import {
  formatExecutedLineCount,
  formatLineRange,
  type RangeCoverage,
  rankUnexecutedRanges,
  type UnexecutedRange,
} from '@specsource/core/coverage/range-coverage';
import {
  type RankedScenario,
  summarizeScenarios,
  type UnmeasuredScenario,
} from '@specsource/core/coverage/scenario-ranking';
import { formatScenarioName } from '@specsource/core/coverage/traced-scenario';
import { formatLocation } from '@specsource/core/model/diagnostic';
import { formatCount, truncateList } from '@specsource/core/model/names';
import type { Colors } from './colors.ts';
import { formatTable, indentLines, joinLines, type Paragraph } from './text.ts';

const MAX_EXAMPLE_COUNT = 4;

export interface ListStyle {
  colors: Colors;
  /** The maximum length of a list. If it is infinite, shared and set-up code is listed too. */
  maxCount: number;
}

export const formatList = (title: string, items: readonly string[], { colors, maxCount }: ListStyle): Paragraph =>
  items.length > 0 && joinLines([colors.bold(title), indentLines(truncateList(maxCount, items).join('\n'))]);

export const formatRows = (rows: readonly string[][]): string[] =>
  rows.length > 0 ? formatTable(rows).split('\n') : [];

/** Lists the requirements of `scenarios`, each with its scenarios or, if `isBrief`, with their number. */
export function formatRequirements(
  title: string,
  scenarios: readonly RankedScenario[],
  { colors, maxCount }: ListStyle,
  isBrief = false,
): Paragraph {
  const { groups, notes } = summarizeScenarios(scenarios, maxCount === Infinity);
  const formatScenario = (scenario: RankedScenario): string =>
    `${scenario.scenario}  ${colors.dim(formatLocation(scenario) + (scenario.isSetup ? ' (set-up)' : ''))}`;
  // With several requirements, their names are the answer, and a few scenarios illustrate each.
  const maxMemberCount = groups.length > 1 && maxCount !== Infinity ? MAX_EXAMPLE_COUNT : maxCount;
  const items = groups.map(({ address, scenarios: members }) =>
    isBrief
      ? `${address}  ${colors.dim(`(${formatCount(members.length, 'scenario')})`)}`
      : `${address}\n${indentLines(truncateList(maxMemberCount, members.map(formatScenario)).join('\n'))}`,
  );
  return formatList(title, [...truncateList(maxCount, items), ...notes], { colors, maxCount: Infinity });
}

export const formatUnexecutedRanges = (
  title: string,
  ranges: readonly UnexecutedRange[],
  style: ListStyle,
): Paragraph =>
  formatList(
    title,
    formatRows(
      (ranges.length > style.maxCount ? rankUnexecutedRanges(ranges) : ranges).map((range) => [
        formatLineRange(range),
        range.functionName ?? '',
      ]),
    ),
    style,
  );

/** Names the scenarios that are not measured, with each reason once. */
export const formatUnmeasuredScenarios = (scenarios: readonly UnmeasuredScenario[], style: ListStyle): Paragraph =>
  formatList(
    `Not measured, so the answer may be incomplete: ${formatCount(scenarios.length, 'scenario')}`,
    Array.from(
      Map.groupBy(scenarios, ({ reason }) => reason),
      ([reason, group]) =>
        `${truncateList(style.maxCount === Infinity ? Infinity : 3, group.map(formatScenarioName)).join(', ')}: ${reason}`,
    ),
    style,
  );

export const formatRangeCoverage = (coverage: RangeCoverage, style: ListStyle, isBrief = false): Paragraph[] => [
  formatRequirements('Affected requirements', coverage.scenarios, style, isBrief),
  formatUnexecutedRanges('Changed lines that no scenario executes', coverage.unexecuted, style),
  formatList('Changed files that are not measured', coverage.unmeasuredFiles, style),
  formatUnmeasuredScenarios(coverage.unmeasuredScenarios, style),
  coverage.changedLineCount > 0 && `${formatExecutedLineCount(coverage)}.`,
];
