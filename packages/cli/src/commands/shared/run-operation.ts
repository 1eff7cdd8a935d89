// Runs a command's operation in one project, or in each project of a monorepo.

import { truncateList } from '@specsource/core/model/names';
import type { Environment } from '@specsource/engine/platform/environment';
import { createOperationError } from '@specsource/engine/platform/operation-error';
import { quoteShellArgument } from '@specsource/engine/platform/shell-quoting';
import type { Project } from '@specsource/engine/project/project';
import { runRelocatedOperation } from '@specsource/engine/project/relocation';
import type { Relocator } from '@specsource/engine/project/relocator';
import { NO_PROJECT_CODE, requireProject } from '@specsource/engine/use-cases/projects/open-project';
import { listTargetProjects, runInProjects } from '@specsource/engine/use-cases/projects/run-in-projects';
import type { CommandOutput } from '../../output/command-output.ts';
import { renderProjectResults } from '../../output/renderers/monorepo.ts';
import type { Invocation } from './command.ts';

/** Returns the current project. At the root of a monorepo, throws an error that lists the `-C` choices. */
export async function requireOneProject(environment: Environment, schema?: string): Promise<Project> {
  const projectDirectories = await listTargetProjects(environment);
  if (!projectDirectories) return requireProject(environment, schema);
  const choices = truncateList(
    10,
    projectDirectories.map((directory) => `-C ${quoteShellArgument(directory.slice(0, -1))}`),
  );
  throw createOperationError(
    NO_PROJECT_CODE,
    'This command requires one project, and the current directory is not in a project.',
    `Add one of: ${choices.join(', ')}.`,
  );
}

/** Runs `operation` in the current project, relocates the paths in its result, and renders it. */
export async function runOperation<Result>(
  { environment, options }: Invocation<object>,
  operation: (project: Project) => Result | Promise<Result>,
  relocator: Relocator<Result>,
  render: (result: Result, project: Project) => CommandOutput,
): Promise<CommandOutput> {
  const project = await requireOneProject(environment, (options as { schema?: string }).schema);
  return render(await runRelocatedOperation(project, operation, relocator), project);
}

/** Like `runOperation`, but runs in every project at the root of a monorepo or with `--recursive`. */
export async function runOperationInProjects<Result>(
  invocation: Invocation<{ recursive?: boolean }>,
  operation: (project: Project) => Result | Promise<Result>,
  relocator: Relocator<Result>,
  render: (result: Result, project: Project) => CommandOutput,
): Promise<CommandOutput> {
  const { environment, options } = invocation;
  const projectDirectories = await listTargetProjects(environment, options.recursive);
  return projectDirectories
    ? renderProjectResults(await runInProjects(environment, projectDirectories, operation, relocator), render)
    : runOperation(invocation, operation, relocator, render);
}
