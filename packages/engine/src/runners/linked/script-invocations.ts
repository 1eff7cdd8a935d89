// Finds how the scripts in a package.json start a runner, so that a linked test runs with the same settings.

import path from 'node:path';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import type { BuildStep } from './build-steps.ts';
import { listPackageEntries } from './package-json.ts';
import { listScriptCommands, removeDuplicateCommands, type ScriptCommand } from './package-scripts.ts';
import type { RunnerTarget } from './runner-job.ts';

/** The options to copy from a script, as space-separated names. The rest select tests, write files or watch. */
interface ScriptOptions {
  /** The options without a value. Each name here and below also matches its `--no-` form and its dotted sub-options. */
  flags: string;
  /** The options with one value. */
  values: string;
  /** The options with one or more values. */
  lists?: string;
  /** Those of the above that can change which files the runner finds. */
  fileSelectors: string;
  /** The options without a value that are not copied. An argument after one is positional. */
  droppedFlags: string;
  /** The options with one or more values that are not copied. */
  droppedLists?: string;
  /** The options whose values are equivalent to positional arguments. */
  includes?: string;
  /** The options whose values exclude files. */
  excludes?: string;
  /** The options whose value selects tests by name. */
  nameFilters: string;
}

/** The arguments of a script that restrict a run to some of the files that the config finds. */
export interface FileFilters {
  includes: string[];
  excludes: string[];
}

export interface ScriptedTool {
  executable: string;
  /** The argument that must precede all options. */
  subcommand?: string;
  /** The optional subcommands, which are not file filters. */
  modes?: string[];
  scriptOptions: ScriptOptions;
}

export interface ScriptInvocation {
  /** Set if the script starts the runner through `node`, as in `node --experimental-vm-modules jest.js`. */
  command?: string[];
  /** The program and arguments that precede the runner, such as `dotenv --`. */
  envLoaderArgs: string[];
  args: string[];
  env: EnvironmentVariables;
  selectsFiles: boolean;
  /** Absent if the script has no filter. */
  filters?: FileFilters;
  /** The options that select tests by name. Absent if the script has none. */
  nameFilters?: { option: string; pattern: string }[];
  /** The working directory, relative to the project root. Absent if it is the runner's. */
  directory?: string;
  buildSteps?: BuildStep[];
}

export interface ScriptInvocations {
  /** Each of these runs every file that it selects. */
  primary: ScriptInvocation[];
  /** Those of other scripts, such as "test:e2e", for the files that no primary invocation selects. */
  secondary: ScriptInvocation[];
}

/** Excludes a script for a special purpose, such as "e2e:production" or "bench". */
const GENERAL_SCRIPT_PATTERN = /^(tests?[:-])?(tests?|unit|integration|e2e|lib|run|ci|vitest|jest|playwright)$/;

/** Matches the dotted options of vitest that take no value, such as `--typecheck.only`. */
const BOOLEAN_SUBOPTION_PATTERN = /\.(enabled|only|headless|concurrent|shuffle|requireAssertions)$/;

const normalizeOptionName = (name: string): string => name.replace(/^--no-|-|\..*/g, '').toLowerCase();

function parseRunnerArgs(
  args: readonly string[],
  { scriptOptions: options, subcommand, modes = [] }: ScriptedTool,
): Pick<ScriptInvocation, 'args' | 'selectsFiles' | 'filters' | 'nameFilters'> {
  const selectedArgs: string[] = [];
  const [includes, excludes]: [string[], string[]] = [[], []];
  const nameFilters: ScriptInvocation['nameFilters'] = [];
  let selectsFiles = false;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    if (!arg.startsWith('-')) includes.push(arg);
    if (!/^--?\w/.test(arg)) continue;
    const [name = '', inlineValue] = arg.split(/=(.*)/s);
    const isListedIn = (names = ''): boolean =>
      names.split(' ').map(normalizeOptionName).includes(normalizeOptionName(name));
    const nextOptionIndex = args.findIndex((other, otherIndex) => otherIndex > index && other.startsWith('-'));
    const operands = args.slice(index + 1, nextOptionIndex === -1 ? undefined : nextOptionIndex);
    const isDeclaredFlag = name.includes('.')
      ? BOOLEAN_SUBOPTION_PATTERN.test(name)
      : [options.flags, options.droppedFlags].some(isListedIn);
    const isFlag = (isDeclaredFlag || name.startsWith('--no-')) && !/^(true|false|\d+)$/.test(operands[0] ?? '');
    const isList = [options.lists, options.droppedLists].some(isListedIn);
    const valueArgs = operands.slice(0, inlineValue !== undefined || isFlag ? 0 : isList ? operands.length : 1);
    const values = inlineValue === undefined ? valueArgs : [inlineValue];
    index += valueArgs.length;
    if (isListedIn(options.includes)) includes.push(...values);
    if (isListedIn(options.nameFilters)) nameFilters.push(...values.map((pattern) => ({ option: name, pattern })));
    if (isListedIn(options.excludes)) excludes.push(...values);
    if ([options.flags, options.values, options.lists].some(isListedIn)) selectedArgs.push(arg, ...valueArgs);
    selectsFiles ||= isListedIn(options.fileSelectors);
  }
  if ([subcommand, ...modes].includes(includes[0] ?? '')) includes.shift();
  const hasFilter = includes.length + excludes.length > 0;
  return {
    args: selectedArgs,
    selectsFiles,
    filters: hasFilter ? { includes, excludes } : undefined,
    nameFilters: nameFilters.length > 0 ? nameFilters : undefined,
  };
}

/**
 * Lists the distinct invocations of `executable`. The primary ones are those of the `test` script. If that script has
 * none, the other scripts apply, provided that they all agree and one has a general name.
 */
export function listScriptInvocations(target: RunnerTarget, tool: ScriptedTool): ScriptInvocations {
  const { executable, subcommand } = tool;
  const isExecutable = (arg: string): boolean => path.posix.parse(arg).name === executable;
  const findRunnerIndex = (args: readonly string[]): number => {
    const index = args.findIndex(isExecutable);
    if (index === -1 || (subcommand !== undefined && args[index + 1] !== subcommand)) return -1;
    const nodeIndex = args.slice(0, index).indexOf('node');
    if (nodeIndex !== -1) return nodeIndex;
    // The name can also be another program's argument, as in `rimraf .cache/jest`.
    return args[index] === executable || args[index]?.includes('bin/') ? index : -1;
  };
  const toInvocation = ({ args, env, envLoaderArgs, directory, buildSteps }: ScriptCommand): ScriptInvocation => {
    const argsIndex = args.findIndex(isExecutable) + 1;
    const command = argsIndex > 1 ? args.slice(0, argsIndex) : undefined;
    const invocation = { command, env, envLoaderArgs, buildSteps, ...parseRunnerArgs(args.slice(argsIndex), tool) };
    return directory === target.directory ? invocation : { ...invocation, directory, selectsFiles: true };
  };
  const commands = listScriptCommands(target, new RegExp(executable), findRunnerIndex);
  const listInvocations = (isSelected: (command: ScriptCommand) => boolean): ScriptInvocation[] =>
    removeDuplicateCommands(commands.filter(isSelected).map(toInvocation), (invocation) => ({
      ...invocation,
      buildSteps: undefined,
    }));
  const primary = listInvocations(({ isInTestScript }) => isInTestScript);
  const secondary = listInvocations(
    ({ isInTestScript, scriptNames }) => !isInTestScript && GENERAL_SCRIPT_PATTERN.test(scriptNames[0] ?? ''),
  ).filter(({ filters, nameFilters, selectsFiles }) => filters || nameFilters || selectsFiles);
  if (primary.length > 0) return { primary, secondary };
  const unfilteredInvocations = removeDuplicateCommands(
    commands
      .toSorted((a, b) => a.envLoaderArgs.length - b.envLoaderArgs.length)
      .map((command) => ({ ...toInvocation(command), filters: undefined, nameFilters: undefined })),
    // Scripts agree even if only some of them build or use xvfb-run. One without xvfb-run, which macOS lacks, is first.
    ({ buildSteps: _buildSteps, envLoaderArgs, ...invocation }) => [
      invocation,
      envLoaderArgs[0] === 'xvfb-run' ? [] : envLoaderArgs,
    ],
  );
  const hasGeneralScript = listPackageEntries(target, 'scripts').some(
    ([name, script]) => GENERAL_SCRIPT_PATTERN.test(name) && String(script).includes(executable),
  );
  return hasGeneralScript && unfilteredInvocations.length === 1
    ? { primary: unfilteredInvocations, secondary: [] }
    : { primary, secondary };
}
