import { describe, expect, test } from 'vitest';
import {
  createChangeFiles,
  createShop,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
} from '../../../../test/support/shop.ts';
import {
  createTracedShop,
  PRICE_REQUIREMENTS,
  PRICES,
  UNMEASURED_FILES,
  UNMEASURED_REQUIREMENT,
} from '../../../../test/support/traced-shop.ts';

describe('apply', () => {
  const createChange = (expectedTotal) =>
    createChangeFiles(
      'reprice',
      `${formatDelta('MODIFIED', PRICE_REQUIREMENTS[0].replace('is 45', `is ${expectedTotal}`))}
${formatDelta('REMOVED', '### Requirement: Shipping\n**Reason**: It is free.\n**Migration**: None.\n')}`,
    );
  const locateFunction = (sandbox, name) => `${name}  ${sandbox.locateText(PRICES, `function ${name}`)}`;

  test('names the functions of a modified requirement, and those that only a removed one executed', async () => {
    const sandbox = (await createTracedShop()).write(createChange(40)).replace(PRICES, '4.5', '4');
    const { brief, requirementCode } = await sandbox.runJson('apply reprice');
    expect(requirementCode).toEqual([
      {
        operation: 'removed',
        capability: 'basket',
        requirement: 'Shipping',
        functions: [{ file: PRICES, name: 'getShipping', line: 17 }],
        unmeasuredCount: 0,
      },
      {
        operation: 'modified',
        capability: 'basket',
        requirement: 'Total',
        functions: [{ file: PRICES, name: 'getTotal', line: 9 }],
      },
    ]);
    expect(brief).toContain(`most specific first:\n  basket#Total\n    ${locateFunction(sandbox, 'getTotal')}`);
    expect(brief).toContain(`functions. Delete those that nothing else calls:\n  basket#Shipping`);
    // The old wording of "Ten items" ran and failed, which must not count as a result.
    expect((await sandbox.runJson('doctor')).changes).toMatchObject([{ state: 'ready' }]);

    sandbox.replace(PRICES, 'export function getShipping', 'export const getShipping = 0;\nfunction unrelated');
    expect((await sandbox.runJson('apply reprice')).requirementCode).toMatchObject([{ operation: 'modified' }]);
  });

  test('does not suggest deleting a function that other code refers to', async () => {
    const sandbox = (await createTracedShop()).write({
      ...createChange(45),
      'src/index.mjs': "export { getShipping } from './prices.mjs';\n// See getShipping.\n",
    });
    await sandbox.expectSuccess('apply reprice', 'nothing else calls:\n  basket#Shipping');
    sandbox.write({ 'src/quote.mjs': "import { getShipping } from './prices.mjs';\nconsole.log(getShipping(1));\n" });
    const { brief, requirementCode } = await sandbox.runJson('apply reprice');
    expect(requirementCode[0]).toMatchObject({
      functions: [],
      referencedFunctions: [{ name: 'getShipping', reference: { file: 'src/quote.mjs', line: 2 } }],
    });
    expect(brief).toContain(`${locateFunction(sandbox, 'getShipping')}  referred to at src/quote.mjs:2`);
    expect(brief).not.toContain('Delete those');
  });

  test('says that a scenario which is not measured may need the functions of a removed requirement', async () => {
    const spec = formatSpec(...PRICE_REQUIREMENTS, UNMEASURED_REQUIREMENT);
    const sandbox = await createTracedShop({ spec, files: UNMEASURED_FILES });
    await sandbox.expectSuccess('test');
    await sandbox
      .write(createChange(40))
      .expectSuccess(
        'apply reprice',
        '2 other scenarios failed or were not measured',
        locateFunction(sandbox, 'getShipping'),
      );
  });
});

describe.each([
  ['node', 'node:test', ''],
  ['vitest', 'vitest', ' --run'],
])('link --suggest under %s', (runner, testModule, options) => {
  test('ranks first the test that executes a function named like the scenario', async () => {
    const sandbox = await createShop({
      spec: formatSpec(formatRequirement('Money', formatProseScenario('A refund is issued', 'the customer is repaid'))),
      config: `acceptance:\n  runners:\n    unit: { use: ${runner} }\n`,
      files: {
        'src/ledger.mjs': `const logCustomer = () => 0;
const issueRefund = () => logCustomer();
const chargeFee = () => logCustomer();
export const handle = (code) => (code === 1 ? issueRefund() : chargeFee());
`,
        'test/ledger.test.mjs': `import { test } from '${testModule}';
import { handle } from '../src/ledger.mjs';
test('case one', () => { handle(2); });
test('case two', () => { handle(1); });
test('case three', () => { handle(3); });
`,
      },
    });
    await sandbox.expectSuccess(
      `link --suggest${options}`,
      'case two  (line 4)\n    executes issueRefund in src/ledger.mjs',
    );
    const [{ tests }] = (await sandbox.runJson('link --suggest')).suggestions;
    expect(tests[0]).toMatchObject({
      id: 'test/ledger.test.mjs > case two',
      evidence: [{ file: 'src/ledger.mjs', name: 'issueRefund' }, { name: 'logCustomer' }],
    });
    await sandbox.expectExitCode(2, 'link --list --run', '--run needs --suggest');
  });
});
