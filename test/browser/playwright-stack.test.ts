// PollCast in real Chromium, on the scaffold that init writes.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from '../support/sandbox.ts';
import { CONFIG, formatRequirement, formatScenario, formatSpec } from '../support/shop.ts';
import { resolveToolPath } from '../support/tools.ts';

const STEPS = `import { Then, When } from '@cucumber/cucumber';
import { expect } from '@playwright/test';
When('{string} votes for {string}', async function (email, option) {
  await this.page.goto('/polls/pets');
  await this.page.getByLabel(option).check();
  await this.page.getByLabel('Email').fill(email);
  await this.page.getByRole('button', { name: 'Vote' }).click();
});
Then('{string} has {int} vote(s)', async function (option, count) {
  await expect(this.page.getByRole('row', { name: option }).getByRole('cell')).toHaveText(String(count), { timeout: 1000 });
});
`;
const formatVoteScenario = (email) =>
  formatScenario(`${email} votes`, `When "${email}" votes for "cats"\nThen "cats" has 1 vote`);

test('a vote is proved in a browser, and a failure attaches a screenshot and the server log', async () => {
  const exampleFiles = Object.entries(new Sandbox(path.join(REPOSITORY, 'examples/pollcast')).readAllFiles());
  const sandbox = Sandbox.create(Object.fromEntries(exampleFiles.filter(([file]) => /^(src\/|package)/.test(file))));
  await sandbox.expectSuccess('init --stack playwright', '@playwright/test');
  fs.mkdirSync(sandbox.resolvePath('acceptance-tests/node_modules'));
  fs.symlinkSync(
    resolveToolPath('javascript/node_modules/@playwright'),
    sandbox.resolvePath('acceptance-tests/node_modules/@playwright'),
  );
  sandbox
    .replace(
      'acceptance-tests/support/application.mjs',
      'DATA_DIRECTORY: directory',
      'POLLS: path.join(directory, "polls.json")',
    )
    .append(CONFIG, `acceptance:\n  env: { CHROMIUM: ${execFileSync('which', ['chromium']).toString().trim()} }\n`)
    .write({
      'acceptance-tests/step-definitions/voting.mjs': STEPS,
      'openspec/specs/voting/spec.md': formatSpec(
        formatRequirement('Vote', formatVoteScenario('alice@example.com'), formatVoteScenario('bob@example.com')),
      ),
    });
  await sandbox.expectSuccess('test', '2 passed');

  sandbox.replace('src/voting.js', 'choice === option', 'choice !== option');
  const [{ status, log, attached }] = (await sandbox.runJson('test --name alice')).scenarios;
  expect([status, log]).toEqual(['failed', expect.stringContaining('PollCast is at')]);
  expect(fs.readFileSync(sandbox.resolvePath(attached[0])).toString('latin1', 1, 4)).toBe('PNG');
  await expect(fetch(/http:\S+/.exec(log)[0])).rejects.toThrow();
});
