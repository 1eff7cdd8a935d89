import { type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { getMainSpecPath, isSafeRelativePath } from '@specsource/core/model/project-paths';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';

export interface SpecList {
  specs: { id: string; requirementCount: number; file: string }[];
  /** The first error of each invalid spec, whose `requirementCount` may therefore be wrong. */
  diagnostics: Diagnostic[];
}

export interface ChangeList {
  changes: { name: string; completedTasks: number; totalTasks: number; lastModified: string }[];
  backlog: string[];
  diagnostics: Diagnostic[];
}

export function listSpecs(project: Project): SpecList {
  const { mainSpecs, specReader, getOrCompute } = createProjectContext(project);
  const diagnostics: Diagnostic[] = [];
  const specs = mainSpecs
    .listCapabilities()
    .filter(isSafeRelativePath)
    .map((id) => {
      const file = getMainSpecPath(id);
      const { requirementCount, firstError } = getOrCompute('list', id, () => {
        const spec = specReader.readSpec(file, id, 'truth');
        return { requirementCount: spec.requirements.length, firstError: spec.diagnostics.find(isError) };
      });
      if (firstError) diagnostics.push(firstError);
      return { id, requirementCount, file };
    });
  return { specs, diagnostics };
}

export function listChanges(project: Project, { sort = 'recent' }: { sort?: 'recent' | 'name' }): ChangeList {
  const context = createProjectContext(project);
  const diagnostics: Diagnostic[] = [];
  const changes = context.changes.listActive().map((change) => {
    const tasks = readOrDefault(change.listTasks, [], diagnostics);
    const modificationTimes = (change.listFiles().length > 0 ? change.listFiles() : ['.']).map(
      (file) => context.files.stat(`${change.directory}/${file}`)?.mtimeMs ?? 0,
    );
    return {
      name: change.name,
      completedTasks: tasks.filter(({ done }) => done).length,
      totalTasks: tasks.length,
      lastModified: new Date(modificationTimes.reduce((a, b) => Math.max(a, b))).toISOString(),
    };
  });
  if (sort === 'recent') changes.sort((a, b) => Date.parse(b.lastModified) - Date.parse(a.lastModified));
  return { changes, backlog: context.changes.listBacklog(), diagnostics };
}

export type NameKind = 'change' | 'capability' | 'schema';

/** Lists only directories and parses no spec, so it is also fast for an invalid or large project. */
export function listNames(project: Project, kind: NameKind): string[] {
  const { schemas, mainSpecs, changes } = createProjectContext(project);
  if (kind === 'schema') return schemas.listNames();
  return kind === 'capability' ? mainSpecs.listCapabilities() : changes.listActive().map(({ name }) => name);
}

export const relocateChangeList = createRelocator<ChangeList>({ diagnostics: relocateDiagnostic });

export const relocateSpecList = createRelocator<SpecList>({
  specs: { file: relocatePath },
  diagnostics: relocateDiagnostic,
});
