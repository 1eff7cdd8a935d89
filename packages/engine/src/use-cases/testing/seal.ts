import type { Seal } from '@specsource/core/config/lock-file';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { listNeverFailedScenarios } from '@specsource/core/policy/verification/seal-checks';
import { requireCompleteSuite } from '../../changes/load-suite.ts';
import { requireRunnableChange } from '../../changes/require-runnable.ts';
import { createSuiteResult, relocateSuiteResult, type SuiteResult } from '../../execution/suite-result.ts';
import { clearChangeFiles } from '../../guard/cleared-files.ts';
import { quoteShellArgument } from '../../platform/shell-quoting.ts';
import { PlanWriter } from '../../platform/writing/plan-writer.ts';
import { type Project, toSpecProject } from '../../project/project.ts';
import { createProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic } from '../../project/relocator.ts';
import { createSeal } from '../../verification/create-seal.ts';

export interface SealResult {
  change: string;
  /** Absent when nothing was sealed. */
  seal?: Seal;
  neverFailed: string[];
  /** The run of the change's new scenarios. */
  suite: SuiteResult;
  /** Whether the steps, or the application that they import, could not be loaded. */
  hasLoadError: boolean;
  diagnostics: Diagnostic[];
}

/** Verifies that a change's new scenarios fail, and records digests of the scenarios and their step definitions. */
export async function sealChange(project: Project, options: { change?: string }): Promise<SealResult> {
  const context = createProjectContext(project);
  const change = context.changes.require(options.change);
  await requireRunnableChange(context, change);
  const suite = await requireCompleteSuite(context, [change]);
  const sealAttempt = await createSeal(context, change, suite);
  if (sealAttempt.seal) {
    const plan = {
      steps: [change.planLockWrite({ seal: sealAttempt.seal })],
      command: `spec seal ${quoteShellArgument(change.name)}`,
    };
    await PlanWriter.runExclusively(toSpecProject(project), (writer) => writer.applyPlan(plan));
    await clearChangeFiles(context, change);
  }
  return {
    change: change.name,
    seal: sealAttempt.seal,
    neverFailed: listNeverFailedScenarios(sealAttempt.seal),
    suite: createSuiteResult(suite, sealAttempt.runResult),
    hasLoadError: !sealAttempt.seal && sealAttempt.hasLoadFailure,
    diagnostics: sealAttempt.diagnostics,
  };
}

export const relocateSealResult = createRelocator<SealResult>({
  suite: relocateSuiteResult,
  diagnostics: relocateDiagnostic,
});
