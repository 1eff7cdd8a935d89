// The first sensitivity rule: a new or changed scenario executes, imports or reads application code.

import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { createError, createWarning, type Diagnostic, formatLocation } from '@specsource/core/model/diagnostic';
import { truncateList } from '@specsource/core/model/names';
import type { Suite } from '@specsource/core/testing/build-suite';
import { isPassed, type RunResult, type TestResult } from '@specsource/core/testing/test-result';
import { ApplicationUsageAnalyzer } from '../coverage/application-usage.ts';
import { readCoverageMap } from '../execution/coverage-store.ts';
import type { Fingerprint } from '../execution/fingerprint.ts';
import { createLastResultLookup, isCurrentPass } from '../execution/result-store.ts';
import { listThenUsages } from '../mutation/list-then-usages.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import { getChangeResult } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { listCoverageKeys } from '../project/test-case-digest.ts';
import { listChangedScenariosWithTestCases } from './changed-scenarios.ts';
import { type ChangedScenario, selectOverriddenScenarios } from './sensitivity-overrides.ts';

export const NO_APPLICATION_CODE = 'no-application-code';

export interface ApplicationUsageResult {
  /** An error for each scenario that uses no application code, or a warning if a person has overridden the rule. */
  diagnostics: Diagnostic[];
  /** The scenarios that break the rule, and for which a person has overridden it. */
  overridden: ChangedScenario[];
}

type CheckedResult = Pick<TestResult, 'testCase' | 'status' | 'definitions'>;

/** Lists the scenarios of `suite` that the merged ones of `changes` add or modify. */
export const listScenariosToCheck = (changes: readonly StoredChange[], suite: Suite): ChangedScenario[] =>
  changes.flatMap((change) =>
    getChangeResult(suite.mergeResult, change)?.isMerged
      ? listChangedScenariosWithTestCases(change, suite).flatMap(({ testCases }) =>
          testCases.length > 0 ? { change, testCases } : [],
        )
      : [],
  );

function formatTestCode(context: ProjectContext, result: CheckedResult): string {
  const { link, scenario } = result.testCase;
  const definitions = link
    ? result.definitions
    : listThenUsages(context, [result]).flatMap(({ definition }) => definition ?? []);
  const locations = truncateList(3, [...new Set(definitions.map(formatLocation))]).join(', ');
  const noun = link ? 'test' : scenario.case ? 'case' : 'Then definition';
  return `its ${noun}${locations && `, at ${locations},`}`;
}

function createUsageError(context: ProjectContext, { change }: ChangedScenario, result: CheckedResult): Diagnostic {
  const { sourceScenario, spec, link } = result.testCase;
  const isArchived = change.getLock().receipt !== undefined;
  const linkCommand = `spec link ${quoteShellArgument(`${spec.capability}#${sourceScenario.name}`)} --reworded`;
  const override = isArchived
    ? link
      ? `runs: ${linkCommand}`
      : 'undoes the archive and runs "spec approve"'
    : `runs "spec approve ${quoteShellArgument(change.name)}" after reading the test`;
  return createError(
    NO_APPLICATION_CODE,
    `"${sourceScenario.name}" executes, imports and reads no application code, so ${formatTestCode(context, result)} passes whatever the application does.`,
    sourceScenario,
    `Move the logic into the application, and make the test call it and assert on its result. If the scenario is right as it is, a person ${override}.`,
  );
}

async function checkResults(
  context: ProjectContext,
  scenarios: readonly ChangedScenario[],
  results: readonly CheckedResult[],
  map: CoverageMap,
): Promise<ApplicationUsageResult> {
  const resultsByTestCase = new Map(results.map((result) => [result.testCase, result]));
  const analyzer = new ApplicationUsageAnalyzer(context, map, [...resultsByTestCase.keys()]);
  const violations = new Map<ChangedScenario, CheckedResult>();
  for (const scenario of scenarios) {
    const rows = scenario.testCases.flatMap((testCase) => resultsByTestCase.get(testCase) ?? []);
    // A test that fails stops early, so its coverage is no evidence.
    if (!rows[0] || !rows.every(isPassed)) continue;
    if ((await analyzer.classifyScenario(rows.map(({ testCase }) => testCase))) === 'none')
      violations.set(scenario, rows[0]);
  }
  const overridden = await selectOverriddenScenarios(context, [...violations.keys()]);
  return {
    overridden: [...overridden],
    diagnostics: Array.from(violations, ([scenario, result]) =>
      overridden.has(scenario)
        ? createWarning(
            NO_APPLICATION_CODE,
            `"${result.testCase.sourceScenario.name}" uses no application code, and a person has approved that.`,
            result.testCase.sourceScenario,
          )
        : createUsageError(context, scenario, result),
    ),
  };
}

/** Applies the rule to those of `scenarios` that passed in `runResult`. */
export const checkApplicationUsage = async (
  context: ProjectContext,
  scenarios: readonly ChangedScenario[],
  { results, coverage }: RunResult,
): Promise<ApplicationUsageResult> =>
  coverage && scenarios.length > 0
    ? checkResults(context, scenarios, results, coverage)
    : { diagnostics: [], overridden: [] };

/** Applies the rule to the scenarios of `changes` whose stored result is a pass on the current code. It runs nothing. */
export async function checkStoredApplicationUsage(
  context: ProjectContext,
  changes: readonly StoredChange[],
  suite: Suite,
  getFingerprint: () => Promise<Fingerprint>,
): Promise<ApplicationUsageResult> {
  const scenarios = listScenariosToCheck(changes, suite);
  if (scenarios.length === 0) return { diagnostics: [], overridden: [] };
  const fingerprint = await getFingerprint();
  const [map, getLastResult] = [readCoverageMap(context), createLastResultLookup(context, fingerprint)];
  const results = scenarios
    .flatMap(({ testCases }) => testCases)
    .map((testCase): CheckedResult => {
      const lastResult = getLastResult(testCase);
      const { storedResult } = lastResult;
      const isRecorded = (key: string): boolean => map.entries.get(key)?.treeDigest === fingerprint.treeDigest;
      return storedResult && isCurrentPass(lastResult) && listCoverageKeys(testCase).every(isRecorded)
        ? { testCase, status: storedResult.status, definitions: storedResult.definitions }
        : { testCase, status: 'unknown', definitions: [] };
    });
  return checkResults(context, scenarios, results, map);
}
