import type { Project } from '@specsource/engine/project/project';
import type { NewChangeResult } from '@specsource/engine/use-cases/workflow/new-change';
import type { CommandOutput } from '../command-output.ts';
import { serializeRoot, toDisplayPath } from '../openspec-json.ts';

export const renderNewChangeResult = (
  { name, directory, metadataFile, schema }: NewChangeResult,
  project: Project,
): CommandOutput => ({
  ok: true,
  json: {
    change: {
      id: name,
      path: toDisplayPath(project, directory),
      metadataPath: toDisplayPath(project, metadataFile),
      schema,
    },
    root: serializeRoot(project),
  },
  formatText: () => [`Created ${directory}. Next: spec status ${name}`],
});
