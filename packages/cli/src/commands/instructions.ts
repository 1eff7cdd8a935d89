import { getInstructions, relocateInstructionsResult } from '@specsource/engine/use-cases/queries/instructions';
import { renderInstructions } from '../output/renderers/instructions.ts';
import { defineCommand } from './shared/command.ts';
import { CHANGE_OPTION, SCHEMA_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const INSTRUCTIONS_COMMAND = defineCommand<{ change?: string; schema?: string }>({
  usage: 'instructions [artifact]',
  summary: 'Print how to write an artefact, or how to apply or archive',
  options: [CHANGE_OPTION, SCHEMA_OPTION],
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => getInstructions(project, { ...invocation.options, topic: invocation.args[0] }),
      relocateInstructionsResult,
      renderInstructions,
    ),
});
