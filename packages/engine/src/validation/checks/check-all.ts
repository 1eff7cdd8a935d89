import { type Diagnostic, deduplicateDiagnostics } from '@specsource/core/model/diagnostic';
import type { ProjectContext } from '../../project/project-context.ts';
import { checkCheckout } from './check-checkout.ts';
import { checkConfig, checkRemainingFiles } from './check-project.ts';
import { Checker } from './checker.ts';

/** Checks all main specs, active changes and remaining project files. The config is checked separately. */
export async function checkSpecsAndChanges(context: ProjectContext, checker: Checker): Promise<Diagnostic[]> {
  // The git process runs concurrently with the spec checks.
  const checkoutCheck = checkCheckout(context);
  const diagnosticLists = [
    checker.checkCapabilities(context.mainSpecs.listCapabilities()),
    checkRemainingFiles(context),
  ];
  for (const change of context.changes.listActive()) diagnosticLists.push(await checker.checkChange(change));
  return [...diagnosticLists, await checkoutCheck].flat();
}

/** Checks the config and everything that `checkSpecsAndChanges` covers, with the default options and no baseline. */
export const checkAll = async (context: ProjectContext): Promise<Diagnostic[]> =>
  deduplicateDiagnostics([...checkConfig(context), ...(await checkSpecsAndChanges(context, Checker.create(context)))]);
