// A JUnit report identifies a scenario only by its name, and each runner formats that name differently.
import { memoize, once } from '../model/collections.ts';
import { getDefaultTitleKeyword, matchStepKeyword } from '../parser/gherkin-keywords.ts';
import type { TestCase } from './test-case.ts';

/** Normalizes a name by removing case, spaces and punctuation, which runners report differently. */
const normalizeTitle = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const getFeatureName = ({ spec }: TestCase): string => spec.feature?.name ?? spec.capability;

/** Assigns a title to each of `testCases`. Titles that would be ambiguous in a report get a numeric suffix. */
export function assignUniqueTitles(testCases: readonly TestCase[]): Map<TestCase, string> {
  const normalizeParentName = memoize(normalizeTitle);
  const testCasesByKey = Map.groupBy(testCases, (testCase) => normalizeTitle(testCase.name));
  return new Map(
    testCases.map((testCase, index) => {
      const [feature, rule] = [
        normalizeParentName(getFeatureName(testCase)),
        normalizeParentName(testCase.requirement?.name ?? ''),
      ];
      const isAmbiguous = (key: string): boolean =>
        key === '' ||
        ['', feature, rule, feature + rule].some((prefix) =>
          testCasesByKey.get(prefix + key)?.some((otherTestCase) => otherTestCase !== testCase),
        );
      let title = testCase.name.replace(/\s*\n\s*/g, ' ').trim();
      while (isAmbiguous(normalizeTitle(title))) title = `${title} (${index + 1})`.trim();
      return [testCase, title];
    }),
  );
}

/**
 * Lists the normalized prefixes that a runner may add to a title: the feature and rule names, with or without keywords.
 */
function listTitlePrefixes(testCase: TestCase): string[] {
  const { language } = testCase.spec;
  const listVariants = (kind: 'feature' | 'rule', name: string | undefined): string[] =>
    name === undefined
      ? ['']
      : ['', normalizeTitle(name), normalizeTitle(getDefaultTitleKeyword(kind, language) + name)];
  return listVariants('feature', getFeatureName(testCase)).flatMap((feature) =>
    listVariants('rule', testCase.requirement?.name).flatMap((rule) =>
      ['', getDefaultTitleKeyword('scenario', language), getDefaultTitleKeyword('scenarioOutline', language)].map(
        (keyword) => feature + rule + normalizeTitle(keyword),
      ),
    ),
  );
}

/**
 * Maps pytest-bdd's function names to test cases: "2 late votes" becomes `test_late_votes`, and duplicates are
 * numbered.
 */
function indexByPythonName(titles: ReadonlyMap<TestCase, string>): Map<string, TestCase> {
  const testCasesByName = new Map<string, TestCase>();
  for (const [testCase, title] of titles) {
    const stem = title
      .replaceAll(' ', '_')
      .replace(/[^\p{L}\p{N}_]/gu, '')
      .replace(/^\d+_*/, '')
      .toLowerCase();
    let name = `test_${stem}`;
    for (let suffixNumber = 1; testCasesByName.has(name); suffixNumber++) name = `test_${stem}_${suffixNumber}`;
    testCasesByName.set(name, testCase);
  }
  return testCasesByName;
}

/** The suffixes that runners add to the title of an Examples row, such as ` -- @1.2`. */
const ROW_SUFFIX_PATTERNS = [
  / -- @\d+\.\d+.*$/s,
  /( [-›>] Examples)? [-›>] (Example )?#\d+(\.\d+)?(: .*)?$/s,
  / - [^-]* - (Example )?#\d+\.\d+(: .*)?$/s,
  /\[[^[]*\]$/,
];

export interface TitleMatch {
  testCase: TestCase;
  /** Whether the reported test is a single step of the scenario, as with vitest-cucumber. */
  isStep: boolean;
}

/**
 * Returns a function that finds the test case for `reportedName`: a title, optionally prefixed with its feature and
 * rule.
 */
export function createTitleMatcher(
  titles: ReadonlyMap<TestCase, string>,
): (reportedName: string) => TitleMatch | undefined {
  const getTitleIndex = once(() => {
    const prefixes = new Map<object, string[]>();
    const qualifiedEntries = [...titles].flatMap(([testCase, title]) => {
      const parent = testCase.requirement ?? testCase.spec;
      if (!prefixes.has(parent)) prefixes.set(parent, listTitlePrefixes(testCase));
      const key = normalizeTitle(title);
      return (prefixes.get(parent) ?? []).map((prefix) => [prefix + key, testCase] as const);
    });
    return new Map([
      ...qualifiedEntries,
      ...[...titles].map(([testCase, title]) => [normalizeTitle(title), testCase] as const),
    ]);
  });
  const getPythonNameIndex = once(() => indexByPythonName(titles));
  const findTestCase = (name: string): TestCase | undefined =>
    name.startsWith('test_')
      ? (getPythonNameIndex().get(name) ??
        getTitleIndex().get(normalizeTitle(name)) ??
        getTitleIndex().get(normalizeTitle(name.slice(5))))
      : getTitleIndex().get(normalizeTitle(name));

  return (reportedName) => {
    const exactMatch = findTestCase(reportedName);
    if (exactMatch) return { testCase: exactMatch, isStep: false };
    if (reportedName.length > 2000) return undefined;
    for (const suffixPattern of ROW_SUFFIX_PATTERNS) {
      const testCase = findTestCase(reportedName.replace(suffixPattern, ''));
      if (testCase && testCase.scenario.examples.length > 0) return { testCase, isStep: false };
    }
    for (const { index } of reportedName.matchAll(/ > /g)) {
      const testCase = findTestCase(reportedName.slice(0, index));
      if (testCase && matchStepKeyword(reportedName.slice(index + 3), testCase.spec.language))
        return { testCase, isStep: true };
    }
    return undefined;
  };
}
