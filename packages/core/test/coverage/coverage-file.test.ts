import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCoverageMap, serializeCoverageMap } from '../../src/coverage/coverage-file.ts';
import { mergeCoverageMaps } from '../../src/coverage/model/coverage-map.ts';

const computeDigest = (text) => process.getBuiltinModule('node:crypto').hash('sha1', text);
const KEYS = ['a', 'b', 'c\n"d"'];
const sortedSetArbitrary = fc.uniqueArray(fc.nat(12)).map((values) => values.sort((a, b) => a - b));

/** For each test, the lines that it executed in one file. */
const runArbitrary = fc.dictionary(fc.constantFrom(...KEYS), sortedSetArbitrary);

function createMap(linesByKey, runIndex) {
  const setupKey = `setup ${runIndex}`;
  const entry = { treeDigest: `tree ${runIndex}`, recordedAt: String(runIndex), setupKeys: [] };
  const keys = Object.keys(linesByKey);
  const usages = keys.map((key) => ({ lines: linesByKey[key], functionIndexes: [0], entryKeys: [key] }));
  return {
    entries: new Map([
      ...keys.map((key) => [
        key,
        { ...entry, setupKeys: [setupKey], unmeasuredReason: key === 'a' ? 'Why.' : undefined },
      ]),
      ...(keys.length > 0 ? [[setupKey, entry]] : []),
    ]),
    files: [{ file: 'src/a.js', access: 'load', digest: String(runIndex % 2), getDetails: () => ({ usages }) }],
  };
}

test('the stored map has the last run of each test, and only the set-up that those runs use', () => {
  fc.assert(
    fc.property(fc.array(runArbitrary, { maxLength: 5 }), (runs) => {
      const maps = runs.map(createMap);
      const stored = maps.reduce(
        (previous, map) =>
          parseCoverageMap(serializeCoverageMap(mergeCoverageMaps([previous, map]), computeDigest), computeDigest),
        createMap({}, 0),
      );
      const lines = stored.files
        .flatMap((file) => file.getDetails().usages)
        .flatMap((usage) => usage.entryKeys.map((key) => [key, usage.lines]));
      const expectedLines = Object.assign({}, ...runs);
      expect(lines.sort()).toEqual(Object.entries(expectedLines).sort());
      const lastMaps = Object.keys(expectedLines).map((key) => [key, maps.findLast(({ entries }) => entries.has(key))]);
      const expectedEntries = lastMaps.flatMap(([key, { entries }]) =>
        [key, ...entries.get(key).setupKeys].map((entryKey) => [entryKey, entries.get(entryKey)]),
      );
      expect(stored.entries).toEqual(new Map(expectedEntries));
    }),
    { seed: 26 },
  );
});

test('a map with any character changed is corrupt', () => {
  const text = serializeCoverageMap(createMap({ a: [1, 2] }, 1), computeDigest);
  const parseEdited = (index) => parseCoverageMap(`${text.slice(0, index)}~${text.slice(index + 1)}`, computeDigest);
  expect([...text].map((_, index) => parseEdited(index)).filter(Boolean)).toEqual([]);
});

test('an entry expires', () => {
  const { entries } = mergeCoverageMaps([createMap({ a: [1] }, 1), createMap({ b: [1] }, 2)], '2');
  expect([...entries.keys()]).toEqual(['b', 'setup 2']);
});
