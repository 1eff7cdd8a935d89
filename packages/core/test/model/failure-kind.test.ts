import { expect, test } from 'vitest';
import { classifyFailure } from '../../src/model/failure-kind.ts';

test.each([
  ['assertion', 'AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:'],
  ['assertion', 'Error: expect(received).toBe(expected) // Object.is equality'],
  ['assertion', 'assert 1 == 2'],
  ['assertion', 'org.opentest4j.AssertionFailedError: expected: <1> but was: <2>'],
  ['assertion', "thread 'due' panicked at tests/loan.rs:1:20:\nassertion `left == right` failed"],
  ['assertion', "AssertionError: expected 'timed out' to be 'done'"],
  ['timeout', 'Error: function timed out, ensure the promise resolves within 5000 milliseconds'],
  ['timeout', 'Error: thrown: "Exceeded timeout of 5000 ms for a test.'],
  ['timeout', 'Process "node" timed out after 10 s.'],
  ['error', "TypeError: Cannot read properties of undefined (reading 'expected')"],
  ['error', 'SyntaxError: Unexpected token'],
  ['error', "thread 'due' panicked at tests/loan.rs:1:20:\nnot yet implemented"],
  ['error', ''],
  ['error', 'Traceback (most recent call last):\n  File "steps.py", line 3\nKeyError: 1'],
  ['error', "Error: Cannot find module './shop.js'"],
  ['error', 'Error: not implemented'],
  ['error', 'shop.getTax is not a function'],
  ['assertion', 'Error: Timed out 5000ms waiting for expect(locator).toHaveText(expected)'],
  ['exception', 'Error: the total is 4, not 5'],
  ['exception', 'TestingLibraryElementError: Unable to find an element with the text: x'],
])('classifyFailure returns %s for %j', (failureKind, message) => {
  expect(classifyFailure(message)).toBe(failureKind);
});
