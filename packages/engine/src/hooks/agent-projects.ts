// Selects the projects that check an agent's actions. The agent may work at a monorepo root, in a store, or in another
// worktree.

import path from 'node:path';
import { findOwningDirectory } from '@specsource/core/model/monorepo-paths';
import { listWorktreeRoots } from '../git/refs.ts';
import { findRepositoryRoot } from '../git/repository.ts';
import { checkChangeRequirement } from '../guard/edit-violations.ts';
import { DirectoryReader, findProjectRoot, toPosixPath } from '../platform/directory-reader.ts';
import type { Environment } from '../platform/environment.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import { findProjectDirectories } from '../project/monorepo-projects.ts';
import { isStoreFile } from '../project/project.ts';
import { createProjectContext, type ProjectContext } from '../project/project-context.ts';
import { createProject } from '../project/stores/store-declaration.ts';

const MAX_COMMAND_PATH_COUNT = 50;

/**
 * Lists the root of the project that contains `environment.cwd`, or otherwise the roots of all projects in its
 * repository.
 */
export async function listAgentProjectRoots(environment: Environment): Promise<string[]> {
  const { cwd } = environment;
  const [root, repositoryRoot] = [findProjectRoot(cwd), findRepositoryRoot(cwd)];
  if (root !== undefined || repositoryRoot === undefined) return root === undefined ? [] : [root];
  return (await findProjectDirectories({ ...environment, cwd: repositoryRoot })).map((directory) =>
    path.resolve(repositoryRoot, directory),
  );
}

/** If a project's store is missing, its local files are still checked. The stop hook reports the missing store. */
export const createAgentContexts = async (environment: Environment): Promise<ProjectContext[]> =>
  (await listAgentProjectRoots(environment)).map((root) =>
    createProjectContext(readOrDefault(() => createProject(root, environment), { root, environment })),
  );

/** Shared code needs a ready change in only one project, so projects that have one are preferred. */
function selectContextsForSharedCode(contexts: readonly ProjectContext[]): ProjectContext[] {
  const readyContexts =
    contexts.length > 1 ? contexts.filter((context) => checkChangeRequirement(context) === undefined) : [];
  return readyContexts.length > 0 ? readyContexts : contexts.slice(0, 1);
}

/** Selects the projects that check `file`. Adds the file's project to `contextsByRoot` if it is missing. */
export function selectContextsForFile(
  environment: Environment,
  contextsByRoot: Map<string, ProjectContext>,
  file: string,
): ProjectContext[] {
  const root = findProjectRoot(path.dirname(file));
  const contexts = [...contextsByRoot.values()];
  if (root === undefined)
    return selectContextsForSharedCode(
      contexts.filter(({ repository }) => repository && repository.root === findRepositoryRoot(path.dirname(file))),
    );
  const storeConsumers = contexts.filter(
    ({ store }) => store?.root === root && isStoreFile(store, new DirectoryReader(root).toRelativePath(file)),
  );
  if (storeConsumers.length > 0) return storeConsumers;
  const context = contextsByRoot.get(root) ?? createProjectContext(createProject(root, environment));
  contextsByRoot.set(root, context);
  return [context];
}

/** Lists the projects in other worktrees of this repository whose paths appear in `command`. */
async function listWorktreeContexts(
  { environment, repository }: ProjectContext,
  command: string,
): Promise<ProjectContext[]> {
  const pathArgs = command.match(/[^\s'"&|;<>()=]+/g)?.filter((arg) => arg.includes('/')) ?? [];
  const roots = new Set(
    pathArgs
      .slice(0, MAX_COMMAND_PATH_COUNT)
      .flatMap((arg) => findProjectRoot(path.resolve(environment.cwd, arg)) ?? []),
  );
  const externalRoots = [...roots].filter((root) => findRepositoryRoot(root) !== repository?.root);
  const worktreeRoots = repository && externalRoots.length > 0 ? await listWorktreeRoots(repository) : [];
  return externalRoots.flatMap((root) =>
    worktreeRoots.includes(toPosixPath(findRepositoryRoot(root) ?? ''))
      ? createProjectContext(createProject(root, environment))
      : [],
  );
}

/**
 * Before `command` runs, one project is enough to check its arguments. Afterwards, every project with uncommitted work
 * is selected.
 */
export async function selectContextsForCommand(
  agentContexts: readonly ProjectContext[],
  command: string,
  isAfterCall: boolean,
): Promise<ProjectContext[]> {
  const [firstContext] = agentContexts;
  if (!firstContext) return [];
  const worktreeContexts = await listWorktreeContexts(firstContext, command);
  if (agentContexts.length === 1 || !isAfterCall) return [firstContext, ...worktreeContexts];
  const { uncommitted = [] } = (await firstContext.repository?.toRootScope().getStatus()) ?? {};
  const prefixes = agentContexts.map(({ repository }) => repository?.prefix ?? '');
  const ownerPrefixes = new Set(uncommitted.map(({ file }) => findOwningDirectory(prefixes, file)));
  const editedContexts = agentContexts.filter((_, index) => ownerPrefixes.has(prefixes[index]));
  return [
    ...editedContexts,
    ...(ownerPrefixes.has(undefined) || editedContexts.length === 0 ? selectContextsForSharedCode(agentContexts) : []),
    ...worktreeContexts,
  ];
}
