import {
  formatExecutedLineCount,
  formatLineRange,
  type RangeCoverage,
  rankUnexecutedRanges,
} from '../coverage/range-coverage.ts';
import { summarizeScenarios } from '../coverage/scenario-ranking.ts';
import { formatScenarioName } from '../coverage/traced-scenario.ts';
import { formatLocation } from '../model/diagnostic.ts';
import { formatCount, truncateList } from '../model/names.ts';
import {
  formatRangeSummary,
  formatResolvedConflict,
  LINK_CHANGE_LABELS,
  type RangeSummary,
  SCENARIO_CHANGE_LABELS,
} from '../policy/range/scenario-changes.ts';
import { APPROVAL_LABELS, formatReportHeadline, SEAL_LABELS, stripAnsiColors } from './report-labels.ts';
import {
  type ChangeEntry,
  countDoneTasks,
  listReportErrors,
  listReportScenarios,
  type Report,
} from './report-model.ts';
import { formatStatusCounts, listNonEmptyStates, SCENARIO_STATE_LABELS } from './scenario-status.ts';

export const MARKDOWN_REPORT_MARKER = '<!-- Written by spec report. -->';

const MAX_ROW_COUNT = 10;
const MAX_TEXT_LENGTH = 160;

/** Wraps a user's text in a code span, so that GitHub does not turn URLs, @names and #numbers into links. */
export function formatCodeSpan(text: string): string {
  const line = stripAnsiColors(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const truncated = line.length > MAX_TEXT_LENGTH ? `${line.slice(0, MAX_TEXT_LENGTH)}…` : line;
  const maxBacktickCount = (truncated.match(/`+/g) ?? []).reduce(
    (max, backticks) => Math.max(max, backticks.length),
    0,
  );
  const [delimiter, padding] = ['`'.repeat(maxBacktickCount + 1), maxBacktickCount > 0 || truncated === '' ? ' ' : ''];
  return delimiter + padding + truncated + padding + delimiter;
}

const formatTableRow = (cells: readonly (string | number)[]): string =>
  `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;

const formatTableHeader = (titles: readonly string[]): string[] => [
  formatTableRow(titles),
  formatTableRow(titles.map(() => '---')),
];

function formatSection<Item>(
  title: string,
  items: readonly Item[],
  formatItem: (item: Item) => string,
  headerLines: string[] = [],
  maxItemCount = MAX_ROW_COUNT,
): string[] {
  if (items.length === 0) return [];
  const truncationNote = items.length > maxItemCount ? [`… and ${items.length - maxItemCount} more.`] : [];
  return [
    `### ${title}`,
    [...headerLines, ...items.slice(0, maxItemCount).map(formatItem)].join('\n'),
    ...truncationNote,
  ];
}

function formatChangeRow(change: ChangeEntry): string {
  const { name, readiness, tasks, counts, approval, seal, overlaps, errors } = change;
  const notes = [
    approval.state !== 'none' && APPROVAL_LABELS[approval.state],
    seal.state !== 'none' && SEAL_LABELS[seal.state],
    overlaps.length > 0 && formatCount(overlaps.length, 'overlap'),
    errors.length > 0 && formatCount(errors.length, 'error'),
  ];
  const progress = `${countDoneTasks(change)}/${tasks.length}`;
  return formatTableRow([
    formatCodeSpan(name),
    readiness.state === 'ready'
      ? `ready${readiness.hasConflictingChange ? `: ${formatCodeSpan(readiness.reason)}` : ''}`
      : `no: ${formatCodeSpan(readiness.reason)}`,
    progress,
    formatStatusCounts(counts) || 'none',
    notes.filter(Boolean).join(', '),
  ]);
}

function formatCoverageSections(coverage: RangeCoverage): string[] {
  const { unmeasuredFiles, unmeasuredScenarios } = coverage;
  const { groups, notes } = summarizeScenarios(coverage.scenarios);
  const requirementParagraphs = formatSection(
    'Affected requirements',
    groups,
    ({ address, scenarios }) => `- ${formatCodeSpan(address)}: ${formatCount(scenarios.length, 'scenario')}`,
  );
  const formatUnmeasuredNames = (noun: string, names: readonly string[]): string[] =>
    names.length > 0
      ? [`Not measured: ${formatCount(names.length, noun)}, ${truncateList(3, names.map(formatCodeSpan)).join(', ')}.`]
      : [];
  return [
    ...(groups.length === 0 && notes.length > 0 ? ['### Affected requirements'] : requirementParagraphs),
    ...notes,
    ...formatSection(
      'Changed lines that no scenario executes',
      rankUnexecutedRanges(coverage.unexecuted),
      (range) =>
        `- ${formatCodeSpan(formatLineRange(range))}${range.functionName ? ` in ${formatCodeSpan(range.functionName)}` : ''}`,
    ),
    ...(coverage.changedLineCount > 0 ? [`${formatExecutedLineCount(coverage)}.`] : []),
    ...formatUnmeasuredNames('changed file', unmeasuredFiles),
    ...formatUnmeasuredNames('scenario', unmeasuredScenarios.map(formatScenarioName)),
  ];
}

function formatRangeSections(range: RangeSummary): string[] {
  const formatNameList = (label: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${label}: ${truncateList(MAX_ROW_COUNT, names.map(formatCodeSpan)).join(', ')}.`] : [];
  const formatScenarioRow = ({
    kind,
    name,
    capability,
    requirement,
    proposedBy,
  }: RangeSummary['scenarios'][number]): string =>
    formatTableRow([
      SCENARIO_CHANGE_LABELS[kind],
      formatCodeSpan(name),
      formatCodeSpan(`${capability}#${requirement}`),
      proposedBy ? `the change ${formatCodeSpan(proposedBy)}` : 'the source of truth',
    ]);
  return [
    `Since ${formatCodeSpan(range.since)}: ${formatRangeSummary(range)}.`,
    ...formatNameList('Archived', range.archived),
    ...formatNameList('Taken back', range.reverted),
    ...formatNameList('Given up or set aside', range.abandoned),
    ...formatNameList('Still active', range.active),
    ...formatNameList('Uses no application code, as approved', range.overridden),
    ...formatSection(
      'Scenarios',
      range.scenarios,
      formatScenarioRow,
      formatTableHeader(['What', 'Scenario', 'Requirement', 'In']),
      5 * MAX_ROW_COUNT,
    ),
    ...formatSection(
      'Links',
      // Waivers and other non-`linked` entries sort first, so that truncation does not hide them.
      range.links.toSorted((a, b) => Number(a.kind === 'linked') - Number(b.kind === 'linked')),
      ({ kind, capability, name, tests, reason }) =>
        formatTableRow([
          LINK_CHANGE_LABELS[kind],
          formatCodeSpan(`${capability}#${name}`),
          truncateList(3, reason === undefined ? tests : [...tests, reason])
            .map(formatCodeSpan)
            .join(', '),
        ]),
      formatTableHeader(['What', 'Scenario', 'Tests, or the reason']),
      5 * MAX_ROW_COUNT,
    ),
    ...formatSection(
      'Conflicts that were settled by hand',
      range.resolvedConflicts,
      (conflict) => `- ${formatCodeSpan(formatResolvedConflict(conflict))}`,
      [],
      5 * MAX_ROW_COUNT,
    ),
    ...formatSection('Code that came with no change', range.codeWithoutChange, (file) => `- ${formatCodeSpan(file)}`),
    ...(range.coverage ? formatCoverageSections(range.coverage) : []),
  ];
}

/** Renders a summary of `report` for a pull request. Its length is bounded regardless of project size. */
export function renderMarkdownReport(report: Report): string {
  const { counts } = report;
  const scenarios = listReportScenarios(report);
  const failingScenarios = scenarios.filter(({ status }) => status.state === 'failing');
  const states = listNonEmptyStates(counts);
  const capabilities = report.capabilities.toSorted(
    (a, b) =>
      b.counts.failing - a.counts.failing ||
      b.counts.stale - a.counts.stale ||
      b.counts.proved - a.counts.proved ||
      b.counts.total - a.counts.total,
  );
  const paragraphs = [
    `${MARKDOWN_REPORT_MARKER}\n## Specs: ${formatReportHeadline(report)}`,
    ...(report.range ? formatRangeSections(report.range) : []),
    ...(counts.total > 0 ? [`Source of truth: ${formatStatusCounts(counts)}.`] : []),
    ...(scenarios.some(({ status }) => status.state === 'stale')
      ? ['A stale verdict is from an older spec or older code, and proves nothing.']
      : []),
    ...formatSection('Failing', failingScenarios, ({ scenario, status, change, projectPrefix }) => {
      const { testCase, lastResult } = status.results.find(({ state }) => state === 'failing') ?? {};
      const detail = lastResult?.step?.text ?? lastResult?.message;
      const origin = change === undefined ? '' : ` in the change ${formatCodeSpan(change)}`;
      return `- ${formatCodeSpan(testCase?.name ?? scenario.name)}${origin} (${formatCodeSpan(projectPrefix + formatLocation(testCase ?? scenario))}): ${lastResult?.status}${detail ? `, ${formatCodeSpan(detail)}` : ''}`;
    }),
    ...formatSection(
      'Errors',
      listReportErrors(report),
      (diagnostic) =>
        `- ${diagnostic.file ? `${formatCodeSpan(formatLocation(diagnostic))}: ` : ''}${formatCodeSpan(diagnostic.message)}`,
    ),
    ...formatSection(
      'Active changes',
      report.changes,
      formatChangeRow,
      formatTableHeader(['Change', 'Ready', 'Tasks', 'Scenarios', 'Notes']),
    ),
    ...formatSection(
      'Capabilities',
      capabilities,
      (capability) =>
        formatTableRow([formatCodeSpan(capability.name), ...states.map((state) => capability.counts[state])]),
      formatTableHeader(['Capability', ...states.map((state) => SCENARIO_STATE_LABELS[state])]),
    ),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
