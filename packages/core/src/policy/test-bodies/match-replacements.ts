import { getOwnDigest } from './test-bodies.ts';

export interface TestVersions {
  id: string;
  /** The digest of each known version of the test's body, or `undefined` for a version whose source was not found. */
  digests: readonly (string | undefined)[];
}

/**
 * Maps the id of each of `removedTests` to the one of `addedTests` that replaces it: a test with the same body, or else
 * one that `canReplace` accepts. An added test replaces at most one test.
 */
export function matchReplacements(
  removedTests: readonly TestVersions[],
  addedTests: readonly TestVersions[],
  canReplace: (removedTest: TestVersions, addedTest: TestVersions) => boolean,
): Map<string, string> {
  const listOwnDigests = ({ digests }: TestVersions): string[] =>
    digests.flatMap((digest) => (digest === undefined ? [] : getOwnDigest(digest)));
  const hasSameBody = (removedTest: TestVersions, addedTest: TestVersions): boolean =>
    listOwnDigests(removedTest).some((digest) => listOwnDigests(addedTest).includes(digest));
  const [replacements, candidates] = [new Map<string, string>(), new Set(addedTests)];
  for (const isMatch of [hasSameBody, canReplace])
    for (const removedTest of removedTests.filter(({ id }) => !replacements.has(id))) {
      const addedTest = candidates.values().find((candidate) => isMatch(removedTest, candidate));
      if (!addedTest) continue;
      candidates.delete(addedTest);
      replacements.set(removedTest.id, addedTest.id);
    }
  return replacements;
}
