// Reads the project's test code for a `ReferenceGraph`, and resolves its imports.

import { isBuiltin } from 'node:module';
import path from 'node:path';
import { parseGoReferences } from '@specsource/core/coverage/references/go-references';
import { parsePythonReferences } from '@specsource/core/coverage/references/python-references';
import type { ResolvedImport, TestCodeSource } from '@specsource/core/coverage/references/reference-graph';
import {
  findVariable,
  type ImportSource,
  type ModuleReferences,
} from '@specsource/core/coverage/references/reference-model';
import { parseScriptReferences } from '@specsource/core/coverage/references/script-references';
import { memoize, once } from '@specsource/core/model/collections';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import type { ProjectContext } from '../project/project-context.ts';

const { dirname, join } = path.posix;
const SETTER_NAME_PATTERN = /^(assign|config(ure)?|definePropert(y|ies)|extend|mixin|set\w*|use)$/;
const SCRIPT_SUFFIXES = ['', '.ts', '.js', '.mjs', '.cjs', '.tsx', '.jsx', '/index.ts', '/index.js'];

/** `loadedFiles` are the modules in the coverage map, among which an absolute import is looked up. */
export function createTestCodeSource(
  { files }: ProjectContext,
  isTestCode: (file: string) => boolean,
  loadedFiles: readonly string[],
): TestCodeSource {
  const readText = (file: string): string => files.tryReadText(file) ?? '';
  const readGoPackage = memoize((directory: string) => {
    const packageFiles = files
      .listNames(directory)
      .flatMap((name) => (name.endsWith('.go') ? join(directory, name) : []));
    return parseGoReferences(new Map(packageFiles.map((file) => [file, readText(file)])));
  });

  const readModule = memoize((file: string): ModuleReferences | undefined => {
    try {
      if (file.endsWith('.go')) return readGoPackage(dirname(file)).get(file);
      if (file.endsWith('.py')) return parsePythonReferences(file, readText(file));
      return SCRIPT_FILE_PATTERN.test(file) ? parseScriptReferences(file, readText(file)) : undefined;
    } catch (error) {
      // A RangeError is a stack overflow in deeply nested code.
      if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
      throw error;
    }
  });

  const findScript = memoize((target: string) =>
    // TypeScript may import a file by the extension of its output.
    [...SCRIPT_SUFFIXES.map((suffix) => target + suffix), target.replace(/js(x?)$/, 'ts$1')].find(
      (candidate) => !candidate.includes('\0') && files.isFile(candidate),
    ),
  );

  const isApplicationScript = (file: string): boolean => SCRIPT_FILE_PATTERN.test(file) && !isTestCode(file);

  function modifiesSharedState({ file, specifier }: ImportSource): boolean {
    const importedFile = specifier.startsWith('.') ? findScript(join(dirname(file), specifier)) : undefined;
    if (importedFile === undefined || !isApplicationScript(importedFile)) return false;
    return (readModule(importedFile)?.statements ?? []).some(
      ({ owner, references }) =>
        !owner &&
        references.some(({ scope, root, members, access }) => {
          const variable = typeof root === 'string' ? findVariable(scope, root) : root;
          if (variable && !variable.importSource) return false;
          return access === 'call' ? SETTER_NAME_PATTERN.test(members.at(-1) ?? '') : access !== 'read';
        }),
    );
  }

  function resolveScriptImport({ file, specifier, members }: ImportSource): ResolvedImport {
    // A runner may look a bare specifier up in the source directory, as under `baseUrl`.
    if (!specifier.startsWith('.'))
      return !isBuiltin(specifier) && getFilesByModule().get(specifier)?.some(isApplicationScript)
        ? 'unknown'
        : 'library';
    const importedFile = findScript(join(dirname(file), specifier));
    if (importedFile === undefined || !isTestCode(importedFile)) return 'unknown';
    return importedFile.endsWith('.json') ? 'fixture' : { file: importedFile, members };
  }

  /** The module search path is unknown, so a file is indexed under each suffix of its path. */
  const getFilesByModule = once(() => {
    const filesByModule = new Map<string, string[]>();
    for (const file of new Set(loadedFiles)) {
      const names = file.replace(/(\/__init__)?\.py$|(\/index)?\.[cm]?[jt]sx?$/, '').split('/');
      for (const index of names.keys()) filesByModule.getOrInsert(names.slice(index).join('/'), []).push(file);
    }
    return filesByModule;
  });

  function resolvePythonImport({ file, specifier, members }: ImportSource): ResolvedImport {
    const level = specifier.search(/[^.]|$/);
    const directory = level === 0 ? '' : join(file, ...new Array<string>(level).fill('..'));
    const names = [...specifier.split('.').filter(Boolean), ...members];
    for (let count = names.length; count > 0; count--) {
      const candidates = getFilesByModule().get(join(directory, ...names.slice(0, count))) ?? [];
      const [importedFile, ...otherFiles] = candidates.filter((candidate) => candidate.endsWith('.py'));
      if (importedFile === undefined) continue;
      return otherFiles.length === 0 && isTestCode(importedFile)
        ? { file: importedFile, members: names.slice(count) }
        : 'unknown';
    }
    return level === 0 ? 'library' : 'unknown';
  }

  return {
    readModule,
    modifiesSharedState,
    resolveImport: (importSource) =>
      importSource.file.endsWith('.py') ? resolvePythonImport(importSource) : resolveScriptImport(importSource),
  };
}
