import {
  createEmptyChange,
  type NewChangeOptions,
  relocateNewChangeResult,
} from '@specsource/engine/use-cases/workflow/new-change';
import { renderNewChangeResult } from '../output/renderers/new-change.ts';
import { defineCommand } from './shared/command.ts';
import { SCHEMA_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const NEW_CHANGE_COMMAND = defineCommand<NewChangeOptions & { schema?: string }>({
  usage: 'new change <name>',
  summary: 'Create an empty change',
  options: [
    { flags: '--description <text>', description: 'write this to its README.md' },
    { flags: '--goal <text>', description: 'record this as its goal' },
    SCHEMA_OPTION,
  ],
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => createEmptyChange(project, { ...invocation.options, name: invocation.args[0] ?? '' }),
      relocateNewChangeResult,
      renderNewChangeResult,
    ),
});
