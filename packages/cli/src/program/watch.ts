import { createUsageError } from '@specsource/engine/platform/operation-error';
import { watchProject } from '@specsource/engine/use-cases/projects/watch';
import type { OptionValues } from 'commander';
import type { Command, Invocation } from '../commands/shared/command.ts';
import { requireOneProject } from '../commands/shared/run-operation.ts';
import { type CommandOutput, printOutput, renderError } from '../output/command-output.ts';

/** Runs `command` immediately and after every file change, until the process is interrupted. */
export async function watchCommand(command: Command, invocation: Invocation<OptionValues>): Promise<never> {
  const { environment, terminal, options } = invocation;
  const project = await requireOneProject(environment);
  if (options.json) throw createUsageError('--json prints one document, so it cannot be used with --watch.');
  const runOnce = async (): Promise<void> => {
    if (terminal.stdout.isTerminal) terminal.stdout.write('\x1b[2J\x1b[H');
    let output: CommandOutput;
    try {
      output = await command.run(invocation);
    } catch (error) {
      // Clearing `errorKind` prints the error to stdout, with the output of the other runs.
      output = { ...renderError(error), errorKind: undefined };
    }
    printOutput(output, false, terminal, environment.variables);
    terminal.stdout.write('\nWatching for changes. Ctrl-C stops.\n');
  };
  return watchProject(project, runOnce, (message) => terminal.stderr.write(`${message}\n`));
}
