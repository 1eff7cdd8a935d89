import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { catchDiagnostics, readOrDefault } from '../../platform/operation-error.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import type { Schema, SchemaLocation } from '../../project/schema-loader.ts';

export interface SchemaList {
  schemas: { name: string; description: string; artifacts: string[]; source: SchemaLocation['source'] }[];
  diagnostics: Diagnostic[];
}

export function listSchemas(project: Project): SchemaList {
  const { schemas: schemaLoader } = createProjectContext(project);
  const diagnostics: Diagnostic[] = [];
  const schemas = schemaLoader
    .listNames()
    .flatMap((name) => readOrDefault(() => [schemaLoader.load(name)], [], diagnostics))
    .map(({ name, workflow, source }) => ({
      name,
      description: workflow.description,
      artifacts: workflow.artifacts.map(({ id }) => id),
      source,
    }));
  return { schemas, diagnostics };
}

export interface TemplateLocation {
  artifact: string;
  file: string;
  source: SchemaLocation['source'];
}

export function listTemplates(project: Project): TemplateLocation[] {
  const { schemas } = createProjectContext(project);
  const schema = schemas.loadDefault();
  return schema.workflow.artifacts.map((artifact) => ({
    artifact: artifact.id,
    file: schemas.getTemplatePath(schema, artifact),
    source: schema.source,
  }));
}

/**
 * For the schema `name`, or for every schema: returns the effective location, followed by the locations that it
 * shadows.
 */
export function locateSchemas(project: Project, { name }: { name?: string }): [SchemaLocation, ...SchemaLocation[]][] {
  const { schemas } = createProjectContext(project);
  return (name === undefined ? schemas.listNames() : [name]).map((schemaName) => schemas.requireLocations(schemaName));
}

export interface CheckedSchema extends SchemaLocation {
  diagnostics: Diagnostic[];
}

/** Checks the schema `options.name`, or all project-level schemas. */
export function checkSchemas(project: Project, options: { name?: string }): CheckedSchema[] {
  const { schemas, files } = createProjectContext(project);
  const checkTemplates = (schema: Schema): Diagnostic[] =>
    schema.workflow.artifacts.flatMap((artifact) =>
      files.exists(schemas.getTemplatePath(schema, artifact))
        ? []
        : schemas.createMissingTemplateError(schema, artifact),
    );
  return locateSchemas(project, options)
    .map(([location]) => location)
    .filter(({ source }) => options.name !== undefined || source === 'project')
    .map((location) => ({
      ...location,
      diagnostics: catchDiagnostics(() => checkTemplates(schemas.load(location.name))),
    }));
}
