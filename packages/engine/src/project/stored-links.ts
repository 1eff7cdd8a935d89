import type { RunnerSetting } from '@specsource/core/config/setting-schemas';
import { memoize } from '@specsource/core/model/collections';
import { getLinksPath } from '@specsource/core/model/project-paths';
import type { ScenarioRef, Spec } from '@specsource/core/model/spec-model';
import { type Link, parseLinksFile, serializeLinksFile } from '@specsource/core/testing/links/links-file';
import {
  isActiveLink,
  isSuspect,
  listLinksToStore,
  type ResolvedLink,
  resolveLinks,
  resolveMainSpecLinks,
} from '@specsource/core/testing/links/resolve-links';
import type { PlanStep } from '../platform/writing/write-plan.ts';
import type { ProjectContext } from './project-context.ts';

/** Plans the step that stores `links` next to `specFile`. Returns no step if the stored links are the same. */
export function planLinksWrite({ files }: ProjectContext, specFile: string, links: readonly Link[]): PlanStep[] {
  const file = getLinksPath(specFile);
  const [text, previousText] = [serializeLinksFile(links), files.readText(file)];
  if (text === undefined) return previousText === undefined ? [] : [{ kind: 'remove', file, previousText }];
  // Compares normalized text, so that a file that was only reformatted is not rewritten.
  return text === serializeLinksFile(parseLinksFile(file, previousText).links)
    ? []
    : [{ kind: 'write', file, text, previousText }];
}

/** Returns a function that finds the effective link of a scenario in a main spec, a delta or a merge result. */
export function createLinkResolver(context: ProjectContext): (scenarioRef: ScenarioRef) => ResolvedLink | undefined {
  const { tree, mainSpecs, changes } = context;
  const getLinksByScenario = memoize((spec: Spec) => {
    const { capability } = spec;
    if (spec === mainSpecs.getSpec(capability)) return resolveMainSpecLinks(tree, capability).resolved;
    const linkLists = [
      // Resolving in the main spec first upgrades legacy digests, which ignore some of a delta's edits.
      listLinksToStore(resolveMainSpecLinks(tree, capability)),
      ...changes
        .listActiveWithDelta(capability)
        .map((change) => tree.getLinksFile(change.getDeltaPath(capability)).links),
    ];
    const linkEntries = linkLists.flatMap((links) => [...resolveLinks(spec, links, tree).resolved]);
    // If several changes link one scenario, the link that matches its current wording wins.
    return new Map([
      ...linkEntries.filter(([, link]) => isSuspect(link)),
      ...linkEntries.filter(([, link]) => !isSuspect(link)),
    ]);
  });
  return (scenarioRef) => {
    const resolvedLink = getLinksByScenario(scenarioRef.spec).get(scenarioRef.scenario);
    return resolvedLink && isActiveLink(resolvedLink) ? resolvedLink : undefined;
  };
}

export const getConfiguredRunners = ({ settings }: ProjectContext): Map<string, RunnerSetting> =>
  new Map(Object.entries(settings.get('acceptance').runners ?? {}));
