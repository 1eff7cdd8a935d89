import path from 'node:path';
import { type Artifact, INVALID_SCHEMA_CODE, parseWorkflow, type Workflow } from '@specsource/core/config/workflow';
import { createError, type Diagnostic, getFileLocation, type Location } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import { isSafeRelativePath, SCHEMAS_DIRECTORY } from '@specsource/core/model/project-paths';
import { parseYaml } from '@specsource/core/parser/yaml';
import { toPosixPath } from '../platform/directory-reader.ts';
import { type Environment, getUserDataDirectory } from '../platform/environment.ts';
import { createOperationError, NO_LOCATION, OperationError } from '../platform/operation-error.ts';
import type { GetOrCompute } from './cache/result-cache.ts';
import type { Project } from './project.ts';
import type { ProjectFiles } from './project-files.ts';
import type { Settings } from './project-settings.ts';

/** The directories of the built-in schemas, relative to the package root. */
export const BUILT_IN_SCHEMAS: Record<string, string> = {
  'behavior-driven': 'packages/schema-behavior-driven',
  'spec-driven': 'templates/spec-driven',
};

export interface SchemaLocation {
  name: string;
  source: 'project' | 'user' | 'package';
  /** Relative to the project root for a project schema, otherwise absolute. */
  directory: string;
}

export interface Schema extends SchemaLocation {
  workflow: Workflow;
}

const BEHAVIOR_DRIVEN_SPELLINGS = ['behavior-driven', 'behaviour-driven'];

/** Lists the directories whose schemas shadow the built-in ones: the project's, then the user's. */
export function listSchemaSearchPaths({ variables }: Environment): [SchemaLocation['source'], string][] {
  const dataDirectory = getUserDataDirectory(variables);
  return dataDirectory
    ? [
        ['project', SCHEMAS_DIRECTORY],
        ['user', toPosixPath(path.join(dataDirectory, SCHEMAS_DIRECTORY))],
      ]
    : [['project', SCHEMAS_DIRECTORY]];
}

/** Finds and reads workflow schemas. */
export class SchemaLoader {
  private readonly project: Project;
  private readonly files: ProjectFiles;
  private readonly settings: Settings;
  private readonly getOrCompute: GetOrCompute;
  private readonly getCachedSchema: (name: string) => Schema | undefined;
  private readonly readTemplateFile: ProjectFiles['readText'];

  constructor(project: Project, files: ProjectFiles, settings: Settings, getOrCompute: GetOrCompute) {
    this.project = project;
    this.files = files;
    this.settings = settings;
    this.getOrCompute = getOrCompute;
    this.getCachedSchema = files.tracer.memoize((name: string) => this.readSchema(name));
    this.readTemplateFile = files.tracer.memoize(files.readText);
  }

  listNames(): string[] {
    const names = listSchemaSearchPaths(this.project.environment).flatMap(([, searchPath]) =>
      this.files
        .listEntries(searchPath)
        .flatMap(({ name }) => (this.files.exists(`${searchPath}/${name}/schema.yaml`) ? name : [])),
    );
    return [...new Set([...names, ...Object.keys(BUILT_IN_SCHEMAS)])].sort();
  }

  private findLocations(name: string): SchemaLocation[] {
    const { environment } = this.project;
    const spellings = BEHAVIOR_DRIVEN_SPELLINGS.includes(name)
      ? [name, ...BEHAVIOR_DRIVEN_SPELLINGS.filter((spelling) => spelling !== name)]
      : [name];
    const customLocations = listSchemaSearchPaths(environment)
      .flatMap(([source, searchPath]) =>
        spellings.map((spelling) => ({ name, source, directory: `${searchPath}/${spelling}` })),
      )
      .filter(({ directory }) => isSafeRelativePath(name) && this.files.exists(`${directory}/schema.yaml`));
    const builtInDirectories = Object.entries(BUILT_IN_SCHEMAS)
      .filter(([spelling]) => spellings.includes(spelling))
      .map(([, schemaPath]) => toPosixPath(path.join(environment.installation.directory, schemaPath)));
    return [
      ...customLocations,
      ...builtInDirectories.map((directory): SchemaLocation => ({ name, source: 'package', directory })),
    ];
  }

  private createUnknownSchemaError = (name: string, location: Location): OperationError =>
    createOperationError(
      'unknown-schema',
      `There is no schema "${name}".`,
      `${formatSuggestion(name, this.listNames())} "spec schemas" lists them all.`,
      location,
    );

  /** Lists every location of the schema `name`. The first shadows the rest. Throws if there is none. */
  requireLocations(name: string): [SchemaLocation, ...SchemaLocation[]] {
    const [first, ...rest] = this.findLocations(name);
    if (!first) throw this.createUnknownSchemaError(name, NO_LOCATION);
    return [first, ...rest];
  }

  private readSchema(name: string): Schema | undefined {
    const [location] = this.findLocations(name);
    if (!location) return undefined;
    const file = `${location.directory}/schema.yaml`;
    const workflow = this.getOrCompute('settings', file, () => {
      const schemasJson = location.source === 'package' && this.project.environment.installation.parsedSchemas;
      const yaml = schemasJson
        ? {
            value: JSON.parse(schemasJson)[path.basename(location.directory)],
            getLocation: () => getFileLocation(file),
            diagnostics: [],
          }
        : parseYaml(this.files.readText(file) ?? '', INVALID_SCHEMA_CODE, (line) => ({ file, line }));
      const diagnostics: Diagnostic[] = [...yaml.diagnostics];
      const parsedWorkflow = diagnostics.length > 0 ? undefined : parseWorkflow(yaml, diagnostics);
      if (!parsedWorkflow) throw new OperationError(diagnostics);
      return parsedWorkflow;
    });
    return { ...location, workflow };
  }

  /** `getLocation` returns the location that references `name`, for the error if the schema is unknown. */
  load(name: string, getLocation = (): Location => NO_LOCATION): Schema {
    const schema = this.getCachedSchema(name);
    if (!schema) throw this.createUnknownSchemaError(name, getLocation());
    return schema;
  }

  /** Loads the schema for a change that specifies none. */
  loadDefault(): Schema {
    const { project, settings } = this;
    return project.schema === undefined
      ? this.load(settings.get('schema'), () => settings.specSettings.getConfig().yaml.getLocation(['schema']))
      : this.load(project.schema);
  }

  /** Loads the schema of a change whose `metadataFile` specifies `name`. */
  loadChangeSchema(name: string | undefined, metadataFile: string): Schema {
    return name === undefined || this.project.schema !== undefined
      ? this.loadDefault()
      : this.load(name, () => getFileLocation(metadataFile));
  }

  getTemplatePath = ({ directory }: Schema, artifact: Artifact): string =>
    `${directory}/templates/${artifact.template}`;

  createMissingTemplateError = (schema: Schema, artifact: Artifact): Diagnostic =>
    createError(
      INVALID_SCHEMA_CODE,
      `The template of "${artifact.id}" is missing.`,
      getFileLocation(`${schema.directory}/schema.yaml`),
      `Create ${this.getTemplatePath(schema, artifact)}.`,
    );

  readTemplate(schema: Schema, artifact: Artifact): string {
    const text = this.readTemplateFile(this.getTemplatePath(schema, artifact));
    if (text === undefined) throw new OperationError([this.createMissingTemplateError(schema, artifact)]);
    return text;
  }
}
