import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { OPENSPEC } from '../../scripts/openspec.mjs';

/** OpenSpec locates its schemas and its version through `import.meta.url`, so each module keeps its original URL. */
const preserveModuleUrls = {
  name: 'preserve-module-urls',
  setup: (builder) =>
    builder.onLoad({ filter: /openspec.dist.*\.js$/ }, ({ path: file }) => ({
      contents: fs.readFileSync(file, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(file).href)),
    })),
};

/** Bundles OpenSpec's CLI into one file in `outputDirectory`, which halves its start-up time. */
export async function bundleOpenSpec(outputDirectory) {
  const outfile = path.join(outputDirectory, 'openspec.mjs');
  await build({
    entryPoints: [OPENSPEC],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    plugins: [preserveModuleUrls],
  });
  return outfile;
}
