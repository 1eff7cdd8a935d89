import {
  type Artifact,
  isArtifactOptional,
  isSpecsArtifact,
  listApplyPrerequisiteIds,
} from '@specsource/core/config/workflow';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import type { Task } from '@specsource/core/parser/tasks';
import { type ArtifactInstructions, getArtifactInstructions } from '../../changes/artifact-instructions.ts';
import { ChangeEvaluator } from '../../changes/evaluate-change.ts';
import { getNextStep, type NextStep, relocateNextAction } from '../../changes/next-action.ts';
import { createOperationError } from '../../platform/operation-error.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocateFields, relocatePath } from '../../project/relocator.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import {
  buildReferenceIndex,
  type ReferencedStore,
  relocateReference,
} from '../../project/stores/referenced-stores.ts';

export interface ArtifactTopic extends ArtifactInstructions {
  kind: 'artifact';
  existing: string[];
  /** Whether this is the specs artifact of a change with "skip_specs". */
  isSkipped: boolean;
  dependencies: { artifact: Artifact; isDone: boolean; isSkipped: boolean }[];
  unlocks: string[];
  defaultSchema: string;
}

export interface ApplyInstructions {
  kind: 'apply';
  instruction?: string;
  tasks: Task[];
  /** The path of the tasks file, if the schema defines one. */
  tracks?: string;
  /** The existing output files of each artifact that has any. */
  files: [id: string, files: string[]][];
  /**
   * `unwritten`: artifacts required before apply. `missingArtifacts`: those that the schema lists directly.
   * `missingPrerequisites`: all incomplete artifacts.
   */
  unwritten: string[];
  missingArtifacts: string[];
  missingPrerequisites: string[];
  /** Set when all tasks are complete, and for a change that has or needs an approval or a seal. */
  next?: NextStep;
}

export interface InstructionsResult {
  change: string;
  directory: string;
  schema: string;
  topic: ArtifactTopic | ApplyInstructions | { kind: 'archive' };
  context?: string;
  /** The config's guidance for the apply or archive operation. */
  guidance?: string[];
  references: ReferencedStore[];
  diagnostics: Diagnostic[];
}

const isArtifactSkipped = (change: StoredChange, artifact: Artifact): boolean =>
  change.shouldSkipSpecs() && isSpecsArtifact(artifact);

const isArtifactDone = (change: StoredChange, artifact: Artifact): boolean =>
  (isArtifactOptional(artifact, change.getKind()) && change.listArtifactFiles(artifact).length === 0) ||
  change.isFilledIn(artifact);

function buildArtifactTopic(context: ProjectContext, change: StoredChange, artifact: Artifact): ArtifactTopic {
  const { artifacts } = change.getSchema().workflow;
  return {
    kind: 'artifact',
    ...getArtifactInstructions(context, change, artifact),
    existing: change.listArtifactFiles(artifact),
    isSkipped: isArtifactSkipped(change, artifact),
    dependencies: artifacts
      .filter(({ id }) => artifact.requires.includes(id))
      .map((dependency) => ({
        artifact: dependency,
        isDone: isArtifactDone(change, dependency),
        isSkipped: isArtifactSkipped(change, dependency),
      })),
    unlocks: artifacts.filter(({ requires }) => requires.includes(artifact.id)).map(({ id }) => id),
    defaultSchema: context.settings.get('schema'),
  };
}

async function buildApplyInstructions(context: ProjectContext, change: StoredChange): Promise<ApplyInstructions> {
  const { workflow } = change.getSchema();
  const unwritten = change.listMissingArtifacts().map(({ id }) => id);
  const { approval, seal } = change.getLock();
  const mayBeBlocked = approval || seal || context.settings.get('approval') === 'required';
  const needsNextAction = unwritten.length === 0 && (change.getStage() === 'finished' || mayBeBlocked);
  return {
    kind: 'apply',
    instruction: workflow.apply?.instruction,
    tasks: change.listTasks(),
    tracks: change.getKind().isQuick && change.listTasks().length === 0 ? undefined : workflow.apply?.tracks,
    files: workflow.artifacts
      .map((artifact): [string, string[]] => [artifact.id, change.listArtifactFiles(artifact)])
      .filter(([, files]) => files.length > 0),
    unwritten,
    missingArtifacts: unwritten.filter((id) => listApplyPrerequisiteIds(workflow).includes(id)),
    missingPrerequisites: workflow.artifacts
      .filter((artifact) => !isArtifactDone(change, artifact))
      .map(({ id }) => id),
    next: needsNextAction
      ? getNextStep(await new ChangeEvaluator(context, { skipNewTests: true }).evaluateChange(change))
      : undefined,
  };
}

/**
 * Returns the instructions for an artifact, `apply` or `archive`. `options.topic` defaults to the next unwritten
 * artifact.
 */
export async function getInstructions(
  project: Project,
  options: { change?: string; topic?: string },
): Promise<InstructionsResult> {
  const projectContext = createProjectContext(project);
  const change = projectContext.changes.require(options.change);
  const { name: schema, workflow } = change.getSchema();
  const id = options.topic ?? change.listMissingArtifacts()[0]?.id ?? 'apply';
  const artifact = workflow.artifacts.find((candidate) => candidate.id === id);
  if (!artifact && id !== 'apply' && id !== 'archive')
    throw createOperationError(
      'unknown-artifact',
      `There is no artefact "${id}".`,
      formatSuggestion(id, [...workflow.artifacts.map((candidate) => candidate.id), 'apply', 'archive']),
    );
  const { context, operations } = projectContext.settings.getGuidance();
  return {
    change: change.name,
    directory: change.directory,
    schema,
    topic: artifact
      ? buildArtifactTopic(projectContext, change, artifact)
      : id === 'apply'
        ? await buildApplyInstructions(projectContext, change)
        : { kind: 'archive' },
    context,
    guidance: artifact ? undefined : operations.get(id),
    references: id === 'archive' ? [] : buildReferenceIndex(projectContext),
    diagnostics: projectContext.settings.listGuidanceWarnings(),
  };
}

export const relocateInstructionsResult = createRelocator<InstructionsResult>({
  directory: relocatePath,
  topic(topic, relocation) {
    if (topic.kind === 'archive') return topic;
    if (topic.kind === 'artifact')
      return relocateFields(topic, relocation, { files: relocatePath, existing: relocatePath });
    return relocateFields(topic, relocation, {
      tasks: { file: relocatePath },
      files: ([artifactId, files], { mapPath }) => [artifactId, files.map(mapPath)],
      next: relocateNextAction,
    });
  },
  references: relocateReference,
  diagnostics: relocateDiagnostic,
});
