// Checks that each runner starts, without running any test.

import type { Diagnostic } from '@specsource/core/model/diagnostic';
import type { Suite } from '@specsource/core/testing/build-suite';
import { mapConcurrently } from '../platform/processes/run-process.ts';
import { getCpuCount } from '../platform/processes/temp-directory.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { getScenarioRunner, getTestCaseKind, listLinkedRunners, SCENARIO_KINDS } from '../runners/adapters/registry.ts';
import { openSession } from '../runners/session.ts';

export interface RunnerHealth {
  name: string;
  canStart: boolean;
}

/** Checks each runner that the project uses, and appends the errors to `diagnostics`. */
export async function checkRunners(
  context: ProjectContext,
  { testCases }: Suite,
  diagnostics: Diagnostic[],
): Promise<RunnerHealth[]> {
  const testCasesByKind = Map.groupBy(testCases, getTestCaseKind);
  const checks = [
    ...SCENARIO_KINDS.map((kind) => [getScenarioRunner(context, kind), testCasesByKind.get(kind)] as const),
    ...listLinkedRunners(context).map((runner) => [runner] as const),
  ];
  const results = await mapConcurrently(checks, getCpuCount(), async ([runner, runnerTestCases = []]) => {
    await using session = openSession(context, runner);
    return { name: runner.name, errors: await session.checkAvailability(runnerTestCases) };
  });
  diagnostics.push(...results.flatMap(({ errors = [] }) => errors));
  return results.flatMap(({ name, errors }) => (errors ? { name, canStart: errors.length === 0 } : []));
}
