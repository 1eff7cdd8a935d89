import {
  type ContextOptions,
  getStoreContext,
  relocateContextResult,
} from '@specsource/engine/use-cases/queries/store-context';
import { renderError } from '../output/command-output.ts';
import { renderStoreContext } from '../output/renderers/context.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const CONTEXT_COMMAND = defineCommand<ContextOptions>({
  usage: 'context',
  summary: 'Show the directory that the specs are in, and the stores that they refer to',
  options: [
    { flags: '--code-workspace <file>', description: 'write a VS Code workspace of those directories' },
    { flags: '--force', description: 'replace that file' },
  ],
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => getStoreContext(project, invocation.options),
      relocateContextResult,
      renderStoreContext,
    ).catch((error: unknown) => renderError(error, { root: null, members: [] })),
});
