// Adds to the coverage map without storing results, for tests that are not part of the suite.

import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import type { TestCase } from '@specsource/core/testing/test-case';
import type { RunResult } from '@specsource/core/testing/test-result';
import { withStateLock } from '../platform/writing/state-lock.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { recordBuildOutput } from './build-output.ts';
import { storeCoverage } from './coverage-store.ts';
import type { Fingerprint } from './fingerprint.ts';
import { getCurrentFingerprint } from './result-store.ts';
import { runTestCases } from './run-test-cases.ts';

export async function addCoverage(
  context: ProjectContext,
  coverage: CoverageMap | undefined,
  { treeDigest }: Fingerprint,
): Promise<void> {
  if (coverage?.entries.size)
    await withStateLock(context.files, context.environment, () => storeCoverage(context, coverage, treeDigest));
}

/** Runs `testCases` for their coverage alone, so a failure affects no stored result. */
export async function runForCoverage(context: ProjectContext, testCases: readonly TestCase[]): Promise<RunResult> {
  using _buildOutput = await recordBuildOutput(context);
  const fingerprint = await getCurrentFingerprint(context);
  const runResult = await runTestCases(context, testCases, { recordsCoverage: true });
  await addCoverage(context, runResult.coverage, fingerprint);
  return runResult;
}
