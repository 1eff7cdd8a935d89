import { describe, expect, test } from 'vitest';
import {
  createChangeFiles,
  createShop,
  createShopWithChange,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
} from '../../../../test/support/shop.ts';

describe('the effective suite', () => {
  const listScenarioNames = async (sandbox, commandLine) =>
    (await sandbox.runJson(commandLine)).scenarios.map(({ name }) => name);
  const cheaperDelta = formatDelta(
    'MODIFIED',
    formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 8))),
  );

  test('includes the changes that each command line selects', async () => {
    const createAddingChange = (name, tasks) =>
      createChangeFiles(
        name,
        formatDelta('ADDED', formatRequirement(name, formatScenario(name, formatPurchaseSteps(1, 5)))),
        { tasks },
      );
    const sandbox = await createShop({
      files: {
        ...createAddingChange('proposed', '- [ ] a\n'),
        ...createAddingChange('started', '- [x] a\n- [ ] b\n'),
        ...createAddingChange('finished', '- [x] a\n'),
      },
    });
    expect(await listScenarioNames(sandbox, 'test')).toEqual(['Two items', 'finished', 'started']);
    expect(await listScenarioNames(sandbox, 'test proposed')).toEqual(['Two items', 'proposed', 'finished']);
    expect(await listScenarioNames(sandbox, 'test --specs')).toEqual(['Two items']);
    expect(await listScenarioNames(sandbox, 'test --all')).toHaveLength(4);
  });

  test('excludes a scenario that another started change supersedes', async () => {
    const sandbox = await createShopWithChange({
      files: createChangeFiles('cheaper', cheaperDelta, { tasks: '- [x] a\n- [ ] b\n' }),
    });
    const { scenarios, leftOut } = await sandbox.runJson('test discount');
    expect(scenarios.map(({ name }) => name)).toEqual(['Ten items are cheaper']);
    expect(leftOut).toMatchObject([{ name: 'Two items', file: SPEC, supersededBy: 'cheaper' }]);
  });

  test("still includes the archived change's own scenario when another change supersedes it", async () => {
    const failingDelta = formatDelta(
      'MODIFIED',
      formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 99))),
    );
    const sandbox = await createShop({
      files: {
        ...createChangeFiles('wrong', failingDelta),
        ...createChangeFiles('cheaper', cheaperDelta, { tasks: '- [x] a\n- [ ] b\n' }),
      },
    });
    await sandbox.expectFailure('archive wrong', 'the suite fails');
  });

  test('fails when it is empty, unless --allow-empty is given', async () => {
    const sandbox = await createShop({
      spec: formatSpec(
        formatRequirement(
          'Total',
          formatProseScenario('Any'),
          formatScenario('By hand', `@manual\n${formatPurchaseSteps(1, 5)}`),
        ),
      ),
    });
    await sandbox.expectFailure('test', '--allow-empty');
    await sandbox.expectSuccess('test --allow-empty', '2 unproved');
  });

  test('reports a scenario made manual as a warning, and a new prose scenario as an error', async () => {
    const text = formatDelta(
      'MODIFIED',
      formatRequirement(
        'Total',
        formatScenario('Two items', `@manual\n${formatPurchaseSteps(2, 10)}`),
        formatProseScenario('New'),
      ),
    );
    expect(await (await createShopWithChange({ text })).listDiagnosticCodes()).toEqual([
      'not-executable',
      'no-longer-proved',
    ]);
  });
});
