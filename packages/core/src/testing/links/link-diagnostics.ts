import { createError, type Diagnostic, getFileLocation } from '../../model/diagnostic.ts';
import { LINKS_FILE } from '../../model/project-paths.ts';
import { isExecutable, type Scenario } from '../../model/spec-model.ts';
import { type Link, listLinkedTests } from './links-file.ts';
import { isActiveLink, isSuspect, type ResolvedLink, type SpecLinks } from './resolve-links.ts';

export const LINK_SUSPECT = 'link-suspect';

export const SUSPECT_LINK_MESSAGE = 'has changed wording since it was linked, so its tests no longer prove it.';

export const SUSPECT_LINK_HINT =
  'Update the tests for the new wording and relink them with "spec link", adding --change if the wording is in a change. If the meaning is unchanged, a person adds --reworded.';

/**
 * Orphans are reported at `linksFile`. `runnerNames` are the configured runners, or `undefined` if the tests do not run
 * in this repository.
 */
export function checkLinks(
  { resolved, orphans }: SpecLinks,
  linksFile: string,
  runnerNames: readonly string[] | undefined,
): Diagnostic[] {
  const scenarioDiagnostics = [...resolved.values()].filter(isActiveLink).flatMap((resolvedLink) => {
    const { scenario } = resolvedLink.scenarioRef;
    const testWithUnknownRunner = listLinkedTests(resolvedLink.link).find(
      ({ runner }) => runnerNames?.includes(runner) === false,
    );
    if (testWithUnknownRunner)
      return createError(
        'unknown-runner',
        `"${scenario.name}" is linked to a test of the runner "${testWithUnknownRunner.runner}", which is not configured.`,
        scenario,
        'Add it under acceptance.runners, or link the scenario again.',
      );
    return isSuspect(resolvedLink) ? createSuspectLinkError(scenario) : [];
  });
  return [...scenarioDiagnostics, ...createOrphanErrors(orphans, linksFile)];
}

export const createSuspectLinkError = (scenario: Scenario): Diagnostic =>
  createError(LINK_SUSPECT, `"${scenario.name}" ${SUSPECT_LINK_MESSAGE}`, scenario, SUSPECT_LINK_HINT);

export const createOrphanErrors = (orphans: readonly Link[], linksFile: string): Diagnostic[] =>
  orphans.map(({ scenario }) =>
    createError(
      'link-orphaned',
      `"${scenario}" is linked to tests, but no longer exists in the spec.`,
      getFileLocation(linksFile),
      'Restore the scenario, or have a person remove its link with "spec link <capability>#<scenario> --remove <reason>".',
    ),
  );

/** How a scenario's link differs between two versions of a spec. */
export interface LinkChange {
  kind: 'linked' | 'relinked' | 'reworded' | 'unlinked' | 'dropped' | 'edited' | 'emptied';
  capability: string;
  name: string;
  tests: string[];
  /** The reason that a person gave for removing the link or `tests`, or a note that a person confirmed `tests`. */
  reason?: string;
}

/** `before` holds the old links, already migrated to the scenarios of the new version. */
export function diffLinks(
  before: ReadonlyMap<Scenario, ResolvedLink>,
  after: ReadonlyMap<Scenario, ResolvedLink>,
): LinkChange[] {
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((scenario): LinkChange[] => {
    const [oldLink, newLink] = [before.get(scenario), after.get(scenario)];
    const [oldTestIds = [], tests = []] = [oldLink, newLink].map(
      (resolvedLink) => resolvedLink && listLinkedTests(resolvedLink.link).map(({ id }) => id),
    );
    if (
      isExecutable(scenario) ||
      (oldTestIds.join() === tests.join() && (tests.length === 0 || oldLink?.link.wording === newLink?.link.wording))
    )
      return [];
    const kind =
      tests.length === 0
        ? 'unlinked'
        : oldTestIds.length === 0
          ? 'linked'
          : newLink?.link.reworded
            ? 'reworded'
            : 'relinked';
    const names = { capability: (newLink ?? oldLink)?.scenarioRef.spec.capability ?? '', name: scenario.name };
    const droppedTests = oldTestIds.flatMap((id): LinkChange[] => {
      const reason = newLink?.link.dropped?.[id];
      return reason === undefined || tests.length === 0 ? [] : [{ kind: 'dropped', ...names, tests: [id], reason }];
    });
    return [{ kind, ...names, tests, reason: newLink?.link.removed }, ...droppedTests];
  });
}

export const LINK_LOST = 'link-lost';

export const DROPPED_TEST_HINT =
  'To unlink it, a person runs "spec link <capability>#<scenario> <test> --remove <reason>".';

/** Reports the active links of `before` that have no entry in `after`. */
export function checkLostLinks(
  before: ReadonlyMap<Scenario, ResolvedLink>,
  after: ReadonlyMap<Scenario, ResolvedLink>,
): Diagnostic[] {
  return [...before].flatMap(([scenario, resolvedLink]) =>
    isActiveLink(resolvedLink) && !after.has(scenario)
      ? createError(
          LINK_LOST,
          `"${scenario.name}" is no longer linked to tests.`,
          scenario,
          `Restore ${LINKS_FILE} from git, link it again, or have a person run "spec link" with --remove <reason>.`,
        )
      : [],
  );
}
