import { toDiagnostics } from '@specsource/engine/platform/operation-error';
import { NO_PROJECT_CODE } from '@specsource/engine/use-cases/projects/open-project';
import { getProjectSummary, relocateProjectSummary } from '@specsource/engine/use-cases/queries/project-summary';
import { renderError } from '../output/command-output.ts';
import { NO_PROJECT_OUTPUT, renderProjectSummary } from '../output/renderers/view.ts';
import { defineCommand } from './shared/command.ts';
import { RECURSIVE_OPTION } from './shared/options.ts';
import { runOperationInProjects } from './shared/run-operation.ts';

export const VIEW_COMMAND = defineCommand<{ recursive?: boolean }>({
  usage: 'view',
  summary: 'Show a summary of the project, as "spec" alone does',
  options: [RECURSIVE_OPTION],
  run: (invocation) =>
    runOperationInProjects(invocation, getProjectSummary, relocateProjectSummary, renderProjectSummary).catch(
      (error: unknown) => (toDiagnostics(error)[0]?.code === NO_PROJECT_CODE ? NO_PROJECT_OUTPUT : renderError(error)),
    ),
});
