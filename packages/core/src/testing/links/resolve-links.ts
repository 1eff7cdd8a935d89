// Resolves each stored link to its scenario, in a main spec or in the result of a merge.

import { findRequirement, type SpecTree } from '../../merge/change-model.ts';
import { matchesInAnyFormatting, type SpecHistory } from '../../merge/earlier-formatting.ts';
import type { MergeResult } from '../../merge/merge-changes.ts';
import { matchScenarioRefs } from '../../merge/scenario-matching.ts';
import { getBodyText, getWordingKey, listScenarioBodies, type ScenarioBodies } from '../../merge/semantic-keys.ts';
import { memoize, memoizeWeak } from '../../model/collections.ts';
import { type DigestFunction, isLegacyDigest, toSemanticDigest } from '../../model/digests.ts';
import { normalizeName } from '../../model/names.ts';
import { getDeltaPath, getMainSpecPath } from '../../model/project-paths.ts';
import { stripHtmlComments } from '../../model/source.ts';
import {
  type Background,
  isExecutable,
  listScenarios,
  type Requirement,
  type Scenario,
  type ScenarioRef,
  type Spec,
} from '../../model/spec-model.ts';
import { getInlineKey } from '../../parser/markdown-key.ts';
import { normalizeFormattingAndLinks } from '../../parser/normalize-formatting.ts';
import { getLinkKey, groupTestIdsByRunner, type Link, type LinksFile, listLinkedTests } from './links-file.ts';

/** The dependencies of link resolution, other than the specs. */
export interface LinkSource {
  /** Returns the parsed tests.yaml in the directory of `specFile`, which is a main spec or a delta. */
  getLinksFile(specFile: string): LinksFile;
  computeDigest: DigestFunction;
  specHistory: SpecHistory;
}

export interface ResolvedLink {
  scenarioRef: ScenarioRef;
  /** The stored link, updated with the current names, and with the semantic digest if its legacy digest holds. */
  link: Link;
  /** The digest of the scenario's current wording. The link is suspect if `link.wording` differs. */
  wordingDigest: string;
}

export interface SpecLinks {
  resolved: Map<Scenario, ResolvedLink>;
  /** The links whose scenarios no longer exist. */
  orphans: Link[];
}

const DIGEST_LENGTH = 12;

const getCachedWordingKey = memoizeWeak((spec: Spec) => memoize((body: Background) => getWordingKey({ spec, body })));

/** Digests the meaning of the scenario's body and its Backgrounds. tests.yaml stores the result. */
export function computeWordingDigest(scenarioRef: ScenarioRef, computeDigest: DigestFunction): string {
  const keys = listScenarioBodies(scenarioRef).map(
    (bodyRef) => bodyRef && getCachedWordingKey(bodyRef.spec)(bodyRef.body),
  );
  return toSemanticDigest(computeDigest(JSON.stringify(keys)).slice(0, DIGEST_LENGTH));
}

/** Computes the digest that earlier releases stored in tests.yaml. Its format must not change. */
function computeLegacyWordingDigest(bodies: ScenarioBodies, computeDigest: DigestFunction): string {
  const texts = bodies.flatMap((bodyRef) => {
    const text = bodyRef ? stripHtmlComments(getBodyText(bodyRef)) : '';
    // Words and code spans are digested too, because a formatter preserves code spans and never joins two words.
    const words = text.replace(/^\s*\d+[.)]\s|\]\([^)]*\)|\[\^[^\]]*\]/gm, ' ').match(/[\p{L}\p{N}]+/gu) ?? [];
    const codeSpans = text.match(/(?<!`)`[^`]+`(?!`)/g) ?? [];
    return [normalizeFormattingAndLinks(text), ...words, ...codeSpans.map((span) => span.replace(/\s*\n\s*/g, ' '))];
  });
  return computeDigest(texts.join('\n')).slice(0, DIGEST_LENGTH);
}

export const getLinkNames = ({ requirement, scenario }: ScenarioRef): Pick<Link, 'requirement' | 'scenario'> => ({
  requirement: requirement?.name ?? '',
  scenario: scenario.name,
});

export const isSuspect = ({ link, wordingDigest }: ResolvedLink): boolean =>
  link.removed === undefined && link.wording !== wordingDigest;

/** Whether the link's tests are part of the suite. An executable scenario needs no link. */
export const isActiveLink = ({ link, scenarioRef }: ResolvedLink): boolean =>
  link.removed === undefined && !isExecutable(scenarioRef.scenario);

function createResolvedLink(
  scenarioRef: ScenarioRef,
  link: Link,
  { computeDigest, specHistory }: LinkSource,
): ResolvedLink {
  const wordingDigest = computeWordingDigest(scenarioRef, computeDigest);
  // Upgrading the digest here lets `migrateLinks` detect an edit that the legacy digest ignores.
  const isUpgradable =
    isLegacyDigest(link.wording) &&
    matchesInAnyFormatting(
      listScenarioBodies(scenarioRef),
      link.removed === undefined ? specHistory : () => [],
      (bodies) => computeLegacyWordingDigest(bodies, computeDigest) === link.wording,
    );
  return {
    scenarioRef,
    link: { ...link, ...getLinkNames(scenarioRef), wording: isUpgradable ? wordingDigest : link.wording },
    wordingDigest,
  };
}

/**
 * Matches `links` to the scenarios of `spec`: by both names and the wording digest, then by both names, then by one
 * name and the digest. The last match detects a rename made by another tool.
 */
export function resolveLinks(spec: Spec | undefined, links: readonly Link[], source: LinkSource): SpecLinks {
  const resolved = new Map<Scenario, ResolvedLink>();
  const scenarioRefs = spec && links.length > 0 ? listScenarios(spec) : [];
  const getSemanticDigest = memoize((scenarioRef: ScenarioRef) =>
    computeWordingDigest(scenarioRef, source.computeDigest),
  );
  const getLegacyDigest = memoize((scenarioRef: ScenarioRef) =>
    computeLegacyWordingDigest(listScenarioBodies(scenarioRef), source.computeDigest),
  );
  const keyFunctions: ((link: Pick<Link, 'requirement' | 'scenario' | 'wording'>) => string)[] = [
    (link) => getLinkKey(link) + link.wording,
    getLinkKey,
    // A formatter can rewrite the emphasis and escapes in a title.
    (link) => getLinkKey({ requirement: getInlineKey(link.requirement), scenario: getInlineKey(link.scenario) }),
    (link) => normalizeName(link.scenario) + link.wording,
    (link) => normalizeName(link.requirement) + link.wording,
  ];
  let unresolvedLinks = [...links];
  for (const getKey of keyFunctions)
    for (const isLegacy of [false, true]) {
      const isSelected = (link: Link): boolean => isLegacyDigest(link.wording) === isLegacy;
      if (!unresolvedLinks.some(isSelected)) continue;
      const getDigest = isLegacy ? getLegacyDigest : getSemanticDigest;
      const candidatesByKey = Map.groupBy(
        scenarioRefs.filter(({ scenario }) => !resolved.has(scenario)),
        (scenarioRef) => getKey({ ...getLinkNames(scenarioRef), wording: getDigest(scenarioRef) }),
      );
      unresolvedLinks = unresolvedLinks.filter((link) => {
        const scenarioRef = isSelected(link) ? candidatesByKey.get(getKey(link))?.shift() : undefined;
        if (scenarioRef) resolved.set(scenarioRef.scenario, createResolvedLink(scenarioRef, link, source));
        return !scenarioRef;
      });
    }
  // After a git merge, a scenario may have a second link, for the discarded wording. That link is not an orphan.
  const resolvedKeys = new Set([...resolved.values()].map(({ link }) => getLinkKey(link)));
  return {
    resolved,
    orphans: unresolvedLinks.filter((link) => link.removed === undefined && !resolvedKeys.has(getLinkKey(link))),
  };
}

/**
 * Lists the legacy `links` that hold in both `before` and `after`, although the meaning of their scenario differs. Each
 * result is resolved in `after`.
 */
export function listStaleLegacyLinks(
  links: readonly Link[],
  before: Spec,
  after: Spec,
  source: LinkSource,
): ResolvedLink[] {
  const legacyLinks = links.filter(({ wording }) => isLegacyDigest(wording));
  const listHeldLinks = (spec: Spec): ResolvedLink[] =>
    [...resolveLinks(spec, legacyLinks, source).resolved.values()].filter(
      (resolvedLink) => isActiveLink(resolvedLink) && !isSuspect(resolvedLink),
    );
  const earlierLinks = Map.groupBy(listHeldLinks(before), ({ link }) => getLinkKey(link));
  return listHeldLinks(after).filter(({ link, wordingDigest }) =>
    earlierLinks.get(getLinkKey(link))?.every((earlierLink) => earlierLink.wordingDigest !== wordingDigest),
  );
}

/** Moves `links` from the scenarios of `before` to the matching scenarios of `after`. */
export function migrateLinks(
  links: SpecLinks,
  before: Spec,
  after: Spec,
  source: LinkedSpecTree,
): Map<Scenario, ResolvedLink> {
  const [oldRefs, newRefs] = [listScenarios(before), listScenarios(after)];
  const matches = matchScenarioRefs(oldRefs, newRefs);
  const refsByScenario = new Map(newRefs.map((scenarioRef) => [scenarioRef.scenario, scenarioRef]));
  const matchedScenarios = new Set(matches.values());
  const addedByRequirement = Map.groupBy(
    newRefs.filter(({ scenario }) => !matchedScenarios.has(scenario) && !isExecutable(scenario)),
    ({ requirement }) => requirement,
  );
  const findSuccessorRequirement = memoize((oldRequirement: Requirement | undefined): Requirement | undefined => {
    const names = new Set([normalizeName(oldRequirement?.name ?? '')]);
    for (const name of names) {
      const requirementRef = findRequirement(after, name);
      if (requirementRef) return requirementRef.requirement;
      for (const { from, to } of source.listRenames(after.capability))
        if (normalizeName(from) === name) names.add(normalizeName(to));
    }
    return undefined;
  });
  /** Rejects a match by steps alone across requirements, where identical steps may have different meanings. */
  const findSuccessorScenario = ({ scenario, requirement }: ScenarioRef): ScenarioRef | undefined => {
    const successor = refsByScenario.get(matches.get(scenario) as Scenario);
    return successor &&
      (normalizeName(successor.scenario.name) === normalizeName(scenario.name) ||
        successor.requirement === findSuccessorRequirement(requirement))
      ? successor
      : undefined;
  };
  return new Map(
    [...links.resolved.values()].flatMap((resolvedLink): [Scenario, ResolvedLink][] => {
      // If a scenario is replaced by a new one, its link moves to the replacement, so that a rewrite cannot silently
      // remove its proof.
      const scenarioRef =
        findSuccessorScenario(resolvedLink.scenarioRef) ??
        (isActiveLink(resolvedLink)
          ? addedByRequirement.get(findSuccessorRequirement(resolvedLink.scenarioRef.requirement))?.shift()
          : undefined);
      return scenarioRef ? [[scenarioRef.scenario, createResolvedLink(scenarioRef, resolvedLink.link, source)]] : [];
    }),
  );
}

export type LinkedSpecTree = SpecTree & LinkSource;

export const resolveMainSpecLinks = (tree: LinkedSpecTree, capability: string): SpecLinks => {
  const { links } = tree.getLinksFile(getMainSpecPath(capability));
  return resolveLinks(links.length > 0 ? tree.getMainSpec(capability) : undefined, links, tree);
};

/** Lists the spec files whose links apply to `capability` after the merge: the main spec, then each merged delta. */
export const listLinkedSpecFiles = ({ results }: MergeResult, capability: string): string[] => [
  getMainSpecPath(capability),
  ...results.flatMap(({ change, isMerged }) =>
    isMerged && change.capabilities.includes(capability) ? getDeltaPath(change.directory, capability) : [],
  ),
];

/**
 * A change's link replaces `existing` if their wording digests differ. Otherwise it keeps the tests of `existing` that
 * are not in `without`.
 */
function combineLinks(existing: Link | undefined, { without = [], ...incoming }: Link): Link {
  if (existing?.wording !== incoming.wording || incoming.removed !== undefined) return incoming;
  return {
    ...incoming,
    tests: groupTestIdsByRunner([
      ...listLinkedTests(existing).filter(({ id }) => !without.includes(id)),
      ...listLinkedTests(incoming),
    ]),
  };
}

/** Resolves the links of `capability` after `mergeResult` is applied. */
export function resolveMergedLinks(tree: LinkedSpecTree, mergeResult: MergeResult, capability: string): SpecLinks {
  const mainSpecLinks = resolveMainSpecLinks(tree, capability);
  const deltaLinks = listLinkedSpecFiles(mergeResult, capability)
    .slice(1)
    .map((file) => tree.getLinksFile(file).links);
  if (mainSpecLinks.resolved.size === 0 && deltaLinks.flat().length === 0) return mainSpecLinks;
  const [before, after] = [tree.getMainSpec(capability), mergeResult.getSpec(capability)];
  if (!after) return { resolved: new Map(), orphans: [] };
  const inherited =
    before && before !== after ? migrateLinks(mainSpecLinks, before, after, tree) : mainSpecLinks.resolved;
  const resolved = new Map(inherited);
  for (const [scenario, resolvedLink] of deltaLinks.flatMap((links) => [...resolveLinks(after, links, tree).resolved]))
    resolved.set(scenario, { ...resolvedLink, link: combineLinks(resolved.get(scenario)?.link, resolvedLink.link) });
  return { resolved, orphans: mainSpecLinks.orphans };
}

export const listLinksToStore = ({ resolved, orphans }: SpecLinks): Link[] => [
  ...[...resolved.values()].flatMap(({ link, scenarioRef }) => (isExecutable(scenarioRef.scenario) ? [] : link)),
  ...orphans,
];
