// Usage: npm run executable -- [linux-x64 | linux-arm64 | darwin-x64 | darwin-arm64 | windows-x64]
// Compiles the command with Bun into release/. SPEC_RELEASE_URL is the URL from which a workflow downloads the Linux
// build.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { BUILD_METADATA, ENTRY_POINTS, ESBUILD_OPTIONS } from './bundling.mjs';

const BUN_PACKAGE = 'bun@1.5.0';
const TARGETS = ['linux-x64', 'linux-arm64', 'darwin-x64', 'darwin-arm64', 'windows-x64'];
const target = process.argv[2] ?? `${process.platform.replace('win32', 'windows')}-${process.arch}`;
if (!TARGETS.includes(target)) throw new Error(`Invalid target "${target}". Expected one of: ${TARGETS.join(', ')}.`);

const readFilesRecursively = (directory, keyPrefix = directory) =>
  fs
    .readdirSync(directory, { recursive: true })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => !/\.map$|__pycache__|node_modules/.test(file) && fs.statSync(`${directory}/${file}`).isFile())
    .sort()
    .map((file) => [`${keyPrefix}/${file}`, fs.readFileSync(`${directory}/${file}`, 'utf8')]);
const files = [
  ...readFilesRecursively('templates'),
  ...readFilesRecursively('packages/schema-behavior-driven'),
  ...readFilesRecursively('dist/workers', 'workers'),
];
const standalone = {
  files: JSON.stringify(Object.fromEntries(files)),
  sizes: Object.fromEntries(files.map(([file, text]) => [file, Buffer.byteLength(text)])),
  url: process.env.SPEC_RELEASE_URL ?? '',
};
const id = createHash('sha256')
  .update(fs.readFileSync('dist/spec.cjs'))
  .update(JSON.stringify(standalone))
  .digest('hex')
  .slice(0, 16);

await build({
  ...ESBUILD_OPTIONS,
  entryPoints: [ENTRY_POINTS.main],
  outfile: 'release/main.cjs',
  sourcemap: false,
  define: {
    ...ESBUILD_OPTIONS.define,
    BUILD: JSON.stringify({ ...BUILD_METADATA, id }),
    STANDALONE: JSON.stringify(standalone),
  },
});
// Without the --no-compile-autoload options, the executable would load the project's .env and bunfig.toml.
const bunOptions =
  '--compile --bytecode --no-compile-autoload-dotenv --no-compile-autoload-bunfig --compile-autoload-package-json';
execSync(
  `npx --yes --allow-scripts=bun ${BUN_PACKAGE} build release/main.cjs ${bunOptions} --target=bun-${target} --outfile release/spec-${target}`,
  { stdio: 'inherit' },
);
fs.rmSync('release/main.cjs');
fs.copyFileSync('dist/LICENSES.txt', 'release/LICENSES.txt');
