import { sortWithDependencies } from '../merge/change-dependencies.ts';
import { type Change, listDeltas } from '../merge/change-model.ts';
import { type ChangeMergeResult, type MergeResult, mergeChanges } from '../merge/merge-changes.ts';
import { listScenarioVersions } from '../merge/proof-policy.ts';
import { getBehaviorKey } from '../merge/scenario-matching.ts';
import { createWarning, type Diagnostic, getFileLocation, isError, type Location } from '../model/diagnostic.ts';
import { getLinksPath, getMainSpecPath } from '../model/project-paths.ts';
import {
  isExecutable,
  listScenarios,
  listUnexecutedRows,
  mayHaveRunnableScenarios,
  type Scenario,
  type Spec,
} from '../model/spec-model.ts';
import { createOrphanErrors } from './links/link-diagnostics.ts';
import {
  isActiveLink,
  type LinkedSpecTree,
  listLinkedSpecFiles,
  type ResolvedLink,
  resolveMainSpecLinks,
  resolveMergedLinks,
} from './links/resolve-links.ts';
import { createLinkedTestCase, listTestCases, type TestCase } from './test-case.ts';

export interface ChangeSelection {
  /** Changes that must merge without errors. */
  required: Change[];
  /** Changes that are merged if they have no errors. */
  optional: Change[];
  /**
   * Changes that are not merged. The code may already implement them, so the scenarios that they supersede are skipped.
   */
  inProgress: Change[];
}

export interface SupersededScenario extends Location {
  capability: string;
  requirement: string;
  name: string;
  supersededBy: string;
}

export interface Suite {
  mergeResult: MergeResult;
  specs: Spec[];
  testCases: TestCase[];
  /** The capabilities of a store that other repositories prove. */
  crossRepositoryCapabilities: string[];
  /** The test cases of the `crossRepositoryCapabilities` that the merged changes modify. */
  crossRepositoryTestCases: TestCase[];
  supersededScenarios: SupersededScenario[];
  /** The test cases that are not in `testCases` because an unmerged change supersedes them. */
  supersededTestCases: TestCase[];
  /** The number of scenarios and Examples rows that are prose or manual. */
  unprovedCount: number;
  /** If these include an error, the suite may be missing scenarios. */
  diagnostics: Diagnostic[];
}

const getScenarioKey = (capability: string, scenario: Scenario): string =>
  `${capability}\n${scenario.name}\n${getBehaviorKey(scenario)}`;

/** Lists the executable or linked scenarios that `change` edits, drops or removes, as [key, scenario] pairs. */
export function listSupersededScenarios(
  { change, effects }: ChangeMergeResult,
  tree: LinkedSpecTree,
): [string, SupersededScenario][] {
  return [...effects].flatMap(([capability, capabilityEffects]) =>
    capabilityEffects.flatMap((effect) => {
      const { base, before, operation } = effect;
      if (!base || !before || operation === 'RENAMED') return [];
      const { resolved } = resolveMainSpecLinks(tree, capability);
      const isInSuite = (scenario: Scenario): boolean =>
        isExecutable(scenario) || (resolved.has(scenario) && isActiveLink(resolved.get(scenario) as ResolvedLink));
      const unchangedScenarios = new Set(
        listScenarioVersions(effect).flatMap(({ previous, isUnchanged }) =>
          previous && isUnchanged() ? previous : [],
        ),
      );
      const supersededKeys = new Set(
        base.requirement.scenarios
          .filter((scenario) => !unchangedScenarios.has(scenario))
          .map((scenario) => getScenarioKey(capability, scenario)),
      );
      return before.requirement.scenarios
        .filter((scenario) => isInSuite(scenario) && supersededKeys.has(getScenarioKey(capability, scenario)))
        .map((scenario): [string, SupersededScenario] => [
          `${before.requirement.name}\n${getScenarioKey(capability, scenario)}`,
          {
            capability,
            requirement: before.requirement.name,
            name: scenario.name,
            file: scenario.file,
            line: scenario.line,
            supersededBy: change.name,
          },
        ]);
    }),
  );
}

/** Merges the selected changes into the main specs, and lists the test cases to run. */
export function buildSuite(
  tree: LinkedSpecTree,
  capabilities: readonly string[],
  { required, optional, inProgress }: ChangeSelection,
  isProvedLocally: (capability: string) => boolean = () => true,
): Suite {
  const requiredChanges = new Set(sortWithDependencies(tree, required));
  const mergeResult = mergeChanges(tree, sortWithDependencies(tree, [...requiredChanges, ...optional]));
  const capabilityNames = [...new Set([...capabilities, ...mergeResult.capabilities.keys()])].sort();
  const specs = capabilityNames
    .filter((capability) => isProvedLocally(capability) || mergeResult.capabilities.has(capability))
    .flatMap((capability) => mergeResult.getSpec(capability) ?? []);
  // If no spec is executable, parse errors cannot hide a scenario, so they are not reported here.
  const linksBySpec = new Map(specs.map((spec) => [spec, resolveMergedLinks(tree, mergeResult, spec.capability)]));
  const listActiveLinks = (spec: Spec): ResolvedLink[] =>
    [...(linksBySpec.get(spec)?.resolved.values() ?? [])].filter(
      (resolvedLink) => isActiveLink(resolvedLink) && !resolvedLink.scenarioRef.scenario.isExcluded,
    );
  const hasLinks = (spec: Spec): boolean =>
    listLinkedSpecFiles(mergeResult, spec.capability).some((file) => tree.getLinksFile(file).links.length > 0);
  const isRunnable = specs.some(mayHaveRunnableScenarios);
  const diagnostics = specs.flatMap((spec) => [
    ...(isRunnable || hasLinks(spec) ? spec.diagnostics.filter(isError) : []),
    ...listLinkedSpecFiles(mergeResult, spec.capability).flatMap((file) => tree.getLinksFile(file).diagnostics),
    ...createOrphanErrors(linksBySpec.get(spec)?.orphans ?? [], getLinksPath(getMainSpecPath(spec.capability))),
  ]);
  const hasTestCases = isRunnable || specs.some(hasLinks);
  for (const { change, isMerged, diagnostics: changeDiagnostics } of mergeResult.results) {
    const errors = changeDiagnostics.filter(isError);
    if (requiredChanges.has(change)) diagnostics.push(...errors);
    else if (!isMerged && (hasTestCases || listDeltas(change).some(mayHaveRunnableScenarios))) {
      diagnostics.push(
        createWarning(
          'change-left-out',
          `The change "${change.name}" does not merge here, so its scenarios did not run.`,
          errors[0] ?? getFileLocation(''),
          errors[0]?.message,
        ),
      );
    }
  }

  const mergedResults = mergeResult.results.filter((changeResult) => changeResult.isMerged);
  const mergedChanges = new Set(mergedResults.map(({ change }) => change));
  const unmergedChanges = hasTestCases ? inProgress.filter((change) => !mergedChanges.has(change)) : [];
  const supersededByUnmerged = new Map(
    unmergedChanges.flatMap((change) =>
      mergeChanges(tree, sortWithDependencies(tree, [change]))
        .results.slice(-1)
        .flatMap((changeResult) => listSupersededScenarios(changeResult, tree)),
    ),
  );
  // The scenarios of `requiredChanges` are not proved yet, so they run even if another change will supersede them.
  const requiredDeltaFiles = new Set(
    [...requiredChanges].flatMap((change) => listDeltas(change).map(({ source }) => source.file)),
  );
  for (const [key, { file }] of supersededByUnmerged)
    if (requiredDeltaFiles.has(file)) supersededByUnmerged.delete(key);
  const leftOut = new Set(
    mergedResults.flatMap((changeResult) => listSupersededScenarios(changeResult, tree)).map(([, entry]) => entry),
  );
  const supersededTestCases: TestCase[] = [];
  const testCases = specs
    .flatMap((spec) => [...listTestCases(spec), ...listActiveLinks(spec).map(createLinkedTestCase)])
    .filter((testCase) => {
      const { spec, requirement, sourceScenario } = testCase;
      const entry =
        supersededByUnmerged.size > 0
          ? supersededByUnmerged.get(`${requirement?.name}\n${getScenarioKey(spec.capability, sourceScenario)}`)
          : undefined;
      if (entry) leftOut.add(entry);
      if (entry && isProvedLocally(spec.capability)) supersededTestCases.push(testCase);
      return !entry;
    });
  const localSpecs = specs.filter(({ capability }) => isProvedLocally(capability));
  const unprovedCount =
    localSpecs
      .flatMap(listScenarios)
      .reduce((sum, { scenario }) => sum + (isExecutable(scenario) ? listUnexecutedRows(scenario).length : 1), 0) -
    localSpecs.flatMap(listActiveLinks).length;
  const testCasesByIsLocal = Map.groupBy(testCases, ({ spec }) => isProvedLocally(spec.capability));
  return {
    mergeResult,
    specs: localSpecs,
    testCases: testCasesByIsLocal.get(true) ?? [],
    crossRepositoryCapabilities: capabilityNames.filter((capability) => !isProvedLocally(capability)),
    crossRepositoryTestCases: testCasesByIsLocal.get(false) ?? [],
    supersededScenarios: [...leftOut].filter(({ capability }) => isProvedLocally(capability)),
    supersededTestCases,
    unprovedCount,
    diagnostics,
  };
}
