import { expect, test } from 'vitest';
import { formatBehaveSnippet } from '../../src/testing/step-definitions.ts';

test.each([
  ['"a" has 2 of 1.5', '"{text1}" has {number2:d} of {number3:f}'],
  ["it says 'a'", String.raw`it says \'{text1}\'`],
  ['it ends on 2024-01-15', 'it ends on {number1}'],
  ['`a` uses 2FA {b}', '`a` uses 2FA {{b}}'],
])('the behave snippet for %j has the pattern %j', (stepText, pattern) => {
  expect(formatBehaveSnippet({ stepText }).split('\n')[0]).toBe(`@step('${pattern}')`);
});
