// The shop fixture: a basket whose items cost 5 each, and functions that format its specs.
import { Sandbox } from './sandbox.ts';

export const CONFIG = 'openspec/config.yaml';
export const SPEC = 'openspec/specs/basket/spec.md';
export const FEATURE = 'features/specs/basket.feature';
export const STEPS = 'acceptance-tests/step-definitions/basket.mjs';
export const CODE = 'src/basket.mjs';

export const formatScenario = (name, steps, info = 'gherkin') =>
  `#### Scenario: ${name}\n\n\`\`\`${info}\n${steps}\n\`\`\`\n`;
export const formatProseScenario = (name, outcome = 'it is done') =>
  `#### Scenario: ${name}\n- **WHEN** ${name} is tried\n- **THEN** ${outcome}\n`;
export const formatRequirement = (name, ...scenarios) =>
  [`### Requirement: ${name}\nThe basket SHALL do as shown.\n`, ...scenarios].join('\n');
export const formatSpec = (...requirements) =>
  [
    '# Basket\n\n## Purpose\nHolds what a customer is about to buy, and knows what it costs.\n\n## Requirements\n',
    ...requirements,
  ].join('\n');
export const formatDelta = (operation, ...entries) => [`## ${operation} Requirements\n`, ...entries].join('\n');

export const formatPurchaseSteps = (count, total) =>
  `Given an empty basket\nWhen ${count} items are added\nThen the total is ${total}`;
export const TOTAL = formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 10)));
export const DISCOUNT = formatRequirement(
  'Discount',
  formatScenario('Ten items are cheaper', formatPurchaseSteps(10, 45)),
);

export const FULL_PRICE = 'export const total = (count) => count * 5;\n';
export const WITH_DISCOUNT = 'export const total = (count) => count * (count >= 10 ? 4.5 : 5);\n';

/** An infinite loop that blocks the event loop without using the CPU. */
export const INFINITE_LOOP = 'for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);';

export const STEP_CODE = `import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { total } from '../../src/basket.mjs';
Given('an empty basket', function () { this.count = 0; });
When('{int} items are added', function (count) { this.count += count; });
Then('the total is {int}', function (expected) { assert.equal(total(this.count), expected); });
`;

export const getDeltaPath = (name, capability = 'basket') => `openspec/changes/${name}/specs/${capability}/spec.md`;

/** Returns the files of a change with every artifact written. `text` is its delta. */
export function createChangeFiles(
  name,
  text,
  { capability = 'basket', tasks = '- [x] Build it\n', metadata = '' } = {},
) {
  const changeDirectory = `openspec/changes/${name}`;
  return {
    [`${changeDirectory}/.openspec.yaml`]: `created: 2027-01-01\n${metadata}`,
    [`${changeDirectory}/proposal.md`]:
      '## Why\nCustomers have asked for it, again and again, and for a long time.\n\n## What Changes\n- The basket.\n',
    [`${changeDirectory}/design.md`]: '## Decisions\nNothing new.\n',
    [`${changeDirectory}/tasks.md`]: tasks,
    ...(text === undefined ? {} : { [getDeltaPath(name, capability)]: text }),
  };
}

/** A committed project with working steps, and its features extracted. */
export async function createShop({ spec = formatSpec(TOTAL), config = '', files = {} } = {}) {
  const sandbox = Sandbox.create({
    [CONFIG]: `schema: behavior-driven\n${config}`,
    [SPEC]: spec,
    [STEPS]: STEP_CODE,
    [CODE]: FULL_PRICE,
    ...files,
  });
  await sandbox.runSpec('extract');
  sandbox.commit();
  return sandbox;
}

/** Creates the shop with a committed change "discount", which the code does not implement yet. */
export function createShopWithChange({ change = {}, text = formatDelta('ADDED', DISCOUNT), ...options } = {}) {
  return createShop({
    ...options,
    files: {
      ...createChangeFiles('discount', text, { tasks: '- [ ] Steps\n- [ ] Code\n', ...change }),
      ...options.files,
    },
  });
}

/** Creates a committed OpenSpec project with no executable scenarios. */
export const createProseProject = (spec, files = {}) =>
  Sandbox.create({ [CONFIG]: 'schema: spec-driven\n', [SPEC]: spec, ...files });
