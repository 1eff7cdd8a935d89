import { listDeltas } from '@specsource/core/merge/change-model';
import { once } from '@specsource/core/model/collections';
import { isExecutable, listScenarios, type Spec } from '@specsource/core/model/spec-model';
import { createStatusResolver, type GetScenarioStatus } from '@specsource/core/report/scenario-status';
import type { Suite } from '@specsource/core/testing/build-suite';
import { readImageDataUrl } from '../execution/attachments.ts';
import { createLastResultLookup, getCurrentFingerprint } from '../execution/result-store.ts';
import { readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createLinkResolver, getConfiguredRunners } from '../project/stored-links.ts';
import { createSuite } from './load-suite.ts';

export const usesLinks = (context: ProjectContext): boolean =>
  readOrDefault(() => getConfiguredRunners(context).size > 0, false);

export const hasExecutableScenario = (spec: Spec): boolean =>
  listScenarios(spec).some(({ scenario }) => isExecutable(scenario));

/** An error in reading the stage of a change is reported where that change is displayed, so it is ignored here. */
export const createUnderWaySuite = (context: ProjectContext): Suite =>
  readOrDefault(() => createSuite(context, 'under way'), undefined, []) ?? createSuite(context, 'none');

/** Creates the function that returns a scenario's status, from the result store and the current working tree. */
export async function loadScenarioStatuses(context: ProjectContext): Promise<GetScenarioStatus> {
  // Computing the fingerprint reads every untracked file, so it is skipped for a project that has only prose scenarios.
  const canHaveResults =
    usesLinks(context) ||
    context.mainSpecs.listSpecs().some(hasExecutableScenario) ||
    context.changes.listActive().flatMap(listDeltas).some(hasExecutableScenario);
  const getLastResult = canHaveResults
    ? createLastResultLookup(context, await getCurrentFingerprint(context))
    : undefined;
  return createStatusResolver(
    (testCase) => {
      const { storedResult, staleReason } = getLastResult?.(testCase) ?? {};
      if (!storedResult) return undefined;
      if (staleReason) return { ...storedResult, staleReason };
      const attachments = storedResult.attachmentPaths?.map((file) => ({
        file,
        dataUrl: readImageDataUrl(context, file),
      }));
      return { ...storedResult, attachments };
    },
    once(() => createUnderWaySuite(context)),
    createLinkResolver(context),
  );
}
