// Creates, once per run, the environment, the packages and the empty git repository that every sandbox uses.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createPackageDirectory } from './bundled-cucumber.ts';

export default async function setUpTestRun({ provide }) {
  const tempDirectory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'spec-tests-')));
  const resolveTempPath = (name) => path.join(tempDirectory, name);
  const inheritedVariables = Object.entries(process.env).filter(
    ([name]) => !/^(CI$|GITHUB_|GIT_|FORCE_COLOR|NODE_EXTRA_CA_CERTS)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inheritedVariables),
    NO_COLOR: '1',
    XDG_CACHE_HOME: resolveTempPath('cache'),
    XDG_DATA_HOME: resolveTempPath('data'),
    XDG_CONFIG_HOME: resolveTempPath('config'),
    GIT_CONFIG_GLOBAL: resolveTempPath('gitconfig'),
    GIT_AUTHOR_NAME: 'Test',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'Test',
    GIT_COMMITTER_EMAIL: 'test@example.com',
    NODE_COMPILE_CACHE: resolveTempPath('compile-cache'),
  };

  // Without these settings, each commit starts a second git process.
  fs.writeFileSync(env.GIT_CONFIG_GLOBAL, '[maintenance]\nauto = false\n[gc]\nauto = 0\n');
  // The directories of git's default template, without the sample files.
  for (const name of ['hooks', 'info']) fs.mkdirSync(resolveTempPath(`template/${name}`), { recursive: true });
  execFileSync(
    'git',
    ['init', '-q', '-b', 'main', `--template=${resolveTempPath('template')}`, resolveTempPath('empty')],
    { env },
  );

  await createPackageDirectory(
    path.resolve(import.meta.dirname, '../../node_modules'),
    resolveTempPath('packages/node_modules'),
  );

  provide('packageDirectory', resolveTempPath('packages/node_modules'));
  provide('env', env);
  provide('tempDirectory', tempDirectory);
  provide('emptyRepository', resolveTempPath('empty'));
  return () => fs.rmSync(tempDirectory, { recursive: true, force: true });
}
