import { expect, test } from 'vitest';
import { listMutationSites } from '../../src/mutation/mutation-sites.ts';
import { listTestCases } from '../../src/testing/test-case.ts';
import { parseText } from '../support/spec-tree.ts';

test.each([
  ['"a" has 2 votes', ['"#" has 2 votes', '"a" has # votes']],
  ['the `error` field is « empty »', []],
  [
    'the `basket` shows `15 EUR` and 「15円」',
    ['the `basket` shows `# EUR` and 「15円」', 'the `basket` shows `15 EUR` and 「#円」'],
  ],
  ['it weighs 1.5kg', ['it weighs #kg']],
  ['it ends before 2024-01-15', ['it ends before #-01-15']],
  ['version 1.2.3 costs 1,000', ['version #.3 costs 1,000', 'version 1.2.3 costs #,000']],
  ['it has a <b> element', []],
])('the mutation sites of %j are %j', (stepText, expected) => {
  const spec = parseText(`### Requirement: R\n#### Scenario: S\n~~~gherkin\nThen ${stepText}\n~~~\n`);
  const sites = listMutationSites(listTestCases(spec)[0]);
  expect(sites.map((site) => site.replaceValue('#').steps[0].text)).toEqual(expected);
});
