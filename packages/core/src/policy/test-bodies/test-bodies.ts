// Digests one test of a file, independently of the file's other tests, layout and comments. tests.yaml stores the result.

import { memoize, memoizeWeak } from '../../model/collections.ts';
import { stripBom } from '../../model/source.ts';
import { BRACE_LANGUAGE_PATTERN, parseBraceTests } from './brace-tests.ts';
import { parsePythonTests } from './python-tests.ts';
import { parseScriptTests } from './script-tests.ts';
import type { FindTestDefinitions, Fragment, Scope } from './source-model.ts';

const DIGEST_LENGTH = 12;

export interface TestBody {
  line: number;
  /**
   * `<own>.<dependencies>`: the digest of the test with its rows, and that of the constants, helpers, fixtures and hooks
   * that it uses from its file. Neither covers the title.
   */
  digest: string;
  /** `unknown` if the test has no assertion in its file, but uses a helper from another one. */
  assertions: 'present' | 'absent' | 'unknown';
}

/** Returns the part of a `TestBody.digest` that a rename or a move to another suite or file preserves. */
export const getOwnDigest = (digest: string): string => digest.slice(0, DIGEST_LENGTH);

function parseTests(file: string, text: string): FindTestDefinitions | undefined {
  try {
    if (/\.([cm]?[jt]s|[jt]sx)$/.test(file)) return parseScriptTests(file, text);
    if (file.endsWith('.py')) return parsePythonTests(file, text);
    return BRACE_LANGUAGE_PATTERN.test(file) ? parseBraceTests(file, text) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

const listEnclosingScopes = (scope: Scope | undefined): Scope[] =>
  scope ? [scope, ...listEnclosingScopes(scope.parent)] : [];

/** Lists `roots` and the declarations that they refer to, directly or not. */
function collectFragments(roots: readonly Fragment[], scopes: readonly Scope[]): Set<Fragment> {
  const fragments = new Set(roots);
  for (const { references } of fragments)
    for (const name of references)
      for (const { declarations } of scopes)
        for (const fragment of declarations.get(name) ?? []) fragments.add(fragment);
  return fragments;
}

/**
 * Returns a function that finds the body of a test in `text` by its stored id. That function returns `undefined` if the
 * language is not supported, `text` does not parse, or no test has that title in the source.
 */
export function createTestBodyFinder(
  file: string,
  text: string,
  computeDigest: (text: string) => string,
): (id: string) => TestBody | undefined {
  const findDefinitions = parseTests(file, stripBom(text).replaceAll('\r\n', '\n'));
  const getFragmentDigest = memoizeWeak((fragment: Fragment) => computeDigest(fragment.text));
  const combineDigests = (fragments: readonly Fragment[]): string =>
    computeDigest([...new Set(fragments.map(getFragmentDigest))].sort().join()).slice(0, DIGEST_LENGTH);
  return memoize((id: string): TestBody | undefined => {
    const definitions = findDefinitions?.(id) ?? [];
    if (!definitions[0]) return undefined;
    const bodies = definitions.map(({ body }) => body);
    const listUsedFragments = (includesSetup: boolean): Fragment[] =>
      definitions.flatMap(({ body, scope }) => {
        const scopes = listEnclosingScopes(scope);
        return [...collectFragments([body, ...(includesSetup ? scopes.flatMap(({ setup }) => setup) : [])], scopes)];
      });
    // An assertion in a hook is shared by all tests, so it does not show that this one checks anything.
    const ownFragments = listUsedFragments(false);
    const mayAssert = ownFragments.some(({ mayDelegateAssertion }) => mayDelegateAssertion);
    return {
      line: definitions[0].line,
      digest: `${combineDigests(bodies)}.${combineDigests(listUsedFragments(true))}`,
      assertions: ownFragments.some(({ hasAssertion }) => hasAssertion) ? 'present' : mayAssert ? 'unknown' : 'absent',
    };
  });
}
