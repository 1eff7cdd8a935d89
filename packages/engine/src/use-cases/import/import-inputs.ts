import path from 'node:path';
import type { Draft } from '@specsource/core/import/draft';
import {
  deriveCapabilityFromPath,
  hasImportableExtension,
  type ImportFileOptions,
  isImportableTestFile,
  readImportFile,
} from '@specsource/core/import/import-file';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { OPENSPEC_DIRECTORY } from '@specsource/core/model/project-paths';
import { createSource } from '@specsource/core/model/source';
import { NO_LOCATION, toDiagnostics } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';

export interface ImportInput {
  file: string;
  capability: string;
  /** Whether the file has a single case, and so shares its directory's capability with the other such files. */
  sharesDirectoryCapability: boolean;
  /** Whether the file's path was passed explicitly rather than found by directory search. */
  isExplicit: boolean;
  /** Absent when the file cannot be imported. */
  draft?: Draft;
}

export interface ImportInputs {
  inputs: ImportInput[];
  /** Markdown and YAML files from the searched directories that contain no tests, and generated feature files. */
  skipped: string[];
}

interface Candidate {
  file: string;
  /**
   * For a file found by directory search: its path relative to the searched directory, and that directory's base name.
   */
  searchMatch?: { relativePath: string; directoryName: string };
}

function listCandidates(
  { files, environment }: ProjectContext,
  inputPath: string,
  diagnostics: Diagnostic[],
): Candidate[] {
  const absolutePath = path.resolve(environment.cwd, inputPath);
  const stats = files.stat(absolutePath);
  if (stats?.isFile()) return [{ file: files.toRelativePath(absolutePath) }];
  if (!stats?.isDirectory()) {
    diagnostics.push(createError('no-such-path', `There is no file or directory "${inputPath}".`, NO_LOCATION));
    return [];
  }
  return files
    .listFilesRecursively(absolutePath)
    .filter(hasImportableExtension)
    .map((relativePath) => ({
      file: files.toRelativePath(path.join(absolutePath, relativePath)),
      searchMatch: { relativePath, directoryName: path.basename(absolutePath) },
    }))
    .filter(({ file }) => !file.startsWith(`${OPENSPEC_DIRECTORY}/`));
}

/** `isOnlyPath` is true if the file was the only path argument. */
function createInput({ file, searchMatch }: Candidate, draft: Draft | undefined, isOnlyPath = false): ImportInput {
  const sharesDirectoryCapability =
    (searchMatch !== undefined || !isOnlyPath) && draft?.format === 'cases' && draft.scenarios.length === 1;
  const { relativePath = path.posix.basename(file), directoryName = path.posix.basename(path.posix.dirname(file)) } =
    searchMatch ?? {};
  const capability =
    (sharesDirectoryCapability &&
      (deriveCapabilityFromPath(path.posix.dirname(relativePath)) || deriveCapabilityFromPath(directoryName))) ||
    deriveCapabilityFromPath(relativePath);
  return {
    file,
    capability: capability || deriveCapabilityFromPath(draft?.name.replaceAll('/', ' ') ?? ''),
    sharesDirectoryCapability,
    isExplicit: !searchMatch,
    draft,
  };
}

/** Reads the files at `paths` and under the directories among them, each file once. */
export function readInputs(
  context: ProjectContext,
  paths: readonly string[],
  options: ImportFileOptions,
  diagnostics: Diagnostic[],
): ImportInputs {
  const result: ImportInputs = { inputs: [], skipped: [] };
  const seenPaths = new Set<string>();
  for (const candidate of paths.flatMap((inputPath) => listCandidates(context, inputPath, diagnostics))) {
    const { file, searchMatch } = candidate;
    const realPath = context.files.getRealPath(file);
    if (seenPaths.has(realPath)) continue;
    try {
      const source = createSource(file, context.files.readText(file) ?? '');
      if (searchMatch && !isImportableTestFile(source, options)) {
        result.skipped.push(file);
        continue;
      }
      const { draft, diagnostics: inputDiagnostics } = readImportFile(source, options);
      for (const diagnostic of inputDiagnostics) diagnostics.push(diagnostic);
      result.inputs.push(createInput(candidate, draft, paths.length === 1));
    } catch (caughtError) {
      diagnostics.push(
        ...toDiagnostics(caughtError).map((diagnostic) => ({ ...diagnostic, ...getFileLocation(file) })),
      );
      result.inputs.push(createInput(candidate, undefined));
    }
    seenPaths.add(realPath);
  }
  return result;
}
