import type { RunnerSetting } from '@specsource/core/config/setting-schemas';
import { listDeltas } from '@specsource/core/merge/change-model';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { CONFIG_SCHEMA_FILE, SCHEMAS_DIRECTORY } from '@specsource/core/model/project-paths';
import { isExecutable, listScenarios } from '@specsource/core/model/spec-model';
import { isGeneratedFeature } from '@specsource/core/policy/guard/zones';
import { listProjectFiles } from '../../guard/working-tree.ts';
import { computeZoneHistoryStats, type ZoneHistoryStats } from '../../guard/zone-history-stats.ts';
import { toDiagnostics } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { detectRunners } from '../../runners/adapters/detect-runners.ts';
import { checkAll } from '../../validation/checks/check-all.ts';
import { getFeaturesDirectory } from '../import/features-directory.ts';

/** The project's contents before `spec init` writes anything. */
export interface ProjectSurvey {
  /** Whether the project has never been initialized. */
  isFirstInit: boolean;
  capabilityCount: number;
  changeCount: number;
  /**
   * Counts over the main specs and the active changes. `gherkin` counts scenarios with steps; `executable` also
   * includes cases.
   */
  scenarioCounts: { total: number; executable: number; gherkin: number };
  runners: [string, RunnerSetting][];
  /** The directory of feature files that spec did not generate, if any. */
  existingFeaturesPath?: string;
  /** Present when `spec init` chooses the zone rule. */
  zoneHistoryStats?: ZoneHistoryStats;
  /** The diagnostics of `spec check`. Empty unless `isFirstInit` is true. */
  diagnostics: Diagnostic[];
}

const NON_PROJECT_DIRECTORY_PATTERN = /(^|\/)(examples?|fixtures?|testdata|vendor|templates?)\//;

export async function surveyProject(context: ProjectContext): Promise<ProjectSurvey> {
  const { files, settings, mainSpecs, changes } = context;
  const isFirstInit = !files.exists(CONFIG_SCHEMA_FILE);
  const projectFiles = await listProjectFiles(context);
  const scenarios = [...mainSpecs.listSpecs(), ...changes.listActive().flatMap(listDeltas)]
    .filter(({ capability }) => !context.store || context.provesCapability(capability))
    .flatMap(listScenarios)
    .map(({ scenario }) => scenario);
  const acceptance = settings.get('acceptance');
  const featureFile = projectFiles.find(
    (file) =>
      file.endsWith('.feature') && !isGeneratedFeature(file, acceptance) && !NON_PROJECT_DIRECTORY_PATTERN.test(file),
  );
  const { guard } = settings.getConfig().yaml.value as { guard?: { zones?: unknown } };
  // Only spec has this schema built in, so the project already uses the zone rule from its config.
  const usesBuiltInSchema =
    settings.get('schema') === 'behavior-driven' && !files.exists(`${SCHEMAS_DIRECTORY}/behavior-driven`);
  return {
    isFirstInit,
    capabilityCount: mainSpecs.listCapabilities().length,
    changeCount: changes.listActive().length,
    scenarioCounts: {
      total: scenarios.length,
      executable: scenarios.filter(isExecutable).length,
      gherkin: scenarios.filter(({ proof }) => proof === 'steps').length,
    },
    runners: detectRunners(files, projectFiles),
    existingFeaturesPath: featureFile && (getFeaturesDirectory(featureFile) || featureFile),
    zoneHistoryStats:
      isFirstInit && guard?.zones == null && !usesBuiltInSchema ? await computeZoneHistoryStats(context) : undefined,
    diagnostics: isFirstInit ? await checkAll(context).catch(toDiagnostics) : [],
  };
}
