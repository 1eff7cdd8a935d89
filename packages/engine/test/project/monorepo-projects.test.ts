// Several projects in one repository.

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { invokeHook, invokeShellHook, invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import { createMemberFiles, createMonorepo, prefixPaths } from '../../../../test/support/multi-project.ts';
import { BIN, ENV, Sandbox } from '../../../../test/support/sandbox.ts';
import {
  CODE,
  CONFIG,
  createChangeFiles,
  DISCOUNT,
  formatDelta,
  formatProseScenario,
  formatRequirement,
  formatSpec,
  SPEC,
} from '../../../../test/support/shop.ts';

const breakCode = (sandbox, project) => sandbox.replace(`${project}/${CODE}`, '5', '6');
const DISCOUNT_CHANGE = createChangeFiles('discount', formatDelta('ADDED', DISCOUNT), { tasks: '- [ ] Code\n' });

test('one exit code and one document cover every project, with paths relative to the repository root', async () => {
  const sandbox = breakCode(createMonorepo(), 'web');
  await sandbox.expectFailure('test', `web/${SPEC}:`, '2 projects. Failed: web.');
  expect(await sandbox.runJson('test --parallel 2')).toMatchObject({
    ok: false,
    projects: [
      { project: 'api', ok: true },
      { project: 'web', ok: false },
    ],
    scenarios: [
      { project: 'api', file: `api/${SPEC}`, status: 'passed' },
      { project: 'web', step: { file: `web/${SPEC}` } },
    ],
  });
  sandbox.replace(`api/${SPEC}`, 'Given', 'Gvien');
  await sandbox.expectFailure('check', sandbox.locateText(`api/${SPEC}`, 'Gvien'), '| Gvien');
  await sandbox.expectFailure('check --format github', `::error file=api/${SPEC},line=`);
  expect(await sandbox.expectFailure('check --format sarif')).toContain(`"uri":"api/${SPEC}"`);
});

test('list, view, doctor and report name each project, and their suggested commands target it', async () => {
  const sandbox = createMonorepo({ ...prefixPaths('api', DISCOUNT_CHANGE), ...prefixPaths('web', DISCOUNT_CHANGE) });
  expect((await sandbox.runJson('list')).changes.map(({ project }) => project)).toEqual(['api', 'web']);
  for (const commandLine of ['view', 'doctor']) await sandbox.expectSuccess(commandLine, 'spec -C web apply discount');
  await sandbox.expectFailure('apply discount', '-C api, -C web');
  await sandbox.expectSuccess('report --run', 'Wrote spec-report.html: 2 scenarios in the source of truth, 2 proved');
  const ids = sandbox.read('spec-report.html').match(/ id="[^"]*"/g);
  expect([new Set(ids).size, ids]).toEqual([ids.length, expect.arrayContaining([' id="change/web%2Fdiscount"'])]);
  await sandbox.expectSuccess('report --format markdown', '2 of 2 scenarios proved', '`api/basket`');
  expect(sandbox.has('openspec')).toBe(false);
});

test('ignored projects and fixtures are excluded, and nested projects need --recursive', async () => {
  const invalidProjectFiles = createMemberFiles({ [SPEC]: '```gherkin\nnever closed' });
  const sandbox = createMonorepo({
    '.gitignore': 'node_modules\nout\n',
    ...prefixPaths('out', invalidProjectFiles),
    ...prefixPaths('test/fixtures/a', invalidProjectFiles),
  });
  await sandbox.expectSuccess('check', '2 projects.');
  sandbox.write({ ...createMemberFiles(), ...prefixPaths('new', invalidProjectFiles) });
  await sandbox.expectSuccess('check');
  await sandbox.expectFailure('check --recursive', '4 projects. Failed: new.');
});

test("an empty suite fails only if every project's is empty, and an invalid project does not stop the others", async () => {
  const sandbox = createMonorepo(
    prefixPaths('docs', { [CONFIG]: '', [SPEC]: formatSpec(formatRequirement('A', formatProseScenario('B'))) }),
  );
  await sandbox.expectSuccess('test');
  await sandbox.expectFailure('test --name nothing');
  await sandbox.write({ [`api/${CONFIG}`]: 'acceptance: 3' }).expectFailure('test', `api/${CONFIG}:1`, '1 passed');
});

test('--since skips a project only when none of its inputs has changed', async () => {
  const sandbox = createMonorepo();
  const listSkippedProjects = async () =>
    (await sandbox.runJson('test --since HEAD')).projects.flatMap((projectResult) =>
      projectResult.skipped ? projectResult.project : [],
    );
  expect(await listSkippedProjects()).toEqual([]);
  sandbox.append(`api/${SPEC}`);
  expect(await listSkippedProjects()).toEqual(['web']);
  await sandbox.expectSuccess('check --since HEAD', 'Skipped: the range changes nothing that it may read');
  sandbox.append(`api/${CODE}`);
  expect(await listSkippedProjects()).toEqual([]);
  sandbox.append(`web/${CONFIG}`, '  reads: []\n').commit();
  sandbox.append(`api/${CODE}`);
  expect(await listSkippedProjects()).toEqual(['web']);
  sandbox.append('lib/shared.js');
  expect(await listSkippedProjects()).toEqual([]);
});

test("an edit to a sibling project's spec makes no result stale", async () => {
  const sandbox = createMonorepo();
  await sandbox.expectSuccess('test');
  await sandbox.append(`api/${SPEC}`).expectSuccess('-C web view', '1 proved');
  await sandbox.append(`api/${CODE}`).expectSuccess('-C web view', '1 stale');
});

test('shared code may not share a commit with a spec, and spec commit splits the two', async () => {
  const sandbox = createMonorepo();
  sandbox.write(prefixPaths('web', DISCOUNT_CHANGE)).append('lib/shared.js');
  await sandbox.expectFailure('-C web guard', 'code: ../lib/shared.js');
  await sandbox.expectSuccess('-C web commit -m Work', 'spec,', 'code, 1 file');
  await sandbox.expectSuccess('guard --since HEAD~2');
  sandbox.runGit('reset', '--soft', 'HEAD~2');
  await sandbox.expectFailure('guard --staged', 'Failed: web');
  sandbox.commit();
  await sandbox.expectFailure('check --since HEAD~1', '[mixed-zones]');
});

test('hooks at the repository root check every project, and the shared code', async () => {
  const sandbox = createMonorepo();
  expect(await invokeShellHook(sandbox, 'spec -C web approve')).toContain('person');
  expect(await invokeWriteHook(sandbox, 'lib/shared.js')).toContain('no change asks');
  expect(await invokeWriteHook(sandbox, `web/${SPEC}`)).toContain('spec -C web');
  breakCode(sandbox, 'web');
  expect(await invokeShellHook(sandbox, 'sed …', 'post-edit')).toContain(`web/${CODE}:1`);
  expect(await invokeStopHook(sandbox)).toContain(`web/${SPEC}:`);
  sandbox.runGit('checkout', '.');
  sandbox.write(prefixPaths('web', DISCOUNT_CHANGE)).commit();
  expect(await invokeWriteHook(sandbox, 'lib/shared.js')).toBeUndefined();
  expect(
    await invokeHook(sandbox, 'pre-edit', {
      tool_name: 'Write',
      tool_input: { file_path: sandbox.resolvePath('.claude/settings.json') },
    }),
  ).toContain('Only a person');
});

test('init at the repository root writes one workflow and one set of hooks, and creates no project there', async () => {
  const sandbox = createMonorepo({ 'api/package.json': '{}' });
  await sandbox.expectSuccess('-C api init --tools none --no-hooks');
  await sandbox.expectSuccess('init', '2 projects, which one set of hooks and one workflow serve');
  await sandbox.expectSuccess('-C web init');
  expect(Object.keys(sandbox.readAllFiles('.github'))).toEqual(['.github/workflows/spec.yml']);
  expect(sandbox.read('.github/workflows/spec.yml')).toContain('"$PWD"/api;');
  expect([sandbox.has(CONFIG), sandbox.has('web/.claude'), sandbox.has('web/openspec/config.schema.json')]).toEqual([
    false,
    false,
    true,
  ]);
  const binDirectory = new Sandbox().write({ spec: `#!/bin/sh\nexec node "${BIN}" "$@"\n` });
  fs.chmodSync(binDirectory.resolvePath('spec'), 0o755);
  const env = { ...ENV, PATH: binDirectory.root + path.delimiter + ENV.PATH };
  const runGitCommit = () => spawnSync('git', ['commit', '-m', 'Work'], { cwd: sandbox.root, env, encoding: 'utf8' });
  sandbox.runGit('add', '-A');
  expect(runGitCommit().status).toBe(0);
  await sandbox.expectSuccess('init', 'Everything is up to date');
  sandbox.write(prefixPaths('web', DISCOUNT_CHANGE)).append(`web/${CODE}`).runGit('add', '-A');
  expect(runGitCommit()).toMatchObject({ status: 1, stderr: expect.stringContaining('mixes spec and code') });
  expect((await sandbox.runSpec('doctor', { env })).output).toContain('git live, claude live');
});

test('outside git, projects in subdirectories are found too', async () => {
  await new Sandbox().write(prefixPaths('a/b', createMemberFiles())).expectSuccess('list --specs', '== a/b', 'basket');
});

test('a range that removes a project fails, and one that moves it unchanged passes', async () => {
  const sandbox = createMonorepo();
  sandbox.runGit('mv', 'web', 'site');
  sandbox.commit();
  await sandbox.expectSuccess('check --strict --since HEAD~1 --squashed');
  sandbox.replace(`site/${SPEC}`, 'is 10', 'is 11').commit();
  await sandbox.expectFailure('check --since HEAD~2 --squashed', 'web/openspec:1 error: This project was removed');
  sandbox.remove('site/openspec');
  await sandbox.expectFailure('check --since HEAD --squashed', '[project-lost]');
});

test('"reads" is transitive, and an unknown directory in it disables skipping', async () => {
  const sandbox = createMonorepo(prefixPaths('ui', createMemberFiles()));
  sandbox.append(`web/${CONFIG}`, '  reads: [ui]\n').append(`ui/${CONFIG}`, '  reads: [api]\n').commit();
  expect(await sandbox.append(`api/${CODE}`).expectSuccess('test --since HEAD')).not.toContain('Skipped');
  sandbox.replace(`web/${CONFIG}`, '[ui]', '[iu]').commit();
  expect(await sandbox.append(`api/${CODE}`).expectSuccess('test --since HEAD')).not.toContain('Skipped');
  await sandbox.expectFailure('check', 'Directory "iu" in acceptance.reads does not exist');
});
