// Finds the code of the requirements that a change modifies or removes, for the person or agent that implements it.

import type { CoverageIndex, ExecutedFunction } from '@specsource/core/coverage/coverage-index';
import { getRequirementKey, getScenarioName, type TracedScenario } from '@specsource/core/coverage/traced-scenario';
import type { Location } from '@specsource/core/model/diagnostic';
import type { Suite } from '@specsource/core/testing/build-suite';
import type { TestCase } from '@specsource/core/testing/test-case';
import { isFailure, type RunResult } from '@specsource/core/testing/test-result';
import { createApplicationFilePredicate } from '../coverage/application-files.ts';
import { findRemainingReferences } from '../coverage/function-references.ts';
import { createCoverageIndex, toTracedScenarios } from '../coverage/load-coverage-index.ts';
import { readCoverageMap } from '../execution/coverage-store.ts';
import { runForCoverage } from '../execution/record-coverage.ts';
import { getChangeResult } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { listCoverageKeys } from '../project/test-case-digest.ts';
import { createSuite } from './load-suite.ts';

type NamedLocation = Location & { name: string };

export interface RequirementCode {
  operation: 'modified' | 'removed';
  capability: string;
  requirement: string;
  /**
   * Most specific first. For a modified requirement, the functions that its scenarios execute, except those that nearly
   * all scenarios do. For a removed one, those that only the scenarios of removed requirements execute, and that no
   * other application code refers to.
   */
  functions: NamedLocation[];
  /** For a removed requirement: the functions that only removed requirements execute, but that other code refers to. */
  referencedFunctions?: (NamedLocation & { reference: Location })[];
  /** For a removed requirement: the number of remaining scenarios that may execute its functions unnoticed. */
  unmeasuredCount?: number;
}

/** The most test cases that run only to be recorded. */
const MAX_EXTRA_RUN_COUNT = 20;

/** Runs the `testCases` that the map lacks, if they are few. They are in the main specs, so `spec test` has run them too. */
async function recordMissingTestCases(context: ProjectContext, testCases: readonly TestCase[]): Promise<void> {
  const { entries } = readCoverageMap(context);
  const missing = testCases.filter((testCase) => !listCoverageKeys(testCase).every((key) => entries.has(key)));
  if (missing.length > 0 && missing.length <= MAX_EXTRA_RUN_COUNT) await runForCoverage(context, missing);
}

const toNamedLocation = ({ file, line, name }: NamedLocation): NamedLocation => ({ file, line, name });

function listParticularFunctions(index: CoverageIndex, scenarios: readonly TracedScenario[]): ExecutedFunction[] {
  const functions = index.listFunctions(scenarios).filter(({ isSetup }) => !isSetup);
  return functions.every(({ isShared }) => isShared) ? functions : functions.filter(({ isShared }) => !isShared);
}

/** `runResult` is the run of `suite` that has just ended. Coverage of any age is used. */
export async function listRequirementCode(
  context: ProjectContext,
  change: StoredChange,
  suite: Suite,
  runResult: RunResult,
): Promise<RequirementCode[]> {
  const requirements = [...(getChangeResult(suite.mergeResult, change)?.effects ?? [])].flatMap(
    ([capability, effects]) =>
      effects.flatMap(({ operation, name, before }) =>
        before && (operation === 'MODIFIED' || operation === 'REMOVED')
          ? {
              capability,
              requirement: name,
              isRemoved: operation === 'REMOVED',
              mainKey: getRequirementKey({ capability, requirement: before.requirement.name, scenario: '' }),
            }
          : [],
      ),
  );
  if (requirements.length === 0) return [];
  const mainSuite = createSuite(context, 'none');
  const mainKeys = new Set(requirements.map(({ mainKey }) => mainKey));
  const mainTestCases = [...mainSuite.testCases, ...mainSuite.supersededTestCases].filter((testCase) =>
    mainKeys.has(getRequirementKey(getScenarioName(testCase))),
  );
  // Steps that do not load would only record a failure.
  if (runResult.runErrors.length === 0) await recordMissingTestCases(context, mainTestCases);

  const currentScenarios = toTracedScenarios([...suite.testCases, ...suite.supersededTestCases]);
  // A scenario that the change repeats unchanged must not count twice.
  const currentKeys = new Set(currentScenarios.map(({ coverageKeys }) => coverageKeys.join()));
  const removedKeys = new Set(requirements.flatMap(({ isRemoved, mainKey }) => (isRemoved ? mainKey : [])));
  const isRemoved = (scenario: TracedScenario): boolean => removedKeys.has(getRequirementKey(scenario));
  const mainScenarios = toTracedScenarios(mainTestCases).filter(
    (scenario) => isRemoved(scenario) || !currentKeys.has(scenario.coverageKeys.join()),
  );
  const index = createCoverageIndex(context, [...currentScenarios, ...mainScenarios]);
  const [currentByKey, mainByKey] = [currentScenarios, mainScenarios].map((scenarios) =>
    Map.groupBy(scenarios, getRequirementKey),
  );
  const removedScenarios = new Set(mainScenarios.filter(isRemoved));
  const isUsedOnlyByRemoved = ({ file, functionIndex }: ExecutedFunction): boolean =>
    index.listFunctionScenarios(file, functionIndex).every(({ scenario }) => removedScenarios.has(scenario));
  // A scenario that fails stops early, and may need more code once it passes.
  const failedKeys = new Set(runResult.results.filter(isFailure).flatMap(({ testCase }) => listCoverageKeys(testCase)));
  const unmeasuredCount = currentScenarios.filter(
    (scenario) =>
      !index.getMeasurement(scenario).isMeasured || scenario.coverageKeys.some((key) => failedKeys.has(key)),
  ).length;

  const removedFunctionsByKey = new Map(
    Array.from(removedKeys, (key) => [
      key,
      index
        .listFunctions(mainByKey?.get(key) ?? [])
        .filter((candidate) => !candidate.isAnonymous && isUsedOnlyByRemoved(candidate)),
    ]),
  );
  const references = await findRemainingReferences(
    context,
    index,
    [...removedFunctionsByKey.values()].flat(),
    createApplicationFilePredicate(context, [...currentScenarios, ...mainScenarios]),
  );

  return requirements.flatMap(({ capability, requirement, isRemoved: isRemoval, mainKey }): RequirementCode[] => {
    const scenarios = mainByKey?.get(mainKey) ?? [];
    const newScenarios = currentByKey?.get(getRequirementKey({ capability, requirement, scenario: '' })) ?? [];
    const functions = isRemoval
      ? (removedFunctionsByKey.get(mainKey) ?? [])
      : listParticularFunctions(index, [...scenarios, ...newScenarios]);
    if (functions.length === 0) return [];
    const referencedFunctions = functions.flatMap((candidate) => {
      const reference = references.get(candidate);
      return reference ? { ...toNamedLocation(candidate), reference } : [];
    });
    return [
      {
        operation: isRemoval ? 'removed' : 'modified',
        capability,
        requirement,
        functions: functions.filter((candidate) => !references.has(candidate)).map(toNamedLocation),
        referencedFunctions: referencedFunctions.length > 0 ? referencedFunctions : undefined,
        unmeasuredCount: isRemoval ? unmeasuredCount : undefined,
      },
    ];
  });
}
