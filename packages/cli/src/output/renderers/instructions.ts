import { quoteShellArgument } from '@specsource/engine/platform/shell-quoting';
import type { Project } from '@specsource/engine/project/project';
import type {
  ApplyInstructions,
  ArtifactTopic,
  InstructionsResult,
} from '@specsource/engine/use-cases/queries/instructions';
import type { CommandOutput } from '../command-output.ts';
import { formatArtifactSection, formatContextSection, formatGuidanceSection } from '../instruction-sections.ts';
import type { JsonFields } from '../json.ts';
import { serializeArtifactPaths, serializePlanningHome, serializeRoot, toDisplayPath } from '../openspec-json.ts';
import { formatReferencesSection, serializeReferencedStore } from '../referenced-stores.ts';
import type { Paragraph } from '../text.ts';

interface TopicOutput {
  json: JsonFields;
  paragraphs: Paragraph[];
}

const SKIP_SPECS_WARNING =
  'This change has "skip_specs: true", so it takes no deltas. Remove that line first if behaviour changes.';

function renderArtifactTopic(
  project: Project,
  { directory, schema }: InstructionsResult,
  topic: ArtifactTopic,
): TopicOutput {
  const { artifact, template, rules, isSkipped, dependencies, unlocks } = topic;
  const dependencyPaths = dependencies.map(
    (dependency) => `${directory}/${dependency.artifact.generates}${dependency.isDone ? '' : ' (not written yet)'}`,
  );
  return {
    json: {
      artifactId: artifact.id,
      schemaName: schema,
      changeDir: toDisplayPath(project, directory),
      planningHome: serializePlanningHome(project, topic.defaultSchema),
      ...serializeArtifactPaths(project, directory, artifact.generates, topic.existing),
      description: artifact.description,
      instruction: artifact.instruction,
      rules,
      ...(isSkipped && { skipped: true, warning: SKIP_SPECS_WARNING }),
      template,
      dependencies: dependencies.map(({ artifact: { id, generates, description }, isDone, isSkipped: skipped }) => ({
        id,
        done: isDone,
        path: generates,
        description,
        ...(skipped && { skipped }),
      })),
      unlocks,
    },
    paragraphs: [
      isSkipped && SKIP_SPECS_WARNING,
      dependencyPaths.length > 0 && `Read first: ${dependencyPaths.join(', ')}`,
      formatArtifactSection(topic),
    ],
  };
}

function getApplyState(
  change: string,
  { instruction, tasks, tracks, unwritten, next }: ApplyInstructions,
): [state: string, instruction: string] {
  if (unwritten.length > 0)
    return [
      'blocked',
      `Write these first: ${unwritten.join(', ')}. "spec instructions ${unwritten[0]} --change ${quoteShellArgument(change)}" says how.`,
    ];
  if (tracks !== undefined && tasks.length === 0) return ['blocked', `${tracks} has no task. Write each as "- [ ] …".`];
  if (next?.action === 'approve') return ['blocked', `A person must read it and run "${next.command}".`];
  if (next?.action === 'seal') return ['blocked', `Run "${next.command}": ${next.reason}.`];
  if (next && tracks !== undefined && tasks.every(({ done }) => done))
    return ['all_done', `Every task is ticked. Run "${next.command}".`];
  return ['ready', instruction?.trim() ?? 'Work through the tasks, and tick each when it is done.'];
}

function renderApplyTopic(
  project: Project,
  { change, directory, schema }: InstructionsResult,
  topic: ApplyInstructions,
): TopicOutput {
  const { tasks, files, missingArtifacts, missingPrerequisites } = topic;
  const [state, instruction] = getApplyState(change, topic);
  const completeCount = tasks.filter(({ done }) => done).length;
  return {
    json: {
      changeDir: toDisplayPath(project, directory),
      schemaName: schema,
      contextFiles: Object.fromEntries(
        files.map(([id, paths]) => [id, paths.map((file) => toDisplayPath(project, file))]),
      ),
      progress: { total: tasks.length, complete: completeCount, remaining: tasks.length - completeCount },
      tasks: tasks.map(({ description, done, file, line }, index) => ({
        id: String(index + 1),
        description,
        done,
        sourcePath: toDisplayPath(project, file),
        line,
      })),
      taskTrackingConfigured: topic.tracks !== undefined,
      state,
      ...(missingArtifacts.length > 0 && { missingArtifacts }),
      ...(missingPrerequisites.length > 0 && { missingPrerequisites }),
      instruction,
    },
    paragraphs: [
      instruction,
      files.length > 0 && `Read: ${files.flatMap(([, paths]) => paths).join(', ')}`,
      tasks.map(({ description, done }) => `- [${done ? 'x' : ' '}] ${description}`).join('\n'),
    ],
  };
}

function renderTopic(project: Project, result: InstructionsResult): TopicOutput {
  const { topic, change } = result;
  if (topic.kind === 'artifact') return renderArtifactTopic(project, result, topic);
  if (topic.kind === 'apply') return renderApplyTopic(project, result, topic);
  return {
    json: {},
    paragraphs: [
      `Run "spec archive ${quoteShellArgument(change)}". It checks, tests and merges: do none of that by hand.`,
    ],
  };
}

export function renderInstructions(result: InstructionsResult, project: Project): CommandOutput {
  const { change, context, guidance, references, diagnostics } = result;
  const { json, paragraphs } = renderTopic(project, result);
  return {
    ok: true,
    json: {
      changeName: change,
      ...json,
      context: context?.trim() || undefined,
      operationGuidance: guidance,
      references: references.length > 0 ? references.map(serializeReferencedStore) : undefined,
      root: serializeRoot(project),
    },
    diagnostics,
    formatText: () => [
      formatContextSection(context),
      formatReferencesSection(references),
      ...paragraphs,
      formatGuidanceSection(guidance),
    ],
  };
}
