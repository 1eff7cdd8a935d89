import { setYamlEntry } from '@specsource/core/config/yaml-edit';
import { formatSuggestion } from '@specsource/core/model/names';
import { isKebabCase, SCHEMAS_DIRECTORY } from '@specsource/core/model/project-paths';
import { loadYamlLibrary } from '../../platform/libraries.cjs';
import { createOperationError, throwIfErrors } from '../../platform/operation-error.ts';
import { PlanWriter } from '../../platform/writing/plan-writer.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import type { SchemaLocation } from '../../project/schema-loader.ts';

const setTopLevelKey = (text: string, key: string, value: string): string => setYamlEntry(text, [key], value) ?? text;

function writeSchemaFiles(
  context: ProjectContext,
  name: string,
  fileTexts: Map<string, string>,
  force: boolean | undefined,
  extraSteps: PlanStep[] = [],
): Promise<void> {
  if (!isKebabCase(name))
    throw createOperationError(
      'invalid-name',
      `Invalid schema name "${name}".`,
      'Use lower-case letters, digits and hyphens.',
    );
  const { files } = context;
  const directory = `${SCHEMAS_DIRECTORY}/${name}`;
  if (files.exists(directory) && !force)
    throw createOperationError(
      'schema-exists',
      `The project already has a schema "${name}".`,
      'Choose another name, or pass --force to replace it.',
    );
  return PlanWriter.runExclusively(context, (writer) => {
    const steps = [...fileTexts].map(
      ([file, text]): PlanStep => ({
        kind: 'write',
        file: `${directory}/${file}`,
        text,
        previousText: files.readText(`${directory}/${file}`),
      }),
    );
    writer.applyPlan({ steps: [...steps, ...extraSteps], command: 'spec schema' });
  });
}

export interface ForkedSchema {
  name: string;
  directory: string;
  original: SchemaLocation;
}

/** Copies a schema into the project. */
export async function forkSchema(
  project: Project,
  { source, name: requestedName, force }: { source: string; name?: string; force?: boolean },
): Promise<ForkedSchema> {
  const context = createProjectContext(project);
  const { files } = context;
  const schema = context.schemas.load(source);
  // OpenSpec has no behavior-driven schema. A copy under the same name lets OpenSpec read the existing changes.
  const name =
    requestedName ?? (schema.source === 'package' && schema.workflow.executable ? source : `${source}-custom`);
  const fileTexts = new Map(
    files
      .listFilesRecursively(schema.directory)
      .filter((file) => schema.source !== 'package' || file !== 'package.json')
      .map((file) => [file, files.readText(`${schema.directory}/${file}`) ?? '']),
  );
  fileTexts.set('schema.yaml', setTopLevelKey(fileTexts.get('schema.yaml') ?? '', 'name', name));
  await writeSchemaFiles(context, name, fileTexts, force);
  return { name, directory: `${SCHEMAS_DIRECTORY}/${name}`, original: schema };
}

export interface CreateSchemaOptions {
  name: string;
  description?: string;
  /** A comma-separated subset of the artifact ids of the spec-driven schema. */
  artifacts?: string;
  /** Sets the new schema as the project's default. */
  default?: boolean;
  force?: boolean;
}

export interface CreatedSchema {
  name: string;
  directory: string;
  artifacts: string[];
}

export async function createSchema(
  project: Project,
  { name, ...options }: CreateSchemaOptions,
): Promise<CreatedSchema> {
  const context = createProjectContext(project);
  const { settings, schemas } = context;
  const baseSchema = schemas.load('spec-driven');
  const knownIds = baseSchema.workflow.artifacts.map(({ id }) => id);
  const requestedIds = options.artifacts?.split(',').map((id) => id.trim()) ?? knownIds;
  const unknownId = requestedIds.find((id) => !knownIds.includes(id));
  if (unknownId !== undefined)
    throw createOperationError(
      'unknown-artifact',
      `There is no artefact "${unknownId}".`,
      formatSuggestion(unknownId, knownIds),
    );
  const selectedArtifacts = baseSchema.workflow.artifacts.filter(({ id }) => requestedIds.includes(id));
  const artifacts = selectedArtifacts.map((artifact, index) => ({
    ...artifact,
    requires: selectedArtifacts
      .slice(0, index)
      .slice(-1)
      .map(({ id }) => id),
  }));
  const apply = requestedIds.includes('tasks') ? baseSchema.workflow.apply : undefined;
  const fileTexts = new Map(
    selectedArtifacts.map((artifact) => [`templates/${artifact.template}`, schemas.readTemplate(baseSchema, artifact)]),
  );
  fileTexts.set(
    'schema.yaml',
    loadYamlLibrary().stringify({
      name,
      version: 1,
      description: options.description ?? `The ${name} workflow`,
      artifacts,
      apply,
    }),
  );
  if (options.default) throwIfErrors(settings.getConfig().yaml.diagnostics);
  const configSteps: PlanStep[] = options.default
    ? [
        {
          kind: 'write',
          file: settings.file,
          text: setTopLevelKey(settings.readText() ?? '', 'schema', name),
          previousText: settings.readText(),
        },
      ]
    : [];
  await writeSchemaFiles(context, name, fileTexts, options.force, configSteps);
  return { name, directory: `${SCHEMAS_DIRECTORY}/${name}`, artifacts: selectedArtifacts.map(({ id }) => id) };
}
