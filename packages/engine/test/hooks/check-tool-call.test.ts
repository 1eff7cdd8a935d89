import { describe, expect, test } from 'vitest';
import { invokeEditHook, invokeShellHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import {
  CODE,
  createShop,
  createShopWithChange,
  FEATURE,
  getDeltaPath,
  SPEC,
  STEPS,
} from '../../../../test/support/shop.ts';

describe('pre-edit', () => {
  test('denies writes to protected files', async () => {
    const sandbox = await createShopWithChange();
    for (const file of [
      'openspec/specs/new/spec.md',
      FEATURE,
      'openspec/changes/discount/.spec-lock.yaml',
      '.claude/settings.json',
      '.git/hooks/pre-commit',
      'openspec/.spec-hook.cjs',
      `src/../${SPEC}`,
    ]) {
      expect(await invokeWriteHook(sandbox, file), file).toBeDefined();
    }
    for (const file of [CODE, STEPS, getDeltaPath('discount'), 'README.md', 'features/mine.feature'])
      expect(await invokeWriteHook(sandbox, file), file).toBeUndefined();
  });

  test("allows an edit to a main spec's Purpose, but not to its requirements or Background", async () => {
    const sandbox = await createShop();
    expect(await invokeEditHook(sandbox, SPEC, 'about to buy', 'buying')).toBeUndefined();
    expect(await invokeEditHook(sandbox, SPEC, 'total is 10', 'total is 11')).toContain('spec propose');
    expect(
      await invokeEditHook(
        sandbox,
        SPEC,
        '## Requirements',
        '## Background\n```gherkin\nGiven a trick\n```\n## Requirements',
      ),
    ).toBeDefined();
    expect(await invokeEditHook(sandbox, SPEC, '## Requirements', '<!--\n## Requirements')).toBeDefined();
  });

  test('requires a written change for a code edit, unless the file is ignored or require_change is false', async () => {
    const sandbox = await createShop({ files: { '.gitignore': 'node_modules\n.env\n' } });
    expect([
      await invokeWriteHook(sandbox, CODE),
      await invokeWriteHook(sandbox, '.env'),
      await invokeWriteHook(sandbox, 'package.json'),
    ]).toEqual([expect.stringContaining('--no-specs'), undefined, undefined]);
    await sandbox.expectSuccess('propose tidy --no-specs');
    sandbox.commit();
    expect(await invokeWriteHook(sandbox, CODE)).toContain('tidy');
    sandbox
      .append('openspec/changes/tidy/proposal.md', 'Hard to read.\n')
      .append('openspec/changes/tidy/tasks.md', '- [ ] Tidy\n')
      .commit();
    expect(await invokeWriteHook(sandbox, CODE)).toBeUndefined();
    expect(
      await invokeWriteHook(await createShop({ config: 'guard:\n  require_change: false\n' }), CODE),
    ).toBeUndefined();
  });

  test('denies an edit in another zone or out of bounds, and explains how to correct the spec', async () => {
    const sandbox = (await createShopWithChange({ change: { metadata: 'forbidden_paths: [lib]\n' } })).append(CODE);
    expect(await invokeWriteHook(sandbox, getDeltaPath('discount'))).toMatch(/src\/basket.mjs[\s\S]*halfway/);
    expect(await invokeWriteHook(sandbox, 'lib/a.js')).toContain('forbidden_paths');
  });

  test('denies commands that bypass the checks, and allows commands that only mention them', async () => {
    const sandbox = await createShop();
    const deniedCommands = [
      'spec approve x',
      'spec archive --skip-specs',
      'timeout 60 spec sync --skip-tests',
      'npx -p specsource spec approve',
      'cd a && npx --no spec -C . approve',
      'A=1 ./node_modules/.bin/spec archive x --skip-tests',
      'git commit -m "a" --no-verify',
      'git commit -anm a',
      'bash -c "spec approve"',
      'git -c core.hooksPath=/dev/null commit',
    ];
    const allowedCommands = [
      'spec apply approve',
      'echo "spec approve"',
      'git commit -m "--no-verify"',
      'git commit -am fine',
      'git log --grep commit -n 3',
      'grep -- --skip-tests docs',
      "git commit -F - <<'E'\nspec approve is for people\nE",
    ];
    for (const commandLine of deniedCommands)
      expect(await invokeShellHook(sandbox, commandLine), commandLine).toBeTruthy();
    for (const commandLine of allowedCommands)
      expect(await invokeShellHook(sandbox, commandLine), commandLine).toBeFalsy();
  });
});

describe('post-edit', () => {
  test('reports the diagnostics of the edited spec', async () => {
    const sandbox = await createShopWithChange();
    expect(
      await invokeWriteHook(sandbox.append(getDeltaPath('discount')), getDeltaPath('discount'), 'post-edit'),
    ).toBeUndefined();
    sandbox.replace(getDeltaPath('discount'), 'Then', 'Thne');
    expect(await invokeWriteHook(sandbox, getDeltaPath('discount'), 'post-edit')).toContain(
      sandbox.locateText(getDeltaPath('discount'), 'Thne'),
    );
  });

  test('reports zones that a shell command has mixed', async () => {
    const sandbox = (await createShop()).append(CODE);
    expect(await invokeShellHook(sandbox, 'sed', 'post-edit')).toBeUndefined();
    expect(await invokeShellHook(sandbox.append(STEPS), 'sed', 'post-edit')).toContain(STEPS);
  });
});
