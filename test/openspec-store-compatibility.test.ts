// spec and OpenSpec each use a store that the other has set up, and return the same JSON.

import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, inject, test } from 'vitest';
import { QUIET_ENV } from '../scripts/openspec.mjs';
import { createIsolatedHome } from './support/multi-project.ts';
import { bundleOpenSpec } from './support/openspec.ts';
import { Sandbox } from './support/sandbox.ts';
import {
  CONFIG,
  createChangeFiles,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  SPEC,
} from './support/shop.ts';

// A directory of its own, because another worker may be writing or running openspec-compatibility.test.ts's bundle.
const OPENSPEC_BUNDLE = await bundleOpenSpec(path.join(inject('tempDirectory'), 'store-compatibility'));

function createToolRunners() {
  const { home, useHome, env } = createIsolatedHome();
  const runOpenSpec = (sandbox, commandLine) =>
    JSON.parse(
      spawnSync(process.execPath, [OPENSPEC_BUNDLE, ...commandLine.split(' '), '--json'], {
        cwd: sandbox.root,
        env: { ...QUIET_ENV, ...env },
        encoding: 'utf8',
      }).stdout,
    );
  return { home, useHome, runOpenSpec, runSpec: (sandbox, commandLine) => sandbox.runJson(commandLine) };
}

/** Removes the keys that are specific to each tool, such as message text. */
const omitToolSpecificKeys = (json) =>
  JSON.parse(
    JSON.stringify(json, (key, value) =>
      ['message', 'fix', 'fetch', 'ok', 'diagnostics'].includes(key) ? undefined : value,
    ),
  );

test.for([
  ['OpenSpec', 'Spec'],
  ['Spec', 'OpenSpec'],
])('a store that %s sets up is used by %s', async ([setupTool, consumerTool]) => {
  const runners = createToolRunners();
  const { home, useHome, runOpenSpec, runSpec } = runners;
  await runners[`run${setupTool}`](home, 'store setup team --path team --remote https://example.com/team.git');
  await runners[`run${setupTool}`](home, 'store setup other --path other');
  const store = new Sandbox(home.resolvePath('team')).write(
    createChangeFiles('more', formatDelta('ADDED', formatRequirement('More', formatProseScenario('More'))), {
      metadata: 'schema: spec-driven\n',
    }),
  );
  store.append(CONFIG, '\nreferences: [other, absent]\n');
  home.write({ [`other/${SPEC}`]: formatSpec(formatRequirement('A', formatProseScenario('B'))) });
  const repository = useHome(Sandbox.create({ [CONFIG]: 'store: team\n' }));
  const expectSameJson = async (sandbox, commandLine, ...keys) => {
    const [expected, actual] = [runOpenSpec(sandbox, commandLine), await runSpec(sandbox, commandLine)].map((json) =>
      omitToolSpecificKeys(keys.length > 0 ? keys.map((key) => json[key]) : json),
    );
    expect(actual, commandLine).toEqual(expected);
  };
  for (const commandLine of ['store list', 'store doctor', 'context', 'context --store other'])
    await expectSameJson(repository, commandLine);
  await expectSameJson(repository, 'status --change more', 'root', 'planningHome', 'changeRoot', 'artifactPaths');
  await expectSameJson(repository, 'instructions specs --change more', 'references', 'resolvedOutputPath');
  await expectSameJson(repository, 'doctor', 'root', 'store', 'references');
  await expectSameJson(home, 'store register team');
  await expectSameJson(home, 'list', 'root', 'status');
  await expectSameJson(home, 'list --store absent', 'root', 'status');
  home.write({ 'settings/openspec/config.json': '{ "defaultStore": "team" }' });
  await expectSameJson(home, 'list', 'root');
  await runners[`run${consumerTool}`](repository, 'archive more --yes');
  expect(store.read(SPEC)).toContain('Requirement: More');
  home.remove('other');
  await expectSameJson(home, 'store doctor other', 'status');
  await runners[`run${consumerTool}`](home, 'store unregister other');
  expect((await runners[`run${setupTool}`](home, 'store list')).stores.map(({ id }) => id)).toEqual(['team']);
});

test('store setup, unregister and register return the same JSON as OpenSpec', async () => {
  const responsesByTool = [];
  for (const runnerName of ['runOpenSpec', 'runSpec']) {
    const runners = createToolRunners();
    const commandLines = [
      'store setup team --path team',
      'store setup team --path team',
      'store unregister team',
      'store register team',
    ];
    const responses = [];
    for (const commandLine of commandLines) responses.push(await runners[runnerName](runners.home, commandLine));
    responsesByTool.push(omitToolSpecificKeys(JSON.parse(JSON.stringify(responses).replaceAll(runners.home.root, ''))));
  }
  expect(responsesByTool[1]).toEqual(responsesByTool[0]);
});
