import { isSynced } from '@specsource/core/config/lock-file';
import { listDeltas } from '@specsource/core/merge/change-model';
import type { MergeEffect } from '@specsource/core/merge/merge-delta';
import { formatRequirementText } from '@specsource/core/merge/requirement-fragment';
import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { CHANGES_DIRECTORY, METADATA_FILE, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { listScenarios, type Spec } from '@specsource/core/model/spec-model';
import { checkNonGeneratedFeatures, listMainSpecFeatureTargets } from '../../project/feature-files.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { checkMisplacedDeltas } from './check-misplaced-specs.ts';

/** Reports existing paths that conflict with the files that merging `delta` would write. */
function checkDestination(context: ProjectContext, delta: Spec): Diagnostic[] {
  let directory = SPECS_DIRECTORY;
  for (const name of delta.capability.split('/')) {
    // macOS and Windows treat directory names that differ only in case as equal. Linux does not.
    const conflictingName = context.files
      .listNames(directory)
      .find((entryName) => entryName !== name && entryName.toLowerCase() === name.toLowerCase());
    if (conflictingName)
      return [
        createError(
          'capability-case',
          `"${name}" differs only in case from ${directory}/${conflictingName}.`,
          getFileLocation(delta.source.file),
          `Rename the delta's directory to "${conflictingName}".`,
        ),
      ];
    directory += `/${name}`;
  }
  const hasStepScenarios = listScenarios(delta).some(({ scenario }) => scenario.proof === 'steps');
  return hasStepScenarios
    ? checkNonGeneratedFeatures(context, listMainSpecFeatureTargets(context, [[delta.capability, undefined]]))
    : [];
}

/**
 * Reports a quick change whose delta is still the copy made by `propose --modify`. A quick change has no other
 * artifact, so it would otherwise count as complete without any edit.
 */
export function checkUneditedDelta(change: StoredChange, effects: readonly MergeEffect[]): Diagnostic[] {
  const isUneditedCopy = ({ operation, entry, base }: MergeEffect): boolean =>
    operation === 'MODIFIED' &&
    entry !== undefined &&
    base !== undefined &&
    formatRequirementText(entry).trim() === formatRequirementText(base).trim();
  const location = effects[0]?.entry?.requirement;
  return location && change.getKind().isQuick && !isSynced(change.getLock()) && effects.every(isUneditedCopy)
    ? [
        createError(
          'unedited-delta',
          'This requirement is an unedited copy of the original, so the change has no effect.',
          location,
          'Add or edit a scenario. If no behaviour changes, propose it with --no-specs.',
        ),
      ]
    : [];
}

export const checkChangeLayout = (context: ProjectContext, change: StoredChange): Diagnostic[] => [
  ...checkDeltaFiles(context, change),
  ...listDeltas(change).flatMap((delta) => checkDestination(context, delta)),
];

function checkDeltaFiles(context: ProjectContext, change: StoredChange): Diagnostic[] {
  const misplacedDiagnostics = checkMisplacedDeltas(context, change);
  if (misplacedDiagnostics.length > 0 || change.capabilities.length > 0 || change.shouldSkipSpecs())
    return misplacedDiagnostics;
  const hint = `Write ${change.getDeltaPath('<capability>')}. If no behaviour changes, put "skip_specs: true" in its ${METADATA_FILE}.`;
  return [
    createError(
      'no-deltas',
      `"${change.name}" changes no requirement.`,
      getFileLocation(
        `${change.directory}/${change.listFiles().find((file) => file === 'proposal.md') ?? METADATA_FILE}`,
      ),
      hint,
    ),
  ];
}

export const checkProjectLayout = (context: ProjectContext): Diagnostic[] =>
  context.changes
    .listNames()
    .filter((name) => !context.changes.has(name))
    .map((name) =>
      createWarning(
        'not-a-change',
        'This directory is not a change, so nothing in it is checked.',
        getFileLocation(`${CHANGES_DIRECTORY}/${name}`),
        `A change is a directory directly under ${CHANGES_DIRECTORY}, with a proposal.md.`,
      ),
    );
