import { createUsageError } from '@specsource/engine/platform/operation-error';
import {
  filterProjectsByItem,
  listTargetProjects,
  testProjects,
} from '@specsource/engine/use-cases/projects/run-in-projects';
import {
  listSteps,
  relocateStepsResult,
  relocateTestCommandResult,
  type TestOptions,
  testProject,
} from '@specsource/engine/use-cases/testing/test';
import { renderProjectResults } from '../output/renderers/monorepo.ts';
import { renderStepsResult, renderTestResult } from '../output/renderers/test.ts';
import { defineCommand } from './shared/command.ts';
import { FILTER_OPTIONS, PARALLEL_OPTION, RECURSIVE_OPTION } from './shared/options.ts';
import { runOperation, runOperationInProjects } from './shared/run-operation.ts';

export const TEST_COMMAND = defineCommand<
  TestOptions & { name?: string[]; format?: string[]; steps?: boolean; watch?: boolean; recursive?: boolean }
>({
  usage: 'test [change]',
  summary: 'Run the source of truth, merged with the changes under way',
  argumentKind: 'changes',
  options: [
    { flags: '--specs', description: 'run the source of truth alone' },
    { flags: '--all', description: 'merge in every active change' },
    { flags: '--since <rev>', description: 'run what the range after this commit must pass' },
    ...FILTER_OPTIONS,
    PARALLEL_OPTION,
    {
      flags: '--format <type:file>',
      description: "write cucumber's html, junit or message report",
      valueType: 'list',
    },
    { flags: '--allow-empty', description: 'pass when the project has no executable scenario' },
    {
      flags: '--steps',
      description: 'list the steps that exist, and the undefined, ambiguous and unused ones; run nothing',
    },
    { flags: '--shard <i/n>', description: 'run one of n parts; keep its --json output for --results' },
    { flags: '--results <files...>', description: "combine the shards' JSON outputs" },
    { flags: '--watch', description: 'run again at every save' },
    RECURSIVE_OPTION,
  ],
  examples: ['test', 'test add-voting --name "second vote"', 'test --format html:reports/cucumber.html'],
  async run(invocation) {
    const {
      environment,
      args: [change],
    } = invocation;
    const {
      name: names,
      format: formats,
      watch: likeliestFirst,
      recursive,
      steps,
      ...otherOptions
    } = invocation.options;
    const options = { ...otherOptions, change, names, formats, likeliestFirst };
    if (steps)
      return runOperationInProjects(
        invocation,
        (project) => listSteps(project, options),
        relocateStepsResult,
        renderStepsResult,
      );
    const isSingleProject = (options.shard ?? options.results ?? formats) !== undefined;
    if (isSingleProject && recursive)
      throw createUsageError(
        '--shard, --results and --format apply to one project, so they cannot be used with --recursive.',
      );
    const projectDirectories = isSingleProject ? undefined : await listTargetProjects(environment, recursive);
    if (!projectDirectories)
      return runOperation(
        invocation,
        (project) => testProject(project, options),
        relocateTestCommandResult,
        (result) => renderTestResult(result, options.shard),
      );
    return renderProjectResults(
      await testProjects(environment, await filterProjectsByItem(environment, projectDirectories, change), options),
      (result) => renderTestResult(result),
    );
  },
});
