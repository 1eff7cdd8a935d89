import { expect, test } from 'vitest';
import { invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import { CODE, SPEC, STEPS } from '../../../../test/support/shop.ts';
import { createShopWithZones } from '../fixtures/zoned-shop.ts';

test.each([
  [undefined, 1, 1],
  ['three', 1, 1],
  ['two', 0, 1],
  ['warn', 0, 0],
  ['off', 0, 0],
])(
  'with "zones: %s", guard exits with %i for tests with code, and with %i for a spec with code',
  async (zones, testsExitCode, specExitCode) => {
    const sandbox = await createShopWithZones(zones);
    await sandbox.append(CODE).append(STEPS).expectExitCode(testsExitCode, 'guard');
    const output = await sandbox.append(SPEC).expectExitCode(specExitCode, 'guard');
    expect(output.includes('warning')).toBe(zones === 'warn');
    sandbox.commit();
    await sandbox.expectExitCode(specExitCode, 'guard --since main');
  },
);

test.each(['warn', 'off'])(
  'with "zones: %s", hooks allow edits, but still protect lock files and block a stop on a failing suite',
  async (zones) => {
    const sandbox = await createShopWithZones(zones);
    const input = JSON.stringify({
      cwd: sandbox.root,
      tool_name: 'Write',
      tool_input: { file_path: sandbox.resolvePath(CODE), content: '' },
    });
    const { stdout } = await sandbox.runSpec('hook claude pre-edit', { input });
    expect([stdout.includes('spec propose'), stdout.includes('deny')]).toEqual([zones === 'warn', false]);
    expect(await invokeWriteHook(sandbox, 'openspec/changes/a/.spec-lock.yaml')).toContain('Only spec writes');
    expect(await invokeStopHook(sandbox.replace(CODE, '* 5', '* 6'))).toContain('Two items');
  },
);

test('tool configuration and unit tests need no change, and application code does', async () => {
  const sandbox = await createShopWithZones('two');
  for (const file of [
    'vite.config.ts',
    'packages/a/tsconfig.json',
    'docker-compose.yml',
    '.gitlab-ci.yml',
    'package.json',
    'src/a.test.ts',
    'tests/test_a.py',
    'a_test.go',
  ])
    expect(await invokeWriteHook(sandbox, file), file).toBeUndefined();
  for (const file of [CODE, 'src/app.config.ts', 'src/testing.ts', 'latest/a.ts'])
    expect(await invokeWriteHook(sandbox, file), file).toContain('spec propose');
});
