import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSource } from '../../src/model/source.ts';
import { parseTasks } from '../../src/parser/tasks.ts';
import {
  assertFuzzProperty,
  deltaTextArbitrary,
  expectLinesInRange,
  specTextArbitrary,
} from '../support/fuzz-input.ts';
import { parseText } from '../support/spec-tree.ts';

test('the spec and task parsers accept any text, and report only lines that it has', async () => {
  await assertFuzzProperty(
    fc.oneof(specTextArbitrary, deltaTextArbitrary),
    fc.constantFrom('truth', 'delta'),
    fc.boolean(),
    (text, kind, runsBullets) => {
      expectLinesInRange(parseText(text, kind, runsBullets).diagnostics, text);
      expectLinesInRange(parseTasks(createSource('tasks.md', text)), text);
    },
  );
});

test('a list nested beyond the depth limit is an error, and does not silently truncate the spec', () => {
  const parseNestedList = (depth) =>
    parseText(
      `${Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- a`).join('\n')}\n  <!-- -->\n\n### Requirement: Below`,
    );
  expect([
    parseNestedList(49).requirements.length,
    parseNestedList(49).diagnostics,
    parseNestedList(60).diagnostics.map(({ code }) => code),
  ]).toEqual([1, [], ['too-deep']]);
});
