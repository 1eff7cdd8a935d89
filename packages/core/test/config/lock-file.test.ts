import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBases, parseLock, serializeBases, serializeLock } from '../../src/config/lock-file.ts';
import { normalizeName } from '../../src/model/names.ts';

test('any base text round-trips through the lock file', async () => {
  const baseTextArbitrary = fc
    .array(fc.string({ unit: fc.constantFrom(' ', '\t', 'a', '#', ':', '-', '"', '`', 'é', '\u2028') }), {
      minLength: 1,
    })
    .map((lines) => `### Requirement: x\n${lines.join('\n')}\n`);
  await fc.assert(
    fc.property(fc.constantFrom('__proto__', 'a: b', '007', 'true'), baseTextArbitrary, (name, baseText) => {
      const bases = new Map([[name, new Map([[normalizeName(name), { text: baseText, earlier: undefined }]])]]);
      const diagnostics = [];
      expect(
        parseBases(parseLock('lock', serializeLock({ version: 1, bases: serializeBases(bases) }), diagnostics)),
      ).toEqual(bases);
      expect(diagnostics).toEqual([]);
    }),
    { seed: 2027, numRuns: 300 },
  );
});

test('a base that an earlier release stored under an unnormalized name is found', () => {
  const bases = parseBases({ version: 1, bases: [{ capability: 'it', requirement: 'The _x_', text: 'Text' }] });
  expect(bases.get('it').get(normalizeName('The *x*')).text).toBe('Text');
});
