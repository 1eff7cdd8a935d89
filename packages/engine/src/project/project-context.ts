import { wasMerged } from '@specsource/core/config/lock-file';
import type { SpecHistory } from '@specsource/core/merge/earlier-formatting';
import { CONFIG_FILES, parseSpecPath } from '@specsource/core/model/project-paths';
import type { LinkedSpecTree } from '@specsource/core/testing/links/resolve-links';
import { Repository } from '../git/repository.ts';
import { getCacheDirectory } from '../platform/cache-files.ts';
import { computeDigest } from '../platform/digest.ts';
import type { Environment } from '../platform/environment.ts';
import { PlanWriter } from '../platform/writing/plan-writer.ts';
import { type GetOrCompute, NO_CACHE, ResultCache } from './cache/result-cache.ts';
import { type ChangeCollection, createChangeCollection } from './change-collection.ts';
import { getExternalStore, type Project, type Store, toSpecProject } from './project.ts';
import { ProjectFiles, type ProjectFilesOptions } from './project-files.ts';
import { Settings } from './project-settings.ts';
import { createProvedCapabilityPredicate, resolveRepositoryName } from './proving-repository.ts';
import { listSchemaSearchPaths, SchemaLoader } from './schema-loader.ts';
import { createSpecHistory } from './spec-history.ts';
import { createMainSpecs, type MainSpecs, type SpecCache, SpecReader } from './spec-reader.ts';
import type { PendingWrites } from './stored-change.ts';

/**
 * An immutable snapshot of a project's files and settings. Each file is read lazily. Every cache is reached through it:
 * `files.tracer` within the snapshot, `getOrCompute` across commands, `getOrComputeShared` across the projects of one
 * command, and `specReader` across the snapshots of an editor session.
 */
export interface ProjectContext {
  root: string;
  environment: Environment;
  files: ProjectFiles;
  settings: Settings;
  schemas: SchemaLoader;
  specReader: SpecReader;
  mainSpecs: MainSpecs;
  changes: ChangeCollection;
  /** The view of the specs and the changes that the merge uses. */
  tree: LinkedSpecTree;
  /** `undefined` outside git. */
  repository: Repository | undefined;
  /** The store that contains the specs, if its directory differs from `root`. */
  store: Store | undefined;
  /** The repository with the history of the specs: the store's, or else `repository`. */
  specRepository: Repository | undefined;
  specHistory: SpecHistory;
  /** Set if the project uses a store. Returns the name that identifies this repository in receipts and seals. */
  getRepositoryName?: () => string;
  /** Whether this repository must prove `capability`. */
  provesCapability(capability: string): boolean;
  /** The only entry point to the result cache. */
  getOrCompute: GetOrCompute;
  /** Computes the value for `key` once for all the projects that one command runs in. */
  getOrComputeShared<Value>(key: string, compute: () => Value): Value;
  /** Returns a new snapshot of the same project. */
  reload(): ProjectContext;
  /** Returns this snapshot as it will be after `pendingWrites` are applied. Parsed specs are shared. */
  withPlan(pendingWrites: Partial<PendingWrites>): ProjectContext;
}

type BaseContext = Omit<ProjectContext, 'changes' | 'tree' | 'withPlan'>;

function extendBaseContext(base: BaseContext, pendingWrites: PendingWrites): ProjectContext {
  const { files, mainSpecs } = base;
  const changes = createChangeCollection({ ...base, pendingWrites });
  const tree: LinkedSpecTree = {
    getLinksFile: base.specReader.readLinks,
    computeDigest,
    specHistory: base.specHistory,
    getMainSpec: mainSpecs.getSpec,
    exists: (file) => !file.includes('\0') && files.exists(file),
    findChangeByFile(file) {
      const path = parseSpecPath(file);
      return path?.change === undefined || path.isArchived ? undefined : changes.find(path.change);
    },
    listChangesByCapability: changes.listActiveWithDelta,
    listRenames: files.tracer.memoize((capability: string) =>
      [...changes.listArchivedWithDelta(capability), ...changes.listActiveWithDelta(capability)].flatMap((change) => {
        const { renames } = change.getDelta(capability);
        return renames.length > 0 && wasMerged(change.getLock()) ? renames : [];
      }),
    ),
  };
  const withPlan: ProjectContext['withPlan'] = ({ lockWrites = [], destinations = pendingWrites.destinations }) =>
    // Cached results describe the files on disk, which do not reflect the plan yet.
    extendBaseContext(
      { ...base, getOrCompute: NO_CACHE },
      { lockWrites: [...pendingWrites.lockWrites, ...lockWrites], destinations },
    );
  return { ...base, changes, tree, withPlan };
}

export interface ProjectContextOptions extends ProjectFilesOptions {
  /** For a long-running process: the specs parsed so far. Replaces the result cache. */
  specCache?: SpecCache;
  /** For an untrusted directory, because a repository's config can make git execute a program. */
  disableGit?: boolean;
}

function locateConfigFile(
  files: ProjectFiles,
  directoryPrefix: string,
): { file: string; readText: () => string | undefined } {
  const file =
    directoryPrefix +
    (CONFIG_FILES.find((configFile) => files.exists(directoryPrefix + configFile)) ?? CONFIG_FILES[0]);
  return { file, readText: files.tracer.once(() => files.readText(file)) };
}

export function createProjectContext(project: Project, options: ProjectContextOptions = {}): ProjectContext {
  const { root, environment } = project;
  const { variables, installation, sharedCache } = environment;
  const store = getExternalStore(project);
  const files = new ProjectFiles(root, options, store);
  const [projectConfig, storeConfig] = [
    locateConfigFile(files, ''),
    store && locateConfigFile(files, `${files.toRelativePath(store.root)}/`),
  ];
  const cacheDirectory = getCacheDirectory(variables);
  const projectKey = JSON.stringify([
    root,
    projectConfig.file,
    storeConfig?.file,
    listSchemaSearchPaths(environment),
    installation.directory,
    project.schema,
  ]);
  const getOrCompute =
    cacheDirectory && installation.buildId && !options.specCache
      ? new ResultCache(files.tracer, `${cacheDirectory}/results`, installation.buildId, projectKey, () => [
          projectConfig.readText(),
          storeConfig?.readText(),
        ]).getOrCompute
      : NO_CACHE;
  const settings = new Settings(
    projectConfig.file,
    projectConfig.readText,
    getOrCompute,
    storeConfig && new Settings(storeConfig.file, storeConfig.readText, getOrCompute),
  );
  const getProvedPredicate = files.tracer.once(() => createProvedCapabilityPredicate(files, settings));
  const provesCapability = (capability: string): boolean => getProvedPredicate()(capability);
  const specReader = new SpecReader(files, settings, provesCapability, options.specCache);
  const findRepository = (directory: string): Repository | undefined =>
    options.disableGit ? undefined : Repository.findEnclosing(directory, variables);
  const repository = findRepository(root);
  const specRepository = store ? findRepository(store.root) : repository;
  const base: BaseContext = {
    root,
    environment,
    files,
    settings,
    schemas: new SchemaLoader(project, files, settings, getOrCompute),
    specReader,
    mainSpecs: createMainSpecs(files, specReader),
    repository,
    store,
    specRepository,
    specHistory: createSpecHistory(specRepository, files.tracer, specReader),
    getRepositoryName: store && files.tracer.once(() => resolveRepositoryName(files, settings)),
    provesCapability,
    getOrCompute,
    getOrComputeShared: <Value>(key: string, compute: () => Value): Value =>
      sharedCache ? (sharedCache.getOrInsertComputed(key, compute) as Value) : compute(),
    reload: () => createProjectContext(project, options),
  };
  return extendBaseContext(base, { lockWrites: [], destinations: new Map() });
}

/** Runs `callback` under the write lock, with a snapshot taken after locking and the writer that applies its plans. */
export const withWriteLock = <Result>(
  project: Project,
  callback: (context: ProjectContext, writer: PlanWriter) => Result | Promise<Result>,
): Promise<Result> =>
  PlanWriter.runExclusively(toSpecProject(project), (writer) => callback(createProjectContext(project), writer));
