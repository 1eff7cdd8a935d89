import path from 'node:path';
import type { Environment } from '../platform/environment.ts';

/** A separate project that contains the specs of other projects. */
export interface Store {
  id: string;
  root: string;
  /** What selected the store, in OpenSpec's terms: an option, the project config, or the global config. */
  source: 'store' | 'declared' | 'global_default';
  /** The store's directory of generated feature files, if it has one. */
  features?: string;
}

/** Identifies the project of an operation. It caches no contents: each operation creates its own `ProjectContext`. */
export interface Project {
  /** The directory that contains the code and `openspec/`. */
  root: string;
  environment: Environment;
  /** A workflow schema that overrides those of the config and of the changes. */
  schema?: string;
  /** The store that contains the specs. If the store is used without code, its root equals `root`. */
  store?: Store;
}

/** Returns the store whose specs this project proves, if it is in another directory. */
export const getExternalStore = ({ root, store }: Pick<Project, 'root' | 'store'>): Store | undefined =>
  store?.root === root ? undefined : store;

/** Returns the project that contains the specs: the store if there is one, otherwise `project`. */
export const toSpecProject = (project: Project): Project => ({ ...project, root: project.store?.root ?? project.root });

/** Whether `file`, relative to a project root, is located in the project's store. */
export function isStoreFile({ features }: Store, file: string): boolean {
  const isFeatureFile =
    features !== undefined &&
    file.startsWith(`${features}/`) &&
    /^(specs|changes)(\/|$)/.test(file.slice(features.length + 1));
  return (
    isFeatureFile ||
    /^(openspec\/(specs|changes|schemas|baseline\.yaml|\.spec-write)(\/|$)|\.gherkin-lint(rc|ignore)$)/.test(file)
  );
}

export const getProjectName = ({ root }: Pick<Project, 'root'>): string => path.basename(root);
