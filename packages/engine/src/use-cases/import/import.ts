import type { Draft } from '@specsource/core/import/draft';
import { deriveCapabilityFromPath, type ImportFileOptions } from '@specsource/core/import/import-file';
import { type Diagnostic, hasErrors } from '@specsource/core/model/diagnostic';
import { CONFIG_SCHEMA_FILE } from '@specsource/core/model/project-paths';
import { listScenarios, type Spec } from '@specsource/core/model/spec-model';
import { isGherkinLanguage } from '@specsource/core/parser/gherkin-keywords';
import { createOperationError, createUsageError } from '../../platform/operation-error.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import { getExternalStore, type Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { findProfile } from './find-profile.ts';
import { readInputs } from './import-inputs.ts';
import { filterInputsByProfile, type ProfileMigration, planProfileMigration } from './migrate-profile.ts';
import { type PlannedImport, planImports } from './plan-imports.ts';

export interface ImportOptions extends ImportFileOptions {
  paths: readonly string[];
  /** Puts all the scenarios in one new capability of this name. */
  capability?: string;
  dryRun?: boolean;
}

export interface ImportedSpec {
  capability: string;
  file: string;
  from: { file: string; format?: Draft['format'] }[];
  notation: Spec['notation'];
  requirementCount: number;
  scenarioCount: number;
  /** Whether an identical spec already exists. */
  unchanged: boolean;
  /** Only for a dry run. */
  text?: string;
}

export interface ImportResult {
  ok: boolean;
  specs: ImportedSpec[];
  /** The number of files found that contain tests. */
  inputFileCount: number;
  written: string[];
  /** The files that contain no tests. */
  skipped: string[];
  configFile: string;
  /** The result of migrating the cucumber-js or behave settings, if the project has any. */
  settings?: ProfileMigration;
  /** The prerequisites that are still missing to run the imported scenarios. */
  needs: { init: boolean; steps: boolean; caseCommand: boolean };
  diagnostics: Diagnostic[];
}

function validateImportOptions({ capability, language }: ImportOptions): void {
  if (language !== undefined && !isGherkinLanguage(language))
    throw createUsageError(`Gherkin has no language "${language}".`, 'Use one of its codes, such as en, fr or zh-CN.');
  if (capability !== undefined && (capability === '' || capability !== deriveCapabilityFromPath(capability)))
    throw createUsageError(
      `Invalid capability name "${capability}".`,
      'Use lower-case letters, digits and hyphens, with / between levels.',
    );
}

function getMissingPrerequisites(
  { settings, files }: ProjectContext,
  plannedImports: readonly PlannedImport[],
): ImportResult['needs'] {
  const scenarios = plannedImports.flatMap(({ spec }) => listScenarios(spec)).map(({ scenario }) => scenario);
  return {
    init: !files.exists(CONFIG_SCHEMA_FILE),
    steps: scenarios.some(({ proof }) => proof === 'steps'),
    caseCommand:
      scenarios.some((scenario) => scenario.case?.kind === 'command') && !settings.get('acceptance').cases.command,
  };
}

const toImportedSpec = ({ spec, inputs, unchanged }: PlannedImport, includeText = false): ImportedSpec => ({
  capability: spec.capability,
  file: spec.source.file,
  from: inputs.map(({ file, draft }) => ({ file, format: draft?.format })),
  notation: spec.notation,
  requirementCount: spec.requirements.length,
  scenarioCount: listScenarios(spec).length,
  unchanged,
  text: includeText ? spec.source.text : undefined,
});

/** Converts existing feature files and command cases into specs. The source files are not modified. */
export async function importTests(project: Project, options: ImportOptions): Promise<ImportResult> {
  if (getExternalStore(project))
    throw createOperationError(
      'unsupported',
      'Import writes specs and settings together, and this project keeps its specs in a store.',
      "Run it in the store's directory, with the path of these tests.",
    );
  validateImportOptions(options);
  const { paths, capability, dryRun } = options;
  const context = createProjectContext(project);
  const inputDiagnostics: Diagnostic[] = [];
  const { inputs, skipped } = readInputs(context, paths, options, inputDiagnostics);
  if (inputs.length + inputDiagnostics.length === 0)
    throw createOperationError(
      'nothing-to-import',
      `There are no tests to import in ${paths.join(', ')}.`,
      'Import reads .feature files, Markdown with "Scenario:" headings, and YAML cases with "args".',
    );
  // Specs are never overwritten, so a spec that lacks the scenarios of a mistyped path could not be completed later.
  const hasMissingPath = capability !== undefined && inputDiagnostics.some(({ code }) => code === 'no-such-path');
  const featureFiles = inputs.flatMap(({ file, draft }) => (draft && draft.format !== 'cases' ? file : []));
  const profile =
    featureFiles.length > 0 && !context.settings.get('acceptance').command
      ? await findProfile(context, featureFiles)
      : undefined;
  const migration = profile && planProfileMigration(context, profile);
  const selectedInputs = filterInputsByProfile(inputs, profile, inputDiagnostics);
  const createPlan = (
    currentContext: ProjectContext,
  ): { planned: PlannedImport[]; steps: PlanStep[]; diagnostics: Diagnostic[] } => {
    const diagnostics = [...inputDiagnostics];
    const planned = hasMissingPath ? [] : planImports(currentContext, selectedInputs, capability, diagnostics);
    const steps = [
      ...((planned.length > 0 && migration?.steps) || []),
      ...planned.flatMap((plannedImport) => plannedImport.steps),
    ];
    return { planned, steps: dryRun ? [] : steps, diagnostics };
  };
  let plan = createPlan(context);
  // The writer creates openspec/, so it is started only if `plan.steps` is not empty.
  if (plan.steps.length > 0)
    await withWriteLock(project, (currentContext, writer) => {
      if (writer.wasPreviousWriteInterrupted) plan = createPlan(currentContext);
      writer.applyPlan({ steps: plan.steps, command: 'spec import' });
    });
  const { planned, steps, diagnostics } = plan;
  return {
    ok: !hasErrors(diagnostics),
    specs: planned.map((plannedImport) => toImportedSpec(plannedImport, dryRun)),
    inputFileCount: inputs.length,
    written: steps.map(({ file }) => file),
    skipped,
    configFile: context.settings.file,
    settings:
      migration && planned.length > 0
        ? { from: migration.from, migratedKeys: migration.migratedKeys, skippedSettings: migration.skippedSettings }
        : undefined,
    needs: getMissingPrerequisites(context, planned),
    diagnostics,
  };
}
