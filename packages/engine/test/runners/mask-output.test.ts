import { expect, test } from 'vitest';
import { invokeStopHook, invokeWriteHook } from '../../../../test/support/hooks.ts';
import { CODE, createShop, createShopWithChange } from '../../../../test/support/shop.ts';
import { createShopWithCustomStep } from '../fixtures/custom-step.ts';

const TOKEN = 'fixture-9f8e7d6c5b4a<"&>39281706';
const SECRET_PATTERN = /9f8e7d6c|live_4eC39|config-77aa/;
const env = { API_TOKEN: TOKEN };

test('a secret that a failing step prints is masked in the terminal, the stored results and the reports', async () => {
  const sandbox = await createShopWithCustomStep(
    `function () {
      const { API_TOKEN, CLIENT_SECRET } = process.env;
      console.log(API_TOKEN, CLIENT_SECRET, fs.readFileSync('config/.env', 'utf8'));
      this.attach(Buffer.from(JSON.stringify({ API_TOKEN })), 'application/json');
      this.attach(Buffer.from(API_TOKEN), 'application/octet-stream');
      throw new Error('401 for ' + API_TOKEN);
    }`,
    { config: 'acceptance:\n  env: { CLIENT_SECRET: config-77aa88bb }\n' },
  );
  sandbox.write({ 'config/.env': 'PORT=3000\nexport STRIPE="live_4eC39HqL" # Payments\n' });
  const formats = ['html', 'junit', 'message', 'json'].flatMap((type) => ['--format', `${type}:out/${type}`]);
  const { status, output } = await sandbox.runSpec(['test', ...formats], { env });
  expect([status, output]).toEqual([1, expect.stringMatching(/401 for \*\*\*.*\*\*\* \*\*\* PORT=3000/s)]);
  const summary = (await sandbox.runSpec('report --format markdown')).output;
  await sandbox.runSpec('report');
  const reports = sandbox.readAllFiles('out');
  const texts = [output, summary, sandbox.read('spec-report.html'), ...Object.values(reports)];
  for (const text of [...texts, ...Object.values(sandbox.readAllFiles('openspec/.spec-state'))])
    expect(SECRET_PATTERN.exec(text)).toBeNull();
  expect(Object.values(reports).map((text) => text.includes('401 for ***'))).toEqual([true, true, true, true]);
  const htmlMessages = new Function(`return ${/CUCUMBER_MESSAGES = (\[.*)/.exec(reports['out/html'])[1]}`)();
  for (const messages of [htmlMessages, reports['out/message'].trim().split('\n').map(JSON.parse)])
    expect(messages.flatMap(({ attachment }) => (attachment ? atob(attachment.body) : []))).toEqual([
      '{"API_TOKEN":"***"}',
      '***',
    ]);
});

test('a result that was stored unmasked is masked when it is shown', async () => {
  const sandbox = await createShopWithCustomStep(`() => { throw new Error('401 for live_4eC39HqL'); }`);
  await invokeWriteHook(sandbox, CODE);
  expect(await invokeStopHook(sandbox.append(CODE))).toContain('401 for live_4eC39HqL');
  await sandbox.runSpec('report', { env: { API_KEY: 'live_4eC39HqL' } });
  expect(sandbox.read('spec-report.html')).toContain('401 for ***');
});

test("a secret is masked in a check's output, in a runner's error and in a commit hook's output", async () => {
  const sandbox = await createShopWithChange({
    config: "acceptance:\n  checks: [node fail.cjs]\n  runners:\n    unit: { command: [node, fail.cjs, '{report}'] }\n",
    files: { 'fail.cjs': "console.error('denied', process.env.API_TOKEN); process.exit(1);" },
  });
  sandbox.write({ [CODE]: 'export const total = (count) => count * (count >= 10 ? 4.5 : 5);\n' });
  sandbox.runGit('config', 'core.hooksPath', 'hooks');
  sandbox.write({ 'hooks/pre-commit': '#!/bin/sh\nnode fail.cjs\n' }).runGit('add', '--chmod=+x', 'hooks');
  sandbox.remove('hooks');
  sandbox.runGit('checkout', '--', 'hooks');
  for (const commandLine of ['apply', 'link --suggest', 'commit -m Work'])
    expect((await sandbox.runSpec(commandLine, { env })).output, commandLine).toContain('denied ***');
});

test('a secret that an agent prints in two chunks is masked', async () => {
  const agentCode = `process.stdout.write('key fixture-9f'); setTimeout(() => process.stdout.write(process.env.API_TOKEN.slice(10)), 50);`;
  const sandbox = await createShopWithChange({ files: { 'agent.cjs': agentCode } });
  expect((await sandbox.runSpec(['apply', '--run', 'node agent.cjs'], { env })).stderr).toContain('key ***\n');
});

test('a case compares the unmasked output', async () => {
  const scenario = '#### Scenario: Prints\n\n```yaml case\nargs: []\nstdout: live_4eC39HqL\n```\n';
  const sandbox = await createShop({
    spec: `# Keys\n\n## Purpose\nPrints keys.\n\n## Requirements\n\n### Requirement: Print\nIt SHALL print.\n\n${scenario}`,
    config: 'acceptance:\n  cases: { command: [node, -p, process.env.API_KEY] }\n',
  });
  const runTests = (key) => sandbox.runSpec('test', { env: { API_KEY: key } });
  expect((await runTests('live_4eC39HqL')).status).toBe(0);
  expect(await runTests('live_00000000')).toMatchObject({ status: 1, output: expect.stringMatching(/\+ ?\*\*\*/) });
});

test("a secret is masked before a long line of a runner's output is truncated", async () => {
  const sandbox = await createShopWithChange({
    config: "acceptance:\n  runners:\n    unit: { command: [node, fail.cjs, '{report}'] }\n",
    files: { 'fail.cjs': "console.error('x'.repeat(492), process.env.API_TOKEN, 'was denied'); process.exit(1);" },
  });
  expect((await sandbox.runSpec('link --suggest', { env })).output).toContain('x *** was…');
});
