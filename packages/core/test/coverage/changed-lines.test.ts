import { expect, test } from 'vitest';
import { findChangedLines } from '../../src/coverage/changed-lines.ts';
import { parseSourceOutline } from '../../src/coverage/outline/parse-outline.ts';

function compareTexts(oldText, newText, file = 'a.ts') {
  const [before, after] = [oldText, newText].map((text) => ({ file, text, outline: parseSourceOutline(file, text) }));
  return findChangedLines(before, after);
}

const formatFunction = (...lines) => ['function run(a, b) {', ...lines, '}'].join('\n');

test.each([
  ['a comment', ['call(a); // old'], ['/* new */', 'call(a); // new'], [], []],
  ['line breaks, quotes and commas', ["call(x => x, 'a')"], ['call(', '(x) => x,', '"a",', ');'], [], []],
  ['a type', ['call(a);'], ['type Count = number;', 'call(a);'], [], []],
  ['an annotation and a type argument', ['const c = call(a);'], ['const c: Count = call<Count>(a);'], [], []],
  ['casts', ['return a.b + (<Count>b);'], ['return (a as Order).b! + (b satisfies Count);'], [], []],
  ['an operand of a cast', ['return a as Count;'], ['return b as Count;'], [2], []],
  ['parentheses around a cast', ['return a + b * 2;'], ['return ((a + b) as Count) * 2;'], [2], []],
  ['parentheses around a wrapped value', ['return a && b;'], ['return (', 'a &&', 'b', ');'], [], []],
  ['parentheses around a condition', ['if (a) call(b);'], ['if ((a)) call((b));'], [], []],
  ['braces around one statement', ['if (a) return b;'], ['if (a) {', 'return b;', '}'], [], []],
  ['a statement that joins a block', ['if (a) {', 'a();', '}', 'b();'], ['if (a) {', 'a();', 'b();', '}'], [2], []],
  ['an escaped quote', ['call("it\'s");'], ["call('it\\'s');"], [], []],
  ['modifiers of a field', ['class A { c = 1; }'], ['class A { private readonly c?: Count = 1; }'], [], []],
  ['a sequence', ['call(a, b);'], ['call((a, b));'], [2], []],
  ['quotes around a property name', ["call({ 'a': 1 });"], ['call({ a: 1 });'], [], []],
  ['a comment opener in a regular expression', ['call(/[//]/, 1);'], ['call(/[//]/, 2);'], [2], []],
  ['a line separator in a string', ["call('\u2028');", 'call(a);'], ["call('\u2028');", 'call(b);'], [3], []],
  ['one argument of a reformatted call', ['call(a, b, 1);'], ['call(', 'a,', 'b,', '2,', ');'], [5], []],
  ['a removed operand', ['call(a);', 'return a + b;'], ['call(a);', 'return a;'], [3], []],
  ['parentheses', ['return a + b * 2;'], ['return (a + b) * 2;'], [2], []],
  ['whitespace in a string', ["call('a b');"], ["call('ab');"], [2], []],
  ['a URL in a string', ["call('http://a');"], ["call('http://b');"], [2], []],
  ['a line of a template', ['call(`', 'a', '`);'], ['call(`', 'b', '`);'], [3], []],
  ['a statement that is commented out', ['call(a);', 'call(b);'], ['// call(a);', 'call(b);'], [], [2]],
  ['a new enclosing block', ['call(a);'], ['if (b) {', '  call(a);', '}'], [2], []],
])('%s', (_name, oldLines, newLines, lines, deletedLines) => {
  expect(compareTexts(formatFunction(...oldLines), formatFunction(...newLines))).toMatchObject({ lines, deletedLines });
});

test('code after a URL in JSX text is compared', () => {
  const formatLink = (name) => `const link = <a>https://{${name}}</a>;`;
  expect(compareTexts(formatLink('host'), formatLink('path'), 'a.jsx').lines).toEqual([1]);
});

test('a rewrite with thousands of edits is still compared', () => {
  const formatCalls = (name) =>
    Array.from({ length: 3000 }, (_, index) => `${index % 2 ? name : 'keep'}(${index});`).join('\n');
  expect(compareTexts(formatCalls('before'), formatCalls('after')).lines).toHaveLength(1500);
});

test('a declaration file has no code', () => {
  expect(compareTexts('', 'export const limit = 1;', 'a.d.ts').lines).toEqual([]);
});
