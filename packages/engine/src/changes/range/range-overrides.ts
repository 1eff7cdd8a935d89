import { once } from '@specsource/core/model/collections';
import { getCurrentFingerprint } from '../../execution/result-store.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { checkStoredApplicationUsage } from '../../verification/check-application-usage.ts';
import { getScenarioTitle } from '../../verification/sensitivity-overrides.ts';
import { createSuite } from '../load-suite.ts';

/**
 * Lists the scenarios for which a person has overridden a sensitivity rule: from the receipts of `archivedChanges`, and
 * from the stored results of `activeChanges`.
 */
export async function listOverriddenScenarios(
  context: ProjectContext,
  archivedChanges: readonly StoredChange[],
  activeChanges: readonly StoredChange[],
): Promise<string[]> {
  const getFingerprint = once(() => getCurrentFingerprint(context));
  const names = archivedChanges.flatMap((change) => change.getLock().receipt?.overridden ?? []);
  for (const change of activeChanges) {
    const suite = readOrDefault(() => createSuite(context, [change]), undefined);
    if (!suite) continue;
    const { overridden } = await checkStoredApplicationUsage(context, [change], suite, getFingerprint);
    names.push(...overridden.map(getScenarioTitle));
  }
  return names;
}
