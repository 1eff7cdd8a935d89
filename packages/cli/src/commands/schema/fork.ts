import { toSpecProject } from '@specsource/engine/project/project';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { forkSchema } from '@specsource/engine/use-cases/schemas/new-schema';
import { renderForkedSchema } from '../../output/renderers/schemas.ts';
import { defineCommand } from '../shared/command.ts';
import { FORCE_OPTION } from '../shared/options.ts';

export const SCHEMA_FORK_COMMAND = defineCommand<{ force?: boolean }>({
  usage: 'schema fork <source> [name]',
  summary: 'Copy a schema into the project, to edit it',
  options: [FORCE_OPTION],
  async run({ environment, args: [source = '', name], options }) {
    const project = toSpecProject(getProjectOrCwd(environment));
    return renderForkedSchema(await forkSchema(project, { ...options, source, name }), project);
  },
});
