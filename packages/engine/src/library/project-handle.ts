import { createUsageError } from '../platform/operation-error.ts';
import type { Project as InternalProject } from '../project/project.ts';
import { openProject as openInternalProject } from '../use-cases/projects/open-project.ts';
import { type Progress, serializeProgress } from './progress-event.ts';
import { toPublicError } from './public-error.ts';

export type OpenOptions = {
  /** The environment variables for git and for the tests. Defaults to those of this process. */
  variables?: Record<string, string | undefined>;
  /** The id or path of a store to use. */
  store?: string;
  onProgress?(progress: Progress): void;
};

/** Identifies a project. It caches no file contents: each operation reads the files again. */
export type Project = {
  /** The directory that contains the code and `openspec/`. */
  readonly root: string;
  readonly environment: {
    /** The base directory of relative paths in options. */
    readonly cwd: string;
    readonly variables: Record<string, string | undefined>;
    /** The `store` option of `openProject`. */
    readonly store?: string;
  };
  /** A workflow schema that overrides those of the config and the changes. */
  schema?: string;
  /** The store that contains the specs. For a store used without code, its `root` is the project's. */
  readonly store?: {
    readonly id: string;
    readonly root: string;
    /** What selected the store: an option, the project's config or the machine's config. */
    readonly source: 'store' | 'declared' | 'global_default';
    /** The store's directory of generated feature files, if it has one. */
    readonly features?: string;
  };
};

const INTERNAL_PROJECT = Symbol('internalProject');

type ProjectHandle = Project & { [INTERNAL_PROJECT]?: InternalProject };

function createProjectHandle(project: InternalProject): ProjectHandle {
  const { environment, store } = project;
  return {
    root: project.root,
    environment: { cwd: environment.cwd, variables: environment.variables, store: environment.store },
    ...(store && { store: { id: store.id, root: store.root, source: store.source, features: store.features } }),
    schema: project.schema,
    [INTERNAL_PROJECT]: project,
  };
}

/** Throws a usage error unless `handle` came from `openProject`. */
export function getInternalProject(handle: ProjectHandle): InternalProject {
  const project = handle?.[INTERNAL_PROJECT];
  if (!project) throw createUsageError('Invalid argument "project": expected the return value of openProject.');
  return { ...project, schema: handle.schema };
}

/** Finds the project that contains `directory`. */
export function openProject(directory = '.', options: OpenOptions = {}): Project {
  // Tests use `environmentOverrides` to replace other parts of the environment.
  const { variables, store, onProgress, ...environmentOverrides } = options ?? {};
  try {
    return createProjectHandle(
      openInternalProject(directory, {
        ...environmentOverrides,
        variables,
        store,
        onProgress: onProgress && ((progress) => onProgress(serializeProgress(progress))),
      }),
    );
  } catch (error) {
    throw toPublicError(error);
  }
}
