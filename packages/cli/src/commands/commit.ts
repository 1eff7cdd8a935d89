import { createUsageError } from '@specsource/engine/platform/operation-error';
import { commitWork, relocateCommitResult } from '@specsource/engine/use-cases/collaboration/commit';
import { renderCommitResult } from '../output/renderers/commit.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const COMMIT_COMMAND = defineCommand<{ message?: string[] }>({
  usage: 'commit',
  summary: 'Commit the uncommitted work, one zone at a time',
  options: [
    {
      flags: '-m, --message <text>',
      description: 'the message; a second one is its next paragraph',
      valueType: 'list',
    },
  ],
  examples: ['commit -m "Count the latest vote"'],
  run(invocation) {
    const { message } = invocation.options;
    if (!message) throw createUsageError('Missing commit message. Pass it with -m.');
    return runOperation(
      invocation,
      (project) => commitWork(project, { message: message.join('\n\n') }),
      relocateCommitResult,
      renderCommitResult,
    );
  },
});
