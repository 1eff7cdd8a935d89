import { hasErrors } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import type { RangeSummary } from '@specsource/core/policy/range/scenario-changes';
import { getCodeReport } from '@specsource/core/report/code-model';
import {
  countDoneTasks,
  listReportErrors,
  listReportScenarios,
  type Report,
} from '@specsource/core/report/report-model';
import { formatStatusCounts } from '@specsource/core/report/scenario-status';
import { serializeResolvedConflict } from '@specsource/engine/library/check-api';
import type { ReportOptions, ReportResult } from '@specsource/engine/use-cases/report/report';
import type { CommandOutput } from '../command-output.ts';
import { formatDiagnostics } from '../diagnostics.ts';
import type { JsonFields } from '../json.ts';
import { serializeScenarioCounts } from '../scenario-counts.ts';
import { formatFailures, formatRunOutput, formatSuiteSummary } from '../suite-result.ts';
import { joinLines } from '../text.ts';
import { serializeCodeReport } from './report-code.ts';

const serializeRangeSummary = (range: RangeSummary): JsonFields => ({
  since: range.since,
  store: range.store,
  overridden: range.overridden.length > 0 ? range.overridden : undefined,
  scenarios: range.scenarios.map((scenario) => ({
    capability: scenario.capability,
    requirement: scenario.requirement,
    name: scenario.name,
    file: scenario.file,
    line: scenario.line,
    wasUnproved: scenario.wasUnproved,
    kind: scenario.kind,
    isBackground: scenario.isBackground,
    proposedBy: scenario.proposedBy,
  })),
  links: range.links.map((link) => ({
    kind: link.kind,
    capability: link.capability,
    name: link.name,
    tests: link.tests,
    reason: link.reason,
  })),
  settled: range.resolvedConflicts.map(serializeResolvedConflict),
  archived: range.archived,
  reverted: range.reverted,
  givenUp: range.abandoned,
  active: range.active,
  codeWithoutChange: range.codeWithoutChange,
});

function serializeReport(report: Report): JsonFields {
  const codeReport = getCodeReport(report.code);
  return {
    range: report.range && serializeRangeSummary(report.range),
    counts: serializeScenarioCounts(report.counts),
    headline: { ...serializeScenarioCounts(report.headlineCounts), errors: listReportErrors(report).length },
    capabilities: report.capabilities.map(({ name, counts }) => ({ name, counts: serializeScenarioCounts(counts) })),
    changes: report.changes.map((change) => ({
      name: change.name,
      stage: change.stage,
      readiness: { state: change.readiness.state, reason: change.readiness.reason, command: change.readiness.command },
      tasks: { total: change.tasks.length, complete: countDoneTasks(change) },
      approval: change.approval.state,
      seal: change.seal.state,
      overlaps: change.overlaps.map((overlap) => ({
        capability: overlap.capability,
        requirement: overlap.requirement,
        changes: overlap.changes,
      })),
      counts: serializeScenarioCounts(change.counts),
    })),
    scenarios: listReportScenarios(report).map(
      ({ id, spec, requirement, scenario, status, change, projectPrefix }) => ({
        project: projectPrefix.slice(0, -1) || undefined,
        capability: spec.capability,
        requirement: requirement?.name ?? '',
        name: scenario.name,
        file: projectPrefix + scenario.file,
        line: scenario.line,
        change,
        proof: status.results[0]?.testCase.link ? 'link' : scenario.proof,
        state: status.state,
        anchor: id,
      }),
    ),
    code: codeReport && serializeCodeReport(codeReport),
  };
}

export function renderReportResult(result: ReportResult, { run, format = 'html' }: ReportOptions): CommandOutput {
  const { ok, report, text, file, suites, runDiagnostics, recovered } = result;
  const errors = listReportErrors(report);
  const json = { format, ...(file === undefined ? { markdown: text } : { file }), ...serializeReport(report) };
  const baseOutput = { ok, json, diagnostics: [...runDiagnostics, ...errors] };
  if (file === undefined) return { ...baseOutput, formatDiagnostics: () => '', formatText: () => [text] };

  const { counts, headlineCounts } = report;
  const summaryLines = [
    recovered && `Finished the interrupted "${recovered}" first.`,
    `Wrote ${file}: ${formatCount(counts.total, 'scenario')} in the source of truth${counts.total > 0 ? `, ${formatStatusCounts(counts)}` : ''}.`,
    formatStatusCounts(headlineCounts) !== formatStatusCounts(counts) &&
      `With the changes being built: ${formatStatusCounts(headlineCounts)}.`,
    !run && counts.stale + counts.unrun > 0 && '"spec report --run" runs the suite first.',
    errors.length > 0 &&
      !hasErrors(runDiagnostics) &&
      `It lists ${formatCount(errors.length, 'error')}. See "spec check".`,
  ];
  return {
    ...baseOutput,
    formatDiagnostics: (colors) => formatDiagnostics(runDiagnostics, colors),
    formatText: (colors) => [
      ...suites.flatMap((suite) => [
        suite.runErrors.length > 0 && formatRunOutput(suite, colors),
        formatFailures(suite, colors, 10),
        formatSuiteSummary(suite, colors),
      ]),
      run && suites.length === 0 && 'The suite did not run.',
      joinLines(summaryLines),
    ],
  };
}
