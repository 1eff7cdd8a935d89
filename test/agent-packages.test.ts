import { expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from './support/sandbox.ts';

test("this repository's slash commands equal those that init writes", async () => {
  const sandbox = Sandbox.create({});
  await sandbox.expectSuccess('init');
  expect(new Sandbox(REPOSITORY).readAllFiles('.claude')).toEqual(sandbox.readAllFiles('.claude/commands'));
});

test('the committed plugin and skills equal those generated from the prompts', async () => {
  const { buildAgentPackages } = await import('../scripts/agent-packages.mjs');
  const committedFiles = ['.claude-plugin', 'plugin', 'skills'].map((directory) =>
    new Sandbox(REPOSITORY).readAllFiles(directory),
  );
  expect(Object.assign({}, ...committedFiles)).toEqual(buildAgentPackages());
});
