import { expect, test } from 'vitest';
import { DECLARATION, NO_CODE } from '../../../src/coverage/model/source-outline.ts';
import { parseSourceOutline } from '../../../src/coverage/outline/parse-outline.ts';

const LINES = [
  ['package cart', DECLARATION],
  ['type Cart[T any] struct{}', NO_CODE],
  ['var limit = func() int {', DECLARATION],
  ['	return 1', 4],
  ['}', NO_CODE],
  ['func (c *Cart[T]) Add(', DECLARATION],
  ['	price int,', DECLARATION],
  [') {', DECLARATION],
  ['	// A comment.', NO_CODE],
  ['	if price > 1 {', 10],
  ['		println(`a', 11],
  ['b`,', 11],
  ['		)', NO_CODE],
  ['	} else if price < 0 {', 14],
  ['	}', NO_CODE],
  ['	switch price {', 16],
  ['	case 1:', DECLARATION],
  ['		defer func() {}()', 18],
  ['	}', NO_CODE],
  ['}', NO_CODE],
  ['func (Cart[T]) Clear() {}', DECLARATION],
  ['func inAssembly()', DECLARATION],
  ['func First[T any](items []T) T { return items[0] }', 23],
];

test('a line that ends with a boolean ends its statement', () => {
  const text =
    'package a\nfunc run() {\n\tagain := true\n\tfor again {\n\t\tagain = false\n\t\tstop()\n\t}\n}\nfunc stop() {}';
  expect(parseSourceOutline('a.go', text)).toMatchObject({
    lineOwners: [DECLARATION, DECLARATION, 3, 4, 5, 6, NO_CODE, NO_CODE, DECLARATION],
    functions: [{ name: 'run', endLine: 8 }, { name: 'stop' }],
  });
});

test.each(['\n', '\r\n'])('outlines functions, methods and statements, with the line ending %j', (lineEnding) => {
  expect(parseSourceOutline('cart.go', LINES.map(([text]) => text).join(lineEnding))).toEqual({
    lineOwners: LINES.map(([, owner]) => owner),
    functions: [
      { name: 'limit', line: 3, endLine: 5 },
      { name: 'Cart.Add', line: 6, endLine: 20 },
      { name: 'Cart.Add', line: 18, endLine: 18, isAnonymous: true, parentIndex: 1 },
      { name: 'Cart.Clear', line: 21, endLine: 21 },
      { name: 'First', line: 23, endLine: 23 },
    ],
  });
});
