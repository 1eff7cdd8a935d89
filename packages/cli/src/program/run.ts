import path from 'node:path';
import { DirectoryReader } from '@specsource/engine/platform/directory-reader';
import { createEnvironment, type Environment } from '@specsource/engine/platform/environment';
import { createUsageError } from '@specsource/engine/platform/operation-error';
import { type CommandOutput, printOutput, renderError } from '../output/command-output.ts';
import { createProgressReporter } from '../output/progress.ts';
import type { Terminal } from '../output/terminal.ts';
import { restrictWorkflowCommands } from '../output/workflow-commands.ts';
import { type ParsedArguments, parseArguments } from './parse-arguments.ts';
import { watchCommand } from './watch.ts';

function applyGlobalOptions(
  { C: directory, color, store }: ParsedArguments['options'],
  baseEnvironment: Environment,
): Environment {
  const variables = color === false ? { ...baseEnvironment.variables, NO_COLOR: '1' } : baseEnvironment.variables;
  return { ...baseEnvironment, variables, store, cwd: path.resolve(baseEnvironment.cwd, directory ?? '.') };
}

async function executeCommand(
  parsedArguments: ParsedArguments,
  environment: Environment,
  terminal: Terminal,
): Promise<CommandOutput> {
  const { command, args, options, helpText } = parsedArguments;
  if (parsedArguments.error) throw parsedArguments.error;
  if (helpText !== undefined || !command) return { ok: true, json: { text: helpText }, formatText: () => [helpText] };
  if (options.C !== undefined && !new DirectoryReader(environment.cwd).stat('.')?.isDirectory())
    throw createUsageError(`There is no directory "${options.C}".`);
  const invocation = { environment, terminal, args, options };
  return options.watch ? watchCommand(command, invocation) : command.run(invocation);
}

/** Runs one command line, and returns its exit code. `environmentOverrides` replace the process's values. */
export async function run(
  argv: readonly string[],
  rawTerminal: Terminal,
  environmentOverrides: Partial<Environment> = {},
): Promise<number> {
  const baseEnvironment = createEnvironment({
    onProgress: (progress) => reportProgress(progress),
    ...environmentOverrides,
  });
  const terminal = restrictWorkflowCommands(rawTerminal, baseEnvironment.variables);
  const reportProgress = createProgressReporter(terminal.stderr);
  const parsedArguments = parseArguments(argv, baseEnvironment.installation.version);
  const environment = applyGlobalOptions(parsedArguments.options, baseEnvironment);
  const asJson =
    parsedArguments.options.json === true || parsedArguments.command?.printsJson?.(parsedArguments.options) === true;
  const printAndGetExitCode = (output: CommandOutput): number => {
    printOutput(output, asJson, terminal, environment.variables);
    return output.errorKind === 'usage' ? 2 : output.ok ? 0 : 1;
  };
  // `formatText` may read files lazily, so printing can throw an `OperationError` too.
  return executeCommand(parsedArguments, environment, terminal)
    .then(printAndGetExitCode)
    .catch((error: unknown) => printAndGetExitCode(renderError(error)));
}
