import path from 'node:path';
import { findProjectRoot } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { createOperationError } from '../../platform/operation-error.ts';
import { parseScenarioAddress } from '../../project/link-targets.ts';
import { relocateTraceResult, type TraceOptions, type TraceResult, traceProject } from '../trace/trace.ts';
import { findTargetFile } from '../trace/trace-target.ts';
import { filterProjectsByItem, type ProjectResult, runInProjects } from './run-in-projects.ts';

/**
 * Traces in the projects of a monorepo, one after another. A file is traced in the project that contains it, or in all of
 * them if none does. A capability is traced in the projects that have it.
 */
export async function traceProjects(
  environment: Environment,
  directories: readonly string[],
  options: TraceOptions,
): Promise<ProjectResult<TraceResult>[]> {
  const { cwd } = environment;
  const { target = '', since } = options;
  const file = findTargetFile([cwd], target);
  if (file === undefined && /^[^#]*\.\w+(:\d+)*$/.test(target))
    throw createOperationError('unknown-file', `There is no file "${target}".`, 'Give its path from this directory.');
  const owner = file && findProjectRoot(path.dirname(file));
  const owners = directories.filter((directory) => path.resolve(cwd, directory) === owner);
  const capability = file === undefined && target !== '' ? parseScenarioAddress(target)[0] : undefined;
  return runInProjects(
    environment,
    owners.length > 0 ? owners : await filterProjectsByItem(environment, directories, capability),
    (project) => traceProject(project, options),
    relocateTraceResult,
    { since, concurrency: 1 },
  );
}
