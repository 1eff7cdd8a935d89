import { toSpecProject } from '@specsource/engine/project/project';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { type CreateSchemaOptions, createSchema } from '@specsource/engine/use-cases/schemas/new-schema';
import { renderCreatedSchema } from '../../output/renderers/schemas.ts';
import { defineCommand } from '../shared/command.ts';
import { FORCE_OPTION } from '../shared/options.ts';

export const SCHEMA_INIT_COMMAND = defineCommand<CreateSchemaOptions>({
  usage: 'schema init <name>',
  summary: 'Create a schema in the project',
  options: [
    { flags: '--description <text>', description: 'what it is for' },
    { flags: '--artifacts <list>', description: 'some of proposal,specs,design,tasks (default: all)' },
    { flags: '--default', description: "make it the project's schema" },
    { flags: '--no-default', description: "leave the project's schema as it is" },
    FORCE_OPTION,
  ],
  async run({ environment, args: [name = ''], options }) {
    const project = toSpecProject(getProjectOrCwd(environment));
    return renderCreatedSchema(await createSchema(project, { ...options, name }), project, options.default);
  },
});
