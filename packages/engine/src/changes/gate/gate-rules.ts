// The rules that `verify`, `archive`, `test --since` and the stop hook share.

import type { RangeCoverage } from '@specsource/core/coverage/range-coverage';
import { once } from '@specsource/core/model/collections';
import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import type { Suite } from '@specsource/core/testing/build-suite';
import { isSuccessfulRun } from '@specsource/core/testing/test-result';
import { watchSources } from '../../execution/fingerprint.ts';
import { recordSensitivityErrors } from '../../execution/sensitivity-store.ts';
import { NO_LOCATION } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { type SensitivityResult, verifySensitivity } from '../../verification/verify-sensitivity.ts';
import { type BlockerKind, listArchiveBlockers } from '../blockers.ts';
import { type ChangeEvaluation, ChangeEvaluator } from '../evaluate-change.ts';
import { findDefaultRevision } from '../range/default-range.ts';
import type { PullRequest } from '../range/pull-request.ts';
import { listArchivedScenarios } from './archived-scenarios.ts';
import { runCoverageGate } from './min-coverage.ts';
import { createSuiteRunner, type SuiteRun, type SuiteRunner } from './superseded-scenarios.ts';

/** These blockers only postpone an archive: the work that is done may still be correct. */
const PENDING_STEP_KINDS: readonly BlockerKind[] = ['open-tasks', 'unmerged-dependency', 'cross-repository-link'];

export const evaluateForGate = (context: ProjectContext, change: StoredChange): Promise<ChangeEvaluation> =>
  new ChangeEvaluator(context, { skipStoredResults: true, skipFeatures: true }).evaluateChange(change);

/** Lists the errors for which `archive` rejects a change before it runs a test. */
export const listGateErrors = ({ blockers }: ChangeEvaluation): Diagnostic[] =>
  listArchiveBlockers(blockers).flatMap(({ kind, diagnostic }) =>
    PENDING_STEP_KINDS.includes(kind) ? [] : diagnostic,
  );

export const listMergedChanges = ({ changes }: ProjectContext, { mergeResult }: Suite): StoredChange[] =>
  mergeResult.results.flatMap(({ change, isMerged }) => (isMerged ? changes.require(change.name) : []));

/**
 * Applies the sensitivity rules to the scenarios of `changes`, and to the tests and archived scenarios of
 * `pullRequest`. Returns `undefined` unless scenarios ran and passed.
 */
export async function verifyRunSensitivity(
  context: ProjectContext,
  changes: readonly StoredChange[],
  { suite, runResult }: SuiteRun,
  pullRequest?: PullRequest,
): Promise<SensitivityResult | undefined> {
  if (!isSuccessfulRun(runResult) || runResult.results.length === 0) return undefined;
  // A replacement belongs to another merge of the specs, so it cannot be mutated with the suite.
  const suiteTestCases = new Set(suite.testCases);
  const results = runResult.results.filter(({ testCase }) => suiteTestCases.has(testCase));
  const sensitivity = await verifySensitivity(
    context,
    changes,
    { ...suite, testCases: results.map(({ testCase }) => testCase) },
    { ...runResult, results },
    pullRequest?.range.since ?? (await findDefaultRevision(context.repository)),
    pullRequest && (await listArchivedScenarios(pullRequest, suite.testCases)),
  );
  await recordSensitivityErrors(context, changes, sensitivity.diagnostics);
  return sensitivity;
}

export interface GateRun extends SuiteRun {
  neverFailed?: SensitivityResult['neverFailed'];
  overridden?: SensitivityResult['overridden'];
  /** Absent if no range was measured. */
  coverage?: RangeCoverage;
  /** The diagnostics of the suite, its run, `verify.min_coverage` and the sensitivity rules. */
  diagnostics: Diagnostic[];
}

interface GateOptions {
  /** Loads the suite, and runs it with `runSuite`. */
  run(runSuite: SuiteRunner): Promise<SuiteRun>;
  /** Selects the changes to whose scenarios the sensitivity rules apply. */
  selectChanges(suite: Suite): readonly StoredChange[];
  /** Defaults to the range after the default branch. */
  pullRequest?: PullRequest;
  parallel?: number;
}

/** Runs a suite and, if it passes, applies the coverage and sensitivity rules and rejects a source file edited meanwhile. */
export async function runGate(
  context: ProjectContext,
  { run, selectChanges, pullRequest, parallel }: GateOptions,
): Promise<GateRun> {
  // Watching reads the working tree, which an empty suite does not need.
  const startWatching = once(() => watchSources(context));
  const suiteRun = await run(async (suite, replacementTestCases) => {
    if (suite.testCases.length > 0) await startWatching();
    return createSuiteRunner(context, parallel)(suite, replacementTestCases);
  });
  const { suite, runResult } = suiteRun;
  const coverageGate = await runCoverageGate(context, suiteRun, pullRequest);
  const sensitivity = await verifyRunSensitivity(context, selectChanges(suite), suiteRun, pullRequest);
  const editErrors = (sensitivity ? await (await startWatching())() : [])
    .slice(0, 1)
    .map((file) =>
      createError(
        'changed-meanwhile',
        `${file} changed while the suite ran, so the run does not prove it.`,
        NO_LOCATION,
        'Run the command again. If the tests write that file, have git ignore it.',
      ),
    );
  return {
    ...suiteRun,
    neverFailed: sensitivity?.neverFailed,
    overridden: sensitivity?.overridden,
    coverage: coverageGate.coverage,
    diagnostics: [
      ...suite.diagnostics,
      ...runResult.runErrors,
      ...(runResult.warnings ?? []),
      ...coverageGate.diagnostics,
      ...(sensitivity?.diagnostics ?? []),
      ...editErrors,
    ],
  };
}
