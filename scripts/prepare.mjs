// Installs the workspace if it is out of date, and builds. npm runs this script for every kind of install from source.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const { name, packageManager } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const { env } = process;
const readText = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);

// The lock file's last YAML document lists the dependencies. pnpm stores a copy of the document that it installed.
const isInstalled =
  readText('pnpm-lock.yaml')
    .split(/^---\n/m)
    .at(-1) === readText('node_modules/.pnpm/lock.yaml');
const isInsidePnpm = env.npm_config_user_agent?.startsWith('pnpm/');
if (!isInsidePnpm && !isInstalled) {
  execSync(`npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts`, {
    stdio: ['ignore', 2, 2],
    env: { ...env, npm_config_global: 'false', NODE_ENV: 'development' },
  });
}

await import('./build.mjs');
await import('./types.mjs');

// For a global install from git, npm builds in a temporary clone, links the prefix to it, and then deletes the clone.
if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === 'true') {
  const link = path.join(env.npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isLink = fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && fs.realpathSync(link) === fs.realpathSync('.')) {
    fs.unlinkSync(link);
    fs.mkdirSync(link);
  }
}
