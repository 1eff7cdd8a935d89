import { getStatus, relocateStatusResult } from '@specsource/engine/use-cases/queries/status';
import { renderStatusResult } from '../output/renderers/status.ts';
import { defineCommand } from './shared/command.ts';
import { CHANGE_OPTION, SCHEMA_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const STATUS_COMMAND = defineCommand<{ change?: string; all?: boolean; schema?: string }>({
  usage: 'status [change]',
  summary: 'Show which artefacts of a change are done',
  argumentKind: 'changes',
  options: [CHANGE_OPTION, { flags: '--all', description: 'every active change' }, SCHEMA_OPTION],
  run(invocation) {
    const { args, options } = invocation;
    const change = options.change ?? args[0];
    return runOperation(
      invocation,
      (project) => getStatus(project, { change }),
      relocateStatusResult,
      (result, project) => renderStatusResult(result, project, options.all === true && change === undefined),
    );
  },
});
