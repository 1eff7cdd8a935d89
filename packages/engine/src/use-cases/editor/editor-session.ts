import path from 'node:path';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { parseSpecPath, SPEC_FILE, STORE_FILE } from '@specsource/core/model/project-paths';
import type { Spec } from '@specsource/core/model/spec-model';
import type { StepDefinition } from '@specsource/core/testing/test-result';
import { DirectoryReader, findProjectRoot } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { createOverlayFileSystem, DISK_FILE_SYSTEM } from '../../platform/file-system.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import type { SpecCache } from '../../project/spec-reader.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { createProject } from '../../project/stores/store-declaration.ts';

/** A spec or delta that is open in the editor. `context` includes all of the editor's unsaved text. */
export interface OpenSpecFile {
  project: Project;
  context: ProjectContext;
  spec: Spec;
  change?: StoredChange;
}

/** The result of a dry run of the step runner. */
export interface StepMatches {
  /** The config text and the mtimes of the step files at the time of the dry run. */
  cacheKey: string;
  definitions: StepDefinition[];
  /** The matching definitions, keyed by `ExecutableStep.sentence`. */
  matches: Map<string, StepDefinition[]>;
  /** Errors from loading the step definitions. */
  loadErrors: Diagnostic[];
}

/**
 * State that the language server keeps between requests. Each entry replaces an earlier one, so memory does not grow
 * with edits.
 */
export class EditorSession {
  private readonly environment: Environment;
  /** Whether the project's code and git may be executed. */
  isTrusted = false;
  /** The workspace directories that are open in the editor. */
  directories: string[] = [];
  /** The text of each open document, keyed by absolute path. */
  readonly documentTexts = new Map<string, string>();
  /** Keyed by change directory: the bases recovered from git for requirements that have no recorded base. */
  readonly recoveredBasesCache = new Map<string, { cacheKey: string; locks: WriteStep[] }>();
  /** Keyed by project root and capability. */
  readonly stepMatchesCache = new Map<string, StepMatches>();
  private readonly specCache: SpecCache = new Map();

  constructor(environment: Environment) {
    this.environment = environment;
  }

  /**
   * A file in a store belongs to the open project that uses the store, because that project has the step definitions.
   */
  private resolveProject(root: string): Project {
    const environment = { ...this.environment, cwd: root };
    const openRoots = new DirectoryReader(root).exists(STORE_FILE)
      ? this.directories.flatMap((directory) => findProjectRoot(directory) ?? [])
      : [];
    const openProjects = openRoots.map((openRoot) =>
      readOrDefault(() => createProject(openRoot, { ...environment, cwd: openRoot }), undefined),
    );
    return openProjects.find((project) => project?.store?.root === root) ?? { root, environment };
  }

  /** Returns `undefined` unless `filePath` is a main spec or a delta of an active change. */
  openFile(filePath: string): OpenSpecFile | undefined {
    const resolveRealPath = (file: string): string =>
      path.join(DISK_FILE_SYSTEM.getRealPath(path.dirname(file)), path.basename(file));
    const root =
      path.basename(filePath) === SPEC_FILE ? findProjectRoot(path.dirname(resolveRealPath(filePath))) : undefined;
    if (root === undefined) return undefined;
    const {
      capability,
      change: name,
      isArchived,
    } = parseSpecPath(new DirectoryReader(root).toRelativePath(resolveRealPath(filePath))) ?? {};
    if (capability === undefined || isArchived) return undefined;
    const project = this.resolveProject(root);
    const fileSystem = createOverlayFileSystem(
      DISK_FILE_SYSTEM,
      new Map([...this.documentTexts].map(([file, text]) => [resolveRealPath(file), text])),
    );
    const context = createProjectContext(project, {
      fileSystem,
      specCache: this.specCache,
      disableGit: !this.isTrusted,
    });
    const change = name === undefined ? undefined : context.changes.find(name);
    const spec = name === undefined ? context.mainSpecs.getSpec(capability) : change?.getDelta(capability);
    return spec && { project, context, spec, change };
  }
}
