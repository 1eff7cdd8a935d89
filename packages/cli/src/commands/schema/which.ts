import { createUsageError } from '@specsource/engine/platform/operation-error';
import { toSpecProject } from '@specsource/engine/project/project';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { locateSchemas } from '@specsource/engine/use-cases/schemas/inspect-schemas';
import { renderSchemaLocations } from '../../output/renderers/schemas.ts';
import { defineCommand } from '../shared/command.ts';

export const SCHEMA_WHICH_COMMAND = defineCommand<{ all?: boolean }>({
  usage: 'schema which [name]',
  summary: 'Show where a schema comes from',
  options: [{ flags: '--all', description: 'every schema' }],
  run({ environment, args: [name], options: { all } }) {
    if (name === undefined && !all) throw createUsageError('Missing schema name. Pass a name or --all.');
    const project = toSpecProject(getProjectOrCwd(environment));
    return renderSchemaLocations(locateSchemas(project, all ? {} : { name }), project, all);
  },
});
