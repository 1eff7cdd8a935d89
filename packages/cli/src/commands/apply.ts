import { createUsageError } from '@specsource/engine/platform/operation-error';
import type { Project } from '@specsource/engine/project/project';
import { applyRelocation, createRelocation } from '@specsource/engine/project/relocation';
import { applyChange, relocateApplyResult } from '@specsource/engine/use-cases/workflow/apply';
import {
  type AgentLoopResult,
  relocateAgentLoopResult,
  runAgentLoop,
} from '@specsource/engine/use-cases/workflow/run-agent-loop';
import { formatAgentPrompt, renderAgentLoopResult, renderApplyResult } from '../output/renderers/apply.ts';
import { defineCommand } from './shared/command.ts';
import { runOperation } from './shared/run-operation.ts';

export const APPLY_COMMAND = defineCommand<{ run?: string; attempts?: number }>({
  usage: 'apply [change]',
  summary: 'Run the suite of a change, and say what to do next',
  argumentKind: 'changes',
  options: [
    {
      flags: '--run <command>',
      description: "give the brief to this agent's command line, until the suite passes",
    },
    { flags: '--attempts <n>', description: 'how often --run may try (default: 3)', valueType: 'count' },
  ],
  examples: ['apply add-voting', 'apply add-voting --run "my-agent --headless"'],
  run(invocation) {
    const {
      args: [change],
      options: { run: commandLine, attempts },
    } = invocation;
    if (attempts !== undefined && commandLine === undefined) throw createUsageError('--attempts requires --run.');
    if (commandLine?.trim() === '') throw createUsageError('--run requires a non-empty command line.');
    if (commandLine === undefined)
      return runOperation(
        invocation,
        (project) => applyChange(project, { change }),
        relocateApplyResult,
        renderApplyResult,
      );
    const operation = (project: Project): Promise<AgentLoopResult> =>
      runAgentLoop(project, {
        change,
        commandLine,
        maxAttempts: attempts ?? 3,
        formatPrompt: (result) =>
          formatAgentPrompt(applyRelocation(result, createRelocation(project), relocateApplyResult)),
      });
    return runOperation(invocation, operation, relocateAgentLoopResult, renderAgentLoopResult);
  },
});
