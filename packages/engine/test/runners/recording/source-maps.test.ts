import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { recordTests } from './project.ts';

const SOURCE = `interface Order {
  total: number;
}
// Größe: a comment that is not ASCII.
export class Shop {
  getShipping({ total }: Order): number {
    if (total >= 50) {
      return 0;
    }
    return 4;
  }
}
export const getPoints = (total: number): number => Math.floor(total / 10);
`;
const EXPECTED = {
  first: { functions: ['Shop.getShipping'], lines: { 'src/shop.ts': [7, 10] }, unmeasuredReason: undefined },
  large: { functions: ['Shop.getShipping'], lines: { 'src/shop.ts': [7, 8] }, unmeasuredReason: undefined },
  points: { functions: ['getPoints'], lines: { 'src/shop.ts': [13] }, unmeasuredReason: undefined },
};

const formatTests = (specifier, runner = 'node:test') => `import { test } from '${runner}';
import { getPoints, Shop } from '${specifier}';
test('first', () => { new Shop().getShipping({ total: 20 }); });
test('large', () => { new Shop().getShipping({ total: 50 }); });
test('points', () => { getPoints(20); });
`;

function build(options, source = SOURCE) {
  const { code, map } = transformSync(source, {
    loader: 'ts',
    sourcefile: '../src/shop.ts',
    sourcemap: true,
    ...options,
  });
  return { 'dist/shop.js': `${code}//# sourceMappingURL=shop.js.map\n`, 'dist/shop.js.map': map };
}

const TSX = { use: 'node', command: ['node', '--import', 'tsx'] };
const VITEST = { use: 'vitest' };
const WINDOWS_SOURCE = `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`;

test.for([
  ['type stripping', { use: 'node' }, {}],
  ['type stripping, with a byte order mark and CRLF', { use: 'node' }, { 'src/shop.ts': WINDOWS_SOURCE }],
  ['tsx', TSX, {}],
  ['tsx in CommonJS', TSX, { 'package.json': '{}' }],
  ['vitest', VITEST, { 'src/shop.ts': WINDOWS_SOURCE }],
])('TypeScript has the lines of its source under %s', async ([, runner, files]) => {
  const tests = formatTests('../src/shop.ts', runner === VITEST ? 'vitest' : 'node:test');
  const { coverage } = await recordTests({ 'src/shop.ts': SOURCE, 'test/a.test.ts': tests, ...files }, { runner });
  expect(coverage).toMatchObject(EXPECTED);
});

test.for([
  ['node:test', { use: 'node' }],
  ['vitest', VITEST],
])('a minified build has the lines of its source under %s', async ([name, runner]) => {
  const files = { 'src/shop.ts': SOURCE, 'test/a.test.js': formatTests('../dist/shop.js', name) };
  const { coverage } = await recordTests(
    { ...files, ...build({ minifyWhitespace: true, minifyIdentifiers: true }) },
    { runner },
  );
  expect(coverage).toMatchObject(EXPECTED);
});

test.for(['../node_modules/shop/shop.ts', '<stdin>'])('a bundle of %s is not application code', async (sourcefile) => {
  const files = build({ sourcefile });
  const { coverage } = await recordTests({
    'src/a.ts': '',
    'test/a.test.js': formatTests('../dist/shop.js'),
    ...files,
  });
  expect(coverage.first).toMatchObject({ functions: [], unmeasuredReason: undefined });
});

test.for([
  ['has no source map', { 'dist/shop.js': transformSync(SOURCE, { loader: 'ts' }).code }, 'without a source map'],
  ['is stale', build({}, SOURCE.replace('// Größe', '\n\n// Size')), 'another version of src/shop.ts'],
])('a build that %s is not measured', async ([, files, reason]) => {
  const { coverage } = await recordTests({
    'src/shop.ts': SOURCE,
    'test/a.test.js': formatTests('../dist/shop.js'),
    ...files,
  });
  expect(coverage.first.unmeasuredReason).toContain(reason);
});
