import { listTargetProjects, verifyProjects } from '@specsource/engine/use-cases/projects/run-in-projects';
import { relocateVerifyResult, type VerifyOptions, verifyProject } from '@specsource/engine/use-cases/workflow/verify';
import { renderMonorepoVerifyResults, renderVerifyResult, type VerifyFormat } from '../output/renderers/verify.ts';
import { defineCommand } from './shared/command.ts';
import { PARALLEL_OPTION, RECURSIVE_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const VERIFY_COMMAND = defineCommand<VerifyOptions & { format?: VerifyFormat; recursive?: boolean }>({
  usage: 'verify [change]',
  summary: 'Run the checks and the suite, and show that new scenarios can fail, as CI does',
  argumentKind: 'changes',
  options: [
    { flags: '--since <rev>', description: 'verify the range after this commit (default: the default branch)' },
    {
      flags: '--squashed',
      description: 'the commits are merged pull requests: do not check the zones, and run only finished changes',
    },
    { flags: '--format <format>', description: 'how to print the findings', choices: ['text', 'github'] },
    PARALLEL_OPTION,
    RECURSIVE_OPTION,
  ],
  examples: ['verify', 'verify add-voting', 'verify --since origin/main'],
  async run(invocation) {
    const { environment, args } = invocation;
    const { since, squashed, parallel, format, recursive } = invocation.options;
    const options = { change: args[0], since, squashed, parallel };
    const projectDirectories = await listTargetProjects(environment, recursive);
    if (!projectDirectories)
      return runOperation(
        invocation,
        (project) => verifyProject(project, options),
        relocateVerifyResult,
        (result, project) => renderVerifyResult(result, project, format),
      );
    const projectResults = await verifyProjects(environment, projectDirectories, options);
    return renderMonorepoVerifyResults(projectResults, { root: environment.cwd, environment }, format);
  },
});
