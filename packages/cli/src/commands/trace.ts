import { listTargetProjects } from '@specsource/engine/use-cases/projects/run-in-projects';
import { traceProjects } from '@specsource/engine/use-cases/projects/trace-projects';
import { relocateTraceResult, type TraceResult, traceProject } from '@specsource/engine/use-cases/trace/trace';
import type { CommandOutput } from '../output/command-output.ts';
import { renderProjectResults } from '../output/renderers/monorepo.ts';
import { renderTraceResult } from '../output/renderers/trace.ts';
import { defineCommand } from './shared/command.ts';
import { RECURSIVE_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const TRACE_COMMAND = defineCommand<{ since?: string; verbose?: boolean; recursive?: boolean }>({
  usage: 'trace [target]',
  summary: 'Show the scenarios that execute a file or line, or the code of a capability or scenario',
  argumentKind: 'capabilitiesOrFiles',
  options: [
    {
      flags: '--since <rev>',
      description:
        'show the scenarios that execute the code changed after this commit, and the lines that none executes',
    },
    { flags: '--verbose', description: 'list everything, including shared and set-up code' },
    RECURSIVE_OPTION,
  ],
  examples: ['trace src/cart.ts:12', 'trace "voting#A second vote"', 'trace --since main'],
  async run(invocation) {
    const { environment, args } = invocation;
    const { since, verbose = false, recursive } = invocation.options;
    const options = { target: args[0], since };
    const render = (result: TraceResult): CommandOutput => renderTraceResult(result, verbose);
    const projectDirectories = await listTargetProjects(environment, recursive);
    return projectDirectories
      ? renderProjectResults(await traceProjects(environment, projectDirectories, options), render)
      : runOperation(invocation, (project) => traceProject(project, options), relocateTraceResult, render);
  },
});
