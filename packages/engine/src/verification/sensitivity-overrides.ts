// A person overrides the sensitivity rules for a scenario by approving its change after the scenario's tests are written,
// or by confirming its link. An earlier approval covers only the wording, or a project that requires approvals would have
// no sensitivity rules.

import type { Approval } from '@specsource/core/config/lock-file';
import { listNormalizedStatements } from '@specsource/core/policy/verification/normalized-statements';
import { TEST_ID_SEPARATOR } from '@specsource/core/testing/links/test-report';
import type { TestCase } from '@specsource/core/testing/test-case';
import { listThenUsages } from '../mutation/list-then-usages.ts';
import { computeDigest } from '../platform/digest.ts';
import type { ProjectContext } from '../project/project-context.ts';
import type { StoredChange } from '../project/stored-change.ts';
import { locateTests } from '../runners/linked/locate-tests.ts';

/** A scenario that a change adds or modifies, with the test cases of its rows. */
export interface ChangedScenario {
  change: StoredChange;
  testCases: TestCase[];
}

export const getScenarioTitle = ({ testCases }: ChangedScenario): string => testCases[0]?.sourceScenario.name ?? '';

/** Digests the linked tests or Then definitions of each scenario. The result is `undefined` if none is found. */
async function computeTestDigests(
  context: ProjectContext,
  scenarios: readonly ChangedScenario[],
): Promise<(string | undefined)[]> {
  const testCases = scenarios.flatMap((scenario) => scenario.testCases.slice(0, 1));
  const ids = testCases.flatMap(({ link }) => link?.tests.map(({ id }) => id) ?? []);
  const excerpts = await locateTests(
    context,
    ids.map((id) => ({ id, path: id.split(TEST_ID_SEPARATOR).slice(1) })),
  );
  const usagesByTestCase = Map.groupBy(
    listThenUsages(
      context,
      testCases.map((testCase) => ({ testCase, definitions: [] })),
    ),
    ({ testCase }) => testCase,
  );
  return scenarios.map(({ testCases: [testCase] }) => {
    const sources = [
      ...(testCase?.link?.tests ?? []).map(({ id }) => [id, excerpts.get(id)?.text.replace(/[\s'"`,;()]+/g, '')]),
      ...(usagesByTestCase.get(testCase as TestCase) ?? []).flatMap(({ definition, source }) =>
        definition && source ? [listNormalizedStatements(definition.file, source.text)] : [],
      ),
    ];
    return sources.length > 0 ? computeDigest(JSON.stringify(sources)).slice(0, 12) : undefined;
  });
}

/** Computes the `tests` of an approval of `scenarios`. It keeps the records of scenarios that another repository proves. */
export async function computeApprovedTests(
  context: ProjectContext,
  scenarios: readonly ChangedScenario[],
  previousApproval: Approval | undefined,
): Promise<Approval['tests']> {
  const digests = await computeTestDigests(context, scenarios);
  const records = [
    ...(previousApproval?.tests ?? []).filter(({ capability }) => !context.provesCapability(capability)),
    ...scenarios.flatMap(({ testCases: [testCase] }, index) => {
      const digest = digests[index];
      return testCase && digest
        ? { capability: testCase.spec.capability, scenario: testCase.sourceScenario.name, digest }
        : [];
    }),
  ];
  return records.length > 0 ? records : undefined;
}

/** Selects those of `scenarios` for which a person has overridden the sensitivity rules. */
export async function selectOverriddenScenarios(
  context: ProjectContext,
  scenarios: readonly ChangedScenario[],
): Promise<Set<ChangedScenario>> {
  const approvedScenarios = scenarios.filter(({ change }) => change.getLock().approval);
  const digests = await computeTestDigests(context, approvedScenarios);
  const isApproved = ({ change, testCases: [testCase] }: ChangedScenario, index: number): boolean => {
    const { approval, receipt } = change.getLock();
    const name = testCase?.sourceScenario.name ?? '';
    const records = (approval?.tests ?? []).filter(
      ({ capability, scenario }) => capability === testCase?.spec.capability && scenario === name,
    );
    return (
      receipt?.overridden?.includes(name) === true ||
      (records.length === 0 ? digests[index] === undefined : records.some(({ digest }) => digest === digests[index]))
    );
  };
  return new Set([
    ...approvedScenarios.filter(isApproved),
    ...scenarios.filter(({ testCases }) => testCases[0]?.link?.isConfirmed),
  ]);
}
