import {
  type Artifact,
  isArtifactOptional,
  isSpecsArtifact,
  listRequiredArtifacts,
} from '@specsource/core/config/workflow';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import type { StoredChange } from '../project/stored-change.ts';

export interface ArtifactState {
  id: string;
  /** The artifact's output file or glob, relative to the change directory. */
  generates: string;
  requires: string[];
  /** The existing output files, relative to the project root. */
  files: string[];
  status: 'done' | 'ready' | 'blocked' | 'skipped';
  /** Whether the artifact must be complete before the change is applied. */
  isRequired: boolean;
  missingDeps: string[];
  /** The reason why an existing artifact is incomplete. */
  incompleteReason?: 'unfilled' | 'features' | 'errors';
}

export const isArtifactResolved = ({ status }: ArtifactState): boolean => status === 'done' || status === 'skipped';

export const isFeatureDiagnostic = ({ code }: Diagnostic): boolean => code.startsWith('feature-');

/** An artifact is `done` when it is filled in. The specs artifact also requires `errors` to be empty. */
export function computeArtifactStates(change: StoredChange, errors: readonly Diagnostic[]): ArtifactState[] {
  const { workflow } = change.getSchema();
  const requiredArtifacts = listRequiredArtifacts(workflow, change.getKind());
  const states: ArtifactState[] = [];
  for (const artifact of workflow.artifacts) {
    const { id, generates, requires } = artifact;
    const files = change.listArtifactFiles(artifact);
    const exists = files.length > 0;
    // OpenSpec lists a missing optional artifact as pending, not as skipped.
    const isSkipped =
      !exists &&
      isArtifactOptional(
        { ...artifact, optional: artifact.optional === true ? undefined : artifact.optional },
        change.getKind(),
      );
    let incompleteReason: ArtifactState['incompleteReason'];
    if (exists && !change.isFilledIn(artifact)) incompleteReason = 'unfilled';
    else if (exists && isSpecsArtifact(artifact) && errors.length > 0)
      incompleteReason = errors.every(isFeatureDiagnostic) ? 'features' : 'errors';
    const missingDeps = requires.filter(
      (dependencyId) => !states.some((state) => state.id === dependencyId && isArtifactResolved(state)),
    );
    const status = isSkipped
      ? 'skipped'
      : exists && !incompleteReason
        ? 'done'
        : missingDeps.length > 0
          ? 'blocked'
          : 'ready';
    states.push({
      id,
      generates,
      requires,
      files,
      status,
      isRequired: requiredArtifacts.includes(artifact),
      missingDeps,
      incompleteReason,
    });
  }
  return states;
}

/** Whether the first incomplete required artifact is missing or unfilled, as opposed to having errors. */
export function isNextArtifactUnwritten(artifacts: readonly ArtifactState[]): boolean {
  const nextArtifact = artifacts.find((artifact) => artifact.isRequired && !isArtifactResolved(artifact));
  return nextArtifact !== undefined && (nextArtifact.incompleteReason ?? 'unfilled') === 'unfilled';
}

export const checkUnwrittenArtifacts = (change: StoredChange): Diagnostic[] =>
  change.listMissingArtifacts().map((artifact) => createUnwrittenArtifactError(change, artifact));

export function createUnwrittenArtifactError(change: StoredChange, artifact: Artifact): Diagnostic {
  const [file] = change.listArtifactFiles(artifact);
  return createError(
    'unwritten',
    `The ${artifact.id} artefact is ${file ? 'not filled in' : 'missing'}.`,
    getFileLocation(file ?? `${change.directory}/${artifact.generates}`),
    `"spec instructions ${artifact.id} --change ${quoteShellArgument(change.name)}" says what to write.`,
  );
}
