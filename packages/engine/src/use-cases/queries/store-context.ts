import path from 'node:path';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { DirectoryReader, toPosixPath } from '../../platform/directory-reader.ts';
import { createOperationError } from '../../platform/operation-error.ts';
import { PlanWriter } from '../../platform/writing/plan-writer.ts';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import { getProjectName, type Project, toSpecProject } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { createRelocator } from '../../project/relocator.ts';
import {
  listReferencedStores,
  type ReferencedStore,
  relocateReference,
} from '../../project/stores/referenced-stores.ts';

export interface ContextOptions {
  /** The path of a VS Code workspace file to write, listing the specs' root directory and each referenced store. */
  codeWorkspace?: string;
  force?: boolean;
}

/** Returns the stores that the project references, and writes the `codeWorkspace` file if requested. */
export async function getStoreContext(
  project: Project,
  { codeWorkspace, force }: ContextOptions,
): Promise<{ references: ReferencedStore[] }> {
  const references = listReferencedStores(createProjectContext(project));
  if (codeWorkspace === undefined) return { references };
  const file = toPosixPath(path.resolve(project.environment.cwd, codeWorkspace));
  const previousText = new DirectoryReader(project.root).readText(file);
  if (previousText !== undefined && !force)
    throw createOperationError(
      'context-file-exists',
      'This file exists.',
      'Add --force to replace it.',
      getFileLocation(file),
    );
  const specsProject = toSpecProject(project);
  const rootDirectories = [
    { name: project.store?.id ?? getProjectName(project), path: specsProject.root },
    ...references.flatMap(({ id, root }) => (root === undefined ? [] : { name: `ref:${id}`, path: root })),
  ];
  const steps: WriteStep[] = [
    {
      kind: 'write',
      file,
      text: `${JSON.stringify({ folders: rootDirectories }, undefined, 2)}\n`,
      previousText,
      allowOutsideProject: true,
    },
  ];
  await PlanWriter.runExclusively(specsProject, (writer) => writer.applyPlan({ steps, command: 'spec context' }));
  return { references };
}

export const relocateContextResult = createRelocator<Awaited<ReturnType<typeof getStoreContext>>>({
  references: relocateReference,
});
