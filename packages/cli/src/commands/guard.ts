import { relocateGuardCommitsResult } from '@specsource/engine/guard/check-commit-range';
import { createUsageError } from '@specsource/engine/platform/operation-error';
import { guardCommits, guardWork, relocateGuardWorkResult } from '@specsource/engine/use-cases/checking/guard';
import { renderGuardRangeResult, renderGuardWorkResult } from '../output/renderers/guard.ts';
import { defineCommand } from './shared/command.ts';
import { RECURSIVE_OPTION } from './shared/options.ts';
import { runOperationInProjects } from './shared/run-operation.ts';

export const GUARD_COMMAND = defineCommand<{ staged?: boolean; since?: string; recursive?: boolean }>({
  usage: 'guard',
  summary: 'Reject work that changes spec, tests and code together',
  options: [
    { flags: '--staged', description: 'check the index, not the working tree' },
    { flags: '--since <rev>', description: 'check each commit after this one' },
    RECURSIVE_OPTION,
  ],
  examples: ['guard --staged', 'guard --since origin/main'],
  async run(invocation) {
    const { staged, since } = invocation.options;
    if (staged && since !== undefined) throw createUsageError('--staged cannot be used with --since.');
    const output = await (since === undefined
      ? runOperationInProjects(
          invocation,
          (project) => guardWork(project, { staged }),
          relocateGuardWorkResult,
          (result) => renderGuardWorkResult(result, staged),
        )
      : runOperationInProjects(
          invocation,
          (project) => guardCommits(project, { since }),
          relocateGuardCommitsResult,
          renderGuardRangeResult,
        ));
    // The pre-commit hook runs this at every commit, so a clean run prints only the summary, not each project.
    const isCleanMonorepoRun = output.json?.projects !== undefined && output.diagnostics?.length === 0;
    return isCleanMonorepoRun ? { ...output, formatText: (colors) => output.formatText(colors).slice(-1) } : output;
  },
});
