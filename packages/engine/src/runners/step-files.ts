import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { memoize } from '@specsource/core/model/collections';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { EnvironmentVariables } from '../platform/environment.ts';
import { findFilesByGlobs } from '../platform/globbing.ts';
import { createOperationError } from '../platform/operation-error.ts';
import { buildWorkerCommand, resolveModule, type WorkerName } from '../platform/processes/node-runtime.ts';
import { formatInstallHint } from '../project/package-manager.ts';
import type { ProjectContext } from '../project/project-context.ts';

export function listStepFiles({ root }: ProjectContext, globs: readonly string[], extensionPattern: RegExp): string[] {
  const files = findFilesByGlobs(root, globs).filter((file) => extensionPattern.test(file));
  // Support files load first, because they define the parameter types that steps use.
  const getLoadPriority = (file: string): number => Number(/(^|\/)support\//.test(file));
  return files.sort((a, b) => getLoadPriority(b) - getLoadPriority(a) || (a < b ? -1 : 1));
}

export interface StepGroup {
  files: string[];
  testCases: TestCase[];
}

/** Groups `testCases` by the step files of their capability. Each group needs its own process. */
export function groupByStepFiles(
  context: ProjectContext,
  testCases: readonly TestCase[],
  extensionPattern: RegExp,
): StepGroup[] {
  const { steps } = context.settings.get('acceptance');
  const entries = Array.isArray(steps)
    ? [{ matches: () => true, globs: steps }]
    : Object.entries(steps).map(([capabilities, globs]) => ({ matches: createGlobMatcher([capabilities]), globs }));
  const getGroupKey = memoize((capability: string) =>
    JSON.stringify(entries.flatMap(({ matches, globs }) => (matches(capability) ? globs : []))),
  );
  return [...Map.groupBy(testCases, ({ spec }) => getGroupKey(spec.capability))].map(([key, group]) => ({
    files: listStepFiles(context, JSON.parse(key) as string[], extensionPattern),
    testCases: group,
  }));
}

/** Returns the hint to install tsx, if `trace` shows an import that TypeScript resolves and Node does not. */
export function formatTranspilerHint(context: ProjectContext, trace: string): string | undefined {
  const [, modulePath] =
    /(?:Cannot find module|Directory import) '(.+)' .*imported from .*\.[cm]?ts$/m.exec(trace) ?? [];
  if (modulePath === undefined || !path.isAbsolute(modulePath)) return undefined;
  const stem = modulePath.replace(/\.js$/, '');
  return [`${stem}.ts`, path.join(stem, 'index.ts')].some((file) => context.files.isFile(file))
    ? `Node needs the full name of an imported TypeScript file, and tsx does not. ${formatInstallHint(context, 'tsx')}`
    : undefined;
}

/** Returns the command line of a Node process that runs `worker` and can import `files`. */
export function getWorkerCommand(context: ProjectContext, worker: WorkerName, files: readonly string[]): string[] {
  const { environment } = context;
  const jsxFile = files.find((file) => /\.[jt]sx$/.test(file));
  const transpiledFile = jsxFile ?? files.find((file) => /\.[cm]?ts$/.test(file));
  const { preload, loaders } = context.settings.get('acceptance');
  if (worker === 'cucumber' && (preload ?? loaders)) return buildWorkerCommand(environment, worker);
  const tsxPath = transpiledFile && resolveModule(context.files.toAbsolutePath(transpiledFile), 'tsx');
  if (tsxPath) return buildWorkerCommand(environment, worker, ['--import', pathToFileURL(tsxPath).href]);
  if (jsxFile)
    throw createOperationError(
      'runner-missing',
      'Steps with JSX need tsx, which is not installed.',
      formatInstallHint(context, 'tsx'),
      { file: jsxFile, line: 1 },
    );
  return buildWorkerCommand(environment, worker);
}

/**
 * Returns the environment variables that point tsx and ts-node at the tests' tsconfig.json. By default they use the one
 * in the project root.
 */
export function getTypeScriptVariables({ files }: ProjectContext): EnvironmentVariables {
  const file = `${ACCEPTANCE_TESTS_DIRECTORY}/tsconfig.json`;
  const names = files.exists(file) ? ['TSX_TSCONFIG_PATH', 'TS_NODE_PROJECT'] : [];
  return {
    ...Object.fromEntries(names.map((name) => [name, files.toAbsolutePath(file)])),
    SPEC_STEPS_ONLY: JSON.stringify(names),
  };
}

/**
 * Lists the JavaScript, TypeScript and Python step files of every capability, and the scripts that match `extraGlobs`.
 */
export function listAllStepFiles(context: ProjectContext, extraGlobs: readonly string[] = []): string[] {
  const { steps } = context.settings.get('acceptance');
  return listStepFiles(
    context,
    [...extraGlobs, ...(Array.isArray(steps) ? steps : Object.values(steps).flat())],
    /\.([cm]?[jt]sx?|py)$/,
  );
}

/** Returns the directory for new step definitions: that of the existing ones, or else the default. */
export function getStepsDirectory(context: ProjectContext): string {
  const files = listAllStepFiles(context);
  const file = files.find((stepFile) => /(^|\/)steps?([_-]?def\w+)?\//.test(stepFile));
  return file ? file.slice(0, file.lastIndexOf('/')) : `${ACCEPTANCE_TESTS_DIRECTORY}/step-definitions`;
}
