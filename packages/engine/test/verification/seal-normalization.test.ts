import { describe, test } from 'vitest';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { DISCOUNT, formatDelta, STEP_CODE, STEPS } from '../../../../test/support/shop.ts';

const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

describe('a seal', () => {
  const PYTHON_FILE = 'acceptance-tests/support/seed.py';
  const DATA_FILE = 'acceptance-tests/support/data.json';
  const EXTRA_STEP = "Given('a gift', function () { this.count += 1; });\n";

  async function createSealedShop() {
    const sandbox = await createBranchedShop({
      files: { [PYTHON_FILE]: "def seed(a,b): return {'n':(a+b)} #sum\n", [DATA_FILE]: '{"a":[1,2]}' },
    });
    await sandbox.propose('discount', DISCOUNT_DELTA);
    await sandbox.expectSuccess('seal');
    sandbox.commit();
    return sandbox;
  }

  test('stays valid after reformatting, but not after a semantic edit to the reformatted file', async () => {
    const sandbox = await createSealedShop();
    sandbox.write({
      [STEPS]: STEP_CODE.replaceAll("'", '"')
        .replaceAll('{ this', '{\n\tthis')
        .replaceAll('; });', '\n},)')
        .replace('Given, Then, When', 'When, Then, Given,'),
      [PYTHON_FILE]: 'def seed(\n    a,\n    b,\n):\n    return {"n": a + b}  # sum\n',
      [DATA_FILE]: '{\n  "a": [1, 2]\n}\n',
    });
    await sandbox.expectSuccess('check --strict');
    sandbox.commit();
    for (const [file, from, to] of [
      [STEPS, 'assert.equal', 'assert.ok'],
      [STEPS, 'an empty', 'an  empty'],
      [PYTHON_FILE, 'a + b', 'a - b'],
      [DATA_FILE, '1, 2', '2, 1'],
    ]) {
      await sandbox.replace(file, from, to).expectFailure('check', '[seal-broken]', file);
      sandbox.runGit('checkout', '.');
    }
  });

  test('becomes invalid when two assignments are swapped', async () => {
    const sandbox = await createSealedShop();
    await sandbox.append(STEPS, 'let strict;\nstrict = false;\nstrict = true;\n').expectSuccess('seal');
    await sandbox
      .replace(STEPS, 'false;\nstrict = true', 'true;\nstrict = false')
      .expectFailure('check', '[seal-broken]');
  });

  test.each(['merge', 'rebase'])(
    'stays valid when a %s brings steps from main, but not when the branch makes the same edit',
    async (gitCommand) => {
      const sandbox = await createSealedShop();
      await sandbox.append(STEPS, EXTRA_STEP).expectFailure('check', '[seal-broken]');
      sandbox.runGit('checkout', '.');
      await sandbox.on('main', async () =>
        sandbox.append(STEPS, EXTRA_STEP).write({ 'acceptance-tests/support/new.mjs': 'export {};\n' }).commit(),
      );
      sandbox.runGit(gitCommand, '-q', 'main');
      await sandbox.expectSuccess('check --strict');
      await sandbox.replace(STEPS, 'assert.equal(', 'void (').expectFailure('check', '[seal-broken]');
    },
  );
});
