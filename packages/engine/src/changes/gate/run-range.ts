import { listDeltas } from '@specsource/core/merge/change-model';
import { getLinksPath } from '@specsource/core/model/project-paths';
import { mayHaveRunnableScenarios } from '@specsource/core/model/spec-model';
import { throwIfErrors } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { checkUnapprovedWithdrawals } from '../../validation/checks/check-withdrawals.ts';
import { requireCompleteSuite } from '../load-suite.ts';
import { listImplementedChanges } from '../range/default-range.ts';
import type { PullRequest } from '../range/pull-request.ts';
import { runGateSuite, type SuiteRun, type SuiteRunner } from './superseded-scenarios.ts';

/** Whether `change` has executable scenarios or links. */
export const hasProof = ({ files }: ProjectContext, change: StoredChange): boolean =>
  listDeltas(change).some((delta) => mayHaveRunnableScenarios(delta) || files.exists(getLinksPath(delta.source.file)));

/** Lists the finished changes, and those that `pullRequest` implements. */
export function listRangeChanges({ changes }: ProjectContext, pullRequest?: PullRequest): StoredChange[] {
  const implementedChanges = pullRequest ? listImplementedChanges(pullRequest) : [];
  return changes
    .listActive()
    .filter((change) => change.getStage() === 'finished' || implementedChanges.includes(change));
}

/**
 * Runs the suite that a commit range must pass: the main specs, every finished change, and the changes that the range
 * implements. With `isSquashed`, the range may hold one pull request's proposal and another's code, so it implements
 * no change.
 */
export async function runRange(
  context: ProjectContext,
  pullRequest: PullRequest,
  runSuite: SuiteRunner,
  isSquashed = false,
): Promise<SuiteRun> {
  const touchedChanges = isSquashed ? [] : pullRequest.listTouchedChanges();
  const includedChanges = listRangeChanges(context, isSquashed ? undefined : pullRequest);
  // A change that fails to merge is excluded, unless the range touches it and it has executable scenarios or links.
  const requiredChanges = includedChanges.filter(
    (change) => touchedChanges.includes(change) && hasProof(context, change),
  );
  const suite = await requireCompleteSuite(context, { only: requiredChanges, optional: includedChanges });
  // A change cannot remove a scenario from the suite without an approval.
  const unapprovedWithdrawals = suite.mergeResult.results.flatMap((result) =>
    checkUnapprovedWithdrawals(result, context.changes.require(result.change.name).getLock()),
  );
  throwIfErrors(unapprovedWithdrawals.map((diagnostic) => ({ ...diagnostic, severity: 'error' })));
  return runGateSuite(context, suite, runSuite, isSquashed ? 'HEAD' : pullRequest.range.since);
}

/** Lists the names of the active changes of which no scenario ran. */
export function listSkippedChanges({ changes }: ProjectContext, { suite }: SuiteRun): string[] {
  const executedNames = new Set([
    ...suite.mergeResult.results.map(({ change }) => change.name),
    ...suite.supersededScenarios.map(({ supersededBy }) => supersededBy),
  ]);
  return changes.listActive().flatMap(({ name }) => (executedNames.has(name) ? [] : name));
}
