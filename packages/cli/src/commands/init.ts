import { STACKS } from '@specsource/engine/scaffold/managed-files';
import { initProject } from '@specsource/engine/use-cases/setup/init';
import type { InitOptions } from '@specsource/engine/use-cases/setup/select-installables';
import { renderInitResult } from '../output/renderers/init.ts';
import { defineCommand } from './shared/command.ts';

export const INIT_COMMAND = defineCommand<InitOptions>({
  usage: 'init',
  summary: 'Set up this project, or update it. Your edits are kept',
  options: [
    {
      flags: '--tools <list>',
      description: 'agents such as claude,codex,cursor,gemini,copilot,opencode, or all, or none (default: those found)',
    },
    { flags: '--no-hooks', description: 'install no agent hook and no git hook' },
    {
      flags: '--stack <stack>',
      description: 'write a scaffold for steps of this kind',
      choices: [...STACKS],
    },
    { flags: '--replace-openspec', description: "put our prompts in the place of OpenSpec's archive and sync" },
    { flags: '--dry-run', description: 'show what it finds and would write, but write nothing' },
  ],
  examples: ['init --dry-run', 'init --tools claude,codex'],
  run: async ({ environment, options }) => renderInitResult(await initProject(environment, options)),
});
