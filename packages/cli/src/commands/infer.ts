import { inferFromExamples, relocateInferResult } from '@specsource/engine/use-cases/import/infer';
import { renderInferResult } from '../output/renderers/infer.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const INFER_COMMAND = defineCommand<{ change?: string }>({
  usage: 'infer <capability>',
  summary: 'State the simplest rule that the examples support, and ask about their gaps',
  options: [{ flags: '--change <name>', description: "read this change's delta, not the source of truth" }],
  examples: ['infer voting', 'infer voting --change change-vote'],
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => inferFromExamples(project, { ...invocation.options, capability: invocation.args[0] ?? '' }),
      relocateInferResult,
      renderInferResult,
    ),
});
