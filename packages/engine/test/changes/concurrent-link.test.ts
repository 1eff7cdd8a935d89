import { expect, test, vi } from 'vitest';
import { createLinkedProject } from '../../../../test/support/linked-project.ts';
import {
  createChangeFiles,
  formatDelta,
  formatProseScenario,
  formatRequirement,
} from '../../../../test/support/shop.ts';

/** The first run that finds the file `.git/armed` blocks until `.git/blocked` is deleted. */
const RUNNER_SOURCE = `const fs = require('node:fs');
if (fs.existsSync('.git/armed')) {
  fs.renameSync('.git/armed', '.git/blocked');
  while (fs.existsSync('.git/blocked')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
}
const cases = ['first', 'second', 'third'].map((name) => '<testcase classname="loan" name="' + name + '"/>');
fs.writeFileSync(process.argv[2], '<testsuite>' + cases.join('') + '</testsuite>');
`;

const createProject = () =>
  createLinkedProject({ command: ['node', 'runner.cjs', '{report}'] }, { 'runner.cjs': RUNNER_SOURCE }, ['first']);

/** Runs `callback` while the command `commandLine` lists its tests, and returns that command's exit code. */
async function runDuringListing(sandbox, commandLine, callback) {
  sandbox.write({ '.git/armed': '' }).remove('openspec/.spec-state');
  const { ended } = sandbox.startProcess(commandLine);
  await vi.waitUntil(() => sandbox.has('.git/blocked'), { timeout: 30_000 });
  try {
    await callback();
  } finally {
    sandbox.remove('.git/blocked');
  }
  return ended;
}

test('two concurrent link commands keep both tests', async () => {
  const sandbox = await createProject();
  const linkThird = () => sandbox.expectSuccess('link basket#first third');
  expect(await runDuringListing(sandbox, 'link basket#first second', linkThird)).toBe(0);
  expect((await sandbox.runJson('show basket')).links[0].tests).toEqual([
    'loan > first',
    'loan > second',
    'loan > third',
  ]);
});

test('link does not recreate the directory of a change that is archived during its listing', async () => {
  const sandbox = await createProject();
  const delta = formatDelta('ADDED', formatRequirement('Renewals', formatProseScenario('Renewed')));
  sandbox.write(createChangeFiles('more', delta, { metadata: 'schema: spec-driven\n' }));
  const archiveChange = () => sandbox.expectSuccess('archive more --skip-tests');
  expect(await runDuringListing(sandbox, 'link basket#Renewed second --change more', archiveChange)).toBe(1);
  expect(sandbox.has('openspec/changes/more')).toBe(false);
});
