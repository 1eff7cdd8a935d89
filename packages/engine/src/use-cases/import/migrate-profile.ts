import { parseConfig } from '@specsource/core/config/config';
import { setYamlEntry } from '@specsource/core/config/yaml-edit';
import type { RunnerProfile } from '@specsource/core/import/runner-profile';
import { createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { getNestedValue } from '@specsource/core/parser/yaml';
import { createOperationError } from '../../platform/operation-error.ts';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { listStepFiles } from '../../runners/step-files.ts';
import type { DetectedProfile } from './find-profile.ts';
import type { ImportInput } from './import-inputs.ts';

/** The result of migrating a runner's settings into the config. */
export interface ProfileMigration {
  /** The runner's settings file. Empty if there is none and the steps were found next to the feature files. */
  from: string;
  /** The keys that were written into the config. */
  migratedKeys: string[];
  skippedSettings: string[];
}

/** Plans the write of `profile` into the config. Keys that the config already has are not changed. */
export function planProfileMigration(
  context: ProjectContext,
  profile: DetectedProfile,
): ProfileMigration & { steps: WriteStep[] } {
  const { settings } = context;
  const previousText = settings.readText();
  const defaultStepGlobs = parseConfig('', '').getSetting('acceptance', [])?.steps as string[];
  const hasDefaultStepFiles =
    listStepFiles(context, defaultStepGlobs, /\/step-definitions\/.*\.([cm]?[jt]sx?|py)$/).length > 0;
  const entries: [string[], unknown][] = [
    [['stack'], profile.isPython ? 'python' : undefined],
    [
      ['acceptance', 'steps'],
      profile.steps.length > 0 ? [...profile.steps, ...(hasDefaultStepFiles ? defaultStepGlobs : [])] : undefined,
    ],
    ...(['tags', 'world', 'preload', 'loaders'] as const).map((key): [string[], unknown] => [
      ['acceptance', key],
      profile[key],
    ]),
  ];
  const result: ProfileMigration = {
    from: profile.location.file,
    migratedKeys: [],
    skippedSettings: [...profile.unsupportedSettings],
  };
  let text = previousText ?? '';
  for (const [keys, value] of entries.filter(([, entryValue]) => Object.keys(entryValue ?? {}).length > 0)) {
    const configuredValue = getNestedValue(settings.getConfig().yaml.value, keys);
    if (JSON.stringify(configuredValue) === JSON.stringify(value)) continue;
    const editedText = configuredValue == null ? setYamlEntry(text, keys, value) : undefined;
    if (editedText === undefined) result.skippedSettings.push(`${keys.at(-1)}, since the config has its own`);
    else result.migratedKeys.push(keys.join('.'));
    text = editedText ?? text;
  }
  if (!parseConfig(settings.file, text).getSetting('acceptance', []))
    throw createOperationError(
      'unread-profile',
      `Cannot parse the tag expression "${profile.tags}".`,
      `Set acceptance.tags in ${settings.file}, and import again.`,
      profile.location,
    );

  if (profile.filters.length > 0 && !settings.get('acceptance').tags)
    throw createOperationError(
      'unread-profile',
      `These settings keep some scenarios from running, and spec would run them: ${profile.filters.join('; ')}.`,
      `Tag those scenarios, exclude that tag with acceptance.tags in ${settings.file}, and import again.`,
      profile.location,
    );
  return {
    ...result,
    steps: result.migratedKeys.length > 0 ? [{ kind: 'write', file: settings.file, text, previousText }] : [],
  };
}

/** Excludes the feature files that were found by directory search and that `profile.paths` does not match. */
export function filterInputsByProfile(
  inputs: readonly ImportInput[],
  profile: RunnerProfile | undefined,
  diagnostics: Diagnostic[],
): ImportInput[] {
  const matchesProfilePaths = createGlobMatcher(
    profile?.paths.map((profilePath) => profilePath.replace(/(:\d+)+$/, '')) ?? [],
  );
  return inputs.filter(({ file, draft, isExplicit }) => {
    if (!profile?.paths.length || isExplicit || draft?.format === 'cases' || matchesProfilePaths(file)) return true;
    const message = `This file was skipped, because your runner's settings run only ${profile.paths.join(', ')}.`;
    diagnostics.push(
      createWarning(
        'outside-profile',
        message,
        getFileLocation(file),
        'To import it, pass its path explicitly. Its scenarios will then run.',
      ),
    );
    return false;
  });
}
