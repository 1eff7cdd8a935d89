// mocha reports a failed hook as a case with a title such as `"after each" hook: close for "falls due"`.

import type { JUnitCase } from '../junit-xml.ts';
import type { HookFailure } from './hook-failure.ts';

const HOOK_TITLE_PATTERN = /^"(before|after) (each|all)" hook\b/;

const removeTitle = (fullTitle: string, title: string): string =>
  fullTitle.slice(0, fullTitle.length - title.length).trimEnd();

/** Returns a function that gives the full title of a case's suite, if `hookCase` is a hook. */
function createSuiteTitleGetter({ name, className }: JUnitCase): ((testCase: JUnitCase) => string) | undefined {
  // mocha-junit-reporter writes the title and the full title. An option switches their attributes.
  if (HOOK_TITLE_PATTERN.test(className) && name.endsWith(className))
    return (testCase) => removeTitle(testCase.name, testCase.className);
  if (!HOOK_TITLE_PATTERN.test(name)) return undefined;
  if (className.endsWith(name)) return (testCase) => removeTitle(testCase.className, testCase.name);
  return (testCase) => testCase.className;
}

export function findMochaHookFailure(hookCase: JUnitCase, cases: readonly JUnitCase[]): HookFailure | undefined {
  if (hookCase.name === 'Uncaught error outside test suite') return { scope: 'run' };
  const getSuiteTitle = createSuiteTitleGetter(hookCase);
  if (!getSuiteTitle) return undefined;
  const suiteTitle = getSuiteTitle(hookCase);
  // A root hook applies to every file.
  if (suiteTitle === '') return { scope: cases };
  const fileCases = cases.filter(({ file }) => file === hookCase.file);
  // Titles cannot distinguish the suite "loans archive" from "archive" in "loans", but the order can: mocha runs a
  // suite's own tests, then its nested suites, and a failed hook ends the suite.
  const hookIndex = fileCases.indexOf(hookCase);
  const startIndex = fileCases.findLastIndex((testCase, index) => {
    if (index >= hookIndex) return false;
    const title = getSuiteTitle(testCase);
    if (title === suiteTitle)
      return !HOOK_TITLE_PATTERN.test(testCase.name) && !HOOK_TITLE_PATTERN.test(testCase.className);
    return !title.startsWith(`${suiteTitle} `) && !title.startsWith(`${suiteTitle}.`);
  });
  const hasRunTests = !/"before all" hook/.test(hookCase.name);
  return {
    scope: fileCases.filter(
      (testCase, index) =>
        getSuiteTitle(testCase) === suiteTitle || (hasRunTests && index > startIndex && index < hookIndex),
    ),
  };
}
