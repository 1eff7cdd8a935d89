import type { Project } from '@specsource/engine/project/project';
import type { SchemaLocation } from '@specsource/engine/project/schema-loader';
import type { CheckedSchema, SchemaList, TemplateLocation } from '@specsource/engine/use-cases/schemas/inspect-schemas';
import type { CreatedSchema, ForkedSchema } from '@specsource/engine/use-cases/schemas/new-schema';
import type { CommandOutput } from '../command-output.ts';
import { toDisplayPath } from '../openspec-json.ts';
import { formatTable, joinLines } from '../text.ts';

export const renderSchemaList = ({ schemas, diagnostics }: SchemaList): CommandOutput => ({
  ok: true,
  document: schemas.map((schema) => ({
    name: schema.name,
    description: schema.description,
    artifacts: schema.artifacts,
    source: schema.source,
  })),
  diagnostics,
  formatText: () => [formatTable(schemas.map(({ name, source, artifacts }) => [name, source, artifacts.join(' → ')]))],
});

export const renderTemplateLocations = (templates: readonly TemplateLocation[], project: Project): CommandOutput => ({
  ok: true,
  document: Object.fromEntries(
    templates.map(({ artifact, file, source }) => [artifact, { path: toDisplayPath(project, file), source }]),
  ),
  formatText: () => [formatTable(templates.map(({ artifact, file }) => [artifact, toDisplayPath(project, file)]))],
});

export function renderSchemaLocations(
  locationLists: readonly [SchemaLocation, ...SchemaLocation[]][],
  project: Project,
  asList = false,
): CommandOutput {
  const serializeLocation = ({ source, directory }: SchemaLocation): { source: string; path: string } => ({
    source,
    path: toDisplayPath(project, directory),
  });
  const entries = locationLists.map(([activeLocation, ...shadows]) => ({
    name: activeLocation.name,
    ...serializeLocation(activeLocation),
    shadows: shadows.map(serializeLocation),
  }));
  const rows = entries.map(({ name, source, path, shadows }) => [
    name,
    source,
    path,
    shadows.map((shadowed) => `shadows the ${shadowed.source}'s`).join(', '),
  ]);
  return { ok: true, document: asList ? entries : entries[0], formatText: () => [formatTable(rows)] };
}

export function renderCheckedSchemas(
  checkedSchemas: readonly CheckedSchema[],
  project: Project,
  asList: boolean,
): CommandOutput {
  const schemas = checkedSchemas.map(({ name, directory, diagnostics }) => ({
    name,
    path: toDisplayPath(project, directory),
    valid: diagnostics.length === 0,
    issues: diagnostics.map(({ file, line, message }) => ({ level: 'error', path: file, line, message })),
  }));
  const valid = schemas.every((schema) => schema.valid);
  return {
    ok: valid,
    json: asList ? { valid, schemas } : schemas[0],
    diagnostics: checkedSchemas.flatMap(({ diagnostics }) => diagnostics),
    formatText: () => [
      joinLines(schemas.map((schema) => `${schema.name} is ${schema.valid ? 'valid' : 'not valid'}.`)) ||
        'The project has no schema of its own.',
    ],
  };
}

export const renderForkedSchema = ({ name, directory, original }: ForkedSchema, project: Project): CommandOutput => ({
  ok: true,
  json: {
    forked: true,
    source: original.name,
    sourcePath: toDisplayPath(project, original.directory),
    sourceLocation: original.source,
    destination: name,
    destinationPath: toDisplayPath(project, directory),
  },
  formatText: () => [`Copied "${original.name}" to ${directory}.`],
});

export const renderCreatedSchema = (
  { name, directory, artifacts }: CreatedSchema,
  project: Project,
  setAsDefault = false,
): CommandOutput => ({
  ok: true,
  json: { created: true, path: toDisplayPath(project, directory), schema: name, artifacts, setAsDefault },
  formatText: () => [`Created ${directory}.`],
});
