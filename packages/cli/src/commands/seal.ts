import { relocateSealResult, sealChange } from '@specsource/engine/use-cases/testing/seal';
import { renderSealResult } from '../output/renderers/seal.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const SEAL_COMMAND = defineCommand({
  usage: 'seal [change]',
  summary: "See a change's new scenarios fail, and freeze them with their steps",
  argumentKind: 'changes',
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => sealChange(project, { change: invocation.args[0] }),
      relocateSealResult,
      renderSealResult,
    ),
});
