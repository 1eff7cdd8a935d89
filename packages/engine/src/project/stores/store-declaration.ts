// Resolves the store that a project's config declares.

import path from 'node:path';
import { parseConfig } from '@specsource/core/config/config';
import { createError, createWarning, type Diagnostic, type Location } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import { CHANGES_DIRECTORY, CONFIG_FILES, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { getNestedValue } from '@specsource/core/parser/yaml';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { createOperationError, OperationError, readOrDefault, toDiagnostics } from '../../platform/operation-error.ts';
import type { Project, Store } from '../project.ts';
import type { ProjectContext } from '../project-context.ts';
import { openRegisteredStore, requireStore } from './inspect-store.ts';
import { loadRegistry } from './store-registry.ts';

export interface StoreDeclaration extends Location {
  id?: string;
  /** Relative to the project root. */
  path?: string;
}

/** A store ID contains no dot and no slash, so it cannot be confused with a path. */
export const isStorePath = (idOrPath: string): boolean => /^\.|[\\/]/.test(idOrPath);

export function readStoreDeclaration(root: string): StoreDeclaration | undefined {
  const files = new DirectoryReader(root);
  const file = CONFIG_FILES.find((configFile) => files.isFile(configFile));
  const text = file && files.tryReadText(file);
  if (!file || !text?.includes('store')) return undefined;
  const { yaml } = parseConfig(file, text);
  const createDeclarationError = (reason: string, location: Location): OperationError =>
    createOperationError(
      'invalid-store-pointer',
      `Invalid store declaration in ${files.toDisplayPath(file)}: ${reason}`,
      'Write "store: <id>", or delete that line.',
      location,
    );
  const [syntaxError] = yaml.diagnostics;
  if (syntaxError && /^["']?store/m.test(text)) throw createDeclarationError(syntaxError.message, syntaxError);
  const [store, storePath] = ['store', 'store_path'].map((key) => {
    const value = getNestedValue(yaml.value, [key]) ?? undefined;
    if (value === undefined || (typeof value === 'string' && value !== '')) return value;
    throw createDeclarationError(`"${key}" must be a non-empty string.`, yaml.getLocation([key]));
  });
  if (store === undefined)
    return storePath === undefined ? undefined : { path: storePath, ...yaml.getLocation(['store_path']) };
  return { ...(isStorePath(store) ? { path: store } : { id: store, path: storePath }), ...yaml.getLocation(['store']) };
}

/** OpenSpec ignores `store:` in a project that has one of these directories. */
export const hasLocalSpecs = (root: string): boolean =>
  [SPECS_DIRECTORY, CHANGES_DIRECTORY].some((directory) => new DirectoryReader(root).exists(directory));

export const openStoreAtPath = (
  baseDirectory: string,
  storePath: string,
  id: string | undefined,
  source: Store['source'],
): Store =>
  requireStore(
    path.resolve(baseDirectory, storePath),
    id,
    source,
    'Check it out there, as with "git submodule update --init", or correct the path.',
  );

/** Precedence: SPEC_STORE, then the path in the config, then the registry. */
export function resolveDeclaredStore(
  environment: Environment,
  root: string,
  { id, path: storePath, ...location }: StoreDeclaration,
): Store {
  const { SPEC_STORE } = environment.variables;
  try {
    if (SPEC_STORE) return openStoreAtPath(environment.cwd, SPEC_STORE, id, 'declared');
    if (storePath === undefined) return openRegisteredStore(environment, id ?? '', 'declared');
    // An empty directory is an uninitialized submodule, whose commit may differ from that of the registered clone.
    const usesRegistry =
      id !== undefined && !new DirectoryReader(root).exists(storePath) && Object.hasOwn(loadRegistry(environment), id);
    return usesRegistry
      ? openRegisteredStore(environment, id, 'declared')
      : openStoreAtPath(root, storePath, id, 'declared');
  } catch (caughtError) {
    // OpenSpec's prompts match on this prefix.
    const messagePrefix = `Declared in ${new DirectoryReader(root).toDisplayPath(location.file)}: `;
    throw new OperationError(
      toDiagnostics(caughtError).map((diagnostic) => ({
        ...diagnostic,
        ...(diagnostic.file === '' && location),
        message: messagePrefix + diagnostic.message,
      })),
    );
  }
}

/** Creates the `Project` for `root`, with the store that its config declares. */
export function createProject(root: string, environment: Environment): Project {
  const declaration = hasLocalSpecs(root) ? undefined : readStoreDeclaration(root);
  return { root, environment, store: declaration && resolveDeclaredStore(environment, root, declaration) };
}

/** A directory that an agent creates by mistake must not silently exclude a store's scenarios from every check. */
function checkIgnoredDeclaration({ root, store, settings, mainSpecs }: ProjectContext): Diagnostic[] {
  const location =
    !store && /^["']?store/m.test(settings.readText() ?? '')
      ? readOrDefault(() => readStoreDeclaration(root), undefined)
      : undefined;
  if (!location) return [];
  return [
    (mainSpecs.listCapabilities().length > 0 ? createWarning : createError)(
      'root-pointer-ignored',
      `This store is ignored, because the project has ${SPECS_DIRECTORY} or ${CHANGES_DIRECTORY} of its own.`,
      location,
      'Move their contents into the store and delete them, or delete this line.',
    ),
  ];
}

/** A typo in `acceptance.capabilities` must not let a repository pass without running any test. */
function checkCapabilitiesSetting({
  settings,
  mainSpecs,
  changes,
  provesCapability,
  store,
}: ProjectContext): Diagnostic[] {
  const [firstPattern] = (store && settings.get('acceptance').capabilities) || [];
  const allCapabilities =
    firstPattern === undefined
      ? []
      : [...mainSpecs.listCapabilities(), ...changes.listActive().flatMap(({ capabilities }) => capabilities)];
  if (firstPattern === undefined || allCapabilities.length === 0 || allCapabilities.some(provesCapability)) return [];
  const location = settings.getConfig().yaml.getLocation(['acceptance', 'capabilities']);
  return [
    createError(
      'unknown-capability',
      'acceptance.capabilities matches no capability of the store, so nothing would be proved.',
      location,
      formatSuggestion(firstPattern, allCapabilities),
    ),
  ];
}

export const checkStoreConfig = (context: ProjectContext): Diagnostic[] => [
  ...checkIgnoredDeclaration(context),
  ...checkCapabilitiesSetting(context),
];
