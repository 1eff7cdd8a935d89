// Most runners report a failed class, suite or file as an additional case.

import { memoize, memoizeWeak } from '../../../model/collections.ts';
import type { JUnitCase, JUnitSuite } from '../junit-xml.ts';
import type { HookFailure, HookFailureFinder } from './hook-failure.ts';
import { getClassOrSuiteName, getTitle } from './test-ids.ts';

/** The names of that case in Surefire, Gradle, unittest, Bun and gotestsum. */
const CLASS_FAILURE_PATTERN =
  /^(|(initialization|execution)Error|classMethod|(setUp|tearDown)(Class|Module).*|\(unnamed\)|TestMain)$/;
const JEST_FILE_FAILURE_PATTERN = /Test execution failure: could be caused by test hooks|^Test suite failed to run$/;

/** Lists `className` and each class, module or package that encloses it: `a`, `a.B` and `a.B$C` for `a.B$C`. */
const listEnclosingNames = (className: string): string[] => [
  ...[...className.matchAll(/[.$+]/g)].map(({ index }) => className.slice(0, index)),
  className,
];

function indexCases(
  cases: readonly JUnitCase[],
  listKeys: (testCase: JUnitCase) => string[],
): Map<string, JUnitCase[]> {
  const casesByKey = new Map<string, JUnitCase[]>();
  for (const testCase of cases) for (const key of listKeys(testCase)) casesByKey.getOrInsert(key, []).push(testCase);
  return casesByKey;
}

/** `cases` are those of all the reports of a run, because Gradle writes each nested class to a separate file. */
export function createContainerFailureFinder(cases: readonly JUnitCase[]): HookFailureFinder {
  const casesByClass = indexCases(cases, (testCase) => listEnclosingNames(getClassOrSuiteName(testCase)));
  const casesByFile = Map.groupBy(cases, ({ file }) => file);
  const listClassCases = (className: string): JUnitCase[] => casesByClass.get(className) ?? [];
  const hasTestMethods = memoize((className: string) =>
    listClassCases(className).some(
      (testCase) => testCase.className === className && !testCase.name.endsWith(className),
    ),
  );
  const indexByDescribeTitle = memoizeWeak((suite: JUnitSuite) =>
    indexCases(suite.cases, ({ name }) => name.split(' > ').slice(0, -1)),
  );

  /** jest-junit and mocha-junit-reporter also give an ordinary test the same `name` and `classname`. */
  const isNamedAfterClass = ({ name, suite }: JUnitCase, className: string): boolean =>
    name === className && (`${name}$`.startsWith(`${suite.name}$`) || hasTestMethods(className));

  function findClassFailure(failedCase: JUnitCase): HookFailure | undefined {
    const { name, file, suite } = failedCase;
    const className = /^(?:setUp|tearDown)\w+ \((.+)\)$/.exec(name)?.[1] ?? getClassOrSuiteName(failedCase);
    if (!CLASS_FAILURE_PATTERN.test(getTitle(name)) && !isNamedAfterClass(failedCase, className)) return undefined;
    // Surefire may write display names for nested classes, and the tests of an outer class into a nested one's suite.
    const scope = [
      ...listClassCases(className),
      ...(className === suite.name && !className.includes('$') ? suite.cases : []),
    ];
    const isFileFailure = file !== undefined && scope.every((testCase) => testCase === failedCase);
    return { scope: isFileFailure ? (casesByFile.get(file) ?? []) : scope, className };
  }

  /** vitest appends a case with the title of the failed `describe` block, without the titles of its ancestors. */
  function findDescribeFailure(failedCase: JUnitCase): HookFailure | undefined {
    const { name, className, suite } = failedCase;
    const scope = className === suite.name ? indexByDescribeTitle(suite).get(name) : undefined;
    if (!scope) return undefined;
    const isAfterTests =
      suite.cases.indexOf(failedCase) > suite.cases.findLastIndex(({ status }) => status !== 'failed');
    return isAfterTests ? { scope } : undefined;
  }

  return (failedCase) => {
    const { name, className, file, suite } = failedCase;
    if (suite.name === 'vitest unhandled errors') return { scope: 'run' };
    if ([name, className].some((text) => JEST_FILE_FAILURE_PATTERN.test(text))) return { scope: suite.cases };
    // node:test names a file that fails to load by its relative path.
    if (file && `/${file}`.replaceAll('\\', '/').endsWith(`/${name.replaceAll('\\', '/')}`))
      return { scope: casesByFile.get(file) ?? [] };
    return findClassFailure(failedCase) ?? findDescribeFailure(failedCase);
  };
}
