// Runs a real agent under bubblewrap, with a loopback-only network namespace, an empty environment and a new home
// directory.

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { REPOSITORY, Sandbox } from '../support/sandbox.ts';
import { resolveToolPath } from '../support/tools.ts';
import { runCommand } from '../support/user-shell.ts';
import { AGENTS, MODEL_PORT } from './agent-definitions.ts';

/**
 * Returns a node_modules directory with this build and cucumber-js. They are copies, because a symlink's target would
 * not be mounted.
 */
function installPackagesOnce() {
  const installation = new Sandbox(path.join(inject('tempDirectory'), `packages-${process.pid}`));
  if (installation.has('node_modules')) return installation.resolvePath('node_modules');
  const tarball = runCommand(
    REPOSITORY,
    'npm',
    'pack',
    '--ignore-scripts',
    '--pack-destination',
    installation.write({ 'package.json': '{}' }).root,
  ).trim();
  runCommand(installation.root, 'npm', 'install', '--ignore-scripts', `./${tarball}`);
  return installation.resolvePath('node_modules');
}

/**
 * Runs `command` in the project, with a scripted model that replies with `turns`. `mounts` maps additional read-only
 * mount points to host directories. Returns the command's output and the text of the requests to the model.
 */
export function runIsolated(sandbox, command, { turns = [], variables, files, mounts, home = new Sandbox() }) {
  home.write({ ...files, 'turns.json': JSON.stringify(turns.flat()), 'requests.jsonl': '' });
  // The mount at /project/node_modules replaces the sandbox's symlink.
  if (fs.lstatSync(sandbox.resolvePath('node_modules')).isSymbolicLink())
    fs.unlinkSync(sandbox.resolvePath('node_modules'));
  const nodeDirectory = path.dirname(process.execPath);
  const readOnlyMounts = {
    ...Object.fromEntries(
      ['/usr', '/etc/passwd', '/etc/alternatives', path.dirname(nodeDirectory)].map((hostPath) => [hostPath, hostPath]),
    ),
    '/agents': resolveToolPath('agents'),
    '/scripted-model.mjs': path.join(import.meta.dirname, 'scripted-model.mjs'),
    '/project/node_modules': installPackagesOnce(),
    ...mounts,
  };
  const environment = {
    HOME: '/home',
    PATH: `${nodeDirectory}:/usr/bin:/bin`,
    SHELL: '/bin/bash',
    DO_NOT_TRACK: '1',
    ...variables,
  };
  const options = [
    ['--unshare-net', '--unshare-pid', '--unshare-ipc', '--die-with-parent', '--clearenv'],
    [
      '--proc',
      '/proc',
      '--dev',
      '/dev',
      '--tmpfs',
      '/tmp',
      '--bind',
      home.root,
      '/home',
      '--bind',
      sandbox.root,
      '/project',
      '--chdir',
      '/project',
    ],
    Object.entries(readOnlyMounts).map(([mountPoint, hostPath]) => ['--ro-bind', hostPath, mountPoint]),
    ['bin', 'lib', 'lib64'].map((name) => ['--symlink', `usr/${name}`, `/${name}`]),
    Object.entries(environment).map((entry) => ['--setenv', ...entry]),
  ];
  const { stdout, stderr, error } = spawnSync(
    'bwrap',
    [...options.flat(2), 'node', '/scripted-model.mjs', MODEL_PORT, ...command],
    {
      encoding: 'utf8',
      timeout: 150_000,
    },
  );
  if (error) throw new Error(`${error.message}\n${stdout}${stderr}`);
  const requests = home
    .read('requests.jsonl')
    .split('\n')
    .filter(Boolean)
    .map((line) => listStrings(JSON.parse(line)).join('\n'));
  return {
    output: stdout + stderr,
    allRequests: requests.join('\n'),
    unscriptedRequestCount: requests.length - turns.flat().length,
    lastRequest: requests.at(-1) ?? stdout + stderr,
  };
}

const listStrings = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(listStrings));

/** Runs one of the installed slash commands in the agent `agentId`. */
export function runAgentCommand(agentId, sandbox, [command, promptText], turns, overrides = {}) {
  const { program, options = [], buildPromptArgs, createInitialTurns, variables, homeFiles: files } = AGENTS[agentId];
  return runIsolated(sandbox, [...program, ...options, ...buildPromptArgs(command, promptText)], {
    turns: [createInitialTurns?.(command) ?? [], ...turns],
    files,
    ...overrides,
    variables: { ...variables, ...overrides.variables },
  });
}
