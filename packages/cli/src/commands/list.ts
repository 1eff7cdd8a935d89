import {
  listChanges,
  listSpecs,
  relocateChangeList,
  relocateSpecList,
} from '@specsource/engine/use-cases/queries/list';
import { renderError } from '../output/command-output.ts';
import { renderChangeList, renderSpecList } from '../output/renderers/list.ts';
import { defineCommand } from './shared/command.ts';
import { RECURSIVE_OPTION } from './shared/options.ts';
import { runOperationInProjects } from './shared/run-operation.ts';

export const LIST_COMMAND = defineCommand<{ specs?: boolean; sort?: 'recent' | 'name'; recursive?: boolean }>({
  usage: 'list',
  summary: 'List the active changes, or the capabilities',
  options: [
    { flags: '--specs', description: 'list capabilities' },
    { flags: '--changes', description: 'list changes (default)' },
    { flags: '--sort <order>', description: 'the order of changes (default: recent)', choices: ['recent', 'name'] },
    RECURSIVE_OPTION,
  ],
  run(invocation) {
    const { options } = invocation;
    const output = options.specs
      ? runOperationInProjects(invocation, listSpecs, relocateSpecList, renderSpecList)
      : runOperationInProjects(
          invocation,
          (project) => listChanges(project, options),
          relocateChangeList,
          renderChangeList,
        );
    return output.catch((error: unknown) =>
      renderError(error, { [options.specs ? 'specs' : 'changes']: [], root: null }),
    );
  },
});
