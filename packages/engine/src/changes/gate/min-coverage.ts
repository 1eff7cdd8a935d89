import {
  formatExecutedLineCount,
  formatLineRange,
  type RangeCoverage,
  rankUnexecutedRanges,
} from '@specsource/core/coverage/range-coverage';
import { formatScenarioName } from '@specsource/core/coverage/traced-scenario';
import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { isSuccessfulRun } from '@specsource/core/testing/test-result';
import { createRunCoverageIndex, toTracedScenarios } from '../../coverage/load-coverage-index.ts';
import { readSettingsAtCommit } from '../../guard/zone-policy.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { findDefaultRevision } from '../range/default-range.ts';
import { measureRange } from '../range/measure-range.ts';
import { PullRequest } from '../range/pull-request.ts';
import { hasProof } from './run-range.ts';
import type { SuiteRun } from './superseded-scenarios.ts';

const MAX_LISTED_COUNT = 8;

export interface CoverageGateResult {
  coverage?: RangeCoverage;
  diagnostics: Diagnostic[];
}

/** The setting is read from the base revision, so that the range cannot lower it. */
async function readMinCoverage({ repository }: ProjectContext, revision: string): Promise<number | undefined> {
  const settings = repository && (await readSettingsAtCommit(repository, revision));
  return settings?.isValid('verify') ? settings.get('verify').min_coverage : undefined;
}

/** Describes the scenarios that may execute changed lines without a record of it. */
function listDoubts(
  context: ProjectContext,
  coverage: RangeCoverage,
  { suite }: SuiteRun,
  pullRequest: PullRequest,
): string[] {
  const mergedNames = new Set(suite.mergeResult.results.map(({ change }) => change.name));
  const skippedChanges = pullRequest.listTouchedChanges().filter(({ name }) => !mergedNames.has(name));
  return [
    ...coverage.unmeasuredScenarios.map(
      (scenario) => `"${formatScenarioName(scenario)}" is not measured. ${scenario.reason}`,
    ),
    ...skippedChanges.flatMap((change) =>
      change.getStage() !== 'proposed' && hasProof(context, change)
        ? `The scenarios of "${change.name}" did not run.`
        : [],
    ),
  ];
}

function checkMinCoverage(coverage: RangeCoverage, minCoverage: number, doubts: string[], since: string): Diagnostic[] {
  const { changedLineCount, executedLineCount, unmeasuredFiles } = coverage;
  const unmeasuredWarnings = unmeasuredFiles
    .slice(0, 1)
    .map((file) =>
      createWarning(
        'not-measured',
        `verify.min_coverage is not applied to the changed files that are not measured: ${truncateList(MAX_LISTED_COUNT, unmeasuredFiles).join(', ')}.`,
        getFileLocation(file),
        'Run "spec doctor" to see what each runner records.',
      ),
    );
  const ranges = rankUnexecutedRanges(coverage.unexecuted);
  if (!ranges[0] || 100 * executedLineCount >= minCoverage * changedLineCount) return unmeasuredWarnings;
  const location = { file: ranges[0].file, line: ranges[0].line };
  const message = `${formatExecutedLineCount(coverage)}, and verify.min_coverage requires ${minCoverage}%.`;
  const rangeList = truncateList(MAX_LISTED_COUNT, ranges.map(formatLineRange)).join(', ');
  const diagnostic =
    doubts.length > 0
      ? createWarning(
          'not-measured',
          `${message} It is not enforced, because scenarios without a record may execute the rest: ${rangeList}.`,
          location,
          truncateList(MAX_LISTED_COUNT, doubts).join('\n'),
        )
      : createError(
          'low-coverage',
          `${message} No scenario executes ${rangeList}.`,
          location,
          `Add scenarios for these lines, or remove the code that no requirement needs. "spec trace --since ${quoteShellArgument(since)}" lists them all.`,
        );
  return [diagnostic, ...unmeasuredWarnings];
}

/**
 * Measures `givenRange`, and applies `verify.min_coverage` if the suite passed. Without `givenRange`, the default range is
 * measured only if it has that setting.
 */
export async function runCoverageGate(
  context: ProjectContext,
  suiteRun: SuiteRun,
  givenRange?: PullRequest,
): Promise<CoverageGateResult> {
  const { runResult } = suiteRun;
  const since = givenRange?.range.since ?? (await findDefaultRevision(context.repository));
  const minCoverage = since === undefined ? undefined : await readMinCoverage(context, since);
  if (since === undefined || (!givenRange && !minCoverage)) return { diagnostics: [] };
  const pullRequest = givenRange ?? (await PullRequest.open(context, since));
  const scenarios = toTracedScenarios(runResult.results.map(({ testCase }) => testCase));
  const coverage = await measureRange(context, createRunCoverageIndex(context, scenarios, runResult), pullRequest);
  return {
    coverage,
    // A failing scenario stops early, so its coverage is no evidence.
    diagnostics:
      minCoverage && isSuccessfulRun(runResult)
        ? checkMinCoverage(coverage, minCoverage, listDoubts(context, coverage, suiteRun, pullRequest), since)
        : [],
  };
}
