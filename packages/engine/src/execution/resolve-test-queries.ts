// Resolves the test arguments of `spec link`, and lists no more tests than that requires.

import { isInsideProject } from '@specsource/core/config/schema-helpers';
import { memoize } from '@specsource/core/model/collections';
import { createError, type Diagnostic } from '@specsource/core/model/diagnostic';
import { findClosestName, truncateList } from '@specsource/core/model/names';
import type { TestRef } from '@specsource/core/testing/links/links-file';
import { type MatchOptions, matchTests, type TestMatch } from '@specsource/core/testing/links/match-tests';
import { getGoParentId, parseQualifiedTestId } from '@specsource/core/testing/links/native-test-ids';
import { createTestPathResolver } from '@specsource/core/testing/links/resolve-test-files';
import { getTestFile, TEST_ID_SEPARATOR } from '@specsource/core/testing/links/test-report';
import { listProjectFiles } from '../guard/working-tree.ts';
import { toPosixPath } from '../platform/directory-reader.ts';
import { createOperationError, NO_LOCATION, OperationError, readOrDefault } from '../platform/operation-error.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { listLinkedRunners } from '../runners/adapters/registry.ts';
import { type DiscoveredTests, listTests, readCachedTests, requireUsableListing } from './list-tests.ts';

export interface TestQueryResult {
  /** Returns the only test that `query` matches. Throws if there is none or more than one. */
  requireTest(query: string): TestRef;
  /** The ids of the listed tests and their rows. Includes each of `linkedIds` that exists, unless listing failed. */
  listedIds: ReadonlySet<string>;
  diagnostics: Diagnostic[];
}

interface MatchedListing extends DiscoveredTests {
  matches: Map<string, TestMatch>;
  listedIds: Set<string>;
}

/** The files that a query names. If `isExhaustive`, no other file can contain its test. */
interface QueryFiles {
  files: string[];
  isExhaustive: boolean;
}

function getMatchOptions(context: ProjectContext): MatchOptions {
  const runners = listLinkedRunners(context);
  return {
    root: toPosixPath(context.root),
    directories: [...new Set(runners.map(({ directory }) => directory))],
    formatNames: new Map(runners.map(({ name, setting }) => [name, setting.use ?? 'junit'])),
  };
}

async function createQueryFileResolver(
  context: ProjectContext,
  options: MatchOptions,
): Promise<(query: string) => QueryFiles> {
  const isFile = memoize(
    (file: string) => isInsideProject(file) && readOrDefault(() => context.files.isFile(file), false),
  );
  const resolvePath = createTestPathResolver({ ...options, isFile, files: await listProjectFiles(context) });
  return memoize((query: string) => {
    const id = parseQualifiedTestId(query.trim());
    const { files = [], isSuffixMatch = true } = id ? resolvePath(id) : {};
    // A stored id may have a path that resembles a project label. A path by itself is a substring of its tests' ids.
    const literalFile = getTestFile(query);
    return isSuffixMatch && isFile(literalFile)
      ? { files: [literalFile], isExhaustive: true }
      : { files, isExhaustive: !isSuffixMatch };
  });
}

function requireMatchedTest({ matches, tests, diagnostics }: MatchedListing, query: string): TestRef {
  const { tests: matchedTests = [], isWholeId } = matches.get(query) ?? {};
  if (matchedTests.length > 1) {
    const choices = truncateList(
      10,
      matchedTests.map(({ id }) => id),
    ).join('\n');
    throw createOperationError(
      'ambiguous-test',
      `${matchedTests.length} tests have "${query}" ${isWholeId ? 'as their name' : 'in their ids'}.`,
      `Use ${isWholeId ? '' : 'a longer part of '}one of these ids:\n${choices}`,
    );
  }
  if (matchedTests[0]) return matchedTests[0];
  const hasSeparator = query.includes(TEST_ID_SEPARATOR) || / › |::/.test(query);
  const nearest = findClosestName(
    query,
    tests.map(({ id, path }) => (hasSeparator ? id : (path.at(-1) ?? ''))),
  );
  const hint = `${nearest === undefined ? '' : `The nearest is "${nearest}". `}"spec link --list" shows them all.`;
  throw new OperationError([
    createError('unknown-test', `There is no test "${query}".`, NO_LOCATION, hint),
    ...diagnostics,
  ]);
}

const createMatchedListing = (
  listing: DiscoveredTests,
  queries: readonly string[],
  options: MatchOptions,
): MatchedListing => ({
  ...listing,
  matches: matchTests(listing.tests, queries, options),
  listedIds: new Set(listing.tests.flatMap(({ id, aliases }) => [id, ...aliases])),
});

/** Adds the Go subtests that `queries` and `linkedIds` name to `listing`. Only running their tests reveals them. */
async function addGoSubtests(
  context: ProjectContext,
  listing: MatchedListing,
  queries: readonly string[],
  linkedIds: readonly string[],
): Promise<MatchedListing> {
  const parentQueries = [...queries, ...linkedIds].flatMap((id) => getGoParentId(id.trim()) ?? []);
  if (parentQueries.length === 0) return listing;
  const options = getMatchOptions(context);
  const parentIds = [...matchTests(listing.tests, parentQueries, options).values()].flatMap(({ tests, isWholeId }) =>
    isWholeId ? tests.map(({ id }) => id) : [],
  );
  const { tests, diagnostics } = await listTests(context, [...new Set(parentIds.map(getTestFile))], parentIds);
  return createMatchedListing(
    { tests: [...listing.tests, ...tests], diagnostics: [...listing.diagnostics, ...diagnostics] },
    queries,
    options,
  );
}

/** Tries the cached listing, then the files that `queries` name, and last a complete listing. */
async function findMatchedListing(
  context: ProjectContext,
  queries: readonly string[],
  linkedIds: readonly string[],
): Promise<MatchedListing> {
  const options = getMatchOptions(context);
  const getQueryFiles = await createQueryFileResolver(context, options);
  const matchListing = (listing: DiscoveredTests): MatchedListing => createMatchedListing(listing, queries, options);
  const namedFiles = [
    ...new Set([...queries.flatMap((query) => getQueryFiles(query).files), ...linkedIds.map(getTestFile)]),
  ];

  // The cache only confirms a test. It never rejects a query, unlinks a test, or answers a whole id with a substring.
  const cachedTests = await readCachedTests(context);
  if (cachedTests) {
    const listing = matchListing({ tests: cachedTests, diagnostics: [] });
    const isConfirmed = ([query, { tests, isWholeId }]: [string, TestMatch]): boolean => {
      const { files } = getQueryFiles(query);
      return (
        tests.length === 1 && (files.length === 0 || (isWholeId && files.includes(getTestFile(tests[0]?.id ?? ''))))
      );
    };
    if (listing.matches.entries().every(isConfirmed) && linkedIds.every((id) => listing.listedIds.has(id)))
      return listing;
  }

  if (queries.every((query) => getQueryFiles(query).files.length > 0)) {
    const listing = matchListing(await listTests(context, namedFiles));
    if (listing.matches.entries().every(([query, { isWholeId }]) => isWholeId || getQueryFiles(query).isExhaustive))
      return listing;
  }

  // A runner may accept a file by its path that it does not find by itself, such as a git-ignored one.
  const { tests, diagnostics } = await listTests(context);
  const listedFiles = new Set([...tests.map(({ testFile }) => testFile), ...diagnostics.map(({ file }) => file)]);
  const unlistedFiles = namedFiles.filter((file) => !listedFiles.has(file) && getQueryFiles(file).isExhaustive);
  const extra = unlistedFiles.length > 0 ? await listTests(context, unlistedFiles) : { tests: [], diagnostics: [] };
  const uniqueDiagnostics = new Map(
    [...diagnostics, ...extra.diagnostics].map((entry) => [JSON.stringify(entry), entry]),
  );
  return matchListing({ tests: [...tests, ...extra.tests], diagnostics: [...uniqueDiagnostics.values()] });
}

/** Each of `queries` is a stored id, a native id or a substring. `linkedIds` are tests whose existence is checked. */
export async function resolveTestQueries(
  context: ProjectContext,
  queries: readonly string[],
  linkedIds: readonly string[],
): Promise<TestQueryResult> {
  const matchedListing = await addGoSubtests(
    context,
    await findMatchedListing(context, queries, linkedIds),
    queries,
    linkedIds,
  );
  const listing = { ...matchedListing, ...requireUsableListing(matchedListing) };
  return {
    requireTest: (query) => requireMatchedTest(listing, query),
    listedIds: listing.listedIds,
    diagnostics: listing.diagnostics,
  };
}
