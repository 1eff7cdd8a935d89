import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { REPOSITORY, Sandbox } from './support/sandbox.ts';

test('docs/rules.md equals the page generated from the rules', () => {
  expect(new Sandbox(REPOSITORY).read('docs/rules.md')).toBe(
    execFileSync(process.execPath, ['scripts/rules-page.mjs'], {
      cwd: REPOSITORY,
      encoding: 'utf8',
    }),
  );
});
