import fs from 'node:fs';
import { test } from 'vitest';
import { createRunnerProject, failedWith, formatManifest, PASSED } from '../fixtures/runner-project.ts';

const FILES = {
  'test/a.js':
    "import { it } from 'node:test';\nit('due', () => { if (process.env.DAYS !== '7') throw new Error('DAYS is ' + process.env.DAYS); });",
  'days.env': 'DAYS=7',
  'days.cjs': 'process.env.DAYS = 7;',
};

const createProject = (scripts) =>
  createRunnerProject('{ use: node }', {
    'package.json': formatManifest(
      { 'test:unit': 'node --test', ...scripts },
      { config: { days: 7 }, nyc: { require: './days.cjs' } },
    ),
    ...FILES,
  });

test.each([
  { test: 'c8 cross-env DAYS=7 npm run test:unit' },
  { test: 'cross-env DAYS=7 run-s test:*' },
  { test: 'DAYS=7 concurrently "npm:test:*"' },
  { test: 'DAYS=7 concurrently "npm run lint" "npm run test:unit"', lint: 'eslint' },
  { test: 'cross-env-shell DAYS=7 "eslint && node --test"' },
  { test: 'yarn test:unit --env-file=days.env' },
  { test: 'node --env-file=days.env $(echo --no-warnings) --test `find test -name "*.js"`' },
  { test: 'nyc --require ./days.cjs npm run test:unit' },
  { test: 'nyc node --test' },
  { test: 'cd test && node --env-file=../days.env --test a.js' },
  { test: 'cd test && eslint && cd .. && DAYS=7 node --test' },
  { test: '(cd test && eslint) && DAYS=7 node --test' },
  { test: 'DAYS=$npm_package_config_days node --test' },
  { test: 'echo DAYS=8 npm run test:unit && DAYS=7 npm run test:unit && npm test' },
])('a test gets the variables of the scripts %j', async (scripts) => {
  await createProject(scripts).expectResults('test/a.js > ', { due: PASSED });
});

test
  .skipIf(process.platform === 'win32')
  .each([
    { test: 'set -a && . ./days.env && npm run test:unit' },
    { test: 'dotenv -e days.env -- npm run test:unit' },
    { test: 'c8 dotenv -e days.env -- node --test' },
    { test: 'pnpm with-env node --test', 'with-env': 'dotenv -e days.env --' },
  ])('a test gets the variables of the file that the scripts %j load', async (scripts) => {
  const project = createProject(scripts);
  fs.unlinkSync(project.resolvePath('node_modules'));
  // This has the command line of dotenv-cli.
  project.write({ 'node_modules/.bin/dotenv': '#!/bin/sh\nset -a; . "./$2"; shift 3; exec "$@"\n' });
  fs.chmodSync(project.resolvePath('node_modules/.bin/dotenv'), 0o755);
  await project.expectResults('test/a.js > ', { due: PASSED });
});

test.each(['DAYS=7 node --test && DAYS=8 node --test', 'DAYS=7 npm run test:unit && DAYS=8 npm run test:unit'])(
  'a test fails if it fails in any command of "%s"',
  async (script) => {
    await createProject({ test: script }).expectResults('test/a.js > ', { due: failedWith('DAYS is 8') });
  },
);

test.skipIf(process.platform === 'win32')('a test runs under the xvfb-run of its script', async () => {
  const project = createProject({ test: 'xvfb-run -a -s "-screen 0 640x480x8" c8 npm run test:unit' });
  fs.unlinkSync(project.resolvePath('node_modules'));
  project.write({
    'node_modules/.bin/xvfb-run': '#!/bin/sh\n[ "$3" = "-screen 0 640x480x8" ] && shift 3 && DAYS=7 exec "$@"\n',
  });
  fs.chmodSync(project.resolvePath('node_modules/.bin/xvfb-run'), 0o755);
  await project.expectResults('test/a.js > ', { due: PASSED });
});
