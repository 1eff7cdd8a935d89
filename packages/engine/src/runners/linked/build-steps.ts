// Recognizes and runs the build steps that precede a runner in a package's scripts.

import path from 'node:path';
import type { EnvironmentVariables } from '../../platform/environment.ts';
import { createOperationError, OperationError } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { formatProcessOutput } from './process-output.ts';
import type { RunnerJob } from './runner-job.ts';

/** One statement of a script. */
export interface BuildStep {
  /** The statement as the script has it, for the shell. */
  commandLine: string;
  /** The commands of `commandLine`, as arguments, without variable assignments. */
  commands: string[][];
  /** The files to which `commandLine` redirects its output. */
  outputFiles: string[];
  /** The working directory, relative to the project root. */
  directory: string;
  scriptName: string;
  envLoaderArgs: string[];
  env: EnvironmentVariables;
}

const COMPILER_PATTERN =
  /^(t?tsc|tspc|tsgo|vue-tsc|tsc-alias|ngc|babel|swc|sucrase|esbuild|rollup|rolldown|webpack|rspack|tsup|tsup-node|tsdown|tshy|unbuild|pkgroll|bunchee|microbundle|browserify|coffee|rescript|asc|peggy|pegjs|nearleyc|jison|protoc|sass|lessc|postcss|tailwindcss|node-gyp|copyfiles|cpy|cpx|ncp)$/;
const FILE_UTILITY_PATTERN = /^(cp|mv|mkdir|mkdirp|rm|rimraf|del|del-cli|premove)$/;
/** Matches a script name, a subcommand or a file name, as in `build:lib`, `vite build` or `node tools/compile.js`. */
const BUILD_NAME_PATTERN =
  /(^|[:._-])(pre|post|re)?(build|compile|transpile|bundle|generate|codegen|gen|prepare)(?![a-z])/;
/** Matches a program, a script name or a subcommand that checks, formats, installs, publishes or never exits. */
const NON_BUILD_NAME_PATTERN =
  /^(prettier|biome|dprint|oxfmt|xo|standard|semistandard|jshint|knip|tsd|attw|husky|git|docker|docker-compose|install|i|ci|yarn|add|publish|version|deploy|migrate|jest|vitest|mocha)$|lint\b|(^|:)(pre|post)?(format|fmt|fix|check|typecheck|watch|dev|serve|start|docs?|readme)(:|$)/;
const NON_BUILD_OPTION_PATTERN = /^--(noEmit|watch|fix|write)(=true)?$/i;
const LAUNCHER_PATTERN = /^(npx|pnpx|bunx|npm|pnpm|yarn|bun|exec|run|shx|time|then|else|do|\{|-.*)$/;

/** Returns the program of `args` and its arguments, without a launcher such as `npx`. */
function removeLaunchers(args: readonly string[]): string[] {
  const index = args.findIndex((arg) => !LAUNCHER_PATTERN.test(arg));
  const [program = '', ...otherArgs] = args.slice(
    args.includes('--') && /env/.test(args[0] ?? '') ? args.indexOf('--') + 1 : index,
  );
  return [path.posix.basename(program), ...otherArgs];
}

function classifyCommand(args: readonly string[]): 'build' | 'non-build' | 'unknown' {
  const [program = '', ...otherArgs] = removeLaunchers(args);
  if (FILE_UTILITY_PATTERN.test(program)) return 'build';
  if (/^(echo|test|\[|if|true|exit)$/.test(program)) return 'unknown';
  if (otherArgs.some((arg) => NON_BUILD_OPTION_PATTERN.test(arg))) return 'non-build';
  if (COMPILER_PATTERN.test(program)) return program === 'tsc' && otherArgs.includes('-w') ? 'non-build' : 'build';
  const names = [program, ...otherArgs.filter((arg) => !arg.startsWith('-')).map((arg) => path.posix.parse(arg).name)];
  if (names.slice(0, 2).some((name) => NON_BUILD_NAME_PATTERN.test(name))) return 'non-build';
  return names.some((name) => BUILD_NAME_PATTERN.test(name)) ? 'build' : 'unknown';
}

/** Whether a statement is a build step, by its `commands` or else by the names of the scripts that lead to it. */
export function isBuildStatement(commands: readonly string[][], scriptNames: readonly string[]): boolean {
  const kinds = commands.map(classifyCommand);
  const calledNames = scriptNames.slice(1);
  if (kinds.includes('non-build') || calledNames.some((name) => /lint|format|docs?\b/.test(name))) return false;
  return kinds.includes('build') || calledNames.some((name) => BUILD_NAME_PATTERN.test(name));
}

/** Lists the paths that the arguments of a command name as written or deleted. */
function listWrittenPaths(args: readonly string[]): string[] {
  const [program = '', ...otherArgs] = removeLaunchers(args);
  const operands = otherArgs.filter((arg) => !arg.startsWith('-'));
  if (program !== 'cp') return FILE_UTILITY_PATTERN.test(program) && !program.startsWith('mkdir') ? operands : [];
  const destination = operands.at(-1) ?? '';
  return operands.slice(0, -1).map((source) => path.posix.join(destination, path.posix.basename(source)));
}

/** Whether `step` names a tracked file as an output, or deletes a directory that has one. */
async function editsTrackedFile(context: ProjectContext, step: BuildStep): Promise<boolean> {
  const resolvePath = (file: string): string => path.posix.join(step.directory, file).replace(/\/$/, '');
  const paths = [...step.outputFiles, ...step.commands.flatMap(listWrittenPaths)].map(resolvePath);
  const copyDestinations = step.commands
    .filter((args) => removeLaunchers(args)[0] === 'cp')
    .map((args) => resolvePath(args.at(-1) ?? ''));
  if (paths.length === 0) return false;
  const entries = (await context.repository?.listIndexEntries()) ?? [];
  return entries.some(
    ({ file }) =>
      copyDestinations.includes(file) || paths.some((writtenPath) => `${file}/`.startsWith(`${writtenPath}/`)),
  );
}

async function runBuildStep({ context, runCommand }: BuildJob, step: BuildStep): Promise<void> {
  if (await editsTrackedFile(context, step)) return;
  const { commandLine, directory, env, envLoaderArgs, scriptName } = step;
  const shellArgs = path.sep === '\\' ? ['cmd', '/c'] : ['sh', '-c'];
  const result = await (envLoaderArgs.length > 0
    ? runCommand([...envLoaderArgs, ...shellArgs, commandLine], { directory, env })
    : runCommand([commandLine], { directory, env, shell: true }));
  if (result.exitCode === 0) return;
  throw createOperationError(
    'run-failed',
    `The build step "${commandLine}" of the script "${scriptName}" failed.\n${formatProcessOutput(context, result)}`.trim(),
  );
}

type BuildJob = Pick<RunnerJob, 'context' | 'runCommand'>;

/** The steps that have started for a snapshot of the project, so that its listings, runs and runners share them. */
const buildsByContext = new WeakMap<ProjectContext, Map<string, Promise<void>>>();

/** Runs `steps` in order, and throws an `OperationError` with the output of the first that fails. */
export async function runBuildSteps(job: BuildJob, steps: readonly BuildStep[]): Promise<void> {
  const builds = buildsByContext.getOrInsert(job.context, new Map());
  let key = '';
  for (const step of steps) {
    // The key includes the preceding steps, because a different one may have deleted this step's output.
    key += JSON.stringify([step.commandLine, step.directory, step.env]);
    await builds.getOrInsertComputed(key, () => runBuildStep(job, step));
  }
}

/** Runs the steps of a script that may be a fallback. Its failure is no evidence in a listing, which ignores it. */
export const runScriptBuild = (job: RunnerJob, steps: readonly BuildStep[]): Promise<void> =>
  runBuildSteps(job, steps).catch((error: unknown) => {
    if (job.testIds || !(error instanceof OperationError)) throw error;
  });
