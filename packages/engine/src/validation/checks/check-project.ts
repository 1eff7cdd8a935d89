import { SETTING_SCHEMAS, type SettingName } from '@specsource/core/config/setting-schemas';
import { createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { formatSuggestion } from '@specsource/core/model/names';
import { catchDiagnostics } from '../../platform/operation-error.ts';
import { checkInterruptedWrite } from '../../platform/writing/journal.ts';
import { checkFeatures, listOrphanedFeatureTargets } from '../../project/feature-files.ts';
import { checkReadsSetting } from '../../project/monorepo-projects.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { Settings } from '../../project/project-settings.ts';
import { checkStoreConfig } from '../../project/stores/store-declaration.ts';
import { checkArchive } from './check-archive.ts';
import { checkProjectLayout } from './check-layout.ts';
import { checkMisplacedSpecs } from './check-misplaced-specs.ts';

function computeConfigDiagnostics(context: ProjectContext): Diagnostic[] {
  const config = context.settings.getConfig();
  const settingDiagnostics: Diagnostic[] = [];
  for (const name of Object.keys(SETTING_SCHEMAS)) config.getSetting(name as SettingName, settingDiagnostics);
  const specsConfig = context.settings.specSettings.getConfig();
  if (specsConfig !== config)
    for (const name of Object.keys(SETTING_SCHEMAS)) specsConfig.getSetting(name as SettingName, settingDiagnostics);
  const { rules, diagnostics } = specsConfig.getGuidance();
  const checkUnknownArtifacts = (): Diagnostic[] => {
    const artifactIds = context.schemas.loadDefault().workflow.artifacts.map(({ id }) => id);
    const isKnownArtifact = (id: string): boolean =>
      artifactIds.includes(id) ||
      context.changes
        .listActive()
        .some((change) => change.getSchema().workflow.artifacts.some((artifact) => artifact.id === id));
    return [...rules.keys()]
      .filter((id) => !isKnownArtifact(id))
      .map((id) =>
        createWarning(
          'unknown-artifact',
          `These rules are never used: the schema has no artefact "${id}".`,
          specsConfig.yaml.getLocation(['rules', id]),
          formatSuggestion(id, artifactIds),
        ),
      );
  };
  return [
    ...settingDiagnostics,
    ...diagnostics,
    ...config.checkUnknownKeys(),
    ...catchDiagnostics(checkUnknownArtifacts),
  ];
}

export const checkConfig = (context: ProjectContext): Diagnostic[] => [
  ...context.getOrCompute('settings', 'check', () => computeConfigDiagnostics(context)),
  ...checkStoreConfig(context),
  ...checkReadsSetting(context),
  ...checkInterruptedWrite(context.files, context.environment.now()),
];

/** Reports the globs of `acceptance[key]` that match no capability. `consequence` completes the warning message. */
function checkCapabilityGlobs(
  context: ProjectContext,
  settings: Settings,
  key: 'bullets' | 'capabilities',
  consequence: string,
): Diagnostic[] {
  const globs = settings.get('acceptance')[key] ?? [];
  const capabilities =
    globs.length > 0
      ? [
          ...context.mainSpecs.listCapabilities(),
          ...context.changes.listActive().flatMap((change) => change.capabilities),
        ]
      : [];
  return globs.flatMap((glob, index) => {
    if (glob.startsWith('!') || capabilities.length === 0 || capabilities.some(createGlobMatcher([glob]))) return [];
    return createWarning(
      'unknown-capability',
      `"${glob}" matches no capability, so ${consequence}.`,
      settings.getConfig().yaml.getLocation(['acceptance', key, index]),
      formatSuggestion(glob, capabilities),
    );
  });
}

/** Checks the files and settings that belong to no capability and no active change. */
export const checkRemainingFiles = (context: ProjectContext): Diagnostic[] => [
  ...checkMisplacedSpecs(context),
  ...checkArchive(context),
  ...checkProjectLayout(context),
  ...checkCapabilityGlobs(context, context.settings.specSettings, 'bullets', 'it makes no bullets run'),
  ...checkCapabilityGlobs(context, context.settings, 'capabilities', 'it proves nothing'),
  ...checkFeatures(context, listOrphanedFeatureTargets(context)),
];
