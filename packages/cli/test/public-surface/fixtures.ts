// Project contents for the snapshots. The recorded digests depend on these texts and on those of `support/shop.js`.
import { createSharedStore, createMonorepo as monorepo, prefixPaths } from '../../../../test/support/multi-project.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  DISCOUNT,
  FULL_PRICE,
  formatDelta,
  formatProseScenario,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  formatSpec,
  SPEC,
  STEP_CODE,
  STEPS,
  TOTAL,
} from '../../../../test/support/shop.ts';

export const UNIT_TESTS = 'test/basket.test.mjs';
export const LINKED_TEST_ID = `${UNIT_TESTS} > a basket > expires`;
export const RUNNER_CONFIG = 'acceptance:\n  runners:\n    unit: { use: node }\n';

export const createExpiryRequirement = (days) =>
  formatRequirement('Expiry', formatProseScenario('Expires', `it expires in ${days} days`));
export const createTotalRequirement = (count, ...scenarios) =>
  formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(count, count * 5)), ...scenarios);

export const SPEC_TEXT = formatSpec(
  TOTAL,
  createExpiryRequirement(7),
  formatRequirement('Sharing', formatProseScenario('Shared')),
);

export const SOURCE_FILES = {
  [CODE]: FULL_PRICE,
  [STEPS]: `${STEP_CODE}When('a receipt is printed', function () {
  this.log('printing');
  this.attach(Buffer.from('receipt'), 'image/png');
});
`,
  [UNIT_TESTS]: `import { describe, it } from 'node:test';
describe('a basket', () => {
  it('expires', () => {});
  it('is shared', () => {});
});
`,
};

/** Adds a scenario that has a log and an attachment, and fails until the code is `WITH_DISCOUNT`. */
export const DISCOUNT_CHANGE = createChangeFiles(
  'discount',
  formatDelta('ADDED', DISCOUNT.replace('Then', 'And a receipt is printed\nThen')),
  { tasks: '- [x] Steps\n- [ ] Code\n' },
);

/** Adds a scenario with an undefined step. */
export const UNDEFINED_STEP_CHANGE = createChangeFiles(
  'coupons',
  formatDelta(
    'ADDED',
    formatRequirement(
      'Coupons',
      formatScenario('A coupon', formatPurchaseSteps(3, 15).replace('items are', 'coupons are')),
    ),
  ),
  { capability: 'coupons', tasks: '- [ ] Steps\n' },
);

const SPEC_FILES = { [SPEC]: SPEC_TEXT, ...DISCOUNT_CHANGE, ...UNDEFINED_STEP_CHANGE };
const PROJECT_FILES = {
  [CONFIG]: `schema: behavior-driven\nguard: { zones: two }\n${RUNNER_CONFIG}`,
  ...SPEC_FILES,
  ...SOURCE_FILES,
};

/** Creates a committed project with the changes "discount" and "coupons". `files` are added to it. */
export async function createProject(files = {}) {
  const project = Sandbox.create({ ...PROJECT_FILES, ...files });
  // An approval records this name.
  project.runGit('config', 'user.name', 'Approver');
  await project.expectSuccess('extract');
  project.commit();
  return project;
}

/** Creates a monorepo in which `web` has the files of `createProject`, and `api` has one passing scenario. */
export async function createMonorepo() {
  const repository = monorepo(prefixPaths('web', PROJECT_FILES));
  await repository.expectSuccess('-C web extract');
  repository.commit();
  return repository;
}

/** Creates a store with the specs of `createProject`, and a service with its code. */
export async function createStoreAndService() {
  const { store, createService, home, env } = await createSharedStore(SPEC_FILES);
  const service = createService('shop', `guard: { zones: two }\n${RUNNER_CONFIG}`, SOURCE_FILES);
  return { service, store, home, env, createService };
}
