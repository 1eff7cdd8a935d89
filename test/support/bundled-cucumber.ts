// Most of a short run is the time to load the 320 files of cucumber-js. Sandboxes get the same code as one bundle.
// The installed package runs in this repository's own scenarios and in the install tests.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const PACKAGE_NAME = '@cucumber/cucumber';

/** Returns the files under lib/ that the package's exports, its executable and its worker threads load. */
function listEntryFiles(packageDirectory) {
  const workerDirectory = 'runtime/parallel';
  const worker = fs.readFileSync(path.join(packageDirectory, 'lib', workerDirectory, 'worker.mjs'), 'utf8');
  const workerImports = [...worker.matchAll(/from '(\.[^']+)'/g)].map(([, file]) =>
    path.posix.join(workerDirectory, file),
  );
  return [...new Set(['index.js', 'api/index.js', 'cli/run.js', ...workerImports])];
}

async function bundleCucumber(source, target) {
  for (const name of ['package.json', 'bin', 'lib'])
    fs.cpSync(path.join(source, name), path.join(target, name), { recursive: true });
  // The worker script is not bundled, and imports a dependency. pnpm keeps those beside the package.
  fs.symlinkSync(path.resolve(source, '../..'), path.join(target, 'node_modules'), 'junction');
  const entryFiles = listEntryFiles(source);
  const bundleFile = path.join(target, 'lib/bundle.js');
  // cucumber-js locates its worker script and filters stack traces by the paths of its own modules.
  const modulePathPlugin = {
    name: 'module-paths',
    setup: (builder) =>
      builder.onLoad({ filter: /@cucumber.cucumber.lib.*\.js$/ }, ({ path: file }) => {
        const targetFile = path.join(target, path.relative(source, file));
        const contents = fs
          .readFileSync(file, 'utf8')
          .replaceAll('__dirname', JSON.stringify(path.dirname(targetFile)))
          .replaceAll('__filename', JSON.stringify(targetFile));
        return { contents };
      }),
  };
  await build({
    stdin: {
      contents: entryFiles.map((file) => `exports['${file}'] = () => require('./${file}');`).join('\n'),
      resolveDir: path.join(source, 'lib'),
    },
    outfile: bundleFile,
    bundle: true,
    platform: 'node',
    // These read files beside their own modules.
    external: ['@cucumber/html-formatter', 'read-package-up'],
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(bundleFile).href) },
    plugins: [modulePathPlugin],
    logLevel: 'error',
  });
  const require = createRequire(import.meta.url);
  for (const file of entryFiles) {
    // Node finds the named exports of a CommonJS module in its source text.
    const exportNames = Object.keys(require(path.join(source, 'lib', file))).map((name) => `exports.${name} = 0`);
    fs.writeFileSync(
      path.join(target, 'lib', file),
      `0 && (${exportNames.join(', ')});\nmodule.exports = require(${JSON.stringify(bundleFile)})['${file}']();\n`,
    );
  }
}

/** Creates the directory `target` with a link to each package in `source`, except that cucumber-js is bundled. */
export async function createPackageDirectory(source, target) {
  fs.mkdirSync(path.join(target, PACKAGE_NAME), { recursive: true });
  for (const entry of fs.readdirSync(source, { withFileTypes: true }))
    if (entry.name !== path.dirname(PACKAGE_NAME) && !entry.isFile())
      fs.symlinkSync(path.join(source, entry.name), path.join(target, entry.name), 'junction');
  await bundleCucumber(fs.realpathSync(path.join(source, PACKAGE_NAME)), path.join(target, PACKAGE_NAME));
}
