import type { Seal } from '@specsource/core/config/lock-file';
import { listDeltas } from '@specsource/core/merge/change-model';
import {
  createError,
  createWarning,
  type Diagnostic,
  getFileLocation,
  hasErrors,
} from '@specsource/core/model/diagnostic';
import { isExecutable, listScenarios } from '@specsource/core/model/spec-model';
import { computeScenarioDigests, getScenarioDigestKey } from '@specsource/core/policy/verification/scenario-digests';
import {
  checkSealableResult,
  createSealedFailureMatcher,
  isAssertionFailure,
  isLoadFailure,
  matchesSealedFiles,
} from '@specsource/core/policy/verification/seal-checks';
import {
  createUnapprovedWithdrawalWarning,
  listWithdrawalsSinceSeal,
  NO_LONGER_PROVED,
} from '@specsource/core/policy/verification/withdrawn-scenarios';
import type { Suite } from '@specsource/core/testing/build-suite';
import type { TestCase } from '@specsource/core/testing/test-case';
import { isFailure, isPassed, type RunResult } from '@specsource/core/testing/test-result';
import { runAndRecordTests } from '../execution/run-and-record.ts';
import { mutateThenSteps } from '../mutation/assertion-mutation.ts';
import { mutateTestCases } from '../mutation/scenario-mutation.ts';
import { computeDigest } from '../platform/digest.ts';
import { throwIfErrors } from '../platform/operation-error.ts';
import { getChangeResult } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { listChangedScenariosWithTestCases } from './changed-scenarios.ts';
import { computeSealFileEntries } from './sealed-files.ts';
import { computeChangeBackgroundDigests, computeLinkDigest } from './verify-approval-and-seal.ts';

export type SealAttempt =
  | { seal: Seal; runResult: RunResult; diagnostics: Diagnostic[] }
  /** `hasLoadFailure` is set if the step definitions, or the application that they import, failed to load. */
  | { seal?: undefined; runResult: RunResult; diagnostics: Diagnostic[]; hasLoadFailure: boolean };

type ChangedScenarios = ReturnType<typeof listChangedScenariosWithTestCases>;

/** Creates the seal's entries for `changedScenarios`, and retains the applicable entries of the previous seal. */
function createSealEntries(
  context: ProjectContext,
  change: StoredChange,
  changedScenarios: ChangedScenarios,
  passingScenarios: ChangedScenarios,
  runResult: RunResult,
  files: Seal['files'],
): Seal['scenarios'] {
  const previousSeal = change.getLock().seal;
  const previousEntries = previousSeal?.scenarios ?? [];
  const previousEntriesByKey = new Map(previousEntries.map((entry) => [getScenarioDigestKey(entry), entry]));
  const hasFailed = createSealedFailureMatcher(previousSeal);
  const failedTestCases = new Set(runResult.results.filter(isFailure).map(({ testCase }) => testCase));
  const assertionFailures = new Set(runResult.results.filter(isAssertionFailure).map(({ testCase }) => testCase));
  const scenarios = changedScenarios.map((scenario): Seal['scenarios'][number] => {
    const [previousEntry, isPassing] = [
      previousEntriesByKey.get(getScenarioDigestKey(scenario.record)),
      passingScenarios.includes(scenario),
    ];
    // An earlier failure still counts if the step files are unchanged, or if mutation has just verified the steps.
    const failedEarlier =
      hasFailed(scenario.record) &&
      ((isPassing && !previousEntry?.link) ||
        (previousEntry?.thenFailed === true && matchesSealedFiles(previousSeal, files)));
    return {
      ...scenario.record,
      seen:
        scenario.testCases.some((testCase) => failedTestCases.has(testCase)) || previousEntry?.seen === 'failing'
          ? 'failing'
          : 'passing',
      thenFailed: failedEarlier || scenario.testCases.some((testCase) => assertionFailures.has(testCase)),
      byAssertion:
        (failedEarlier && previousEntry?.byAssertion) ||
        scenario.testCases.some((testCase) => assertionFailures.has(testCase)) ||
        undefined,
      link: scenario.testCases[0]?.link && computeLinkDigest(context, scenario.testCases[0].link.tests),
      rows: scenario.testCases.length > 1 ? scenario.testCases.length : undefined,
    };
  });
  // After a sync, no scenario counts as changed, so the previously sealed entries are retained.
  const currentKeys = new Set(
    computeScenarioDigests(listDeltas(change), computeDigest).map(({ record }) => getScenarioDigestKey(record)),
  );
  const resealedKeys = new Set(scenarios.map(getScenarioDigestKey));
  return [
    ...scenarios,
    ...previousEntries.filter(
      (entry) => currentKeys.has(getScenarioDigestKey(entry)) && !resealedKeys.has(getScenarioDigestKey(entry)),
    ),
  ];
}

/** Lists the scenarios that do not run: `unproved` ones never ran, and `withdrawn` ones ran at the previous seal. */
function collectUnexecutedScenarios(
  change: StoredChange,
  suite: Suite,
  scenarios: Seal['scenarios'],
): { entries: Pick<Seal, 'withdrawn' | 'unproved'>; warnings: Diagnostic[] } {
  const { seal: previousSeal, approval } = change.getLock();
  const withdrawn = listWithdrawalsSinceSeal(getChangeResult(suite.mergeResult, change), previousSeal);
  const unproved = listDeltas(change)
    .flatMap(listScenarios)
    .flatMap(({ scenario }) =>
      isExecutable(scenario) || withdrawn.some(({ current }) => current === scenario) ? [] : scenario.name,
    );
  const retainedNames = new Set(
    [...scenarios, ...withdrawn.map(({ sealed }) => sealed)].map(({ scenario }) => scenario),
  );
  const removedEntries = (previousSeal?.scenarios ?? []).filter((entry) => !retainedNames.has(entry.scenario));
  return {
    entries: {
      withdrawn: withdrawn.length > 0 ? withdrawn.map((withdrawal) => withdrawal.sealed) : undefined,
      unproved: unproved.length > 0 ? unproved : undefined,
    },
    warnings: [
      ...(approval ? [] : withdrawn).map(({ sealed, current }) =>
        createUnapprovedWithdrawalWarning({ ...current, name: sealed.scenario }, change.name),
      ),
      ...removedEntries.map(({ scenario }) =>
        createWarning(
          NO_LONGER_PROVED,
          `"${scenario}" was sealed, and no longer runs under that name.`,
          getFileLocation(change.lockFile),
        ),
      ),
    ],
  };
}

/**
 * Runs the changed scenarios of `change` and creates its seal. Each scenario must fail in a step, or else pass and fail
 * under a mutant.
 */
export async function createSeal(context: ProjectContext, change: StoredChange, suite: Suite): Promise<SealAttempt> {
  const changedScenarios = listChangedScenariosWithTestCases(change, suite);
  throwIfErrors(
    changedScenarios
      .filter(({ testCases }) => testCases.length === 0)
      .map(({ record, location }) =>
        createError(
          'not-red',
          `"${record.scenario}" does not run, because another change supersedes it.`,
          location,
          'Archive this change first, or combine the two changes.',
        ),
      ),
  );
  const collectTestCases = (scenarios: ChangedScenarios): TestCase[] => [
    ...new Set(scenarios.flatMap(({ testCases }) => testCases)),
  ];

  // The file digests are computed before the run, so that the seal records the files that actually ran.
  const files = await computeSealFileEntries(context, collectTestCases(changedScenarios));
  const runResult = await runAndRecordTests(context, collectTestCases(changedScenarios), false);
  const invalidFailures =
    runResult.runErrors.length > 0
      ? runResult.runErrors
      : runResult.results.flatMap((testResult) => checkSealableResult(testResult) ?? []);
  if (invalidFailures.length > 0)
    return {
      runResult,
      diagnostics: invalidFailures,
      hasLoadFailure: runResult.runErrors.length > 0 || runResult.results.some(isLoadFailure),
    };

  const passedTestCases = new Set(runResult.results.filter(isPassed).map(({ testCase }) => testCase));
  const passingScenarios = changedScenarios.filter(({ testCases }) =>
    testCases.every((testCase) => passedTestCases.has(testCase)),
  );
  const hasFailed = createSealedFailureMatcher(change.getLock().seal);
  const failedBefore = collectTestCases(passingScenarios.filter(({ record }) => hasFailed(record)));
  // The first seal mutates every value. A later seal follows a small revision, so it only needs each scenario to fail
  // once.
  const testCasesToMutate = new Set(collectTestCases(passingScenarios).filter(({ link }) => !link));
  const passingResults = runResult.results.filter(({ testCase }) => testCasesToMutate.has(testCase));
  const { diagnostics } = change.getLock().seal
    ? await mutateThenSteps(context, passingResults, { changedTestCases: [...testCasesToMutate], failedBefore })
    : await mutateTestCases(context, passingResults, { failedBefore });
  if (hasErrors(diagnostics)) return { runResult, diagnostics, hasLoadFailure: false };

  const scenarios = createSealEntries(context, change, changedScenarios, passingScenarios, runResult, files);
  const { entries, warnings } = collectUnexecutedScenarios(change, suite, scenarios);
  const sealedAt = context.environment.now().toISOString();
  const seal = {
    at: sealedAt,
    scenarios,
    ...entries,
    backgrounds: computeChangeBackgroundDigests(context, change),
    files,
  };
  return { seal, runResult, diagnostics: [...diagnostics, ...warnings] };
}
