import { getScenarioSemanticKey } from '@specsource/core/policy/verification/scenario-digests';
import type { TestRef } from '@specsource/core/testing/links/links-file';
import { getTestFile } from '@specsource/core/testing/links/test-report';
import type { TestCase } from '@specsource/core/testing/test-case';
import { computeDigest } from '../platform/digest.ts';

/** The `link` of a test case as it is serialized into the digest. The key order affects the digest. */
interface TestCaseLinkRecord {
  tests: { runner: string; id: string }[];
  wording: string;
  isSuspect: boolean;
}

const toTestCaseLinkRecord = (link: NonNullable<TestCase['link']>): TestCaseLinkRecord => ({
  tests: link.tests.map((test) => ({ runner: test.runner, id: test.id })),
  wording: link.wordingDigest,
  isSuspect: link.isSuspect,
});

export const getTestCaseKey = ({ spec, requirement, name }: TestCase): string =>
  JSON.stringify([spec.capability, requirement?.name, name]);

/**
 * Identifies a test case by its content, including its contracts. The digest does not depend on the file path, so
 * archiving a change preserves it.
 */
export const computeTestCaseDigest = (testCase: TestCase): string =>
  computeDigest(
    getTestCaseKey(testCase) +
      getScenarioSemanticKey(testCase) +
      (testCase.link ? JSON.stringify(toTestCaseLinkRecord(testCase.link)) : ''),
  );

/** Returns the key under which the coverage map has a test of a runner in `acceptance.runners`. */
export const getLinkedTestCoverageKey = ({ runner, id }: TestRef): string => JSON.stringify([runner, id]);

export const isLinkedTestCoverageKey = (key: string): boolean => key.startsWith('[');

/** Lists the files of the linked tests among `coverageKeys`. Only one key of each file is parsed. */
export function listLinkedTestFiles(coverageKeys: readonly string[]): string[] {
  const keysByPrefix = new Map<string, string>();
  for (const key of coverageKeys) if (isLinkedTestCoverageKey(key)) keysByPrefix.set(getTestFile(key), key);
  return Array.from(keysByPrefix.values(), (key) => getTestFile((JSON.parse(key) as [string, string])[1]));
}

/** Lists the keys of the entries in the coverage map that together are the coverage of `testCase`. */
export const listCoverageKeys = (testCase: TestCase): string[] =>
  testCase.link?.tests.map(getLinkedTestCoverageKey) ?? [computeTestCaseDigest(testCase)];
