import { createUsageError } from '@specsource/engine/platform/operation-error';
import type { ItemType } from '@specsource/engine/project/context-queries';
import {
  relocateValidateResult,
  type ValidateOptions,
  validateItems,
} from '@specsource/engine/use-cases/checking/validate';
import { renderValidateResult, type ValidateDisplayOptions } from '../output/renderers/validate.ts';
import { defineCommand } from './shared/command.ts';
import { STRICT_OPTION, TYPE_OPTION, VERBOSE_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

const ITEM_TYPES_BY_SCOPE: Record<ValidateOptions['scope'], ItemType[]> = {
  all: ['change', 'spec'],
  changes: ['change'],
  specs: ['spec'],
  archived: ['change'],
};

export const VALIDATE_COMMAND = defineCommand<
  Pick<ValidateOptions, 'type' | 'strict'> &
    Pick<ValidateDisplayOptions, 'report' | 'verbose'> &
    Partial<Record<ValidateOptions['scope'], boolean>>
>({
  usage: 'validate [item]',
  summary: "The same checks as check, in OpenSpec's shape",
  argumentKind: 'items',
  options: [
    { flags: '--all', description: 'every change and capability (default)' },
    { flags: '--changes', description: 'every change' },
    { flags: '--specs', description: 'every capability' },
    { flags: '--archived', description: 'check that archived changes have no open task' },
    {
      flags: '--report <report>',
      description: 'every item, or only those with findings',
      choices: ['full', 'findings'],
    },
    { flags: '--concurrency <n>', description: 'has no effect', hidden: true },
    TYPE_OPTION,
    STRICT_OPTION,
    VERBOSE_OPTION,
  ],
  run(invocation) {
    const {
      args: [item],
      options,
    } = invocation;
    if (item !== undefined && options.report)
      throw createUsageError(
        '--report can be used with --all, --changes, --specs or --archived, but not with one item.',
      );
    const { all, changes, specs, archived } = options;
    const scope = archived ? 'archived' : all || changes === specs ? 'all' : changes ? 'changes' : 'specs';
    const types = item === undefined ? ITEM_TYPES_BY_SCOPE[scope] : [];
    return runOperation(
      invocation,
      (project) => validateItems(project, { ...options, item, scope }),
      relocateValidateResult,
      (result, project) => renderValidateResult(result, project, { ...options, scope, types }),
    );
  },
});
