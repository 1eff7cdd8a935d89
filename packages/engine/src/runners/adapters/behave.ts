import path from 'node:path';
import { createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import { combineRunResults, type RunResult } from '@specsource/core/testing/test-result';
import { loadBehaveProfile } from '../../project/load-behave-profile.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { createTestEnvironment } from '../../project/test-environment.ts';
import { runFeatureCommand } from '../feature-command.ts';
import type { AdapterSession, RunnerAdapter, SessionContext } from '../runner.ts';
import { groupByStepFiles, type StepGroup } from '../step-files.ts';
import { checkStepFilesLoad } from '../step-runs.ts';

function runStepGroup(
  session: SessionContext,
  { files: stepFiles, testCases }: StepGroup,
  dryRun: boolean,
): Promise<RunResult> {
  const { context } = session;
  const defaultStepFiles = [
    `${ACCEPTANCE_TESTS_DIRECTORY}/steps`,
    `${ACCEPTANCE_TESTS_DIRECTORY}/features/steps`,
  ].flatMap((directory) => context.files.listFilesRecursively(directory).map((file) => `${directory}/${file}`));
  const pythonStepFiles = (stepFiles.length > 0 ? stepFiles : defaultStepFiles).filter(
    (file) => file.endsWith('.py') && !file.endsWith('/environment.py'),
  );
  const stepParentDirectories = pythonStepFiles.map((file) => `${path.posix.dirname(path.posix.dirname(file))}/`);
  const hooksFile = [
    ...['support/', '', 'features/'].map((directory) => `${ACCEPTANCE_TESTS_DIRECTORY}/${directory}`),
    ...stepParentDirectories,
  ]
    .map((directory) => `${directory}environment.py`)
    .find((file) => context.files.exists(file));
  const { installation, variables } = createTestEnvironment(context);
  const userdataArgs = Object.entries(context.settings.get('acceptance').world ?? {}).map(
    ([name, value]) => `--define=${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const supportDirectory = path.join(installation.directory, 'templates/behave-bridge');
  return runFeatureCommand(session, testCases, {
    command: [
      'behave',
      '{features}',
      '--format',
      'spec_report:Report',
      '--outfile',
      '{report}',
      '--no-summary',
      ...userdataArgs,
      ...(dryRun ? ['--dry-run'] : []),
    ],
    location: context.settings.getConfig().yaml.getLocation(['stack']),
    env: {
      SPEC_STEPS: JSON.stringify(pythonStepFiles),
      SPEC_HOOKS: hooksFile ?? '',
      PYTHONDONTWRITEBYTECODE: '1',
      PYTHONPATH: [supportDirectory, variables.PYTHONPATH ?? []].flat().join(path.delimiter),
    },
    supportDirectory,
    missingExecutableHint: 'Run "pip install behave", for version 1.3 or later.',
  });
}

/**
 * Warns about a tag filter in behave's own config. A scenario that behave skips fails the run unless `acceptance.tags`
 * also excludes it.
 */
function checkBehaveTagFilter({ files, settings }: ProjectContext): Diagnostic[] {
  const profile = settings.get('acceptance').tags ? undefined : loadBehaveProfile(files);
  if (!profile?.tags) return [];
  const hint = `To count those as unproved, write "tags: ${JSON.stringify(profile.tags)}" under acceptance in ${settings.file}.`;
  return [
    createWarning(
      'runner-filter',
      `behave skips the scenarios that do not match "${profile.tags}".`,
      profile.location,
      hint,
    ),
  ];
}

const openBehaveSession = (session: SessionContext): AdapterSession => ({
  async runTests(testCases, { dryRun = false }) {
    const { context } = session;
    const runResults: RunResult[] = [];
    for (const group of groupByStepFiles(context, testCases, /\.py$/))
      runResults.push(await runStepGroup(session, group, dryRun));
    const runResult = combineRunResults(testCases, runResults);
    runResult.output = runResult.output.replace(/^USING RUNNER: .*\r?\n/gm, '');
    return runResult.results.some(({ status }) => status === 'skipped') && !dryRun
      ? { ...runResult, warnings: [...(runResult.warnings ?? []), ...checkBehaveTagFilter(context)] }
      : runResult;
  },
});

export const behaveAdapter: RunnerAdapter = {
  capabilities: { coverage: 'test', filtering: 'test', supportsDryRun: true },
  checkAvailability: (session, testCases) => checkStepFilesLoad(openBehaveSession(session), testCases),
  openSession: openBehaveSession,
};
