import type { Case, CommandCase } from '@specsource/core/model/case-model';
import { evaluateCommandCase } from '@specsource/core/testing/evaluate-case';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createTestResult, type RunResult, type TestResult } from '@specsource/core/testing/test-result';
import { expandPlaceholders } from '../../platform/processes/program-lookup.ts';
import { mapConcurrently } from '../../platform/processes/run-process.ts';
import { getCpuCount } from '../../platform/processes/temp-directory.ts';
import { listCoverageKeys } from '../../project/test-case-digest.ts';
import { createCaseNormalizer, createUndefinedRunResult, getCaseTimeoutSeconds } from '../case-runs.ts';
import { checkExecutable } from '../check-executable.ts';
import type { RunnerAdapter, RunOptions, SessionContext } from '../runner.ts';

async function runCommandCase(
  { context, runProcess, createTempDirectory }: SessionContext,
  testCase: TestCase,
  command: readonly string[],
): Promise<TestResult> {
  await using tempDirectory = await createTempDirectory();
  const expected = testCase.scenario.case as Case & CommandCase;
  for (const [file, text] of Object.entries(expected.files)) tempDirectory.writeFile(file, text);
  const env = { FORCE_COLOR: undefined, ...expected.env };
  const { exitCode, stdout, stderr, failure } = await runProcess([...command, ...expected.args], {
    cwd: tempDirectory.root,
    env,
    stdin: expected.stdin,
    timeoutSeconds: getCaseTimeoutSeconds(context),
    requiresFullOutput: true,
    recording: { test: [testCase.name], listKeys: () => listCoverageKeys(testCase) },
  });
  if (failure || exitCode === null)
    return createTestResult(testCase, 'failed', failure ?? `The process was killed. ${stderr}`.trim());
  const normalizeOutput = createCaseNormalizer(context, tempDirectory.root);
  const readOutputFile = (file: string): string | undefined =>
    tempDirectory.isFile(file) && tempDirectory.isInsideRoot(file)
      ? normalizeOutput(tempDirectory.readBytes(file).toString())
      : undefined;
  return evaluateCommandCase(testCase, expected, {
    exitCode,
    stdout: normalizeOutput(stdout),
    stderr: normalizeOutput(stderr),
    files: new Map(Object.keys(expected.output_files).map((file) => [file, readOutputFile(file)])),
  });
}

async function runCommandCases(
  session: SessionContext,
  testCases: readonly TestCase[],
  { parallel = getCpuCount(), reportProgress }: RunOptions,
): Promise<RunResult> {
  const { context } = session;
  const { command } = context.settings.get('acceptance').cases;
  if (!command)
    return createUndefinedRunResult(
      testCases,
      `Set acceptance.cases.command in ${context.settings.file}, such as [node, '{root}/cli.js'].`,
    );
  const argv = expandPlaceholders(command, { root: context.root });
  const results = await mapConcurrently(testCases, parallel, async (testCase) => {
    const startTime = performance.now();
    const result = await runCommandCase(session, testCase, argv);
    reportProgress?.(1);
    return { ...result, durationMs: performance.now() - startTime };
  });
  return { results, runErrors: [], definitions: [], output: '' };
}

/** Runs `acceptance.cases.command` once for each case, in an empty directory. */
export const commandCasesAdapter: RunnerAdapter = {
  capabilities: { coverage: 'test', filtering: 'test' },
  async checkAvailability(session) {
    const { settings } = session.context;
    const { command } = settings.get('acceptance').cases;
    return (
      command &&
      checkExecutable(session, command, settings.getConfig().yaml.getLocation(['acceptance', 'cases', 'command']))
    );
  },
  openSession: (session) => ({ runTests: (testCases, options) => runCommandCases(session, testCases, options) }),
};
