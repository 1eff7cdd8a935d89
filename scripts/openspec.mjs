import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

const resolveRepositoryPath = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const openspecDirectory = resolveRepositoryPath('node_modules/@fission-ai/openspec');
const { bin, version } = JSON.parse(fs.readFileSync(`${openspecDirectory}/package.json`, 'utf8'));

export const SPEC = resolveRepositoryPath('dist/spec.cjs');
export const OPENSPEC = fs.realpathSync(`${openspecDirectory}/${bin.openspec}`);
export const OPENSPEC_VERSION = version;

const { NODE_EXTRA_CA_CERTS: _, ...inheritedVariables } = process.env;

/** The environment for both tools: no OpenSpec telemetry, and no extra CA certificates, which slow Node's start-up. */
export const QUIET_ENV = {
  ...inheritedVariables,
  OPENSPEC_TELEMETRY: '0',
  DO_NOT_TRACK: '1',
  OPENSPEC_NO_UPDATE_CHECK: '1',
  NO_COLOR: '1',
};
