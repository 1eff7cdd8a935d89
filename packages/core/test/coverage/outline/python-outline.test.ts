import { expect, test } from 'vitest';
import { DECLARATION, NO_CODE } from '../../../src/coverage/model/source-outline.ts';
import { parseSourceOutline } from '../../../src/coverage/outline/parse-outline.ts';

/** Each line starts with its expected owner: `x` is itself, `^` the last `x`, `d` DECLARATION and `-` NO_CODE. */
const ANNOTATED_LINES = String.raw`
- """A docstring.
- def not_a_function():
- """
d import os
d lazy from decimal import (
d     Decimal,
- )
- if typing.TYPE_CHECKING:
-     from cart import Item
-     def only_typed(): return 1
d else:
x     Item = object
- type Price = int
x RATES = {
-     # A comment (
^     "#": lambda total: total,
-
- }
x QUERY = f"""
^
^ {RATES["#"]} ( """
x TOTAL = 1 + \
^     2
x get_rate = lambda country: 1
d @dataclass(
d     frozen=True,
- )
d class Cart[T](Base):
-     'A docstring.'
-     items: list[T]
x     limit: int = 3
d     @property
x     def size(self) -> dict[str, int]: return 1
d     @overload
d     def add(self, item: int) -> None: ...
d     def remove(self):
-         """A docstring."""
-         ...
d     async def add(
d         self, item=lambda: 1,
-     ):
d         global TOTAL
x         try:
x             yield
x         except KeyError, OSError:
x             pass
d         else:
d             def notify():
x                 return t"{item}"
d         finally:
x             match item, self:
x                 case _:
x                     type = 1
-     # A comment
d     class Line:
d         def total(self):
x             if self: return 1
x             elif (
^                 self.price
^             ): return 2
x             else: return 3
d def debug():  # pragma: no cover
d     print(TOTAL)
x debug()`
  .split('\n')
  .slice(1);

const SOURCE = ANNOTATED_LINES.map((line) => line.slice(2)).join('\n');

test.each([
  ['LF', SOURCE],
  ['CRLF', SOURCE.replaceAll('\n', '\r\n')],
])('each line is owned by the first line of its statement, with %s line endings', (_name, source) => {
  const expectedOwners = ANNOTATED_LINES.map(([marker], index) => {
    const statementLine = ANNOTATED_LINES.slice(0, index + 1).findLastIndex((line) => line.startsWith('x')) + 1;
    return { '-': NO_CODE, d: DECLARATION }[marker] ?? statementLine;
  });
  expect(parseSourceOutline('cart.py', source).lineOwners).toEqual(expectedOwners);
});

test('a function includes its decorators, and a stub or an anonymous lambda is not one', () => {
  expect(parseSourceOutline('cart.py', SOURCE).functions).toEqual([
    { name: 'get_rate', line: 24, endLine: 24 },
    { name: 'Cart.size', line: 32, endLine: 33 },
    { name: 'Cart.add', line: 39, endLine: 53 },
    { name: 'notify', line: 48, endLine: 49, parentIndex: 2 },
    { name: 'Cart.Line.total', line: 56, endLine: 61 },
    { name: 'debug', line: 62, endLine: 63 },
  ]);
});
