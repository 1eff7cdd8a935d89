import { listDeltas } from '@specsource/core/merge/change-model';
import type { MergeResult } from '@specsource/core/merge/merge-changes';
import { findChangedProseScenarios, NOT_EXECUTABLE } from '@specsource/core/merge/proof-policy';
import {
  createError,
  type Diagnostic,
  formatLocation,
  hasErrors,
  type Location,
} from '@specsource/core/model/diagnostic';
import { formatQuotedList } from '@specsource/core/model/names';
import { getLinksPath, getMainSpecPath, parseSpecPath } from '@specsource/core/model/project-paths';
import { listScenarios, type Scenario, type ScenarioRef, type Spec } from '@specsource/core/model/spec-model';
import type { Suite } from '@specsource/core/testing/build-suite';
import { checkLinks, LINK_SUSPECT } from '@specsource/core/testing/links/link-diagnostics';
import { type Link, listLinkedTests } from '@specsource/core/testing/links/links-file';
import {
  getLinkNames,
  listLinkedSpecFiles,
  resolveLinks,
  resolveMergedLinks,
} from '@specsource/core/testing/links/resolve-links';
import type { TestCase } from '@specsource/core/testing/test-case';
import { getChangeResult } from '../../project/context-queries.ts';
import { formatScenarioAddress } from '../../project/link-targets.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { getConfiguredRunners } from '../../project/stored-links.ts';

const listRunnerNames = (context: ProjectContext, capability: string): string[] | undefined =>
  context.provesCapability(capability) ? [...getConfiguredRunners(context).keys()] : undefined;

export function checkMainSpecLinks(context: ProjectContext, spec: Spec): Diagnostic[] {
  const { links, diagnostics } = context.tree.getLinksFile(spec.source.file);
  // A spec with an error may be parsed incorrectly, so its links are not checked.
  if (links.length === 0 || hasErrors(spec.diagnostics)) return diagnostics;
  return [
    ...diagnostics,
    ...checkLinks(
      resolveLinks(spec, links, context.tree),
      getLinksPath(spec.source.file),
      listRunnerNames(context, spec.capability),
    ),
  ];
}

/**
 * Checks the merged links of the capabilities that `change` modifies. The returned `isLinked` tests whether a delta's
 * scenario has a link.
 */
export function checkChangeLinks(
  context: ProjectContext,
  change: StoredChange,
  mergeResult: MergeResult,
): { diagnostics: Diagnostic[]; isLinked(scenario: Scenario): boolean } {
  const { tree } = context;
  const linkedLocations = new Set<string>();
  /**
   * `orphanLinks` are links of `change` that match no scenario. `removedLinks` are main spec links of the requirements
   * that it removes.
   */
  const [orphanLinks, removedLinks]: [Link[], Link[]] = [[], []];
  const result = getChangeResult(mergeResult, change);
  const diagnostics = change.capabilities.flatMap((capability) => {
    const linkFiles = [
      ...new Set([...listLinkedSpecFiles(mergeResult, capability), change.getDeltaPath(capability)]),
    ].map(tree.getLinksFile);
    const fileDiagnostics = linkFiles.flatMap((linkFile) => linkFile.diagnostics);
    if (linkFiles.every(({ links }) => links.length === 0) || !result.isMerged) return fileDiagnostics;
    const links = resolveMergedLinks(tree, mergeResult, capability);
    for (const scenario of links.resolved.keys()) linkedLocations.add(formatLocation(scenario));
    orphanLinks.push(
      ...resolveLinks(mergeResult.getSpec(capability), tree.getLinksFile(change.getDeltaPath(capability)).links, tree)
        .orphans,
    );
    const removedRequirementNames = new Set(
      result.effects
        .get(capability)
        ?.flatMap(({ operation, before }) => (operation === 'REMOVED' ? (before?.requirement.name ?? []) : [])),
    );
    removedLinks.push(
      ...tree
        .getLinksFile(getMainSpecPath(capability))
        .links.filter((link) => removedRequirementNames.has(link.requirement) && link.removed === undefined),
    );
    return [
      ...fileDiagnostics,
      ...checkLinks(links, getLinksPath(getMainSpecPath(capability)), listRunnerNames(context, capability)),
    ];
  });
  const isLinked = (scenario: Scenario): boolean => linkedLocations.has(formatLocation(scenario));
  const changedProseScenarios =
    orphanLinks.length + removedLinks.length > 0 ? findChangedProseScenarios(result) : new Set();
  for (const scenarioRef of changedProseScenarios.size > 0 ? listDeltas(change).flatMap(listScenarios) : []) {
    const { requirement, scenario } = getLinkNames(scenarioRef);
    const previousLink =
      orphanLinks.find((link) => link.requirement === requirement) ??
      removedLinks.find((link) => link.scenario === scenario);
    if (
      previousLink &&
      changedProseScenarios.has(scenarioRef.scenario) &&
      scenarioRef.scenario.proof === 'prose' &&
      !isLinked(scenarioRef.scenario)
    )
      diagnostics.push(
        createError(
          LINK_SUSPECT,
          `"${scenario}" replaces a linked scenario, and has no link.`,
          scenarioRef.scenario,
          `Name its tests with "spec link … --change ${change.name}". The replaced scenario was linked to ${formatQuotedList(listLinkedTests(previousLink).map(({ id }) => id))}.`,
        ),
      );
  }
  return { diagnostics, isLinked };
}

/**
 * Lists the scenarios of `change` that need a test: new prose scenarios without a link, and scenarios with a suspect
 * link.
 */
export function listScenariosNeedingLinks(
  context: ProjectContext,
  change: StoredChange,
  { mergeResult, testCases }: Suite,
): { address: string; location: Location; tests: string[] }[] {
  if (getConfiguredRunners(context).size === 0) return [];
  const { isLinked } = checkChangeLinks(context, change, mergeResult);
  const changedProseScenarios = findChangedProseScenarios(getChangeResult(mergeResult, change));
  const unlinkedScenarios = listDeltas(change)
    .flatMap(listScenarios)
    .filter(
      ({ scenario, spec }) =>
        context.provesCapability(spec.capability) &&
        changedProseScenarios.has(scenario) &&
        scenario.proof === 'prose' &&
        !isLinked(scenario),
    );
  const suspectTestCases = testCases.filter(
    ({ link, spec }) => link?.isSuspect && change.capabilities.includes(spec.capability),
  );
  return [...unlinkedScenarios, ...suspectTestCases].map((scenarioRef: ScenarioRef & Pick<TestCase, 'link'>) => ({
    address: formatScenarioAddress(scenarioRef),
    location: { file: scenarioRef.scenario.file, line: scenarioRef.scenario.line },
    tests: scenarioRef.link?.tests.map(({ id }) => id) ?? [],
  }));
}

/**
 * Whether linking a test resolves `diagnostic`. `apply` treats such an error as a next step, not as a reason to reject
 * the change.
 */
export const isFixableByLinking = (context: ProjectContext, diagnostic: Diagnostic): boolean =>
  diagnostic.code === LINK_SUSPECT ||
  (diagnostic.code === NOT_EXECUTABLE &&
    (getConfiguredRunners(context).size > 0 || isCrossRepositoryLocation(context, diagnostic)));

/** Whether `file` belongs to a capability that another repository proves. */
export function isCrossRepositoryLocation({ provesCapability }: ProjectContext, { file }: Location): boolean {
  const capability = parseSpecPath(file)?.capability;
  return capability !== undefined && !provesCapability(capability);
}
