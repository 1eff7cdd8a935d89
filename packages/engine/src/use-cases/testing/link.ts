import { memoize } from '@specsource/core/model/collections';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { isExecutable } from '@specsource/core/model/spec-model';
import {
  getLinkKey,
  groupTestIdsByRunner,
  type Link,
  listLinkedIds,
  listLinkedTests,
  type TestRef,
} from '@specsource/core/testing/links/links-file';
import {
  computeWordingDigest,
  getLinkNames,
  isSuspect,
  listLinksToStore,
  type ResolvedLink,
  resolveMainSpecLinks,
} from '@specsource/core/testing/links/resolve-links';
import { createRelinkChecker } from '../../changes/relinking.ts';
import { createTestBodyReader } from '../../changes/test-body-reader.ts';
import { resolveTestQueries, type TestQueryResult } from '../../execution/resolve-test-queries.ts';
import { computeDigest } from '../../platform/digest.ts';
import { createOperationError, createUsageError } from '../../platform/operation-error.ts';
import type { PlanStep } from '../../platform/writing/write-plan.ts';
import {
  createLinkTargetResolver,
  indexByAddressName,
  type LinkScope,
  type LinkTarget,
  parseScenarioAddress,
} from '../../project/link-targets.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext, withWriteLock } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import { getConfiguredRunners, planLinksWrite } from '../../project/stored-links.ts';

export interface LinkOptions {
  /** Each scenario's address, followed by its tests. */
  args: string[];
  change?: string;
  /** A person's confirmation that the existing tests match the new wording. */
  reworded?: boolean;
  /** A person's reason for removing the links, or only their tests in `args`. */
  remove?: string;
}

export interface LinkResult {
  links: {
    capability: string;
    requirement: string;
    scenario: string;
    change?: string;
    tests: string[];
    removedTests: string[];
  }[];
  files: string[];
  diagnostics: Diagnostic[];
}

/**
 * Maps each scenario address in `args` to its tests. A test title may contain "#", so an argument is an address only if
 * a capability precedes the "#".
 */
function parseLinkArgs({ mainSpecs, changes }: ProjectContext, args: readonly string[]): Map<string, string[]> {
  const capabilities = new Set([
    ...mainSpecs.listCapabilities(),
    ...changes.listActive().flatMap((change) => change.capabilities),
  ]);
  if (!args[0]?.includes('#'))
    throw createUsageError(
      'Name a scenario, as "<capability>#<scenario>", and then its tests.',
      '"spec link --suggest" finds some.',
    );
  const testsByAddress = new Map<string, string[]>();
  let tests: string[] = [];
  for (const [index, arg] of args.entries()) {
    if (index > 0 && !(arg.includes('#') && capabilities.has(parseScenarioAddress(arg)[0]))) tests.push(arg);
    else {
      tests = testsByAddress.get(arg) ?? [];
      testsByAddress.set(arg, tests);
    }
  }
  return testsByAddress;
}

interface LinkUpdate {
  specPath: string;
  capability: string;
  change?: string;
  link: Link;
  /** The ids of the tests that this update unlinks. */
  removedTests?: string[];
}

const createLinkUpdate = (
  { scope, scenarioRef }: LinkTarget,
  fields: Partial<Link>,
  removedTests: string[] = [],
): LinkUpdate => ({
  removedTests,
  specPath: scope.specFile,
  capability: scope.spec.capability,
  change: scope.change?.name,
  link: { ...getLinkNames(scenarioRef), wording: computeWordingDigest(scenarioRef, computeDigest), ...fields },
});

type LinkRequest = [target: LinkTarget, testArgs: string[]];

const getCurrentLink = ({ scope, scenarioRef }: LinkTarget): ResolvedLink | undefined =>
  scope.links.resolved.get(scenarioRef.scenario);

const listCurrentIds = (target: LinkTarget): string[] => listLinkedIds(getCurrentLink(target)?.link);

const createTargetResolver = (context: ProjectContext, { change }: LinkOptions): ((address: string) => LinkTarget) =>
  createLinkTargetResolver(context, change === undefined ? undefined : context.changes.require(change));

/** Returns a function that lists the tests that the change of `target` has already unlinked from its scenario. */
function createExcludedIdsLookup(): (target: LinkTarget) => string[] {
  const getDeltaLinksByKey = memoize((scope: LinkScope) => Map.groupBy(scope.deltaLinks, getLinkKey));
  return ({ scope, scenarioRef }) =>
    getDeltaLinksByKey(scope).get(getLinkKey(getLinkNames(scenarioRef)))?.[0]?.without ?? [];
}

/** Only a change's link needs `without`, because it is merged with the link of the main spec. */
const toWithoutField = ({ scope }: LinkTarget, excludedIds: readonly string[]): Link['without'] =>
  scope.change && excludedIds.length > 0 ? [...new Set(excludedIds)] : undefined;

function resolveLinkRequests(context: ProjectContext, options: LinkOptions): LinkRequest[] {
  const findTarget = createTargetResolver(context, options);
  const requests = [...parseLinkArgs(context, options.args)].map(
    ([address, testArgs]): LinkRequest => [findTarget(address), testArgs],
  );
  for (const [target, testArgs] of requests) {
    const { scenario } = target.scenarioRef;
    if (!context.provesCapability(target.scope.spec.capability))
      throw createOperationError(
        'proved-elsewhere',
        `"${scenario.name}" must be proved by another repository.`,
        'Link it there, or add its capability to acceptance.capabilities.',
        scenario,
      );
    if (isExecutable(scenario))
      throw createOperationError(
        'has-steps',
        `"${scenario.name}" runs by its own steps, so it needs no link.`,
        undefined,
        scenario,
      );
    if (testArgs.length === 0 && !(options.reworded && listCurrentIds(target).length > 0))
      throw createUsageError(`Name the tests that check "${scenario.name}".`);
  }
  return requests;
}

interface TestListing extends TestQueryResult {
  /** The linked tests whose existence was checked. Another command may have linked more since. */
  checkedIds: ReadonlySet<string>;
}

async function listRequestedTests(context: ProjectContext, options: LinkOptions): Promise<TestListing> {
  const requests = resolveLinkRequests(context, options);
  const linkedIds = requests.flatMap(([target]) => listCurrentIds(target));
  const queries = requests.flatMap(([target, testArgs]) => (testArgs.length > 0 ? testArgs : listCurrentIds(target)));
  return { ...(await resolveTestQueries(context, queries, linkedIds)), checkedIds: new Set(linkedIds) };
}

async function planLinkUpdates(
  context: ProjectContext,
  options: LinkOptions,
  listing: TestListing,
): Promise<LinkUpdate[]> {
  const { reworded = false } = options;
  const requests = resolveLinkRequests(context, options);
  const reader = await createTestBodyReader(context, [
    ...listing.listedIds,
    ...requests.flatMap(([target]) => listCurrentIds(target)),
  ]);
  const { computeDigests, requireValidTests } = createRelinkChecker(context, reader);
  const runners = getConfiguredRunners(context);
  const listExcludedIds = createExcludedIdsLookup();
  // After a change links a renamed test, its archive removes the old id from the main spec's link.
  const getIdsPendingRemoval = memoize(
    (capability: string) =>
      new Set(
        context.changes
          .listActiveWithDelta(capability)
          .flatMap((change) => context.tree.getLinksFile(change.getDeltaPath(capability)).links)
          .flatMap(({ without = [] }) => without),
      ),
  );
  const mayExist = ({ runner, id }: TestRef): boolean =>
    runners.has(runner) && (listing.listedIds.has(id) || !listing.checkedIds.has(id) || listing.diagnostics.length > 0);

  const updates: LinkUpdate[] = [];
  for (const [target, testArgs] of requests) {
    const currentLink = getCurrentLink(target);
    const currentTests = currentLink ? listLinkedTests(currentLink.link) : [];
    const isRelink = currentLink !== undefined && isSuspect(currentLink);
    const requestedTests =
      testArgs.length > 0
        ? testArgs.map(listing.requireTest)
        : currentTests.map((test) => (listing.checkedIds.has(test.id) ? listing.requireTest(test.id) : test));
    // If the wording is unchanged, a link keeps its tests, except those that no longer exist.
    const retainedTests = isRelink
      ? []
      : currentTests.filter(
          (test) => mayExist(test) || getIdsPendingRemoval(target.scope.spec.capability).has(test.id),
        );
    const retainedIds = new Set(retainedTests.map(({ id }) => id));
    const tests = [...retainedTests, ...requestedTests.filter(({ id }) => !retainedIds.has(id))];
    const testIds = new Set(tests.map(({ id }) => id));
    const removedTests = listCurrentIds(target).filter((id) => !testIds.has(id));
    if (currentLink && !(isRelink && reworded)) await requireValidTests(target, currentLink, [...testIds]);
    const { files, bodies = {} } = computeDigests([...testIds]);
    const confirmed = Object.values(bodies).filter(
      (digest) => reworded || currentLink?.link.confirmed?.includes(digest),
    );
    updates.push(
      createLinkUpdate(
        target,
        {
          tests: groupTestIdsByRunner(tests),
          without: isRelink ? undefined : toWithoutField(target, [...listExcludedIds(target), ...removedTests]),
          files,
          bodies,
          confirmed: confirmed.length > 0 ? confirmed : undefined,
          dropped: currentLink?.link.dropped,
          reworded: (isRelink ? reworded : currentLink?.link.reworded) || undefined,
        },
        removedTests,
      ),
    );
  }
  return updates;
}

/** Matches `query` to a test of `link`, by its whole id or by a unique part. The test need not exist. */
function requireLinkedId(link: Link, query: string): string {
  const linkedIds = listLinkedIds(link);
  const matchingIds = linkedIds.includes(query) ? [query] : linkedIds.filter((id) => id.includes(query));
  if (matchingIds[0] !== undefined && matchingIds.length === 1) return matchingIds[0];
  throw createOperationError(
    matchingIds.length === 0 ? 'not-linked' : 'ambiguous-test',
    `"${query}" matches ${matchingIds.length} tests that are linked to "${link.scenario}".`,
    `With --remove, name one of these ids, or no test to remove the whole link:\n${linkedIds.join('\n')}`,
  );
}

function planLinkRemovals(context: ProjectContext, options: LinkOptions, reason: string): LinkUpdate[] {
  const findTarget = createTargetResolver(context, options);
  const listExcludedIds = createExcludedIdsLookup();
  const getOrphansByName = memoize((capability: string) =>
    indexByAddressName(resolveMainSpecLinks(context.tree, capability).orphans, (link) => link),
  );
  return [...parseLinkArgs(context, options.args)].map(([address, testArgs]) => {
    const [capability, name] = parseScenarioAddress(address);
    const orphan = getOrphansByName(capability).get(name)?.[0];
    if (orphan)
      return {
        specPath: getMainSpecPath(capability),
        capability,
        link: { ...orphan, tests: undefined, files: undefined, removed: reason },
      };
    const target = findTarget(address);
    const link = getCurrentLink(target)?.link;
    if (!link) throw createOperationError('not-linked', `"${target.scenarioRef.scenario.name}" has no link.`);
    const removedIds =
      testArgs.length > 0 ? testArgs.map((query) => requireLinkedId(link, query)) : listLinkedIds(link);
    const tests = listLinkedTests(link).filter(({ id }) => !removedIds.includes(id));
    // These fields outlast a later "spec link", so that a swap keeps its reason.
    const removalFields = {
      dropped: { ...link.dropped, ...Object.fromEntries(removedIds.map((id) => [id, reason])) },
      without: toWithoutField(target, [...listExcludedIds(target), ...removedIds]),
    };
    return tests.length > 0
      ? createLinkUpdate(target, { ...link, ...removalFields, tests: groupTestIdsByRunner(tests) }, removedIds)
      : createLinkUpdate(target, { ...removalFields, removed: reason });
  });
}

const planLinkWrites = (context: ProjectContext, updates: readonly LinkUpdate[]): PlanStep[] =>
  [...Map.groupBy(updates, ({ specPath }) => specPath)].flatMap(([specPath, group]) => {
    const { capability } = group[0] as LinkUpdate;
    const storedLinks =
      specPath === getMainSpecPath(capability)
        ? listLinksToStore(resolveMainSpecLinks(context.tree, capability))
        : context.tree.getLinksFile(specPath).links;
    const links = [...storedLinks, ...group.map(({ link }) => link)];
    return planLinksWrite(context, specPath, [...new Map(links.map((link) => [getLinkKey(link), link])).values()]);
  });

/** Links scenarios to tests, or removes links. All updates are written atomically. */
export async function linkScenarios(project: Project, options: LinkOptions): Promise<LinkResult> {
  const { remove, reworded } = options;
  if (remove !== undefined && (remove.trim() === '' || reworded))
    throw createUsageError('--remove takes a reason, and cannot be combined with --reworded.');
  // Listing starts the runners, so it precedes the lock. The specs and links are read again under the lock.
  const listing = remove === undefined ? await listRequestedTests(createProjectContext(project), options) : undefined;
  return withWriteLock(project, async (context, writer) => {
    const updates = listing
      ? await planLinkUpdates(context, options, listing)
      : planLinkRemovals(context, options, remove as string);
    const steps = planLinkWrites(context, updates);
    writer.applyPlan({ steps, command: 'spec link' });
    const links = updates.map(({ capability, change, link, removedTests = [] }) => ({
      removedTests,
      capability,
      requirement: link.requirement,
      scenario: link.scenario,
      change,
      tests: listLinkedIds(link),
    }));
    return { links, files: steps.map(({ file }) => file), diagnostics: listing?.diagnostics ?? [] };
  });
}

export const relocateLinkResult = createRelocator<LinkResult>({ files: relocatePath, diagnostics: relocateDiagnostic });
