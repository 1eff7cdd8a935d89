// Reads the commands that the scripts of a package.json run, so that an adapter can use the same options.

import path from 'node:path';
import { memoize } from '@specsource/core/model/collections';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import { buildLocalBinPath } from '../../platform/processes/program-lookup.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import { createTestEnvironment } from '../../project/test-environment.ts';
import { type BuildStep, isBuildStatement } from './build-steps.ts';
import { listPackageEntries } from './package-json.ts';
import { parseScript } from './parse-script.ts';
import type { RunnerTarget } from './runner-job.ts';
import { listScriptCalls } from './script-calls.ts';
import {
  applyShellBuiltins,
  applyWrappers,
  getPackageVariables,
  type ScriptScope,
  splitAssignments,
} from './script-scope.ts';
import { splitStatements } from './script-statements.ts';

/** A command in a script that starts a test runner. */
export interface ScriptCommand extends Omit<ScriptScope, 'preloadedModules' | 'scriptKeys'> {
  /** The runner's executable, followed by its arguments. */
  args: string[];
  /** Whether `npm test` runs the command. */
  isInTestScript: boolean;
  /** The build steps that the outermost script runs before the command. */
  buildSteps: BuildStep[];
}

/** Matches an option with which a package manager runs the scripts of other packages. */
const OTHER_PACKAGE_OPTION_PATTERN = /^(-[wrCF]|-ws|--(workspaces?|recursive|filter|prefix|cwd|dir))(=|$)/;

/**
 * Lists the commands in the package's scripts that start a runner. Those of the `test` script come first, then those of
 * other scripts whose name starts with "test". `findRunnerIndex` returns the index of the runner's executable in a
 * command's `args`, or -1. `runnerPattern` is a cheap test that one of the scripts can contain such a command.
 */
export function listScriptCommands(
  target: RunnerTarget,
  runnerPattern: RegExp,
  findRunnerIndex: (args: readonly string[]) => number,
): ScriptCommand[] {
  const { context, directory } = target;
  const getScripts = memoize(
    (packageDirectory: string) =>
      new Map(
        listPackageEntries({ ...target, directory: packageDirectory }, 'scripts').map(([name, text]) => [
          name,
          `${text}`,
        ]),
      ),
  );
  if (
    !getScripts(directory)
      .values()
      .some((script) => runnerPattern.test(script))
  )
    return [];
  const environment = createTestEnvironment(context);
  const configuredVariables = context.settings.get('acceptance').env ?? {};
  const visitedKeys = new Set<string>();
  const toScriptKey = (name: string, packageDirectory: string): string => `${packageDirectory}\0${name}`;
  /** The build steps of the current outermost script, so far. */
  let buildSteps: BuildStep[] = [];
  /** The number of visited calls to scripts and nested command lines, whose own statements are the build steps. */
  let callCount = 0;

  const filterVariables = (env: EnvironmentVariables): EnvironmentVariables =>
    Object.fromEntries(
      Object.entries(env).filter(([name]) => name !== 'NODE_V8_COVERAGE' && !(name in configuredVariables)),
    );

  function createCommand(
    args: string[],
    { preloadedModules, scriptKeys: _scriptKeys, ...scope }: ScriptScope,
  ): ScriptCommand {
    const env = filterVariables(scope.env);
    const requireOptions = preloadedModules.map((specifier) => `--require=${JSON.stringify(specifier)}`);
    if (requireOptions.length > 0)
      env.NODE_OPTIONS = [env.NODE_OPTIONS ?? environment.variables.NODE_OPTIONS ?? [], requireOptions]
        .flat()
        .join(' ');
    return { ...scope, args, env, buildSteps, isInTestScript: scope.scriptNames[0] === 'test' };
  }

  /** Visits the script `name`. With `hasHooks`, its "pre" and "post" scripts surround it. */
  function visitScript(
    name: string,
    scope: ScriptScope,
    extraArgs: readonly string[],
    hasHooks: boolean,
  ): ScriptCommand[] {
    const [script, key] = [getScripts(scope.directory).get(name), toScriptKey(name, scope.directory)];
    if (script === undefined || scope.scriptKeys.includes(key)) return [];
    visitedKeys.add(key);
    const innerScope = { ...scope, scriptNames: [...scope.scriptNames, name], scriptKeys: [...scope.scriptKeys, key] };
    const visitHook = (prefix: string): ScriptCommand[] =>
      hasHooks ? visitScript(prefix + name, innerScope, [], false) : [];
    return [...visitHook('pre'), ...visitCommandLine(script, innerScope, extraArgs), ...visitHook('post')];
  }

  function visitCommandLine(commandLine: string, scope: ScriptScope, extraArgs: readonly string[]): ScriptCommand[] {
    const precedingCommands: string[][] = [];
    return splitStatements(commandLine).flatMap((statement, index, { length }) => {
      const statementScope = applyShellBuiltins(target, scope, precedingCommands);
      const cwd = context.files.toAbsolutePath(statementScope.directory);
      const variables = {
        ...environment.variables,
        ...buildLocalBinPath(environment, cwd),
        PWD: cwd,
        ...statementScope.env,
      };
      const appendedArgs = index === length - 1 ? extraArgs : [];
      const { commands, outputFiles } = parseScript(statement, variables, cwd);
      commands.at(-1)?.push(...appendedArgs);
      const [precedingSteps, precedingCallCount] = [buildSteps, callCount];
      const runnerCommands = commands.flatMap((words, commandIndex) => {
        const shellScope = applyShellBuiltins(target, statementScope, commands.slice(0, commandIndex));
        const { env, args } = splitAssignments(words);
        return visitCommand(args, { ...shellScope, env: { ...shellScope.env, ...env } }, commandLine);
      });
      // A subshell does not change the directory or the variables of the later statements.
      if (!statement.startsWith('(')) precedingCommands.push(...commands);
      const bareCommands = commands.map((words) => splitAssignments(words).args);
      // The shell must evaluate the condition of a statement such as `npm run build || true`, so that one runs whole.
      const isConditional = /\|\||^if\s/.test(statement);
      if (runnerCommands.length > 0 || (callCount > precedingCallCount && !isConditional)) return runnerCommands;
      buildSteps = precedingSteps;
      if (isBuildStatement(bareCommands, scope.scriptNames))
        buildSteps = [
          ...buildSteps,
          {
            commandLine: [statement, ...appendedArgs.map(quoteShellArgument)].join(' '),
            commands: bareCommands,
            outputFiles,
            directory: statementScope.directory,
            scriptName: scope.scriptNames.at(-1) ?? '',
            envLoaderArgs: statementScope.envLoaderArgs,
            env: filterVariables(statementScope.env),
          },
        ];
      return [];
    });
  }

  function visitCommand(args: string[], scope: ScriptScope, commandLine: string): ScriptCommand[] {
    if (args[0] === 'echo') return [];
    const runnerIndex = findRunnerIndex(args);
    const commands: ScriptCommand[] = [];
    for (const [index, arg] of args.entries()) {
      const innerScope = applyWrappers(target, scope, args.slice(0, index));
      if (index === runnerIndex) return [createCommand(args.slice(index), innerScope)];
      const ownArgs = args.slice(index, args.indexOf('--', index) + 1 || undefined);
      const isForOtherPackage =
        /^(p?npm|yarn|bun)$/.test(arg) && ownArgs.some((other) => OTHER_PACKAGE_OPTION_PATTERN.test(other));
      const calls = isForOtherPackage
        ? []
        : listScriptCalls(args.slice(index), [...getScripts(scope.directory).keys()]);
      // `node --run` omits the "pre" and "post" scripts.
      commands.push(
        ...calls.flatMap(({ name, extraArgs }) => visitScript(name, innerScope, extraArgs, arg !== 'node')),
      );
      callCount += calls.length;
      // The arguments of a script call belong to that script, except that concurrently also takes command lines.
      if (calls.length > 0 && !arg.startsWith('conc')) break;
      // A program such as `glob -c` or `concurrently` takes a command line as one argument.
      // The length check ends the recursion, even for a variable that expands to itself.
      if (runnerIndex < 0 && /^\S+\s+\S/.test(arg) && arg.length < commandLine.length) {
        commands.push(...visitCommandLine(arg, innerScope, []));
        if (args.some((other) => /^(conc(urrently)?|cross-env-shell)$/.test(other))) callCount++;
      }
    }
    return commands;
  }

  const env = getPackageVariables(target);
  const rootScope = { env, directory, envLoaderArgs: [], preloadedModules: [], scriptNames: [], scriptKeys: [] };
  const names = [...getScripts(directory).keys()];
  return ['test', ...names.filter((name) => name.startsWith('test')), ...names]
    .flatMap((name) => {
      buildSteps = [];
      return visitedKeys.has(toScriptKey(name, directory)) ? [] : visitScript(name, rootScope, [], true);
    })
    .filter(
      (command) =>
        !path.posix.relative(`/${directory}`, `/${command.directory}`).startsWith('..') &&
        !command.directory.startsWith('..'),
    );
}

/** Removes each of `commands` whose key, compared as JSON, equals that of an earlier one. */
export const removeDuplicateCommands = <Command>(
  commands: readonly Command[],
  getKey: (command: Command) => unknown,
): Command[] =>
  [...Map.groupBy(commands, (command) => JSON.stringify(getKey(command))).values()].flatMap((group) =>
    group.slice(0, 1),
  );
