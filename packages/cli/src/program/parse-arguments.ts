import { formatSuggestion } from '@specsource/core/model/names';
import {
  createOperationError,
  createUsageError,
  type OperationError,
} from '@specsource/engine/platform/operation-error';
import { CommanderError, InvalidArgumentError, Option, type OptionValues, Command as Parser } from 'commander';
import { type Command, getCommandPath, type OptionDefinition } from '../commands/shared/command.ts';
import { GLOBAL_OPTIONS } from '../commands/shared/options.ts';
import { VIEW_COMMAND } from '../commands/view.ts';
import { COMMANDS_BY_HEADING } from './command-table.ts';

function parsePositiveInteger(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Expected an integer from 1 to 999999.');
  return Number(text);
}

function toOption({ flags, description, choices, valueType, hidden = false }: OptionDefinition): Option {
  const option = new Option(flags, description).hideHelp(hidden);
  if (choices) option.choices(choices);
  if (valueType === 'count') option.argParser(parsePositiveInteger);
  if (valueType === 'list') option.argParser((item: string, items: string[] | undefined) => [...(items ?? []), item]);
  return option;
}

/** The parsed command line. If `error` is set, `command` and `options` hold what was parsed before the error. */
export interface ParsedArguments {
  command?: Command;
  args: string[];
  options: OptionValues;
  /** The output of `--help` or `--version`. If set, no command runs. */
  helpText?: string;
  error?: OperationError;
}

function addCommand(program: Parser, helpHeading: string, definition: Command): Parser {
  const [commandName = '', subcommandName] = getCommandPath(definition);
  const parent = subcommandName
    ? (program.commands.find((candidate) => candidate.name() === commandName) ??
      program.command(commandName).helpGroup(helpHeading).description(`See "spec ${commandName} --help"`))
    : program;
  const parser = parent
    .command(subcommandName ? definition.usage.slice(commandName.length + 1) : definition.usage)
    .description(definition.summary);
  if (!subcommandName) parser.helpGroup(helpHeading);
  if (definition.alias) parser.alias(definition.alias);
  if (definition.allowsUnknownArguments) parser.allowExcessArguments().allowUnknownOption();
  for (const option of definition.options ?? []) parser.addOption(toOption(option));
  if (definition.examples)
    parser.addHelpText('after', `\nExamples:\n${definition.examples.map((example) => `  spec ${example}`).join('\n')}`);
  return parser;
}

function createUnknownCommandError(argument: string, program: Parser): OperationError {
  if (argument.startsWith('-')) return createUsageError(`Unknown option '${argument}'`, 'See "spec --help".');
  if (argument === 'workset')
    return createOperationError(
      'unsupported',
      'Worksets are not supported.',
      '"spec context --code-workspace <file>" writes a workspace for VS Code.',
    );
  const commandNames = program.commands.map((parser) => parser.name());
  return createUsageError(
    `Unknown command "${argument}".`,
    `${formatSuggestion(argument, commandNames)} "spec --help" lists all commands.`,
  );
}

function toUsageError({ code, message }: CommanderError, commandPath: string, parser: Parser): OperationError {
  const subcommands = parser.commands.map((subcommand) => subcommand.name());
  const text =
    code === 'commander.help'
      ? `Missing subcommand for "${commandPath}". Expected one of: ${subcommands.join(', ')}.`
      : message.replace(/^error: (.)/, (_, firstLetter: string) => firstLetter.toUpperCase()).replace('\n', ' ');
  return createUsageError(text, `See "${commandPath} --help".`);
}

/** Parses `argv`. A usage error is returned in `error`, not thrown. */
export function parseArguments(argv: readonly string[], version: string): ParsedArguments {
  let capturedOutput = '';
  const captureOutput = (text: string): void => {
    capturedOutput += text;
  };
  const program = new Parser('spec')
    .description('The spec is the source: propose a change, prove it with tests, and merge it.')
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: captureOutput, writeErr: captureOutput, outputError: () => {} });
  for (const option of GLOBAL_OPTIONS) program.addOption(toOption(option));

  const commandsByParser = new Map<Parser, Command>();
  for (const [helpHeading, definitions] of Object.entries(COMMANDS_BY_HEADING))
    for (const definition of definitions)
      commandsByParser.set(addCommand(program, helpHeading, definition), definition);
  let activeParser = program;
  for (const parent of [program, ...program.commands])
    parent.hook('preSubcommand', (_, parser) => {
      activeParser = parser;
    });
  // The root action receives unknown commands, so that we format the error. With no arguments, the command is `view`.
  program
    .helpCommand(true)
    .allowExcessArguments()
    .allowUnknownOption()
    .action(() => {});

  const getParsedArguments = (): ParsedArguments => ({
    command: commandsByParser.get(activeParser),
    args: activeParser.args,
    options: activeParser.optsWithGlobals(),
  });
  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return { ...getParsedArguments(), helpText: capturedOutput };
    const commandPath =
      activeParser === program
        ? ['spec']
        : ['spec', ...(activeParser.parent === program ? [] : [activeParser.parent?.name()]), activeParser.name()];
    return { ...getParsedArguments(), error: toUsageError(error, commandPath.join(' '), activeParser) };
  }
  if (activeParser !== program) return getParsedArguments();
  const [argument] = program.args;
  return argument === undefined
    ? { ...getParsedArguments(), command: VIEW_COMMAND }
    : { ...getParsedArguments(), error: createUnknownCommandError(argument, program) };
}
