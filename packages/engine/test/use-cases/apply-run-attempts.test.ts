import { describe, expect, test } from 'vitest';
import {
  CODE,
  createShopWithChange,
  FULL_PRICE,
  getDeltaPath,
  STEP_CODE,
  STEPS,
  WITH_DISCOUNT,
} from '../../../../test/support/shop.ts';
import { ASSERTION } from '../fixtures/assertion-step.ts';

describe('apply --run', () => {
  const runAgentLoop = async (script, { args = [], ...options } = {}) => {
    const agent = `import fs from 'node:fs';\nconst brief = fs.readFileSync(0, 'utf8');\nconst attempt = Number(process.env.SPEC_ATTEMPT);\n${script}`;
    const sandbox = await createShopWithChange({ ...options, files: { 'agent.mjs': agent, ...options.files } });
    return sandbox.runJson(['apply', 'discount', '--run', 'node agent.mjs', ...args]);
  };
  const formatWriteCall = (file, text) => `fs.writeFileSync('${file}', ${JSON.stringify(text)});`;

  test('passes the brief to the agent, and stops when the tests pass', async () => {
    const result = await runAgentLoop(
      `if (attempt === 2 && brief.includes('Ten items are cheaper')) ${formatWriteCall(CODE, WITH_DISCOUNT)}`,
    );
    expect(result).toMatchObject({ ok: true, attempts: [{ result: 'red' }, { result: 'green', touched: [CODE] }] });
  });

  test('stops at the attempt limit', async () => {
    expect(await runAgentLoop('', { args: ['--attempts', '2'] })).toMatchObject({ ok: false, attempts: [{}, {}] });
  });

  test('does not invoke the agent when the tests already pass', async () => {
    expect(await runAgentLoop(formatWriteCall(CODE, FULL_PRICE), { files: { [CODE]: WITH_DISCOUNT } })).toMatchObject({
      ok: true,
      attempts: [],
    });
  });

  const removeAssertion = formatWriteCall(STEPS, STEP_CODE.replace(ASSERTION, ''));
  const ignoredFile = 'acceptance-tests/support/hidden.mjs';
  test.each([
    [STEPS, removeAssertion],
    [STEPS, `${removeAssertion} (await import('node:child_process')).execSync('git commit -qam cheat');`],
    [getDeltaPath('discount'), `fs.rmSync('${getDeltaPath('discount')}');`],
    [
      ignoredFile,
      `fs.mkdirSync('acceptance-tests/support'); ${formatWriteCall(ignoredFile, '')} fs.appendFileSync('.gitignore', 'hidden.mjs');`,
    ],
    ['secrets.js', formatWriteCall(CODE, WITH_DISCOUNT) + formatWriteCall('secrets.js', '')],
  ])('fails an attempt that modifies %s', async (file, script) => {
    const result = await runAgentLoop(script, { change: { metadata: 'target_files: [src]\n' } });
    expect(result).toMatchObject({
      ok: false,
      attempts: [{ result: 'trespassed' }],
      diagnostics: [{ code: 'trespass', file }],
    });
  });
});
