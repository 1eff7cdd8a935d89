// Computes the variables, loaders and directory that a command inherits from the script around it.

import path from 'node:path';
import { isMapping } from '@specsource/core/parser/yaml';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import { readJsonObject } from './package-json.ts';
import { IS_CMD_SHELL } from './parse-script.ts';
import type { RunnerTarget } from './runner-job.ts';

const ASSIGNMENT_PATTERN = /^([A-Za-z_]\w*)=(.*)$/s;
const ASSIGNING_PROGRAM_PATTERN = /^(cross-env(-shell)?|env|export)$/;
const ENV_LOADER_PATTERN = /^(dotenv|dotenvx|env-cmd)$/;
const XVFB_OPTION_WITH_VALUE_PATTERN =
  /^(-[a-z]*[efnpsw]|--(error-file|auth-file|server-num|xauth-protocol|server-args|wait))$/;
/** Separates the leading variable assignments of `words` from the command. */
export function splitAssignments(words: readonly string[]): { env: EnvironmentVariables; args: string[] } {
  const index = words.findIndex((word) => !ASSIGNMENT_PATTERN.test(word) && !ASSIGNING_PROGRAM_PATTERN.test(word));
  const assignments = index < 0 ? words : words.slice(0, index);
  const entries = assignments.flatMap((word) => {
    const [, name, value] = ASSIGNMENT_PATTERN.exec(word) ?? [];
    return name === undefined ? [] : [[name, value] as const];
  });
  return { env: Object.fromEntries(entries), args: words.slice(assignments.length) };
}

/** What a command inherits from the scripts and programs that start it. */
export interface ScriptScope {
  /** The preceding programs that load environment variables from a file or start a display server, with their arguments. */
  envLoaderArgs: string[];
  /** The variables that npm and the script assign, except those in `acceptance.env`. */
  env: EnvironmentVariables;
  /** The scripts that lead to the command, from the outermost caller. */
  scriptNames: string[];
  /** The working directory, relative to the project root. It is the runner's directory or one below it. */
  directory: string;
  preloadedModules: string[];
  /** The directory and name of each script in `scriptNames`, which detect a recursive call. */
  scriptKeys: string[];
}

/** Lists the modules that nyc preloads. Its option `--require` in `nycArgs` replaces the value in its JSON config. */
function listNycModules(target: RunnerTarget, nycArgs: readonly string[]): string[] {
  const modules = nycArgs
    .flatMap((arg) => arg.split(/(?<=^--require)=/))
    .filter((_arg, index, args) => /^(-i|--require)$/.test(args[index - 1] ?? ''));
  if (modules.length > 0) return modules;
  const configs = [
    readJsonObject(target, '.nycrc'),
    readJsonObject(target, '.nycrc.json'),
    readJsonObject(target, 'package.json').nyc,
  ];
  return [configs.filter(isMapping).find((config) => config.require)?.require ?? []].flat().map(String);
}

/** Returns `xvfb-run` with its options, if `wrapperArgs` has it. */
function listXvfbArgs(wrapperArgs: readonly string[]): string[] {
  const startIndex = wrapperArgs.indexOf('xvfb-run');
  if (startIndex < 0) return [];
  let endIndex = startIndex + 1;
  while (wrapperArgs[endIndex]?.startsWith('-'))
    endIndex += XVFB_OPTION_WITH_VALUE_PATTERN.test(wrapperArgs[endIndex] ?? '') ? 2 : 1;
  return wrapperArgs.slice(startIndex, endIndex);
}

/** Adds to `scope` the variables, the loader and the preloaded modules in `wrapperArgs`, as in `c8 dotenv -- cross-env NAME=value`. */
export function applyWrappers(target: RunnerTarget, scope: ScriptScope, wrapperArgs: readonly string[]): ScriptScope {
  const assignmentIndex = wrapperArgs.findIndex((arg) => ASSIGNING_PROGRAM_PATTERN.test(arg));
  const loaderIndex = wrapperArgs.findIndex((arg) => ENV_LOADER_PATTERN.test(arg));
  const loaderArgs =
    loaderIndex < 0 ? [] : wrapperArgs.slice(loaderIndex, wrapperArgs.indexOf('--', loaderIndex) + 1 || undefined);
  return {
    ...scope,
    env: { ...scope.env, ...(assignmentIndex < 0 ? {} : splitAssignments(wrapperArgs.slice(assignmentIndex)).env) },
    envLoaderArgs: [...scope.envLoaderArgs, ...listXvfbArgs(wrapperArgs), ...loaderArgs],
    preloadedModules: wrapperArgs.includes('nyc') ? listNycModules(target, wrapperArgs) : scope.preloadedModules,
  };
}

/** Returns the scope after `commands`, which can export variables, source a file or change the directory. */
export function applyShellBuiltins(
  { context }: RunnerTarget,
  scope: ScriptScope,
  commands: readonly string[][],
): ScriptScope {
  const [env, envLoaderArgs] = [{ ...scope.env }, [...scope.envLoaderArgs]];
  let [exportsAll, directory, previousDirectory] = [false, scope.directory, scope.directory];
  for (const [program, ...args] of commands) {
    const [firstArg = ''] = args;
    if (program === 'export' || (program === 'set' && IS_CMD_SHELL)) Object.assign(env, splitAssignments(args).env);
    else if (program === 'cd')
      [previousDirectory, directory] = [
        directory,
        firstArg === '-'
          ? previousDirectory
          : context.files.toRelativePath(path.resolve(context.files.toAbsolutePath(directory), firstArg)) || '.',
      ];
    else if (program === 'set') exportsAll = /^(-\w*a|-o allexport)/.test(args.join(' '));
    else if (program === '.' || program === 'source')
      envLoaderArgs.push(
        'sh',
        '-c',
        `${exportsAll ? 'set -a; ' : ''}. "$0" && exec "$@"`,
        path.posix.isAbsolute(firstArg) ? firstArg : `./${firstArg}`,
      );
  }
  return { ...scope, env, envLoaderArgs, directory };
}

/** Returns the `npm_package_*` variables that npm gives to a script. */
export function getPackageVariables(target: RunnerTarget): EnvironmentVariables {
  const flatten = (name: string, value: unknown): [string, string][] => {
    if (isMapping(value)) return Object.entries(value).flatMap(([key, child]) => flatten(`${name}_${key}`, child));
    return value === undefined ? [] : [[name, value === false || value === null ? '' : String(value)]];
  };
  const { name, version, config } = readJsonObject(target, 'package.json');
  return Object.fromEntries(flatten('npm_package', { name, version, config }));
}
