import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { ENV } from '../../../../test/support/sandbox.ts';
import { isBuildStatement } from '../../src/runners/linked/build-steps.ts';
import { splitStatements } from '../../src/runners/linked/script-statements.ts';
import { createRunnerProject, failedWith, formatManifest, PASSED } from '../fixtures/runner-project.ts';

const formatTest = (runner) =>
  `import { it } from '${runner === 'node' ? 'node:test' : runner}';
import days from '../dist/days.js';
it('due', () => { if (days !== 7) throw new Error('days is ' + days); });`;

const createProject = (runner, scripts) =>
  createRunnerProject(`{ use: ${runner} }`, {
    'package.json': formatManifest({ build: 'node build.js', lint: 'node lint.js', ...scripts }),
    'build.js': `import fs from 'node:fs';
fs.appendFileSync('build.log', 'built');
fs.cpSync('src', 'dist', { recursive: true });`,
    'lint.js': 'process.exit(1);',
    'src/days.js': 'export default 8;',
    'dist/days.js': 'export default 7;',
    'test/a.test.js': formatTest(runner),
  });

test.each([
  ['mocha', { pretest: 'npm run lint && npm run build', test: 'mocha && mocha --exit' }],
  ['vitest', { test: 'npm run build && vitest run && node build.js' }],
  ['node', { test: 'run-s lint compile unit', precompile: 'node build.js', compile: 'eslint', unit: 'node --test' }],
  ['node', { test: 'cd src && cd .. && (node build.js || exit 1) && node --test' }],
])('%s tests a build that the scripts %j run once', async (runner, scripts) => {
  const project = createProject(runner, scripts);
  await project.expectResults('test/a.test.js > ', { due: failedWith('days is 8') });
  expect(fs.readFileSync(project.resolvePath('build.log'), 'utf8')).toBe('built');
});

test('a listing finds the tests that the build writes, and shows the output of a failed build', async () => {
  const project = createProject('mocha', { test: 'npm run build && mocha dist/*.test.js' });
  project.write({ 'src/b.test.js': "it('built', () => {});" });
  expect(await project.listTestIds()).toEqual(['dist/b.test.js > built']);
  project.write({ 'build.js': 'console.log("error TS2322"); process.exit(2);' });
  expect(await project.listTestIds()).toEqual([
    'The build step "node build.js" of the script "build" failed.\nerror TS2322',
  ]);
});

test('a command setting turns off the build', async () => {
  const project = createProject('node', { pretest: 'npm run build', test: 'node --test' });
  project.replace('openspec/config.yaml', 'use: node', 'use: node, command: [node]');
  await project.expectResults('test/a.test.js > ', { due: PASSED });
});

test.skipIf(process.platform === 'win32')('a step that writes or deletes a tracked file does not run', async () => {
  const project = createProject('node', {
    pretest: 'rm -r dist && cp src/days.js dist && cp src/days.js dist/days.js && node build.js > lint.js',
    test: 'node --test',
  });
  execFileSync('git', ['init', '--quiet'], { cwd: project.root, env: ENV });
  execFileSync('git', ['add', '--force', 'dist', 'lint.js'], { cwd: project.root, env: ENV });
  await project.expectResults('test/a.test.js > ', { due: PASSED });
});

test.each([
  ['tsc -p .', true],
  ['npx babel src -d lib', true],
  ['pnpm -r build', true],
  ['prisma generate', true],
  ['rimraf dist', true],
  ['tsc --noEmit', false],
  ['tsc -w', false],
  ['eslint build', false],
  ['prettier --write build.js', false],
  ['npm install', false],
  ['docker build .', false],
  ['node reset-database.js', false],
])('"%s" is a build step: %s', (command, expected) => {
  expect(isBuildStatement([command.split(' ')], ['test', 'pretest'])).toBe(expected);
});

test('a quoted string, a subshell and a compound command are not split', () => {
  const statements = ['a "b && c" 2>&1', '(d; e)', 'if f; then g; fi', 'h || i | j'];
  expect(splitStatements(statements.join(' && '))).toEqual(statements);
});
