// Derives test ids from JUnit cases.

import { SCRIPT_FILE_PATTERN } from '../../../model/project-paths.ts';
import type { TestRow } from '../../links/test-report.ts';
import type { JUnitCase } from '../junit-xml.ts';

type TestAddress = Pick<TestRow, 'testFile' | 'path'>;

export interface PathResolver {
  /** Converts a reported `file` to a path relative to the project root, even if it is outside the checkout. */
  toProjectPath(file: string): string;
  /** Returns the project path of the file that `absolutePath` names, in this or another checkout, if there is one. */
  findProjectFile(absolutePath: string): string | undefined;
}

/** Matches a row of a parameterized test, as in `due[1]`, `due(int)[2]`, `Due(days: 7)` or `falls due [3]`. */
const PARAMETERIZED_NAME_PATTERN = /^([^\s([]+)(?:\(.*\))?(?:\[.*\]|(?<=\)) ?\[\d+\].*)?$|^(.+?) ?\[\d+\]$/s;
const QUALIFIED_NAME_PATTERN = /^[\p{L}_$][\p{L}\p{N}_$+-]*([.\\][\p{L}_$][\p{L}\p{N}_$+-]*)+$/u;
const ABSOLUTE_PATH_PATTERN = /^([a-z]:)?[\\/]/i;

export const getClassOrSuiteName = ({ className, suite }: JUnitCase): string => className || suite.name;

export const getTitle = (name: string): string => name.replace(PARAMETERIZED_NAME_PATTERN, '$1$2');

const toForwardSlashes = (text: string): string => text.replaceAll('\\', '/');

/** Removes the package and module from a qualified `className`. In JavaScript, `className` is a title instead. */
function getSuiteName(className: string, file: string): string {
  if (SCRIPT_FILE_PATTERN.test(file) || !QUALIFIED_NAME_PATTERN.test(className)) return className;
  const segments = className.split(/[.\\]/);
  const moduleIndex = segments.lastIndexOf(/([^/]*)\.[^./]*$/.exec(file)?.[1] ?? '');
  return segments.slice(moduleIndex < 0 ? -1 : moduleIndex + 1).join('.');
}

const listPathSegments = (suiteName: string, name: string, isInFileName: boolean): string[] =>
  isInFileName || name.includes(suiteName) ? [getTitle(name)] : [suiteName, getTitle(name)];

/** The result does not depend on the location of the checkout. */
export function getTestAddress(testCase: JUnitCase, paths: PathResolver): TestAddress {
  const toPortablePath = (text: string): string =>
    (ABSOLUTE_PATH_PATTERN.test(text) ? paths.findProjectFile(text) : undefined) ?? text;
  const className = toPortablePath(getClassOrSuiteName(testCase));
  if (!testCase.file) return { testFile: className, path: [getTitle(testCase.name)] };
  const file = toForwardSlashes(toPortablePath(testCase.file));
  const suiteName = getSuiteName(className, file);
  // node:test reports a file without tests as a test, and names it by its path.
  const name = testCase.name === testCase.file ? file : testCase.name;
  return {
    testFile: ABSOLUTE_PATH_PATTERN.test(testCase.file) ? file : paths.toProjectPath(testCase.file),
    path: listPathSegments(suiteName, name, file.includes(toForwardSlashes(suiteName))),
  };
}

/** Returns the address that earlier versions stored in tests.yaml. It must not change. */
export function getLegacyTestAddress(testCase: JUnitCase, paths: PathResolver): TestAddress {
  const [{ file, name }, className] = [testCase, getClassOrSuiteName(testCase)];
  if (!file) return { testFile: className, path: [getTitle(name)] };
  const suiteName = className.split(/[.\\]/).at(-1) ?? '';
  return { testFile: paths.toProjectPath(file), path: listPathSegments(suiteName, name, file.includes(suiteName)) };
}
