// The native test ids: those that each runner prints. `spec link` accepts them, and stores the id of `getTestId`.

import { TEST_ID_SEPARATOR } from './test-report.ts';

/** A test id that starts with a file. */
export interface QualifiedTestId {
  /** The path as the runner prints it, with forward slashes. Its base directory is unknown. */
  file: string;
  /** The vitest project, to whose root `file` is relative. */
  project?: string;
  /** The possible title paths, joined by `TEST_ID_SEPARATOR`, most specific first. */
  titles: string[];
}

/** Matches Playwright's `[chromium] › `, or vitest's `|unit| `, `[unit] ` or colored label, which it pads with spaces. */
const PROJECT_LABEL_PATTERN = /^(?:\[.*?\] [›>] |\|(.+?)\| +|\[(.+?)\] +|(\S+) {2})/;
/** Matches a path that has an extension, an optional `:line:column`, a separator and the titles. */
const QUALIFIED_ID_PATTERN = /^((?:(?! [›>] |::).)+\.\w+)(?::\d+){0,2}( [›>] |::)(.+)$/s;
const TRAILING_TAG_PATTERN = / @\S+$/;

/** Replaces the `›` of jest and Playwright. */
export const normalizeSeparators = (text: string): string => text.replaceAll(' › ', TEST_ID_SEPARATOR);

/** Lists `title`, followed by each form with one more of the tags that Playwright appends removed. */
function listUntaggedTitles(title: string): string[] {
  const titles = [title];
  for (const current of titles)
    if (TRAILING_TAG_PATTERN.test(current)) titles.push(current.replace(TRAILING_TAG_PATTERN, ''));
  return titles;
}

/** Returns the title path of a pytest node id. Its parameters may contain `::`, and xdist appends `@group` to them. */
function getPytestTitle(nodePath: string): string {
  const [names = ''] = nodePath.split('[', 1);
  return names.replaceAll('::', TEST_ID_SEPARATOR) + nodePath.slice(names.length).replace(/\]@[^\]]+$/, ']');
}

function listTitles(separator: string | undefined, text: string): string[] {
  if (separator === '::') return [getPytestTitle(text)];
  const title = normalizeSeparators(text);
  return separator === TEST_ID_SEPARATOR ? [title] : listUntaggedTitles(title);
}

/** Returns `undefined` if `query` does not have the form of a file followed by titles. */
export function parseQualifiedTestId(query: string): QualifiedTestId | undefined {
  const [label = '', ...projects] = PROJECT_LABEL_PATTERN.exec(query) ?? [];
  const [, file, separator, title = ''] = QUALIFIED_ID_PATTERN.exec(query.slice(label.length)) ?? [];
  if (file === undefined) return undefined;
  return {
    file: file.replaceAll('\\', '/'),
    project: projects.find(Boolean),
    titles: listTitles(separator, title),
  };
}

/** Returns the id of the top-level test, if `id` has the stored or the native form of a Go subtest. */
export const getGoParentId = (id: string): string | undefined =>
  /^((?:.*_test\.go > )?(?:Test|Fuzz)[^\s/]*)\/\S*$/.exec(id)?.[1];

/** The ids without a file that one runner prints. */
export interface NativeIdFormat {
  /** Lists the keys of a test, most specific first. `title` is its id without `testFile`. */
  listTestKeys(title: string, testFile: string): string[];
  /** Lists the keys that `query` may denote, most specific first. */
  listQueryKeys(query: string): string[];
}

const toDottedName = (name: string): string => name.replace(/ [›>] |::|[#$\\/]/g, '.');

/** Lists the method's name after its qualified class, then after each shorter suffix of that class. */
function listJUnitKeys(title: string, testFile: string): string[] {
  const segments = toDottedName(testFile.includes('/') ? testFile.replace(/\.\w+$/, '') : testFile).split('.');
  return segments.map((_, index) => [...segments.slice(index), toDottedName(title)].join('.'));
}

/** Matches the parameters and the row after a method's name: `()`, `[1]`, `(int)[1]` or Gradle's `(int) > [1] 7`. */
const JUNIT_ROW_PATTERN = /(?<=\S)(?:\(.*\)(?:(?: > | )?\[\d+\].*)?|\[.*\]| \[\d+\])$/s;

/** Surefire appends `:line` to the name of a failed test. */
function listJUnitQueryKeys(query: string): string[] {
  const name = query.replace(/:\d+$/, '');
  return [query, name, name.replace(JUNIT_ROW_PATTERN, '')].map(toDottedName);
}

const joinWithSpaces = (title: string): string => title.replaceAll(TEST_ID_SEPARATOR, ' ');
const getLastTitle = (title: string): string => title.split(TEST_ID_SEPARATOR).at(-1) ?? '';
const listTitleQueryKeys = (query: string): string[] => [normalizeSeparators(query)];

/** Keyed by a runner's `use` setting, or `junit` if it has none. The other runners always print the file. */
export const NATIVE_ID_FORMATS: Readonly<Record<string, NativeIdFormat>> = {
  // The reporters of node:test print each title by itself, so a top-level test has no precedence over a nested one.
  node: {
    listTestKeys: (title) => [getLastTitle(title), title],
    listQueryKeys: listTitleQueryKeys,
  },
  jest: { listTestKeys: (title) => [title, joinWithSpaces(title)], listQueryKeys: listTitleQueryKeys },
  // The list of failures has each suite on its own line, and ends the title with a colon.
  mocha: {
    listTestKeys: (title) => [joinWithSpaces(title)],
    listQueryKeys: (query) => [query, query.replace(/\s*\n\s*/g, ' ').replace(/:$/, '')],
  },
  go: { listTestKeys: (title) => [title], listQueryKeys: (query) => [query] },
  cargo: {
    listTestKeys: (title) => [title.replaceAll(TEST_ID_SEPARATOR, '::')],
    listQueryKeys: (query) => [query.replace(/ - should panic$/, '')],
  },
  junit: { listTestKeys: listJUnitKeys, listQueryKeys: listJUnitQueryKeys },
};
