import path from 'node:path';
import type { Environment, EnvironmentVariables } from '../environment.ts';
import { loadWhichLibrary } from '../libraries.cjs';

/** Returns the PATH of an npm script: `node_modules/.bin` of `startDirectory` and of its ancestors comes first. */
export function buildLocalBinPath({ variables }: Environment, startDirectory: string): EnvironmentVariables {
  const binDirectories: string[] = [];
  for (let directory = startDirectory; directory !== path.dirname(directory); directory = path.dirname(directory))
    binDirectories.push(path.join(directory, 'node_modules', '.bin'));
  // Windows spells the variable Path.
  const pathKey = Object.keys(variables).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  return { [pathKey]: [...binDirectories, variables[pathKey]].join(path.delimiter) };
}

export function expandPlaceholders(command: readonly string[], values: Record<string, string>): string[] {
  return command.map((argument) =>
    argument.replace(/\{(root|features|report)\}/g, (placeholder, name: string) => values[name] ?? placeholder),
  );
}

/** Resolves `program` to an executable file, using the PATH in `variables`. */
export function findProgram(variables: EnvironmentVariables, program: string, cwd: string): string | undefined {
  const searchPath = Object.entries(variables).findLast(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? '';
  const isPath = /[\\/]/.test(program);
  return (
    loadWhichLibrary().sync(isPath ? path.resolve(cwd, program) : program, { path: searchPath, nothrow: true }) ??
    undefined
  );
}
