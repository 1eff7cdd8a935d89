// Runs programs as a user's shell would: without the variables of `npm run` or this repository's node_modules.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { ENV, REPOSITORY, Sandbox } from './sandbox.ts';

const inheritedVariables = Object.entries({ ...process.env, ...ENV }).filter(
  ([name]) => !/^(npm_(?!config_(registry|cache|userconfig|globalconfig))|NODE_PATH)/.test(name),
);

export const USER_ENV = {
  ...Object.fromEntries(inheritedVariables),
  NODE_OPTIONS: process.env.NODE_OPTIONS,
  YARN_ENABLE_TELEMETRY: '0',
  YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
  PATH: process.env.PATH.split(path.delimiter)
    .filter((directory) => !directory.includes('node_modules'))
    .join(path.delimiter),
};

export const createCommandRunner =
  (variables) =>
  (cwd, program, ...args) => {
    try {
      return execFileSync(program, args, { cwd, env: { ...USER_ENV, ...variables }, encoding: 'utf8', stdio: 'pipe' });
    } catch (error) {
      error.message += error.stdout;
      throw error;
    }
  };

export const runCommand = createCommandRunner({});

/** Returns a sandbox of symlinks to every program on the PATH whose name does not match `excludePattern`. */
export function createBinDirectory(excludePattern) {
  const bin = new Sandbox();
  for (const directory of USER_ENV.PATH.split(path.delimiter).filter((entry) => fs.existsSync(entry)))
    for (const name of fs.readdirSync(directory))
      if (!excludePattern.test(name) && !fs.lstatSync(bin.resolvePath(name), { throwIfNoEntry: false }))
        fs.symlinkSync(path.join(directory, name), bin.resolvePath(name));
  return bin;
}

/** Returns the path of the tarball that `npm pack` builds from HEAD. Each vitest worker builds it once. */
export function getTarballPath() {
  const tarballPath = path.join(inject('tempDirectory'), `specsource-${process.pid}.tgz`);
  if (fs.existsSync(tarballPath)) return tarballPath;
  const clone = new Sandbox();
  clone.runGit('clone', '-q', REPOSITORY, '.');
  runCommand(clone.root, 'npm', 'pack');
  fs.copyFileSync(clone.resolvePath(fs.readdirSync(clone.root).find((name) => name.endsWith('.tgz'))), tarballPath);
  return tarballPath;
}
