import { CHANGES_DIRECTORY } from '@specsource/core/model/project-paths';
import { planChangeCreation } from '../../changes/create-change.ts';
import type { Project } from '../../project/project.ts';
import { withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocatePath } from '../../project/relocator.ts';

export interface NewChangeOptions {
  name: string;
  /** The text of the change's README.md. */
  description?: string;
  goal?: string;
}

export interface NewChangeResult {
  name: string;
  directory: string;
  metadataFile: string;
  schema: string;
}

/** Creates a change that has no artifacts yet. */
export function createEmptyChange(
  project: Project,
  { name, description, goal }: NewChangeOptions,
): Promise<NewChangeResult> {
  return withWriteLock(project, (context, writer) => {
    const directory = `${CHANGES_DIRECTORY}/${name}`;
    const metadataWrite = planChangeCreation(context, name, { goal });
    const readmeWrites = description
      ? [{ ...metadataWrite, file: `${directory}/README.md`, text: `# ${name}\n\n${description}\n` }]
      : [];
    writer.applyPlan({ steps: [metadataWrite, ...readmeWrites], command: `spec new change ${name}` });
    return { name, directory, metadataFile: metadataWrite.file, schema: context.schemas.loadDefault().name };
  });
}

export const relocateNewChangeResult = createRelocator<NewChangeResult>({
  directory: relocatePath,
  metadataFile: relocatePath,
});
