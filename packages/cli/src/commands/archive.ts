import { readOrDefault } from '@specsource/engine/platform/operation-error';
import type { Project } from '@specsource/engine/project/project';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import {
  type ArchiveOptions,
  type ArchiveResult,
  archiveChanges,
  relocateArchiveResult,
} from '@specsource/engine/use-cases/workflow/archive';
import { renderError } from '../output/command-output.ts';
import { serializeRoot } from '../output/openspec-json.ts';
import { renderArchiveResult } from '../output/renderers/archive.ts';
import { defineCommand } from './shared/command.ts';
import { MERGE_OPTIONS } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const ARCHIVE_COMMAND = defineCommand<ArchiveOptions & { yes?: boolean; validate: boolean }>({
  usage: 'archive [changes...]',
  summary: 'Check and test changes, merge them into the source of truth, and move them to the archive',
  argumentKind: 'changes',
  options: [
    ...MERGE_OPTIONS,
    { flags: '-y, --yes', description: 'accept unticked tasks; never a failing suite' },
    { flags: '--abandon', description: 'abandon the change, and archive it unmerged' },
    { flags: '--skip-specs', description: 'archive the change without merging its deltas' },
    { flags: '--no-validate', description: 'let lint errors pass', hidden: true },
  ],
  examples: ['archive add-voting', 'archive add-voting change-vote --dry-run'],
  run(invocation) {
    const { environment, args: changes, options } = invocation;
    const operation = (project: Project): Promise<ArchiveResult> =>
      archiveChanges(project, { ...options, changes, acceptOpenTasks: options.yes, skipLint: !options.validate });
    return runOperation(invocation, operation, relocateArchiveResult, (result, project) =>
      renderArchiveResult(result, project, 'archive'),
    ).catch((error: unknown) =>
      renderError(error, {
        archive: null,
        root: readOrDefault(() => serializeRoot(getProjectOrCwd(environment)), null),
      }),
    );
  },
});
