import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import { isFailure } from '@specsource/core/testing/test-result';
import { serializeScenarioResult, serializeSupersededScenario } from '@specsource/engine/library/suite-result';
import { serializeVerifySummary } from '@specsource/engine/library/verify-api';
import type { Project } from '@specsource/engine/project/project';
import { createProjectLineReader, getRepositoryPrefix } from '@specsource/engine/use-cases/checking/check';
import type { ProjectResult } from '@specsource/engine/use-cases/projects/run-in-projects';
import type { VerifyResult } from '@specsource/engine/use-cases/workflow/verify';
import { formatGitHubAnnotations } from '../ci-formats.ts';
import type { CommandOutput } from '../command-output.ts';
import { formatRangeCoverage } from '../coverage.ts';
import { formatDiagnosticCounts, formatDiagnostics } from '../diagnostics.ts';
import { formatFailures, formatRunOutput, formatSuiteSummary, formatSupersededScenarios } from '../suite-result.ts';
import { joinLines } from '../text.ts';
import { renderProjectResults } from './monorepo.ts';
import { formatSkippedChanges } from './test.ts';

export type VerifyFormat = 'text' | 'github';

const MAX_LISTED_COUNT = 10;

const listScenarioErrors = ({ suite }: VerifyResult): Diagnostic[] =>
  (suite?.scenarios ?? [])
    .filter(isFailure)
    .map(({ name, status, message, file, line }) =>
      createError('red-suite', `"${name}" does not pass: its status is ${status}.`, { file, line }, message),
    );

export function renderVerifyResult(result: VerifyResult, project: Project, format?: VerifyFormat): CommandOutput {
  const { ok, since, skippedChanges, suite, neverFailed, coverage, next, diagnostics } = result;
  const subject = since === undefined ? 'The project' : `The range after ${since}`;
  return {
    ok,
    json: {
      ...serializeVerifySummary(result),
      scenarios: suite?.scenarios.map(serializeScenarioResult) ?? [],
      leftOut: suite?.supersededScenarios.map(serializeSupersededScenario) ?? [],
      unproved: suite?.unprovedCount,
    },
    diagnostics,
    formatDiagnostics: (colors) =>
      format === 'github'
        ? formatGitHubAnnotations([...diagnostics, ...listScenarioErrors(result)], getRepositoryPrefix(project))
        : formatDiagnostics(diagnostics, colors, { readLine: createProjectLineReader(project) }),
    formatText: (colors) => [
      ...(suite
        ? [formatRunOutput(suite, colors), formatFailures(suite, colors), formatSupersededScenarios(suite, colors)]
        : []),
      ...(coverage ? formatRangeCoverage(coverage, { colors, maxCount: MAX_LISTED_COUNT }, true) : []),
      joinLines([
        formatSkippedChanges(skippedChanges),
        skippedChanges.length > 0 && 'To verify one of them, run "spec verify <change>".',
        neverFailed.length > 0 && `Never seen to fail: ${truncateList(20, neverFailed).join('; ')}.`,
        suite ? formatSuiteSummary(suite, colors) : 'The suite did not run.',
        (ok ? colors.green : colors.red)(
          `${subject} ${ok ? 'passes' : 'fails'}, with ${formatDiagnosticCounts(diagnostics)}${suite?.isSuccessful === false ? ' and a failing suite' : ''}.`,
        ),
        // A CI job that passes leaves nothing to run.
        !(ok && format === 'github') && `Next: ${colors.cyan(next.command)}  ${colors.dim(`(${next.reason})`)}`,
      ]),
    ],
  };
}

/** Renders the results of several projects, whose paths are relative to `rootProject`. */
export const renderMonorepoVerifyResults = (
  projectResults: readonly ProjectResult<VerifyResult>[],
  rootProject: Project,
  format?: VerifyFormat,
): CommandOutput => ({
  ...renderProjectResults(projectResults, (result) => renderVerifyResult(result, rootProject, format)),
  formatDiagnostics: () =>
    format === 'github'
      ? formatGitHubAnnotations(
          projectResults.flatMap(({ errorDiagnostics = [] }) => errorDiagnostics),
          getRepositoryPrefix(rootProject),
        )
      : '',
});
