// Resolves the argument of `trace` to a file and line, or to scenarios.

import path from 'node:path';
import type { ScenarioName } from '@specsource/core/coverage/traced-scenario';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { findClosestName, formatCount, formatSuggestion, normalizeName } from '@specsource/core/model/names';
import { listProjectFiles } from '../../guard/working-tree.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import { createOperationError, type OperationError, readOrDefault } from '../../platform/operation-error.ts';
import { parseScenarioAddress } from '../../project/link-targets.ts';
import type { ProjectContext } from '../../project/project-context.ts';

export interface FileTarget {
  file: string;
  line?: number;
}

/** Splits off a line, and the column that an editor or a stack trace may add. */
function parseFileTarget(target: string): FileTarget {
  const [, file = '', line] = /^(.*?)(?::(\d+)(?::\d+)?)?$/s.exec(target) ?? [];
  return { file: file.replaceAll('\\', '/'), line: line === undefined ? undefined : Number(line) };
}

/** Returns the real path of the file that `target` names, relative to one of `directories`. */
export function findTargetFile(directories: readonly string[], target: string): string | undefined {
  const { file } = parseFileTarget(target);
  return directories
    .map((directory) => new DirectoryReader(directory))
    .find((reader) => !file.includes('\0') && readOrDefault(() => reader.isFile(file), false))
    ?.getRealPath(file);
}

/** Returns `undefined` if `target` names no file. Throws if the file does not have the line. */
export function resolveFileTarget(
  { root, files, environment }: ProjectContext,
  target: string,
): FileTarget | undefined {
  const realPath = findTargetFile([environment.cwd, root], target);
  if (realPath === undefined) return undefined;
  const [file, { line }] = [
    new DirectoryReader(files.getRealPath('.')).toRelativePath(realPath),
    parseFileTarget(target),
  ];
  if (line === undefined) return { file };
  const lineCount = files.readBytes(file).toString('latin1').replace(/\n$/, '').split('\n').length;
  if (line < 1 || line > lineCount)
    throw createOperationError(
      'unknown-line',
      `There is no line ${line}: the file has ${formatCount(lineCount, 'line')}.`,
      `Give a line from 1 to ${lineCount}, or only the file.`,
      getFileLocation(file),
    );
  return { file, line };
}

/** Selects the scenarios of `capability`, `capability#scenario`, `capability#requirement` or all three names. */
export function selectScenarios<Scenario extends ScenarioName>(
  scenarios: readonly Scenario[],
  address: string,
): Scenario[] {
  const [capability, name] = parseScenarioAddress(address);
  const candidates = scenarios.filter((scenario) => scenario.capability === capability);
  if (!address.includes('#')) return candidates;
  const namedScenarios = candidates.filter(({ requirement, scenario }) =>
    [scenario, `${requirement}#${scenario}`].map(normalizeName).includes(name),
  );
  return namedScenarios.length > 0
    ? namedScenarios
    : candidates.filter(({ requirement }) => requirement !== undefined && normalizeName(requirement) === name);
}

/** Describes a `target` that is neither a file nor an address among `scenarios`. */
export async function createUnknownTargetError(
  context: ProjectContext,
  target: string,
  scenarios: readonly ScenarioName[],
): Promise<OperationError> {
  const [capability, name] = parseScenarioAddress(target);
  const siblings = selectScenarios(scenarios, capability);
  if (siblings.length > 0) {
    const names = siblings.flatMap(({ scenario, requirement }) => [scenario, requirement ?? []].flat());
    return createOperationError('missing-target', `There is no scenario "${target}".`, formatSuggestion(name, names));
  }
  const capabilities = new Set(scenarios.map((scenario) => scenario.capability));
  const { file } = parseFileTarget(target);
  const absolutePath = path.resolve(context.environment.cwd, file);
  if (context.files.stat(absolutePath)?.isDirectory() && !target.includes('#'))
    return createOperationError('unknown-file', `"${target}" is a directory.`, 'Name a file in it, or a capability.');
  if (target.includes('#') || !/\.\w+$/.test(file))
    return createOperationError(
      'unknown-item',
      `There is no ${target.includes('#') ? 'capability' : 'file or capability'} "${capability}".`,
      formatSuggestion(capability, capabilities),
    );
  const projectFiles = await listProjectFiles(context);
  const namesakes = projectFiles.filter((candidate) => path.posix.basename(candidate) === path.posix.basename(file));
  const relativePath = context.files.toRelativePath(absolutePath);
  const namesake = findClosestName(relativePath, namesakes);
  return createOperationError(
    'unknown-file',
    `There is no file "${file}".`,
    namesake === undefined ? formatSuggestion(relativePath, projectFiles) : `Did you mean "${namesake}"?`,
  );
}
