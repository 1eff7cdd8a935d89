import path from 'node:path';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { createError, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { stripBom } from '@specsource/core/model/source';
import type { TestCase } from '@specsource/core/testing/test-case';
import {
  createTestResult,
  isPassed,
  parseTestStatus,
  type RunResult,
  type TestResult,
} from '@specsource/core/testing/test-result';
import * as z from 'zod/mini';
import { computeDigest } from '../platform/digest.ts';
import { createOperationError } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { createSecretMasker } from '../project/secret-masker.ts';
import { computeTestCaseDigest, listCoverageKeys } from '../project/test-case-digest.ts';
import { decodeShardCoverage, mergeShardCoverage } from './shard-coverage.ts';
import { createFingerprintComparator } from './shard-fingerprint.ts';

/**
 * Computes an id for each test case from its content, including its contracts, and its ordinal among identical test
 * cases.
 */
export function computeTestCaseIds(testCases: readonly TestCase[]): Map<TestCase, string> {
  const occurrenceCounts = new Map<string, number>();
  return new Map(
    testCases.map((testCase) => {
      const testCaseDigest = computeTestCaseDigest(testCase);
      occurrenceCounts.set(testCaseDigest, (occurrenceCounts.get(testCaseDigest) ?? 0) + 1);
      return [testCase, computeDigest(`${testCaseDigest} ${occurrenceCounts.get(testCaseDigest)}`)];
    }),
  );
}

/** A shard result file, with the property names of its file format. */
type ShardRecord = z.output<ReturnType<typeof createShardRecordSchema>>;

export function readShardResult(context: ProjectContext, file: string): ShardRecord {
  const text = context.files.readGeneratedText(path.resolve(context.environment.cwd, file));
  const createResultError = (message: string): Error =>
    createOperationError(
      'invalid-result',
      message,
      'Each file must be the output of "spec test --shard i/n --json".',
      getFileLocation(file),
    );
  if (text === undefined) throw createResultError('The result file does not exist.');
  try {
    return createShardRecordSchema().parse(JSON.parse(stripBom(text)));
  } catch {
    throw createResultError('This file is not a valid shard result.');
  }
}

function createShardRecordSchema() {
  const step = z.object({ text: z.string(), file: z.string(), line: z.number() });
  const scenario = z.object({
    id: z.string(),
    name: z.string(),
    capability: z.optional(z.string()),
    status: z.string(),
    message: z.optional(z.string()),
    step: z.optional(step),
    isExcused: z.optional(z.boolean()),
    log: z.optional(z.string()),
  });
  return z.object({
    ok: z.boolean(),
    commit: z.optional(z.string()),
    repository: z.optional(z.string()),
    vouched: z.optional(z.array(z.string())),
    canFail: z.optional(z.array(z.string())),
    tree: z.optional(z.object({ digest: z.string(), env: z.optional(z.string()), uncommitted: z.array(z.string()) })),
    scenarios: z.array(scenario),
    coverage: z.optional(z.string()),
  });
}

function parseScenarioRecord(record: ShardRecord['scenarios'][number], testCase: TestCase): TestResult {
  const step = record.step && { text: record.step.text, file: record.step.file, line: record.step.line };
  return {
    ...createTestResult(testCase, parseTestStatus(record.status), record.message, step),
    isOptionalSkip: record.isExcused,
    log: record.log,
  };
}

/** Merges the shard results in `resultFiles`, and validates them against the current suite and working tree. */
export async function mergeShardResults(
  context: ProjectContext,
  ids: Map<TestCase, string>,
  testCases: readonly TestCase[],
  resultFiles: readonly string[],
): Promise<RunResult> {
  const testCasesById = new Map([...ids].map(([testCase, id]) => [id, testCase]));
  const testResults = new Map<TestCase, TestResult>();
  const runErrors: Diagnostic[] = [];
  const coverageMaps: CoverageMap[] = [];
  const coverageMapsByKey = new Map<string, CoverageMap>();
  const { maskResult } = createSecretMasker(context);
  const describeMismatch = await createFingerprintComparator(
    context,
    resultFiles.map((file) => path.resolve(context.environment.cwd, file)),
  );
  for (const file of resultFiles) {
    const { ok, scenarios, commit, tree, coverage } = readShardResult(context, file);
    const difference = tree ? describeMismatch(tree) : 'Its result has no "tree" digest.';
    const coverageMap = coverage && difference === undefined ? decodeShardCoverage(coverage) : undefined;
    if (coverageMap) coverageMaps.push(coverageMap);
    if (difference !== undefined) {
      const message =
        `This shard ran against different code or tests${commit ? `, at commit ${commit.slice(0, 7)}` : ''}. ${difference}`.trim();
      runErrors.push(
        createError(
          'other-code',
          message,
          getFileLocation(file),
          'Run every shard again, on this commit. Add build output and downloads to .gitignore.',
        ),
      );
    }
    if (!ok && scenarios.every(({ status, isExcused }) => status === 'passed' || isExcused))
      runErrors.push(
        createError(
          'run-failed',
          'This shard failed outside its scenarios.',
          getFileLocation(file),
          'See the diagnostics in its result file.',
        ),
      );
    for (const record of scenarios) {
      const testCase = testCasesById.get(record.id);
      const previousResult = testCase && testResults.get(testCase);
      if (!testCase)
        runErrors.push(
          createError(
            'other-spec',
            `This shard ran "${record.name}" against a different spec.`,
            getFileLocation(file),
            'Run every shard again, on this commit.',
          ),
        );
      // Another shard, such as one on another platform, may have run a test case that this shard skipped.
      else if (!previousResult || previousResult.isOptionalSkip || (isPassed(previousResult) && !record.isExcused)) {
        testResults.set(testCase, parseScenarioRecord(maskResult(record), testCase));
        if (coverageMap) for (const key of listCoverageKeys(testCase)) coverageMapsByKey.set(key, coverageMap);
      }
    }
  }
  return {
    results: testCases.map(
      (testCase) =>
        testResults.get(testCase) ?? createTestResult(testCase, 'missing', 'No shard result contains this scenario.'),
    ),
    runErrors,
    definitions: [],
    output: '',
    coverage: coverageMaps.length > 0 ? mergeShardCoverage(coverageMaps, coverageMapsByKey) : undefined,
  };
}
