import { parseConfig } from '@specsource/core/config/config';
import { expect, test } from 'vitest';
import { resolveActiveRules } from '../src/active-rules.ts';

test.each([
  ['vage-outcome: off', '"vague-outcome"'],
  ['vague-outcome: loud', 'must be off, warn'],
  ['vague-outcome: [warn, { a: 1 }]', 'no options'],
  ['overlong-scenario: [warn, { maz: 1 }]', '"max"'],
])('the invalid entry %j is an error at its line', (entry, expectedText) => {
  const diagnostics = [];
  resolveActiveRules(parseConfig('config.yaml', `lint:\n  ${entry}\n`), diagnostics);
  expect(diagnostics).toMatchObject([{ severity: 'error', line: 2 }]);
  expect(JSON.stringify(diagnostics[0]).replaceAll('\\"', '"')).toContain(expectedText);
});
