import type { Approval } from '@specsource/core/config/lock-file';
import { listDeltas } from '@specsource/core/merge/change-model';
import { listScenarios } from '@specsource/core/model/spec-model';
import { computeRequirementDigests } from '@specsource/core/policy/verification/requirement-digests';
import { computeScenarioDigests } from '@specsource/core/policy/verification/scenario-digests';
import { listWithdrawals } from '@specsource/core/policy/verification/withdrawn-scenarios';
import { checkUnwrittenArtifacts } from '../../changes/artifact-states.ts';
import { createSuite } from '../../changes/load-suite.ts';
import { getCurrentFingerprint } from '../../execution/result-store.ts';
import { getUserName } from '../../git/git-config.ts';
import { computeDigest } from '../../platform/digest.ts';
import { throwIfErrors } from '../../platform/operation-error.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import { getChangeResult, mergeWithDependencies } from '../../project/context-queries.ts';
import type { Project } from '../../project/project.ts';
import { withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocatePath } from '../../project/relocator.ts';
import { Checker } from '../../validation/checks/checker.ts';
import { checkStoredApplicationUsage, listScenariosToCheck } from '../../verification/check-application-usage.ts';
import { computeApprovedTests, getScenarioTitle } from '../../verification/sensitivity-overrides.ts';
import { computeChangeBackgroundDigests } from '../../verification/verify-approval-and-seal.ts';

export interface ApproveResult {
  change: string;
  lockFile: string;
  approval: Approval;
  scenarioCount: number;
  /** The previously executable scenarios that the change turns into manual or prose scenarios. */
  withdrawn: string[];
  /** The scenarios that are known to use no application code, which the approval now allows. */
  overridden: string[];
}

/** Records that a person has reviewed the current version of a change's requirements and scenarios. */
export function approveChange(project: Project, options: { change?: string }): Promise<ApproveResult> {
  return withWriteLock(project, async (context, writer) => {
    const change = context.changes.require(options.change);
    throwIfErrors(checkUnwrittenArtifacts(change));
    const checker = Checker.create(context, { errorsOnly: true, skipFeatures: true, skipVerification: true });
    throwIfErrors(await checker.checkChange(change));
    const changedScenarios = listScenariosToCheck([change], createSuite(context, [change]));
    const approval = {
      at: context.environment.now().toISOString(),
      by: context.repository && (await getUserName(context.repository)),
      scenarios: computeScenarioDigests(listDeltas(change), computeDigest).map(({ record }) => record),
      backgrounds: computeChangeBackgroundDigests(context, change),
      requirements: computeRequirementDigests(listDeltas(change), computeDigest).map(({ record }) => record),
      tests: await computeApprovedTests(context, changedScenarios, change.getLock().approval),
    };
    writer.applyPlan({
      steps: [change.planLockWrite({ approval })],
      command: `spec approve ${quoteShellArgument(change.name)}`,
    });
    const newContext = context.reload();
    const approvedChange = newContext.changes.require(change.name);
    const { overridden } = await checkStoredApplicationUsage(
      newContext,
      [approvedChange],
      createSuite(newContext, [approvedChange]),
      () => getCurrentFingerprint(newContext),
    );
    return {
      overridden: overridden.map(getScenarioTitle),
      change: change.name,
      lockFile: change.lockFile,
      approval,
      scenarioCount: listDeltas(change).flatMap(listScenarios).length,
      withdrawn: listWithdrawals(
        getChangeResult(mergeWithDependencies(context, change), change),
        change.getLock().seal,
      ).map(({ name }) => name),
    };
  });
}

export const relocateApproveResult = createRelocator<ApproveResult>({ lockFile: relocatePath });
