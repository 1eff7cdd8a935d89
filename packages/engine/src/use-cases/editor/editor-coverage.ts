// Relates the functions of open source files to requirements, and back. It runs nothing.

import path from 'node:path';
import type { Callers } from '@specsource/core/coverage/function-callers';
import { type FunctionSnapshot, locateFunctions } from '@specsource/core/coverage/locate-functions';
import { parseSourceOutline } from '@specsource/core/coverage/outline/parse-outline';
import { type RequirementCode, summarizeRequirementCode } from '@specsource/core/coverage/requirement-code';
import { listScenarios } from '@specsource/core/model/spec-model';
import { computeContentDigest } from '../../platform/digest.ts';
import { findProjectRoot } from '../../platform/directory-reader.ts';
import type { Environment } from '../../platform/environment.ts';
import { DISK_FILE_SYSTEM } from '../../platform/file-system.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import { findProjectDirectories } from '../../project/monorepo-projects.ts';
import { createProjectContext } from '../../project/project-context.ts';
import type { SpecCache } from '../../project/spec-reader.ts';
import { createProject } from '../../project/stores/store-declaration.ts';
import type { EditorSession, OpenSpecFile } from './editor-session.ts';
import { ProjectCoverage, type RecordedSource, type RequirementTarget } from './project-coverage.ts';

export interface AnnotatedFunction {
  name: string;
  /** The line in the editor's text. */
  line: number;
  callers: Callers<RequirementTarget>;
  /** Whether the map has another version of the file than the editor. */
  isEdited: boolean;
}

export interface ScenarioCode extends RequirementCode {
  /** The absolute path and the current line of each of `functions`. */
  locations: { path: string; line: number }[];
}

/** The coverage maps of the projects in an editor session. */
export class EditorCoverage {
  private readonly session: EditorSession;
  private readonly environment: Environment;
  private readonly projectsByRoot = new Map<string, ProjectCoverage>();
  /** Separate from the session's cache, which has the unsaved text. */
  private readonly specCache: SpecCache = new Map();
  /** The text of each open source file, and its last version that could be parsed. Keyed by real path. */
  private readonly documents = new Map<string, { text: string; snapshot?: FunctionSnapshot }>();
  /** Whether a request has reloaded a project since the last call of `dropOutdatedProjects`. */
  private hasReloaded = false;
  private workspaceRoots?: Promise<string[]>;

  constructor(session: EditorSession, environment: Environment) {
    this.session = session;
    this.environment = environment;
  }

  updateDocument(filePath: string, text: string): void {
    this.documents.getOrInsert(DISK_FILE_SYSTEM.getRealPath(filePath), { text }).text = text;
  }

  closeDocument(filePath: string): void {
    this.documents.delete(DISK_FILE_SYSTEM.getRealPath(filePath));
  }

  /** Drops the projects whose map or specs have changed on disk, and returns whether earlier answers may be outdated. */
  dropOutdatedProjects(): boolean {
    const outdatedRoots = [...this.projectsByRoot].flatMap(([root, project]) => (project.isOutdated(true) ? root : []));
    for (const root of outdatedRoots) this.projectsByRoot.delete(root);
    const isOutdated = this.hasReloaded || outdatedRoots.length > 0;
    this.hasReloaded = false;
    return isOutdated;
  }

  private getProject(root: string): ProjectCoverage {
    if (this.projectsByRoot.get(root)?.isOutdated(false)) this.hasReloaded = this.projectsByRoot.delete(root);
    return this.projectsByRoot.getOrInsertComputed(root, () => {
      const project = createProject(root, { ...this.environment, cwd: root });
      return new ProjectCoverage(
        createProjectContext(project, { specCache: this.specCache, disableGit: !this.session.isTrusted }),
      );
    });
  }

  /** In a monorepo, any project may execute a package. Finding the projects runs git, which needs trust. */
  private async findWorkspaceRoots(): Promise<string[]> {
    const findRoots = async (cwd: string): Promise<string[]> => {
      const directories = this.session.isTrusted
        ? await findProjectDirectories({ ...this.environment, cwd }).catch(() => [])
        : [];
      return [findProjectRoot(cwd) ?? [], directories.map((directory) => path.resolve(cwd, directory))].flat();
    };
    return (await Promise.all(this.session.directories.map(DISK_FILE_SYSTEM.getRealPath).map(findRoots))).flat();
  }

  /** Returns the line in `text` of each function of `source`. `text` is parsed only if it has been edited. */
  private locateSource(
    realPath: string,
    text: string,
    source: RecordedSource,
  ): { lines: (number | undefined)[]; isEdited: boolean } {
    const isEdited = computeContentDigest(Buffer.from(text)) !== source.digest;
    const document = this.documents.get(realPath) ?? { text };
    if (document.snapshot?.text !== text) {
      const functions = isEdited ? parseSourceOutline(realPath, text)?.functions : source.functions;
      if (functions) document.snapshot = { text, functions };
    }
    return { lines: document.snapshot ? locateFunctions(source.functions, document.snapshot, text) : [], isEdited };
  }

  private listProjectFunctions(root: string, realPath: string): AnnotatedFunction[] {
    const project = this.getProject(root);
    const file = project.context.files.toRelativePath(realPath);
    const [source, text] = [project.findSource(file), this.documents.get(realPath)?.text];
    if (!source || text === undefined) return [];
    const { lines, isEdited } = this.locateSource(realPath, text, source);
    return [...project.getFunctionCallers(file)].flatMap(([functionIndex, callers]) => {
      const line = lines[functionIndex];
      return line === undefined ? [] : { name: source.functions[functionIndex]?.name ?? '', line, callers, isEdited };
    });
  }

  /** Lists the executed functions of the open source file `filePath`, once for each project that executes them. */
  async listFunctions(filePath: string): Promise<AnnotatedFunction[]> {
    const realPath = DISK_FILE_SYSTEM.getRealPath(filePath);
    if (!this.documents.has(realPath)) return [];
    this.workspaceRoots ??= this.findWorkspaceRoots();
    const roots = new Set([findProjectRoot(path.dirname(realPath)) ?? [], await this.workspaceRoots].flat());
    // The diagnostics of a project's specs report an error in it, such as an invalid config.
    return [...roots].flatMap((root) => readOrDefault(() => this.listProjectFunctions(root, realPath), []));
  }

  /** Returns the line of `target` in the editor's text, which may be unsaved. */
  locateRequirement(target: RequirementTarget): number {
    const spec =
      this.session.documentTexts.size > 0
        ? readOrDefault(() => this.session.openFile(target.path)?.spec, undefined)
        : undefined;
    return spec?.requirements.find(({ name }) => name === target.name)?.line ?? target.line;
  }

  /** Returns the code of the requirement or scenario whose title is on `line`, if a run has recorded any of it. */
  findScenarioCode({ context: { root }, spec }: OpenSpecFile, line: number): ScenarioCode | undefined {
    const scenarioRefs = listScenarios(spec).filter(({ requirement, scenario }) =>
      [requirement?.line, scenario.line].includes(line),
    );
    const project = scenarioRefs.length > 0 ? this.getProject(root) : undefined;
    if (!project?.hasEntries()) return undefined;
    const [index, { files }] = [project.getIndex(), project.context];
    const scenarios = scenarioRefs.flatMap(
      ({ requirement, scenario }) =>
        index.findScenario({ capability: spec.capability, requirement: requirement?.name, scenario: scenario.name }) ??
        [],
    );
    const code = summarizeRequirementCode(index, scenarios);
    if (code.unrecordedCount === scenarios.length) return undefined;
    const locations = code.functions.map(({ file, functionIndex, line: recordedLine }) => {
      const [realPath, source] = [files.getRealPath(file), project.findSource(file)];
      const text = this.documents.get(realPath)?.text ?? files.tryReadText(file) ?? '';
      return {
        path: realPath,
        line: (source && this.locateSource(realPath, text, source).lines[functionIndex]) ?? recordedLine,
      };
    });
    return { ...code, locations };
  }
}
