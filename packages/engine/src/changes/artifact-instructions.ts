import type { Artifact } from '@specsource/core/config/workflow';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';

/** The instructions for writing one artifact: the schema's instruction, the project's rules and the template. */
export interface ArtifactInstructions {
  artifact: Artifact;
  /** The output paths, relative to the project root. */
  files: string[];
  template: string;
  rules?: string[];
}

export const getArtifactInstructions = (
  { settings, schemas }: ProjectContext,
  change: StoredChange,
  artifact: Artifact,
): ArtifactInstructions => ({
  artifact,
  files: [`${change.directory}/${artifact.generates}`],
  template: schemas.readTemplate(change.getSchema(), artifact),
  rules: settings.getGuidance().rules.get(artifact.id),
});
