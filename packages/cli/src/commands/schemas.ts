import { toSpecProject } from '@specsource/engine/project/project';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { listSchemas } from '@specsource/engine/use-cases/schemas/inspect-schemas';
import { renderSchemaList } from '../output/renderers/schemas.ts';
import { defineCommand } from './shared/command.ts';

export const SCHEMAS_COMMAND = defineCommand({
  usage: 'schemas',
  summary: 'List the workflow schemas',
  run: ({ environment }) => renderSchemaList(listSchemas(toSpecProject(getProjectOrCwd(environment)))),
});
