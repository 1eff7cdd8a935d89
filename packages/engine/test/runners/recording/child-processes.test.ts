import { expect, test } from 'vitest';
import { recordTests, SHOP, TEST_IMPORTS } from './project.ts';

const CLI = `import * as shop from './shop.mjs';
console.log(shop[process.argv[2]](20));
`;

const SERVER = `import http from 'node:http';
import * as shop from './shop.mjs';
const server = http.createServer((request, response) => response.end(String(shop[request.url.slice(1)](20))));
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
`;

test('the code that a child process executes counts for the test that started it', async () => {
  const { coverage, sandbox } = await recordTests({
    'src/shop.mjs': SHOP,
    'src/cli.mjs': CLI,
    'src/thread.mjs': "import { getPoints } from './shop.mjs';\ngetPoints(20);\n",
    'src/wait.mjs':
      "import { getPoints } from './shop.mjs';\nconsole.log(getPoints(20));\nsetInterval(() => {}, 1000);\n",
    'src/tax.sh': 'echo 3\n',
    'src/rate.txt': '10\n',
    'test/a.test.mjs': `${TEST_IMPORTS}import { Worker } from 'node:worker_threads';
test('first', () => { execFileSync(process.execPath, ['src/cli.mjs', 'getShipping']); });
test('shell', () => { execSync('echo 1 && node src/cli.mjs getPoints | cat'); });
test('own environment', () => {
  spawnSync(process.execPath, ['src/cli.mjs', 'getPoints'], { env: {} });
  const { stdout } = spawnSync(process.execPath, ['-p', 'JSON.stringify(process.env)'], { env: { NODE_OPTIONS: '--no-warnings' } });
  fs.writeFileSync('environment.json', stdout);
});
test('fork', async () => { await once(fork('src/cli.mjs', ['getPoints'], { silent: true }), 'exit'); });
test('thread', async () => { await once(new Worker('./src/thread.mjs'), 'exit'); });
test('killed', async () => {
  const child = spawn(process.execPath, ['src/wait.mjs']);
  await once(child.stdout, 'data');
  child.kill('SIGKILL');
  await once(child, 'exit');
});
test('busy', () => { fs.writeFileSync('signal', spawnSync(process.execPath, ['-e', 'for (;;);'], { timeout: 1500 }).signal); });
test('permission', () => { fs.writeFileSync('permitted', execFileSync(process.execPath, ['--permission', '-p', '1 + 1'])); });
test('script', () => { execFileSync('sh', ['src/tax.sh']); });
test('utility', () => { execFileSync('git', ['hash-object', 'src/rate.txt']); });
test('missing program', () => { spawnSync('no-such-program'); });
`,
  });
  expect(coverage.first).toMatchObject({ functions: ['getShipping'], lines: { 'src/shop.mjs': [2, 5] } });
  for (const title of ['shell', 'own environment', 'fork', 'thread', 'killed'])
    expect([title, coverage[title].functions, coverage[title].unmeasuredReason]).toEqual([
      title,
      ['getPoints'],
      undefined,
    ]);
  expect(coverage.utility).toMatchObject({ read: ['src/rate.txt'], unmeasuredReason: undefined });
  expect(coverage['missing program'].unmeasuredReason).toBeUndefined();
  expect(coverage.script.unmeasuredReason).toBe('It runs the program "sh", which cannot be instrumented.');
  expect(coverage.permission.unmeasuredReason).toContain('"node"');
  expect(coverage.busy.unmeasuredReason).toContain('killed before it wrote its coverage');
  // The recorder is invisible to the children.
  const { __CF_USER_TEXT_ENCODING: _, ...environment } = JSON.parse(sandbox.read('environment.json'));
  expect([environment, sandbox.read('signal'), sandbox.read('permitted')]).toEqual([
    { NODE_OPTIONS: '--no-warnings' },
    'SIGTERM',
    '2\n',
  ]);
});

test('each test gets the code that its own requests executed in a shared server', async () => {
  const { coverage } = await recordTests({
    'src/shop.mjs': SHOP,
    'src/server.mjs': SERVER,
    'test/a.test.mjs': `${TEST_IMPORTS}
let server, port;
const get = async (name) => (await fetch(\`http://127.0.0.1:\${port}/\${name}\`)).text();
describe('server', () => {
  before(async () => {
    server = spawn(process.execPath, ['src/server.mjs']);
    port = Number(await once(server.stdout, 'data'));
  });
  after(() => { server.kill('SIGKILL'); });
  test('first', async () => assert.equal(await get('getShipping'), '4'));
  test('idle', () => {});
  test('last', async () => assert.equal(await get('getPoints'), '2'));
});
`,
  });
  expect(coverage.first).toMatchObject({ functions: ['getShipping', 'server'], unmeasuredReason: undefined });
  expect(coverage.idle).toMatchObject({ functions: [], unmeasuredReason: undefined });
  expect(coverage.last).toMatchObject({ functions: ['getPoints', 'server'], unmeasuredReason: undefined });
  expect(coverage.idle.setup.load).toEqual(['src/server.mjs', 'src/shop.mjs']);
});

test('a test that reaches a server that was started before the run is not measured', async ({ onTestFinished }) => {
  const server = (await import('node:http')).createServer((_request, response) => response.end());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const address = `127.0.0.1:${server.address().port}`;
  const request = `async () => { await (await fetch('http://${address}')).text(); }`;
  const { coverage } = await recordTests({
    'test/a.test.mjs': `${TEST_IMPORTS}test('first', ${request});\ntest('idle', () => {});\ntest('pooled', ${request});\n`,
  });
  const reason = `It connects to the server at ${address}, which is not instrumented.`;
  expect(Object.values(coverage).map(({ id, unmeasuredReason }) => [id.split(' > ')[1], unmeasuredReason])).toEqual([
    ['first', reason],
    ['idle', undefined],
    ['pooled', reason],
  ]);
});
