// The code may already implement a started change that a suite does not merge. A scenario that such a change supersedes
// must pass in its current wording or in the change's.

import { listScenarioVersions } from '@specsource/core/merge/proof-policy';
import { formatLocation } from '@specsource/core/model/diagnostic';
import { listSupersededScenarios, type Suite, type SupersededScenario } from '@specsource/core/testing/build-suite';
import type { TestCase } from '@specsource/core/testing/test-case';
import {
  isFailure,
  isPassed,
  isSuccessfulRun,
  type RunResult,
  type TestResult,
} from '@specsource/core/testing/test-result';
import { runAndRecordTests } from '../../execution/run-and-record.ts';
import { getChangeResult } from '../../project/context-queries.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { createSuite } from '../load-suite.ts';
import { listImplementedChanges, openDefaultRange } from '../range/default-range.ts';

interface Replacement {
  superseded: SupersededScenario;
  /** The test cases of the new wording. Empty if the change removes the scenario or makes it manual. */
  testCases: TestCase[];
}

/** A suite that includes the scenarios that unmerged changes supersede, with the replacement of each. */
export interface GateSuite extends Suite {
  replacements: Replacement[];
}

export interface SuiteRun {
  suite: GateSuite;
  runResult: RunResult;
}

/** Runs `suite`, or only `replacementTestCases` if they are given. */
export type SuiteRunner = (suite: GateSuite, replacementTestCases?: TestCase[]) => Promise<RunResult>;

export const createSuiteRunner =
  (context: ProjectContext, parallel?: number): SuiteRunner =>
  (suite, replacementTestCases) =>
    runAndRecordTests(context, replacementTestCases ?? suite.testCases, !replacementTestCases, { parallel });

function listReplacements(context: ProjectContext, change: StoredChange): Replacement[] {
  const changeSuite = createSuite(context, { only: [change], optional: [] });
  const result = getChangeResult(changeSuite.mergeResult, change);
  return listSupersededScenarios(result, context.tree).map(([, superseded]) => {
    const { capability, requirement, name } = superseded;
    const effects = result.effects.get(capability)?.filter(({ before }) => before?.requirement.name === requirement);
    const testCases = (effects ?? []).flatMap((effect) => {
      const changedVersions = listScenarioVersions(effect).filter(({ isUnchanged }) => !isUnchanged());
      const editedVersion = changedVersions.find(({ previous }) => previous?.name === name);
      // A dropped scenario is replaced by all the new and edited scenarios of its requirement.
      const names = new Set((editedVersion ? [editedVersion] : changedVersions).map(({ scenario }) => scenario.name));
      return changeSuite.testCases.filter(
        (testCase) =>
          testCase.spec.capability === capability &&
          testCase.requirement?.name === effect.name &&
          names.has(testCase.sourceScenario.name),
      );
    });
    return { superseded, testCases };
  });
}

/** Adds the `supersededTestCases` of `suite` to its test cases. */
function createGateSuite(context: ProjectContext, suite: Suite): GateSuite {
  const testCases = [...suite.testCases, ...suite.supersededTestCases];
  const restoredLocations = new Set(
    suite.supersededTestCases.map(({ sourceScenario }) => formatLocation(sourceScenario)),
  );
  const mergedNames = new Set(suite.mergeResult.results.map(({ change }) => change.name));
  return {
    ...suite,
    testCases,
    supersededTestCases: [],
    supersededScenarios: suite.supersededScenarios.filter(
      (scenario) => !restoredLocations.has(formatLocation(scenario)),
    ),
    replacements: (testCases.length > 0 ? context.changes.listActive() : [])
      .filter((change) => change.getStage() === 'started' && !mergedNames.has(change.name))
      .flatMap((change) => listReplacements(context, change)),
  };
}

/** Whether the range after `since` implements the change `name`. Without its history, a ticked task is the evidence. */
async function isChangeImplemented(context: ProjectContext, name: string, since?: string): Promise<boolean> {
  const change = context.changes.require(name);
  const pullRequest = context.store ? undefined : await openDefaultRange(context, since);
  return pullRequest
    ? listImplementedChanges(pullRequest).includes(change)
    : change.listTasks().some(({ done }) => done);
}

/**
 * Substitutes in `runResult` the results of a passing replacement for those of the failed scenario that it supersedes.
 * A removal has no test case, so it applies only if the range after `since` implements its change.
 */
async function applyReplacements(
  context: ProjectContext,
  { suite, runResult }: SuiteRun,
  runSuite: SuiteRunner,
  since?: string,
): Promise<SuiteRun> {
  const getLocation = ({ sourceScenario }: TestCase): string => formatLocation(sourceScenario);
  const failedLocations = new Set(runResult.results.filter(isFailure).map(({ testCase }) => getLocation(testCase)));
  const candidates = suite.replacements.filter(({ superseded }) => failedLocations.has(formatLocation(superseded)));
  if (candidates.length === 0 || runResult.runErrors.length > 0) return { suite, runResult };

  const applied = new Map<string, { superseded: SupersededScenario; results: TestResult[] }>();
  for (const [changeName, replacements] of Map.groupBy(candidates, ({ superseded }) => superseded.supersededBy)) {
    // Each change has its own merged specs, so its test cases run separately.
    const replacementRun = await runSuite(suite, [...new Set(replacements.flatMap(({ testCases }) => testCases))]);
    const hasRemoval = replacements.some(({ testCases }) => testCases.length === 0);
    const isImplemented = hasRemoval && (await isChangeImplemented(context, changeName, since));
    for (const { superseded, testCases } of replacements) {
      const results = replacementRun.results.filter(({ testCase }) => testCases.includes(testCase));
      const isReplaced =
        testCases.length === 0
          ? isImplemented
          : results.some(isPassed) && isSuccessfulRun({ ...replacementRun, results });
      if (isReplaced) applied.set(formatLocation(superseded), { superseded, results });
    }
  }
  const replacedScenarios = applied.values().map(({ superseded }) => superseded);
  const results = runResult.results.flatMap((result) => applied.get(getLocation(result.testCase))?.results ?? result);
  return {
    suite: { ...suite, supersededScenarios: [...suite.supersededScenarios, ...replacedScenarios] },
    runResult: { ...runResult, results: [...new Set(results)] },
  };
}

/** Runs `suite` with its superseded scenarios, and applies their replacements. */
export async function runGateSuite(
  context: ProjectContext,
  suite: Suite,
  runSuite: SuiteRunner,
  since?: string,
): Promise<SuiteRun> {
  const gateSuite = createGateSuite(context, suite);
  return applyReplacements(context, { suite: gateSuite, runResult: await runSuite(gateSuite) }, runSuite, since);
}
