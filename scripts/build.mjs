// Bundles the command, the library and the workers into dist/.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { BUILD_METADATA, ENTRY_POINTS, ESBUILD_OPTIONS, formatLicenseNotices } from './bundling.mjs';

/** Bundles every entry. Each library that a libraries.cjs requires becomes a file in dist/libraries. */
async function bundleEntryPoints(options) {
  const libraries = new Map();
  const externalizeLibraries = {
    name: 'externalize-libraries',
    setup(builder) {
      builder.onResolve({ filter: /./ }, ({ path: name, importer, resolveDir }) => {
        if (path.basename(importer) !== 'libraries.cjs') return undefined;
        const file = `libraries/${name
          .replace(/\.c?js$/, '')
          .match(/\w+/g)
          .join('-')}.cjs`;
        libraries.set(file, { contents: `module.exports = require(${JSON.stringify(name)});`, resolveDir });
        return { path: `./${file}`, external: true };
      });
    },
  };
  const entryBuild = await build({
    ...ESBUILD_OPTIONS,
    ...options,
    entryPoints: ENTRY_POINTS,
    outdir: 'dist',
    plugins: [externalizeLibraries],
  });
  const libraryBuilds = [...libraries.keys()]
    .sort()
    .map((file) => build({ ...ESBUILD_OPTIONS, ...options, stdin: libraries.get(file), outfile: `dist/${file}` }));
  return [entryBuild, ...(await Promise.all(libraryBuilds))];
}

// Caches are keyed by a digest of the bundles, so the first pass computes `id` and the second pass embeds it.
const firstPassResults = await bundleEntryPoints({ write: false, metafile: true, sourcemap: false });
const hash = createHash('sha256').update(JSON.stringify(BUILD_METADATA));
for (const { contents } of firstPassResults.flatMap(({ outputFiles }) => outputFiles)) hash.update(contents);
const id = hash.digest('hex').slice(0, 16);

fs.rmSync('dist', { recursive: true, force: true });
await bundleEntryPoints({
  define: { ...ESBUILD_OPTIONS.define, BUILD: JSON.stringify({ ...BUILD_METADATA, id }), BUILD_ID: JSON.stringify(id) },
});
fs.writeFileSync(
  'dist/LICENSES.txt',
  formatLicenseNotices(firstPassResults.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
fs.chmodSync('dist/spec.cjs', 0o755);
