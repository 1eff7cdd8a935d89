import { type ArchiveOptions, relocateArchiveResult, syncChanges } from '@specsource/engine/use-cases/workflow/archive';
import { renderArchiveResult } from '../output/renderers/archive.ts';
import { defineCommand } from './shared/command.ts';
import { MERGE_OPTIONS } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const SYNC_COMMAND = defineCommand<ArchiveOptions>({
  usage: 'sync [change]',
  summary: 'Merge a change into the source of truth, and keep it active',
  argumentKind: 'changes',
  options: MERGE_OPTIONS,
  run: (invocation) =>
    runOperation(
      invocation,
      (project) => syncChanges(project, { ...invocation.options, changes: invocation.args }),
      relocateArchiveResult,
      (result, project) => renderArchiveResult(result, project, 'sync'),
    ),
});
