// The JSON documents and stored files of a single project, from proposal to archive.
import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  createShop,
  DISCOUNT,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  getDeltaPath,
  SPEC,
  STEPS,
  TOTAL,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';
import {
  createExpiryRequirement,
  createProject,
  createTotalRequirement,
  LINKED_TEST_ID,
  RUNNER_CONFIG,
  UNIT_TESTS,
} from './fixtures.ts';
import { Recorder } from './recorder.ts';

const LOCK_FILES = 'openspec/changes/**/.spec-lock.yaml';

test('commands that read or create changes', async () => {
  const project = await createProject({
    [CONFIG]: `schema: behavior-driven\ncontext: A shop.\nrules: { specs: [Say basket.] }\noperations: { apply: { guidance: [Run the linter.] }, archive: { guidance: [Tag it.] } }\n${RUNNER_CONFIG}`,
    'openspec/changes/backlog/gifts/proposal.md': '## Why\nLater.\n',
  });
  const recorder = new Recorder({ project });
  await recorder.recordEachJson(
    'list --sort name',
    'list --specs',
    'show basket',
    'show basket --requirements',
    'show basket#Total',
    'show discount',
    'show discount --diff --deltas-only',
    'status discount',
    'view',
    'context --code-workspace shop.code-workspace',
    'validate --all',
    'validate basket',
    'validate --all --report findings',
    'instructions specs --change discount',
    'instructions apply --change discount',
    'instructions archive --change discount',
    'propose gifts --add gifts --modify basket#Total',
    'propose gifts --modify basket#Expiry',
    'propose refactor --no-specs --quick Cleanup',
    'new change empty --goal Speed --description Faster --schema spec-driven',
    'instructions apply --change empty',
    'instructions specs --change refactor',
    'status gifts',
    'status empty',
    'archive empty --abandon',
  );
  recorder.recordFiles('shop.code-workspace');
  recorder.recordFiles('openspec/changes/{gifts,refactor,archive/*}/.*.yaml');
  await recorder.expectSnapshot('read-and-propose');
});

test('a change that is approved, sealed, archived and reverted', async () => {
  const project = await createProject();
  const recorder = new Recorder({ project });
  project.runGit('tag', 'start');
  recorder.startSection('failing');
  await recorder.recordEachJson('apply discount', 'approve discount', 'seal discount', 'archive discount --yes');
  recorder.recordFiles(LOCK_FILES);
  await recorder.recordEachJson('status --all', 'report --out site/index.html');

  recorder.startSection('broken approval and seal');
  project.commit();
  project.replace(getDeltaPath('discount'), 'is 45', 'is 44').replace(STEPS, 'count = 0', 'count = 1 - 1');
  await recorder.recordEachJson(
    'extract --check',
    'check --fix',
    'status discount',
    'report --format markdown',
    'guard',
    'archive discount',
  );
  project.runGit('checkout', '.');

  recorder.startSection('passing');
  const agentCommand = 'node agent.mjs';
  project.write({
    'agent.mjs': `import fs from 'node:fs';\nfs.writeFileSync('${CODE}', ${JSON.stringify(WITH_DISCOUNT)});\n`,
  });
  await recorder.recordJson(['apply', 'discount', '--run', agentCommand]);
  project.replace('openspec/changes/discount/tasks.md', '[ ]', '[x]');
  await recorder.recordEachJson('commit -m Discount', 'doctor', 'archive discount --dry-run', 'archive discount');
  recorder.recordFiles(LOCK_FILES);
  recorder.recordFiles(SPEC);

  recorder.startSection('archived');
  project.commit();
  await recorder.recordEachJson(
    'check --since start',
    'test --since start',
    'guard --since start',
    'report --since start --format markdown',
    'validate --archived',
    'propose undo --revert discount',
    'show basket#Discount --history',
    'show basket --history',
  );
  recorder.recordFiles('openspec/changes/undo/.*.yaml');
  await recorder.recordJson('extract');

  recorder.startSection('reverted with git');
  project.runGit('clean', '-fdq');
  project.runGit('tag', 'archived');
  project.runGit('revert', '--no-edit', 'HEAD');
  await recorder.recordEachJson('check --since archived', 'report --since archived --format markdown');
  await recorder.expectSnapshot('lifecycle');
});

test('failing, undefined, ambiguous, pending and superseded scenarios, shards and mutants', async () => {
  const outline = `${formatPurchaseSteps('<count>', '<total>')}\n\nExamples:\n  | count | total |\n  | 1 | 5 |\n  | 3 | 15 |`;
  const project = await createProject({
    [SPEC]: formatSpec(
      TOTAL,
      formatRequirement('Rows', formatScenario('Each row', outline)),
      formatRequirement(
        'Weak',
        formatScenario('Vacuous', 'Given an empty basket\nWhen a receipt is printed\nThen it has 3 lines'),
        formatScenario('No values', 'Given an empty basket\nWhen a receipt is printed\nThen it is legible'),
        formatProseScenario('Unproved'),
      ),
    ),
    'acceptance-tests/step-definitions/other.mjs': `import { Then, When } from '@cucumber/cucumber';
Then('it has {int} lines', (_count) => {});
Then('it is legible', () => {});
Then('it is unused', () => {});
When('it is paid', () => {});
When(/^it is pai.$/, () => {});
When('it is shipped', () => 'pending');
`,
    ...createChangeFiles(
      'checkout',
      formatDelta(
        'MODIFIED',
        createTotalRequirement(
          4,
          formatScenario('Ambiguous', 'When it is paid\nThen the total is 0'),
          formatScenario('Pending', 'When it is shipped\nThen the total is 0'),
        ),
      ),
      { tasks: '- [ ] Code\n' },
    ),
  });
  const results = new Sandbox();
  const recorder = new Recorder({ project, results });
  await recorder.recordEachJson(
    'test --all',
    'test --all --steps',
    'apply checkout',
    'seal coupons',
    'mutate discount',
  );
  for (const shard of [1, 2])
    results.write({ [`${shard}.json`]: JSON.stringify(await recorder.recordJson(`test --specs --shard ${shard}/2`)) });
  await recorder.recordEachJson(
    ['test', '--specs', '--results', results.resolvePath('1.json'), results.resolvePath('2.json')],
    ['test', '--specs', '--results', results.resolvePath('1.json')],
  );
  project.remove('openspec/changes');
  await recorder.recordJson('mutate');
  await recorder.expectSnapshot('test-and-mutate');
});

test('links, suspect links and their removal', async () => {
  const project = await createProject();
  project.remove('openspec/changes');
  await project.expectSuccess('extract');
  project.commit();
  project.runGit('tag', 'start');
  const recorder = new Recorder({ project });
  recorder.startSection('linked');
  await recorder.recordEachJson(
    'link --suggest',
    ['link', 'basket#Expires', LINKED_TEST_ID, 'basket#Shared', 'is shared'],
    'link --list',
    'show basket#Expiry',
    'report --run --since start',
  );
  recorder.recordFiles('openspec/**/tests.yaml');
  project.commit();

  recorder.startSection('failing test');
  project
    .replace(UNIT_TESTS, "'expires', () => {}", "'expires', () => { throw new Error('expired'); }")
    .replace(UNIT_TESTS, 'is shared', 'is public');
  await recorder.recordJson('test');
  project.runGit('checkout', '.');

  recorder.startSection('suspect');
  project.replace(SPEC, '7 days', '8 days');
  await recorder.recordEachJson('check', 'show basket#Expiry');
  project.runGit('checkout', '.');

  recorder.startSection('reworded by a change');
  project.write(createChangeFiles('expiry', formatDelta('MODIFIED', createExpiryRequirement(14))));
  await recorder.recordEachJson(
    'apply expiry',
    ['link', 'basket#Expires', LINKED_TEST_ID, '--change', 'expiry', '--reworded'],
    'link basket#Shared --remove Obsolete',
    'show expiry',
  );
  recorder.recordFiles('openspec/**/tests.yaml');
  await recorder.recordEachJson('seal expiry', 'archive expiry', 'report --since HEAD --format markdown');
  recorder.recordFiles(LOCK_FILES);
  await recorder.expectSnapshot('links');
});

test('overlaps, conflicts, sync and rebase', async () => {
  const addedScenario = formatScenario('Six items', formatPurchaseSteps(6, 30));
  const project = await createShop({
    spec: formatSpec(
      TOTAL,
      formatRequirement('Old', formatProseScenario('Legacy')),
      formatRequirement('Named', formatProseScenario('Titled')),
    ),
    files: {
      ...createChangeFiles(
        'first',
        [
          formatDelta('MODIFIED', createTotalRequirement(3)),
          formatDelta('REMOVED', '### Requirement: Old\n**Reason**: Unused.\n**Migration**: None.\n'),
          formatDelta('RENAMED', '- FROM: `### Requirement: Named`\n- TO: `### Requirement: Renamed`\n'),
        ].join('\n'),
      ),
      ...createChangeFiles('conflicting', formatDelta('MODIFIED', createTotalRequirement(4))),
      ...createChangeFiles('compatible', formatDelta('MODIFIED', createTotalRequirement(2, addedScenario)), {
        tasks: '- [ ] Code\n',
      }),
    },
  });
  const recorder = new Recorder({ project });
  recorder.startSection('overlapping');
  await recorder.recordEachJson('check', 'report', 'show first --diff');
  recorder.recordFiles(LOCK_FILES);
  await recorder.recordJson('sync first --skip-tests');
  recorder.startSection('synced');
  await recorder.recordEachJson(
    'doctor',
    'archive conflicting',
    'rebase compatible',
    'rebase conflicting',
    'check conflicting',
    'archive first --skip-tests',
    'show basket#Renamed --history',
  );
  recorder.recordFiles(LOCK_FILES);
  recorder.recordFiles(getDeltaPath('conflicting'));
  await recorder.expectSnapshot('conflicts');
});

test('a git conflict between two archives', async () => {
  const project = await createShop({ config: 'guard: { zones: two }\n' });
  const recorder = new Recorder({ project });
  project.runGit('tag', 'start');
  for (const [branch, count] of [
    ['left', 3],
    ['right', 4],
  ]) {
    project.runGit('checkout', '-qb', branch, 'start');
    await project
      .write(createChangeFiles(branch, formatDelta('MODIFIED', createTotalRequirement(count))))
      .expectSuccess(`archive ${branch} --skip-tests`);
    project.write({ 'src/branch.mjs': `// ${branch}\n` }).commit();
  }
  expect(() => project.runGit('merge', 'left')).toThrow();
  recorder.startSection('unmerged');
  await recorder.recordJson('resolve');
  recorder.recordFiles(SPEC);
  recorder.recordFiles('openspec/.spec-state/resolving.note');
  // Its values are digests of files that contain timestamps.
  recorder.recordValue(
    'keys of cleared.note',
    Object.keys(JSON.parse(project.read('openspec/.spec-state/cleared.note'))).sort(),
  );
  recorder.startSection('edited');
  project.write({ [SPEC]: formatSpec(createTotalRequirement(4)) });
  await recorder.recordJson('resolve');
  project.write({ 'src/branch.mjs': '' }).commit();
  await recorder.recordEachJson('check --since start', 'guard --since start', 'report --since start --format markdown');
  await recorder.expectSnapshot('resolve');
});

test('withdrawn scenarios, retired capabilities and the range of a pull request', async () => {
  const project = await createShop({
    files: {
      'openspec/specs/legacy/spec.md': formatSpec(formatRequirement('Old', formatProseScenario('Legacy'))),
      ...createChangeFiles('manual', formatDelta('MODIFIED', TOTAL.replace('Two items\n', 'Two items\n@manual\n'))),
      ...createChangeFiles('retire', formatDelta('REMOVED', '### Requirement: Old\n**Reason**: Unused.\n'), {
        capability: 'legacy',
        metadata: 'retire_capabilities: true\n',
      }),
      ...createChangeFiles(
        'dropped',
        formatDelta('ADDED', formatRequirement('Gifts', formatScenario('One gift', formatPurchaseSteps(1, 0)))),
        {
          tasks: '- [ ] Code\n',
        },
      ),
    },
  });
  const recorder = new Recorder({ project });
  project.runGit('tag', 'start');
  recorder.startSection('code without a change');
  project.append(CODE).replace(STEPS, 'count = 0', 'count = 1 - 1').runGit('add', '-A');
  await recorder.recordEachJson('guard --staged', 'report --since start --format markdown');
  project.runGit('reset', '-q', '--hard');
  recorder.startSection('archived');
  await recorder.recordEachJson('archive manual', 'approve manual', 'archive manual retire');
  await project.expectSuccess('archive dropped --abandon');
  await project
    .write(createChangeFiles('discount', formatDelta('ADDED', DISCOUNT), { tasks: '- [ ] Code\n' }))
    .expectSuccess('extract');
  await recorder.recordEachJson('report --since start --format markdown', 'test --since start --allow-empty');
  recorder.recordFiles(LOCK_FILES);
  await recorder.expectSnapshot('range');
});

test('a range with superseded and optional scenarios and changed steps', async () => {
  const optionalScenario = formatScenario('On Windows', formatPurchaseSteps(1, 6)).replace('\n', '\n@windows\n');
  const repricedTotal = formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 12)));
  const project = await createShop({
    spec: formatSpec(
      TOTAL,
      formatRequirement('Empty', formatScenario('No items', formatPurchaseSteps(0, 0)), optionalScenario),
    ),
    config: 'acceptance: { optional: "@windows" }\n',
    files: {
      'acceptance-tests/support/skip.mjs':
        "import { Before } from '@cucumber/cucumber';\nBefore('@windows', () => 'skipped');\n",
      ...createChangeFiles('reprice', formatDelta('MODIFIED', repricedTotal), { tasks: '- [x] Code\n- [ ] Docs\n' }),
      [CODE]: 'export const total = (count) => count * 6;\n',
    },
  });
  const recorder = new Recorder({ project });
  project.replace(STEPS, 'count = 0', 'count = 1 - 1');
  await recorder.recordJson('test --since HEAD');
  await recorder.expectSnapshot('test-since');
});
