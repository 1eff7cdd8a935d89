// The shop fixture on a git branch, which is checked against main.
import { expect } from 'vitest';
import {
  CODE,
  createChangeFiles,
  createShop,
  formatDelta,
  formatPurchaseSteps,
  formatRequirement,
  formatScenario,
} from './shop.ts';

export const TWO_ZONES = 'guard:\n  zones: two\n';

/** A scenario that passes at full price. */
export const formatPriceScenario = (count, name = `${count} items`) =>
  formatScenario(name, formatPurchaseSteps(count, count * 5));
export const formatTotalDelta = (...scenarios) =>
  formatDelta('MODIFIED', formatRequirement('Total', formatPriceScenario(2, 'Two items'), ...scenarios));

/** The shop, on a new branch "work". */
export async function createBranchedShop({ config = TWO_ZONES, ...options } = {}) {
  const sandbox = await createShop({ config, ...options });
  sandbox.runGit('branch', '-M', 'main');
  sandbox.runGit('checkout', '-qb', 'work');
  return Object.assign(sandbox, {
    async propose(name, text, change) {
      await sandbox.write(createChangeFiles(name, text, change)).expectSuccess('extract');
      sandbox.commit(`Propose ${name}`);
    },
    /** Archives the change `name` and commits it. The tests run only if `code` is given. */
    async archiveAndCommit(name, text, code) {
      await sandbox.propose(name, text);
      if (code) sandbox.write({ [CODE]: code }).commit(`Build ${name}`);
      await sandbox.expectSuccess(`archive ${name}${code ? '' : ' --skip-tests'}`);
      sandbox.commit(`Archive ${name}`);
    },
    async on(branch, callback) {
      const originalBranch = sandbox.runGit('branch', '--show-current');
      sandbox.runGit('checkout', '-q', branch);
      await callback();
      sandbox.runGit('checkout', '-q', originalBranch);
    },
    async editAndCommit(file, from, to) {
      await sandbox.replace(file, from, to).runSpec('extract');
      sandbox.commit();
    },
    expectGitConflict: (...args) => expect(() => sandbox.runGit(...args)).toThrow(),
    expectCiSuccess: async () =>
      (await sandbox.expectSuccess('check --since main')) + (await sandbox.expectSuccess('test --since main')),
  });
}
