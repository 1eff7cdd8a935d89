// Derives the `node --test` commands of a runner from the scripts of its package.

import path from 'node:path';
import { isMapping } from '@specsource/core/parser/yaml';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import { createTestEnvironment } from '../../project/test-environment.ts';
import { readJsonObject } from '../linked/package-json.ts';
import { listScriptCommands, type ScriptCommand } from '../linked/package-scripts.ts';
import type { RunnerTarget } from '../linked/runner-job.ts';

export interface NodeTestCommand extends Pick<ScriptCommand, 'env' | 'isInTestScript' | 'directory' | 'buildSteps'> {
  /** The executable and its options, without `--test`. */
  args: string[];
  /** The files, directories and globs that the script gives to `node --test`. */
  filePatterns: string[];
}

/** The options of `node` and `tsx` that accept their value as the next argument. */
const OPTION_WITH_VALUE_PATTERN = new RegExp(
  `^(-[rC]|--(${[
    'import|require|(experimental-)?loader|conditions|tsconfig|env-file(-if-exists)?',
    'test-(concurrency|global-setup|(name|skip)-pattern|random-seed|reporter(-destination)?|rerun-failures|shard|timeout)',
    '(experimental-)?test-isolation|experimental-test-tag-filter|test-coverage-(branches|exclude|functions|include|lines)',
    'allow-fs-(read|write)|(cpu|heap)-prof-(dir|interval|name)|(diagnostic|icu-data)-dir|disable-(proto|warning)',
    'dns-result-order|experimental-package-map|heapsnapshot-(near-heap-limit|signal)|inspect-(port|publish-uid)',
    'localstorage-file|max-http-header-size|max-old-space-size-percentage|network-family-autoselection-attempt-timeout',
    'openssl-config|process-timeout|redirect-warnings|report-(dir|directory|filename|signal)|secure-heap(-min)?',
    'snapshot-blob|title|tls-(cipher-list|keylog)|trace-event-(categories|file-pattern)|trace-require-module',
    'unhandled-rejections|use-largepages|v8-pool-size|watch-(kill-signal|path)',
  ].join('|')}))$`,
);

/** The options that write files, wait for a file change or a debugger, report, measure coverage or select a shard. */
const DROPPED_OPTION_PATTERN =
  /^--(no-)?(test(=|$)|test-(reporter|rerun-failures|update-snapshots|coverage|shard)|experimental-test-coverage|watch|inspect|(cpu-|heap-)?prof\b|redirect-warnings|report-|trace-event)/;

/** Parses the arguments of `node`. As in Node, the first positional argument ends the options. */
function parseNodeArgs(args: readonly string[]): { options: string[][]; positionals: string[] } {
  const options: string[][] = [];
  let index = 0;
  while (args[index]?.startsWith('-') && args[index] !== '--') {
    const length = OPTION_WITH_VALUE_PATTERN.test(args[index] ?? '') ? 2 : 1;
    options.push(args.slice(index, index + length));
    index += length;
  }
  return { options, positionals: args.slice(index).filter((arg) => arg !== '--') };
}

const CONFIG_FILE_OPTION_PATTERN = /^--(?:experimental-(?:default-)?)?config-file(?:=(.+))?$/;

/**
 * Replaces `--config-file` with the options in that file, so that they can be dropped. The command line cannot remove
 * a reporter that the file adds. A file with other keys, or an invalid one, is left to Node.
 */
function inlineConfigFile(target: RunnerTarget, options: readonly string[][]): string[][] {
  const index = options.findIndex(([name = '']) => CONFIG_FILE_OPTION_PATTERN.test(name));
  if (index < 0) return [...options];
  const [, file = 'node.config.json'] = CONFIG_FILE_OPTION_PATTERN.exec(options[index]?.[0] ?? '') ?? [];
  const { $schema: _schema, watch: _watch, nodeOptions, test, permission, ...otherKeys } = readJsonObject(target, file);
  const namespaces = [nodeOptions, test, permission].filter(isMapping);
  if (namespaces.length === 0 || Object.keys(otherKeys).length > 0) return [...options];
  const fileOptions = [...(permission ? [{ permission: true }] : []), ...namespaces]
    .flatMap((namespace) => Object.entries(namespace))
    .flatMap(([name, values]) =>
      [values]
        .flat()
        .map((value) => [value === true ? `--${name}` : value === false ? `--no-${name}` : `--${name}=${value}`]),
    );
  return [...fileOptions, ...options.toSpliced(index, 1)];
}

const dropOptions = (options: readonly string[][]): string[] =>
  options.filter(([name = '']) => !DROPPED_OPTION_PATTERN.test(name)).flat();

const findNodeIndex = (args: readonly string[]): number =>
  args.findIndex(
    (arg, index) =>
      /^(node|tsx)(\.exe)?$/.test(path.posix.basename(arg)) &&
      parseNodeArgs(args.slice(index + 1)).options.some(([name]) => name === '--test'),
  );

/** Removes the dropped options from NODE_OPTIONS, whose values Node allows to be double-quoted. */
function filterNodeOptions({ context }: RunnerTarget, env: EnvironmentVariables): EnvironmentVariables {
  const nodeOptions = env.NODE_OPTIONS ?? createTestEnvironment(context).variables.NODE_OPTIONS;
  if (!nodeOptions) return env;
  const { options, positionals } = parseNodeArgs(nodeOptions.match(/(?:"(?:\\.|[^"\\])*"|\S)+/g) ?? []);
  return { ...env, NODE_OPTIONS: [...dropOptions(options), ...positionals].join(' ') };
}

/** Lists the `node --test` commands in the package's scripts. Empty if the runner has a `command` setting. */
export function listNodeTestCommands(target: RunnerTarget): NodeTestCommand[] {
  if (target.setting.command) return [];
  return listScriptCommands(target, /\s--test\b/, findNodeIndex).map(
    ({ args: [executable = '', ...nodeArgs], envLoaderArgs, env, isInTestScript, directory, buildSteps }) => {
      const { options, positionals } = parseNodeArgs(nodeArgs);
      return {
        args: [
          ...envLoaderArgs,
          path.posix.parse(executable).name,
          ...dropOptions(inlineConfigFile({ ...target, directory }, options)),
        ],
        env: filterNodeOptions(target, env),
        filePatterns: positionals,
        isInTestScript,
        directory,
        buildSteps,
      };
    },
  );
}

/** Returns the command for a package that has no `node --test` script, or a runner that has a `command` setting. */
export const getDefaultCommand = (target: RunnerTarget): NodeTestCommand => ({
  args: target.setting.command ?? ['node'],
  env: filterNodeOptions(target, {}),
  filePatterns: [],
  isInTestScript: false,
  directory: target.directory,
  buildSteps: [],
});
