import path from 'node:path';
import { SCRIPT_FILE_PATTERN } from '@specsource/core/model/project-paths';
import type { TestReport } from '@specsource/core/testing/links/test-report';
import { runScriptBuild } from '../linked/build-steps.ts';
import { applyTitleTemplates, getPackageCommand } from '../linked/javascript-adapter.ts';
import { createLinkedAdapter } from '../linked/linked-adapter.ts';
import { listScriptCommands, removeDuplicateCommands, type ScriptCommand } from '../linked/package-scripts.ts';
import { copyReporters, runWithReporter } from '../linked/reporters.ts';
import { assignRunErrors } from '../linked/run-errors.ts';
import {
  addProcessErrors,
  changeDirectory,
  type RunnerJob,
  type RunnerTarget,
  toFileArgument,
} from '../linked/runner-job.ts';

type MochaCommand = Pick<ScriptCommand, 'args' | 'env' | 'isInTestScript' | 'directory' | 'buildSteps'>;

const EXECUTABLE_PATTERN = /^(_?mocha|ts-mocha)$|node_modules\/(\.bin|mocha\/bin)\/_?mocha(\.js)?$/;
/** The programs that may precede mocha in a script. After any other, such as `eslint`, "mocha" is a plain argument. */
const WRAPPER_PATTERN = /^(node|tsx|npx|npm|pnpm|yarn|bunx?|nyc|c8|istanbul|dotenvx?|env-cmd|xvfb-run|time)$/;
/** These override the script and the config. `--bail` would skip linked tests after an unlinked one fails. */
const OVERRIDE_ARGS = ['--no-bail', '--no-watch'];
const LIST_ARGS = ['--dry-run', '--exit', '--no-forbid-pending'];

function findMochaIndex(args: readonly string[]): number {
  const index = args.findIndex((arg) => EXECUTABLE_PATTERN.test(arg));
  if (index <= 0) return index;
  if (!WRAPPER_PATTERN.test(args[0] ?? '')) return -1;
  // In `node --import tsx node_modules/mocha/bin/mocha.js`, the options of Node belong to the command.
  const nodeIndex = args.slice(0, index).findIndex((arg) => /^(node|tsx)$/.test(arg));
  return nodeIndex < 0 ? index : nodeIndex;
}

/** Lists the distinct mocha commands of the package. The first is that of the `test` script, if it has one. */
function listCommands(target: RunnerTarget): [MochaCommand, ...MochaCommand[]] {
  const scriptCommands = target.setting.command ? [] : listScriptCommands(target, /mocha/, findMochaIndex);
  const commands = scriptCommands.map(({ args: [executable = '', ...args], envLoaderArgs, ...command }) => ({
    ...command,
    args: [
      ...envLoaderArgs,
      ...(/^(node|tsx)$/.test(executable)
        ? [executable]
        : getPackageCommand(target, executable === 'ts-mocha' ? executable : 'mocha')),
      ...args.filter((arg) => !/^(-w|--watch|--inspect(-brk|-wait)?(=.*)?)$/.test(arg)),
    ],
  }));
  const [
    firstCommand = {
      args: getPackageCommand(target, 'mocha'),
      env: {},
      isInTestScript: false,
      directory: target.directory,
      buildSteps: [],
    },
    ...otherCommands
  ] = removeDuplicateCommands(commands, ({ args, env, directory }) => [args, env, directory]);
  return [firstCommand, ...otherCommands];
}

/**
 * Runs `command`. mocha loads all the files of its `spec`, since any of them can define root hooks, and the reporter
 * removes the tests outside `testFiles`.
 */
async function runCommand(
  job: RunnerJob,
  { args, env }: MochaCommand,
  testFiles: readonly string[] | undefined,
  reportFile: string,
): Promise<TestReport> {
  const { context, tempDirectory, testIds } = job;
  const requestFile = `${reportFile}-request.json`;
  const files = testFiles?.map((file) => context.files.toAbsolutePath(file));
  tempDirectory.writeFile(requestFile, JSON.stringify({ files }));
  const reporterArg = `--reporter=${path.join(copyReporters(job), 'mocha.cjs')}`;
  const { report, result } = await runWithReporter(
    job,
    [...args, reporterArg, ...OVERRIDE_ARGS, ...(testIds ? ['--no-dry-run'] : LIST_ARGS)],
    { reportFile, env: { ...env, SPEC_TEST_REQUEST: tempDirectory.toAbsolutePath(requestFile) } },
  );
  const hasNoFile = !report.isComplete && /^Error: No test files found/m.test(result.stderr);
  return hasNoFile ? report : assignRunErrors(job, addProcessErrors(job, report, result), testFiles ?? []);
}

/**
 * Runs each file with every command of `npm test` that loads it, or else with the first other script that does. A file
 * that no script loads is added to the first script.
 */
async function runJob(job: RunnerJob): Promise<TestReport[]> {
  const commands = listCommands(job);
  const reports: TestReport[] = [];
  const reportedFiles = new Set<string | undefined>();
  const listRemainingFiles = (): string[] | undefined => job.testFiles?.filter((file) => !reportedFiles.has(file));
  const addReport = async (command: MochaCommand, ignoresErrors: boolean): Promise<void> => {
    const testFiles = command.isInTestScript ? job.testFiles : listRemainingFiles();
    if (testFiles?.length === 0) return;
    await runScriptBuild(job, command.buildSteps);
    const report = await runCommand(
      changeDirectory(job, command.directory),
      command,
      testFiles,
      `report-${reports.length}`,
    );
    const rows = report.rows.filter(({ testFile }) => command.isInTestScript || !reportedFiles.has(testFile));
    const errors = ignoresErrors && rows.length === 0 ? [] : report.errors;
    for (const { testFile } of [...rows, ...errors]) reportedFiles.add(testFile);
    reports.push(applyTitleTemplates(job, { ...report, rows, errors }));
  };
  // An error in another script is no evidence about a file that the script may not load.
  for (const [index, command] of commands.entries()) await addReport(command, index > 0);
  const fileArgs =
    listRemainingFiles()?.map((file) => toFileArgument(changeDirectory(job, commands[0].directory), file)) ?? [];
  if (fileArgs.length > 0)
    await addReport({ ...commands[0], args: [...commands[0].args, ...fileArgs], isInTestScript: false }, false);
  return reports;
}

export const mochaAdapter = createLinkedAdapter({
  capabilities: { coverage: 'test', filtering: 'file' },
  detection: {
    markers: [
      { fileName: /^package\.json$/, content: /"mocha"\s*:|"test[^"\n]*"\s*:\s*"(\\.|[^"\\\n])*\b_?mocha(\.js)?[ "]/ },
      { fileName: /^\.mocharc\.([cm]?js|ya?ml|jsonc?)$/ },
    ],
    configFileName: /^\.mocharc\./,
  },
  testFilePattern: SCRIPT_FILE_PATTERN,
  getVersionCommand: (target) => [...listCommands(target)[0].args, '--version'],
  loadConfig(job) {
    const [{ args, env, directory }] = listCommands(job);
    return job.runCommand([...args, `--reporter=${path.join(copyReporters(job), 'mocha-exit.cjs')}`], {
      env,
      directory,
    });
  },
  listBuildSteps: (target) => listCommands(target)[0].buildSteps,
  runJob,
});
