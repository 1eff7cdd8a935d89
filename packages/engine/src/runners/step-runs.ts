// Shared by the runners of Gherkin steps.

import { memoize } from '@specsource/core/model/collections';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { formatCount } from '@specsource/core/model/names';
import type { RunnerFeature, RunnerInput } from '@specsource/core/testing/runner-input';
import type { TestCase } from '@specsource/core/testing/test-case';
import { createTitleMatcher } from '@specsource/core/testing/test-case-titles';
import type { TempDirectory } from '../platform/processes/temp-directory.ts';
import { getScenarioTimeoutSeconds } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { listCoverageKeys } from '../project/test-case-digest.ts';
import type { ProcessRecording } from './recording/run-recording.ts';
import type { AdapterSession } from './runner.ts';

/** Writes `features` to `tempDirectory`, and returns the absolute path of their directory. */
export function writeFeatures(tempDirectory: TempDirectory, features: readonly RunnerFeature[]): string {
  for (const { name, text } of features) tempDirectory.writeFile(`features/${name}`, text);
  return tempDirectory.toAbsolutePath('features');
}

export const formatTimeoutMessage = (context: ProjectContext, subject: string): string =>
  `${subject} took more than ${formatCount(getScenarioTimeoutSeconds(context), 'second')}, the limit that acceptance.timeout sets.`;

export const STEPS_NOT_LOADED = 'steps-not-loaded';

/** Loads the step files of every capability in `testCases`, with a dry run of its first test case. */
export async function checkStepFilesLoad(
  adapterSession: AdapterSession,
  testCases: readonly TestCase[],
): Promise<Diagnostic[] | undefined> {
  if (testCases.length === 0) return undefined;
  const firstTestCases = [...Map.groupBy(testCases, ({ spec }) => spec).values()].flatMap((group) => group.slice(0, 1));
  return (await adapterSession.runTests(firstTestCases, { dryRun: true })).runErrors;
}

/** Creates the `listKeys` for a host whose labels have a title from `runnerInput`. The titles of steps may follow it. */
export function createScenarioKeyLister({ titles }: RunnerInput): ProcessRecording['listKeys'] {
  const testCasesByTitle = new Map(titles.entries().map(([testCase, title]) => [title, testCase]));
  const matchTitle = createTitleMatcher(titles);
  const listKeys = memoize((title: string) => {
    const testCase = testCasesByTitle.get(title) ?? matchTitle(title)?.testCase;
    return testCase ? listCoverageKeys(testCase) : [];
  });
  return (label) => label.map((title) => listKeys(title)).findLast((keys) => keys.length > 0) ?? [];
}
