import { formatCount, truncateList } from '@specsource/core/model/names';
import { BASELINE_FILE } from '@specsource/core/model/project-paths';
import { formatResolvedConflict } from '@specsource/core/policy/range/scenario-changes';
import { serializeBaselineCounts, serializeResolvedConflict } from '@specsource/engine/library/check-api';
import type { Project } from '@specsource/engine/project/project';
import {
  type CheckOptions,
  type CheckResult,
  createProjectLineReader,
  getRepositoryPrefix,
} from '@specsource/engine/use-cases/checking/check';
import type { ProjectResult } from '@specsource/engine/use-cases/projects/run-in-projects';
import { formatGitHubAnnotations, toSarif } from '../ci-formats.ts';
import type { CommandOutput } from '../command-output.ts';
import { formatDiagnosticCounts, formatDiagnostics } from '../diagnostics.ts';
import { joinLines } from '../text.ts';
import { renderProjectResults } from './monorepo.ts';

export interface CheckDisplayOptions extends Pick<CheckOptions, 'item' | 'fix'> {
  format?: 'text' | 'json' | 'sarif' | 'github';
  verbose?: boolean;
}

export function renderCheckResult(
  { ok, diagnostics, fixed, removed, baseline, acceptedConflicts = [], checked }: CheckResult,
  project: Project,
  { item = '', fix, format, verbose }: CheckDisplayOptions,
): CommandOutput {
  const subject = checked
    ? `${formatCount(checked.capabilities, 'capability', 'capabilities')} and ${formatCount(checked.changes, 'change')}`
    : `"${item.replace(/\s/g, ' ')}"`;
  return {
    ok,
    json: {
      ...(fix && { fixed, removed }),
      baseline: baseline && serializeBaselineCounts(baseline),
      settled: acceptedConflicts.length > 0 ? acceptedConflicts.map(serializeResolvedConflict) : undefined,
    },
    document:
      format === 'sarif'
        ? toSarif(
            diagnostics,
            getRepositoryPrefix(project),
            project.environment.installation.version,
            createProjectLineReader(project),
          )
        : undefined,
    diagnostics,
    formatDiagnostics: (colors) =>
      format === 'github'
        ? formatGitHubAnnotations(diagnostics, getRepositoryPrefix(project))
        : formatDiagnostics(diagnostics, colors, { verbose, readLine: createProjectLineReader(project) }),
    formatText: (colors) => [
      truncateList(
        20,
        fixed.map((file) => `${removed.includes(file) ? 'removed' : 'updated'} ${file}`),
      ).join('\n'),
      joinLines(
        acceptedConflicts.map((conflict) => `resolved by hand, after a conflict: ${formatResolvedConflict(conflict)}`),
      ),
      (ok ? colors.green : colors.red)(`Checked ${subject}: ${formatDiagnosticCounts(diagnostics)}.`),
      baseline &&
        colors.dim(
          joinLines([
            `${BASELINE_FILE} suppresses ${formatCount(baseline.errors, 'more error')} and ${formatCount(baseline.warnings, 'warning')}. "spec check <item>" shows an item's own.`,
            baseline.resolved > 0 &&
              `${baseline.resolved} of its entries no longer occur. "spec check --baseline" drops them.`,
          ]),
        ),
    ],
  };
}

/**
 * Renders the check results of several projects. Paths are relative to `rootProject`, so one SARIF document or one list
 * of annotations covers all projects.
 */
export function renderMonorepoCheckResults(
  projectResults: readonly ProjectResult<CheckResult>[],
  rootProject: Project,
  displayOptions: CheckDisplayOptions,
): CommandOutput {
  const mergedOutput = renderProjectResults(projectResults, (result) =>
    renderCheckResult(result, rootProject, {
      ...displayOptions,
      format: displayOptions.format === 'github' ? 'github' : 'text',
    }),
  );
  const diagnostics = mergedOutput.diagnostics ?? [];
  const operationErrors = projectResults.flatMap(({ errorDiagnostics = [] }) => errorDiagnostics);
  return {
    ...mergedOutput,
    document: renderCheckResult(
      { ok: mergedOutput.ok, diagnostics, fixed: [], removed: [] },
      rootProject,
      displayOptions,
    ).document,
    formatDiagnostics: () =>
      displayOptions.format === 'github'
        ? formatGitHubAnnotations(operationErrors, getRepositoryPrefix(rootProject))
        : '',
  };
}
