// Decides which files are test code. Any other file may be the subject of a scenario, even a manifest or a build script.

import path from 'node:path';
import { memoize, once } from '@specsource/core/model/collections';
import { isUnitTestFile } from '@specsource/core/policy/guard/non-application-files';
import { createProjectFileClassifier } from '../guard/working-tree.ts';
import type { ProjectContext } from '../project/project-context.ts';

const TEST_PATH_PATTERN = /test|spec|step|fixture|mock|support|e2e|feature|\.cy\./i;
/** These may be application code despite their names, as in a package that publishes helpers for its users' tests. */
const AMBIGUOUS_PATH_PATTERN =
  /(^|\/)(src|lib)\/(.*\/)?(e2e\/|test[_-]?(util|helper|support))|\/src\/(?!.*(test|spec))/i;
/** In these directories, a name such as `run-tests` or `features` does not make a file test code. */
const NON_TEST_DIRECTORY_PATTERN =
  /^(ci|docs)\/|(^|\/)(\.(github|gitlab|gitea|forgejo|circleci|buildkite|husky|claude)|src)\/(?!.*(setup|steps?[._-]|__fixtures__|\.(snap|feature|cy|e2e)\b))/i;
/** Matches a path up to the end of a conventional name for test support, outside any directory of tests. */
const SUPPORT_NAME_PATTERN =
  /^(?!(.*\/)?(tests?|__tests__|spec)\/)(.*\/)?(e2e|fixtures|test[_-]?(utils?|helpers?|support))(?=[/.])/i;
const MANIFEST_NAMES = ['package.json', 'pyproject.toml', 'setup.py'];

const getStem = (file: string): string => path.posix.basename(file).replace(/\..*/, '');
const getSubjectName = (testFile: string): string => getStem(testFile).replace(/^test_|_test$/, '');

export interface TestCodeInput {
  isApplicationFile(file: string): boolean;
  linkedTestFiles: readonly string[];
}

export function createTestCodePredicate(
  context: ProjectContext,
  { isApplicationFile, linkedTestFiles }: TestCodeInput,
): (file: string) => boolean {
  const getFileClassifier = once(() => createProjectFileClassifier(context));
  const getLinkedFiles = once(() => new Set(linkedTestFiles));
  const getSubjectNames = once(() => new Set(linkedTestFiles.map(getSubjectName)));
  const hasLinkedTest = memoize((directory: string) =>
    linkedTestFiles.some((testFile) => testFile.startsWith(`${directory}/`)),
  );

  /** Whether `file` is named like test support, and yet is published or has tests of its own. */
  function isSubjectOfTests(file: string): boolean {
    const supportPath = SUPPORT_NAME_PATTERN.exec(file)?.[0];
    if (supportPath === undefined || getLinkedFiles().has(file)) return false;
    const isDirectory = file[supportPath.length] === '/';
    const manifests = isDirectory ? MANIFEST_NAMES.map((name) => `${supportPath}/${name}`) : [];
    if (file.endsWith('.py') && !isDirectory) manifests.push(path.posix.join(file, '../__init__.py'));
    const isEndToEnd = /e2e$/i.test(supportPath);
    if (isEndToEnd) return linkedTestFiles.length > 0 && !hasLinkedTest(supportPath);
    return (
      [file, supportPath].some((name) => getSubjectNames().has(getStem(name))) ||
      manifests.some((manifest) => context.files.isFile(manifest))
    );
  }

  return memoize((file: string): boolean => {
    if (isApplicationFile(file)) return false;
    if (getFileClassifier()(file) === 'tests') return true;
    return (
      TEST_PATH_PATTERN.test(file) &&
      !AMBIGUOUS_PATH_PATTERN.test(file) &&
      (isUnitTestFile(file) || !NON_TEST_DIRECTORY_PATTERN.test(file)) &&
      !isSubjectOfTests(file)
    );
  });
}
