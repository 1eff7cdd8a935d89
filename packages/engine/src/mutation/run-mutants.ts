import { isCheckFailure } from '@specsource/core/model/failure-kind';
import { listBackgroundSteps } from '@specsource/core/model/spec-model';
import { createMutantTestCase, type Mutant, type MutantOutcome } from '@specsource/core/mutation/scenario-mutator';
import { isAssertionFailure } from '@specsource/core/policy/verification/seal-checks';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { RunResult, TestResult } from '@specsource/core/testing/test-result';
import { runTestCases } from '../execution/run-test-cases.ts';
import { OperationError } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';

/** The maximum total size, in steps and table cells, of the test cases in one process. It bounds memory use. */
const MAX_BATCH_SIZE = 30_000;

const estimateSize = (testCase: TestCase): number =>
  [...listBackgroundSteps(testCase), ...testCase.scenario.steps].reduce(
    (sum, { table = [], docString }) =>
      sum + 2 + table.length * (table[0]?.cells.length ?? 0) + (docString?.content.length ?? 0) / 100,
    JSON.stringify(testCase.scenario.case ?? '').length / 100,
  );

/** Lists the test cases that did not run because an earlier one terminated the process. */
export const listUnreachedTestCases = ({ results }: RunResult): TestCase[] =>
  results.some(({ isUnfinished }) => isUnfinished)
    ? results.flatMap(({ testCase, status, isUnfinished }) => (status === 'missing' && !isUnfinished ? testCase : []))
    : [];

export interface MutantEntry {
  original: TestCase;
  /**
   * Absent for a control: the unmodified scenario, run after its mutants. If a control fails, the results of its
   * mutants are invalid.
   */
  mutant?: Mutant;
}

export interface MutantResult extends Pick<TestResult, 'status' | 'message'> {
  /** Whether the runner reported the failing step or hook. */
  hasFailureLocation: boolean;
  outcome: MutantOutcome;
}

const hasFailureLocation = ({ step, inHook }: TestResult): boolean => step !== undefined || inHook === true;

/** Only a failed check kills `mutant`. For an expected value, that check must be in a Then step. */
function getOutcome(result: TestResult, mutant: Mutant | undefined): MutantOutcome {
  if (result.status === 'passed') return 'survived';
  if (result.status !== 'failed') return result.isUnfinished ? 'errored' : 'unexecuted';
  const isKilled =
    mutant?.site.role === 'expected' && hasFailureLocation(result)
      ? isAssertionFailure(result)
      : isCheckFailure(result.failureKind);
  return isKilled ? 'killed' : 'errored';
}

/**
 * Runs `entries` in batches, one process per batch. An entry that terminates its process is neither killed nor
 * survived.
 */
export async function runMutantEntries<Entry extends MutantEntry>(
  context: ProjectContext,
  entries: readonly Entry[],
  parallel?: number,
): Promise<Map<Entry, MutantResult>> {
  const results = new Map<Entry, MutantResult>();
  for (let pendingEntries = entries; pendingEntries.length > 0;) {
    let batchSize = 0;
    const endIndex = pendingEntries.findIndex(({ original }, index) => {
      batchSize += estimateSize(original);
      return index > 0 && batchSize > MAX_BATCH_SIZE;
    });
    const batch = new Map(
      pendingEntries
        .slice(0, endIndex < 0 ? undefined : endIndex)
        .map((entry) => [entry.mutant ? createMutantTestCase(entry.mutant) : { ...entry.original }, entry]),
    );
    const runResult = await runTestCases(context, [...batch.keys()], { parallel, isMutationRun: true });
    if (
      runResult.results.every(({ status, isUnfinished }) => status === 'missing' && !isUnfinished) &&
      runResult.runErrors.length > 0
    )
      throw new OperationError(runResult.runErrors);
    const missingTestCases = runResult.results
      .filter(({ status }) => status === 'missing')
      .map(({ testCase }) => testCase);
    // If the runner does not identify the test case that terminated the process, it is the first unreported one.
    const testCasesToRetry = runResult.results.some(({ isUnfinished }) => isUnfinished)
      ? listUnreachedTestCases(runResult)
      : missingTestCases.slice(1);
    for (const testResult of runResult.results) {
      const { testCase, status, message } = testResult;
      const entry = batch.get(testCase) as Entry;
      const outcome = getOutcome(testResult, entry.mutant);
      results.set(entry, { status, message, outcome, hasFailureLocation: hasFailureLocation(testResult) });
    }
    pendingEntries = [
      ...testCasesToRetry.map((testCase) => batch.get(testCase) as Entry),
      ...pendingEntries.slice(batch.size),
    ];
  }
  return results;
}

/**
 * Runs `mutants` and returns their outcomes. A report without steps does not locate a failure, so such a failure counts
 * only if the unmodified scenario passes at the same position in a second run.
 */
export async function runMutants(
  context: ProjectContext,
  mutants: readonly Mutant[],
): Promise<Map<Mutant, MutantOutcome>> {
  const entries = mutants.map((mutant) => ({ mutant, original: mutant.original }));
  const results = await runMutantEntries(context, entries);
  const controls = new Map<MutantEntry, MutantEntry>(
    results
      .entries()
      .filter(([, { outcome, hasFailureLocation }]) => outcome === 'killed' && !hasFailureLocation)
      .map(([entry]) => [entry, { original: entry.original }]),
  );
  const controlResults = await runMutantEntries<MutantEntry>(
    context,
    controls.size > 0 ? entries.map((entry) => controls.get(entry) ?? entry) : [],
  );
  return new Map(
    results.entries().map(([entry, { outcome }]) => {
      const control = controls.get(entry);
      return [entry.mutant, control && controlResults.get(control)?.status !== 'passed' ? 'unexecuted' : outcome];
    }),
  );
}
