// A project whose node:test or vitest tests are all recorded by one run.
import { getCoverageByTitle } from '../../../../../test/support/coverage.ts';
import { Sandbox } from '../../../../../test/support/sandbox.ts';
import { CONFIG, formatProseScenario, formatRequirement, formatSpec, SPEC } from '../../../../../test/support/shop.ts';

export const SHOP = `export function getShipping(total) {
  if (total >= 50) {
    return 0;
  }
  return 4;
}
export const getPoints = (total) =>
  Math.floor(total / 10);
`;

export const TEST_IMPORTS = `import assert from 'node:assert/strict';
import { execFileSync, execSync, fork, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { after, before, beforeEach, describe, test } from 'node:test';
`;

/** Links a scenario to `testId`, which may be a list. `spec test` then runs the files of those tests as a whole. */
export async function recordTests(files, { runner = { use: 'node' }, testId = 'first', env, modulesDirectory } = {}) {
  const sandbox = Sandbox.create({
    [CONFIG]: `acceptance:\n  runners:\n    unit: ${JSON.stringify(runner)}\n`,
    [SPEC]: formatSpec(formatRequirement('Total', formatProseScenario('First'))),
    'package.json': '{"type":"module"}',
    ...files,
  });
  if (modulesDirectory) sandbox.replacePackages(modulesDirectory);
  await sandbox.expectSuccess(['link', ...[testId].flat().flatMap((id) => ['basket#First', id])]);
  const { stdout, stderr, status } = await sandbox.runSpec('test', { env });
  if (status !== 0) throw new Error(stdout + stderr);
  return { sandbox, coverage: getCoverageByTitle(sandbox) };
}
