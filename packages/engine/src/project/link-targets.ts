// Resolves the scenario addresses that are passed to `spec link`.

import { type MergeResult, mergeChanges } from '@specsource/core/merge/merge-changes';
import { memoize, memoizeWeak } from '@specsource/core/model/collections';
import { formatSuggestion, normalizeName } from '@specsource/core/model/names';
import { getMainSpecPath, parseSpecPath } from '@specsource/core/model/project-paths';
import { listScenarios, type ScenarioRef, type Spec } from '@specsource/core/model/spec-model';
import type { Link } from '@specsource/core/testing/links/links-file';
import {
  getLinkNames,
  listLinkedSpecFiles,
  resolveMergedLinks,
  type SpecLinks,
} from '@specsource/core/testing/links/resolve-links';
import { createOperationError, readOrDefault, throwIfErrors } from '../platform/operation-error.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import { mergeWithDependencies } from './context-queries.ts';
import type { ProjectContext } from './project-context.ts';
import type { StoredChange } from './stored-change.ts';

/** A capability's spec and links: from the main specs, or after `change` is merged. */
export interface LinkScope {
  change?: StoredChange;
  spec: Spec;
  /** The spec or delta file next to which new links are stored. */
  specFile: string;
  links: SpecLinks;
  /** The links that are stored next to the delta of `change`. */
  deltaLinks: Link[];
}

/** Returns a function that resolves the scope of `capability`. It merges each change once, for all its capabilities. */
export function createLinkScopeResolver(
  context: ProjectContext,
): (capability: string, change: StoredChange | undefined) => LinkScope | undefined {
  const getResolver = memoize((change: StoredChange | undefined) => {
    const mergeResult = change ? mergeWithDependencies(context, change) : mergeChanges(context.tree, []);
    return memoize((capability: string) => resolveLinkScope(context, capability, change, mergeResult));
  });
  return (capability, change) =>
    getResolver(change?.capabilities.includes(capability) ? change : undefined)(capability);
}

function resolveLinkScope(
  { tree }: ProjectContext,
  capability: string,
  changeWithDelta: StoredChange | undefined,
  mergeResult: MergeResult,
): LinkScope | undefined {
  const spec = mergeResult.getSpec(capability);
  throwIfErrors([
    ...mergeResult.results.flatMap(({ diagnostics }) => diagnostics),
    ...listLinkedSpecFiles(mergeResult, capability).flatMap((file) => tree.getLinksFile(file).diagnostics),
  ]);
  return (
    spec && {
      change: changeWithDelta,
      spec,
      specFile: changeWithDelta?.getDeltaPath(capability) ?? getMainSpecPath(capability),
      links: resolveMergedLinks(tree, mergeResult, capability),
      deltaLinks: changeWithDelta ? tree.getLinksFile(changeWithDelta.getDeltaPath(capability)).links : [],
    }
  );
}

export interface LinkTarget {
  scope: LinkScope;
  scenarioRef: ScenarioRef;
}

export const parseScenarioAddress = (address: string): [capability: string, name: string] => [
  address.split('#', 1)[0] ?? '',
  normalizeName(address.slice(address.indexOf('#') + 1)),
];

/** Indexes `items` by the normalized names that identify a scenario after the capability in an address. */
export function indexByAddressName<Item>(
  items: readonly Item[],
  getNames: (item: Item) => Pick<Link, 'requirement' | 'scenario'>,
): Map<string, Item[]> {
  const itemsByName = new Map<string, Item[]>();
  for (const item of items) {
    const { requirement, scenario } = getNames(item);
    for (const name of [scenario, `${requirement}#${scenario}`])
      itemsByName.getOrInsert(normalizeName(name), []).push(item);
  }
  return itemsByName;
}

const getScenariosByAddressName = memoizeWeak((spec: Spec) => indexByAddressName(listScenarios(spec), getLinkNames));

const findScenarios = (spec: Spec, name: string): ScenarioRef[] =>
  getScenariosByAddressName(spec).get(normalizeName(name)) ?? [];

/** Formats the shortest address that uniquely identifies `scenarioRef`. */
export function formatScenarioAddress(scenarioRef: ScenarioRef): string {
  const isAmbiguous = findScenarios(scenarioRef.spec, scenarioRef.scenario.name).some(
    ({ scenario }) => scenario !== scenarioRef.scenario,
  );
  return `${scenarioRef.spec.capability}#${isAmbiguous ? `${scenarioRef.requirement?.name ?? ''}#` : ''}${scenarioRef.scenario.name}`;
}

/** Formats the command that links `scenarioRef` to the test `testId`, or to a placeholder if that is absent. */
export function formatLinkCommand(scenarioRef: ScenarioRef, testId?: string): string {
  const address = quoteShellArgument(formatScenarioAddress(scenarioRef));
  const change = parseSpecPath(scenarioRef.scenario.file)?.change;
  const changeOption = change === undefined ? '' : ` --change ${quoteShellArgument(change)}`;
  return `spec link ${address} ${testId === undefined ? '<test>' : quoteShellArgument(testId)}${changeOption}`;
}

/** Returns a function that resolves an address to a scenario. Without `change`, it falls back to the active changes. */
export function createLinkTargetResolver(
  context: ProjectContext,
  change: StoredChange | undefined,
): (address: string) => LinkTarget {
  const resolveScope = createLinkScopeResolver(context);
  const listChangesWithDelta = memoize((capability: string) => context.changes.listActiveWithDelta(capability));
  const assertValidSpec = memoize((spec: Spec) => throwIfErrors(spec.diagnostics));
  return (address) => {
    const [capability, name] = parseScenarioAddress(address);
    const findTargets = (scope: LinkScope | undefined): LinkTarget[] =>
      scope ? findScenarios(scope.spec, name).map((scenarioRef) => ({ scope, scenarioRef })) : [];
    const scope = resolveScope(capability, change);
    let targets = findTargets(scope);
    if (targets.length === 0 && !change)
      targets = listChangesWithDelta(capability).flatMap((activeChange) =>
        findTargets(readOrDefault(() => resolveScope(capability, activeChange), undefined)),
      );
    const [firstTarget, secondTarget] = targets;
    if (!firstTarget) {
      const hint = scope
        ? formatSuggestion(
            name,
            listScenarios(scope.spec).map(({ scenario }) => scenario.name),
          )
        : formatSuggestion(capability, context.mainSpecs.listCapabilities());
      throw createOperationError('missing-target', `There is no scenario "${address}".`, hint);
    }
    if (secondTarget) {
      const choices = targets.map(
        (target) =>
          `"${formatScenarioAddress(target.scenarioRef)}"${target.scope.change && !change ? ` --change ${target.scope.change.name}` : ''}`,
      );
      throw createOperationError(
        'ambiguous-scenario',
        `${targets.length} scenarios are called "${name}".`,
        `Specify one of: ${choices.join(', ')}.`,
        secondTarget.scenarioRef.scenario,
      );
    }
    assertValidSpec(firstTarget.scope.spec);
    return firstTarget;
  };
}
