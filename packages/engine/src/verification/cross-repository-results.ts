// A change to a store may need proof from several repositories. Each one provides a result file in the shard format.

import type { Receipt } from '@specsource/core/config/lock-file';
import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { getMainSpecPath } from '@specsource/core/model/project-paths';
import { listScenarios, mayHaveRunnableScenarios } from '@specsource/core/model/spec-model';
import type { Suite } from '@specsource/core/testing/build-suite';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { RunResult } from '@specsource/core/testing/test-result';
import { runAcceptanceChecks } from '../execution/acceptance-checks.ts';
import { computeShardFingerprint } from '../execution/shard-fingerprint.ts';
import { computeTestCaseIds, readShardResult } from '../execution/shard-results.ts';
import { throwIfErrors } from '../platform/operation-error.ts';
import { quoteShellArgument } from '../platform/shell-quoting.ts';
import { getChangeResult, getHeadCommit } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { listChangedScenariosWithTestCases } from './changed-scenarios.ts';
import { checkSealedTests } from './sealed-files.ts';
import { checkApprovalAndSeal } from './verify-approval-and-seal.ts';
import { verifySensitivity } from './verify-sensitivity.ts';

export type ProvingRepository = NonNullable<Receipt['provedBy']>[number];

/** Lists the test cases in the capabilities of `changes` that other repositories must run. */
const listCrossRepositoryTestCases = (
  changes: readonly StoredChange[],
  { crossRepositoryTestCases }: Suite,
): TestCase[] =>
  crossRepositoryTestCases.filter(({ spec }) =>
    changes.some(({ capabilities }) => capabilities.includes(spec.capability)),
  );

function formatResultFileHint(changes: readonly StoredChange[], testCase: TestCase): string {
  const quotedName = quoteShellArgument(
    changes.find(({ capabilities }) => capabilities.includes(testCase.spec.capability))?.name ?? '',
  );
  return `In the repository that proves "${testCase.spec.capability}", run: spec test ${quotedName} --json > ../result.json. Then add "--results <that file>" to the archive.`;
}

/** Warns that archiving `change` will require a result file from another repository. */
export function createCrossRepositoryWarnings(change: StoredChange, suite: Suite): Diagnostic[] {
  const firstTestCases = [
    ...Map.groupBy(listCrossRepositoryTestCases([change], suite), ({ spec }) => spec.capability).values(),
  ].flatMap((group) => group.slice(0, 1));
  return firstTestCases.map((testCase) =>
    createWarning(
      'proved-elsewhere',
      `"${testCase.spec.capability}" is for another repository to prove.`,
      testCase,
      formatResultFileHint([change], testCase),
    ),
  );
}

export interface CrossRepositoryProof {
  provingRepositories: ProvingRepository[];
  passedCount: number;
  /** The number of prose, manual and skipped scenarios in the capabilities that the changes modify. */
  unprovedCount: number;
  /** Lists the new scenarios of `change` that no result file marks as able to fail. */
  listNeverFailed(change: StoredChange): string[];
}

/**
 * Throws unless `resultFiles` show a pass, at the current wording, for every scenario that another repository must
 * prove.
 */
export function requireCrossRepositoryProof(
  context: ProjectContext,
  changes: readonly StoredChange[],
  suite: Suite,
  resultFiles: readonly string[],
): CrossRepositoryProof {
  const ids = computeTestCaseIds(listCrossRepositoryTestCases(changes, suite));
  const requiredIds = new Set(ids.values());
  const results = resultFiles.map((file) => ({ file, ...readShardResult(context, file) }));
  throwIfErrors(
    results.flatMap(({ ok, file, scenarios }) => {
      const failedScenario = scenarios.find(({ status, isExcused }) => status !== 'passed' && !isExcused);
      const message = `This result is failing${failedScenario ? `: "${failedScenario.name}" is ${failedScenario.status}` : ''}.`;
      return ok && !failedScenario
        ? []
        : createError(
            'red-suite',
            message,
            getFileLocation(file),
            'Make it pass in that repository, and run it again.',
          );
    }),
  );
  const reportedScenarios = results.flatMap(({ scenarios }) => scenarios);
  const [reportedIds, reportedNames] = [
    new Set(reportedScenarios.map(({ id }) => id)),
    new Set(reportedScenarios.map(({ capability, name }) => `${capability}#${name}`)),
  ];
  const isReworded = ({ spec, name }: TestCase): boolean => reportedNames.has(`${spec.capability}#${name}`);
  const missingTestCases = [...ids].flatMap(([testCase, id]) => (reportedIds.has(id) ? [] : testCase));
  throwIfErrors(
    [...Map.groupBy(missingTestCases, ({ spec }) => spec.capability).values()].map((group) => {
      const testCase = group.find(isReworded) ?? (group[0] as TestCase);
      const detail = isReworded(testCase)
        ? 'has different wording in the result file'
        : 'is for another repository to prove, and no result has it';
      return createError(
        'proved-elsewhere',
        `"${testCase.name}" ${detail}.`,
        testCase,
        formatResultFileHint(changes, testCase),
      );
    }),
  );
  throwIfErrors(
    changes.flatMap((change) => {
      const verifiedIds = new Set(
        results.flatMap(({ vouched, scenarios }) =>
          vouched?.includes(change.name) ? scenarios.map(({ id }) => id) : [],
        ),
      );
      const testCase = listCrossRepositoryTestCases([change], suite).find(
        (candidate) => !verifiedIds.has(ids.get(candidate) ?? ''),
      );
      return testCase
        ? createError(
            'proved-elsewhere',
            `The result that has "${testCase.name}" was not made for "${change.name}".`,
            testCase,
            formatResultFileHint([change], testCase),
          )
        : [];
    }),
  );
  const passedIds = new Set(
    reportedScenarios.flatMap(({ id, status }) => (status === 'passed' && requiredIds.has(id) ? id : [])),
  );
  const executableScenarios = new Set([...ids.keys()].map(({ sourceScenario }) => sourceScenario));
  const crossRepositoryScenarios = suite.crossRepositoryCapabilities
    .filter((capability) => changes.some(({ capabilities }) => capabilities.includes(capability)))
    .flatMap((capability) => suite.mergeResult.getSpec(capability) ?? [])
    .flatMap(listScenarios);
  const usedResults = results.filter(({ scenarios }) => scenarios.some(({ id }) => requiredIds.has(id)));
  const provingRepositories = usedResults.map(({ repository, file, commit, tree }) => ({
    repository: repository ?? file,
    commit,
    uncommitted: Boolean(tree?.uncommitted.length) || undefined,
  }));
  const canFailIds = new Set(usedResults.flatMap((result) => result.canFail ?? []));
  const crossRepositorySuite = { ...suite, testCases: [...ids.keys()], crossRepositoryCapabilities: [] };
  return {
    provingRepositories: [
      ...new Map(
        provingRepositories.map((provingRepository) => [JSON.stringify(provingRepository), provingRepository]),
      ).values(),
    ],
    passedCount: passedIds.size,
    unprovedCount:
      ids.size -
      passedIds.size +
      crossRepositoryScenarios.filter(({ scenario }) => !executableScenarios.has(scenario)).length,
    listNeverFailed: (change) =>
      listChangedScenariosWithTestCases(change, crossRepositorySuite).flatMap(({ record, testCases }) =>
        testCases.length === 0 || testCases.some((testCase) => canFailIds.has(ids.get(testCase) ?? ''))
          ? []
          : record.scenario,
      ),
  };
}

/** Whether `change` has executable scenarios or links in a capability that another repository proves. */
export const spansRepositories = ({ provesCapability, tree }: ProjectContext, change: StoredChange): boolean =>
  change.capabilities.some(
    (capability) =>
      !provesCapability(capability) &&
      (mayHaveRunnableScenarios(change.getDelta(capability)) ||
        [getMainSpecPath(capability), change.getDeltaPath(capability)].some(
          (file) => tree.getLinksFile(file).links.length > 0,
        ) ||
        [tree.getMainSpec(capability) ?? []].flat().some(mayHaveRunnableScenarios)),
  );

/**
 * Lists the change `changeName` or, without it, the merged changes of the suite that another repository may archive.
 */
export const listChangesToVerify = (
  context: ProjectContext,
  { mergeResult }: Suite,
  changeName: string | undefined,
): StoredChange[] =>
  changeName === undefined
    ? mergeResult.results.flatMap((result) =>
        result.isMerged && spansRepositories(context, result.change as StoredChange)
          ? (result.change as StoredChange)
          : [],
      )
    : [context.changes.require(changeName)];

/**
 * Runs the checks that `archive` requires in addition to a passing run, because `archive` may run in another
 * repository.
 */
export async function verifyForCrossRepositoryArchive(
  context: ProjectContext,
  changes: readonly StoredChange[],
  suite: Suite,
  runResult: RunResult,
): Promise<{ canFail: TestCase[]; diagnostics: Diagnostic[] }> {
  const executedSuite = { ...suite, testCases: runResult.results.map(({ testCase }) => testCase) };
  const { diagnostics, neverFailed } = await verifySensitivity(context, changes, executedSuite, runResult);
  for (const change of changes)
    diagnostics.push(
      ...checkApprovalAndSeal(context, change, getChangeResult(suite.mergeResult, change)),
      ...(await checkSealedTests(context, change)),
    );
  return {
    canFail: changes.flatMap((change) =>
      listChangedScenariosWithTestCases(change, executedSuite).flatMap(({ record, testCases }) =>
        neverFailed.get(change)?.includes(record.scenario) ? [] : testCases,
      ),
    ),
    diagnostics: [...diagnostics, ...(await runAcceptanceChecks(context))],
  };
}

/** Describes this repository for the `provedBy` list of a receipt. */
export async function describeLocalRepository(
  context: ProjectContext,
  repositoryName: string,
): Promise<ProvingRepository> {
  const [commit, { uncommitted }] = await Promise.all([getHeadCommit(context), computeShardFingerprint(context)]);
  return { repository: repositoryName, commit, uncommitted: uncommitted.length > 0 || undefined };
}
