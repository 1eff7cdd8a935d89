import { combineRangeCoverages } from '../coverage/range-coverage.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { RangeSummary } from '../policy/range/scenario-changes.ts';
import type { Report } from './report-model.ts';
import { sumStatusCounts } from './scenario-status.ts';

/**
 * Prefixes each capability and change name in `range` with `projectPrefix`, the directory of one project in a monorepo.
 */
export function prefixRangeSummary(projectPrefix: string, range: RangeSummary): RangeSummary {
  const prefixNames = (names: readonly string[]): string[] => names.map((name) => projectPrefix + name);
  const prefixCapabilities = <Entry extends { capability: string }>(entries: readonly Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, capability: projectPrefix + entry.capability }));
  return {
    ...range,
    scenarios: prefixCapabilities(range.scenarios),
    links: prefixCapabilities(range.links),
    resolvedConflicts: prefixCapabilities(range.resolvedConflicts),
    archived: prefixNames(range.archived),
    reverted: prefixNames(range.reverted),
    abandoned: prefixNames(range.abandoned),
    active: prefixNames(range.active),
    coverage: range.coverage && {
      ...range.coverage,
      scenarios: prefixCapabilities(range.coverage.scenarios),
      unmeasuredScenarios: prefixCapabilities(range.coverage.unmeasuredScenarios),
    },
  };
}

function combineRanges(ranges: readonly RangeSummary[]): RangeSummary | undefined {
  const concatField = <Key extends Exclude<keyof RangeSummary, 'since' | 'store' | 'implementsChange' | 'coverage'>>(
    key: Key,
  ): RangeSummary[Key] => ranges.flatMap((range): unknown[] => range[key]) as RangeSummary[Key];
  // Each project's range covers all code in the repository, so a change in any project accounts for that code.
  const implementsChange = ranges.some((range) => range.implementsChange);
  return (
    ranges[0] && {
      since: ranges[0].since,
      store: ranges.every(({ store }) => store) ? ranges[0].store : undefined,
      scenarios: concatField('scenarios'),
      links: concatField('links'),
      resolvedConflicts: concatField('resolvedConflicts'),
      archived: concatField('archived'),
      reverted: concatField('reverted'),
      abandoned: concatField('abandoned'),
      active: concatField('active'),
      overridden: concatField('overridden'),
      implementsChange,
      codeWithoutChange: implementsChange ? [] : [...new Set(concatField('codeWithoutChange'))],
      coverage: combineRangeCoverages(ranges.flatMap(({ coverage }) => coverage ?? [])),
    }
  );
}

/** Combines the `reports` of the projects in a monorepo. `errors` are from the projects that could not be read. */
export function combineReports(
  metadata: Pick<Report, 'project' | 'generatedAt'>,
  reports: readonly Report[],
  errors: readonly Diagnostic[],
): Report {
  const capabilities = reports.flatMap((report) => report.capabilities);
  return {
    ...metadata,
    commit: reports[0]?.commit,
    capabilities,
    changes: reports.flatMap(({ changes }) => changes),
    archive: reports.flatMap(({ archive }) => archive).sort((a, b) => (a.date ?? '').localeCompare(b.date ?? '')),
    errors: [...errors, ...reports.flatMap((report) => report.errors)],
    range: combineRanges(reports.flatMap(({ range }) => range ?? [])),
    code: reports.flatMap(({ code }) => code),
    counts: sumStatusCounts(reports.map(({ counts }) => counts)),
    headlineCounts: sumStatusCounts(reports.map(({ headlineCounts }) => headlineCounts)),
  };
}
