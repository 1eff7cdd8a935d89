import type { Project } from '@specsource/engine/project/project';
import {
  type CheckOptions,
  type CheckResult,
  checkProject,
  relocateCheckResult,
} from '@specsource/engine/use-cases/checking/check';
import { checkProjects, listTargetProjects } from '@specsource/engine/use-cases/projects/run-in-projects';
import { type CheckDisplayOptions, renderCheckResult, renderMonorepoCheckResults } from '../output/renderers/check.ts';
import { defineCommand } from './shared/command.ts';
import { RECURSIVE_OPTION, STRICT_OPTION, TYPE_OPTION, VERBOSE_OPTION } from './shared/options.ts';
import { runOperation } from './shared/run-operation.ts';

export const CHECK_COMMAND = defineCommand<CheckOptions & CheckDisplayOptions & { recursive?: boolean }>({
  usage: 'check [item]',
  summary: 'Check structure, Gherkin, lint and features, and that every change merges',
  argumentKind: 'items',
  options: [
    STRICT_OPTION,
    { flags: '--fix', description: 'apply safe fixes and extract first' },
    { flags: '--baseline', description: "as a person, record today's findings, so that only new ones fail" },
    { flags: '--since <rev>', description: 'also check the range after this commit, as for a pull request' },
    {
      flags: '--squashed',
      description: 'with --since: do not check the zones, as the commits are squashed pull requests',
    },
    {
      flags: '--format <format>',
      description: 'how to print the findings',
      choices: ['text', 'json', 'sarif', 'github'],
    },
    { flags: '--watch', description: 'check again at every save' },
    RECURSIVE_OPTION,
    TYPE_OPTION,
    VERBOSE_OPTION,
  ],
  examples: ['check', 'check add-voting --fix', 'check --strict --since origin/main'],
  printsJson: ({ format }) => format === 'json' || format === 'sarif',
  async run(invocation) {
    const {
      environment,
      args: [item],
    } = invocation;
    const options = { ...invocation.options, item };
    const operation = (project: Project): Promise<CheckResult> => checkProject(project, options);
    const projectDirectories = await listTargetProjects(environment, options.recursive);
    if (!projectDirectories)
      return runOperation(invocation, operation, relocateCheckResult, (result, project) =>
        renderCheckResult(result, project, options),
      );
    const projectResults = await checkProjects(environment, projectDirectories, options);
    return renderMonorepoCheckResults(projectResults, { root: environment.cwd, environment }, options);
  },
});
