// Finds the test files of node:test, and the command that runs each.

import path from 'node:path';
import { memoize } from '@specsource/core/model/collections';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import { findFilesByGlobs } from '../../platform/globbing.ts';
import { listPackageEntries } from '../linked/package-json.ts';
import { removeDuplicateCommands } from '../linked/package-scripts.ts';
import { listJobFiles, type RunnerJob } from '../linked/runner-job.ts';
import { getDefaultCommand, listNodeTestCommands, type NodeTestCommand } from './node-test-command.ts';

/** The files that `node --test` runs if it has no positional argument, or finds in a directory argument. */
const DEFAULT_GLOBS = ['**/test', '**/test/**/*', '**/test-*', '**/*[._-]test'].map(
  (glob) => `${glob}.{js,mjs,cjs,ts,mts,cts}`,
);
const TEST_FILE_NAME_PATTERN = /(^|\/)(tests?|__tests__)\/|(^|[/._-])(test|spec)\.\w+$|(^|\/)test-[^/]+$/;
const LOCAL_IMPORT_PATTERN = /\b(?:from|import|require)\s*\(?\s*['"]([.#][^'"\n]*)['"]/g;
const EXTENSIONS = ['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx'];

const listStrings = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(listStrings);

/** Returns a predicate for whether a file imports node:test, directly or through other files of the project. */
function createImportChecker(job: RunnerJob): (file: string) => boolean {
  const { files } = job.context;
  const subpathImports = listPackageEntries(job, 'imports');
  const listImportPaths = (file: string, specifier: string): string[] =>
    specifier.startsWith('.')
      ? [path.posix.join(path.posix.dirname(file), specifier)]
      : subpathImports.flatMap(([key, targets]) => {
          const [prefix = '', suffix] = key.split('*');
          if (suffix === undefined ? key !== specifier : !specifier.startsWith(prefix)) return [];
          const subpath = specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0));
          return listStrings(targets).map((target) => path.posix.join(job.directory, target.split('*').join(subpath)));
        });
  // TypeScript imports `a.ts` as `a.js`, and CommonJS allows a directory or a path without an extension.
  const resolveModule = memoize((importPath: string) => {
    const stems = [importPath.replace(SCRIPT_FILE_PATTERN, ''), `${importPath}/index`];
    return [importPath, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => `${stem}.${extension}`))].find(
      (file) => SCRIPT_FILE_PATTERN.test(file) && !file.startsWith('../') && files.isFile(file),
    );
  });
  const readModule = memoize((file: string) => {
    const source = files.tryReadText(file) ?? '';
    const importPaths = [...source.matchAll(LOCAL_IMPORT_PATTERN)].flatMap(([, specifier = '']) =>
      listImportPaths(file, specifier),
    );
    return { importsNodeTest: /['"]node:test['"]/.test(source), importPaths };
  });
  const filesWithoutImport = new Set<string>();
  return (entryFile) => {
    const reachableFiles = new Set([entryFile]);
    for (const file of reachableFiles) {
      if (filesWithoutImport.has(file)) continue;
      const { importsNodeTest, importPaths } = readModule(file);
      if (importsNodeTest) return true;
      for (const importedFile of importPaths.flatMap((importPath) => resolveModule(importPath) ?? []))
        reachableFiles.add(importedFile);
    }
    for (const file of reachableFiles) filesWithoutImport.add(file);
    return false;
  };
}

/** Lists the files that `command` runs in the user's shell, relative to the project root. */
async function listCommandFiles(job: RunnerJob, { filePatterns, directory }: NodeTestCommand): Promise<string[]> {
  const { context } = job;
  if (filePatterns.length === 0) {
    const matchesDefaultGlob = createGlobMatcher(DEFAULT_GLOBS);
    return (await listJobFiles({ ...job, directory, testFiles: undefined })).filter((file) =>
      matchesDefaultGlob(path.posix.relative(`/${directory}`, `/${file}`)),
    );
  }
  const globs = filePatterns.flatMap((pattern) =>
    context.files.stat(path.posix.join(directory, pattern))?.isDirectory()
      ? DEFAULT_GLOBS.map((glob) => path.posix.join(pattern, glob))
      : pattern,
  );
  return findFilesByGlobs(context.files.toAbsolutePath(directory), globs).map((file) =>
    path.posix.join(directory, file),
  );
}

export interface NodeTestRun {
  command: NodeTestCommand;
  /** The files whose results the job needs. */
  testFiles: string[];
  /** All files that the command's script runs. */
  scriptFiles: ReadonlySet<string>;
}

/**
 * Assigns each of the job's test files to every distinct command of `npm test` that runs it. Any other file gets the
 * first script that runs it, or else the first script.
 */
export async function planNodeTestRuns(job: RunnerJob): Promise<NodeTestRun[]> {
  const scriptRuns = await Promise.all(
    listNodeTestCommands(job)
      // Outside `npm test`, a script without files is usually a variant, such as one with `--test-only`.
      .filter(({ isInTestScript, filePatterns }, index) => index === 0 || isInTestScript || filePatterns.length > 0)
      .map(async (command) => ({ command, scriptFiles: new Set(await listCommandFiles(job, command)) })),
  );
  const [defaultRun = { command: getDefaultCommand(job), scriptFiles: new Set<string>() }] = scriptRuns;
  const findScriptRun = (file: string) => scriptRuns.find(({ scriptFiles }) => scriptFiles.has(file));
  const importsNodeTest = createImportChecker(job);
  const isTestFile = (file: string): boolean =>
    SCRIPT_FILE_PATTERN.test(file) &&
    (findScriptRun(file) !== undefined ||
      ((job.testFiles !== undefined || TEST_FILE_NAME_PATTERN.test(file)) && importsNodeTest(file)));
  const candidateFiles = job.testFiles ?? [
    ...new Set([...(await listJobFiles(job)), ...scriptRuns.flatMap(({ scriptFiles }) => [...scriptFiles])]),
  ];
  const testFiles = candidateFiles.filter((file) => job.testIds || isTestFile(file));
  const listFileRuns = (file: string): typeof scriptRuns => {
    const testScriptRuns = scriptRuns.filter(
      ({ command, scriptFiles }) => command.isInTestScript && scriptFiles.has(file),
    );
    return testScriptRuns.length > 0
      ? removeDuplicateCommands(testScriptRuns, ({ command }) => [command.args, command.env, command.directory])
      : [findScriptRun(file) ?? defaultRun];
  };
  const assignments = testFiles.flatMap((file) => listFileRuns(file).map((run) => ({ file, run })));
  return [...Map.groupBy(assignments, ({ run }) => run)].map(([run, group]) => ({
    ...run,
    testFiles: group.map(({ file }) => file),
  }));
}
