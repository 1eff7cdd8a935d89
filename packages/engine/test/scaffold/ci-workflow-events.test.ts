import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { createBranchedShop } from '../../../../test/support/branched-shop.ts';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import { CODE, DISCOUNT, formatDelta, SPEC } from '../../../../test/support/shop.ts';

const OPEN_TASKS = { tasks: '- [ ] Build it\n' };
const DISCOUNT_DELTA = formatDelta('ADDED', DISCOUNT);

describe.skipIf(process.platform === 'win32')('the installed workflow', () => {
  /** Runs the workflow's steps except "Install", as GitHub Actions does, and returns the names of those that fail. */
  async function listFailedSteps(sandbox, event, before = '') {
    const runnerFiles = new Sandbox().write({
      env: '',
      summary: '',
      spec: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    });
    spawnSync('chmod', ['+x', runnerFiles.resolvePath('spec')]);
    const { steps } = parse(sandbox.read('.github/workflows/spec.yml')).jobs.spec;
    return steps
      .filter(({ run, name }) => {
        const env = {
          ...ENV,
          PATH: `${runnerFiles.root}:${ENV.PATH}`,
          BEFORE: before,
          BASE: runnerFiles.read('env').trim().slice('BASE='.length),
          GITHUB_EVENT_NAME: event,
          GITHUB_ENV: runnerFiles.resolvePath('env'),
          GITHUB_STEP_SUMMARY: runnerFiles.resolvePath('summary'),
        };
        return (
          run && name !== 'Install' && spawnSync('bash', ['-e', '-c', run], { cwd: sandbox.root, env }).status !== 0
        );
      })
      .map(({ name }) => name);
  }

  test("checks only a pull request's own commits, and accepts a sealed proposal and a squashed commit on main", async () => {
    const sandbox = await createBranchedShop({ files: { 'package.json': '{}' } });
    await sandbox.on('main', async () => {
      await sandbox.expectSuccess('init --no-hooks');
      sandbox.commit();
    });
    sandbox.runGit('merge', '-q', 'main');
    const before = sandbox.getHead();
    await sandbox.propose('discount', DISCOUNT_DELTA, OPEN_TASKS);
    await sandbox.expectSuccess('seal discount');
    sandbox.commit();
    await sandbox.on('main', async () => sandbox.append(CODE).append(SPEC).commit('A squash'));
    sandbox.runGit('checkout', '-q', '--detach', 'main');
    sandbox.runGit('merge', '-q', '--no-ff', '--no-edit', 'work');
    expect(await listFailedSteps(sandbox, 'pull_request')).toEqual([]);
    expect(await listFailedSteps(sandbox, 'push', before)).toEqual([]);
    await sandbox.editAndCommit(SPEC, 'total is 10', 'total is 11');
    expect(await listFailedSteps(sandbox, 'merge_group', before)).toEqual(['Verify']);
  });
});
