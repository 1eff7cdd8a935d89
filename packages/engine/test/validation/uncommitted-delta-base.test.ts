import fs from 'node:fs';
import { expect, test } from 'vitest';
import { formatDelta, formatSpec, getDeltaPath, SPEC } from '../../../../test/support/shop.ts';
import { createProjectWithChanges, formatAddingRequirement, runAndReadSpec } from '../fixtures/prose-changes.ts';

test('an uncommitted delta does not revert an edit that was pulled after it, but may revert an older edit', async () => {
  const createProjectAfterPull = (mtimeOffsetSeconds) => {
    const sandbox = createProjectWithChanges(formatSpec(formatAddingRequirement()), {
      a: formatDelta('MODIFIED', formatAddingRequirement('uno')),
    }).replace(SPEC, '**THEN** two', '**THEN** dos');
    sandbox.runGit('commit', '-qm', 'Pulled', SPEC);
    const time = new Date(fs.statSync(sandbox.resolvePath(getDeltaPath('a'))).mtimeMs + mtimeOffsetSeconds * 1000);
    fs.utimesSync(sandbox.resolvePath(SPEC), time, time);
    return sandbox;
  };
  await createProjectAfterPull(5).expectFailure('archive a', 'earlier version');
  expect(await runAndReadSpec(createProjectAfterPull(-5), 'archive a')).toBe(
    formatSpec(formatAddingRequirement('uno')),
  );
});
