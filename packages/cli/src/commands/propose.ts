import type { DeltaRequest } from '@specsource/engine/changes/plan-deltas';
import { createUsageError } from '@specsource/engine/platform/operation-error';
import { proposeChange, relocateProposeResult } from '@specsource/engine/use-cases/workflow/propose';
import { proposeRevert, relocateRevertResult } from '@specsource/engine/use-cases/workflow/revert';
import { renderProposeResult, renderRevertResult } from '../output/renderers/propose.ts';
import { defineCommand } from './shared/command.ts';
import { SCHEMA_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const PROPOSE_COMMAND = defineCommand<
  DeltaRequest & { specs: boolean; schema?: string; quick?: string; revert?: string }
>({
  usage: 'propose <change>',
  summary: 'Start a change, and print what to write',
  options: [
    {
      flags: '--add <capability>',
      description: 'add requirements to this capability, new or not',
      valueType: 'list',
    },
    {
      flags: '--modify <capability#requirement>',
      description: 'copy in this requirement to edit',
      valueType: 'list',
    },
    { flags: '--quick <why>', description: 'make a change that needs only its delta' },
    { flags: '--revert <archived change>', description: 'write the delta that reverts this change' },
    { flags: '--no-specs', description: 'for work that changes no behaviour, such as refactoring' },
    SCHEMA_OPTION,
  ],
  examples: [
    'propose add-voting --add voting',
    'propose fix-count --quick "A vote was lost." --modify "voting#Counting"',
  ],
  run(invocation) {
    const {
      args: [name = ''],
      options,
    } = invocation;
    const { revert, add, modify, specs } = options;
    if (revert !== undefined && (add || modify || !specs))
      throw createUsageError(
        '--revert writes the deltas itself, so it cannot be used with --add, --modify or --no-specs.',
      );
    return revert === undefined
      ? runOperation(
          invocation,
          (project) => proposeChange(project, { ...options, name, skipSpecs: !specs }),
          relocateProposeResult,
          renderProposeResult,
        )
      : runOperation(
          invocation,
          (project) => proposeRevert(project, { ...options, name, revert }),
          relocateRevertResult,
          renderRevertResult,
        );
  },
});
