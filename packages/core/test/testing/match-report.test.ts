import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchReportToTestCases } from '../../src/testing/match-report.ts';
import { parseRunnerReport } from '../../src/testing/reports/parse-runner-report.ts';
import { createRunnerInput } from '../../src/testing/runner-input.ts';
import { listTestCases } from '../../src/testing/test-case.ts';
import { assertFuzzProperty } from '../support/fuzz-input.ts';
import { renderSpec } from '../support/spec-generators.ts';
import { parseText } from '../support/spec-tree.ts';

test('a random runner report never throws, and never passes a test case', async () => {
  const testCases = listTestCases(
    parseText(renderSpec('steps', [{ name: 'R', text: 'T', scenarios: [{ name: 'Expected', steps: ['a', 'b'] }] }])),
  );
  const keyArbitrary = fc.constantFrom(
    ...'elements steps result status name line uri location match pickle testCase testSteps id testCaseStarted testCaseFinished testRunFinished gherkinDocument feature children stepDefinition error_message'.split(
      ' ',
    ),
  );
  const { value: valueArbitrary } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, 1, 'passed', 'Expected', true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(keyArbitrary, tie('value'), { maxKeys: 4 }),
    ),
  }));
  const xmlPartsArbitrary = fc.array(
    fc.constantFrom(
      '<testsuite>',
      '</testsuite>',
      '<testcase name="x">',
      '</testcase>',
      '<failure/>',
      '<!DOCTYPE a [<!ENTITY b "c">]>',
      '&b;',
      '<![CDATA[',
      '\u001b',
    ),
  );
  const reportArbitrary = fc.oneof(
    fc.array(valueArbitrary).map(JSON.stringify),
    fc.array(valueArbitrary).map((messages) => messages.map((message) => JSON.stringify(message)).join('\n')),
    xmlPartsArbitrary.map((parts) => parts.join('')),
  );
  await assertFuzzProperty(reportArbitrary, (text) => {
    const { results } = matchReportToTestCases(testCases, createRunnerInput(testCases), parseRunnerReport(text), 0, {
      file: 'x',
      line: 1,
    });
    expect(results[0].status).toEqual(expect.any(String));
    expect(results[0].status).not.toBe('passed');
  });
});
