// A repository's name and responsibilities within a store that it shares with other repositories.

import path from 'node:path';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { ACCEPTANCE_TESTS_DIRECTORY, STORE_FILE } from '@specsource/core/model/project-paths';
import { getNestedValue } from '@specsource/core/parser/yaml';
import type { ProjectFiles } from './project-files.ts';
import type { Settings } from './project-settings.ts';

/** Returns a predicate for the capabilities that this repository must prove. */
export function createProvedCapabilityPredicate(
  files: ProjectFiles,
  settings: Settings,
): (capability: string) => boolean {
  const hasStore = settings.specSettings !== settings;
  if (!hasStore && !files.exists(STORE_FILE)) return () => true;
  const { capabilities, command, cases, runners, steps } = settings.get('acceptance');
  if (capabilities) return createGlobMatcher(capabilities);
  const hasCustomSteps =
    !Array.isArray(steps) || steps.some((glob) => !glob.startsWith(`${ACCEPTANCE_TESTS_DIRECTORY}/`));
  // A store without tests leaves every capability to the repositories that use it.
  const provesAll =
    hasStore ||
    files.exists(ACCEPTANCE_TESTS_DIRECTORY) ||
    hasCustomSteps ||
    Boolean(command ?? cases.command ?? cases.adapter ?? runners);
  return () => provesAll;
}

/** Returns `name` from the config, else from package.json, else the base name of the project root. */
export function resolveRepositoryName(files: ProjectFiles, settings: Settings): string {
  const configuredName = getNestedValue(settings.getConfig().yaml.value, ['name']);
  const readPackageName = (): string | undefined =>
    /"name"\s*:\s*"([^"]+)"/.exec(files.tryReadText('package.json') ?? '')?.[1];
  return typeof configuredName === 'string' ? configuredName : (readPackageName() ?? path.basename(files.root));
}
