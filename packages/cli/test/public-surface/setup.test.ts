// The JSON documents and stored files of the commands that set up projects, schemas and stores, and error documents.
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { createIsolatedHome } from '../../../../test/support/multi-project.ts';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CONFIG,
  createChangeFiles,
  createShop,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  TOTAL,
} from '../../../../test/support/shop.ts';
import { SOURCE_FILES } from './fixtures.ts';
import { Recorder } from './recorder.ts';

test('init in an empty repository', async () => {
  const project = Sandbox.create({});
  // The hooks resolve `spec` on the PATH, so the result must not depend on a global installation.
  const binDirectory = new Sandbox();
  fs.symlinkSync(BIN, binDirectory.resolvePath('spec'));
  const env = { PATH: [binDirectory.root, ENV.PATH].join(path.delimiter) };
  const recorder = new Recorder({ project });
  await recorder.recordEachJson(
    'view',
    'list',
    'context',
    'archive',
    'check',
    'init --tools claude,codex,cursor,gemini,copilot,opencode --dry-run',
    'init --tools claude',
  );
  recorder.recordFiles(CONFIG);
  recorder.recordFiles('.claude/settings.json');
  recorder.startSection('initialized');
  project.append('.github/workflows/spec.yml', '# Edited\n');
  for (const command of ['init', 'doctor', 'test']) await recorder.recordJson(command, { env });
  recorder.startSection('without the hook script');
  project.remove('openspec/.spec-hook.cjs');
  await recorder.recordJson('doctor', { env });
  await recorder.expectSnapshot('init');
});

test('init, the baseline and diagnostics in a project with errors', async () => {
  const project = Sandbox.create({
    ...SOURCE_FILES,
    [CONFIG]: 'schema: spec-driven\n',
    [SPEC]: formatSpec(
      TOTAL,
      formatRequirement('Empty'),
      formatRequirement('Vague', formatProseScenario('Unclear', 'it works correctly')),
    ),
    'package.json': '{ "scripts": { "test": "node --test" } }\n',
    '.claude/commands/opsx/archive.md': 'Merge the deltas by hand.\n',
    ...createChangeFiles(
      'broken',
      formatDelta('MODIFIED', formatRequirement('Unknown', formatProseScenario('Missing'))),
    ),
  });
  const recorder = new Recorder({ project });
  await recorder.recordEachText('check --format github');
  await recorder.recordEachJson(
    'check',
    'check --format sarif',
    'validate --all',
    'view',
    'init --tools claude --no-hooks',
  );
  recorder.recordFiles('openspec/{config,baseline}.yaml');
  recorder.startSection('with a baseline');
  project.replace(SPEC, formatRequirement('Empty'), '');
  await recorder.recordEachJson('check', 'check broken');
  recorder.startSection('with a new error');
  project.replace(SPEC, 'Given an', 'Gvien an');
  await recorder.recordEachJson('check', 'extract', 'doctor', 'check --baseline');
  recorder.recordFiles('openspec/baseline.yaml');
  await recorder.expectSnapshot('baseline');
});

test('import and infer', async () => {
  const project = Sandbox.create({
    'cucumber.json':
      '{ "default": { "tags": "not @slow", "import": ["steps/*.mjs"], "retry": 2, "worldParameters": { "port": 1 } } }\n',
    'legacy/shipping.feature': `Feature: Shipping
  Scenario Outline: By total
    When an order worth <total> is placed
    Then shipping is <fee>

    Examples:
      | total | fee  |
      | 10    | paid |
      | 60    | free |

  Scenario: Family
    Given "alice" is a parent of "bob"
    And "bob" is a parent of "carol"
    When the family is listed
    Then "alice" is a grandparent of "carol"
`,
    'legacy/notes.md': '# Notes\n',
    'cases/count.yaml': 'args: [count]\nstdout: 2 lines\n',
  });
  const recorder = new Recorder({ project });
  await recorder.recordEachJson(
    'import legacy --dry-run',
    'import legacy',
    'import cases --capability cli',
    'infer shipping',
    'import missing',
  );
  recorder.recordFiles(CONFIG);
  recorder.startSection('imported');
  await recorder.recordEachJson('import legacy', 'show cli');
  await recorder.expectSnapshot('import-and-infer');
});

test('schema commands and error documents', async () => {
  const project = await createShop({
    files: createChangeFiles(
      'one',
      formatDelta('ADDED', formatRequirement('One', formatScenario('One item', formatPurchaseSteps(1, 5)))),
    ),
  });
  const recorder = new Recorder({ project });
  recorder.startSection('errors');
  await recorder.recordEachJson(
    'unknown',
    'check --unknown',
    'check unknown',
    'show unknown',
    'status unknown',
    'archive unknown',
    'commit',
    'propose one',
    'test --name unknown',
    'check --since unknown',
    'list -C unknown',
    'list --store unknown',
    'schema which unknown',
  );
  recorder.startSection('schemas');
  await recorder.recordEachJson(
    'templates',
    'schema fork spec-driven forked',
    'schema fork behavior-driven behavior-driven',
    'schema init minimal --artifacts proposal,tasks --default',
    'schemas',
    'schema which behavior-driven',
    'schema which --all',
    'schema validate minimal',
  );
  recorder.recordFiles('openspec/{config.yaml,schemas/minimal/schema.yaml}');
  project.remove('openspec/schemas/forked/templates/tasks.md');
  await recorder.recordEachJson('schema validate', 'schema validate forked');
  await recorder.expectSnapshot('schemas-and-errors');
});

test('store commands', async () => {
  const { home, useHome } = createIsolatedHome();
  const project = useHome(
    Sandbox.create({ [CONFIG]: 'schema: spec-driven\nreferences: [team, unknown]\n', [SPEC]: formatSpec(TOTAL) }),
  );
  const service = useHome(Sandbox.create({}));
  const recorder = new Recorder({ project, service, home });
  await recorder.recordJson([
    'store',
    'setup',
    'team',
    '--path',
    home.resolvePath('team'),
    '--remote',
    'https://example.com/team.git',
  ]);
  home.write({ [`team/${SPEC}`]: formatSpec(TOTAL) });
  await recorder.recordEachJson(
    'context',
    'doctor',
    'propose gifts --quick Gifts --add gifts',
    'instructions archive',
    'store register --id local',
    'store register --id local --yes',
    'store list',
    'store doctor',
    `-C ${service.root} init --store team --tools none --no-hooks`,
  );
  recorder.recordFiles('{data/**/*.yaml,team/.openspec-store/*,team/openspec/config.yaml}', home);
  recorder.recordFiles('.openspec-store/*');
  recorder.recordFiles(CONFIG, service);
  home.remove('team');
  await recorder.recordEachJson(
    'store doctor team',
    `-C ${service.root} list`,
    'store unregister team',
    'store unregister unknown',
  );
  await recorder.expectSnapshot('store-commands');
});
