// Needs Neovim 0.11 or later on the PATH.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BIN, ENV } from '../support/sandbox.ts';
import { CODE, createShopWithChange, getDeltaPath, SPEC } from '../support/shop.ts';

test('Neovim gets diagnostics, completions, a fix, an outline, code lenses, a definition and a requirement', async () => {
  const sandbox = await createShopWithChange({ change: { tasks: '- [x] Steps\n- [ ] Code\n' } });
  const { stdout, stderr } = spawnSync(
    'nvim',
    [
      '--clean',
      '--headless',
      '-n',
      '-l',
      path.join(import.meta.dirname, 'neovim.lua'),
      BIN,
      getDeltaPath('discount'),
      SPEC,
      CODE,
    ],
    {
      cwd: sandbox.root,
      env: { ...ENV, XDG_STATE_HOME: ENV.XDG_CACHE_HOME },
      encoding: 'utf8',
      timeout: 100_000,
    },
  );
  expect(JSON.parse(stdout || '{}'), stderr).toMatchObject({
    undefined: 'When it is wrapped',
    completions: expect.arrayContaining(['{int} items are added']),
    fixed: '# basket Specification',
    outline: 'Discount',
    lens: 'Run (failing: Then the total is 45)',
    has_source_definition: false,
    source_lens: 'basket#Discount',
    requirement: '### Requirement: Discount',
    definition: expect.stringContaining("Then('the total is {int}'"),
  });
});
