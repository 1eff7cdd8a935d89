// The language-independent model of a test file, which each parser in this directory produces.

import { memoize } from '../../model/collections.ts';
import { getTestFile, TEST_ID_SEPARATOR } from '../../testing/links/test-report.ts';

/** A test, a declaration or a setup statement. */
export interface Fragment {
  /** The code without its layout and comments. */
  text: string;
  /** The names that the code refers to and does not bind. */
  references: ReadonlySet<string>;
  /** Whether the code contains an assertion or a throw. */
  hasAssertion: boolean;
  /** Whether the code refers to a helper that is defined in another file, and that may assert. */
  mayDelegateAssertion?: boolean;
}

export interface Scope {
  parent?: Scope;
  declarations: Map<string, Fragment[]>;
  /** The hooks, loop headers and other code that apply to every test in the scope. */
  setup: Fragment[];
}

export interface TestDefinition {
  line: number;
  /** The test and its rows table, without its title. */
  body: Fragment;
  scope: Scope;
}

/** Returns the definitions of the test with the stored `id`. Tests with one title share an id. */
export type FindTestDefinitions = (id: string) => TestDefinition[];

export const createScope = (parent?: Scope): Scope => ({ parent, declarations: new Map(), setup: [] });

export function declareNames(scope: Scope, names: Iterable<string>, fragment: Fragment): void {
  for (const name of names) scope.declarations.getOrInsert(name, []).push(fragment);
}

const ASSERTION_NAME_PATTERN =
  /[aA]ssert|[eE]xpect|[sS]hould|[sS]napshot|^_?([cC]heck|[eE]nsure|[mM]ust|[vV]erify)([A-Z_]|$)|^(fail|throws?|raises|rejects|warns|panic)$/;

export const isAssertionName = (name: string): boolean => ASSERTION_NAME_PATTERN.test(name);

/** Whether the module `specifier`, imported by the test file `file`, is test support code or an assertion library. */
export function isHelperModule(file: string, specifier: string): boolean {
  if (/^(node:test|bun:test|vitest|pytest|unittest|@playwright\/test)\b/.test(specifier)) return false;
  const isSibling = /^\.(?!\.)/.test(specifier);
  const modulePath = isSibling ? file.slice(0, file.lastIndexOf('/') + 1) + specifier : specifier;
  return /assert|chai|helper|support|fixture|matcher|conftest|(\b|_)test|^(?!.*\bsrc\b).*util/i.test(modulePath);
}

/** A test function or method, in a language that identifies tests by name. */
export interface NamedTestDefinition extends TestDefinition {
  /** The name of the innermost class or module. */
  container?: string;
}

/** Finds tests by the last segment of their ids. The other segments select among tests with the same name. */
export function createNameLookup(definitionsByName: ReadonlyMap<string, NamedTestDefinition[]>): FindTestDefinitions {
  const indexByContainer = memoize((name: string) =>
    Map.groupBy(definitionsByName.get(name) ?? [], ({ container }) => container),
  );
  return (id) => {
    const title = id.slice(getTestFile(id).length + TEST_ID_SEPARATOR.length);
    // A row's parameters follow the name, and may contain any separator.
    const [path = ''] = title.split(/[[(]/, 1);
    const segments = path.trim().split(TEST_ID_SEPARATOR);
    const name = [title, segments.at(-1), segments.at(-1)?.split('.').at(-1), segments.at(-2)].find(
      (candidate) => candidate !== undefined && definitionsByName.has(candidate),
    );
    if (name === undefined) return [];
    const containers = [...getTestFile(id).split(/[.$+/\\]/), ...segments.flatMap((segment) => segment.split('.'))];
    const definitions = indexByContainer(name);
    return definitions.get(containers.findLast((container) => definitions.has(container))) ?? [];
  };
}

/** Returns a function that maps offsets in `text` to line numbers. The offsets must not decrease between calls. */
export function createLineFinder(text: string): (offset: number) => number {
  let [line, lineEnd] = [1, text.indexOf('\n')];
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}
