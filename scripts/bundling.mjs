// Build options shared by the npm package and the standalone executable.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';

const SCHEMA_DIRECTORIES = ['packages/schema-behavior-driven', 'templates/spec-driven'];

export const ENTRY_POINTS = {
  spec: 'packages/cli/src/program/launcher.ts',
  main: 'packages/cli/src/program/main.ts',
  library: 'packages/engine/src/index.ts',
  'workers/adapter': 'packages/engine/src/runners/workers/adapter.ts',
  'workers/cucumber': 'packages/engine/src/runners/workers/cucumber.ts',
  'workers/profiles': 'packages/engine/src/runners/workers/profiles.ts',
  'workers/support': 'packages/engine/src/runners/workers/support.ts',
};

export const ESBUILD_OPTIONS = {
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node26',
  mainFields: ['module', 'main'],
  minify: true,
  lineLimit: 500,
  sourcemap: true,
  sourcesContent: false,
  legalComments: 'none',
  // CommonJS has no import.meta. The libraries that read it pass it to createRequire, which takes a path too.
  define: { 'import.meta.url': '__filename' },
};

export function formatLicenseNotices(inputFiles) {
  const packageDirectories = new Set(
    inputFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const notices = [...packageDirectories].map((directory) => {
    const { name, license } = JSON.parse(fs.readFileSync(`${directory}/package.json`, 'utf8'));
    const licenseFile = fs.readdirSync(directory).find((fileName) => /^licen[cs]e/i.test(fileName));
    return `${name} (${license})\n\n${licenseFile ? fs.readFileSync(`${directory}/${licenseFile}`, 'utf8') : ''}`;
  });
  return notices.sort().join('\n\n----\n\n');
}

const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const schemaEntries = SCHEMA_DIRECTORIES.map((directory) => [
  path.basename(directory),
  parse(fs.readFileSync(`${directory}/schema.yaml`, 'utf8')),
]);
export const BUILD_METADATA = { version, schemas: JSON.stringify(Object.fromEntries(schemaEntries)) };
