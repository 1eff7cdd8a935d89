// Computes the link changes in a commit range, and reports the links and linked tests that it loses or weakens.

import { type Diagnostic, deduplicateDiagnostics, hasErrors } from '@specsource/core/model/diagnostic';
import {
  CHANGES_DIRECTORY,
  getDeltaPath,
  getLinksPath,
  getMainSpecPath,
  stripDatePrefix,
} from '@specsource/core/model/project-paths';
import type { Scenario } from '@specsource/core/model/spec-model';
import {
  compareLinkedTests,
  type LinkedTestChanges,
  type LinkVersions,
} from '@specsource/core/policy/range/linked-test-changes';
import type { CapabilityRange } from '@specsource/core/policy/range/replay';
import { diffScenarios } from '@specsource/core/policy/range/scenario-changes';
import { checkLostLinks, diffLinks, type LinkChange } from '@specsource/core/testing/links/link-diagnostics';
import { getLinkKey, type Link, listLinkedIds, parseLinksFile } from '@specsource/core/testing/links/links-file';
import {
  isActiveLink,
  isSuspect,
  migrateLinks,
  type ResolvedLink,
  resolveLinks,
  resolveMainSpecLinks,
  resolveMergedLinks,
} from '@specsource/core/testing/links/resolve-links';
import type { Repository } from '../../git/repository.ts';
import type { RangeContents } from '../../guard/commit-range.ts';
import { getChangeResult, mergeWithDependencies } from '../../project/context-queries.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';
import { createTestBodyReader } from '../test-body-reader.ts';
import { readRevertedLinks } from './reverted-links.ts';

export interface RangeLinks {
  changes: LinkChange[];
  diagnostics: Diagnostic[];
  /** Whether `scenario` had a link at the start of the range. */
  wasLinked(capability: string, scenario: string): boolean;
}

export interface RangeLinksInput {
  repository: Repository;
  contents: RangeContents;
  capabilities: readonly CapabilityRange[];
  archivedChanges: readonly StoredChange[];
  touchedChanges: readonly StoredChange[];
}

type LinksByScenario = ReadonlyMap<Scenario, ResolvedLink>;

const pairLinks = (initialLinks: LinksByScenario, finalLinks: LinksByScenario): LinkVersions[] =>
  [...initialLinks].flatMap(([scenario, before]) => {
    const after = finalLinks.get(scenario);
    return after && isActiveLink(before) && isActiveLink(after)
      ? { before, after, isScenarioEdited: isSuspect(before) }
      : [];
  });

async function compareAllLinkedTests(
  context: ProjectContext,
  { mergeBase, files }: RangeContents,
  linkVersions: readonly LinkVersions[],
): Promise<LinkedTestChanges> {
  const listIds = ({ before, after }: LinkVersions): string[] => [before.link, after.link].flatMap(listLinkedIds);
  const reader = await createTestBodyReader(context, linkVersions.flatMap(listIds));
  const editedFiles = new Set(files);
  const isFileEdited = (id: string): boolean => editedFiles.has(reader.getFile(id));
  const affectedVersions = linkVersions.filter(
    (versions) =>
      listIds(versions).some(isFileEdited) ||
      listLinkedIds(versions.before.link).join() !== listLinkedIds(versions.after.link).join(),
  );
  const initialSources = await reader.loadAtCommit(mergeBase, affectedVersions.flatMap(listIds));
  const results = affectedVersions.map((versions) =>
    compareLinkedTests(versions, {
      getFile: reader.getFile,
      isFileEdited,
      findInitialBody: initialSources.findBody,
      findFinalBody: reader.current.findBody,
    }),
  );
  // A scenario may be compared both in its main spec and in a change.
  const changes = new Map(
    results.flatMap((result) => result.changes.map((change) => [JSON.stringify(change), change])),
  );
  return { changes: [...changes.values()], diagnostics: results.flatMap(({ diagnostics }) => diagnostics) };
}

export async function computeRangeLinks(
  context: ProjectContext,
  { repository, contents, capabilities, archivedChanges, touchedChanges }: RangeLinksInput,
): Promise<RangeLinks> {
  const { tree } = context;
  const getActiveDeltaPath = (change: StoredChange, capability: string): string =>
    getDeltaPath(`${CHANGES_DIRECTORY}/${stripDatePrefix(change.name)}`, capability);
  const specFiles = [
    ...capabilities.map(({ capability }) => getMainSpecPath(capability)),
    ...[...archivedChanges, ...touchedChanges].flatMap((change) =>
      change.capabilities.map((capability) => getActiveDeltaPath(change, capability)),
    ),
  ];
  const texts = await repository.readFilesAtRevisions(
    specFiles.map((file) => [contents.mergeBase, getLinksPath(file)]),
  );
  const initialLinksByFile = new Map(specFiles.map((file, index) => [file, parseLinksFile(file, texts[index]).links]));
  const getInitialLinks = (file: string): Link[] => initialLinksByFile.get(file) ?? [];
  const [changes, diagnostics]: [LinkChange[], Diagnostic[]] = [[], []];
  const [mainSpecVersions, changeVersions]: [LinkVersions[][], LinkVersions[][]] = [[], []];

  for (const capabilityRange of capabilities) {
    const { capability, startSpec, endSpec } = capabilityRange;
    if (!endSpec || hasErrors([...endSpec.diagnostics, ...tree.getLinksFile(endSpec.source.file).diagnostics]))
      continue;
    const currentLinks = resolveMainSpecLinks(tree, capability).resolved;
    const carryLinks = (links: readonly Link[]): LinksByScenario => {
      const initialLinks = resolveLinks(startSpec, links, tree);
      return startSpec && initialLinks.resolved.size > 0
        ? migrateLinks(initialLinks, startSpec, endSpec, tree)
        : initialLinks.resolved;
    };
    const storedLinks = getInitialLinks(getMainSpecPath(capability));
    const carriedLinks = carryLinks(storedLinks);
    // A revert restores the links that its archive had changed, and leaves the others.
    const revertedLinks = await readRevertedLinks(repository, contents.mergeBase, capabilityRange);
    const restoredLinks = resolveLinks(
      endSpec,
      [...revertedLinks.values()].filter((link) => link !== undefined),
      tree,
    ).resolved;
    const retainedLinks =
      revertedLinks.size > 0
        ? carryLinks(storedLinks.filter((link) => !revertedLinks.has(getLinkKey(link))))
        : carriedLinks;
    const archivedChangeLinks = archivedChanges.flatMap((change) =>
      change.capabilities.includes(capability)
        ? [
            getInitialLinks(getActiveDeltaPath(change, capability)),
            tree.getLinksFile(change.getDeltaPath(capability)).links,
          ]
        : [],
    );
    changes.push(...diffLinks(carriedLinks, currentLinks));
    const archivedLinks = archivedChangeLinks.flatMap((links) => [...resolveLinks(endSpec, links, tree).resolved]);
    diagnostics.push(...checkLostLinks(new Map([...retainedLinks, ...restoredLinks, ...archivedLinks]), currentLinks));
    mainSpecVersions.push(pairLinks(retainedLinks, currentLinks));
    changeVersions.push(
      pairLinks(new Map(archivedLinks), currentLinks).map((versions) => ({ ...versions, isScenarioEdited: true })),
    );
  }

  const comparedCapabilities = new Set(capabilities.map(({ capability }) => capability));
  for (const capability of context.mainSpecs.listCapabilities().filter((name) => !comparedCapabilities.has(name))) {
    const { resolved } = resolveMainSpecLinks(tree, capability);
    mainSpecVersions.push(pairLinks(resolved, resolved));
  }

  /** How the touched changes edit each scenario of the main specs, keyed by capability and link key. */
  const proposedEdits = new Map<string, string>();
  const hasLinks = (change: StoredChange): boolean =>
    change.capabilities.some((capability) => context.files.exists(getLinksPath(change.getDeltaPath(capability))));
  for (const change of new Set([...touchedChanges, ...context.changes.listActive().filter(hasLinks)])) {
    const isTouched = touchedChanges.includes(change);
    const mergeResult = mergeWithDependencies(context, change);
    for (const capability of getChangeResult(mergeResult, change).isMerged ? change.capabilities : []) {
      const [mainSpec, spec, currentLinks] = [
        tree.getMainSpec(capability),
        mergeResult.getSpec(capability),
        resolveMergedLinks(tree, mergeResult, capability).resolved,
      ];
      const deltaPath = change.getDeltaPath(capability);
      const storedLinks = isTouched ? getInitialLinks(deltaPath) : tree.getLinksFile(deltaPath).links;
      const initialLinks = resolveLinks(spec, storedLinks, tree).resolved;
      changeVersions.push(pairLinks(initialLinks, currentLinks));
      // With a store, the range contains no change, and its tests may be for any active one.
      for (const { kind, requirement, name } of isTouched || context.store
        ? diffScenarios(capability, mainSpec, spec)
        : [])
        proposedEdits.set(capability + getLinkKey({ requirement, scenario: name }), kind);
      if (!isTouched) continue;
      const inheritedLinks =
        mainSpec && spec ? migrateLinks(resolveMainSpecLinks(tree, capability), mainSpec, spec, tree) : new Map();
      changeVersions.push(pairLinks(inheritedLinks, currentLinks));
      changes.push(...diffLinks(new Map([...inheritedLinks, ...initialLinks]), currentLinks));
      diagnostics.push(...checkLostLinks(initialLinks, currentLinks));
    }
  }
  const testChanges = await compareAllLinkedTests(context, contents, [
    ...mainSpecVersions.flat().flatMap((versions) => {
      const { link, scenarioRef } = versions.after;
      const kind = proposedEdits.get(scenarioRef.spec.capability + getLinkKey(link));
      return kind === 'removed'
        ? []
        : { ...versions, isScenarioEdited: versions.isScenarioEdited || kind === 'changed' };
    }),
    ...changeVersions.flat(),
  ]);
  const wasLinked = (capability: string, name: string): boolean =>
    getInitialLinks(getMainSpecPath(capability)).some(
      ({ scenario, removed }) => scenario === name && removed === undefined,
    );
  return {
    changes: [...changes, ...testChanges.changes],
    diagnostics: deduplicateDiagnostics([...diagnostics, ...testChanges.diagnostics]),
    wasLinked,
  };
}
