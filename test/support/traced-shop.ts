// A shop with two requirements, whose five scenarios all execute one shared function.
import { createShop, formatRequirement, formatScenario, formatSpec, STEPS } from './shop.ts';

export const PRICES = 'src/prices.mjs';
export const PRICES_CODE = `import fs from 'node:fs';

const UNIT_PRICE = 5;

function round(amount) {
  return Math.round(amount);
}

export function getTotal(count) {
  // Ten items or more are cheaper.
  if (count >= 10) {
    return round(count * 4.5);
  }
  return round(count * UNIT_PRICE);
}

export function getShipping(count) {
  const { fee } = JSON.parse(fs.readFileSync('src/rates.json', 'utf8'));
  return round(count * fee);
}
`;

const formatExample = (name, count, subject, expected) =>
  formatScenario(name, `When ${count} items are bought\nThen the ${subject} is ${expected}`);

export const PRICE_REQUIREMENTS = [
  formatRequirement(
    'Total',
    formatExample('One item', 1, 'total', 5),
    formatExample('Two items', 2, 'total', 10),
    formatExample('Ten items', 10, 'total', 45),
  ),
  formatRequirement('Shipping', formatExample('One parcel', 1, 'fee', 2), formatExample('Two parcels', 2, 'fee', 4)),
];

export async function createTracedShop({ files, ...options } = {}) {
  const sandbox = await createShop({
    spec: formatSpec(...PRICE_REQUIREMENTS),
    ...options,
    files: {
      [PRICES]: PRICES_CODE,
      'src/rates.json': '{ "fee": 2 }\n',
      [STEPS]: `import assert from 'node:assert/strict';
import { Then, When } from '@cucumber/cucumber';
import { getShipping, getTotal } from '../../src/prices.mjs';
When('{int} items are bought', function (count) { this.count = count; });
Then('the total is {int}', function (expected) { assert.equal(getTotal(this.count), expected); });
Then('the fee is {int}', function (expected) { assert.equal(getShipping(this.count), expected); });
`,
      ...files,
    },
  });
  sandbox.runGit('branch', '-M', 'main');
  sandbox.runGit('checkout', '-qb', 'work');
  return sandbox;
}

/** Adds a branch that no scenario takes to `getShipping`. It is on lines 19 to 21. */
export const addUntakenBranch = (sandbox) =>
  sandbox.replace(
    PRICES,
    '  return round(count * fee);',
    '  if (count > 99) {\n    return 0;\n  }\n  return round(count * fee);',
  );

export const UNMEASURED_REQUIREMENT = formatRequirement('Export', formatScenario('A script', 'When the script runs'));

/** A step that starts a program which cannot be instrumented. */
export const UNMEASURED_FILES = {
  'src/export.sh': 'echo exported\n',
  'acceptance-tests/step-definitions/export.mjs': `import { execFileSync } from 'node:child_process';
import { When } from '@cucumber/cucumber';
When('the script runs', () => { execFileSync('sh', ['src/export.sh']); });
`,
};
