import { expect, test } from 'vitest';
import { NON_EMPTY_STRING_ARRAY, POSITIVE_INTEGER, validateOptions } from '../../src/library/validate-options.ts';

const OPTION_TYPES = { parallel: POSITIVE_INTEGER, changes: NON_EMPTY_STRING_ARRAY };

test.each([
  [{ parallel: 0 }, 'Invalid option "parallel": expected an integer >= 1, received 0.'],
  [{ changes: ['a', 1] }, `Invalid option "changes": expected a non-empty array of strings, received [ 'a', 1 ].`],
  [{ change: 'a' }, 'Unknown option "change".'],
  ['parallel', "Invalid options: expected an object, received 'parallel'."],
])('the error for %j names the option and its value', (options, message) => {
  expect(() => validateOptions(options, OPTION_TYPES)).toThrow(message);
});

test('an option may be omitted or undefined', () => {
  expect(() => validateOptions({ parallel: undefined }, OPTION_TYPES)).not.toThrow();
});
