import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { setYamlEntry } from '../../src/config/yaml-edit.ts';

test.each([
  ['', 'a:\n  b: 1\n'],
  ['# Only a comment', '# Only a comment\na:\n  b: 1\n'],
  ['a: # why\nz: 0\n', 'a: # why\n  b: 1\nz: 0\n'],
  ['a: {}\nz: 0\n', 'a:\n  b: 1\nz: 0\n'],
  ['a:\n    c: |\n      text\n\n# About z\nz: 0\n', 'a:\n    c: |\n      text\n    b: 1\n\n# About z\nz: 0\n'],
  ['\uFEFFa:\r\n  b: 0 # why\r\n', '\uFEFFa:\r\n  b: 1 # why\r\n'],
  ['a: { c: 010 }\n', 'a: { c: 010, "b":1 }\n'],
  ['{}', 'a:\n  b: 1\n'],
  ['x: &x\n  a: { c: 2 }\n<<: *x\n', undefined],
  ['a: *none\n', undefined],
  ['a: text\n', undefined],
  ['a: [\n', undefined],
])('sets the entry a.b in %j', (text, expected) => {
  expect(setYamlEntry(text, ['a', 'b'], 1)).toBe(expected);
});

test('all other entries keep their values in any YAML formatting', async () => {
  const mappingArbitrary = fc.dictionary(
    fc.constantFrom('b', 'c', 'd'),
    fc.oneof(fc.string(), fc.array(fc.string()), fc.constant('two\nlines\n\n')),
    { noNullPrototype: true },
  );
  const formatArbitrary = fc.record({
    indent: fc.integer({ min: 1, max: 4 }),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'flow'),
  });
  await fc.assert(
    fc.property(
      mappingArbitrary,
      mappingArbitrary,
      formatArbitrary,
      fc.string(),
      (editedMapping, otherEntries, options, value) => {
        expect(
          parse(setYamlEntry(stringify({ a: editedMapping, ...otherEntries }, options), ['a', 'new'], value)),
        ).toEqual({
          a: { ...editedMapping, new: value },
          ...otherEntries,
        });
      },
    ),
    { seed: 16, numRuns: 300 },
  );
});
