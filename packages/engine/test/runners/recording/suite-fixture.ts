// One test file in the syntax of every JavaScript runner, and the coverage that each must record for it.
import { SHOP } from './project.ts';

const HOOK_FUNCTIONS = ['prepareFirst', 'prepareSecond', 'reset', 'cleanUp', 'startUp'];

export const SHOP_WITH_HOOKS = SHOP + HOOK_FUNCTIONS.map((name) => `export function ${name}() {}\n`).join('');

/** `namespace` precedes `describe` and the hooks. The file must import the shop as `shop`. */
export const formatSuites = ({ test = 'it', beforeAll = 'beforeAll', namespace = '' } = {}) => `
${test}('first', () => { shop.getPoints(20); });
${namespace}describe('small', () => {
  ${namespace}${beforeAll}(() => { shop.prepareFirst(); });
  ${test}('paid', () => { shop.getShipping(20); });
  ${test}('free', async () => { await null; shop.getShipping(50); });
});
${namespace}describe('large', () => {
  ${namespace}${beforeAll}(() => { shop.prepareSecond(); });
  ${namespace}beforeEach(() => { shop.reset(); });
  ${namespace}afterEach(() => { shop.cleanUp(); });
  ${test}('hooks', () => {});
});
`;

/** `sharedFunctions` are the set-up of every test. */
export function createExpectedCoverage(shopFile, sharedFunctions = []) {
  const createEntry = (functions, setupFunctions, lines) => ({
    functions,
    setup: { functions: [...setupFunctions, ...sharedFunctions] },
    unmeasuredReason: undefined,
    ...(lines && { lines: { [shopFile]: lines } }),
  });
  return {
    first: createEntry(['getPoints'], [], [8]),
    paid: createEntry(['getShipping'], ['prepareFirst'], [2, 5]),
    free: createEntry(['getShipping'], ['prepareFirst'], [2, 3]),
    hooks: createEntry(['cleanUp', 'reset'], ['prepareSecond']),
  };
}
