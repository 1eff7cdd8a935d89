// Runs one operation in every project of a monorepo.

import path from 'node:path';
import { type Diagnostic, hasErrors } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import { CONFIG_FILES } from '@specsource/core/model/project-paths';
import { findDefaultRevision } from '../../changes/range/default-range.ts';
import { checkLostProjects } from '../../changes/range/lost-projects.ts';
import { listFilesChangedSince } from '../../git/diff.ts';
import { findRepositoryRoot, Repository } from '../../git/repository.ts';
import { findProjectRoot } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import {
  createOperationError,
  createUsageError,
  OperationError,
  readOrDefault,
  toDiagnostics,
} from '../../platform/operation-error.ts';
import { mapConcurrently } from '../../platform/processes/run-process.ts';
import { getCpuCount } from '../../platform/processes/temp-directory.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import { createUnreachableFilePredicate, findProjectDirectories } from '../../project/monorepo-projects.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { runRelocatedOperation } from '../../project/relocation.ts';
import { type Relocator, skipRelocation } from '../../project/relocator.ts';
import { createProject } from '../../project/stores/store-declaration.ts';
import { listRegisteredStores, readDefaultStoreId } from '../../project/stores/store-registry.ts';
import {
  type CheckOptions,
  type CheckResult,
  checkProject,
  isCheckPassing,
  relocateCheckResult,
} from '../checking/check.ts';
import { listNames } from '../queries/list.ts';
import { relocateTestCommandResult, type TestCommandResult, type TestOptions, testProject } from '../testing/test.ts';
import { relocateVerifyResult, type VerifyOptions, type VerifyResult, verifyProject } from '../workflow/verify.ts';

/** The outcome of an operation in one project. `result` is absent if the operation threw or was skipped. */
export interface ProjectResult<Result> {
  /** Relative to the working directory: empty, or with a trailing slash. */
  directory: string;
  project: Project;
  result?: Result;
  /** The diagnostics of the error that the operation threw. */
  errorDiagnostics?: Diagnostic[];
  /** Set when the commit range changes no file that the project may read. */
  isSkipped?: boolean;
}

/** Lists the project directories to run a command in. Returns `undefined` if the command targets a single project. */
export async function listTargetProjects(environment: Environment, recursive = false): Promise<string[] | undefined> {
  const { cwd, store } = environment;
  if (store !== undefined && recursive) throw createUsageError('--recursive cannot go with --store.');
  if (store !== undefined || (!recursive && findProjectRoot(cwd) !== undefined)) return undefined;
  // As in OpenSpec, stores take precedence outside a repository: a home directory may contain unrelated projects.
  const usesStores = (): boolean =>
    Boolean(readDefaultStoreId(environment)) || listRegisteredStores(environment).length > 0;
  if (!recursive && !findRepositoryRoot(cwd) && usesStores()) return undefined;
  const directories = await findProjectDirectories(environment);
  return directories.length > 0 ? directories : undefined;
}

/** Returns a predicate for the projects that the commits after `since` cannot affect. An empty range matches none. */
async function createSkipPredicate(environment: Environment, since: string): Promise<(project: Project) => boolean> {
  const repository = Repository.findEnclosing(environment.cwd, environment.variables)?.toRootScope();
  const baseCommit = await repository?.resolveCommit(since);
  const mergeBase = baseCommit && (await repository?.findMergeBase(baseCommit, 'HEAD'));
  if (!repository || !mergeBase) return () => false;
  const [changedFiles, directories] = await Promise.all([
    listFilesChangedSince(repository, mergeBase),
    findProjectDirectories({ ...environment, cwd: repository.root }),
  ]);
  // A new project takes ownership of shared code, and a changed config may narrow the files that a project reads.
  if (changedFiles.some((file) => CONFIG_FILES.some((configFile) => file.endsWith(configFile)))) return () => false;
  // A store has its own git history, which the range does not include.
  return (project) =>
    changedFiles.length > 0 &&
    !project.store &&
    readOrDefault(
      () => changedFiles.every(createUnreachableFilePredicate(createProjectContext(project), directories)),
      false,
    );
}

export interface RunInProjectsOptions {
  /** Skips the projects that the commits after this revision cannot affect. */
  since?: string;
  /** The maximum number of projects to process concurrently. */
  concurrency?: number;
}

type ProjectOperation<Result> = (project: Project, directory: string) => Result | Promise<Result>;

export async function runInProjects<Result>(
  baseEnvironment: Environment,
  directories: readonly string[],
  operation: ProjectOperation<Result>,
  relocator: Relocator<Result>,
  { since, concurrency = 2 * getCpuCount() }: RunInProjectsOptions = {},
): Promise<ProjectResult<Result>[]> {
  const shouldSkip = since === undefined ? undefined : await createSkipPredicate(baseEnvironment, since);
  const environment = { ...baseEnvironment, sharedCache: new Map() };
  return mapConcurrently(directories, concurrency, async (directory): Promise<ProjectResult<Result>> => {
    const unresolvedProject = { root: path.resolve(environment.cwd, directory), environment };
    try {
      const project = await runRelocatedOperation(
        unresolvedProject,
        ({ root }) => createProject(root, environment),
        skipRelocation,
        directory,
      );
      if (shouldSkip?.(project)) return { directory, project, isSkipped: true };
      const result = await runRelocatedOperation(project, () => operation(project, directory), relocator, directory);
      return { directory, project, result };
    } catch (error) {
      if (error instanceof OperationError && error.isUsageError) throw error;
      return { directory, project: unresolvedProject, errorDiagnostics: toDiagnostics(error) };
    }
  });
}

async function listLostProjectResults<Result>(
  environment: Environment,
  directories: readonly string[],
  since: string | undefined,
  createResult: (diagnostic: Diagnostic) => Result,
): Promise<ProjectResult<Result>[]> {
  const lostProjects = since === undefined ? [] : await checkLostProjects(environment, directories, since);
  return lostProjects.map(({ directory, diagnostic }) => ({
    directory,
    project: { root: path.resolve(environment.cwd, directory), environment },
    result: createResult(diagnostic),
  }));
}

/** Checks each project. With `options.since`, also reports the projects that the commit range removes. */
export async function checkProjects(
  environment: Environment,
  directories: readonly string[],
  options: CheckOptions,
): Promise<ProjectResult<CheckResult>[]> {
  const projectResults = await runInProjects(
    environment,
    await filterProjectsByItem(environment, directories, options.item),
    (project) => checkProject(project, options),
    relocateCheckResult,
    { since: options.since },
  );
  const lostProjects = await listLostProjectResults(environment, directories, options.since, (diagnostic) => ({
    ok: isCheckPassing([diagnostic], options.strict),
    diagnostics: [diagnostic],
    fixed: [],
    removed: [],
    checked: { capabilities: 0, changes: 0 },
  }));
  return [...projectResults, ...lostProjects];
}

/** Verifies each project that the range may affect, and reports the projects that it removes. */
export async function verifyProjects(
  environment: Environment,
  directories: readonly string[],
  { parallel: concurrency = 1, ...options }: VerifyOptions,
): Promise<ProjectResult<VerifyResult>[]> {
  const since =
    options.since ?? (await findDefaultRevision(Repository.findEnclosing(environment.cwd, environment.variables)));
  const projectResults = await runInProjects(
    environment,
    await filterProjectsByItem(environment, directories, options.change),
    (project) => verifyProject(project, options),
    relocateVerifyResult,
    { since: options.change === undefined ? since : undefined, concurrency },
  );
  const lostProjects = await listLostProjectResults(environment, directories, since, (diagnostic) => ({
    ok: isCheckPassing([diagnostic]),
    since,
    changes: [],
    skippedChanges: [],
    neverFailed: [],
    next: { command: `git log -- ${quoteShellArgument(diagnostic.file)}`, reason: 'it shows the removal' },
    diagnostics: [diagnostic],
  }));
  return [...projectResults, ...lostProjects];
}

const isEmptySuiteError = ({ code }: Diagnostic): boolean => code === 'empty-suite';

/** Runs each project's suite. Suites may share a port or a database, so they run sequentially unless `options.parallel` is set. */
export async function testProjects(
  environment: Environment,
  directories: readonly string[],
  options: TestOptions,
): Promise<ProjectResult<TestCommandResult>[]> {
  const { parallel: concurrency = 1, ...projectOptions } = options;
  const projectResults = await runInProjects(
    environment,
    directories,
    (project) => testProject(project, projectOptions),
    relocateTestCommandResult,
    { since: options.since, concurrency },
  );
  if (!projectResults.some(({ result, isSkipped }) => isSkipped || result?.suite.scenarios.length))
    return projectResults;
  // An empty suite is an error only if every project's suite is empty.
  return projectResults.flatMap((projectResult) => {
    const { result, errorDiagnostics } = projectResult;
    if (!result) return errorDiagnostics?.every(isEmptySuiteError) ? [] : projectResult;
    const diagnostics = result.diagnostics.filter((diagnostic) => !isEmptySuiteError(diagnostic));
    return result.totalCount > 0
      ? projectResult
      : { ...projectResult, result: { ...result, diagnostics, ok: !hasErrors(diagnostics) } };
  });
}

/** Returns the `directories` whose project has a change or a capability named `item`, or all of them without `item`. */
export async function filterProjectsByItem(
  environment: Environment,
  directories: readonly string[],
  item: string | undefined,
): Promise<string[]> {
  if (item === undefined) return [...directories];
  const projectResults = await runInProjects(
    environment,
    directories,
    (project) => [...listNames(project, 'change'), ...listNames(project, 'capability')],
    skipRelocation,
  );
  const matchingDirectories = projectResults.flatMap(({ directory, result }) =>
    result?.includes(item) ? directory : [],
  );
  if (matchingDirectories.length > 0) return matchingDirectories;
  throw createOperationError(
    'unknown-item',
    `No project has a change or a capability "${item}".`,
    formatSuggestion(
      item,
      projectResults.flatMap(({ result }) => result ?? []),
    ),
  );
}
