import { type MutateOptions, mutateScenarios, relocateMutateResult } from '@specsource/engine/use-cases/testing/mutate';
import { renderMutateResult } from '../output/renderers/mutate.ts';
import { defineCommand } from './shared/command.ts';
import { FILTER_OPTIONS, PARALLEL_OPTION, STRICT_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const MUTATE_COMMAND = defineCommand<MutateOptions & { name?: string[] }>({
  usage: 'mutate [change]',
  summary: 'Change each value of each scenario, to prove that the tests can fail',
  argumentKind: 'changes',
  options: [STRICT_OPTION, ...FILTER_OPTIONS, PARALLEL_OPTION],
  examples: ['mutate', 'mutate add-voting --strict'],
  run: (invocation) =>
    runOperation(
      invocation,
      (project) =>
        mutateScenarios(project, {
          ...invocation.options,
          change: invocation.args[0],
          names: invocation.options.name,
        }),
      relocateMutateResult,
      renderMutateResult,
    ),
});
