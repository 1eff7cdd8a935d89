// Matches the test arguments of `spec link` to listed tests, in time that is linear in the size of both.

import { memoize, once } from '../../model/collections.ts';
import type { TestRef } from './links-file.ts';
import {
  NATIVE_ID_FORMATS,
  type NativeIdFormat,
  normalizeSeparators,
  parseQualifiedTestId,
} from './native-test-ids.ts';
import { createTestPathResolver, type TestFileSource } from './resolve-test-files.ts';
import { getTestFile, TEST_ID_SEPARATOR } from './test-report.ts';

export interface MatchableTest extends TestRef {
  testFile: string;
  /** The ids of the rows of a parameterized test, if they differ from `id`. */
  aliases: readonly string[];
  /** Set on an entry for one alias: the `id` of its test. */
  parentId?: string;
}

export interface MatchOptions extends Pick<TestFileSource, 'root' | 'directories'> {
  /** Maps the name of each runner to its key in `NATIVE_ID_FORMATS`. */
  formatNames: ReadonlyMap<string, string>;
}

export interface TestMatch {
  /** Empty if no test matches. More than one test makes the query ambiguous. */
  tests: TestRef[];
  /** Whether the query is a whole id, in the stored or the native form, rather than a substring. */
  isWholeId: boolean;
}

/** A link to one row requires that row to exist and all rows to pass. */
const listRows = (tests: readonly MatchableTest[]): MatchableTest[] =>
  tests.flatMap((test) => test.aliases.map((id) => ({ ...test, id, testFile: getTestFile(id), parentId: test.id })));

/** A test and one of its own aliases do not make a query ambiguous. */
function removeRedundantAliases(tests: readonly MatchableTest[]): MatchableTest[] {
  const ids = new Set(tests.map(({ id }) => id));
  return tests.filter(({ parentId }) => parentId === undefined || !ids.has(parentId));
}

/** Of several tests with one id, keeps the first. */
function indexById(tests: readonly MatchableTest[]): Map<string, MatchableTest> {
  const testsById = new Map<string, MatchableTest>();
  for (const test of tests) testsById.getOrInsert(test.id, test);
  return testsById;
}

const getTitle = ({ id, testFile }: MatchableTest): string =>
  normalizeSeparators(id.slice(testFile.length + TEST_ID_SEPARATOR.length));

const findFirstNonEmpty = <Item>(lists: readonly (Item[] | undefined)[]): Item[] =>
  lists.find((list) => list !== undefined && list.length > 0) ?? [];

/** Returns a function that finds the tests of a native id that starts with a file. */
function createQualifiedIdLookup(
  tests: readonly MatchableTest[],
  options: MatchOptions,
): (query: string) => MatchableTest[] {
  const testsByFile = Map.groupBy(tests, ({ testFile }) => testFile);
  const getTestsByTitle = memoize((file: string) => Map.groupBy(testsByFile.get(file) ?? [], getTitle));
  const resolvePath = createTestPathResolver({
    ...options,
    isFile: (file) => testsByFile.has(file),
    files: [...testsByFile.keys()],
  });
  return (query) => {
    const id = parseQualifiedTestId(query);
    if (!id) return [];
    const { files } = resolvePath(id);
    return findFirstNonEmpty(id.titles.map((title) => files.flatMap((file) => getTestsByTitle(file).get(title) ?? [])));
  };
}

/** Returns a function that finds the tests of a native id that has no file, in the form that `format` describes. */
function createNativeIdLookup(
  tests: readonly MatchableTest[],
  format: NativeIdFormat,
): (query: string) => MatchableTest[] {
  const [primaryIndex, secondaryIndex] = [new Map<string, MatchableTest[]>(), new Map<string, MatchableTest[]>()];
  for (const test of tests)
    for (const [index, key] of format.listTestKeys(getTitle(test), test.testFile).entries())
      (index === 0 ? primaryIndex : secondaryIndex).getOrInsert(key, []).push(test);
  return (query) =>
    findFirstNonEmpty(format.listQueryKeys(query).flatMap((key) => [primaryIndex.get(key), secondaryIndex.get(key)]));
}

/** Maps each of `substrings` to the tests whose ids contain it, with one pass over the ids for all of them. */
function findBySubstrings(
  tests: readonly MatchableTest[],
  substrings: readonly string[],
): Map<string, MatchableTest[]> {
  const matches = new Map(substrings.map((substring): [string, MatchableTest[]] => [substring, []]));
  const prefixLength = substrings.reduce((minimum, { length }) => Math.min(minimum, length), Infinity);
  const lengthsByPrefix = new Map<string, Set<number>>();
  for (const substring of substrings)
    lengthsByPrefix.getOrInsert(substring.slice(0, prefixLength), new Set()).add(substring.length);
  for (const test of tests)
    for (let start = 0; start + prefixLength <= test.id.length; start++)
      for (const length of lengthsByPrefix.get(test.id.slice(start, start + prefixLength)) ?? []) {
        const matchingTests = matches.get(test.id.slice(start, start + length));
        if (matchingTests && matchingTests.at(-1) !== test) matchingTests.push(test);
      }
  return matches;
}

/** Lists `query`, and its form with the separators of a stored id. A blank query matches nothing. */
function listSubstrings(query: string): string[] {
  if (query.trim() === '') return [];
  const id = parseQualifiedTestId(query);
  return [
    query,
    id
      ? id.file.replace(/^\.\//, '') + TEST_ID_SEPARATOR + id.titles[0]
      : normalizeSeparators(query).replaceAll('::', TEST_ID_SEPARATOR),
  ];
}

/**
 * Matches each of `queries` as a stored id, then as a native id, then as a substring of a test's id, and last as a
 * substring of a row's id. The first step that finds a test decides.
 */
export function matchTests(
  listedTests: readonly MatchableTest[],
  queries: readonly string[],
  options: MatchOptions,
): Map<string, TestMatch> {
  const testsById = indexById([...listedTests, ...listRows(listedTests)]);
  const tests = [...testsById.values()];
  const getQualifiedIdLookup = once(() => createQualifiedIdLookup(tests, options));
  const getNativeIdLookups = once(() =>
    [...Map.groupBy(tests, ({ runner }) => NATIVE_ID_FORMATS[options.formatNames.get(runner) ?? ''])].flatMap(
      ([format, group]) => (format ? [createNativeIdLookup(group, format)] : []),
    ),
  );
  const findByWholeId = (query: string): MatchableTest[] => {
    const exactTest = testsById.get(query);
    if (exactTest) return [exactTest];
    const nativeId = query.trim();
    const qualifiedTests = getQualifiedIdLookup()(nativeId);
    return qualifiedTests.length > 0
      ? qualifiedTests
      : getNativeIdLookups().flatMap((findTests) => findTests(nativeId));
  };
  const wholeIdMatches = new Map(queries.map((query) => [query, removeRedundantAliases(findByWholeId(query))]));
  const substrings = queries.filter((query) => wholeIdMatches.get(query)?.length === 0).flatMap(listSubstrings);
  const substringMatches = [listedTests, listRows(listedTests)].map((group) => findBySubstrings(group, substrings));
  const findBySubstring = (query: string): MatchableTest[] =>
    findFirstNonEmpty(
      listSubstrings(query).flatMap((substring) => substringMatches.map((matches) => matches.get(substring))),
    );
  return new Map(
    [...wholeIdMatches].map(([query, wholeIdTests]) => {
      const isWholeId = wholeIdTests.length > 0;
      return [query, { tests: [...indexById(isWholeId ? wholeIdTests : findBySubstring(query)).values()], isWholeId }];
    }),
  );
}
