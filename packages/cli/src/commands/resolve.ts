import { toSpecProject } from '@specsource/engine/project/project';
import { relocateResolveResult, resolveConflicts } from '@specsource/engine/use-cases/collaboration/resolve';
import { renderResolveResult } from '../output/renderers/resolve.ts';
import { defineCommand } from './shared/command.ts';
import { runOperationInProjects } from './shared/run-operation.ts';

export const RESOLVE_COMMAND = defineCommand<{ recursive?: boolean }>({
  usage: 'resolve',
  summary: 'Resolve a git merge, rebase or cherry-pick that stopped in specs, features or lock files',
  run: (invocation) =>
    runOperationInProjects(
      invocation,
      (project) => resolveConflicts(toSpecProject(project)),
      relocateResolveResult,
      renderResolveResult,
    ),
});
