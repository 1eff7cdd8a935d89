import { toSpecProject } from '@specsource/engine/project/project';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { listTemplates } from '@specsource/engine/use-cases/schemas/inspect-schemas';
import { renderTemplateLocations } from '../output/renderers/schemas.ts';
import { defineCommand } from './shared/command.ts';
import { SCHEMA_OPTION } from './shared/options.ts';

export const TEMPLATES_COMMAND = defineCommand<{ schema?: string }>({
  usage: 'templates',
  summary: "Show where a schema's templates are",
  options: [SCHEMA_OPTION],
  run({ environment, options }) {
    const project = toSpecProject(getProjectOrCwd(environment, options.schema));
    return renderTemplateLocations(listTemplates(project), project);
  },
});
