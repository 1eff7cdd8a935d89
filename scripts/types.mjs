// Bundles the library's type declarations into one file that imports no other package.
import fs from 'node:fs';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { ENTRY_POINTS } from './bundling.mjs';

const { output } = await build({
  input: ENTRY_POINTS.library,
  external: /^(?!@specsource\/|packages\/)[@a-z](?!:)/,
  treeshake: { moduleSideEffects: false },
  plugins: [dts({ logger: { ...console, info() {} }, dtsOnly: true, tsconfig: 'tsconfig.json' })],
  checks: { bundlerTimings: false },
  write: false,
});
fs.writeFileSync('dist/library.d.cts', output.find(({ fileName }) => fileName.endsWith('.d.ts')).code);
