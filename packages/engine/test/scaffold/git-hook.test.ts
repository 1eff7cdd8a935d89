import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Sandbox } from '../../../../test/support/sandbox.ts';

test.each([
  ['.husky/_', '.husky/pre-commit'],
  ['.githooks', '.githooks/pre-commit'],
])('with core.hooksPath set to %s, init inserts the guard first in %s', async (hooksPath, file) => {
  const sandbox = Sandbox.create({ [file]: '#!/bin/sh\nexec npm test\n' });
  sandbox.runGit('config', 'core.hooksPath', hooksPath);
  await sandbox.expectSuccess('init');
  expect(sandbox.read(file)).toMatch(/^#!\/bin\/sh\n[\s\S]*guard --staged[\s\S]*exec npm test\n$/);
});

test('init does not modify a hooks directory that other repositories share', async () => {
  const [sandbox, sharedHooks] = [Sandbox.create({}), new Sandbox()];
  sandbox.runGit('config', 'core.hooksPath', sharedHooks.root);
  await sandbox.expectSuccess('init', 'other repositories');
  expect(fs.readdirSync(sharedHooks.root)).toEqual([]);
});

test.each([
  [
    'lefthook.yml',
    '# Mine\r\npre-commit:\r\n    commands:\r\n        lint:\r\n            run: "npm run lint" # why\r\n\r\npre-push: {}\r\n',
    (config) => config['pre-commit'].commands['spec-guard'].run,
  ],
  [
    '.lefthook.yaml',
    'pre-commit:\n  jobs:\n  - run: lint',
    (config) => config['pre-commit'].commands['spec-guard'].run,
  ],
  [
    '.pre-commit-config.yaml',
    'repos:\n-   repo: meta\n    hooks:\n    -   id: identity\nci: {}\n',
    (config) => config.repos[1].hooks[0].entry,
  ],
  [
    'package.json',
    '{\n\t"simple-git-hooks": {\n\t\t"pre-push": "npm test"\n\t}\n}\n',
    (config) => config['simple-git-hooks']['pre-commit'],
  ],
])('init adds the guard to %s once, and preserves the existing lines', async (file, text, getGuardCommand) => {
  const sandbox = Sandbox.create({ [file]: text });
  await sandbox.expectSuccess('init');
  const updatedText = sandbox.read(file);
  expect(getGuardCommand(parse(updatedText))).toBe('node ./openspec/.spec-hook.cjs -C . guard --staged');
  for (const line of text.split('\n')) expect(updatedText).toContain(line);
  await sandbox.expectSuccess('init', 'up to date');
});

test.each([
  ['lefthook.yml', 'x: &x\n  commands:\n    lint: { run: lint }\npre-commit:\n  <<: *x\n'],
  ['lefthook.yml', 'pre-commit: *none\n'],
  ['lefthook.toml', '[pre-commit]\ncommands = { lint = { run = "lint" } }\n'],
])('init leaves %s unchanged when adding the guard would invalidate it', async (file, text) => {
  const sandbox = Sandbox.create({ [file]: text });
  await sandbox.expectSuccess('init', 'make its pre-commit run');
  expect(sandbox.read(file)).toBe(text);
});
