// Needs jest and Playwright in the tools directory, and Chromium.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { expect, test } from 'vitest';
import { recordTests } from '../../packages/engine/test/runners/recording/project.ts';
import {
  createExpectedCoverage,
  formatSuites,
  SHOP_WITH_HOOKS,
} from '../../packages/engine/test/runners/recording/suite-fixture.ts';
import { getCoverageByTitle } from '../support/coverage.ts';
import { resolveToolPath } from '../support/tools.ts';

const modulesDirectory = resolveToolPath('javascript/node_modules');

const COMMONJS_SHOP = `${SHOP_WITH_HOOKS.replaceAll('export ', '')}
module.exports = { getShipping, getPoints, prepareFirst, prepareSecond, reset, cleanUp, startUp };`;

test.each(['--runInBand', '--maxWorkers=2'])('jest records each test and its hooks, with %s', async (option) => {
  const { sandbox, coverage } = await recordTests(
    {
      'package.json': JSON.stringify({ jest: { globalSetup: './setup.js' } }),
      'setup.js': "module.exports = () => require('./src/shop.js').startUp();",
      'src/shop.js': COMMONJS_SHOP,
      'src/cli.js': "require('./shop.js').getPoints(20);",
      'a.test.js': `const shop = require('./src/shop.js');${formatSuites()}`,
      'b.test.js': `jest.mock('node:fs');
jest.useFakeTimers();
const shop = require('./src/shop.js');
test('child', () => { require('node:child_process').execSync('node src/cli.js'); });
test.each([20, 50])('row %i', (total) => { shop.getShipping(total); });
test.concurrent('concurrent', async () => { await null; shop.reset(); });`,
    },
    { runner: { use: 'jest', command: ['jest', '--no-cache', option] }, testId: ['first', 'child'], modulesDirectory },
  );
  expect(coverage).toMatchObject({
    ...createExpectedCoverage('src/shop.js', ['startUp']),
    child: { functions: ['getPoints'], unmeasuredReason: undefined },
    'row %i': { lines: { 'src/shop.js': [2, 3, 5] } },
    concurrent: { functions: ['reset'] },
  });
  // jest lists every directory to find the test files, which is no dependency of a test.
  expect(getCoverageByTitle(sandbox, /./).first.setup.list).toEqual([]);
});

test('jest does not run out of memory because of the modules of earlier test files', async () => {
  const titles = Array.from({ length: 16 }, (_, index) => `file ${index}.`);
  const formatTests = (title) => `const shop = require('./src/shop.js');
const rows = new Array(8_000_000).fill(0);
test('${title}', () => { shop.getShipping(rows[0]); });`;
  const { coverage } = await recordTests(
    {
      'package.json': JSON.stringify({ jest: { transform: {} } }),
      'src/shop.js': COMMONJS_SHOP,
      ...Object.fromEntries(titles.map((title, index) => [`${index}.test.js`, formatTests(title)])),
    },
    {
      runner: { use: 'jest', command: ['jest', '--runInBand'] },
      testId: titles,
      modulesDirectory,
      env: { NODE_OPTIONS: '--max-old-space-size=700' },
    },
  );
  expect(titles.map((title) => coverage[title].unmeasuredReason ?? coverage[title].lines['src/shop.js'])).toEqual(
    titles.map(() => [2, 5]),
  );
});

test("Playwright records each test, its worker's fixtures and the web server's code for its requests", async () => {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const config = {
    workers: 1,
    use: { baseURL: `http://127.0.0.1:${port}`, launchOptions: { executablePath } },
    webServer: { command: 'node server.mjs', port },
  };
  const { coverage } = await recordTests(
    {
      'playwright.config.js': `export default ${JSON.stringify(config)};`,
      'src/shop.ts': SHOP_WITH_HOOKS,
      'server.mjs': `import http from 'node:http';
import * as shop from './src/shop.ts';
http.createServer(({ url }, response) => response.end(String(shop[url.slice(1)]?.(20)))).listen(${port}, '127.0.0.1');`,
      'a.spec.ts': `import { test as base } from '@playwright/test';
import * as shop from './src/shop';
const test = base.extend({ shop: [async ({}, use) => { shop.startUp(); await use(); }, { scope: 'worker', auto: true }] });
${formatSuites({ test: 'test', namespace: 'test.' })}
test('page', async ({ page }) => { await page.goto('/getShipping'); });
test('request', async ({ request }) => { await request.get('/getPoints'); });`,
    },
    { runner: { use: 'playwright' }, modulesDirectory },
  );
  expect(coverage).toMatchObject({
    ...createExpectedCoverage('src/shop.ts', ['startUp']),
    page: { functions: ['getShipping'], unmeasuredReason: expect.stringMatching(/^It drives a browser/) },
    request: { functions: ['getPoints'], unmeasuredReason: undefined },
  });
});
