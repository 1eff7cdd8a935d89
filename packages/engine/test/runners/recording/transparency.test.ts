import { expect, test } from 'vitest';
import { recordTests, SHOP, TEST_IMPORTS } from './project.ts';

const THREAD = `import { parentPort } from 'node:worker_threads';
import { getPoints } from './shop.mjs';
parentPort.postMessage([getPoints(20), process.env]);
`;

const DOMAIN = `const domain = require('node:domain').create().on('error', ({ message }) => console.log(message));
const socket = new (require('node:net').Socket)();
domain.add(socket);
socket.destroy(new Error('caught'));
`;

// `recordTests` throws unless all of these pass.
const TESTS = {
  'inherited variables': `const env = Object.create({ RATE: '10' });
    assert.equal(String(spawnSync(process.execPath, ['-p', 'process.env.RATE'], { env }).stdout), '10\\n');`,
  'invalid arguments': `for (const args of [['--version'], [[], 'utf8'], [[], null]])
    assert.throws(() => spawnSync('git', ...args), { code: 'ERR_INVALID_ARG_TYPE' });`,
  'printed environment': `assert.doesNotMatch(String(execFileSync('env', { env: { PATH: process.env.PATH } })), /NODE_OPTIONS/);`,
  domain: `assert.equal(String(execFileSync(process.execPath, ['src/domain.cjs'])), 'caught\\n');`,
  spy: `const child = spawn(process.execPath, ['-e', 'console.log(1); setInterval(() => {}, 1000)']);
    await once(child.stdout, 'data');
    const spy = t.mock.method(fs, 'writeFileSync');
    child.kill();
    assert.equal(spy.mock.callCount(), 0);`,
  'thread environment': `await runThread({ env: { RATE: '10' } });`,
  'thread arguments': `await runThread({ env: { RATE: '10' }, execArgv: [] });`,
  'mock socket': `const socket = new net.Socket().connect({ host: 'shop.invalid', port: 80, lookup() {} });
    socket.emit('connect');
    socket.destroy();`,
  'here-document': `if (process.platform !== 'win32') execSync('cat <<EOF\\npassword\\nEOF');`,
  'encoded source map': `(await import('../dist/é.mjs')).getTax();`,
};

test('recording changes no result, and these tests are measured', async () => {
  const { coverage } = await recordTests(
    {
      'src/shop.mjs': SHOP,
      'src/thread.mjs': THREAD,
      'src/domain.cjs': DOMAIN,
      'src/[id].mjs': 'export function getTax() {\n  return 3;\n}\n',
      'dist/é.mjs': 'export function getTax() {\n  return 3;\n}\n//# sourceMappingURL=%C3%A9.mjs.map\n',
      'dist/é.mjs.map': JSON.stringify({
        version: 3,
        sources: ['../src/%5Bid%5D.mjs'],
        names: [],
        mappings: 'AAAA;EACE',
      }),
      'test/a.test.mjs': `${TEST_IMPORTS}import net from 'node:net';
import { Worker } from 'node:worker_threads';
async function runThread(options) {
  const worker = new Worker('./src/thread.mjs', options);
  const [[message]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  assert.deepEqual(message, [2, options.env]);
}
${Object.entries(TESTS)
  .map(([title, body]) => `test('${title}', async (t) => { ${body} });`)
  .join('\n')}`,
    },
    { testId: Object.keys(TESTS) },
  );
  expect(Object.values(coverage).flatMap(({ unmeasuredReason }) => unmeasuredReason ?? [])).toEqual([]);
  expect(coverage['thread environment'].functions).toEqual(['getPoints']);
  expect(coverage['thread arguments'].functions).toEqual(['getPoints']);
  expect(coverage['encoded source map'].lines).toEqual({ 'src/[id].mjs': [2] });
});
