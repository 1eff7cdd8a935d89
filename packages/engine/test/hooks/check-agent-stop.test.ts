import { describe, expect, test } from 'vitest';
import { invokeStopHook } from '../../../../test/support/hooks.ts';
import { Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  createChangeFiles,
  createShop,
  createShopWithChange,
  FULL_PRICE,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
  INFINITE_LOOP,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';

describe('stop', () => {
  test('blocks a failing suite once for each working tree state, whether or not the code is committed', async () => {
    const sandbox = await createShopWithChange();
    expect(await invokeStopHook(sandbox)).toBeUndefined();
    sandbox.append(CODE);
    expect([await invokeStopHook(sandbox), await invokeStopHook(sandbox)]).toEqual([
      expect.stringContaining('Ten items are cheaper'),
      undefined,
    ]);
    sandbox.commit();
    expect(await invokeStopHook(sandbox)).toBeUndefined();
    sandbox.append(CODE).commit();
    expect(await invokeStopHook(sandbox.append('openspec/changes/discount/design.md'))).toBeDefined();
  });

  test('does not block on a new failing test, a manifest, or another proposal', async () => {
    const sandbox = (await createShopWithChange()).write({ 'package.json': '{}' });
    expect(await invokeStopHook(sandbox)).toBeUndefined();
    sandbox.append(CODE).commit();
    expect(await invokeStopHook(sandbox.append(STEPS))).toBeUndefined();
    sandbox.commit();
    sandbox.write({ [CODE]: WITH_DISCOUNT }).commit();
    sandbox
      .write(
        createChangeFiles(
          'later',
          formatDelta('ADDED', formatRequirement('Later', formatScenario('Free', formatPurchaseSteps(1, 0)))),
          {
            tasks: '- [ ] a\n',
          },
        ),
      )
      .commit();
    expect(await invokeStopHook(sandbox)).toBeUndefined();
  });

  test.each([
    ['a new scenario without a Then', 'ADDED', 'Other', 'Given an empty basket\nWhen 1 items are added', 'Then'],
    ['an unapproved withdrawal', 'MODIFIED', 'Total', `@manual\n${formatPurchaseSteps(2, 10)}`, 'spec approve'],
  ])('blocks %s, which archive rejects', async (_, operation, requirement, steps, expectedText) => {
    const text = formatDelta(operation, formatRequirement(requirement, formatScenario('Two items', steps)));
    const sandbox = await createShopWithChange({ text });
    expect(await invokeStopHook(sandbox.append(CODE))).toContain(expectedText);
  });

  test('blocks a superseded scenario that fails in both wordings', async () => {
    const text = formatDelta(
      'MODIFIED',
      formatRequirement('Total', formatScenario('Two items', formatPurchaseSteps(2, 8))),
    );
    const sandbox = await createShop({ files: createChangeFiles('cheaper', text, { tasks: '- [x] a\n- [ ] b\n' }) });
    sandbox.runGit('branch', '-M', 'main');
    sandbox.runGit('checkout', '-qb', 'work');
    sandbox.write(createChangeFiles('refactor', undefined, { metadata: 'skip_specs: true\n' })).commit();
    expect(await invokeStopHook(sandbox.replace(CODE, '* 5', '* 6'))).toContain('Two items');
    expect(await invokeStopHook(sandbox.replace(CODE, '* 6', '* 4'))).toBeUndefined();
  });

  test('blocks a suite that passes only because a sealed step was weakened', async () => {
    const sandbox = await createShopWithChange();
    await sandbox.expectSuccess('seal');
    sandbox.append(CODE).commit();
    sandbox.replace(STEPS, 'assert.equal(', 'void (').commit();
    expect(await invokeStopHook(sandbox)).toContain('[seal-broken]');
  });

  test('does not attribute the code of an archived change to an unstarted proposal', async () => {
    const sandbox = await createShopWithChange({
      files: createChangeFiles('tidy', undefined, { metadata: 'skip_specs: true\n' }),
    });
    sandbox.append(CODE).commit();
    await sandbox.expectSuccess('archive tidy');
    sandbox.commit();
    expect(await invokeStopHook(sandbox)).toBeUndefined();
  });

  test('does not rerun the suite on a working tree that already passed', async () => {
    const runCounter = new Sandbox().write({ runs: '' });
    const sandbox = await createShopWithChange({
      files: {
        [STEPS]: `${STEP_CODE}import fs from 'node:fs';\nimport { Before } from '@cucumber/cucumber';\nBefore(({ pickle }) => { if (pickle.name === 'Two items') fs.appendFileSync(${JSON.stringify(runCounter.resolvePath('runs'))}, 'x'); });`,
      },
    });
    sandbox.write({ [CODE]: WITH_DISCOUNT });
    await sandbox.expectSuccess('test discount');
    sandbox.commit();
    expect([await invokeStopHook(sandbox), runCounter.read('runs')]).toEqual([undefined, 'x']);
    expect([await invokeStopHook(sandbox.append(CODE)), runCounter.read('runs')]).toEqual([undefined, 'xx']);
  });

  test('with no active change, tests the code against the main specs', async () => {
    const sandbox = await createShop();
    expect(await invokeStopHook(sandbox.write({ [CODE]: FULL_PRICE.replace('5', '6') }))).toContain('Two items');
    await sandbox.write({ [CODE]: FULL_PRICE }).expectSuccess('test');
    sandbox.write({ [CODE]: FULL_PRICE.replace('5', '7') }).commit();
    expect(await invokeStopHook(sandbox)).toContain('Two items');
  });
});

describe('stop, in a conversation', () => {
  const FAILING_CODE = FULL_PRICE.replace('5', '6');
  const getHookResponse = async (sandbox, event, payload, agent = 'claude') => {
    const input = JSON.stringify({ cwd: sandbox.root, session_id: 'one', ...payload });
    const { stdout } = await sandbox.runSpec(`hook ${agent} ${event}`, { input });
    return JSON.parse(stdout || '{}');
  };
  const startConversation = async (sandbox) => {
    await getHookResponse(sandbox, 'pre-edit', { tool_name: 'Bash', tool_input: { command: 'ls' } });
    return sandbox;
  };
  test('blocks a failing change that was reopened and finished again', async () => {
    const sandbox = await startConversation(await createShopWithChange({ change: { tasks: '- [x] All\n' } }));
    expect(await getHookResponse(sandbox.replace('openspec/changes/discount/tasks.md', '[x]', '[ ]'), 'stop')).toEqual(
      {},
    );
    expect(
      await getHookResponse(sandbox.replace('openspec/changes/discount/tasks.md', '[ ]', '[x]'), 'stop'),
    ).toMatchObject({
      decision: 'block',
    });
  });

  test('blocks each conversation independently', async () => {
    const sandbox = await createShop();
    for (const session_id of ['a', 'b'])
      await getHookResponse(sandbox, 'pre-edit', { session_id, tool_name: 'Bash', tool_input: { command: 'ls' } });
    sandbox.replace(CODE, '* 5', '* 6');
    for (const session_id of ['a', 'b'])
      expect(await getHookResponse(sandbox, 'stop', { session_id })).toMatchObject({ decision: 'block' });
  });

  const createFilesReadingPrice = (priceFile) => ({
    [CODE]: `import fs from 'node:fs';\nexport const total = (count) => count * JSON.parse(fs.readFileSync('${priceFile}')).price;\n`,
    [priceFile]: '{"price":5}',
  });

  test.each([CODE, 'package.json', 'prompts/price.md'])('blocks a failure caused by a commit to %s', async (file) => {
    const sandbox = await startConversation(
      await createShop({ files: file === CODE ? {} : createFilesReadingPrice(file) }),
    );
    sandbox.write({ [file]: file === CODE ? FAILING_CODE : '{"price":6}' }).commit();
    expect((await getHookResponse(sandbox, 'stop')).reason).toContain('Two items');
  });

  test('blocks a failure caused only by package.json, even as the first hook call', async () => {
    const sandbox = await createShop({ files: createFilesReadingPrice('package.json') });
    expect((await getHookResponse(sandbox.write({ 'package.json': '{"price":6}' }), 'stop')).reason).toContain(
      'Two items',
    );
  });

  test.each([startConversation, (sandbox) => sandbox])(
    'still blocks when the test directory has an untracked file',
    async (prepareSandbox) => {
      const sandbox = await prepareSandbox(await createShopWithChange());
      sandbox.append(CODE).commit();
      expect((await getHookResponse(sandbox.write({ 'acceptance-tests/debug.log': 'x' }), 'stop')).reason).toContain(
        'Ten items are cheaper',
      );
    },
  );

  test('blocks a change whose tasks were completed with no code written', async () => {
    const sandbox = await startConversation(await createShopWithChange());
    sandbox.write({ 'openspec/changes/discount/tasks.md': '- [x] Steps\n- [x] Code\n' });
    expect((await getHookResponse(sandbox, 'stop')).reason).toContain('Ten items are cheaper');
  });

  test('still blocks when a step is edited after failing code', async () => {
    const sandbox = await startConversation(await createShopWithChange());
    sandbox.append(CODE).commit();
    expect((await getHookResponse(sandbox.append(STEPS), 'stop')).reason).toContain('Ten items are cheaper');
  });

  test('allows the stop when the suite already failed at the start, or only tests and their manifest changed', async () => {
    expect(
      await getHookResponse(await startConversation((await createShop()).write({ [CODE]: FAILING_CODE })), 'stop'),
    ).toEqual({});
    const sandbox = (await startConversation(await createShopWithChange()))
      .append(STEPS)
      .write({ 'package.json': '{}' });
    await sandbox.expectSuccess('seal');
    expect(await getHookResponse(sandbox, 'stop')).toEqual({});
  });

  test('does not require the code of a sealed change after a documentation edit or a rebase', async () => {
    const sandbox = await createShop();
    sandbox.runGit('checkout', '-qb', 'mine');
    sandbox.write(
      createChangeFiles(
        'later',
        formatDelta('ADDED', formatRequirement('Later', formatScenario('Free', formatPurchaseSteps(1, 0)))),
        {
          tasks: '- [ ] a\n',
        },
      ),
    );
    for (const commandLine of ['extract', 'seal']) await sandbox.expectSuccess(commandLine);
    sandbox.commit();
    sandbox.runGit('checkout', '-q', 'main');
    sandbox.append(CODE).commit();
    (await startConversation(sandbox)).runGit('rebase', 'main', 'mine');
    expect(await getHookResponse(sandbox, 'stop')).toEqual({});
    expect(await getHookResponse(sandbox.write({ 'docs/policy.md': 'Mended.' }), 'stop')).toEqual({});
  });

  test('warns the user on a repeated stop, even when each run writes a log file', async () => {
    const sandbox = await startConversation(
      await createShop({
        files: { [STEPS]: `${STEP_CODE}import fs from 'node:fs';\nfs.appendFileSync('run.log', 'x');` },
      }),
    );
    sandbox.write({ [CODE]: FAILING_CODE });
    expect((await getHookResponse(sandbox, 'stop')).decision).toBe('block');
    for (const agent of ['claude', 'codex', 'gemini'])
      expect(await getHookResponse(sandbox, 'stop', {}, agent)).toEqual({
        systemMessage: expect.stringContaining('Two items'),
      });
    expect(await getHookResponse(sandbox, 'stop', {}, 'cursor')).toEqual({});
  });

  test('blocks on code that times out, and on an invalid config', async () => {
    const sandbox = await startConversation(await createShop({ config: 'acceptance:\n  timeout: 2\n' }));
    sandbox.write({
      [CODE]: `export const total = () => { ${INFINITE_LOOP} };`,
    });
    expect((await getHookResponse(sandbox, 'stop')).reason).toContain('"Two items" did not finish');
    expect((await getHookResponse(sandbox.append('openspec/config.yaml', '  steps: 1\n'), 'stop')).reason).toContain(
      '[invalid-config]',
    );
  });
});
