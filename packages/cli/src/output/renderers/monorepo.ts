// Merges the output of a monorepo's projects into one `CommandOutput`.

import { deduplicateDiagnostics, getFileLocation } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import { OPENSPEC_DIRECTORY } from '@specsource/core/model/project-paths';
import { isMapping } from '@specsource/core/parser/yaml';
import type { Project } from '@specsource/engine/project/project';
import type { ProjectResult } from '@specsource/engine/use-cases/projects/run-in-projects';
import type { CommandOutput } from '../command-output.ts';
import { formatDiagnostics } from '../diagnostics.ts';
import type { JsonFields, JsonValue } from '../json.ts';

const getProjectLabel = ({ directory }: ProjectResult<unknown>): string => directory.slice(0, -1) || '.';

const SKIPPED_MESSAGE = 'Skipped: the range changes nothing that it may read.';

function renderProjectResult<Result>(
  { project, result, errorDiagnostics }: ProjectResult<Result>,
  render: (result: Result, project: Project) => CommandOutput,
): CommandOutput {
  if (result !== undefined) return render(result, project);
  return errorDiagnostics
    ? { ok: false, diagnostics: errorDiagnostics, formatText: () => [] }
    : { ok: true, json: { skipped: true }, formatText: () => [SKIPPED_MESSAGE] };
}

/** Concatenates arrays with the same key, and adds `project` to each object in them. Other keys go under `projects`. */
function mergeJson(outputs: readonly (CommandOutput & { project: string })[]): JsonFields {
  const lists: Record<string, JsonValue[]> = {};
  const projects = outputs.map(({ project, ok, json = {} }) => {
    const entriesByIsList = Map.groupBy(
      Object.entries(json),
      ([key, value]) => key !== 'status' && Array.isArray(value),
    );
    for (const [key, list] of (entriesByIsList.get(true) ?? []) as [string, JsonValue[]][])
      lists[key] = (lists[key] ?? []).concat(list.map((item) => (isMapping(item) ? { project, ...item } : item)));
    return { ...Object.fromEntries(entriesByIsList.get(false) ?? []), project, ok };
  });
  return { projects, ...lists };
}

export function renderProjectResults<Result>(
  projectResults: readonly ProjectResult<Result>[],
  render: (result: Result, project: Project) => CommandOutput,
): CommandOutput {
  const outputs = projectResults.map((projectResult) => ({
    ...renderProjectResult(projectResult, render),
    project: getProjectLabel(projectResult),
  }));
  const failedProjects = outputs.flatMap(({ ok, project }) => (ok ? [] : project));
  const skippedCount = projectResults.filter(({ isSkipped }) => isSkipped).length;
  const summary = `${formatCount(outputs.length, 'project')}${skippedCount > 0 ? `, ${skippedCount} skipped` : ''}${failedProjects.length > 0 ? `. Failed: ${failedProjects.join(', ')}` : ''}.`;
  return {
    ok: failedProjects.length === 0,
    json: mergeJson(outputs),
    // A diagnostic without a file gets its project's location, so that deduplication keeps one for each project.
    diagnostics: outputs.flatMap(({ project, diagnostics = [] }) =>
      diagnostics.map((diagnostic) => ({
        ...diagnostic,
        project,
        ...(diagnostic.file === '' && getFileLocation(`${project}/${OPENSPEC_DIRECTORY}`)),
      })),
    ),
    formatDiagnostics: () => '',
    formatText: (colors) => [
      ...outputs.flatMap((output) => [
        colors.bold(`== ${output.project}`),
        output.formatDiagnostics?.(colors) ??
          formatDiagnostics(deduplicateDiagnostics(output.diagnostics ?? []), colors),
        ...output.formatText(colors),
      ]),
      (failedProjects.length > 0 ? colors.red : colors.green)(summary),
    ],
  };
}
