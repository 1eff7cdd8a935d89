// Playwright attributes a failed afterAll hook to the last test of its suite. Only the stack trace shows the hook.

import { memoize } from '../../../model/collections.ts';
import { loadBabelLibrary } from '../../../model/libraries.cjs';
import type { HookFailureFinder } from './hook-failure.ts';

const TITLE_SEPARATOR = ' › ';
const STACK_FRAME_PATTERN = /^ +at (?:[^(\n]*\()?(.+):(\d+):(\d+)\)?$/gm;

interface Position {
  line: number;
  column: number;
}

interface SyntaxNode {
  type: string;
  loc: { start: Position; end: Position };
  callee?: { start: number; end: number };
  arguments?: unknown[];
}

/** An `afterAll` call. `depth` is the number of titled `describe` calls around it. */
interface HookCall {
  range: SyntaxNode['loc'];
  depth: number;
}

function listAfterAllCalls(file: string, source: string): HookCall[] {
  const collectCalls = (value: unknown, depth: number): HookCall[] => {
    if (Array.isArray(value)) return value.flatMap((item) => collectCalls(item, depth));
    const node = value as SyntaxNode | null | undefined;
    if (typeof node?.type !== 'string') return [];
    const callee = node.callee ? source.slice(node.callee.start, node.callee.end) : '';
    if (/^[\w.]*\bafterAll$/.test(callee)) return [{ range: node.loc, depth }];
    const isTitledSuite = /^[\w.]*\bdescribe(\.\w+)*$/.test(callee) && (node.arguments?.length ?? 0) > 1;
    return collectCalls(Object.values(node), isTitledSuite ? depth + 1 : depth);
  };
  if (!source.includes('afterAll')) return [];
  try {
    const { program } = loadBabelLibrary().parse(source, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      plugins: ['typescript', 'decorators-legacy', ...(/\.[cm]?ts$/.test(file) ? [] : ['jsx' as const])],
    });
    return collectCalls(program, 0);
  } catch {
    // The failure then stays with the test that Playwright attributed it to.
    return [];
  }
}

const comparePositions = (a: Position, b: Position): number => a.line - b.line || a.column - b.column;

/** `readSource` returns the text of a file that a stack frame names, if it is a project file. */
export function createPlaywrightHookFinder(readSource: (file: string) => string | undefined): HookFailureFinder {
  const getHookCalls = memoize((file: string) => listAfterAllCalls(file, readSource(file) ?? ''));
  return ({ name, className, suite, failure }) => {
    // The text starts with the test's location and title path, after the project's name if there is one.
    if (!failure?.text.split('\n', 1)[0]?.includes(TITLE_SEPARATOR) || className !== suite.name) return undefined;
    const depths = [...failure.text.matchAll(STACK_FRAME_PATTERN)].flatMap(([, file = '', line, column]) => {
      if (!file.replaceAll('\\', '/').endsWith(className.replaceAll('\\', '/'))) return [];
      const position = { line: Number(line), column: Number(column) - 1 };
      return getHookCalls(file).flatMap(({ range, depth }) =>
        comparePositions(range.start, position) <= 0 && comparePositions(position, range.end) < 0 ? depth : [],
      );
    });
    if (depths.length === 0) return undefined;
    const suiteTitles = name
      .split(TITLE_SEPARATOR)
      .slice(0, -1)
      .slice(0, Math.min(...depths));
    const namePrefix = suiteTitles.map((title) => title + TITLE_SEPARATOR).join('');
    return { scope: suite.cases.filter((testCase) => testCase.name.startsWith(namePrefix)), isAttributedToTest: true };
  };
}
