import { rebaseChange, relocateRebaseResult } from '@specsource/engine/use-cases/collaboration/rebase';
import { renderRebaseResult } from '../output/renderers/rebase.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const REBASE_COMMAND = defineCommand({
  usage: 'rebase [change]',
  summary: 'Bring a change up to date with the source of truth, marking any conflict',
  argumentKind: 'changes',
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => rebaseChange(project, { change: invocation.args[0] }),
      relocateRebaseResult,
      renderRebaseResult,
    ),
});
