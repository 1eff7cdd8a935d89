// Reads OpenSpec's registry of the stores on this machine, and its default store setting.

import path from 'node:path';
import { parseStoreRegistry, type StoreRegistry } from '@specsource/core/config/store-files';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { isKebabCase } from '@specsource/core/model/project-paths';
import { getNestedValue, parseYaml } from '@specsource/core/parser/yaml';
import { DirectoryReader, toPosixPath } from '../../platform/directory-reader.ts';
import { type Environment, getUserConfigDirectory, getUserDataDirectory } from '../../platform/environment.ts';
import { createOperationError, NO_LOCATION, OperationError, readOrDefault } from '../../platform/operation-error.ts';

export function getRegistryPath({ variables, cwd }: Environment): string {
  return toPosixPath(path.resolve(cwd, getUserDataDirectory(variables) ?? '/', 'openspec/stores/registry.yaml'));
}

export function loadRegistry(environment: Environment): StoreRegistry {
  const [file, diagnostics] = [getRegistryPath(environment), [] as Diagnostic[]];
  const text = new DirectoryReader(environment.cwd).readText(file);
  const registry = text === undefined ? {} : parseStoreRegistry(file, text, diagnostics);
  if (registry) return registry;
  throw new OperationError(
    diagnostics.map((diagnostic) => ({
      ...diagnostic,
      hint: 'Fix or delete this file, and run "spec store register <path>".',
    })),
  );
}

/** Sorted by `id`. */
export const listRegisteredStores = (environment: Environment): { id: string; root: string }[] =>
  Object.entries(loadRegistry(environment))
    .map(([id, { backend }]) => ({ id, root: backend.local_path }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));

export function readDefaultStoreId({ variables, cwd }: Environment): string | undefined {
  const configDirectory = getUserConfigDirectory(variables);
  const text =
    configDirectory &&
    readOrDefault(
      () => new DirectoryReader(cwd).readText(path.resolve(configDirectory, 'openspec/config.json')),
      undefined,
    );
  const id = text && getNestedValue(parseYaml(text, '', () => NO_LOCATION).value, ['defaultStore']);
  return (typeof id === 'string' && id) || undefined;
}

export function requireStoreId(id: string): string {
  if (isKebabCase(id)) return id;
  throw createOperationError(
    'invalid-store-id',
    `Invalid store id "${id}".`,
    'Use lower-case letters, digits and hyphens.',
  );
}
