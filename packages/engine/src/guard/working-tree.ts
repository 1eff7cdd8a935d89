import { isOutsideProject } from '@specsource/core/model/monorepo-paths';
import { createFileClassifier, type FileKind } from '@specsource/core/policy/guard/zones';
import { listFilesWithoutGit } from '../git/working-tree-digests.ts';
import { readState, writeState } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';

export const createProjectFileClassifier = ({ settings }: ProjectContext): ((file: string) => FileKind) =>
  createFileClassifier({ acceptance: settings.get('acceptance'), guard: settings.get('guard') });

/** Records the report files that a command wrote into the project, so that they are not classified as code. */
export function recordOutputFiles({ files, repository }: ProjectContext, outputFiles: readonly string[]): void {
  const recordedFiles = readState<string[]>(files, 'outputs') ?? [];
  const newFiles = outputFiles
    .map((file) => files.toRelativePath(file))
    .filter((file) => !recordedFiles.includes(file) && !isOutsideProject(repository?.toRepositoryPath(file) ?? file));
  if (newFiles.length > 0) writeState(files, 'outputs', [...recordedFiles, ...newFiles]);
}

export const listOutputFiles = ({ files }: ProjectContext): string[] => readState<string[]>(files, 'outputs') ?? [];

/** Lists the project's files that git tracks or would track, excluding the recorded output files. */
export async function listProjectFiles(context: ProjectContext): Promise<string[]> {
  const outputFiles = new Set(listOutputFiles(context));
  const allFiles = (await context.repository?.listFiles()) ?? listFilesWithoutGit(context.files);
  return allFiles.filter((file) => !outputFiles.has(file));
}

/** Serializes the settings that determine how scenarios run, in addition to the files of the tests zone. */
export function serializeRunnerSettings({ settings }: ProjectContext): string {
  const { steps, command, cases, tags, optional, env, world, preload, loaders } = settings.get('acceptance');
  const optionalSettingsJson = JSON.stringify({
    tags,
    optional,
    env,
    world,
    preload,
    loaders,
    normalize: cases.normalize,
  });
  // With no optional setting, the result must equal the text that existing seals were computed from.
  return (
    JSON.stringify([settings.get('stack'), steps, command, cases.command, cases.adapter]) +
    optionalSettingsJson.slice(1, -1)
  );
}
