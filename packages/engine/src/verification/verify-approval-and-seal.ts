import type { Seal } from '@specsource/core/config/lock-file';
import { listDeltas } from '@specsource/core/merge/change-model';
import type { ChangeMergeResult } from '@specsource/core/merge/merge-changes';
import { memoize, once } from '@specsource/core/model/collections';
import { createError, type Diagnostic, getFileLocation, hasErrors } from '@specsource/core/model/diagnostic';
import { getInlineKey } from '@specsource/core/parser/markdown-key';
import { compareRequirementDigests } from '@specsource/core/policy/verification/requirement-digests';
import {
  type BackgroundDigest,
  compareBackgroundDigests,
  compareScenarioDigests,
  computeMergedBackgroundDigests,
  computeScenarioDigests,
  listChangedScenarios,
} from '@specsource/core/policy/verification/scenario-digests';
import { listLinkedTests, type TestRef } from '@specsource/core/testing/links/links-file';
import { resolveMergedLinks } from '@specsource/core/testing/links/resolve-links';
import { computeDigest } from '../platform/digest.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import { mergeWithDependencies } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { getConfiguredRunners } from '../project/stored-links.ts';

export const computeChangeBackgroundDigests = (context: ProjectContext, change: StoredChange): BackgroundDigest[] =>
  computeMergedBackgroundDigests(mergeWithDependencies(context, change), context.tree).map(({ record }) => record);

export const APPROVAL_BROKEN = 'approval-broken';
export const SEAL_BROKEN = 'seal-broken';
export const UNSEALED_FILE = 'unsealed-file';

/** A delta with an error may be parsed incorrectly, so it is not compared with its approval or seal. */
export const hasValidDeltas = (change: StoredChange): boolean =>
  !listDeltas(change).some((delta) => hasErrors(delta.diagnostics));

export const computeLinkDigest = (context: ProjectContext, tests: readonly TestRef[]): string =>
  computeDigest(JSON.stringify(tests.map(({ runner, id }) => [id, getConfiguredRunners(context).get(runner)])));

/** Reports the sealed scenarios whose links were changed or removed after sealing. */
function checkSealedLinks(context: ProjectContext, change: StoredChange, seal: Seal): Diagnostic[] {
  const getMergeResult = once(() => mergeWithDependencies(context, change));
  const listResolvedLinks = memoize((capability: string) => [
    ...resolveMergedLinks(context.tree, getMergeResult(), capability).resolved.values(),
  ]);
  return seal.scenarios.flatMap(({ capability, scenario, link }) =>
    link === undefined ||
    listResolvedLinks(capability).some(
      (resolvedLink) =>
        getInlineKey(resolvedLink.link.scenario) === getInlineKey(scenario) &&
        computeLinkDigest(context, listLinkedTests(resolvedLink.link)) === link,
    )
      ? []
      : createError(
          SEAL_BROKEN,
          `"${scenario}" has different tests or a different runner than when the change was sealed.`,
          getFileLocation(change.lockFile),
          `Run "spec seal ${quoteShellArgument(change.name)}" again.`,
        ),
  );
}

/** Reports the requirements, scenarios and Backgrounds that were modified after `change` was approved or sealed. */
export function checkApprovalAndSeal(
  context: ProjectContext,
  change: StoredChange,
  result: ChangeMergeResult,
): Diagnostic[] {
  const { approval, seal } = change.getLock();
  if (!(approval || seal) || !hasValidDeltas(change)) return [];
  const currentDigests = computeScenarioDigests(listDeltas(change), computeDigest);
  const [quotedName, lock] = [quoteShellArgument(change.name), getFileLocation(change.lockFile)];
  const backgrounds = computeMergedBackgroundDigests(mergeWithDependencies(context, change), context.tree);
  const diagnostics: Diagnostic[] = [];
  if (approval) {
    const hint = `Have a person read it and run "spec approve ${quotedName}" again.`;
    const verification = { code: APPROVAL_BROKEN, since: 'the change was approved', hint, lock };
    diagnostics.push(
      ...compareRequirementDigests(approval.requirements ?? [], listDeltas(change), computeDigest, verification),
      ...compareScenarioDigests(approval.scenarios, currentDigests, currentDigests, verification),
      ...compareBackgroundDigests(approval.backgrounds ?? [], backgrounds, verification),
    );
  }
  if (!seal) return diagnostics;
  const changedScenarios = result.isMerged
    ? listChangedScenarios(currentDigests, result).filter(({ record }) => context.provesCapability(record.capability))
    : [];
  const verification = {
    code: SEAL_BROKEN,
    since: 'the change was sealed',
    hint: `Run "spec seal ${quotedName}" again.`,
    lock,
  };
  return [
    ...diagnostics,
    ...(result.isMerged ? checkSealedLinks(context, change, seal) : []),
    ...compareScenarioDigests(seal.scenarios, currentDigests, changedScenarios, verification),
    ...compareBackgroundDigests(seal.backgrounds ?? [], backgrounds, verification),
  ];
}
