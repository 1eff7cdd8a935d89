import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.ts';
import { CODE, createChangeFiles, DISCOUNT, formatDelta, SPEC, STEP_CODE, STEPS, WITH_DISCOUNT } from './shop.ts';
import { runCommand } from './user-shell.ts';

/** Registers tests that install the package from `getSpecifier()`, and take a change from proposal to archive with it. */
export function testInstallation(sourceName, getSpecifier) {
  test.each([
    ['into a project', false],
    ['globally', true],
  ])(
    `the package installs from ${sourceName} %s, and archives a change`,
    (_, isGlobal) => {
      const sandbox = new Sandbox().write({ 'package.json': '{}', '.gitignore': 'node_modules\n' });
      const prefix = new Sandbox();
      sandbox.runGit('init', '-q');
      const installOptions = isGlobal ? ['--global', '--prefix', prefix.root] : ['-D'];
      runCommand(sandbox.root, 'npm', 'install', ...installOptions, getSpecifier());
      const program = isGlobal ? prefix.resolvePath('bin/spec') : sandbox.resolvePath('node_modules/.bin/spec');
      const runSpec = (...args) => runCommand(sandbox.root, program, ...args);

      const suggestedNpmArgs = /Run "npm (.*)"/.exec(runSpec('init'))?.[1];
      expect(suggestedNpmArgs !== undefined).toBe(isGlobal);
      if (suggestedNpmArgs) runCommand(sandbox.root, 'npm', ...suggestedNpmArgs.split(' '));
      runSpec('propose', 'discount', '--add', 'basket');
      sandbox.write({
        ...createChangeFiles('discount', formatDelta('ADDED', DISCOUNT)),
        [STEPS]: STEP_CODE,
        [CODE]: WITH_DISCOUNT,
      });
      runSpec('check', '--fix');
      expect(runSpec('apply')).toContain('Next: archive');
      expect(runSpec('archive')).toContain('1 passed');
      expect(sandbox.read(SPEC)).toContain('Ten items are cheaper');
      runSpec('report');
    },
    600_000,
  );
}
