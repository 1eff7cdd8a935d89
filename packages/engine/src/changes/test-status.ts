// What the stored results say about a change. Nothing here runs a test.

import { memoize, once } from '@specsource/core/model/collections';
import { type Diagnostic, isError } from '@specsource/core/model/diagnostic';
import { parseSpecPath } from '@specsource/core/model/project-paths';
import type { Suite } from '@specsource/core/testing/build-suite';
import type { TestCase } from '@specsource/core/testing/test-case';
import { readLastChecksResult } from '../execution/acceptance-checks.ts';
import {
  createLastResultLookup,
  getCurrentFingerprint,
  hasRecordedFailure,
  isCurrentPass,
  type LastResult,
} from '../execution/result-store.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { checkStoredApplicationUsage } from '../verification/check-application-usage.ts';
import { createCrossRepositoryWarnings } from '../verification/cross-repository-results.ts';
import { formatChangeCommand } from './blockers.ts';
import { createSuite } from './load-suite.ts';

/**
 * The most severe reason why the stored results do not show that `archive` would pass its tests, or `passed` if there is
 * none. `cross-repository` has no command, because another repository must run the tests.
 */
export type ChangeTestStatus =
  | { kind: 'passed' }
  | { kind: 'cross-repository'; reason: string }
  | {
      kind: 'failed' | 'vacuous' | 'unproved' | 'suite-error' | 'checks-unproved' | 'checks-failed';
      reason: string;
      command: string;
    };

interface TestCaseResult extends LastResult {
  testCase: TestCase;
}

/** Computes the status from the last result of each test case in the suite of `change`. */
export function summarizeResults(
  results: readonly TestCaseResult[],
  change: Pick<StoredChange, 'name' | 'directory'>,
): ChangeTestStatus {
  const command = formatChangeCommand('apply', change.name);
  const failed = results.find(({ state }) => state === 'failed');
  if (failed) return { kind: 'failed', reason: `"${failed.testCase.name}" does not pass.`, command };
  const vacuous = results.find(
    ({ isVacuous, testCase }) => isVacuous && testCase.sourceScenario.file.startsWith(`${change.directory}/`),
  );
  if (vacuous)
    return {
      kind: 'vacuous',
      reason: `"${vacuous.testCase.sourceScenario.name}" passes whatever its expected values are.`,
      command: formatChangeCommand('mutate', change.name),
    };
  const unproved = results.filter(({ state }) => state !== 'passed');
  const mostSevere = unproved.find(({ state }) => state === 'stale-failure') ?? unproved[0];
  if (!mostSevere) return { kind: 'passed' };
  const quotedName = `"${mostSevere.testCase.name}"`;
  const scenarioCount = new Set(unproved.map(({ testCase }) => testCase.sourceScenario)).size;
  const reason =
    mostSevere.state === 'stale-failure'
      ? `${quotedName} failed, and has not run since the last edit.`
      : mostSevere.state === 'passed-in-partial-suite'
        ? `${quotedName} has passed alone, but not yet with the whole suite.`
        : `${scenarioCount > 1 ? `${scenarioCount} scenarios have` : `${quotedName} has`} not run on this code.`;
  return { kind: 'unproved', reason, command };
}

/** Reads the stored results for changes. The fingerprint reads every untracked file, so it is computed on demand, once. */
export class TestStatusLoader {
  private readonly context: ProjectContext;
  private readonly getFingerprint = once(() => getCurrentFingerprint(this.context));
  private readonly getResultLookup = once(async () =>
    createLastResultLookup(this.context, await this.getFingerprint()),
  );
  private readonly hasRecordedFailure = once(() => hasRecordedFailure(this.context));

  /** All finished changes share one suite, so it is built once. */
  private readonly getFinishedChangesSuite = once(() =>
    createSuite(
      this.context,
      this.context.changes.listActive().filter((change) => readOrDefault(change.getStage, 'proposed') === 'finished'),
    ),
  );

  constructor(context: ProjectContext) {
    this.context = context;
  }

  private async listResults({ testCases }: Suite): Promise<TestCaseResult[]> {
    if (testCases.length === 0) return [];
    const getLastResult = await this.getResultLookup();
    return testCases.map((testCase) => ({ ...getLastResult(testCase), testCase }));
  }

  /** Finds the first test case in the suite of `change` that failed in its last run on the current code. */
  async findFailedTestCase(change: StoredChange): Promise<TestCase | undefined> {
    if (!this.hasRecordedFailure()) return undefined;
    const getLastResult = await this.getResultLookup();
    return createSuite(this.context, [change]).testCases.find((testCase) => getLastResult(testCase).state === 'failed');
  }

  /** Whether the suite of `change` has test cases, and each passed in its last run on the current code. */
  async isKnownPassing(change: StoredChange): Promise<boolean> {
    const results = await this.listResults(createSuite(this.context, [change]));
    return results.length > 0 && results.every(isCurrentPass);
  }

  private readonly getSuite = memoize((change: StoredChange) =>
    change.getStage() === 'finished' ? this.getFinishedChangesSuite() : createSuite(this.context, [change]),
  );

  /** Finds the error for a scenario of `change` that passed on the current code without using the application. */
  readonly findUsageError = memoize(async (change: StoredChange): Promise<Diagnostic | undefined> => {
    const usage = await checkStoredApplicationUsage(this.context, [change], this.getSuite(change), this.getFingerprint);
    return usage.diagnostics.find(isError);
  });

  async loadStatus(change: StoredChange): Promise<ChangeTestStatus> {
    const { context } = this;
    const suite = this.getSuite(change);
    const status = summarizeResults(await this.listResults(suite), change);
    if (status.kind !== 'passed' && status.kind !== 'unproved') return status;
    const usageError = await this.findUsageError(change);
    if (usageError)
      return { kind: 'vacuous', reason: usageError.message, command: formatChangeCommand('apply', change.name) };
    if (status.kind !== 'passed') return status;
    // `archive` runs the full suite, which an error in a main spec may have made incomplete.
    const error = suite.diagnostics.find(
      (diagnostic) => isError(diagnostic) && parseSpecPath(diagnostic.file)?.change === undefined,
    );
    if (error) return { kind: 'suite-error', reason: `${error.file}: ${error.message}`, command: 'spec check' };
    const [warning] = createCrossRepositoryWarnings(change, suite);
    if (warning) return { kind: 'cross-repository', reason: warning.message };
    if (!context.settings.get('acceptance').checks?.length) return status;
    const checksResult = readLastChecksResult(context, await this.getFingerprint());
    const command = formatChangeCommand('apply', change.name);
    if (!checksResult)
      return { kind: 'checks-unproved', reason: "The project's checks have not run on this code.", command };
    return checksResult.failure === undefined
      ? status
      : { kind: 'checks-failed', reason: checksResult.failure, command };
  }
}
