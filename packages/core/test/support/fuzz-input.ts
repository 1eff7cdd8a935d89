import * as fc from 'fast-check';
import { expect } from 'vitest';
import { createSource } from '../../src/model/source.ts';
import { NOTATIONS, renderDelta, renderSpec, requirementsArbitrary } from './spec-generators.ts';

/** Asserts the property that `args` define. The environment variable FUZZ_RUNS overrides the number of runs. */
export const assertFuzzProperty = (...args) =>
  fc.assert(fc.property(...args), { seed: 2027, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });

const SAMPLE_LINES = [
  ...[
    '',
    '',
    '---',
    '# Title',
    '## Purpose',
    '## Requirements',
    '## ADDED Requirements',
    '## MODIFIED Requirements',
    '## REMOVED Requirements',
    '## RENAMED Requirements',
  ],
  ...[
    '### Requirement: A',
    '### Requirement: B',
    '### Requirement:',
    '### Notes',
    '#### Scenario: One',
    '#### Scenario Outline: Two',
    '#### Background',
    '#### Scénario : Trois',
    '###### x',
  ],
  ...[
    '```gherkin',
    '```gherkin',
    '```',
    '```',
    '````',
    '~~~',
    '```yaml case',
    '  ```',
    '"""',
    '<!--',
    '-->',
    '<!-- c -->',
    '<<<<<<< x',
    '> quote',
    '[a]: b',
    '**Drops**: One',
  ],
  ...[
    'Feature: F',
    'Rule: A',
    '  Rule: B',
    'Background:',
    'Scenario: One',
    'Scenario Outline: <a>',
    'Examples:',
    '| a | b |',
    '| 1 |',
    '| \\',
    '@tag',
    '@manual',
    '@a b',
    '# language: fr',
    '# language: xx',
  ],
  ...[
    'Given <a>',
    'When "x"',
    'Then 1',
    '* y',
    'Soit z',
    '# @openspec: ADDED',
    '# @openspec: MODIFIED',
    '# @openspec: REMOVED',
    '# @openspec: RENAMED from="A" to="B"',
    '# @drops: One',
  ],
  ...[
    '- **WHEN** a',
    '- **THEN** b',
    '  - sub',
    '- OR c',
    '- FROM: A',
    '- TO: B',
    '- [x] done',
    '    indented',
    'args: [a]',
    'given: &a [*a]',
    'when: *b',
    'then: {',
    'stdout: |',
    '\ttab',
    '\r',
  ],
];
export const lineArbitrary = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...SAMPLE_LINES) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 8 }) },
);
const randomTextArbitrary = fc.array(lineArbitrary, { maxLength: 30, size: 'max' }).map((lines) => lines.join('\n'));

/** Inserts or replaces up to 3 lines of a valid file. This reaches more of the parser than random text does. */
const corruptText = (validTextArbitrary) =>
  fc
    .tuple(validTextArbitrary, fc.array(fc.tuple(fc.nat(), fc.nat(1), lineArbitrary), { maxLength: 3 }))
    .map(([text, edits]) =>
      edits
        .reduce(
          (lines, [index, deleteCount, line]) => lines.toSpliced(index % lines.length, deleteCount, line),
          text.split('\n'),
        )
        .join('\n'),
    );

const specContentArbitrary = fc.tuple(fc.constantFrom(...NOTATIONS), requirementsArbitrary);

export const specTextArbitrary = fc.oneof(
  randomTextArbitrary,
  corruptText(specContentArbitrary.map(([notation, requirements]) => renderSpec(notation, requirements))),
);

export const deltaTextArbitrary = fc.oneof(
  randomTextArbitrary,
  corruptText(
    specContentArbitrary.map(([notation, [first, second]]) =>
      renderDelta(notation, [
        ['MODIFIED', first],
        ['ADDED', { ...second, name: 'New' }],
      ]),
    ),
  ),
);

/** Asserts that the `line` of each of `nodes` exists in `text`. */
export function expectLinesInRange(nodes, text) {
  const lineCount = Math.max(1, createSource('', text).lines.length);
  expect(nodes.filter(({ line }) => !(line >= 1 && line <= lineCount))).toEqual([]);
}
