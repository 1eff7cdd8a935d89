import { expect, test } from 'vitest';
import { createMonorepo, prefixPaths } from '../../../../test/support/multi-project.ts';
import { createChangeFiles, DISCOUNT, formatDelta, getDeltaPath, SPEC } from '../../../../test/support/shop.ts';

test('at the root of a monorepo, the file of each scenario in the range has its project prefix', async () => {
  const repository = createMonorepo();
  const since = repository.getHead();
  repository
    .replace(`api/${SPEC}`, 'is 10', 'is 11')
    .write(prefixPaths('web', createChangeFiles('discount', formatDelta('ADDED', DISCOUNT))))
    .commit();
  const { stdout } = await repository.runSpec(`report --since ${since} --format markdown --json`);
  expect(JSON.parse(stdout).range.scenarios.map(({ file }) => file)).toEqual([
    `api/${SPEC}`,
    `web/${getDeltaPath('discount')}`,
  ]);
});
