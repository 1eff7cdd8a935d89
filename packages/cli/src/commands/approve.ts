import { approveChange, relocateApproveResult } from '@specsource/engine/use-cases/testing/approve';
import { renderApproveResult } from '../output/renderers/approve.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const APPROVE_COMMAND = defineCommand({
  usage: 'approve [change]',
  summary: "As a person, freeze a change's scenarios",
  argumentKind: 'changes',
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => approveChange(project, { change: invocation.args[0] }),
      relocateApproveResult,
      renderApproveResult,
    ),
});
