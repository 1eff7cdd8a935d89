import type { Environment } from '@specsource/engine/platform/environment';
import type { OptionValues } from 'commander';
import type { CommandOutput } from '../../output/command-output.ts';
import type { Terminal } from '../../output/terminal.ts';

export interface Invocation<Options> {
  environment: Environment;
  terminal: Terminal;
  args: string[];
  options: Options;
}

export interface OptionDefinition {
  flags: string;
  description: string;
  choices?: string[];
  /** A `list` option may be repeated; a `count` is an integer >= 1. */
  valueType?: 'list' | 'count';
  /** Omitted from the help. Most hidden options exist for scripts written for OpenSpec. */
  hidden?: boolean;
}

/** The definition of a command. `run` validates the options, calls one operation and renders its result. */
export interface Command<Options = OptionValues> {
  /** The command path followed by its arguments, such as `schema fork <source> [name]`. */
  usage: string;
  summary: string;
  /** An alternative name for the last segment of the command path. */
  alias?: string;
  options?: OptionDefinition[];
  examples?: string[];
  /** The kind of name that shell completion suggests for the arguments. */
  argumentKind?: 'changes' | 'items' | 'capabilitiesOrFiles';
  /** Accepts any arguments and options, for a caller that would misinterpret the exit code of a usage error. */
  allowsUnknownArguments?: boolean;
  /** Whether `options` select JSON output, as `--json` does. */
  printsJson?(options: Options): boolean;
  run(invocation: Invocation<Options>): CommandOutput | Promise<CommandOutput>;
}

export const getCommandPath = ({ usage }: Command): string[] =>
  usage.split(' ').filter((token) => /^[a-z]/.test(token));

/** Erases the `Options` type, so that one array can hold all commands. */
export const defineCommand = <Options extends OptionValues>(definition: Command<Options>): Command => definition;
