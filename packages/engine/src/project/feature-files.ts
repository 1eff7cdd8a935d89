import { checkFeature, createNotGeneratedError, isFeatureInSync } from '@specsource/core/generator/feature-sync';
import { hasGeneratedHeader, renderFeature } from '@specsource/core/generator/render-feature';
import { type Diagnostic, hasErrors } from '@specsource/core/model/diagnostic';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import type { Spec } from '@specsource/core/model/spec-model';
import { toDiagnostics } from '../platform/operation-error.ts';
import type { PlanStep } from '../platform/writing/write-plan.ts';
import type { ProjectContext } from './project-context.ts';
import type { StoredChange } from './stored-change.ts';

/** The path of a generated feature file, and its source spec if one exists. */
export interface FeatureTarget {
  file: string;
  spec?: Spec;
}

export function listMainSpecFeatureTargets(
  context: ProjectContext,
  specs: Iterable<[string, Spec | undefined]>,
): FeatureTarget[] {
  const directory = context.settings.getFeaturesDirectory();
  return directory === undefined
    ? []
    : [...specs].map(([capability, spec]) => ({ file: `${directory}/specs/${capability}.feature`, spec }));
}

function appendOrphanedTargets(
  context: ProjectContext,
  directory: string,
  targets: readonly FeatureTarget[],
): FeatureTarget[] {
  const targetFiles = new Set(targets.map(({ file }) => file));
  const existingFiles = context.files.listFilesRecursively(directory).map((file) => `${directory}/${file}`);
  return [
    ...targets,
    ...existingFiles.filter((file) => file.endsWith('.feature') && !targetFiles.has(file)).map((file) => ({ file })),
  ];
}

export function listChangeFeatureTargets(context: ProjectContext, change: StoredChange): FeatureTarget[] {
  const featuresDirectory = context.settings.getFeaturesDirectory();
  if (featuresDirectory === undefined) return [];
  const directory = `${featuresDirectory}/changes/${change.name}`;
  return appendOrphanedTargets(
    context,
    directory,
    change.capabilities.map((capability) => ({
      file: `${directory}/${capability}.feature`,
      spec: change.getDelta(capability),
    })),
  );
}

/** Lists the feature files that belong to no capability and no active change. */
export function listOrphanedFeatureTargets(context: ProjectContext): FeatureTarget[] {
  const featuresDirectory = context.settings.getFeaturesDirectory();
  if (featuresDirectory === undefined) return [];
  const expectedFiles = new Set(
    context.mainSpecs.listCapabilities().map((capability) => `${featuresDirectory}/specs/${capability}.feature`),
  );
  const orphanedChangeNames = context.files
    .listDirectories(`${featuresDirectory}/changes`)
    .filter((name) => !context.changes.find(name) || !context.changes.has(name));
  return [
    ...appendOrphanedTargets(context, `${featuresDirectory}/specs`, []).filter(({ file }) => !expectedFiles.has(file)),
    ...orphanedChangeNames.flatMap((name) =>
      appendOrphanedTargets(context, `${featuresDirectory}/changes/${name}`, []),
    ),
  ];
}

export function listFeatureTargets(
  context: ProjectContext,
  capabilities = context.mainSpecs.listCapabilities(),
): FeatureTarget[] {
  const mainSpecTargets = listMainSpecFeatureTargets(
    context,
    capabilities.map((capability) => [capability, context.mainSpecs.getSpec(capability)]),
  );
  return [
    ...mainSpecTargets,
    ...context.changes.listActive().flatMap((change) => listChangeFeatureTargets(context, change)),
    ...listOrphanedFeatureTargets(context),
  ];
}

/**
 * Like `listFeatureTargets`, but omits each capability whose spec, feature file and config are not in `editedFiles`.
 */
export function listAffectedFeatureTargets(context: ProjectContext, editedFiles: readonly string[]): FeatureTarget[] {
  const { mainSpecs, settings } = context;
  const editedFileSet = new Set(editedFiles);
  const isAffected = (capability: string): boolean =>
    [settings.file, getMainSpecPath(capability), `${settings.getFeaturesDirectory()}/specs/${capability}.feature`].some(
      (file) => editedFileSet.has(file),
    );
  return listFeatureTargets(context, mainSpecs.listCapabilities().filter(isAffected));
}

/** A spec with errors may be misparsed, so its feature file is neither checked nor written. */
const hasNoSpecErrors = ({ spec }: FeatureTarget): boolean => !spec || !hasErrors(spec.diagnostics);

function readFeatureFile(context: ProjectContext, file: string): string | undefined {
  try {
    return context.files.readGeneratedText(file);
  } catch (error) {
    // An unreadable file counts as not generated: the error message stands in for its text.
    return toDiagnostics(error)[0]?.message;
  }
}

function checkStoredFeature(target: FeatureTarget, storedText: string | undefined): Diagnostic[] {
  const { file, spec } = target;
  const diagnostic =
    hasNoSpecErrors(target) && checkFeature(file, spec && renderFeature(spec), storedText, spec?.language ?? 'en');
  return diagnostic ? [diagnostic] : [];
}

export const checkFeatures = (context: ProjectContext, targets: readonly FeatureTarget[]): Diagnostic[] =>
  targets.flatMap((target) => checkStoredFeature(target, readFeatureFile(context, target.file)));

export function planFeatureWrites(
  context: ProjectContext,
  targets: readonly FeatureTarget[],
  diagnostics: Diagnostic[],
): PlanStep[] {
  return targets.filter(hasNoSpecErrors).flatMap(({ file, spec }): PlanStep[] => {
    const feature = spec && renderFeature(spec);
    const previousText = readFeatureFile(context, file);
    if (!feature)
      return previousText !== undefined && hasGeneratedHeader(previousText)
        ? [{ kind: 'remove', file, previousText }]
        : [];
    if (previousText !== undefined && isFeatureInSync(feature, previousText)) return [];
    if (previousText === undefined || hasGeneratedHeader(previousText))
      return [{ kind: 'write', file, text: feature.text, previousText, skipFsync: true }];
    diagnostics.push(createNotGeneratedError(file));
    return [];
  });
}

/** Reports each of `targets` whose path is occupied by a file that was not generated. */
export const checkNonGeneratedFeatures = (context: ProjectContext, targets: readonly FeatureTarget[]): Diagnostic[] =>
  targets.flatMap(({ file }) => {
    const text = readFeatureFile(context, file);
    return text === undefined || hasGeneratedHeader(text) ? [] : createNotGeneratedError(file);
  });
