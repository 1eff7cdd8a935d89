import { describe, expect, test } from 'vitest';
import {
  CONFIG,
  createChangeFiles,
  createShop,
  createShopWithChange,
  FEATURE,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';
import { formatRowsScenario } from '../fixtures/examples-rows.ts';
import { listStatuses } from '../fixtures/step-definitions.ts';

const CLUSTER_REQUIREMENT = formatRequirement(
  'Far',
  formatScenario('On the cluster', `@cluster\n${formatPurchaseSteps(1, 99)}`),
);
const EXCLUDE_CLUSTER_CONFIG = 'acceptance:\n  tags: not @cluster\n';

describe('acceptance.tags', () => {
  test('excludes scenarios and Examples rows from every run, counts them as unproved, and keeps them in the feature file', async () => {
    const rows = `${formatPurchaseSteps('<n>', '<total>')}\nExamples:\n| n | total |\n| 1 | 5 |\n@cluster\nExamples:\n| n | total |\n| 1 | 99 |`;
    const sandbox = await createShop({
      spec: formatSpec(CLUSTER_REQUIREMENT, formatRequirement('Rows', formatScenario('Rows', rows))),
      config: EXCLUDE_CLUSTER_CONFIG,
      files: createChangeFiles('total', formatDelta('ADDED', TOTAL)),
    });
    await sandbox.expectSuccess('test', '2 passed', '2 unproved (prose, manual or left out by tags)');
    await sandbox.expectFailure('test --tags @cluster', 'No scenario matches');
    await sandbox.expectSuccess('mutate');
    await sandbox.expectSuccess('archive total');
    expect(sandbox.read(FEATURE)).toContain('On the cluster');
    expect((await sandbox.runJson('view')).counts).toMatchObject({ proved: 1, manual: 2 });
  });

  test('reports an executable scenario that a new tag or a config edit excludes', async () => {
    const taggedRequirement = formatRequirement(
      'Total',
      formatScenario('Two items', `@cluster\n${formatPurchaseSteps(2, 10)}`),
    );
    await (
      await createShop({
        config: EXCLUDE_CLUSTER_CONFIG,
        files: createChangeFiles('hide', formatDelta('MODIFIED', taggedRequirement)),
      })
    ).expectFailure('archive hide', 'was executable');
    await (await createShop({ spec: formatSpec(taggedRequirement) }))
      .append(CONFIG, EXCLUDE_CLUSTER_CONFIG)
      .expectFailure('check --since HEAD', 'Two items');
  });

  test.each(['not slow', '@a and', '~@slow'])('rejects the invalid expression "%s" at its line', async (tags) => {
    await (await createShop({ config: `acceptance:\n  tags: "${tags}"\n` })).expectFailure(
      'test',
      `${CONFIG}:3`,
      'tag expression',
    );
  });
});

test('a hook may skip an optional scenario, which then counts as unproved', async () => {
  const files = {
    [STEPS]: `${STEP_CODE}import { Before } from '@cucumber/cucumber';\nBefore('@cluster', () => 'skipped');`,
    ...createChangeFiles('chore', undefined, { metadata: 'skip_specs: true' }),
  };
  const sandbox = await createShop({ spec: formatSpec(TOTAL, CLUSTER_REQUIREMENT), files });
  await sandbox.expectFailure('test', 'skipped: On the cluster');
  sandbox.append(CONFIG, 'acceptance:\n  optional: "@cluster"\n');
  await sandbox.expectSuccess('test', '1 scenario: 1 passed. 1 unproved (prose, manual or skipped)');
  expect((await sandbox.runJson('view')).counts).toMatchObject({ proved: 1, failing: 0 });
  await sandbox.expectFailure('test --tags @cluster', 'Every scenario was skipped');
  for (const index of [1, 2])
    sandbox.write({ [`${index}.json`]: (await sandbox.runSpec(`test --shard ${index}/2 --json`)).stdout });
  await sandbox.expectSuccess('test --results 1.json 2.json', '1 unproved');
  expect((await sandbox.runJson('archive chore')).archive.receipt.scenarios).toMatchObject({ passed: 1, unproved: 1 });
  await sandbox.replace(STEPS, "'skipped'", 'undefined').expectFailure('test', 'failed: On the cluster');
});

test('test reports a proposed change that it did not run', async () => {
  await (await createShopWithChange()).expectSuccess('test', 'Only proposed, and not run: discount');
});

test("a change's new scenario runs even if another started change modifies it", async () => {
  const nextDelta = formatDelta(
    'MODIFIED',
    formatRequirement('Discount', formatScenario('Ten items are cheaper', formatPurchaseSteps(10, 40))),
  );
  const sandbox = await createShopWithChange({
    files: createChangeFiles('next', nextDelta, { tasks: '- [x] a\n- [ ] b\n' }),
  });
  await sandbox.expectFailure('archive discount --yes', 'the suite fails');
});

test('--tags and --name filter the run, and an empty selection is an error', async () => {
  const sandbox = await createShop({
    spec: formatSpec(
      formatRequirement(
        'Total',
        formatScenario('Right', `@quick\n${formatPurchaseSteps(1, 5)}`),
        formatScenario('Wrong', formatPurchaseSteps(1, 6)),
      ),
    ),
  });
  expect([await listStatuses(sandbox, 'test --tags @quick'), await listStatuses(sandbox, 'test --name wrong')]).toEqual(
    [['passed'], ['failed']],
  );
  await sandbox.expectFailure('test --tags @none', 'nothing ran');
  await sandbox.expectExitCode(2, ['test', '--tags', '@a and']);
});

test('manual Examples rows count as unproved', async () => {
  const sandbox = await createShop({
    spec: formatSpec(TOTAL, formatRequirement('Rows', formatRowsScenario('| 1 | 5 |', '| 2 | 9 |\n| 3 | 9 |'))),
  });
  expect(await sandbox.runJson('test')).toMatchObject({ ok: true, unproved: 2 });
  expect((await sandbox.runJson('view')).counts).toMatchObject({ total: 2, proved: 1, manual: 1 });
});
