import { handleHook } from '../hooks/handle-hook.ts';
import { defineCommand } from './shared/command.ts';

export const HOOK_COMMAND = defineCommand({
  usage: 'hook [agent] [event]',
  summary: "Answer an agent's pre-edit, post-edit or stop hook, whose payload is on stdin",
  examples: ['hook claude pre-edit'],
  // Agents interpret exit code 2 as a denial.
  allowsUnknownArguments: true,
  run: ({ environment, terminal, args: [agent, event] }) => handleHook(environment, terminal, agent, event),
});
