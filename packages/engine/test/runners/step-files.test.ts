import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createShop, STEPS } from '../../../../test/support/shop.ts';
import { formatSingleScenarioSpec, listStatuses } from '../fixtures/step-definitions.ts';

test('special characters in paths are not interpreted as globs', async () => {
  const sandbox = await createShop();
  fs.renameSync(sandbox.resolvePath(STEPS), sandbox.resolvePath(STEPS.replace('basket', '[my] basket (1)')));
  await sandbox.expectSuccess('test', '1 passed');
});

test('two capabilities can define the same step differently, with an asynchronous parameter type', async () => {
  const spec = formatSingleScenarioSpec('Then fig costs 2');
  const formatStepFile = (priceField) => `import assert from 'node:assert/strict';
import fs from 'node:fs/promises';
import { defineParameterType, Then } from '@cucumber/cucumber';
defineParameterType({ name: 'item', regexp: /[a-z]+/, transformer: async (name) => JSON.parse(await fs.readFile('items.json', 'utf8'))[name] });
Then('{item} costs {int}', (item, cost) => assert.equal(item.${priceField}, cost));`;
  const config = "acceptance:\n  steps:\n    basket: [steps/retail.mjs]\n    'trade/**': [steps/trade.mjs]\n";
  const sandbox = await createShop({
    spec,
    config,
    files: {
      'openspec/specs/trade/bulk/spec.md': spec,
      'steps/retail.mjs': formatStepFile('retail'),
      'steps/trade.mjs': formatStepFile('trade'),
      'items.json': '{"fig":{"retail":2,"trade":1}}',
    },
  });
  expect(await listStatuses(sandbox)).toEqual(['passed', 'failed']);
});
