import { combineLinkedResults, splitLinkedTestCase } from '@specsource/core/testing/evaluate-linked-scenario';
import type { TestCase } from '@specsource/core/testing/test-case';
import { combineRunResults, createTestResult, type RunResult } from '@specsource/core/testing/test-result';
import type { ProjectContext } from '../project/project-context.ts';
import { listLinkedRunners } from '../runners/adapters/registry.ts';
import type { RunOptions } from '../runners/runner.ts';
import { openSession } from '../runners/session.ts';

async function runWithRunner(
  context: ProjectContext,
  name: string,
  testCases: TestCase[],
  options: RunOptions,
): Promise<RunResult> {
  const runner = listLinkedRunners(context).find((candidate) => candidate.name === name);
  if (!runner) {
    const results = testCases.map((testCase) =>
      createTestResult(
        testCase,
        'missing',
        `${testCase.link?.tests[0]?.id}\nacceptance.runners has no runner "${name}".`,
      ),
    );
    return { results, runErrors: [], definitions: [], output: '' };
  }
  await using session = openSession(context, runner);
  return await session.runTests(testCases, options);
}

/** Runs the tests linked to `testCases`, with one session for each runner. A scenario may have tests in several. */
export async function runLinkedTestCases(
  context: ProjectContext,
  testCases: readonly TestCase[],
  options: RunOptions,
): Promise<RunResult> {
  const partsByTestCase = new Map(testCases.map((testCase) => [testCase, splitLinkedTestCase(testCase)]));
  const allParts = [...partsByTestCase.values()].flat();
  const runResults: RunResult[] = [];
  for (const [name, parts] of Map.groupBy(allParts, ({ link }) => link?.tests[0]?.runner ?? ''))
    runResults.push(await runWithRunner(context, name, parts, options));
  const runResult = combineRunResults(allParts, runResults);
  const resultsByPart = new Map(runResult.results.map((result) => [result.testCase, result]));
  const results = [...partsByTestCase].map(([testCase, parts]) =>
    combineLinkedResults(
      testCase,
      parts.flatMap((part) => resultsByPart.get(part) ?? []),
    ),
  );
  return { ...runResult, results };
}
