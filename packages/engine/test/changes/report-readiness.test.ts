import { expect, test } from 'vitest';
import {
  CODE,
  CONFIG,
  createShopWithChange,
  getDeltaPath,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

const getReadiness = async (sandbox, flags = '') => (await sandbox.runJson(`report ${flags}`)).changes[0].readiness;
const createFinishedChange = (code, options) =>
  createShopWithChange({ change: { tasks: '- [x] All\n' }, files: { [CODE]: code }, ...options });

test('a change is ready only after its whole suite has passed on the current code', async () => {
  const sandbox = await createFinishedChange(WITH_DISCOUNT);
  expect(await getReadiness(sandbox)).toMatchObject({ state: 'unproved', command: 'spec apply discount' });
  expect(await getReadiness(sandbox, '--run')).toMatchObject({ state: 'ready', command: 'spec archive discount' });
  sandbox.write({ [CODE]: 'export const total = (count) => count * 4.5;' });
  expect(await getReadiness(sandbox, '--run')).toMatchObject({
    state: 'failing',
    reason: '"Two items" does not pass.',
  });
  expect(await getReadiness(sandbox.append(CODE))).toMatchObject({
    state: 'unproved',
    reason: expect.stringContaining('"Two items" failed'),
  });
});

test('the report gives the reason that a change is not ready', async () => {
  const sandbox = await createFinishedChange(WITH_DISCOUNT, { config: 'approval: required\n' });
  expect(await getReadiness(sandbox, '--run')).toMatchObject({ state: 'approval', command: 'spec approve discount' });
  sandbox.replace(CONFIG, 'required', 'optional').append('openspec/changes/discount/tasks.md', '- [ ] More\n');
  expect(await getReadiness(sandbox)).toMatchObject({
    state: 'open',
    reason: expect.stringContaining('1 unticked task'),
  });
  expect((await getReadiness(sandbox.replace(getDeltaPath('discount'), 'ADDED', 'MODIFIED'))).state).toBe('broken');
});

test('scenarios that pass in isolation neither make a change ready nor override a failed suite', async () => {
  const sandbox = await createFinishedChange(
    'let all = 0;\nexport const total = (count) => (all += count) * (all >= 10 ? 4.5 : 5);',
  );
  const runScenariosSeparately = async () => {
    for (const name of ['Two', 'Ten']) await sandbox.expectSuccess(`test --name ${name}`);
    return getReadiness(sandbox);
  };
  expect(await runScenariosSeparately()).toMatchObject({ state: 'unproved', reason: expect.stringContaining('alone') });
  await sandbox.expectFailure('test');
  expect((await runScenariosSeparately()).state).toBe('failing');
});

test("a change is not ready until the project's checks pass", async () => {
  const sandbox = await createFinishedChange(WITH_DISCOUNT, { config: 'acceptance: { checks: [node check.cjs] }\n' });
  await sandbox.write({ 'check.cjs': 'process.exit(1)' }).expectSuccess('test');
  expect(await getReadiness(sandbox)).toMatchObject({ state: 'unproved', reason: expect.stringContaining('checks') });
  await sandbox.expectFailure('archive discount', 'check-failed');
  expect(await getReadiness(sandbox)).toMatchObject({ state: 'failing', reason: expect.stringContaining('check.cjs') });
  expect((await getReadiness(sandbox.write({ 'check.cjs': '' }), '--run')).state).toBe('ready');
});

test.for(['archive', 'mutate'])(
  'a change with a scenario that %s reported as vacuous is not ready until it is fixed',
  async (command) => {
    const sandbox = await createFinishedChange(WITH_DISCOUNT);
    await sandbox.replace(STEPS, 'assert.equal', 'Array.of').expectFailure(`${command} discount`, 'vacuous');
    expect(await getReadiness(sandbox, '--run')).toMatchObject({ state: 'failing', command: 'spec mutate discount' });
    expect((await getReadiness(sandbox.write({ [STEPS]: STEP_CODE }), '--run')).state).toBe('ready');
  },
);

test('an error in another spec blocks the change, and is counted in the headline', async () => {
  const sandbox = (await createFinishedChange(WITH_DISCOUNT)).write({
    'openspec/specs/other/spec.md': '```gherkin\nnever closed',
  });
  await sandbox.runSpec('test');
  const { changes, headline } = await sandbox.runJson('report');
  expect(changes[0].readiness.state).not.toBe('ready');
  expect(changes[0].readiness.command).not.toContain('archive');
  expect(headline.errors).toBeGreaterThan(0);
});
