import path from 'node:path';
import type { TestReport } from '@specsource/core/testing/links/test-report';
import { findAncestorDirectory } from '../../platform/directory-reader.ts';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import { createTestEnvironment } from '../../project/test-environment.ts';
import { createLinkedAdapter } from '../linked/linked-adapter.ts';
import { copyReporters, runWithReporter } from '../linked/reporters.ts';
import { addProcessErrors, type RunnerJob, type RunnerTarget, toFileArgument } from '../linked/runner-job.ts';

const NO_TESTS_EXIT_CODE = 5;

function getCommand({ context, setting, directory }: RunnerTarget): string[] {
  if (setting.command) return setting.command;
  const workingDirectory = context.files.toAbsolutePath(directory);
  for (const file of ['.venv', 'venv'].flatMap((name) => [`${name}/bin/pytest`, `${name}/Scripts/pytest.exe`])) {
    const venvParent = findAncestorDirectory(workingDirectory, [file]);
    if (venvParent) return [path.join(venvParent, file)];
  }
  const packageManager = ['uv', 'poetry', 'pdm'].find((name) =>
    findAncestorDirectory(workingDirectory, [`${name}.lock`]),
  );
  return packageManager ? [packageManager, 'run', 'pytest'] : ['pytest'];
}

/** Runs pytest with the bundled plugins. Collecting no test is not a failure. */
async function runPytest(
  job: RunnerJob,
  args: readonly string[],
): Promise<{ report: TestReport; result: ProcessResult }> {
  const { PYTHONPATH } = createTestEnvironment(job.context).variables;
  const { report, result } = await runWithReporter(
    job,
    [...getCommand(job), '-p', 'spec_options', '-p', 'spec_reporter', '-q', ...args],
    {
      env: {
        PYTHONPATH: [copyReporters(job), PYTHONPATH].filter(Boolean).join(path.delimiter),
        PYTHONDONTWRITEBYTECODE: '1',
      },
    },
  );
  return { report, result: result.exitCode === NO_TESTS_EXIT_CODE ? { ...result, exitCode: 0 } : result };
}

/** Makes spec_options.py collect only `files`, which are relative to the runner's directory. */
const restrictCollection = ({ tempDirectory }: RunnerJob, files: readonly string[]): void =>
  tempDirectory.writeFile('test-files.json', JSON.stringify(files));

async function runJob(job: RunnerJob): Promise<TestReport[]> {
  const files = (job.testFiles ?? []).map((file) => toFileArgument(job, file));
  // pytest parses "[" in an argument as the start of a parameter id, so such a path is replaced by an ancestor directory.
  const pathArgs = new Set(files.map((file) => file.replace(/\/[^/[]*\[.*/s, '')));
  if (files.some((file) => !pathArgs.has(file))) restrictCollection(job, files);
  const { report, result } = await runPytest(job, [...(job.testIds ? [] : ['--collect-only']), ...pathArgs]);
  return [addProcessErrors(job, report, result)];
}

async function loadConfig(job: RunnerJob): Promise<ProcessResult> {
  restrictCollection(job, []);
  return (await runPytest(job, ['--collect-only'])).result;
}

export const pytestAdapter = createLinkedAdapter({
  capabilities: { coverage: 'test', filtering: 'file' },
  detection: {
    markers: [
      { fileName: /^(pyproject\.toml|setup\.cfg|tox\.ini|requirements.*\.txt)$/, content: /\bpytest\b/ },
      { fileName: /^\.?pytest\.(ini|toml)$/ },
    ],
  },
  testFilePattern: /\.(py|txt|rst)$/,
  getVersionCommand: (target) => [...getCommand(target), '--version'],
  loadConfig,
  runJob,
});
