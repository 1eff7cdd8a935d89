import { toSpecProject } from '@specsource/engine/project/project';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { checkSchemas } from '@specsource/engine/use-cases/schemas/inspect-schemas';
import { renderCheckedSchemas } from '../../output/renderers/schemas.ts';
import { defineCommand } from '../shared/command.ts';

export const SCHEMA_VALIDATE_COMMAND = defineCommand({
  usage: 'schema validate [name]',
  summary: "Check a schema, or all of the project's",
  options: [{ flags: '--verbose', description: 'has no effect', hidden: true }],
  run({ environment, args: [name] }) {
    const project = toSpecProject(getProjectOrCwd(environment));
    return renderCheckedSchemas(checkSchemas(project, { name }), project, name === undefined);
  },
});
