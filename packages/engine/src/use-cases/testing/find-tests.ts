import type { Diagnostic, Location } from '@specsource/core/model/diagnostic';
import { formatSuggestion } from '@specsource/core/model/names';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { isExecutable, listScenarios, type ScenarioRef } from '@specsource/core/model/spec-model';
import { listLinkedTests, type TestRef } from '@specsource/core/testing/links/links-file';
import { createTestRanker, type RankedTest } from '@specsource/core/testing/links/rank-tests';
import { getLinkNames, isSuspect } from '@specsource/core/testing/links/resolve-links';
import { TEST_ID_SEPARATOR } from '@specsource/core/testing/links/test-report';
import { createApplicationFilePredicate } from '../../coverage/application-files.ts';
import { indexCodeEvidence } from '../../coverage/code-evidence.ts';
import { readCoverageMap } from '../../execution/coverage-store.ts';
import { discoverTests } from '../../execution/list-tests.ts';
import { runForCoverage } from '../../execution/record-coverage.ts';
import { getCurrentFingerprint } from '../../execution/result-store.ts';
import { createOperationError, readOrDefault, throwIfErrors } from '../../platform/operation-error.ts';
import { normalizePathArgument } from '../../project/change-collection.ts';
import { createLinkScopeResolver, formatScenarioAddress } from '../../project/link-targets.ts';
import type { Project } from '../../project/project.ts';
import { createProjectContext, type ProjectContext } from '../../project/project-context.ts';
import { createRelocator, relocateDiagnostic, relocatePath } from '../../project/relocator.ts';
import { getLinkedTestCoverageKey } from '../../project/test-case-digest.ts';
import { locateTests } from '../../runners/linked/locate-tests.ts';

export interface LinkSuggestion extends Location {
  capability: string;
  requirement: string;
  scenario: string;
  /** The scenario's address, as `spec link` accepts it. */
  address: string;
  /** Sorted by rank, best match first. */
  tests: (RankedTest & Partial<Location>)[];
}

export interface SuggestResult {
  suggestions: LinkSuggestion[];
  diagnostics: Diagnostic[];
}

/** Runs those of `tests` that have no coverage on the current code. Returns the run's errors as warnings. */
async function recordTests(
  context: ProjectContext,
  allTests: readonly TestRef[],
  scenarioRef: ScenarioRef,
): Promise<Diagnostic[]> {
  const [{ entries }, { treeDigest }] = [readCoverageMap(context), await getCurrentFingerprint(context)];
  const tests = allTests.filter((test) => entries.get(getLinkedTestCoverageKey(test))?.treeDigest !== treeDigest);
  if (tests.length === 0) return [];
  // A runner takes test cases, and coverage is stored by test. So the tests run as if one scenario linked them all.
  const { scenario } = scenarioRef;
  const link = { tests, wordingDigest: '', isSuspect: false };
  const testCase = {
    ...scenarioRef,
    sourceScenario: scenario,
    name: scenario.name,
    tags: [],
    file: scenario.file,
    line: scenario.line,
    link,
  };
  const { runErrors } = await runForCoverage(context, [testCase]);
  return runErrors.map((diagnostic) => ({ ...diagnostic, severity: 'warning' }));
}

/**
 * Ranks the project's tests for each scenario that has no proof. With `options.change`, only that change's deltas are
 * considered. With `options.run`, the tests that have no current coverage are run first.
 */
export async function suggestLinks(
  project: Project,
  options: { capability?: string; change?: string; run?: boolean },
): Promise<SuggestResult> {
  const context = createProjectContext(project);
  const change = options.change === undefined ? undefined : context.changes.require(options.change);
  const changes = change ? [change] : context.changes.listActive();
  const capabilities = [
    ...new Set([
      ...(change ? [] : context.mainSpecs.listCapabilities()),
      ...changes.flatMap((activeChange) => activeChange.capabilities),
    ]),
  ];
  const requestedCapability = options.capability && normalizePathArgument(options.capability);
  if (requestedCapability && !capabilities.includes(requestedCapability))
    throw createOperationError(
      'unknown-item',
      `There is no capability "${requestedCapability}"${change ? ` in change "${change.name}"` : ''}.`,
      formatSuggestion(requestedCapability, capabilities),
    );
  const resolveScope = createLinkScopeResolver(context);
  const scopes = (requestedCapability ? [requestedCapability] : capabilities)
    .filter(context.provesCapability)
    .flatMap((capability) => [
      ...[resolveScope(capability, change) ?? []].flat(),
      ...(change ? [] : context.changes.listActiveWithDelta(capability)).flatMap(
        (activeChange) => readOrDefault(() => resolveScope(capability, activeChange), undefined) ?? [],
      ),
    ]);
  const { tests, diagnostics } = await discoverTests(context);
  const [firstScenario] = scopes.flatMap(({ spec }) => listScenarios(spec));
  if (options.run && firstScenario) diagnostics.push(...(await recordTests(context, tests, firstScenario)));
  const [isApplicationFile, testFiles] = [
    createApplicationFilePredicate(context, []),
    new Set(tests.map(({ testFile }) => testFile)),
  ];
  const evidenceByKey = indexCodeEvidence(
    readCoverageMap(context),
    tests.map(getLinkedTestCoverageKey),
    (file) => isApplicationFile(file) && !testFiles.has(file),
  );
  const testLocations = await locateTests(context, tests);
  const rankTests = createTestRanker(
    tests.map((test) => ({
      ...test,
      source: [
        testLocations.get(test.id)?.text,
        ...test.aliases.slice(0, 20).map((id) => id.split(TEST_ID_SEPARATOR).at(-1)),
      ].join(' '),
      evidence: evidenceByKey.get(getLinkedTestCoverageKey(test)),
    })),
  );
  const suggestions = scopes.flatMap(({ spec, links, specFile, change: scopeChange }) => {
    const scenarios = listScenarios(spec);
    // A delta repeats scenarios of the main spec, which get their suggestions there.
    const mainSpecAddresses = new Set(
      scopeChange && !change
        ? [context.mainSpecs.getSpec(spec.capability) ?? []].flat().flatMap(listScenarios).map(formatScenarioAddress)
        : [],
    );
    return rankTests(scenarios).flatMap((rankedTests, index): LinkSuggestion[] => {
      const scenarioRef = scenarios[index] as ScenarioRef;
      const { scenario } = scenarioRef;
      const resolvedLink = links.resolved.get(scenario);
      if (isExecutable(scenario) || scenario.file !== specFile || (resolvedLink && !isSuspect(resolvedLink))) return [];
      if (mainSpecAddresses.has(formatScenarioAddress(scenarioRef))) return [];
      const locatedTests = rankedTests.map((test) => ({
        ...test,
        file: testLocations.get(test.id)?.file,
        line: testLocations.get(test.id)?.line,
      }));
      return [
        {
          capability: spec.capability,
          ...getLinkNames(scenarioRef),
          address: formatScenarioAddress(scenarioRef),
          file: scenario.file,
          line: scenario.line,
          tests: locatedTests,
        },
      ];
    });
  });
  return { suggestions, diagnostics };
}

export interface TestList {
  tests: (TestRef & { scenarios: string[] })[];
  diagnostics: Diagnostic[];
}

/** Lists every test, with the scenarios that link to it in the main specs or in an active change. */
export async function listLinkableTests(project: Project): Promise<TestList> {
  const context = createProjectContext(project);
  const linkFiles = [
    ...context.mainSpecs.listCapabilities().map((capability) => ({ capability, file: getMainSpecPath(capability) })),
    ...context.changes
      .listActive()
      .flatMap((change) =>
        change.capabilities.map((capability) => ({ capability, file: change.getDeltaPath(capability) })),
      ),
  ].map(({ capability, file }) => ({ capability, ...context.tree.getLinksFile(file) }));
  throwIfErrors(linkFiles.flatMap(({ diagnostics }) => diagnostics));
  const linksByTestId = Map.groupBy(
    linkFiles.flatMap(({ capability, links }) =>
      links.flatMap((link) =>
        listLinkedTests(link).map(({ id }) => ({ id, address: `${capability}#${link.scenario}` })),
      ),
    ),
    ({ id }) => id,
  );
  const { tests, diagnostics } = await discoverTests(context);
  return {
    tests: tests.map(({ runner, id, aliases }) => ({
      runner,
      id,
      scenarios: [
        ...new Set(
          [id, ...aliases].flatMap((testId) => linksByTestId.get(testId)?.map(({ address }) => address) ?? []),
        ),
      ],
    })),
    diagnostics,
  };
}

export const relocateSuggestResult = createRelocator<SuggestResult>({
  suggestions: { file: relocatePath, tests: { file: relocatePath, evidence: { file: relocatePath } } },
  diagnostics: relocateDiagnostic,
});

export const relocateTestList = createRelocator<TestList>({ diagnostics: relocateDiagnostic });
